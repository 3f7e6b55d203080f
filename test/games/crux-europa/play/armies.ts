import { cards } from '../../../../src/games/crux-europa/data/cards';
import { armies } from '../../../../src/games/crux-europa/play/armies';
import { gun, squad, vehicle } from '../table';

/** A unit card as the manual's text leaves it, so that a game must ask for the rest. */
export const printed = (name, more = {}) => ({ ...cards.find((card) => card.name === name).unit, ...more });

const CENDRIAN = ['Voltigeur', 'Fusilier', 'Grenadier', 'Chausseur', 'Officier', 'Lancier', 'Engineer', 'Geomancer'];
const OTHERS = ['Sturmgrenadier', 'MG Team', 'Clay Golems', 'Jaeger', 'Oberleutnant'];
const ARMOR = ['Panhard', 'Renault', 'Hsw', 'Char B1'];

const withIds = (units) => units.map((unit) => ({ id: unit.name, unit }));

/** Every unit card, and the rules and the type of unit that no card has. */
export const everything = [
  withIds(CENDRIAN.concat(ARMOR.slice(0, 2)).map((name) => printed(name))),
  withIds([
    ...OTHERS.concat(ARMOR.slice(2)).map((name) => printed(name)),
    vehicle(2, { name: 'Fighter', type: 'AIRCRAFT', move: 6, weapons: [gun({ attacks: 2, rules: ['Ballistic'] })] }),
    squad(2, 2, {
      name: 'Flamers',
      move: 3,
      rules: ['Damage Reduction (0.5)', 'Prone', 'Sturmgrenadier Run'],
      weapons: [gun({ name: 'Flamer', count: 2, range: 3, radius: 1, rules: ['Flame'] })],
    }),
  ]),
];

export const readyMade = armies.map(({ units }) => units);

const hexesOf = (kind, ...hexes) => hexes.map(([column, row]) => ({ column, row, kind }));

export const town = {
  columns: 9,
  rows: 7,
  terrain: [
    ...hexesOf('BUILDING', [2, 2], [4, 3], [6, 4], [4, 0]),
    ...hexesOf('COVER', [1, 4], [3, 5], [5, 1], [7, 2]),
    ...hexesOf('IMPASSABLE', [4, 6]),
    ...hexesOf('SHRED_MINE', [3, 3]),
    ...hexesOf('VOLCANO_MINE', [5, 3]),
    { column: 2, row: 4, kind: 'FORTIFICATION', facings: ['EAST', 'NORTH_EAST'] },
  ],
};

export const URBAN = { conventions: [{ key: 'urban-combat', choice: 'used' }] };

/** A set-up for red and blue, whose units are `{ id, unit, hex? }`. */
export function setupOf([red, blue], more = {}) {
  const joining = (units) => units.map(({ unit, ...rest }) => ({ ...rest, unit: { cruxEuropa: unit } }));
  return {
    game: 'CRUX_EUROPA',
    players: [
      { id: 'red', units: joining(red) },
      { id: 'blue', units: joining(blue) },
    ],
    ...more,
  };
}
