import { listOf, remembered, sum } from '../core/lists';
import { convolve, type Distribution } from './odds/distribution';

export interface Modifier {
  /** Signed as the game prints it. */
  readonly value: number;
  /** Whether it favours whoever rolls. */
  readonly helps: boolean;
  readonly reason: string;
  readonly rule?: { readonly id: string; readonly name: string };
}

/** One kind of throw, described well enough for an app to draw it. Dice that share a Roll are thrown together. */
export interface Roll {
  /** Stable within a game: `to-hit`. */
  readonly key: string;
  readonly text: string;
  /** The request's path to the unit whose player rolls. */
  readonly roller: string;
  readonly weapon?: string;
  readonly sides: number;
  /** How many dice make one score: 2 for 2D6. One unless given. */
  readonly dice?: number;
  /** Several dice are summed unless this is set. */
  readonly keepHighest?: boolean;
  /** In a roll-off: this many of the `dice`, the last, are the opponent's. The score is `sides` plus the margin. */
  readonly opposing?: number;
  /** The natural score to reach, with every modifier already allowed for. */
  readonly needs?: number;
  /** `needs` is the score not to exceed. */
  readonly lowIsGood?: boolean;
  readonly modifiers?: readonly Modifier[];
}

export function succeeds({ needs, lowIsGood }: Roll, score: number): boolean {
  return needs !== undefined && (lowIsGood ? score <= needs : score >= needs);
}

/** The scores that a handful of faces makes, in order. */
export function scoresOf(
  { sides, dice = 1, keepHighest, opposing }: Roll,
  faces: readonly number[],
): readonly number[] {
  if (dice === 1) return faces;
  return listOf(faces.length / dice, (index) => {
    const together = faces.slice(index * dice, (index + 1) * dice);
    if (opposing) return sides + Math.max(...together.slice(0, -opposing)) - Math.max(...together.slice(-opposing));
    return keepHighest ? Math.max(...together) : sum(together, (face) => face);
  });
}

const known = new Map<number, Distribution>();

/** The chance of each score, indexed by the score. */
export function chancesOf(thrown: Roll): Distribution {
  const { sides, dice = 1, keepHighest = false, opposing } = thrown;
  if (opposing) {
    const highest = (count: number): Distribution =>
      chancesOf({ ...thrown, dice: count, keepHighest: true, opposing: undefined });
    return convolve(highest(dice - opposing), highest(opposing).toReversed());
  }
  return remembered(known, (sides * 1024 + dice) * 2 + Number(keepHighest), () => {
    const ofFace = (chance: (face: number) => number): Distribution =>
      listOf(sides + 1, (face) => (face === 0 ? 0 : chance(face)));
    if (keepHighest) return ofFace((face) => (face ** dice - (face - 1) ** dice) / sides ** dice);
    const one = ofFace(() => 1 / sides);
    return listOf(dice - 1, () => one).reduce((total, die) => convolve(total, die), one);
  });
}
