import { sum } from '../../engine/core/lists';
import { badInput, type Need, needed } from '../../engine/core/refusal';
import { checkNotDestroyed, eachOnce, type Keywords, type RuleInstance, type SpecialRule } from '../../engine/kit';
import type { Referee } from './hooks';
import type { Konflikt47UnitInput, Quality } from './inputs/unit';
import type { Owed, Unit, Weapon } from './types';
import { isOfClass, readWeapons } from './weapons';

export const MORALE = { INEXPERIENCED: 8, REGULAR: 9, VETERAN: 10 };
export const DAMAGE_VALUE = { INEXPERIENCED: 3, REGULAR: 4, VETERAN: 5 };
export const LIGHTEST_ARMOUR = 7;
const DAMAGE_VALUES = "the vehicle's damage value, from 6 to 11";
const LARGEST_TEAM = 3;

function isWeaponTeam({ models }: Konflikt47UnitInput, weapons: readonly Weapon[]): boolean {
  const served = sum(weapons, (weapon) => (weapon.team ? weapon.count : 0));
  return served === 1 && (models <= LARGEST_TEAM || weapons.every((weapon) => weapon.team));
}

function qualityOf(input: Konflikt47UnitInput, path: string, asUnit: Keywords, referee: Referee): Quality {
  const { quality } = input;
  const [set] = referee.ask('quality', undefined, { asUnit });
  if (set && quality && quality !== set.value) {
    const spent = `${path} is given as ${quality}, so ${set.rule.name} is taken to be spent.`;
    referee.warn(`${spent} Leave out \`quality\` if it is not.`);
  }
  const own = quality ?? set?.value ?? 'REGULAR';
  if (own === 'VETERAN' || !referee.one('promoted', input, { asUnit })) return own;
  return own === 'REGULAR' ? 'VETERAN' : 'REGULAR';
}

/** The keywords that no rule of the unit's makes void. What a void rule grants is void too. */
function inForce(keywords: Keywords, input: Konflikt47UnitInput, referee: Referee): Keywords {
  const voiding = referee.peek('voids', input, { asUnit: keywords });
  return keywords.filter((each) => {
    const by = voiding.find(({ value }) => value.includes((each.grantedBy ?? each).rule));
    if (by) referee.ask('voids', input, { asUnit: [by.keyword] });
    return !by;
  });
}

/** The keywords that the unit acts by, and those of them that go with its leader. A dead leader's count no more. */
function keywordsOfUnit(
  input: Konflikt47UnitInput,
  path: string,
  referee: Referee,
): Pick<Unit, 'keywords' | 'leaderKeywords'> {
  const written = inForce(referee.keywords(input.rules, 'UNIT', path), input, referee);
  const personal = referee.peek('oneMan', undefined, { asUnit: written });
  const leads = personal.filter(({ value }) => value === 'LEADER' || (input.models <= LARGEST_TEAM && !input.ncoLost));
  const leaderKeywords = leads.map(({ keyword }) => keyword);
  if (!input.ncoLost) return { keywords: written, leaderKeywords };
  return { keywords: written.filter((keyword) => !leaderKeywords.includes(keyword)), leaderKeywords: [] };
}

export function readUnit(given: Konflikt47UnitInput, path: string, referee: Referee): Unit {
  const input: Konflikt47UnitInput = given.order === 'ASSAULT' ? { ...given, order: 'RUN' } : given;
  const { type, models } = input;
  const vehicle = type !== 'INFANTRY' && type !== 'ARTILLERY';
  if (vehicle && models > 1) {
    throw badInput(`${path}.models`, `${models} is not accepted for a vehicle: give 1, or 0 once it is destroyed`);
  }
  if (!vehicle && input.damageValue !== undefined) {
    referee.warn(`${path}.damageValue is for vehicles, and was left out: troops take theirs from their quality.`);
  }
  const { keywords, leaderKeywords } = keywordsOfUnit(input, path, referee);
  // On a vehicle, a weapon keyword that also means something for a unit means only that: Assault.
  const ownRule = (keyword: RuleInstance): boolean =>
    vehicle && referee.peek('walkerAssaults', undefined, { asUnit: [keyword] }).length > 0;
  const shared = keywords.filter((keyword) => keyword.rule.belongsOn[0] === 'WEAPON' && !ownRule(keyword));
  const weapons = readWeapons(input.weapons, { path, vehicle, shared }, referee).map((weapon) => {
    const [exclusive] = referee.peek('exclusive', weapon, { asUnit: keywords });
    return exclusive ? { ...weapon, oneOf: exclusive.rule.name } : weapon;
  });
  const allKeywords = eachOnce(keywords, ...weapons.map((weapon) => (weapon.count > 0 ? weapon.keywords : [])));
  const quality = qualityOf(input, path, keywords, referee);
  const unshakeable = referee.one('unshakeable', undefined, { asUnit: keywords }) ?? false;
  const pins = unshakeable ? 0 : input.pins;
  const weaponTeam =
    !vehicle && (input.weaponTeam ?? (isOfClass(keywords, 'TEAM', referee) || isWeaponTeam(input, weapons)));
  const raised = referee.one('basicMorale', input, { asUnit: keywords }) ?? 0;
  const morale = Math.min(MORALE[quality] + raised, MORALE.VETERAN);
  const rulesWithout = (...lost: SpecialRule[]): string[] => referee.rulebook.without(input.rules, lost);
  const state = { models, pins, quality, morale, unshakeable, destroyed: models === 0 || pins >= morale };
  return { input, path, keywords, allKeywords, leaderKeywords, vehicle, weaponTeam, weapons, rulesWithout, ...state };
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
  return needed(input.damageValue, `${path}.damageValue`, DAMAGE_VALUES);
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

/** Names the damage values that a ruling on these units reads, for `allNeeded`. */
export function damageValuesOf(...units: Unit[]): Need[] {
  return units.flatMap(({ vehicle, input, path }) =>
    vehicle ? [[input.damageValue, `${path}.damageValue`, DAMAGE_VALUES]] : [],
  );
}

/** The unit as it comes back from a ruling, remembering the move that it owes so that the movement queries can judge it. */
export function owing(unit: Konflikt47UnitInput, move: Owed | undefined): Konflikt47UnitInput {
  return {
    ...unit,
    owedMove: move?.kind,
    owedDistance: move?.distance,
    ...(move && { rangedIn: undefined, hidden: undefined }),
  };
}
