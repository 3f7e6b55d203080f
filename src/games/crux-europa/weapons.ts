import { counted, itemAt, listOf } from '../../engine/core/lists';
import { badInput, needed } from '../../engine/core/refusal';
import { type RuleInstance, weaponName, weaponsNamed } from '../../engine/kit';
import type { CruxEuropaWeaponInput } from './inputs/weapon';
import type { CruxRule, Keywords, Referee } from './hooks';
import type { Squad, Unit } from './squad';

/** What a keyword says of the weapon that has it. */
export interface Profile {
  readonly attacks?: number;
  readonly rating?: number;
  readonly damage?: number;
  readonly range?: number;
  readonly radius?: number;
  readonly magazine?: number;
  readonly reloads?: number;
  readonly actionCost?: number;
  /** It strikes every unit near where it lands. */
  readonly area?: boolean;
  readonly melee?: boolean;
  /** It was put on the board earlier, and goes off without its owner doing anything. */
  readonly planted?: boolean;
  /** It is used through an action of its own, and attacks nobody. */
  readonly harmless?: boolean;
  /** It is used in an attack only when `using` names it, or when the unit has nothing else. */
  readonly special?: boolean;
  /** Weapons with the same breech are kinds of round for one barrel, which holds one at a time. */
  readonly breech?: 'main gun' | 'launcher';
  readonly unlimited?: boolean;
  readonly spentOnlyOnHit?: boolean;
  /** An ammo cache cannot restock it. */
  readonly rare?: boolean;
  /** It is a spell, whose keyword gives its cost in Essence. */
  readonly spell?: boolean;
}

export interface Weapon extends Profile {
  readonly name: string;
  readonly path: string;
  readonly index: number;
  readonly attacks: number;
  readonly actionCost: number;
  readonly keywords: Keywords;
  /** One for each that can be carried. */
  readonly copies: readonly number[];
  readonly given: CruxEuropaWeaponInput;
}

const profileOf = ({ profile }: CruxRule): Profile | undefined => profile;

function checkCopies({ given, path, magazine, reloads }: Weapon, members: number): void {
  const tops = {
    rounds:
      given.rounds && needed(magazine ?? given.magazine, `${path}.magazine`, 'the rounds that it holds when full'),
    reloadsLeft: given.reloadsLeft && needed(reloads, `${path}.reloads`, 'the reloads that it starts with'),
    bearers: members - 1,
  };
  for (const field of ['rounds', 'reloadsLeft', 'bearers'] as const) {
    const [values, top = 0] = [given[field], tops[field]];
    if (values && (values.length !== given.count || values.some((value) => value > top))) {
      throw badInput(
        `${path}.${field}`,
        `give ${counted(given.count, 'number')} from 0 to ${top}, one for each of \`count\``,
      );
    }
  }
}

export function readWeapon(unit: Unit, owner: string, index: number, keywords: Keywords): Weapon {
  const given = itemAt(unit.weapons, index);
  const printed = keywords.reduce<Profile>((profile, { rule }) => ({ ...profile, ...profileOf(rule) }), {});
  const radius = given.radius ?? printed.radius;
  const weapon: Weapon = {
    ...printed,
    name: weaponName(given, index),
    path: `${owner}.weapons.${index}`,
    index,
    keywords,
    given,
    copies: listOf(given.bearers ? given.count : Math.min(given.count, unit.members.length), (copy) => copy),
    // `attacks` defaults to 1, so it counts as given only if it is more, or if the rest of the Hit Rating is there.
    attacks: given.attacks > 1 || given.rating !== undefined ? given.attacks : (printed.attacks ?? 1),
    rating: given.rating ?? printed.rating,
    damage: given.damage ?? printed.damage,
    range: given.range ?? printed.range,
    radius,
    area: printed.area ?? radius !== undefined,
    magazine: printed.unlimited ? undefined : (given.magazine ?? printed.magazine),
    reloads: given.reloads ?? printed.reloads,
    actionCost: given.actionCost ?? printed.actionCost ?? 1,
  };
  checkCopies(weapon, unit.members.length);
  return weapon;
}

/** The keyword that gives a spell's cost in Essence. */
export function spellOf({ keywords }: Weapon): RuleInstance | undefined {
  return keywords.find(({ rule }) => profileOf(rule)?.spell);
}

/** Credits the keywords that the weapon takes its figures from. */
export function citeProfile({ keywords }: Weapon, referee: Referee): void {
  for (const { rule } of keywords) if (profileOf(rule)) referee.cite(rule);
}

export function weaponNamed({ weapons }: Squad, name: string, path: string): Weapon {
  return itemAt(weaponsNamed(weapons, name, path), 0);
}
