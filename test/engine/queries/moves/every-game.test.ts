import fc from 'fast-check';
import { clearance, crossesItself, distance } from '../../../../src/engine/board/plane';
import { outsideBy } from '../../../../src/engine/board/regions';
import { games } from '../../../../src/games';
import { TERRAIN_KINDS } from '../../../../src/engine/movement/table';
import { outlines, spots } from '../../board/boards';
import { ask } from '../../../support/ask';
import { corners, ringsOf } from './sandbox';

const numRuns = Number(process.env.BOARDS ?? 12);
const TOLERANCE = 0.05;

const speeds = { tactical: 8, terrainDash: 10, crossCountryDash: 14, roadDash: 18 };
const UNITS = {
  konflikt47: [
    { models: 5 },
    { models: 5, rules: ['Flight'] },
    { models: 5, rules: ['Cavalry'] },
    { type: 'TRACKED', models: 1, damageValue: 9 },
    { type: 'WHEELED', models: 1, damageValue: 7 },
  ],
  coldWar: [
    { type: 'TANK', teams: 1, speeds },
    { type: 'INFANTRY', teams: 3, speeds, pinned: true },
    { type: 'TANK', teams: 1, speeds, rules: ['Spearhead'] },
  ],
  synaptikTactics: [[], ['Flying'], ['Vehicle'], ['Titan'], ['Deep Deploy']].map((rules) => ({
    models: 1,
    move: 8,
    rules,
  })),
  ww2Optional: [
    { models: 5, move: 6 },
    { type: 'CAVALRY', models: 5 },
    { type: 'VEHICLE', models: 1, move: 10 },
  ],
};

const terrain = fc.record({
  kind: fc.constantFrom(...Object.keys(TERRAIN_KINDS)),
  outline: outlines.filter((outline) => !crossesItself(outline)),
  height: fc.constantFrom(0.5, 1, 3),
});
const bases = fc.tuple(spots, fc.constantFrom(0, 0.5, 1)).map(([at, radius]) => ({ ...at, radius }));
const others = fc.record({
  side: fc.constantFrom('FRIEND', 'ENEMY'),
  at: bases,
  type: fc.constantFrom('INFANTRY', 'VEHICLE'),
});

/** A line that leaves a curve which the base touches is judged with a slack that grows along it, so vehicles start clear. */
const startsClear = ({ at, table }) =>
  table.terrain.every(({ outline }) => Math.abs(clearance(outline, at)) > at.radius + 0.2) &&
  table.others.every((other) => distance(other.at, at) > at.radius + other.at.radius + 2.2);

const positionsOf = (field) =>
  fc
    .record({
      unit: fc.constantFrom(...UNITS[field]),
      at: fc.tuple(bases, fc.nat(23)).map(([at, turn]) => ({ ...at, heading: 15 * turn })),
      table: fc.record({
        width: fc.constant(24),
        height: fc.constant(20),
        deploymentZone: fc.constant(corners(0, 0, 24, 6)),
        terrain: fc.array(terrain, { minLength: 2, maxLength: 7 }),
        others: fc.array(others, { maxLength: 4 }),
      }),
    })
    .filter((position) => [undefined, 'INFANTRY', 'CAVALRY'].includes(position.unit.type) || startsClear(position));

const goals = fc.array(
  spots.map(({ x, y }) => ({ x: x + 0.137, y: y - 0.211 })),
  { minLength: 4, maxLength: 4 },
);

describe.each(games.filter(({ field, position }) => position && field in UNITS))(
  '$name on random tables',
  ({ field }) => {
    it('offers a point exactly when findRoute gets there, by a route that checkMove accepts', () => {
      fc.assert(
        fc.property(positionsOf(field), goals, (given, ends) => {
          const position = { [field]: given };
          for (const option of ask('legalMoves', { position }).options) {
            for (const end of option.legal ? ends : ends.slice(0, 1)) {
              const { kind } = option;
              const [outside, found] = [
                outsideBy(ringsOf(option), end),
                ask('findRoute', { position, move: { kind, points: [end] } }),
              ];
              if (Math.abs(outside) > TOLERANCE)
                expect({ kind, end, legal: found.legal }).toEqual({ kind, end, legal: outside < 0 });
              if (found.legal) {
                expect(ask('checkMove', { position, move: { kind, points: found.points } })).toMatchObject({
                  legal: true,
                  cost: found.cost,
                });
              }
            }
          }
        }),
        { numRuns },
      );
    });

    it('mirrors its answer when the table is mirrored', () => {
      const flip = (point) => ({ ...point, x: 24 - point.x });
      fc.assert(
        fc.property(positionsOf(field), goals, (given, ends) => {
          const { at, table } = given;
          const terrain = table.terrain.map((piece) => ({ ...piece, outline: piece.outline.map(flip) }));
          const others = table.others.map((piece) => ({ ...piece, at: flip(piece.at) }));
          const mirrored = {
            ...given,
            at: { ...flip(at), heading: 180 - at.heading },
            table: { ...table, terrain, others },
          };
          const [seen, reflected] = [given, mirrored].map(
            (position) => ask('legalMoves', { position: { [field]: position } }).options,
          );
          seen.forEach((option, index) => {
            const { region, ...rest } = reflected[index];
            expect(option).toMatchObject(rest);
            expect(Math.abs(region.area - option.region.area)).toBeLessThan(0.05 + region.area / 500);
            for (const end of ends.filter((each) => Math.abs(outsideBy(ringsOf(option), each)) > TOLERANCE)) {
              expect(outsideBy(ringsOf({ region }), flip(end)) < 0).toBe(outsideBy(ringsOf(option), end) < 0);
            }
          });
        }),
        { numRuns },
      );
    });

    it('accepts a table of 200 pieces and 400 bases', () => {
      const kinds = ['ROUGH', 'OBSTACLE', 'BUILDING', 'IMPASSABLE', 'ROAD'];
      const cell = (index) => [1 + 3.5 * (index % 20), 1 + 4.6 * Math.floor(index / 20)];
      const terrain = Array.from({ length: 200 }, (_, index) => {
        const [x, y] = cell(index);
        return { kind: kinds[index % 5], height: 1, outline: corners(x, y, x + 1, y + 1) };
      });
      const others = Array.from({ length: 400 }, (_, index) => {
        const [x, y] = cell(index % 200);
        return {
          side: y > 36 ? 'ENEMY' : 'FRIEND',
          at: { x: x + 0.5 + Math.floor(index / 200), y: y + 1.6, radius: 0.4 },
        };
      });
      for (const unit of [UNITS[field][0], UNITS[field].at(-1)]) {
        const position = {
          unit,
          at: { x: 35.2, y: 18.3, radius: 0.4, heading: 0 },
          table: { terrain, others, deploymentZone: corners(0, 0, 72, 12) },
        };
        expect(ask('legalMoves', { position: { [field]: position } }).legal).toBe(true);
      }
    });
  },
);
