import { remembered } from '../../engine/core/lists';
import {
  all,
  Counters,
  effect,
  type Gauge,
  nothing,
  type Outcome,
  type Path,
  pool,
  perTarget,
} from '../../engine/dice';
import { type State, type Step, type Target, Total } from '../../engine/dice';
import { type Conclusion, measures, type Plan } from '../../engine/kit';
import { healthOf, withHealth } from './losses';
import type { Referee, Troop, Unit } from './hooks';
import { d6 } from './rolls';

/** Something that befalls every model of a unit, each for itself. */
export interface Hazard {
  readonly step: Step;
  readonly gauges: Readonly<Partial<Record<'DAMAGE' | 'CASUALTIES' | 'DESTROYED', Gauge>>>;
  after(outcome: Outcome): Unit;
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
  { unit, path }: Troop,
  { dice, covered = unit.models, reach = (hit): Path => hit, wounds }: Blast,
  counters: Counters,
): Hazard & { readonly hits: Total } {
  const hits = new Total();
  if (!wounds) {
    return { hits, step: pool(covered * dice, reach(effect(undefined, hits.plus()))), gauges: {}, after: () => unit };
  }
  const [struck, health] = [counters.add(dice), counters.add(unit.wounds)];
  const [damage, casualties] = [new Total(), new Total()];
  const hit = effect((state) => struck.add(state));
  const steps = [pool(dice, reach(all(hit, wounds(effect((state) => health.add(state, -1))))))];
  const alike = new Map<number, Omit<Target, 'name'>>();
  const models = healthOf(unit)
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
  return {
    hits,
    step: perTarget(models),
    gauges: {
      DAMAGE: damage,
      CASUALTIES: casualties,
      DESTROYED: casualties.as((lost) => Number(lost === unit.models)),
    },
    after: ({ targets, state }) =>
      withHealth(unit, [
        ...models.map((model) => health.of(targets.get(model) ?? model.enter(state))),
        ...healthOf(unit).slice(covered),
      ]),
  };
}

/** Each model gets clear on a roll, or is lost whatever its wounds. Without a roll to make, all are lost. */
export function escape(
  { unit, path }: Troop,
  way: { readonly key: string; readonly on: number; readonly text: (needs: number) => string } | undefined,
  referee: Referee,
): Hazard & { readonly lost: Total } {
  const lost = new Total();
  const killed = effect(undefined, lost.plus());
  return {
    lost,
    step: pool(unit.models, way ? d6({ ...way, roller: path }, referee)(nothing, killed) : killed),
    gauges: { CASUALTIES: lost, DESTROYED: lost.as((count) => Number(count === unit.models)) },
    after: (outcome) =>
      withHealth(
        unit,
        healthOf(unit).map((left, model) => (model < outcome.read(lost) ? 0 : left)),
      ),
  };
}

/** The whole of an action that is one unit's escape. */
export function escapePlan({ unit, path }: Troop, fleeing: ReturnType<typeof escape>): Plan {
  return {
    counters: new Counters(),
    steps: [fleeing.step],
    measures: measures({ ...fleeing.gauges, SUCCESS: fleeing.lost.as((count) => Number(count === 0)) }),
    conclude: (outcome): Conclusion => {
      const after = fleeing.after(outcome);
      return { summary: `Survivors: ${after.models} of ${unit.models}.`, units: [{ path, unit: after }] };
    },
  };
}
