import { counted, itemAt, listOf } from '../../engine/core/lists';
import { fold } from '../../engine/core/names';
import { badInput, needed } from '../../engine/core/refusal';
import { eachOnce, holds, type Keywords, type RuleInstance, weaponName, weaponsNamed } from '../../engine/kit';
import type { CruxRule, Referee } from './hooks';
import type { CruxEuropaWeaponInput } from './inputs/weapon';
import type { Profile, Unit, UnitInput, Weapon } from './types';

const profileOf = ({ profile }: CruxRule): Profile | undefined => profile;

function checkCopies({ input, path, magazine, reloads }: Weapon, members: number): void {
  const tops = {
    rounds:
      input.rounds && needed(magazine ?? input.magazine, `${path}.magazine`, 'the rounds that it holds when full'),
    reloadsLeft: input.reloadsLeft && needed(reloads, `${path}.reloads`, 'the reloads that it starts with'),
    bearers: members - 1,
  };
  for (const field of ['rounds', 'reloadsLeft', 'bearers'] as const) {
    const [values, top = 0] = [input[field], tops[field]];
    if (values && (values.length !== input.count || values.some((value) => value > top))) {
      throw badInput(
        `${path}.${field}`,
        `give ${counted(input.count, 'number')} from 0 to ${top}, one for each of \`count\``,
      );
    }
  }
}

function readWeapon(input: UnitInput, owner: string, index: number, keywords: Keywords): Weapon {
  const given = itemAt(input.weapons, index);
  const printed = keywords.reduce<Profile>((profile, { rule }) => ({ ...profile, ...profileOf(rule) }), {});
  const radius = given.radius ?? printed.radius;
  const weapon: Weapon = {
    ...printed,
    name: weaponName(given, index),
    path: `${owner}.weapons.${index}`,
    index,
    keywords,
    input: given,
    copies: listOf(given.bearers ? given.count : Math.min(given.count, input.members.length), (copy) => copy),
    // `attacks` defaults to 1, so it counts as given only if it is more.
    attacks: given.attacks > 1 ? given.attacks : (printed.attacks ?? 1),
    rating: given.rating ?? printed.rating,
    damage: given.damage ?? printed.damage,
    range: given.range ?? printed.range,
    radius,
    area: printed.area ?? radius !== undefined,
    magazine: printed.unlimited ? undefined : (given.magazine ?? printed.magazine),
    reloads: given.reloads ?? printed.reloads,
    actionCost: given.actionCost ?? printed.actionCost ?? 1,
  };
  checkCopies(weapon, input.members.length);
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

export function weaponNamed({ weapons }: Unit, name: string, path: string): Weapon {
  return itemAt(weaponsNamed(weapons, name, path), 0);
}

export const homeOf = ({ rule }: RuleInstance): string | undefined => rule.belongsOn[0];

/** A mine, pack, kit, spell or special grenade is carried beside a unit's guns, and says nothing of them. */
function isEquipment({ profile = {} }: CruxRule): boolean {
  return [profile.harmless, profile.planted, profile.special, profile.spell, profile.rare].some(Boolean);
}

/** A weapon that is called by a rule's own name has that rule, as `Mob` and `Sniper Rifle` do. */
function writtenFor(
  { name = '', rules }: CruxEuropaWeaponInput,
  own: Keywords,
  { rulebook }: Referee,
): readonly string[] {
  const rule = rulebook.read(name)?.rule;
  if (rule?.belongsOn[0] !== 'WEAPON' || fold(rule.name) !== fold(name) || holds(own, rule)) return rules;
  return rules.some((written) => rulebook.read(written)?.rule === rule) ? rules : [...rules, rule.name];
}

/**
 * Reads a unit's weapons. A weapon's keyword that is among the unit's `own` goes to the weapons of that name. Failing
 * those it goes to all of them, or, if it is equipment, to a lone weapon that could be nothing else.
 */
export function readWeapons(input: UnitInput, path: string, own: Keywords, referee: Referee): Weapon[] {
  const named = input.weapons.map((weapon, index) =>
    referee.keywords(writtenFor(weapon, own, referee), 'WEAPON', `${path}.weapons.${index}`),
  );
  const namesakes = input.weapons.map(({ name }) => referee.rulebook.read(name ?? '')?.rule);
  const loose = own.filter((keyword) => keyword.rule.belongsOn.includes('WEAPON') && homeOf(keyword) !== 'UNIT');
  const loneAndBlank = named.length === 1 && input.weapons.every(({ name, rules }) => !name && rules.length === 0);
  const isFor = (index: number, keyword: RuleInstance<CruxRule>): boolean => {
    const { rule, grantedBy, path: at } = keyword;
    const giver = loose.find((each) => each === grantedBy);
    if (giver) return isFor(index, giver);
    if (named.some((keywords) => keywords.some((held) => held.rule === rule && !held.grantedBy))) return false;
    if (namesakes.includes(rule)) return namesakes[index] === rule;
    if (isEquipment(rule) && (!loneAndBlank || rule.profile?.harmless)) return false;
    if (isEquipment(rule) || (named.length > 1 && homeOf(keyword) === 'WEAPON')) {
      const given = named.length > 1 ? 'every weapon of the unit' : "the unit's one weapon";
      referee.warn(`${at}: ${rule.name} was given to ${given}. Name it on a weapon to give it to that alone.`);
    }
    return true;
  };
  return named.map((keywords, index) => {
    const handed = loose.filter((keyword) => isFor(index, keyword));
    const held = eachOnce(keywords, handed);
    const ordered = held.toSorted((a, b) => referee.rulebook.placeOf(a.rule) - referee.rulebook.placeOf(b.rule));
    return readWeapon(input, path, index, ordered);
  });
}
