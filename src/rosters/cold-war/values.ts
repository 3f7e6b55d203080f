import { distance as edits } from 'fastest-levenshtein';
import { isBlank, type ValueReader } from '../stats';

const FIGURE = String.raw`(\d{1,3}(?:\.\d+)?)`;
const INCHES = new RegExp(
  String.raw`^${FIGURE}(?:(?:["”“″]|'')/?(?:\d+(?:\.\d+)?(?:c[mn])?)?|/\d+(?:\.\d+)?cm)?$`,
  'i',
);
const CENTIMETRES = new RegExp(`^${FIGURE}cm$`, 'i');
const CM_AN_INCH = 2.5;

/** `16"/40cm`, in inches. Where the two figures disagree, the inches are the ones to trust. */
export const distance: ValueReader<number> = (written) => {
  const plain = written.replaceAll(' ', '').replace('/"', '"');
  if (/^unlimited$/i.test(plain)) return Infinity;
  const inches = INCHES.exec(plain)?.[1];
  if (inches !== undefined) return Number(inches);
  const centimetres = CENTIMETRES.exec(plain)?.[1];
  return centimetres === undefined ? undefined : Number(centimetres) / CM_AN_INCH;
};

/** A distance, or a missile's two: `8"/20cm - 48"/120cm`. */
export const range: ValueReader<{ minimum?: number; maximum: number }> = (written) => {
  const ends = written.split(/[-–]/).map(distance);
  const [minimum, maximum] = ends.length === 1 ? [undefined, ...ends] : ends;
  if (maximum === undefined || ends.length > 2 || ends.includes(undefined) || (minimum ?? 0) > maximum)
    return undefined;
  return { minimum, maximum };
};

export type Bombardment = 'Artillery' | 'Salvo';

/** Dice halted and dice moving, where a dash is undefined. A single figure is both. */
type RateOfFire = Bombardment | readonly [halted: number | undefined, moving: number | undefined];

/** `3`, `3 / 2`, `1 / -`, `SALVO`, and `ARTILLERY` with the slips that catalogues make in it. */
export const rateOfFire: ValueReader<RateOfFire> = (written) => {
  const plain = written.replaceAll(' ', '').toLowerCase();
  if (edits(plain, 'artillery') <= 2) return 'Artillery';
  if (edits(plain, 'salvo') <= 1) return 'Salvo';
  const [, halted, moving = halted] = /^(\d{1,2}|[-–])(?:\/(\d{1,2}|[-–]))?$/.exec(plain) ?? [];
  const dice = (figure: string): number | undefined => (isBlank(figure) ? undefined : Number(figure));
  return halted === undefined || moving === undefined ? undefined : [dice(halted), dice(moving)];
};

/** The roll needed on a D6: `5+`, `6`, `+4`, and `AUTO`, which is 1. */
export const roll: ValueReader<number> = (written) => {
  if (/^auto(matic)?$/i.test(written)) return 1;
  const [, needs] = /^\+?([1-6]) ?\+?$/.exec(written) ?? [];
  return needs === undefined ? undefined : Number(needs);
};

interface Ratings {
  /** The rating that the cell is named for. */
  readonly main: number;
  /** Those that follow it, under their labels. Undefined stands for a dash. */
  readonly others: readonly (readonly [label: string, needs: number | undefined])[];
}

/** `4+`, `Careful 4+`, `5+ [4+]`, and a cell that holds several: `4+ Morale 4+ Remount 3+`. */
export const ratings: ValueReader<Ratings> = (written) => {
  const automatic = roll(written);
  if (automatic !== undefined) return { main: automatic, others: [] };
  // A figure in square brackets belongs to an upgrade that the profile does not name.
  const bare = written
    .replace(/\[[^\]]*\]/g, '')
    .replace(/[ /,]+$/, '')
    .trim();
  // A cell that ends in a word has each label after its figure: `4+ / 3+ Last Stand`.
  const plain = /[a-z]$/i.test(bare) ? bare.replace(/(?<=\d.*)([1-6]\+?) ?([a-z][a-z -]*[a-z])/gi, '$2 $1') : bare;
  const found = [...plain.matchAll(/[ /,]*([a-z](?:[a-z ]|-(?=[a-z]))*)?:? ?(?:([1-6])(?!\d)\+?|[-–])/giy)];
  const [first, ...others] = found.map(([, label = '', needs]): [string, number | undefined] => [
    label.trim(),
    needs === undefined ? undefined : Number(needs),
  ]);
  const whole = found.map(([match]) => match).join('') === plain && others.every(([label]) => label);
  return whole && first?.[1] !== undefined ? { main: first[1], others } : undefined;
};
