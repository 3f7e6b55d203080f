import { graphqlSync } from 'graphql';
import { schema } from '../../../../src/api/schema';
import { Work } from '../../../../src/engine/core/work';
import { ask, refusalOf } from '../../../support/ask';
import { enemy, piece, sandbox } from './sandbox';

jest.mock('../../../../src/games', () => {
  const real = jest.requireActual('../../../../src/games');
  return { ...real, games: jest.requireActual('./sandbox').sandboxGames(real.games[0]) };
});

const many = (length, item) => Array.from({ length }, (_, index) => item(index));

function reach(move, table, at = { x: 1, y: 1 }) {
  sandbox.moves = () => ({ MOVE: () => move });
  return () => ask('legalMoves', { position: { table: { at, table } } });
}

/** A comb of 60 long teeth, lying one way or the other. */
function comb(index) {
  const teeth = many(120, (step) => [10 + step / 6 + index / 97, step % 2 ? 30 : 10.5]);
  const outline = [[10, 10], ...teeth.slice(1), [31, 10]].map(([x, y]) => (index % 2 ? { x, y } : { x: y, y: x }));
  return { kind: 'ROUGH', outline };
}

describe('the work limit', () => {
  it('counts only what lies within reach', () => {
    expect(reach({ allowance: 6, terrain: () => ({ noEnding: true }) }, { terrain: many(40, comb) })().legal).toBe(
      true,
    );
  });

  it('refuses outlines that cross each other a million times', () => {
    const tangled = reach({ allowance: 60, terrain: () => ({ noEnding: true }) }, { terrain: many(40, comb) });
    expect(refusalOf(tangled).code).toBe('LIMIT_EXCEEDED');
  });

  it('refuses a long search among 800 bases', () => {
    const others = many(800, (index) =>
      enemy(3 + 1.7 * (index % 40), 3 + 2.2 * Math.floor(index / 40) + (index % 7) / 9, 0.3),
    );
    expect(refusalOf(reach({ allowance: 100 }, { others })).code).toBe('LIMIT_EXCEEDED');
  });
});

describe('pictures', () => {
  const picture = (query, position, move = '') => {
    const source = `query ($position: PositionInput!) { answer: ${query}(position: $position ${move}) { svg } }`;
    return graphqlSync({ schema, source, variableValues: { position }, contextValue: { work: new Work() } }).data.answer
      .svg;
  };

  it("draw the table, the region and the route, and none of the caller's text", () => {
    sandbox.moves = () => ({ ROAD_DASH: () => ({ allowance: 6 }) });
    const position = {
      table: { at: { x: 30, y: 24 }, table: { terrain: [piece('ROUGH', 1, 2, 3, 4, { id: '<script>' })] } },
    };
    const svg = picture('legalMoves', position);
    expect(svg).toMatch(/^<svg xmlns=.*viewBox="0 0 72 48".*M1 2 3 2 3 4 1 4Z.*>Road dash<\/text>\n<\/svg>\n$/s);
    expect(svg).not.toMatch(/script|NaN|undefined/);
    expect(picture('checkMove', position, 'move: { kind: ROAD_DASH, points: [{ x: 40, y: 24 }] }')).toMatch(
      /M30 24 40 24".*not legal/s,
    );
  });

  it('draw each hex in reach', () => {
    sandbox.moves = () => ({ MOVE: () => ({ allowance: 1 }) });
    const svg = picture('legalMoves', { hexes: { at: { column: 5, row: 5 }, board: { columns: 200, rows: 200 } } });
    expect(/<path d="([^"]*)"[^>]*fill-opacity="0.25"/.exec(svg)[1].match(/Z/g)).toHaveLength(6);
  });
});
