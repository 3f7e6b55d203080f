import { fold } from '../../../engine/core/names';
import { badInput, needed, quoted } from '../../../engine/core/refusal';
import { NOTATION, type Notation, readNotation } from '../../../engine/dice';
import { holds } from '../../../engine/kit';
import { type Doubt, lmgShots, schwerefeldPen } from '../conventions';
import type { Konflikt47WeaponInput } from '../inputs/weapon';
import type { Keywords, Referee } from '../hooks';
import { highExplosive } from '../rules/high-explosive';
import { team } from '../rules/weapon-keywords';
import { DUAL_PACK, type Row, rowNamed, ROWS, table } from './table';

export interface Weapon {
  readonly name: string;
  /** Its place in the unit's `weapons`. */
  readonly index: number;
  readonly path: string;
  readonly row?: Row;
  readonly count: number;
  readonly range: number;
  readonly minimumRange: number;
  readonly shots: Notation;
  /** Left out where it fires only HE. */
  readonly pen?: number;
  readonly vehiclePen?: number;
  /** The caller's own Pen for a weapon that fires only HE. */
  readonly shellPen?: number;
  readonly smallArm: boolean;
  readonly team: boolean;
  readonly sidecar: boolean;
  /** One of two ways to fire the same weapon. */
  readonly isMode: boolean;
  readonly keywords: Keywords;
  /** Where the sources differ on a figure that the caller has left to the table. */
  readonly doubt?: Doubt;
}

interface Bearer {
  readonly vehicle: boolean;
  /** The unit's keywords that belong on weapons, and so go for all of its own. */
  readonly shared: Keywords;
}

const MODES = ROWS.filter(({ name }) => name.startsWith(DUAL_PACK));
const MACHINE_GUNS = ['LMG', 'MMG'];

function doubtOf(given: Konflikt47WeaponInput, row?: Row): Doubt | undefined {
  if (row?.name === 'LMG' && given.shots === undefined) return lmgShots;
  return row?.name === 'Schwerefeld Projektor' && given.penetration === undefined ? schwerefeldPen : undefined;
}

function rulesOf({ rules }: Konflikt47WeaponInput, row: Row | undefined, vehicle: boolean): readonly string[] {
  const printed = row?.rules ?? [];
  // Lists print a howitzer's keywords as they do a mortar's, and only its name tells them apart.
  if (rules) return printed.includes('Howitzer') ? [...rules, 'Howitzer'] : rules;
  // A vehicle's mounting does the work of a crew and a tripod.
  return vehicle ? printed.filter((name) => name !== 'Team' && name !== 'Fixed') : printed;
}

function readWeapon(
  given: Konflikt47WeaponInput,
  index: number,
  path: string,
  bearer: Bearer,
  referee: Referee,
): Weapon {
  const { name, count } = given;
  const row = rowNamed(bearer.vehicle && /^flamethrower$/i.test(name) ? 'Flamethrower, vehicle' : name);
  if (!row && given.range === undefined && given.shots === undefined) {
    throw table.unknown(
      name,
      `${path}.name`,
      "a name from the game's weapon table, or any name with `range` and `shots`",
    );
  }
  const written = needed(given.shots ?? row?.shots, `${path}.shots`, NOTATION);
  const shots = readNotation(written);
  if (!shots) throw badInput(`${path}.shots`, `${quoted(written)} is not accepted: give ${NOTATION}`);
  const range = given.range ?? row?.range ?? (shots.dice === 0 && shots.plus === 0 ? 0 : undefined);

  const own = referee.keywords(rulesOf(given, row, bearer.vehicle), 'WEAPON', path);
  const keywords = [...own, ...bearer.shared.filter(({ rule }) => !holds(own, rule))];
  const explosive = holds(keywords, highExplosive);
  if (!row && !explosive && range !== 0 && given.penetration === undefined) {
    referee.warn(`${path} gives no \`penetration\`, and is taken for a small arm.`);
  }
  const printed = given.penetration ?? row?.penetration ?? 0;
  const shellOnly = explosive && (printed <= 0 || (row !== undefined && row.penetration === undefined));
  const smallArm = !explosive && printed <= 0 && !given.vehiclePenetration;
  return {
    name,
    index,
    path,
    row,
    count,
    shots,
    keywords,
    smallArm,
    range: needed(range, `${path}.range`, 'the longest range of a weapon that is not in the table'),
    minimumRange: given.minimumRange ?? row?.minimumRange ?? 0,
    pen: shellOnly ? undefined : printed,
    shellPen: shellOnly && printed > 0 ? printed : undefined,
    vehiclePen: given.vehiclePenetration ?? row?.vehiclePenetration,
    team: holds(keywords, team),
    sidecar: given.sidecar ?? (!smallArm || MACHINE_GUNS.includes(row?.name ?? '')),
    isMode: row !== undefined && MODES.includes(row),
    doubt: doubtOf(given, row),
  };
}

/** A dual weapon pack that is listed without a mode has both. */
export function readWeapons(
  carried: readonly Konflikt47WeaponInput[],
  owner: string,
  bearer: Bearer,
  referee: Referee,
): Weapon[] {
  return carried.flatMap((given, index) => {
    const bothModes = /^dual/i.test(given.name) && fold(given.name) === fold(DUAL_PACK);
    const forms = bothModes ? MODES.map(({ name }) => ({ ...given, name })) : [given];
    return forms.map((form) => readWeapon(form, index, `${owner}.weapons.${index}`, bearer, referee));
  });
}
