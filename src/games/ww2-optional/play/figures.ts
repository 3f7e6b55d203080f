// The core game's figures. One that a unit does not carry is asked of its player when it first matters, and kept.
import { about, type Asked, askNumber, type Range, terrainOf } from '../../../engine/play';
import { isFirearm } from '../attack/weapons';
import { alikeUnits } from '../conventions';
import { CANNOT_WOUND } from '../inputs/unit';
import { speedsOf } from '../movement/speeds';
import { isRoad } from '../movement/terrain';
import type { Weapon } from '../types';
import { ownWoundOn } from '../unit';
import type { Match, Played } from './types';
import { isOfClass, isVehicle, parsed } from './units';

export interface Figure {
  /** What it is kept under. Whoever shares the note shares the figure. */
  readonly note: string;
  readonly asked: Asked;
  readonly range: Range;
  /** The unit's own, which needs no asking. */
  readonly own?: number;
}

export const LENGTH = { least: 1, most: 120, length: true };
const ROLL = { least: 1, most: 6, whole: true };
const WOUND_ROLL = { ...ROLL, most: CANNOT_WOUND };

/** Whether an option is legal never hangs on a roll, so any will do for judging it. */
export const ANY_ROLL = 4;

export function known({ notes }: Match, { own, note }: Figure): number | undefined {
  return own ?? notes.number(note);
}

export function ask(match: Match, figure: Figure): number {
  if (figure.own !== undefined) return figure.own;
  match.referee.choose(alikeUnits);
  const value = known(match, figure) ?? askNumber(match, figure.asked, figure.range);
  match.notes.set(figure.note, value);
  return value;
}

/** A roll to wound as an action takes it, which is not at all where it cannot succeed. */
export function askWoundOn(match: Match, figure: Figure): number | undefined {
  const on = ask(match, figure);
  return on < CANNOT_WOUND ? on : undefined;
}

function sideOf(match: Match, unit: Played): number {
  return match.players.indexOf(unit.player);
}

/** What the units that share their speed, strength and defence are kept under. */
function profileOf(match: Match, unit: Played): string {
  const isShared = !isVehicle(unit) && match.newReferee().choose(alikeUnits);
  return isShared ? `${sideOf(match, unit)} ${unit.input.type}` : `#${unit.index}`;
}

/** Weapons of one name in one army are alike. A weapon with no name is its own unit's alone. */
export function weaponNote(match: Match, unit: Played, { name }: Weapon): string {
  const isNamed = unit.input.weapons.some((given) => given.name === name);
  return `${isNamed ? sideOf(match, unit) : `#${unit.index}`} ${name}`;
}

export function toHit(match: Match, unit: Played, weapon: Weapon): Figure {
  const asked = about(unit, 'hit-on', `On what D6 roll does ${weapon.name} hit, in the open?`);
  return { note: `hit ${weaponNote(match, unit, weapon)}`, asked, range: ROLL, own: weapon.hitOn };
}

function woundRoll(unit: Played, note: string, what: string, own?: number): Figure {
  const text = `On what D6 roll does ${what}? Give ${CANNOT_WOUND} if it cannot.`;
  return { note: `wound ${note}`, asked: about(unit, 'wound-on', text), range: WOUND_ROLL, own };
}

/** `part` is that of a caisson, where the shooter has named one. */
export function toWound(match: Match, unit: Played, weapon: Weapon, target: Played, part?: string): Figure {
  const own = ownWoundOn(weapon, target.input);
  const note = own ? '' : `${weaponNote(match, unit, weapon)} > ${profileOf(match, target)}${part ?? ''}`;
  const whom = part ? `the ${part === 'HORSE' ? 'horses' : 'wagon'} of ${target.name}` : target.name;
  return woundRoll(unit, note, `${weapon.name} wound ${whom}`, own);
}

export function toDamage(match: Match, unit: Played, weapon: Weapon, fieldwork: string): Figure {
  return woundRoll(unit, `${weaponNote(match, unit, weapon)} > ${fieldwork}`, `${weapon.name} damage a ${fieldwork}`);
}

/** Extra strength makes it another figure, since the table that would allow for it is lost. */
export function toWoundInMelee(match: Match, unit: Played, target: Played, stronger: number | undefined): Figure {
  const own = stronger ? undefined : ownWoundOn(unit.input, target.input);
  const note = own ? '' : `${profileOf(match, unit)} +${stronger ?? 0} > ${profileOf(match, target)}`;
  const what = `${unit.name} wound ${target.name} in a melee${stronger ? `, with +${stronger} strength` : ''}`;
  return woundRoll(unit, note, what, own);
}

export function toWoundByMine(match: Match, unit: Played, strength: string): Figure {
  const what = `strength ${strength} wound ${unit.name}${isVehicle(unit) ? ' on its flank' : ''}`;
  return woundRoll(unit, `${strength} > ${profileOf(match, unit)}`, what);
}

export function coverPenalty(unit: Played): Figure {
  const asked = about(unit, 'cover-penalty', 'How much does cover take off a roll to hit?');
  return { note: 'cover', asked, range: { least: 0, most: 5, whole: true } };
}

/** Any other figure of one unit's. */
export function figureOf(
  unit: Played,
  name: string,
  range: Range,
  text = `What is the ${name} of ${unit.name}?`,
): Figure {
  return { note: `${name} #${unit.index}`, asked: about(unit, 'figure', text), range };
}

const SPEEDS = {
  move: 'move',
  roadMove: 'move along a road',
  roughMove: 'move in difficult ground',
  chargeMove: 'charge',
};

function inUnits({ referee }: Match): string {
  return referee.perInch === 1 ? 'in inches' : 'in centimetres';
}

/** Asks for one of a unit's speeds, and writes it there. Troops whose move a rule sets share theirs only with each other. */
function askSpeed(match: Match, unit: Played, field: keyof typeof SPEEDS): void {
  const { rule } = speedsOf(parsed(match, unit), match.newReferee());
  const asked = about(unit, 'figure', `How far can ${unit.name} ${SPEEDS[field]}, ${inUnits(match)}?`);
  match.update(unit, {
    [field]: ask(match, { note: `${field} ${rule?.name ?? ''}  ${profileOf(match, unit)}`, asked, range: LENGTH }),
  });
}

/** A measured table needs the unit's rate on each kind of ground that it has. */
export function askSpeeds(match: Match, unit: Played): void {
  const { open, road, rough } = speedsOf(parsed(match, unit), match.newReferee());
  const terrain = terrainOf(match);
  const isRough = terrain.some(({ kind }) => ['ROUGH', 'OBSTACLE', 'BUILDING'].includes(kind));
  if (open === undefined) askSpeed(match, unit, 'move');
  if (rough === undefined && isRough) askSpeed(match, unit, 'roughMove');
  if (road === undefined && terrain.some(isRoad)) askSpeed(match, unit, 'roadMove');
}

export function askChargeRange(match: Match, unit: Played): void {
  if (speedsOf(parsed(match, unit), match.newReferee()).charge === undefined) askSpeed(match, unit, 'chargeMove');
}

/** No target can be offered to a weapon until its range is known. */
export function askRanges(match: Match, unit: Played): void {
  if (unit.input.weapons.every(({ range }) => range !== undefined)) return;
  parsed(match, unit).weapons.forEach((weapon, index) => {
    if (weapon.range !== undefined || !isFirearm(weapon, match.newReferee())) return;
    if (isOfClass(match, weapon, 'off-table weapons')) return;
    const asked = about(unit, 'figure', `What is the range of ${weapon.name} on foot, ${inUnits(match)}?`);
    const range = ask(match, { note: `range ${weaponNote(match, unit, weapon)}`, asked, range: LENGTH });
    match.update(unit, { weapons: unit.input.weapons.map((each, at) => (at === index ? { ...each, range } : each)) });
  });
}
