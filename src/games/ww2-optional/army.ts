import { sum } from '../../engine/core/lists';
import { badInput } from '../../engine/core/refusal';
import { type ArmyCheck, checkPoints, checkQuota, holds, type ObjectionCode } from '../../engine/kit';
import { checkShelter } from './attack/engagement';
import { coreRule, type Referee } from './hooks';
import type { Ww2OptionalArmyInput } from './inputs/army';
import type { Shelter } from './inputs/attack';
import { bunkers, pillboxes, SQUADS } from './rules/pillboxes';
import { hiddenUnits } from './rules/set-up';
import { LIMITED_CLASSES, type Unit } from './types';
import { checkRules, readUnit } from './unit';
import { countsAs } from './weapons';

/** Checks a squad's grenades, machine guns and heavy weapons, and says what it could not check. */
function checkWeaponLimits({ weapons, keywords, path }: Unit, referee: Referee): string[] {
  const asWeapon = weapons.flatMap((weapon) => weapon.keywords);
  for (const sort of LIMITED_CLASSES) {
    const [weaponLimit] = referee.ask('weaponLimit', sort, { asUnit: keywords, asWeapon });
    if (!weaponLimit) continue;
    const actual = sum(weapons, (weapon) => (countsAs(weapon, sort, referee) ? weapon.count : 0));
    const quota = { what: `${sort} in this squad`, actual, most: weaponLimit.value, rule: weaponLimit.rule };
    checkQuota(referee, { code: 'TOO_MANY', path: `${path}.weapons`, ...quota });
  }
  if (!referee.one('weaponLimit', 'grenades', { asUnit: keywords, asWeapon: [] })) return [];
  return weapons
    .filter((weapon) => weapon.keywords.length === 0)
    .map((weapon) => `${weapon.path} has no keyword, so it is taken not to be a Grenade, Machine Gun or Heavy Weapon.`);
}

export function checkArmy(army: Ww2OptionalArmyInput, referee: Referee): ArmyCheck {
  const { entries, pointsLimit } = army;
  const unchecked = ["The core game's points costs and rules for choosing a force are not known."];
  const units = entries.flatMap(({ role, unit, inside }, index) => {
    const path = `entries.${index}`;
    if (role !== 'UNIT' && (unit || inside !== undefined))
      throw badInput(path, 'only a UNIT takes `unit` and `inside`');
    if (inside !== undefined && !['PILLBOX', 'BUNKER'].includes(entries[inside]?.role ?? '')) {
      throw badInput(`${path}.inside`, 'give the place in `entries`, from 0, of a PILLBOX or BUNKER');
    }
    if (role === 'UNIT' && !unit) unchecked.push(`${path} has no \`unit\`, so only its points are counted.`);
    return unit ? [{ ...readUnit(unit, `${path}.unit`, referee), inside }] : [];
  });
  for (const unit of units) {
    checkRules(unit, 'NOT_OFFERED', referee);
    unchecked.push(...checkWeaponLimits(unit, referee));
  }
  entries.forEach(({ role }, index) => {
    if (role !== 'PILLBOX' && role !== 'BUNKER') return;
    const garrison = units.filter(({ inside }) => inside === index);
    checkGarrison(role, garrison, `entries.${index}`, referee);
  });
  unchecked.push(...checkMarkers(army, units, referee));
  return { points: checkPoints(referee, entries, pointsLimit), unchecked };
}

const SOLDIERS_TO_A_MINEFIELD = 10;

export const armyEntry = coreRule({
  name: 'Army Lists',
  searchTerms: ['points', 'force', 'roster', 'cost'],
  text: `The core game's costs and rules for choosing a force are lost, so the players give each entry's points. Umpire checks the total, a squad's grenades, the weapons of shock troops, who is in each pillbox or bunker, the markers of hidden units, and that a hidden minefield costs as much as ${SOLDIERS_TO_A_MINEFIELD} soldiers.`,
  certainty: 'ASSUMED',
  explains: { topics: ['army'] },
});

/** Checks an army's markers and the minefields under them, and says what it could not check. */
function checkMarkers(army: Ww2OptionalArmyInput, units: readonly Unit[], referee: Referee): string[] {
  const { entries, markers, soldierCost } = army;
  const hidden = units.filter(({ keywords }) => holds(keywords, hiddenUnits)).length;
  const mined = entries.flatMap((entry, index) => (entry.role === 'HIDDEN_MINEFIELD' ? [{ ...entry, index }] : []));
  const exactly = (what: string, actual: number, due: number, code: ObjectionCode, path: string): void =>
    checkQuota(referee, { what, actual, least: due, most: due, code, path, rule: hiddenUnits });
  if (markers !== undefined)
    exactly('markers', markers, 2 * hidden, markers < 2 * hidden ? 'TOO_FEW' : 'TOO_MANY', 'markers');
  if (mined.length === 0) return [];
  const what = 'hidden minefields, one to a spare marker';
  const quota = { what, actual: mined.length, most: hidden, rule: hiddenUnits };
  checkQuota(referee, { ...quota, code: 'TOO_MANY', path: 'entries' });
  if (soldierCost === undefined) return ['The price of a hidden minefield is not checked without `soldierCost`.'];
  const price = Number((SOLDIERS_TO_A_MINEFIELD * soldierCost).toFixed(6));
  for (const { points, index } of mined)
    exactly('points for this minefield', points, price, 'WRONG_COST', `entries.${index}.points`);
  return [];
}

function checkGarrison(shelter: Shelter, garrison: readonly Unit[], path: string, referee: Referee): void {
  for (const unit of garrison) checkShelter(unit, shelter, unit.path, referee);
  const quota = { code: 'OVER_CAPACITY', path, most: 1, rule: shelter === 'BUNKER' ? bunkers : pillboxes } as const;
  const squads = garrison.filter(({ input }) => SQUADS.includes(input.type)).length;
  checkQuota(referee, { ...quota, what: `squads in this ${shelter.toLowerCase()}`, actual: squads });
  if (shelter !== 'BUNKER') return;
  const sections = garrison.filter(({ input }) => input.type === 'HEAVY_SUPPORT').length;
  checkQuota(referee, { ...quota, what: 'heavy support sections in this bunker', actual: sections });
}
