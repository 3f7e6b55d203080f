import type { Written } from '../../../engine/kit';
import type { ReadyArmy } from '../../../engine/play';
import type { UnitInput } from '../types';

// The core game is lost, so these figures are made up for trying the rules out.
const ON_FOOT = { roadMove: 8, roughMove: 3, chargeMove: 8, woundOn: 4 };
const SMALL_ARM = { hitOn: 4, woundOn: 4 };

const rifles = (count: number) => ({ name: 'Rifle', count, range: 24, rules: ['S-class'], ...SMALL_ARM }) as const;
const machineGun = { name: 'Machine Gun', count: 1, shots: 4, range: 36, rules: ['A-class'], ...SMALL_ARM };
const submachineGuns = (count: number) => ({ ...rifles(count), name: 'Sub-machine Gun', shots: 2, range: 12 }) as const;

function entry(id: string, points: number, unit: Written<UnitInput>): ReadyArmy['units'][number] {
  return { id, points, unit: { ...ON_FOOT, ...unit } };
}

export const armies: readonly ReadyArmy[] = [
  {
    name: 'Cavalry group',
    units: [
      entry('riflemen', 100, { name: 'Rifle squad', move: 6, models: 8, weapons: [rifles(7), machineGun] }),
      entry('lancers', 110, {
        name: 'Lancers',
        type: 'CAVALRY',
        models: 6,
        courage: 7,
        rules: ['Lances', 'Sabre'],
        weapons: [{ ...rifles(6), name: 'Carbine', range: 18 }],
      }),
      entry('scouts', 50, { name: 'Scouts', move: 6, models: 4, rules: ['Recon'], weapons: [submachineGuns(4)] }),
      entry('sniper', 40, {
        name: 'Sniper',
        move: 6,
        models: 1,
        rules: ['Sniper'],
        weapons: [{ ...rifles(1), name: 'Scoped Rifle', range: 36, hitOn: 3 }],
      }),
    ],
  },
  {
    name: 'Assault group',
    units: [
      entry('grenadiers', 100, { name: 'Grenadier squad', move: 6, models: 8, weapons: [rifles(7), machineGun] }),
      entry('pioneers', 80, {
        name: 'Assault pioneers',
        models: 6,
        rules: ['Shock Troops'],
        weapons: [submachineGuns(6), { name: 'Grenade', count: 2, range: 6, hitOn: 4, woundOn: 3 }],
      }),
      entry('paratroopers', 70, {
        name: 'Paratroopers',
        move: 6,
        models: 5,
        rules: ['Parachute Units'],
        weapons: [rifles(5)],
      }),
      entry('mortar', 50, {
        name: 'Mortar team',
        move: 6,
        type: 'LIGHT_SUPPORT',
        models: 3,
        weapons: [{ name: 'Mortar', count: 1, range: 48, rules: ['High Explosive'], hitOn: 5, woundOn: 3 }],
      }),
    ],
  },
];
