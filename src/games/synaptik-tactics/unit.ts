import { sum } from '../../engine/core/lists';
import { capitalised, fold } from '../../engine/core/names';
import { badInput, quoted } from '../../engine/core/refusal';
import { type Answered, checkNotDestroyed, type Keywords, type ObjectionCode } from '../../engine/kit';
import type { Referee } from './hooks';
import type { Order, Spent } from './inputs/kinds';
import type { SynaptikTacticsUnitInput as UnitInput } from './inputs/unit';
import type { Ability, Attempt, Figure, Unit } from './types';
import { readWeapon } from './weapons';

export const ORDER_NAMES: Readonly<Record<Order, string>> = {
  STANDARD: 'Standard',
  FIRING_LINE: 'Firing Line',
  CHARGE: 'Charge',
  EMPLACE: 'Emplace',
};

/** How near a friend must be, in inches, to tend a unit, guard it or pay for its weapons. */
export const NEAR = 3;

/** The two orders that several rules single out. */
export function isAllOut(order?: Order): boolean {
  return order === 'CHARGE' || order === 'FIRING_LINE';
}

function keywordsOf({ rules, faction }: UnitInput, path: string, referee: Referee): Keywords {
  const listed = referee.keywords(rules, 'UNIT', path);
  const named = faction === undefined ? undefined : referee.keyword(faction, 'FACTION', path, `${path}.faction`);
  const keywords = named && !listed.some(({ rule }) => rule === named.rule) ? [...listed, named] : listed;
  const factions = keywords.filter(({ rule }) => rule.belongsOn.includes('FACTION')).map(({ rule }) => rule.name);
  if (factions.length > 1) throw badInput(`${path}.rules`, `names ${factions.join(' and ')}: give one faction`);
  return keywords;
}

function checkFigures({ wounds, woundsTaken, saves }: UnitInput, path: string): void {
  if (woundsTaken >= wounds)
    throw badInput(`${path}.woundsTaken`, `${woundsTaken} would have killed the model: give 0 to ${wounds - 1}`);
  const types = saves.map(({ damageType }) => fold(damageType));
  const twice = types.findIndex((type, index) => types.indexOf(type) < index);
  if (twice >= 0) throw badInput(`${path}.saves.${twice}`, 'repeats a damage type: give one save for each');
}

export function readUnit(input: UnitInput, path: string, referee: Referee): Unit {
  checkFigures(input, path);
  const weapons = input.weapons.map((weapon, index) => readWeapon(weapon, index, path, referee));
  return { path, input, keywords: keywordsOf(input, path, referee), destroyed: input.models === 0, weapons };
}

export function readUnits(inputs: readonly UnitInput[], path: string, referee: Referee): Unit[] {
  return inputs.map((input, index) => readUnit(input, `${path}.${index}`, referee));
}

export function hasActivated({ activated, order }: UnitInput): boolean {
  return activated ?? order !== undefined;
}

export function hasAttacked({ attacked, fired, fought }: UnitInput): boolean {
  return attacked || fought || fired.length > 0;
}

export function withSpent({ spent }: UnitInput, what: Spent): Pick<UnitInput, 'spent'> {
  return { spent: [...new Set([...spent, what])] };
}

/** A destroyed friend is no help, and nor is one shut in a transport. */
export function isOnTheTable({ input }: Unit): boolean {
  return input.models > 0 && !input.embarked;
}

export function checkAlive(unit: Unit, referee: Referee): void {
  checkNotDestroyed(unit, referee, 'The unit has no models left.');
}

/** Raises an objection for each rule that forbids the attempt. */
export function checkMay(referee: Referee, attempt: Attempt, code: ObjectionCode): void {
  referee.forbid(referee.ask('cannotAct', attempt, { asUnit: attempt.unit.keywords }), code, attempt.unit.path);
}

export function permits(referee: Referee, unit: Unit, activity: Ability): boolean {
  return referee.one('permits', { unit, activity }, { asUnit: unit.keywords }) ?? false;
}

/** The size of its save die, with what to ask for if the request has none. */
export function saveNeed({ input, path }: Unit, damageType?: string): Figure<number> {
  const listed = input.saves.find((save) => damageType !== undefined && fold(save.damageType) === fold(damageType));
  const other =
    damageType === undefined ? "the weapon's `damageType` and `saves`" : `${quoted(damageType)} in \`saves\``;
  return [listed?.die ?? input.saveDie, `${path}.saveDie`, `6, 8 or 10, or else ${other}`];
}

/** What texts call a unit: its name, else its part in the request, or its id if it is one of a list. */
export function nameOf({ input, path }: Unit): string {
  return input.name ?? (path.includes('.') ? (input.id ?? `the unit at ${path}`) : `the ${path}`);
}

export function sentence(words: string): string {
  return `${capitalised(words)}.`;
}

/** The sum of the answers at a point where they add up. */
export function total(answers: readonly Answered<number>[]): number {
  return sum(answers, ({ value }) => value);
}
