import { NOTATION, readNotation, writeNotation } from '../dice';

export const VALUE_KINDS = {
  WHOLE_NUMBER: 'A count or an amount: `Blast (3)`.',
  HALVES: 'An amount in steps of a half: `Block (0.5)`.',
  ROLL: 'A score to reach: `Assault 4+`.',
  DIE: 'The size of a die: `Charge (6)`.',
  DICE: 'Dice to roll: `HE (2D6)`.',
  TEXT: 'A word: `Variable (Energy)`.',
} as const;

/** The value that a keyword is written with. */
export interface KeywordValue {
  readonly kind: keyof typeof VALUE_KINDS;
  readonly accepted: string;
  /** Without it the keyword is refused at once. Otherwise it is refused only when a hook reads its amount. */
  readonly required: boolean;
  /** The value in its plain form, or undefined if it is not accepted. */
  read(written: string): string | undefined;
}

function numeric(kind: KeywordValue['kind'], accepted: string, accepts: (value: number) => boolean): KeywordValue {
  const read = (written: string): string | undefined => {
    const digits = /^[d+]?(\d*\.?\d+)["”]?$/i.exec(written)?.[1];
    const fits = digits !== undefined && accepts(Number(digits)) && (kind === 'DIE' || !/^d/i.test(written));
    return fits ? String(Number(digits)) : undefined;
  };
  return { kind, accepted, required: true, read };
}

export const takes = {
  whole: (least: number, most: number): KeywordValue =>
    numeric(
      'WHOLE_NUMBER',
      `a whole number from ${least} to ${most}`,
      (x) => Number.isInteger(x) && x >= least && x <= most,
    ),
  halves: (most: number): KeywordValue =>
    numeric('HALVES', `0.5 to ${most}, in steps of 0.5`, (x) => Number.isInteger(2 * x) && x > 0 && x <= most),
  roll: (sides: number): KeywordValue =>
    numeric('ROLL', `a score from 1 to ${sides}`, (x) => Number.isInteger(x) && x >= 1 && x <= sides),
  die: (...sizes: number[]): KeywordValue =>
    numeric('DIE', `a die size: ${sizes.join(', ')}`, (x) => sizes.includes(x)),
  dice: (...only: string[]): KeywordValue => ({
    kind: 'DICE',
    accepted: only.length > 0 ? only.join(', ') : NOTATION,
    required: true,
    read: (written) => {
      const notation = readNotation(written);
      const plain = notation && writeNotation(notation);
      return only.length === 0 || only.some((each) => each === plain) ? plain : undefined;
    },
  }),
  text: (accepted: string): KeywordValue => ({ kind: 'TEXT', accepted, required: true, read: (written) => written }),
  maybe: (value: KeywordValue): KeywordValue => ({ ...value, required: false }),
};
