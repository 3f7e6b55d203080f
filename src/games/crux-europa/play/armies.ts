// The unit cards are lost, so every figure here that the manual's text does not give is made up.
import { listOf } from '../../../engine/core/lists';
import type { Written } from '../../../engine/kit';
import type { ReadyArmy } from '../../../engine/play';
import { squadOf, vehicleOf } from '../examples';
import type { CruxEuropaWeaponInput } from '../inputs/weapon';
import type { UnitInput } from '../types';

type Figures = Written<CruxEuropaWeaponInput>;

const melee = (count: number, rating = 4, damage = 0.5): Figures => ({ name: 'Melee', count, rating, damage });

function unitOf(id: string, name: string, input: Written<UnitInput>): ReadyArmy['units'][number] {
  return { id, unit: { name, ...input } };
}

const rifles = (count: number, magazine: number): Figures => ({
  name: 'Rifle',
  count,
  rating: 6,
  damage: 1,
  range: 6,
  magazine,
  rules: ['Ballistic'],
});

const shell = (name: string, reloads: number, figures: Figures): Figures => ({
  name,
  count: 1,
  range: 7,
  rounds: [0],
  reloads,
  ...figures,
});

export const armies: readonly ReadyArmy[] = [
  {
    name: 'Cendrian patrol (sample figures)',
    units: [
      unitOf(
        'fusiliers',
        'Fusiliers',
        squadOf(3, 1.5, {
          move: 3,
          rules: ['Rally! (1)'],
          weapons: [
            rifles(3, 4),
            {
              name: 'Grenade',
              count: 3,
              rating: 5,
              damage: 1,
              range: 3,
              radius: 1,
              magazine: 1,
              reloads: 0,
              rules: ['Indirect'],
            },
            melee(3),
          ],
        }),
      ),
      unitOf(
        'voltigeurs',
        'Voltigeurs',
        squadOf(3, 2, {
          move: 3,
          rules: ['Block (0.5)'],
          weapons: [{ name: 'Pistol', count: 3, rating: 4, damage: 1, range: 3 }, melee(3, 7, 1.5)],
        }),
      ),
      unitOf(
        'grenadiers',
        'Grenadiers',
        squadOf(2, 1, {
          move: 3,
          rules: ['Brace for Impact (0.5)'],
          weapons: [
            { name: 'Launcher', count: 2, range: 6 },
            { name: 'Smoke Grenade', count: 2, range: 6, rounds: [0, 0], reloads: 1 },
            melee(2),
          ],
        }),
      ),
      unitOf(
        'chausseur',
        'Chausseur',
        squadOf(1, 1.5, {
          move: 3,
          rules: ['Spotter (1)', 'Vanish!'],
          weapons: [{ name: 'Sniper Rifle', count: 1, range: 9, magazine: 3 }, melee(1)],
        }),
      ),
      unitOf(
        'renault',
        'Renault',
        vehicleOf(3, {
          move: 3,
          weapons: [
            shell('AP-DS', 3, { rating: 7, damage: 2, rules: ['Main Gun', 'Armor Piercing'] }),
            shell('HE', 2, { rating: 6, damage: 1.5, radius: 1, rules: ['Main Gun'] }),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Orlon assault group (sample figures)',
    units: [
      unitOf(
        'sturmgrenadiers',
        'Sturmgrenadiers',
        squadOf(3, 2, {
          move: 2,
          rules: ['Sturmgrenadier Run', 'Iron Will!'],
          weapons: [
            { name: 'Assault Rifle', count: 3, attacks: 2, rating: 6, damage: 1, range: 4 },
            { name: 'Snap Fire', count: 3, rating: 3, damage: 1, range: 4 },
            { name: 'Rifle Grenades', count: 3, rating: 5, damage: 1, radius: 1 },
            melee(3),
          ],
        }),
      ),
      unitOf(
        'mg-team',
        'MG Team',
        squadOf(2, 1.5, {
          move: 2,
          rules: ['Team Actions'],
          weapons: [
            {
              name: 'Machine Gun',
              count: 1,
              damage: 1,
              range: 7,
              magazine: 3,
              reloads: 1,
              rules: ['Sweep', 'Set Up / Break Down'],
            },
            melee(2),
          ],
        }),
      ),
      unitOf('golems', 'Clay Golems', {
        members: [...listOf(6, () => ({ health: 1 })), { health: 1.5, role: 'GEISTFUHRER' }],
        move: 2,
        rules: ['Clay Golems', 'Geistfuhrer'],
        weapons: [
          { name: 'Mob', count: 6, rating: 4, damage: 0.5 },
          { name: 'Pistol', count: 1, rating: 6, damage: 1, range: 3 },
        ],
      }),
      unitOf(
        'jaegers',
        'Jaegers',
        squadOf(2, 1.5, {
          move: 3,
          rules: ['Sapper'],
          weapons: [rifles(2, 3), { name: 'Demolition Pack', count: 2, rating: 7, damage: 2, range: 3 }, melee(2)],
        }),
      ),
      unitOf('oberleutnant', 'Oberleutnant', {
        members: [{ health: 1 }, { health: 1, role: 'SUPPLY_OFFICER' }, { health: 1, role: 'LIEUTENANT' }],
        move: 3,
        rules: ['Stand Firm! (0.5)', 'Resupply Kit'],
        weapons: [{ name: "Officer's SMG", count: 3, attacks: 2, rating: 4, damage: 0.5, range: 3 }, melee(3)],
      }),
    ],
  },
];
