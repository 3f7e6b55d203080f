import { Work } from '../../../../src/engine/core/work';
import { readyArmies, scenarios } from '../../../../src/engine/queries';
import { runs, SEED } from '../../../support/generated';
import { playThrough } from '../../../support/player';
import { armies, setupOf, table } from './armies';

const WAYS = [
  ['a real table and table dice', { turns: 2 }],
  ['a real table and a seed', { turns: 2, seed: 'real' }],
  ['a measured table and table dice', { turns: 1, table }],
  ['a measured table and a seed', { turns: 1, table, seed: 'measured' }],
];

const games = scenarios({ game: 'COLD_WAR' }, new Work()).flatMap(({ key }, row) =>
  WAYS.map(([way, more], column) => [key, way, more, row, column]),
);

// The first run takes two units a side, and between them those games take every unit. Further runs are whole games.
it.each(games)(
  'plays %s to its end with %s',
  async (scenario, _way, more, row, column) => {
    for (let run = 0; run < runs(1); run++) {
      const [red, blue] = [0, 1].map((side) => {
        const army = armies[(row + column + run + side) % armies.length];
        const first = (2 * (row + side)) % army.length;
        return run > 0 ? army : army.slice(first, first + 2);
      });
      const setup = setupOf(red, blue, { scenario, ...more, ...(run > 0 && { turns: 4 }) });
      const { end, states, prompts } = await playThrough(setup, SEED + 4 * row + column + run);
      expect(end.phase).toBe('game-over');
      expect(Math.max(...states.map(({ length }) => length))).toBeLessThan(16_384);
      expect(prompts.filter(({ explainedBy }) => !explainedBy)).toEqual([]);
    }
  },
  60_000,
);

it('plays ready-made units in centimetres, at dawn, without asking for a figure', async () => {
  const [red, blue] = readyArmies({ game: 'COLD_WAR' }).map(({ units }) => JSON.parse(JSON.stringify(units.slice(-3))));
  const options = { lengthUnit: 'CM', conventions: [{ key: 'time-of-day', choice: 'dawn' }] };
  const { end, prompts } = await playThrough(setupOf(red, blue, { turns: 1, seed: 'ready', options }), SEED);
  expect(end.phase).toBe('game-over');
  expect(prompts.filter(({ key }) => key === 'figure')).toEqual([]);
}, 60_000);
