import { sum } from '../../engine/core/lists';
import { badInput } from '../../engine/core/refusal';
import { type ArmyCheck, checkPoints, checkQuota } from '../../engine/kit';
import type { Ww2OptionalArmyInput } from './inputs/army';
import { type Referee, SORTS, type Troop } from './hooks';
import { checkMarkers } from './rules/hidden-units';
import { checkGarrison } from './rules/pillboxes';
import { troopOf } from './troop';

/** Says what it could not check. */
function checkRations({ arms, keywords, path }: Troop, referee: Referee): string[] {
  const asWeapon = arms.flatMap((arm) => arm.keywords);
  for (const sort of SORTS) {
    const [ration] = referee.ask('ration', sort, { asUnit: keywords, asWeapon });
    if (!ration) continue;
    const actual = sum(arms, (arm) => (referee.one('isOfSort', sort, { asWeapon: arm.keywords }) ? arm.count : 0));
    const quota = { what: `${sort} in this squad`, actual, most: ration.value, rule: ration.rule };
    checkQuota(referee, { code: 'TOO_MANY', path: `${path}.weapons`, ...quota });
  }
  if (!referee.one('ration', 'grenades', { asUnit: keywords })) return [];
  return arms
    .filter((arm) => arm.keywords.length === 0)
    .map((arm) => `${arm.path} has no keyword, so it is taken not to be a Grenade, Machine Gun or Heavy Weapon.`);
}

export function checkArmy(army: Ww2OptionalArmyInput, referee: Referee): ArmyCheck {
  const { entries, pointsLimit } = army;
  const unchecked = ["The core game's points costs and rules for choosing a force are not known."];
  const troops = entries.flatMap(({ role, unit, inside }, index) => {
    const path = `entries.${index}`;
    if (role !== 'UNIT' && (unit || inside !== undefined))
      throw badInput(path, 'only a UNIT takes `unit` and `inside`');
    if (inside !== undefined && !['PILLBOX', 'BUNKER'].includes(entries[inside]?.role ?? '')) {
      throw badInput(`${path}.inside`, 'give the place in `entries`, from 0, of a PILLBOX or BUNKER');
    }
    if (role === 'UNIT' && !unit) unchecked.push(`${path} has no \`unit\`, so only its points are counted.`);
    return unit ? [{ ...troopOf(unit, `${path}.unit`, referee), inside }] : [];
  });
  for (const troop of troops) unchecked.push(...checkRations(troop, referee));
  entries.forEach(({ role }, index) => {
    if (role !== 'PILLBOX' && role !== 'BUNKER') return;
    checkGarrison(
      role,
      troops.filter(({ inside }) => inside === index),
      `entries.${index}`,
      referee,
    );
  });
  unchecked.push(...checkMarkers(army, troops, referee));
  return { points: checkPoints(referee, entries, pointsLimit), unchecked };
}
