import { sum } from '../../engine/core/lists';
import { badInput, needed } from '../../engine/core/refusal';
import { holds, type SpecialRule } from '../../engine/kit';
import type { Konflikt47UnitInput, Quality } from './inputs/unit';
import type { Keywords, Referee } from './hooks';
import { team } from './rules/weapon-keywords';
import { readWeapons, type Weapon } from './weapons';

const MORALE = { INEXPERIENCED: 8, REGULAR: 9, VETERAN: 10 };
const DAMAGE_VALUE = { INEXPERIENCED: 3, REGULAR: 4, VETERAN: 5 };
const LIGHTEST_ARMOUR = 7;
const LARGEST_TEAM = 3;

/** A unit of the request, with its keywords and weapons read. */
export interface Unit {
  readonly given: Konflikt47UnitInput;
  readonly path: string;
  readonly models: number;
  /** 0 for a unit that ignores them. */
  readonly pins: number;
  readonly quality: Quality;
  readonly morale: number;
  readonly unshakeable: boolean;
  readonly vehicle: boolean;
  readonly weaponTeam: boolean;
  readonly weapons: readonly Weapon[];
  readonly keywords: Keywords;
  /** Its keywords, and those of the weapons that it still has. */
  readonly kit: Keywords;
  /** Its keywords as they were written, less those for rules that it has lost. */
  rulesWithout(...lost: SpecialRule[]): string[];
}

function isWeaponTeam({ models }: Konflikt47UnitInput, weapons: readonly Weapon[]): boolean {
  const served = sum(weapons, (weapon) => (weapon.team ? weapon.count : 0));
  return served === 1 && (models <= LARGEST_TEAM || weapons.every((weapon) => weapon.team));
}

function qualityOf({ quality }: Konflikt47UnitInput, path: string, asUnit: Keywords, referee: Referee): Quality {
  const [set] = referee.ask('quality', undefined, { asUnit });
  if (set && quality && quality !== set.value) {
    referee.warn(
      `${path} is given as ${quality}, so ${set.rule.name} is taken to be spent. Leave out \`quality\` if it is not.`,
    );
  }
  return quality ?? set?.value ?? 'REGULAR';
}

export function readUnit(given: Konflikt47UnitInput, path: string, referee: Referee): Unit {
  const { type, models } = given;
  const vehicle = type !== 'INFANTRY' && type !== 'ARTILLERY';
  if (vehicle && models > 1) {
    throw badInput(`${path}.models`, `${models} is not accepted for a vehicle: give 1, or 0 once it is destroyed`);
  }
  if (!vehicle && given.damageValue !== undefined) {
    referee.warn(`${path}.damageValue is for vehicles, and was left out: troops take theirs from their quality.`);
  }
  const keywords = referee.keywords(given.rules, 'UNIT', path);
  // On a vehicle, a weapon keyword that also means something for a unit means only that: Assault.
  const shared = keywords.filter(({ rule }) => rule.belongsOn[0] === 'WEAPON' && !(vehicle && rule.asUnit));
  const weapons = readWeapons(given.weapons, path, { vehicle, shared }, referee);
  const kit = [...keywords];
  for (const weapon of weapons) {
    if (weapon.count > 0) kit.push(...weapon.keywords.filter(({ rule }) => !holds(kit, rule)));
  }
  const quality = qualityOf(given, path, keywords, referee);
  const unshakeable = referee.one('unshakeable', undefined, { asUnit: keywords }) ?? false;
  const pins = unshakeable ? 0 : given.pins;
  const weaponTeam = !vehicle && (given.weaponTeam ?? (holds(keywords, team) || isWeaponTeam(given, weapons)));
  const morale = MORALE[quality];
  const rulesWithout = (...lost: SpecialRule[]): string[] => referee.rulebook.without(given.rules, lost);
  return {
    given,
    path,
    models,
    pins,
    quality,
    morale,
    unshakeable,
    vehicle,
    weaponTeam,
    weapons,
    keywords,
    kit,
    rulesWithout,
  };
}

export function readUnits(given: readonly Konflikt47UnitInput[], path: string, referee: Referee): Unit[] {
  return given.map((each, index) => readUnit(each, `${path}.${index}`, referee));
}

/** For a conclusion: units that the ruling leaves as they were. */
export function unchanged(units: readonly Unit[]): { path: string; unit: Konflikt47UnitInput }[] {
  return units.map(({ path, given }) => ({ path, unit: given }));
}

/** Before any special rule. */
export function damageValueOf({ vehicle, given, path, quality }: Unit): number {
  if (!vehicle) return DAMAGE_VALUE[quality];
  return needed(given.damageValue, `${path}.damageValue`, "the vehicle's damage value, from 6 to 11");
}

export function isArmoured(unit: Unit): boolean {
  return unit.vehicle && damageValueOf(unit) >= LIGHTEST_ARMOUR;
}

export function isClosedArmour(unit: Unit, referee: Referee): boolean {
  return isArmoured(unit) && !referee.one('openTopped', undefined, { asTarget: unit.keywords });
}

export function hasMoved({ given }: Unit): boolean {
  return given.order === 'ADVANCE' || given.order === 'RUN';
}

export function objectIfDestroyed({ models, pins, morale, path }: Unit, referee: Referee): void {
  if (models > 0 && pins < morale) return;
  const why = models === 0 ? 'it has no models left' : `its ${pins} pins have reached its morale of ${morale}`;
  referee.object({ code: 'DESTROYED', message: `The unit is destroyed: ${why}.`, path });
}
