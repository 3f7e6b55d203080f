// The unit cards are lost, so a figure that a ruling needs is asked of the player, and then kept.
import { clamp } from '../../../engine/core/lists';
import type { RuleInstance } from '../../../engine/kit';
import { type Asked, askNumber, type Range } from '../../../engine/play';
import type { CruxEuropaWeaponInput } from '../inputs/weapon';
import type { UnitInput, Weapon } from '../types';
import type { Match, Played } from './types';
import { ORDINARY_MELEE, read } from './units';

/** The bounds of a figure. One that is not `whole` is in halves. */
export type Bounds = Pick<Range, 'least' | 'most' | 'whole'>;

export const HEXES: Bounds = { least: 0, most: 30, whole: true };
export const ESSENCE: Bounds = { least: 0, most: 10, whole: true };
export const AMOUNT: Bounds = { least: 0.5, most: 10 };
const MODIFIER: Bounds = { least: 1, most: 9, whole: true };

export const WEAPON_FIGURES = {
  range: ['the range, in hexes,', { ...HEXES, least: 1, most: 100 }],
  rating: ['the Hit Rating', MODIFIER],
  damage: ['the damage', AMOUNT],
  radius: ['the blast radius, in hexes,', { ...HEXES, most: 10 }],
} as const;
type WeaponFigure = keyof typeof WEAPON_FIGURES;

function askFigure(match: Match, who: Pick<Asked, 'player' | 'unit'>, what: string, bounds: Bounds): number {
  const text = `What is ${what}?${bounds.whole ? '' : ' It is taken to the nearest half.'}`;
  return Math.round(2 * askNumber(match, { ...who, key: 'card-figure', text }, bounds)) / 2;
}

const ownerOf = (unit: Played): Pick<Asked, 'player' | 'unit'> => ({ player: unit.player, unit });

/** A figure that holds for the whole game, kept in the note `figure NAME`. */
export function gameFigure(match: Match, who: Played | string, name: string, what: string, bounds: Bounds): number {
  const figure =
    knownFigure(match, name) ??
    askFigure(match, typeof who === 'string' ? { player: who } : ownerOf(who), what, bounds);
  match.notes.set(`figure ${name}`, figure);
  return clamp(figure, bounds.least, bounds.most);
}

export function knownFigure(match: Match, name: string): number | undefined {
  return match.notes.number(`figure ${name}`);
}

type Writing = (input: UnitInput, figure: number) => Partial<UnitInput>;

/** Asks for a figure of one unit's card, and writes it on all the player's units that have that unit's `name`. */
function fillIn(match: Match, unit: Played, what: string, bounds: Bounds, write: Writing): void {
  const figure = askFigure(match, ownerOf(unit), `${what} on the card of ${unit.name}`, bounds);
  const { name } = unit.input;
  const alike = match.units.filter(
    (other) => other === unit || (name !== undefined && other.player === unit.player && other.input.name === name),
  );
  for (const each of alike) match.update(each, write(each.input, figure));
}

export function moveFigure(match: Match, unit: Played): void {
  if (unit.input.move === undefined)
    fillIn(match, unit, 'the Move', { ...HEXES, least: 1 }, ({ move }, figure) => ({ move: move ?? figure }));
}

export function weaponFigure(match: Match, unit: Played, { index, name, input }: Weapon, field: WeaponFigure): number {
  const known = (): number | undefined => read(match, unit).weapons[index]?.[field];
  const [what, bounds] = WEAPON_FIGURES[field];
  const write: Writing = ({ weapons }, figure) => ({
    weapons: weapons.map((weapon, place) =>
      place === index && weapon.name === input.name ? { ...weapon, [field]: weapon[field] ?? figure } : weapon,
    ),
  });
  if (known() === undefined && name === ORDINARY_MELEE) {
    const figure = gameFigure(
      match,
      unit,
      `${field} of melee`,
      `${what} of an ordinary soldier's melee attack`,
      bounds,
    );
    match.update(unit, write(unit.input, figure));
  }
  if (known() === undefined) fillIn(match, unit, `${what} of ${name}`, bounds, write);
  return known() ?? bounds.least;
}

/** Writes the amount into a keyword that lacks it, wherever the unit lists that keyword or a weapon is named for it. */
function keywordFigure(match: Match, unit: Played, { rule }: RuleInstance): void {
  const takes = (value: string): boolean => rule.value?.read(value) !== undefined;
  const bounds = takes('0.5') ? AMOUNT : takes('0') ? ESSENCE : MODIFIER;
  const isBare = (written = ''): boolean => {
    const keyword = match.referee.rulebook.read(written);
    return keyword?.rule === rule && keyword.value === undefined;
  };
  fillIn(match, unit, `the amount of ${rule.name}`, bounds, ({ rules, effects, weapons }, figure) => {
    const filled = (list: readonly string[]): string[] =>
      list.map((each) => (isBare(each) ? `${rule.name} (${figure})` : each));
    const listed = ({ name, rules: own }: CruxEuropaWeaponInput): readonly string[] =>
      isBare(name) && match.referee.rulebook.without(own, [rule]).length === own.length ? [...own, rule.name] : own;
    return {
      rules: filled(rules),
      effects: filled(effects),
      weapons: weapons.map((weapon) => ({ ...weapon, rules: filled(listed(weapon)) })),
    };
  });
}

/** How to ask for the figure at a path inside a unit, if it is one of its card's. */
export function askingFor(match: Match, unit: Played, path: string): (() => unknown) | undefined {
  const { abilities, effects, weapons } = read(match, unit);
  const keyword = [...abilities, ...effects, ...weapons.flatMap(({ keywords }) => keywords)].find(
    (each) => each.path === `unit.${path}` && each.rule.value && each.value === undefined,
  );
  if (keyword) return () => keywordFigure(match, unit, keyword);
  const [list, place, field = ''] = path.split('.');
  const weapon = weapons[Number(place)];
  const isFigure = (name: string): name is WeaponFigure => Object.hasOwn(WEAPON_FIGURES, name);
  if (list === 'weapons' && weapon && isFigure(field)) return () => weaponFigure(match, unit, weapon, field);
  if (list === 'essence')
    return () =>
      fillIn(match, unit, 'the Essence left', ESSENCE, ({ essence }, figure) => ({ essence: essence ?? figure }));
  if (field !== 'maxHealth') return undefined;
  return () =>
    fillIn(match, unit, 'the full health of a member who is down', AMOUNT, ({ members }, figure) => ({
      members: members.map((member) =>
        member.health > 0 ? member : { ...member, maxHealth: member.maxHealth ?? figure },
      ),
    }));
}
