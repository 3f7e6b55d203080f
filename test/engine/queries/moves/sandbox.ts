import { input } from '../../../../src/engine/inputs';
import { HexPositionFields, HexSightFields } from '../../../../src/engine/inputs/hexes';
import { TablePositionFields, TableSightFields } from '../../../../src/engine/inputs/table';
import { question } from '../../../../src/engine/kit';
import { hexBoardOf, look, lookAcross, tableOf } from '../../../../src/engine/movement';

/** The moves of the two sandbox games, which each test sets for itself. */
export const sandbox = { moves: () => ({}) };

const declared = (name, fields) => {
  const shape = Object.defineProperty(class extends fields {}, 'name', { value: name });
  input(name)(shape);
  return shape;
};

/** A table game and a hex game with no rules of their own, borrowing the rest from a real game. */
export function sandboxGames(real) {
  const table = {
    ...real,
    field: 'table',
    position: question(declared('TablePositionInput', TablePositionFields), (given, referee) => {
      const table = tableOf(given.table, referee);
      return { table, at: given.at, moves: sandbox.moves(table, referee) };
    }),
    sight: {
      settles: ['distance', 'facing'],
      ...question(declared('TableSightInput', TableSightFields), (given, referee) => {
        const view = look(given, { terrain: ({ kind }) => kind === 'BUILDING' }, referee);
        const attack = { distance: view.gap, facing: view.facing?.quarter ?? 'FRONT' };
        return { view, visible: view.visible, distance: view.gap, inArc: view.arc?.whollyAhead, attack };
      }),
    },
  };
  const hexes = {
    ...real,
    field: 'hexes',
    attack: { ...real.attack, input: declared('HexAttackInput', real.attack.input) },
    position: question(declared('HexPositionInput', HexPositionFields), (given, referee) => {
      const board = hexBoardOf(given.board);
      return { board, at: given.at, moves: sandbox.moves(board, referee) };
    }),
    sight: {
      settles: ['distance'],
      ...question(declared('HexSightInput', HexSightFields), (given) => {
        const view = lookAcross(given, ({ terrain }) => terrain.some(({ kind }) => kind === 'BUILDING'));
        return { view, visible: view.visible, distance: view.distance, attack: { distance: view.distance } };
      }),
    },
  };
  return [table, hexes];
}

export const corners = (left, bottom, right, top) => [
  { x: left, y: bottom },
  { x: right, y: bottom },
  { x: right, y: top },
  { x: left, y: top },
];

export const piece = (kind, left, bottom, right, top, more = {}) => ({
  kind,
  outline: corners(left, bottom, right, top),
  ...more,
});
export const enemy = (x, y, radius = 0, more = {}) => ({ side: 'ENEMY', at: { x, y, radius }, ...more });
export const friend = (x, y, radius = 0, more = {}) => enemy(x, y, radius, { side: 'FRIEND', ...more });
export const codes = ({ objections }) => objections.map(({ code }) => code);
export const ringsOf = ({ region }) => region.polygons.flat().map((ring) => ring.map(([x, y]) => ({ x, y })));
