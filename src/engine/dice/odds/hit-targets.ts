import { itemAt, remembered } from '../../core/lists';
import type { Path } from '../path';
import type { Recipient, Step, Target } from '../procedure';
import type { State } from '../state';
import { addInto, type Distribution } from './distribution';
import { type Chances, type States, VISIT } from './states';

/** What this file needs of the odds runner. */
interface Runner {
  from(state: State): Chances;
  after(steps: readonly Step[], from: Chances): Chances;
  afterDice(die: Path, byCount: ReadonlyMap<number, Chances>): Chances;
}

/** How what the targets give is added up: as the distribution of one total, or as the chances of the outer states. */
export interface Sums {
  /** `ZERO` is the sum of no targets. The order in which they are added makes no difference. */
  with(sum: Distribution, target: Target, ends: Chances): Distribution;
}

/** A target with the hits that it has had so far. Like targets with like hits share one object. */
export interface HitTarget {
  readonly number: number;
  readonly target: Recipient;
  readonly chances: Chances;
  /** By volley: the same target with one more hit. */
  readonly more: (HitTarget | undefined)[];
  ends?: Chances;
}

/** Works out each target's chances once for each set of hits, however many allocations lead to it. */
export class HitTargets {
  private readonly fresh = new Map<readonly Path[], Map<State, HitTarget[]>>();
  private made = 0;

  constructor(
    private readonly runner: Runner,
    readonly states: States,
  ) {}

  /** A target that is certainly in this state. */
  of(target: Recipient, state: State): HitTarget {
    const byState = remembered(this.fresh, target.takes, () => new Map<State, HitTarget[]>());
    const known = remembered(byState, this.states.one(state), () => []);
    const like = known.find((struck) => struck.target.steps === target.steps && struck.target.gives === target.gives);
    return like ?? itemAt(known, known.push(this.numbered(target, this.runner.from(state))) - 1);
  }

  withHit({ target, chances, more }: HitTarget, volley: number): HitTarget {
    const known = more[volley];
    if (known) return known;
    const hit = this.runner.afterDice(itemAt(target.takes, volley), new Map([[1, chances]]));
    return (more[volley] = this.numbered(target, target.settling ? this.after(target.settling, hit) : hit));
  }

  /** How the target ends up if it takes no more hits. */
  endsOf(struck: HitTarget): Chances {
    return (struck.ends ??= this.after(struck.target.steps, struck.chances));
  }

  /** Goes state by state, so that results are reused: targets reach the same few states with different chances. */
  private after(steps: readonly Step[], from: Chances): Chances {
    const total = new Map<State, number>();
    this.states.spend(4 * VISIT);
    for (const [state, chance] of from)
      this.states.addWeighted(total, this.runner.after(steps, this.runner.from(state)), chance);
    return total;
  }

  private numbered(target: Recipient, chances: Chances): HitTarget {
    return { number: this.made++, target, chances, more: [] };
  }
}

/** Adds up what targets give, and counts the work. */
export class TargetAdder {
  constructor(
    private readonly sums: Sums,
    private readonly cache: HitTargets,
  ) {}

  with(sum: Distribution, struck: HitTarget): Distribution {
    this.cache.states.spend(VISIT / 3);
    return this.sums.with(sum, struck.target, this.cache.endsOf(struck));
  }

  /** Adds `weight` times `part` to `total`. */
  mixed(total: number[], part: Distribution, weight: number): number[] {
    this.cache.states.spend(part.length);
    addInto(total, part, weight);
    return total;
  }
}
