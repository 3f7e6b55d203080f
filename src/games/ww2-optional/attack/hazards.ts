import { remembered, sum } from '../../../engine/core/lists';
import { badInput } from '../../../engine/core/refusal';
import { all, effect, nothing, perTarget, pool, Total } from '../../../engine/dice';
import type { Counters, Gauge, Outcome, Path, State, Step, Target } from '../../../engine/dice';
import type { Holders, measures, RulingLog } from '../../../engine/kit';
import type { Referee } from '../hooks';
import type { Unit, UnitInput } from '../types';
import { healthOf, withHealth } from './damage';
import { d6 } from './rolls';

/** Something that happens to every model of a unit, each for itself. */
export interface Hazard {
  readonly step: Step;
  readonly gauges: Parameters<typeof measures>[0];
  after(outcome: Outcome): UnitInput;
}

interface Blast {
  /** For each model. */
  readonly dice: number;
  /** How many models it falls on, the most wounded first. Left out, all. */
  readonly covered?: number;
  /** What a die goes through before it is a hit. Left out, it is one already. */
  readonly reach?: (hit: Path) => Path;
  /** What a hit goes through before it is a wound. Left out, hits are only counted. */
  readonly wounds?: (wounded: Path) => Path;
  /** The attacker and the weapon, if there are any. */
  readonly by?: Holders<'attacker' | 'weapon'>;
}

export interface Blasted extends Hazard {
  readonly hits: Total;
  /** 1 if some model is hit and some model is left. */
  readonly shaken: Gauge;
}

/** How many of a unit's models a hazard falls on: all, unless the request gives fewer. */
export function coveredOf({ input: { models } }: Unit, given: number | undefined, path: string): number {
  if (given !== undefined && given > models) throw badInput(path, `give no more than the unit's ${models} models`);
  return given ?? models;
}

/** Hits that stay with the model that took them: a second wound on a dead man does not pass to his neighbour. */
export function blast(unit: Unit, given: Blast, counters: Counters, referee: Referee): Blasted {
  const { input, path } = unit;
  const { dice, covered = input.models, reach = (hit: Path): Path => hit, wounds, by } = given;
  const hits = new Total();
  if (!wounds) {
    const step = pool(covered * dice, reach(effect(undefined, hits.plus())));
    return { hits, step, shaken: hits.as((count) => Number(count > 0)), gauges: { HITS: hits }, after: () => input };
  }
  const slays = referee.one('woundSlays', unit, { asAttacker: [], asWeapon: [], ...by, asTarget: unit.keywords });
  const [struck, health] = [counters.add(dice), counters.add(input.wounds)];
  // Each model adds 1 to `harm` if it is hit and 2 if it is killed, so that the least and the most can be told.
  const [damage, casualties, harm] = [new Total(), new Total(), new Total()];
  const hit = effect((state) => struck.add(state));
  const wounded = effect((state) => (slays ? health.set(state, 0) : health.add(state, -1)));
  const steps = [pool(dice, reach(all(hit, wounds(wounded))))];
  const alike = new Map<number, Omit<Target, 'name'>>();
  const models = healthOf(input)
    .slice(0, covered)
    .map((left, index) => ({
      name: `${path}, model ${index + 1}`,
      ...remembered(alike, left, () => ({
        steps,
        enter: (): State => health.set(counters.start, left),
        gives: [
          [hits, struck.of],
          [damage, (state: State): number => left - health.of(state)],
          [casualties, (state: State): number => Number(health.of(state) === 0)],
          [harm, (state: State): number => Number(struck.of(state) > 0) + Number(health.of(state) === 0)],
        ] as const,
      })),
    }));
  const wipesOut = (lost: number): boolean => lost === input.models || (slays === 'UNIT' && lost > 0);
  const lostAs = (whole: number): Gauge => casualties.as((lost) => (wipesOut(lost) ? whole : 0));
  const losses =
    slays === 'UNIT'
      ? { DAMAGE: lostAs(sum(healthOf(input), Number)), CASUALTIES: lostAs(input.models) }
      : { DAMAGE: damage, CASUALTIES: casualties };
  return {
    hits,
    shaken: harm.as((total) => Number(total > 0 && total < 2 * input.models)),
    step: perTarget(models),
    gauges: { HITS: hits, ...losses, DESTROYED: lostAs(1) },
    after: (outcome) => {
      const left = models.map((model) => health.of(outcome.targets.get(model) ?? model.enter(outcome.state)));
      const standing = wipesOut(outcome.read(casualties)) ? [] : [...left, ...healthOf(input).slice(covered)];
      return unit.afterLosses(withHealth(input, standing));
    },
  };
}

/** Each model gets clear on a roll, or is lost whatever its wounds. Without a roll to make, all are lost. */
export function escape(
  { input, path, afterLosses }: Unit,
  way: { readonly key: string; readonly on: number; readonly text: (needs: number) => string } | undefined,
  log: RulingLog,
): Hazard & { readonly lost: Total } {
  const lost = new Total();
  const killed = effect(undefined, lost.plus());
  const health = (outcome: Outcome): number[] => healthOf(input).fill(0, 0, outcome.read(lost));
  return {
    lost,
    step: pool(input.models, way ? d6({ ...way, roller: path }, log)(nothing, killed) : killed),
    gauges: { CASUALTIES: lost, DESTROYED: lost.as((count) => Number(count === input.models)) },
    after: (outcome) => afterLosses(withHealth(input, health(outcome))),
  };
}
