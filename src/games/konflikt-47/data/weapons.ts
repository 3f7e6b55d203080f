import { Names } from '../../../engine/core/names';
import type { WeaponRow } from '../types';

/** `names` is the table's own, then those that army lists use. A Pen of `HE` is the shell's. */
function row(
  names: string,
  range: number,
  shots: number | string,
  pen: number | 'HE',
  rules = '',
  more = {},
): WeaponRow {
  const [name = '', ...aliases] = names.split(' | ');
  const penetration = pen === 'HE' ? undefined : pen;
  return { name, aliases, range, shots: String(shots), penetration, rules: rules ? rules.split(', ') : [], ...more };
}

const GUN = 'Team, Fixed';
const HOWITZER = `${GUN}, Howitzer`;

const [LIGHT, MEDIUM, HEAVY] = [{ weight: 'LIGHT' }, { weight: 'MEDIUM' }, { weight: 'HEAVY' }] as const;
const [LIGHT_LOB, MEDIUM_LOB, HEAVY_LOB] = [
  { ...LIGHT, smoke: 3 },
  { ...MEDIUM, smoke: 4 },
  { ...HEAVY, smoke: 5 },
];

export const DUAL_PACK = 'Dual weapon pack';

// prettier-ignore
export const ROWS: readonly WeaponRow[] = [
  row('Rifle | Sniper rifle', 24, 1, 0),
  row('Carbine', 24, 1, 0),
  row('Pistol | Revolver', 6, 1, 0, 'Assault'),
  row('SMG | Submachine gun', 12, 2, 0, 'Assault'),
  row('Shotgun', 18, 1, 0, 'Assault'),
  row('Automatic rifle | BAR | BAR automatic rifle', 30, 2, 0),
  row('Assault rifle', 24, 2, 0, 'Assault'),
  row('LMG | Light machine gun', 30, 3, 0),
  row('MMG | Medium machine gun', 36, 4, 0, GUN),
  row(`${DUAL_PACK}, light mode | ${DUAL_PACK} (light) | ${DUAL_PACK} (small arm)`, 6, 2, 0, 'Assault'),
  row(`${DUAL_PACK}, heavy mode | ${DUAL_PACK} (heavy) | ${DUAL_PACK} (heavy weapon)`, 18, 1, 2),
  row('HMG | Heavy machine gun', 36, 3, 1, GUN),
  row('Light autocannon | Light automatic cannon', 48, 2, 2, `${GUN}, HE (D2)`, LIGHT),
  row('Heavy autocannon | Heavy automatic cannon', 72, 2, 3, `${GUN}, HE (D2)`, HEAVY),
  row('AT rifle | Anti-tank rifle', 36, 1, 2, 'Team'),
  row('PIAT', 12, 1, 5, 'Team, Shaped Charge'),
  row('Bazooka', 24, 1, 5, 'Team, Shaped Charge'),
  row('Super-bazooka', 24, 1, 6, 'Team, Shaped Charge'),
  row('Panzerschreck', 24, 1, 6, 'Team, Shaped Charge'),
  row('Panzerfaust', 12, 1, 6, 'One-Shot, Shaped Charge'),
  row('Light AT gun | Light anti-tank gun', 48, 1, 4, `${GUN}, HE (D2)`, LIGHT),
  row('Medium AT gun | Medium anti-tank gun', 60, 1, 5, `${GUN}, HE (D2)`, MEDIUM),
  row('Heavy AT gun | Heavy anti-tank gun', 72, 1, 6, `${GUN}, HE (D3)`, HEAVY),
  row('Super-heavy AT gun | Super-heavy anti-tank gun', 84, 1, 7, `${GUN}, HE (D3)`, HEAVY),
  row('Flamethrower, infantry | Infantry flamethrower | Flamethrower', 6, 'D6', 2, 'Team, Flamethrower'),
  row('Flamethrower, light vehicle | Light vehicle flamethrower | Light flamethrower (vehicle)', 12, '2D6-1', 2, 'Flamethrower'),
  row('Flamethrower, vehicle | Vehicle flamethrower', 12, '2D6', 3, 'Flamethrower'),
  row('Rifle grenade', 18, 1, 'HE', 'Indirect Fire, HE (D2)', { minimumRange: 6 }),
  row('Light mortar', 24, 1, 'HE', 'Team, Indirect Fire, HE (D3)', { ...LIGHT_LOB, minimumRange: 12 }),
  row('Medium mortar', 60, 1, 'HE', `${GUN}, Indirect Fire, HE (D6)`, { ...MEDIUM_LOB, minimumRange: 18 }),
  row('Heavy mortar', 72, 1, 'HE', `${GUN}, Indirect Fire, HE (2D6)`, { ...HEAVY_LOB, minimumRange: 18 }),
  row('Light howitzer | Light howitzer (D3 HE)', 48, 1, 'HE', `${HOWITZER}, HE (D6)`, { ...LIGHT_LOB, minimumRange: 24 }),
  row('Medium howitzer', 60, 1, 'HE', `${HOWITZER}, HE (2D6)`, { ...MEDIUM_LOB, minimumRange: 24 }),
  row('Heavy howitzer', 72, 1, 'HE', `${HOWITZER}, HE (3D6)`, { ...HEAVY_LOB, minimumRange: 24 }),
  row('M17 Tesla cannon | Tesla cannon', 36, 1, 1, `${GUN}, Tesla`, { ...MEDIUM, vehiclePenetration: 7 }),
  row('M21 light Tesla cannon | M21 light Tesla | Light Tesla cannon', 30, 1, 1, `${GUN}, Tesla`, { vehiclePenetration: 4 }),
  row('Zvukovoy Proyektor', 24, 1, 1, `${GUN}, Shockwave`, MEDIUM),
  row('Schwerefeld Projektor', 48, 2, 2, `${GUN}, Gravity Pulse`, MEDIUM),
  row('Light Schwerefeld Projektor | Light Schwerefeld', 36, 2, 3, `${GUN}, Gravity Pulse`),
  row('Fist | Powered fist', 0, 0, 0, 'Fist'),
  row('Sword', 0, 0, 0, 'Tough Fighters'),
  row('No weapon | Unarmed', 0, 0, 0),
];

/** Later books print these figures, but their own weapon rules are not known. */
// prettier-ignore
export const LATER_ROWS: readonly WeaponRow[] = [
  row('Light compression cannon', 36, 3, 3, GUN),
  row('Compression cannon', 48, 3, 4, GUN),
  row('Meteor launcher', 60, 'D6', 4, GUN),
  row('Light rail gun', 72, 1, 7, '', LIGHT),
  row('Heavy rail gun', 84, 1, 8, '', HEAVY),
];

export const table = new Names([...ROWS, ...LATER_ROWS], ({ name, aliases }) => [name, ...aliases]);

const MOUNT = /^(?:(?:[a-z\d]+[- ](?:mounted|facing|degree|based|operated)|co-?axial|linked) )+/i;

/** Army lists put the mounting first: `Hull-Mounted Forward-Facing MMG`. */
export function rowNamed(name: string): WeaponRow | undefined {
  return table.find(name) ?? table.find(name.replace(MOUNT, ''));
}
