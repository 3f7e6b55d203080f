import { capitalised, fold } from '../../engine/core/names';
import { badInput, needed, quoted } from '../../engine/core/refusal';
import { weaponName } from '../../engine/kit';
import type { Order, Spent } from './inputs/kinds';
import type { SynaptikTacticsUnitInput as Card } from './inputs/unit';
import type { SynaptikTacticsWeaponInput } from './inputs/weapon';
import type { Keywords, Referee } from './hooks';

export type { Card };

export interface Weapon {
  readonly name: string;
  readonly path: string;
  readonly card: SynaptikTacticsWeaponInput;
  readonly keywords: Keywords;
}

/** A unit of the request, checked, with its keywords read. Its faction is one of them. */
export interface Unit {
  readonly path: string;
  readonly card: Card;
  readonly keywords: Keywords;
  readonly weapons: readonly Weapon[];
}

export const ORDER_NAMES: Readonly<Record<Order, string>> = {
  STANDARD: 'Standard',
  FIRING_LINE: 'Firing Line',
  CHARGE: 'Charge',
  EMPLACE: 'Emplace',
};

/** The two orders that several rules single out. */
export function isAllOut(order?: Order): boolean {
  return order === 'CHARGE' || order === 'FIRING_LINE';
}

function keywordsOf({ rules, faction }: Card, path: string, referee: Referee): Keywords {
  const listed = referee.keywords(rules, 'UNIT', path);
  const named = faction === undefined ? undefined : referee.keyword(faction, 'FACTION', path, `${path}.faction`);
  const keywords = named && !listed.some(({ rule }) => rule === named.rule) ? [...listed, named] : listed;
  const factions = keywords.filter(({ rule }) => rule.belongsOn.includes('FACTION')).map(({ rule }) => rule.name);
  if (factions.length > 1) throw badInput(`${path}.rules`, `names ${factions.join(' and ')}: give one faction`);
  return keywords;
}

function checkFigures({ wounds, woundsTaken, saves }: Card, path: string): void {
  if (woundsTaken >= wounds)
    throw badInput(`${path}.woundsTaken`, `${woundsTaken} would have killed the model: give 0 to ${wounds - 1}`);
  const types = saves.map(({ damageType }) => fold(damageType));
  const twice = types.findIndex((type, index) => types.indexOf(type) < index);
  if (twice >= 0) throw badInput(`${path}.saves.${twice}`, 'repeats a damage type: give one save for each');
}

export function readUnit(card: Card, path: string, referee: Referee): Unit {
  checkFigures(card, path);
  const weapons = card.weapons.map((weapon, index) => {
    const at = `${path}.weapons.${index}`;
    const { hot = 0, standard = hot, cold = standard } = weapon.bands ?? {};
    if (hot > standard || standard > cold)
      throw badInput(`${at}.bands`, 'give `hot`, `standard` and `cold` in rising order');
    return {
      name: weaponName(weapon, index),
      path: at,
      card: weapon,
      keywords: referee.keywords(weapon.rules, 'WEAPON', at),
    };
  });
  return { path, card, keywords: keywordsOf(card, path, referee), weapons };
}

export function readUnits(cards: readonly Card[], path: string, referee: Referee): Unit[] {
  return cards.map((card, index) => readUnit(card, `${path}.${index}`, referee));
}

export function hasActivated({ activated, order }: Card): boolean {
  return activated ?? order !== undefined;
}

export function withSpent({ spent }: Card, what: Spent): Pick<Card, 'spent'> {
  return { spent: [...new Set([...spent, what])] };
}

/** A destroyed friend is no help, and nor is one shut in a transport. */
export function isOnTheTable({ card }: Unit): boolean {
  return card.models > 0 && !card.embarked;
}

export function mustBeAlive({ card, path }: Unit, referee: Referee): void {
  if (card.models === 0) referee.object({ code: 'DESTROYED', message: 'The unit has no models left.', path });
}

export function saveAgainst({ card, path }: Unit, damageType?: string): number {
  const listed = card.saves.find((save) => damageType !== undefined && fold(save.damageType) === fold(damageType));
  const other =
    damageType === undefined ? "the weapon's `damageType` and `saves`" : `${quoted(damageType)} in \`saves\``;
  return listed?.die ?? needed(card.saveDie, `${path}.saveDie`, `6, 8 or 10, or else ${other}`);
}

/** What texts call a unit: its name, else its place in the request. */
export function nameOf({ card, path }: Unit): string {
  return card.name ?? (path.includes('.') ? `the unit at ${path}` : `the ${path}`);
}

export function sentence(words: string): string {
  return `${capitalised(words)}.`;
}
