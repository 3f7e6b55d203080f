import { remembered } from '../../../engine/core/lists';
import { all, effect, nothing, perTarget, pool, Total } from '../../../engine/dice';
import type { Counters, Outcome, Path, State, Step, Target } from '../../../engine/dice';
import type { measures, RulingLog } from '../../../engine/kit';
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
}

/** Hits that stay with the model that took them: a second wound on a dead man does not pass to his neighbour. */
export function blast(
  { input, path }: Unit,
  { dice, covered = input.models, reach = (hit): Path => hit, wounds }: Blast,
  counters: Counters,
): Hazard & { readonly hits: Total } {
  const hits = new Total();
  if (!wounds) {
    return {
      hits,
      step: pool(covered * dice, reach(effect(undefined, hits.plus()))),
      gauges: { HITS: hits },
      after: () => input,
    };
  }
  const [struck, health] = [counters.add(dice), counters.add(input.wounds)];
  const [damage, casualties] = [new Total(), new Total()];
  const hit = effect((state) => struck.add(state));
  const steps = [pool(dice, reach(all(hit, wounds(effect((state) => health.add(state, -1))))))];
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
        ] as const,
      })),
    }));
  const destroyed = casualties.as((lost) => Number(lost === input.models));
  return {
    hits,
    step: perTarget(models),
    gauges: { HITS: hits, DAMAGE: damage, CASUALTIES: casualties, DESTROYED: destroyed },
    after: ({ targets, state }) =>
      withHealth(input, [
        ...models.map((model) => health.of(targets.get(model) ?? model.enter(state))),
        ...healthOf(input).slice(covered),
      ]),
  };
}

/** Each model gets clear on a roll, or is lost whatever its wounds. Without a roll to make, all are lost. */
export function escape(
  { input, path }: Unit,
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
    after: (outcome) => withHealth(input, health(outcome)),
  };
}
