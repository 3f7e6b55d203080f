import { overLimit } from './refusal';

/** Sizes past which a request is refused with LIMIT_EXCEEDED. Each is well above what a real game needs. */
export const LIMITS = {
  /** Attack dice that one side rolls, before any are multiplied. */
  dice: 600,
  /** Models, teams or members in a unit. */
  models: 50,
  /** Weapon profiles on a unit. */
  weapons: 12,
  /** Keywords on one unit or weapon. */
  keywords: 64,
  /** Other units that a ruling names: those nearby, passengers, further targets. */
  units: 24,
  /** Entries in an army, or in one of its platoons or formations. */
  entries: 200,
  /** Units that one player brings to a whole game. */
  army: 60,
  /** Pieces of terrain on a table. */
  terrain: 400,
  /** Other bases on a table or board. */
  bases: 800,
  /** Points in one outline or route. */
  points: 250,
  /** Columns, and rows, of a hex board. */
  hexes: 250,
  /** Characters in a name, keyword, label or seed. */
  text: 200,
} as const;

export function withinDiceLimit(dice: number, path: string): void {
  if (dice > LIMITS.dice) throw overLimit('dice', `these roll ${dice} dice, and the limit is ${LIMITS.dice}`, path);
}
