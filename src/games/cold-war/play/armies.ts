// Two small forces for trying the game. The figures are made up, and are no unit's card.
import type { Written } from '../../../engine/kit';
import type { PlayRules } from '../../../engine/play';
import type { ColdWarWeaponInput } from '../inputs/weapon';
import type { UnitInput } from '../types';
import type { Types } from './types';

type Unit = Written<UnitInput>;
type Weapon = Written<ColdWarWeaponInput>;

const speeds = (tactical: number, terrainDash: number, crossCountryDash: number, roadDash: number): Unit => ({
  speeds: { tactical, terrainDash, crossCountryDash, roadDash },
});

const TANK: Unit = { type: 'TANK', remount: 4, cross: 3, top: 2, ...speeds(10, 14, 20, 24) };
const LIGHT: Unit = { ...TANK, front: 3, side: 2, top: 1, ...speeds(10, 16, 24, 32) };
const INFANTRY: Unit = { type: 'INFANTRY', save: 3, rally: 4, cross: 1, ...speeds(8, 8, 12, 12) };
const GUN: Unit = { type: 'GUN', save: 4, rally: 4, cross: 5, ...speeds(0, 2, 4, 4) };

/** The figures are range, Halted ROF, Moving ROF, Anti-tank and Firepower, as a card lists them. */
function weapon(name: string, count: number, figures: readonly number[], ...rules: string[]): Weapon {
  const [range, haltedRof, movingRof, antiTank, firepower] = figures;
  return { name, count, range, haltedRof, movingRof, antiTank, firepower, rules };
}

const roofGun = (count: number): Weapon => weapon('Roof MG', count, [20, 3, 2, 4, 5], 'AA MG');

const VETERANS: Unit = { hitOn: 4, courage: 3, morale: 3, skill: 3, assault: 4, counterattack: 3 };
const COMPANY: Unit = { ...VETERANS, formation: 'Tank company' };
const heavyTanks = (teams: number): Unit => ({
  ...{ ...COMPANY, ...TANK, teams, front: 13, side: 7, rules: ['Bazooka Skirts'] },
  weapons: [weapon('105mm gun', teams, [40, 2, 1, 17, 2], 'Accurate', 'Smoke'), roofGun(teams)],
});

const CONSCRIPTS: Unit = { hitOn: 3, courage: 4, morale: 4, skill: 5, assault: 5, counterattack: 4 };
const BATTALION: Unit = { ...CONSCRIPTS, formation: 'Tank battalion' };
const mediumTanks = (teams: number): Unit => ({
  ...{ ...BATTALION, ...TANK, teams, front: 12, side: 8 },
  weapons: [weapon('100mm gun', teams, [32, 1, 1, 17, 2], 'Slow Firing'), roofGun(teams)],
});

function entry(id: string, name: string, points: number, unit: Unit): { id: string; points: number; unit: Unit } {
  return { id, points, unit: { name, ...unit } };
}

export const armies: PlayRules<Types>['armies'] = [
  {
    name: 'Veteran tank company',
    units: [
      entry('company-hq', 'Company HQ', 5, { ...heavyTanks(1), commander: true }),
      entry('tank-platoon', 'Tank platoon', 15, heavyTanks(3)),
      entry('carriers', 'Carriers', 2, {
        ...COMPANY,
        ...LIGHT,
        teams: 3,
        weapons: [roofGun(3)],
        rules: ['Passengers 2'],
      }),
      entry('rifle-platoon', 'Rifle platoon', 6, {
        ...{ ...COMPANY, ...INFANTRY, teams: 5 },
        weapons: [
          weapon('Rifle team', 4, [16, 2, 1, 2, 6]),
          weapon('Bazooka team', 1, [12, 1, 1, 13, 4], 'HEAT', 'Slow Firing'),
        ],
      }),
      entry('mortar-carriers', 'Mortar carriers', 4, {
        ...{ ...VETERANS, ...LIGHT, teams: 2 },
        weapons: [weapon('120mm mortar', 2, [56, 0, 0, 3, 3], 'Artillery', 'Smoke Bombardment')],
      }),
    ],
  },
  {
    name: 'Conscript tank battalion',
    units: [
      entry('battalion-hq', 'Battalion HQ', 2, { ...mediumTanks(1), commander: true }),
      entry('tank-company', 'Tank company', 14, mediumTanks(7)),
      entry('rifle-company', 'Rifle company', 7, {
        ...{ ...BATTALION, ...INFANTRY, teams: 8 },
        weapons: [
          weapon('Assault rifle team', 6, [8, 3, 3, 1, 5], 'Pinned ROF 1'),
          weapon('Rocket team', 2, [12, 1, 1, 16, 4], 'HEAT', 'Slow Firing'),
        ],
      }),
      entry('scout-cars', 'Scout cars', 2, {
        ...{ ...CONSCRIPTS, ...LIGHT, teams: 2, front: 1, side: 0, top: 0, rules: ['Spearhead'] },
        weapons: [weapon('14.5mm MG', 2, [20, 3, 2, 5, 5])],
      }),
      entry('howitzers', 'Howitzers', 7, {
        ...{ ...CONSCRIPTS, ...GUN, teams: 3, rules: ['Gun Shield'] },
        weapons: [weapon('122mm howitzer', 3, [80, 0, 0, 3, 3], 'Artillery', 'Forward Firing')],
      }),
    ],
  },
];
