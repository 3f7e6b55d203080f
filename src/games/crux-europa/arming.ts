import { fold } from '../../engine/core/names';
import { eachOnce, type RuleInstance, holds } from '../../engine/kit';
import type { CruxEuropaWeaponInput } from './inputs/weapon';
import type { CruxRule, Keywords, Referee } from './hooks';
import type { Unit } from './squad';
import { readWeapon, type Weapon } from './weapons';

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
export function armed(unit: Unit, path: string, own: Keywords, referee: Referee): Weapon[] {
  const named = unit.weapons.map((weapon, index) =>
    referee.keywords(writtenFor(weapon, own, referee), 'WEAPON', `${path}.weapons.${index}`),
  );
  const namesakes = unit.weapons.map(({ name }) => referee.rulebook.read(name ?? '')?.rule);
  const loose = own.filter((keyword) => keyword.rule.belongsOn.includes('WEAPON') && homeOf(keyword) !== 'UNIT');
  const loneAndBlank = named.length === 1 && unit.weapons.every(({ name, rules }) => !name && rules.length === 0);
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
    const held = eachOnce(
      keywords,
      loose.filter((keyword) => isFor(index, keyword)),
    );
    const ordered = held.toSorted((a, b) => referee.rulebook.placeOf(a.rule) - referee.rulebook.placeOf(b.rule));
    return readWeapon(unit, path, index, ordered);
  });
}
