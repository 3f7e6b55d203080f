import type { GunWeight } from '../../games/konflikt-47/inputs/weapon';
import type { ValueReader } from '../stats';

const INCHES = String.raw`(\d{1,3}(?:\.\d+)?)(?:["”″]|'')?`;
const RANGE = new RegExp(`^(?:(?:0/)?${INCHES}[-–])?${INCHES}$`);

/** `24"`, `6-18"`, and a howitzer's `0/24-48"`, whose minimum is for indirect fire. */
export const range: ValueReader<{ minimum?: number; maximum: number }> = (written) => {
  const [, minimum, maximum] = RANGE.exec(written.replaceAll(' ', '')) ?? [];
  if (maximum === undefined || Number(minimum) > Number(maximum)) return undefined;
  return { minimum: minimum === undefined ? undefined : Number(minimum), maximum: Number(maximum) };
};

/** The profile leaves the figure to one of the weapon's rules. */
export const BY_RULE = 'by rule';

/** `2`, `D6`, `2D6-1`, `Special`. */
export const shots: ValueReader<string> = (written) => {
  const plain = written.replaceAll(' ', '').toUpperCase();
  if (plain === 'SPECIAL') return BY_RULE;
  return /^(\d{1,2}|\d?D\d{1,2}([+-]\d{1,2})?)$/.test(plain) ? plain.replace(/^1D/, 'D') : undefined;
};

export interface Penetration {
  readonly infantry: number;
  readonly vehicles: number;
}

/** `+2`, `-1`, `HE`, and one figure for infantry with another for vehicles: `+1/+7`. */
export const penetration: ValueReader<Penetration | typeof BY_RULE> = (written) => {
  if (/^(he|special)$/i.test(written)) return BY_RULE;
  const plain = written.replaceAll(' ', '').replace(/[−–]/g, '-');
  const [, first, second = first] =
    /^([+-]?\d{1,2})(?:(?:\(infantry\))?\/([+-]?\d{1,2})(?:\(vehicles\))?)?$/i.exec(plain) ?? [];
  return first === undefined ? undefined : { infantry: Number(first), vehicles: Number(second) };
};

/** `7+`, `Light Tank 8+`, `6+ (Soft Skinned)`. */
export const damageValue: ValueReader<number> = (written) => {
  const [, value] = /^[^\d-]*(?:\w-\D*)?(\d{1,2})\+?\D*$/.exec(written) ?? [];
  return value === undefined ? undefined : Number(value);
};

/** `Up to 12 men`. */
export const places: ValueReader<number> = (written) => {
  const [, men] = /^(?:up to )?(\d{1,2})(?: men| models)?(?: or \D*|\.)?$/i.exec(written) ?? [];
  return men === undefined ? undefined : Number(men);
};

/** The heaviest class that is named: `Light howitzer; light or medium anti-tank gun`, `Any artillery`. */
export const towed: ValueReader<GunWeight> = (written) => {
  if (/\b(?:any|heavy)\b/i.test(written)) return 'HEAVY';
  if (/\bmedium\b/i.test(written)) return 'MEDIUM';
  return /\blight\b/i.test(written) ? 'LIGHT' : undefined;
};
