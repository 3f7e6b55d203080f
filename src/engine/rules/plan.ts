import { Counters, type Gauge, note, type Outcome, type Step } from '../dice';
import type { Procedure } from '../dice/procedure';
import type { MoveKind } from './move-kinds';

export const MEASURES = {
  HITS: 'Hits scored on the target, before any save.',
  DAMAGE: 'Wounds or health that the target really loses; overkill is not counted.',
  CASUALTIES: "The target's models, members or teams put out by damage, before any morale check.",
  ATTACKER_CASUALTIES: "The attacker's models, members or teams put out by damage, before any morale check.",
  PINS: 'Pin markers that the target gains.',
  BAILED_OUT: "The target's tanks that end up bailed out and not destroyed.",
  PINNED: 'Yes or no: the target ends up pinned down.',
  MORALE_CHECK: "Yes or no: the target's losses force a morale check.",
  DESTROYED: 'Yes or no: the whole target is gone, by whatever cause.',
  SUCCESS: 'Yes or no: the test is passed, the ability works, the hazard is avoided.',
  ATTACKER_DAMAGE: 'Wounds or health that the attacker really loses.',
  ATTACKER_DESTROYED: 'Yes or no: the whole attacker is gone, by whatever cause.',
  ATTACKER_WINS: 'Yes or no: the attacker wins the fight.',
  TARGET_WINS: 'Yes or no: the target wins the fight.',
  KILLED: 'Those of the casualties that are past healing.',
  IMMOBILISED: 'Yes or no: the vehicle ends up unable to move, and not destroyed.',
  RECOVERED: 'What the unit gets back or is rid of: health healed, pins shed, tanks remounted.',
  TOKENS: 'Markers other than pins that the target gains: paint, suppression, smoke.',
  SCORE: 'The number rolled, where the action is a plain roll.',
  DISTANCE: "A distance that is rolled for, in the request's unit of length.",
} as const;

export type Measure = keyof typeof MEASURES;

export interface Measured {
  readonly measure: Measure;
  readonly gauge: Gauge;
  /** Tells the targets apart where there are several. */
  readonly unitId?: string;
}

type Gauges = Readonly<Partial<Record<Measure, Gauge>>>;

/** Lists a plan's measures. For a yes or no, a gauge gives 1 or 0. */
export function measures(gauges: Gauges, unitId?: string): Measured[] {
  const listed: Measured[] = [];
  for (const measure of MEASURE_NAMES) {
    const gauge = gauges[measure];
    if (gauge) listed.push({ measure, gauge, unitId });
  }
  return listed;
}

const MEASURE_NAMES = Object.keys(MEASURES).filter((name): name is Measure => name in MEASURES);

export const WINNERS = {
  ATTACKER: 'The attacker won.',
  TARGET: 'The target won.',
  DRAW: 'Neither side won.',
} as const;

export const DIRECTIONS = {
  ANY: 'Wherever its player likes.',
  AWAY: 'Away from the enemy.',
  FORWARD: 'Straight ahead.',
  BACKWARD: 'Straight back.',
  SCATTER: 'Where a scatter die points.',
} as const;

/** A move that a ruling forces or allows. */
export interface MoveOwed {
  readonly path: string;
  /** What `legalMoves` and `checkMove` judge it as. */
  readonly kind: MoveKind;
  readonly forced: boolean;
  readonly direction: keyof typeof DIRECTIONS;
  /** In inches; left out where the unit's own card gives it. */
  readonly distance?: number;
  readonly hexes?: number;
  readonly reason: string;
}

export interface Conclusion {
  readonly summary: string;
  /** Every unit of the request, in the shape of the game's unit input, lengths in inches. */
  readonly units: readonly { readonly path: string; readonly unit: object }[];
  readonly winner?: keyof typeof WINNERS;
  readonly moves?: readonly MoveOwed[];
  /** In the shape of the game's `details`. */
  readonly details?: object;
}

/** A ruling, planned once for every branch. */
export interface Plan extends Procedure {
  readonly measures: readonly Measured[];
  /** Says what one branch came to. It may not ask the referee anything but `length`. */
  conclude(outcome: Outcome): Conclusion;
}

/** A plan that needs no counters. Unless its gauges say otherwise, it succeeds. */
export function simplePlan(steps: readonly Step[], conclude: Plan['conclude'], gauges: Gauges = {}): Plan {
  return { counters: new Counters(), steps, measures: measures({ SUCCESS: () => 1, ...gauges }), conclude };
}

/** The plan of an action that takes no dice and no decision. Its one step says what happens. */
export function withoutDice(key: string, conclusion: Conclusion, gauges?: Gauges): Plan {
  return simplePlan([note(key, conclusion.summary)], () => conclusion, gauges);
}
