import { fold } from '../../engine/core/names';
import { badInput, needed, quoted } from '../../engine/core/refusal';
import { NOTATION, readNotation } from '../../engine/dice';
import { eachOnce, type Keywords } from '../../engine/kit';
import { open } from './conventions';
import { DUAL_PACK, rowNamed, ROWS, table } from './data/weapons';
import type { Referee } from './hooks';
import type { Konflikt47WeaponInput } from './inputs/weapon';
import type { Weapon, WeaponRow } from './types';

interface Bearer {
  readonly path: string;
  readonly vehicle: boolean;
  /** The unit's keywords that belong on weapons, and so go for all of its own. */
  readonly shared: Keywords;
}

const MODES = ROWS.filter(({ name }) => name.startsWith(DUAL_PACK));
const MACHINE_GUNS = ['LMG', 'MMG'];

function disputedFigureOf(input: Konflikt47WeaponInput, row?: WeaponRow): Weapon['disputed'] {
  if (row?.name === 'LMG' && input.shots === undefined) return open.lmgShots;
  return row?.name === 'Schwerefeld Projektor' && input.penetration === undefined ? open.schwerefeldPen : undefined;
}

function rulesOf({ rules }: Konflikt47WeaponInput, row: WeaponRow | undefined, vehicle: boolean): readonly string[] {
  const printed = row?.rules ?? [];
  // Lists print a howitzer's keywords as they do a mortar's, and only its name tells them apart.
  if (rules) return printed.includes('Howitzer') ? [...rules, 'Howitzer'] : rules;
  // A vehicle's mounting does the work of a crew and a tripod.
  return vehicle ? printed.filter((name) => name !== 'Team' && name !== 'Fixed') : printed;
}

export function isOfClass(asWeapon: Keywords, wanted: 'TEAM' | 'SHELL', referee: Referee): boolean {
  return referee.peek('weaponClass', undefined, { asWeapon }).some(({ value }) => value === wanted);
}

function readWeapon(input: Konflikt47WeaponInput, index: number, bearer: Bearer, referee: Referee): Weapon {
  const path = `${bearer.path}.weapons.${index}`;
  const { name, count } = input;
  const row = rowNamed(bearer.vehicle && /^flamethrower$/i.test(name) ? 'Flamethrower, vehicle' : name);
  const accepted = "a name from the game's weapon table, or any name with `range` and `shots`";
  if (!row && input.range === undefined && input.shots === undefined)
    throw table.unknown(name, `${path}.name`, accepted);
  const written = needed(input.shots ?? row?.shots, `${path}.shots`, NOTATION);
  const shots = readNotation(written);
  if (!shots) throw badInput(`${path}.shots`, `${quoted(written)} is not accepted: give ${NOTATION}`);
  const range = input.range ?? row?.range ?? (shots.dice === 0 && shots.plus === 0 ? 0 : undefined);

  const own = referee.keywords(rulesOf(input, row, bearer.vehicle), 'WEAPON', path);
  const keywords = eachOnce(own, bearer.shared);
  const explosive = isOfClass(keywords, 'SHELL', referee);
  if (!row && !explosive && range !== 0 && input.penetration === undefined) {
    referee.warn(`${path} gives no \`penetration\`, and is taken for a small arm.`);
  }
  const team = isOfClass(keywords, 'TEAM', referee);
  const printed = input.penetration ?? row?.penetration ?? 0;
  const shellOnly = explosive && (printed <= 0 || (row !== undefined && row.penetration === undefined));
  const smallArm = !explosive && printed <= 0 && !input.vehiclePenetration;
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
    minimumRange: input.minimumRange ?? row?.minimumRange ?? 0,
    pen: shellOnly ? undefined : printed,
    shellPen: shellOnly && printed > 0 ? printed : undefined,
    vehiclePen: input.vehiclePenetration ?? row?.vehiclePenetration,
    team,
    sidecar:
      input.sidecar ??
      ((team && !smallArm) || MACHINE_GUNS.includes(row?.name ?? '') || (smallArm ? false : undefined)),
    weight: input.weight ?? row?.weight,
    smoke: input.smoke ?? row?.smoke,
    oneOf: input.oneOf ?? (row && MODES.includes(row) ? DUAL_PACK : undefined),
    disputed: disputedFigureOf(input, row),
  };
}

/** A dual weapon pack that is listed without a mode has both. */
export function readWeapons(
  carried: readonly Konflikt47WeaponInput[],

  bearer: Bearer,
  referee: Referee,
): Weapon[] {
  return carried.flatMap((input, index) => {
    const bothModes = /^dual/i.test(input.name) && fold(input.name) === fold(DUAL_PACK);
    const forms = bothModes ? MODES.map(({ name }) => ({ ...input, name })) : [input];
    return forms.map((form) => readWeapon(form, index, bearer, referee));
  });
}
