import { type Path, roll } from './path';
import type { Roll } from './roll';

/** A number as cards print it: `3`, `D6`, `2D6-1`. A plain number has no dice. */
export interface Notation {
  readonly dice: number;
  readonly sides: number;
  readonly plus: number;
}

export const NOTATION = 'a whole number up to 600, or up to 6 dice of 2 to 20 sides written like D6, 2D6 or D6+1';

export function readNotation(text: string): Notation | undefined {
  const written = text.replace(/\s/g, '').replace(/[−–]/, '-');
  if (/^\d{1,3}$/.test(written))
    return Number(written) <= 600 ? { dice: 0, sides: 0, plus: Number(written) } : undefined;
  const [, dice, sides, plus = '0'] = /^([1-6]?)d([2-9]|1\d|20)([+-]\d{1,2})?$/i.exec(written) ?? [];
  return sides === undefined ? undefined : { dice: Number(dice) || 1, sides: Number(sides), plus: Number(plus) };
}

export function writeNotation({ dice, sides, plus }: Notation): string {
  if (dice === 0) return String(plus);
  return `${dice > 1 ? dice : ''}D${sides}${plus > 0 ? '+' : ''}${plus === 0 ? '' : plus}`;
}

export function highestOf({ dice, sides, plus }: Notation): number {
  return Math.max(0, dice * sides + plus);
}

/** Rolls the amount, never less than 0, and goes on with it. A plain number takes no roll. */
export function rollAmount(
  { dice, sides, plus }: Notation,
  described: Omit<Roll, 'dice' | 'sides'>,
  then: (amount: number) => Path,
): Path {
  return dice === 0 ? then(plus) : roll({ ...described, dice, sides }, (score) => then(Math.max(0, score + plus)));
}
