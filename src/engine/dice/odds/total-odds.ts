import { itemAt, remembered, sum } from '../../core/lists';
import { LIGHT_WORK, type Work } from '../../core/work';
import { type Path, totalsOf } from '../path';
import { branchOf, shownDie, type HitAllocation, type PerTarget, type Step, type Target } from '../procedure';
import type { State, Total } from '../state';
import { Branches } from './branches';
import { addInto, binomial, convolve, type Distribution, ZERO } from './distribution';
import type { Sums } from './hit-targets';
import { type Chances, States, VISIT } from './states';

function weightOf(chances: Chances): number {
  let weight = 0;
  for (const chance of chances.values()) weight += chance;
  return weight;
}

/**
 * The distribution of one total. What a pool of fixed size scores does not depend on the state, so such pools are
 * simply convolved. The total joins the state only from the first step that scores to the last that reads the state.
 */
export class TotalOdds implements Sums {
  private readonly ofPaths = new Map<Path, Distribution>();
  private readonly powers = new Map<Distribution, Distribution[]>();
  private readonly ofTargets = new Map<Target['gives'], Map<Chances, Distribution>>();

  constructor(
    private readonly total: Total,
    private readonly branches: Branches,
    private readonly work: Work,
  ) {}

  /** The chances in the result add up to those in `from`, which may be less than 1. */
  of(planned: readonly Step[], from: Chances): Distribution {
    const steps = this.chosen(planned);
    const scoring = steps.filter((step) => this.scores(step));
    const isFixed = (step: Step): boolean =>
      step.kind === 'sumThenRoll' ||
      (step.kind === 'pool' && typeof step.count === 'number' && step.die.kind !== 'varying');
    const reading = scoring.findLastIndex((step) => !isFixed(step));
    const [first] = scoring;
    const last = scoring[reading];
    let scored: Distribution = [weightOf(from)];
    if (first && last) {
      // The same step may stand in a list twice, so places are counted and not searched for.
      const places = steps.flatMap((step, place) => (scoring.includes(step) ? [place] : []));
      // A total that few counters decide is followed separately from the very start, and forgets the others.
      const start = this.total.decidedBy ? 0 : places[0];
      const before = this.branches.after(steps.slice(0, start), from);
      const between = steps.slice(start, places[reading]);
      scored = between.length === 0 ? this.ofStep(last, before) : this.jointly(between, last, before);
    }
    const anywhere = this.branches.from(this.branches.states.counters.start);
    return scoring
      .slice(reading + 1)
      .reduce((soFar, step) => this.convolve(soFar, this.ofStep(step, anywhere)), scored);
  }

  private chosen(steps: readonly Step[]): readonly Step[] {
    if (!steps.some(({ kind }) => kind === 'choice' || kind === 'isolated')) return steps;
    return steps.flatMap((step) => {
      if (step.kind === 'choice') return this.chosen(branchOf(step, this.branches.answers));
      return step.kind === 'isolated' && this.scores(step) ? [...this.chosen(step.steps), step.then] : step;
    });
  }

  private scores(step: Step): boolean {
    if (step.kind === 'pool') return totalsOf(shownDie(step)).includes(this.total);
    if ('steps' in step) return this.chosen(step.steps).some((inner) => this.scores(inner));
    return 'targets' in step && step.targets.some(({ gives }) => gives.some(([to]) => to === this.total));
  }

  private jointly(steps: readonly Step[], last: Step, from: Chances): Distribution {
    const { states, answers } = this.branches;
    const joint = new States(states.counters, this.work, this.total);
    const start = joint.map(from, (state) => [...state]);
    const scored: number[] = [];
    for (const [soFar, part] of joint.split(new Branches(joint, answers).after(steps, start), joint.tally.of)) {
      const plain = states.map(part, (state) => state.slice(0, states.counters.all.length));
      this.addInto(scored, this.ofStep(last, plain), 1, soFar);
    }
    return scored;
  }

  private ofStep(step: Step, from: Chances): Distribution {
    if (step.kind === 'sumThenRoll') return this.of(step.steps, from);
    const scored: number[] = [];
    if (step.kind === 'when') {
      for (const [holds, part] of this.branches.states.split(from, step.holds)) {
        this.addInto(scored, this.of(holds ? step.steps : [], part), 1);
      }
    } else if ('targets' in step) {
      for (const [state, chance] of from) this.addInto(scored, this.ofTargetsStep(step, state), chance);
    } else if (step.kind === 'pool') {
      for (const [die, byCount] of this.branches.handfuls(step, from)) {
        for (const [count, part] of byCount) this.addInto(scored, this.power(this.ofPath(die), count), weightOf(part));
      }
    }
    return scored;
  }

  private ofTargetsStep(step: PerTarget | HitAllocation, outer: State): Distribution {
    const { branches } = this;
    branches.states.spend(step.targets.length * VISIT);
    if (step.kind === 'perTarget')
      return step.targets.reduce((scored, target) => this.with(scored, target, branches.ofTarget(target, outer)), ZERO);
    return branches.allocationOddsOf(step, outer).sum(this);
  }

  with(soFar: Distribution, { gives }: Target, ends: Chances): Distribution {
    return this.convolve(soFar, this.ofTargets.get(gives)?.get(ends) ?? this.given(gives, ends));
  }

  private given(gives: Target['gives'], ends: Chances): Distribution {
    const reads = gives.filter(([to]) => to === this.total);
    const amounts: number[] = [];
    for (const [inner, chance] of ends) {
      const amount = sum(reads, ([, read]) => read(inner));
      addInto(amounts, ZERO, chance, amount);
    }
    const given = amounts.length === 1 ? ZERO : amounts;
    remembered(this.ofTargets, gives, () => new Map<Chances, Distribution>()).set(ends, given);
    return given;
  }

  private ofPath(path: Path): Distribution {
    return remembered(this.ofPaths, path, () => {
      if (path.kind === 'chain') {
        const once = path.parts.reduce((soFar, part) => this.convolve(soFar, this.ofPath(part)), ZERO);
        return this.power(once, path.repeats);
      }
      const scored: number[] = [];
      if (path.kind === 'stage') {
        for (const branch of path.branches) addInto(scored, this.ofPath(branch.path), branch.chance);
      } else {
        const amount = sum(path.scores, (score) => (score.total === this.total ? score.amount : 0));
        addInto(scored, ZERO, 1, amount);
      }
      return scored.length === 1 ? ZERO : scored;
    });
  }

  private power(one: Distribution, count: number): Distribution {
    const [failure = 0, success = 0] = one;
    this.branches.states.spend(4 * count);
    if (one.length === 2 && failure > 0 && count > 1) return binomial(count, failure, success);
    const powers = remembered(this.powers, one, () => [ZERO]);
    // The cost of the loop is known beforehand, so a server need not start it on its main thread.
    if (((count * (one.length - 1)) / 2) ** 2 > 2 * LIGHT_WORK) this.work.countAsLightUpTo(0);
    while (powers.length <= count) powers.push(this.convolve(itemAt(powers, powers.length - 1), one));
    return itemAt(powers, count);
  }

  private convolve(a: Distribution, b: Distribution): Distribution {
    this.branches.states.spend((a.length * sum(b, (chance) => (chance > 0 ? 1 : 0)) + b.length) / 2);
    return convolve(a, b);
  }

  private addInto(total: number[], part: Distribution, weight: number, shift?: number): void {
    this.branches.states.spend(part.length);
    addInto(total, part, weight, shift);
  }
}
