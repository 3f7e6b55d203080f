import { sum } from '../../engine/core/lists';
import { badInput, needed } from '../../engine/core/refusal';
import { checkNotDestroyed, eachOnce, type Keywords, type RuleInstance, type SpecialRule } from '../../engine/kit';
import type { Referee } from './hooks';
import type { Konflikt47UnitInput, Quality } from './inputs/unit';
import type { Unit, Weapon } from './types';
import { isOfClass, readWeapons } from './weapons';

const MORALE = { INEXPERIENCED: 8, REGULAR: 9, VETERAN: 10 };
const DAMAGE_VALUE = { INEXPERIENCED: 3, REGULAR: 4, VETERAN: 5 };
const LIGHTEST_ARMOUR = 7;
const LARGEST_TEAM = 3;

function isWeaponTeam({ models }: Konflikt47UnitInput, weapons: readonly Weapon[]): boolean {
  const served = sum(weapons, (weapon) => (weapon.team ? weapon.count : 0));
  return served === 1 && (models <= LARGEST_TEAM || weapons.every((weapon) => weapon.team));
}

function qualityOf({ quality }: Konflikt47UnitInput, path: string, asUnit: Keywords, referee: Referee): Quality {
  const [set] = referee.ask('quality', undefined, { asUnit });
  if (set && quality && quality !== set.value) {
    const spent = `${path} is given as ${quality}, so ${set.rule.name} is taken to be spent.`;
    referee.warn(`${spent} Leave out \`quality\` if it is not.`);
  }
  return quality ?? set?.value ?? 'REGULAR';
}

export function readUnit(input: Konflikt47UnitInput, path: string, referee: Referee): Unit {
  const { type, models } = input;
  const vehicle = type !== 'INFANTRY' && type !== 'ARTILLERY';
  if (vehicle && models > 1) {
    throw badInput(`${path}.models`, `${models} is not accepted for a vehicle: give 1, or 0 once it is destroyed`);
  }
  if (!vehicle && input.damageValue !== undefined) {
    referee.warn(`${path}.damageValue is for vehicles, and was left out: troops take theirs from their quality.`);
  }
  const keywords = referee.keywords(input.rules, 'UNIT', path);
  // On a vehicle, a weapon keyword that also means something for a unit means only that: Assault.
  const ownRule = (keyword: RuleInstance): boolean =>
    vehicle && referee.peek('walkerAssaults', undefined, { asUnit: [keyword] }).length > 0;
  const shared = keywords.filter((keyword) => keyword.rule.belongsOn[0] === 'WEAPON' && !ownRule(keyword));
  const weapons = readWeapons(input.weapons, { path, vehicle, shared }, referee);
  const allKeywords = eachOnce(keywords, ...weapons.map((weapon) => (weapon.count > 0 ? weapon.keywords : [])));
  const quality = qualityOf(input, path, keywords, referee);
  const unshakeable = referee.one('unshakeable', undefined, { asUnit: keywords }) ?? false;
  const pins = unshakeable ? 0 : input.pins;
  const weaponTeam =
    !vehicle && (input.weaponTeam ?? (isOfClass(keywords, 'TEAM', referee) || isWeaponTeam(input, weapons)));
  const morale = MORALE[quality];
  const rulesWithout = (...lost: SpecialRule[]): string[] => referee.rulebook.without(input.rules, lost);
  const state = { models, pins, quality, morale, unshakeable, destroyed: models === 0 || pins >= morale };
  return { input, path, keywords, allKeywords, vehicle, weaponTeam, weapons, rulesWithout, ...state };
}

export function readUnits(input: readonly Konflikt47UnitInput[], path: string, referee: Referee): Unit[] {
  return input.map((each, index) => readUnit(each, `${path}.${index}`, referee));
}

/** For a conclusion: units that the ruling leaves as they were. */
export function unchanged(units: readonly Unit[]): { path: string; unit: Konflikt47UnitInput }[] {
  return units.map(({ path, input }) => ({ path, unit: input }));
}

/** Before any special rule. */
export function damageValueOf({ vehicle, input, path, quality }: Unit): number {
  if (!vehicle) return DAMAGE_VALUE[quality];
  return needed(input.damageValue, `${path}.damageValue`, "the vehicle's damage value, from 6 to 11");
}

export function isArmoured(unit: Unit): boolean {
  return unit.vehicle && damageValueOf(unit) >= LIGHTEST_ARMOUR;
}

export function isClosedArmour(unit: Unit, referee: Referee): boolean {
  return isArmoured(unit) && !referee.one('openTopped', undefined, { asTarget: unit.keywords });
}

export function hasMoved({ input }: Unit): boolean {
  return input.order === 'ADVANCE' || input.order === 'RUN';
}

export function checkStanding(unit: Unit, referee: Referee): boolean {
  const { models, pins, morale } = unit;
  const why = models === 0 ? 'it has no models left' : `its ${pins} pins have reached its morale of ${morale}`;
  return checkNotDestroyed(unit, referee, `The unit is destroyed: ${why}.`);
}
