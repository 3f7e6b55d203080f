import { type Combining, every, highest, lowest, type Point, rulesOf } from '../../rulebook';
import type * as rulebook from '../../rulebook';

export interface Hit {
  readonly printedPen: number;
  readonly pen: number;
}

/** Where special rules have a say in Konflikt '47. */
export interface Points {
  /** A modifier to the die. */
  readonly toHit: Point<Hit, number>;
  /** A damage value in place of the target's own. */
  readonly damageValue: Point<Hit, number>;
  /** The D6 score on which damage is ignored. */
  readonly shrugOff: Point<Hit, number>;
}

export const combining: Combining<Points> = { toHit: every, damageValue: highest, shrugOff: lowest };

export type Referee = rulebook.Referee<Points>;

export const rule = rulesOf<Points>('KONFLIKT_47', "Konflikt '47 rulebook, first edition (2016)");
