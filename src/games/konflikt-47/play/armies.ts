import type { ReadyArmy } from '../../../engine/play';

type Entry = ReadyArmy['units'][number];

function entry(
  id: string,
  name: string,
  models: number,
  points: number,
  carried: Record<string, number>,
  more: object = {},
): Entry {
  const weapons = Object.entries(carried).map(([weapon, count]) => ({ name: weapon, count }));
  return { id, points, unit: { name, models, weapons, ...more } };
}

const VETERAN = { quality: 'VETERAN' };

/** Two reinforced platoons. Their points are estimates, and no army list's. */
// prettier-ignore
export const armies: readonly ReadyArmy[] = [
  {
    name: 'US platoon',
    units: [
      entry('us-lieutenant', 'Lieutenant', 2, 90, { SMG: 2 }, { rules: ['Officer (2)'] }),
      entry('us-rifles', 'Rifle squad', 8, 85, { Rifle: 7, 'Automatic rifle': 1 }),
      entry('us-heavy', 'Heavy infantry', 5, 105, { 'Assault rifle': 5 },
        { ...VETERAN, rules: ['Large Infantry', 'Resilient', 'Tank Hunters', 'IR Vision'] }),
      entry('us-mortar', 'Mortar team', 3, 50, { 'Medium mortar': 1 }),
      entry('us-walker', 'Assault walker', 1, 180, { HMG: 1, 'Light AT gun': 1, Fist: 2 },
        { type: 'WALKER', damageValue: 8, rules: ['Assault'] }),
    ],
  },
  {
    name: 'German platoon',
    units: [
      entry('de-leutnant', 'Leutnant', 2, 90, { SMG: 2 }, { rules: ['Officer (2)'] }),
      entry('de-grenadiers', 'Grenadiers', 8, 105, { Rifle: 5, LMG: 1, Panzerfaust: 1 }),
      entry('de-wolves', 'Schreckwulfen', 4, 80, {},
        { ...VETERAN, rules: ['Fast', 'Horror', 'Large Infantry', 'Tooth and Claw', 'Tough'] }),
      entry('de-sniper', 'Sniper team', 2, 50, { Rifle: 1 }, { rules: ['Sniper'] }),
      entry('de-panzer', 'Panzer', 1, 185, { 'Medium AT gun': 1, MMG: 1 }, { type: 'TRACKED', damageValue: 9 }),
    ],
  },
];
