import { Work } from '../../../../src/engine/core/work';
import { readyArmies, scenarios } from '../../../../src/engine/queries';
import { runs, SEED } from '../../../support/generated';
import { playThrough } from '../../../support/player';
import { armies, setupOf, table } from './armies';

const WAYS = [
  ['a real table and table dice', {}],
  ['a real table and a seed', { seed: 'real' }],
  ['a measured table and table dice', { table }],
  ['a measured table and a seed', { table, seed: 'measured' }],
];

// A game is as short as lets its scenario's own rules come into play: Encounter's reserves are rolled for in turn 3.
const TURNS = { skirmish: 1, annihilation: 1, 'free-for-all': 2, encounter: 3 };
const games = scenarios({ game: 'COLD_WAR' }, new Work()).flatMap(({ key }, row) =>
  WAYS.map(([way, more], column) => [key, way, { ...more, turns: TURNS[key] }, row + column, TURNS[key] > 1]),
);

it.each(games)(
  'plays %s to its end with %s',
  async (scenario, _way, more, pairing, isLong) => {
    for (let run = 0; run < runs(1); run++) {
      // The first run takes a part of each army, and between them the games take every unit.
      const part = (army) => (run > 0 ? army : army.slice(...(isLong ? [-2] : [0, army.length - 2])));
      const [red, blue] = [0, 1].map((side) => part(armies[(pairing + run + side) % armies.length]));
      const { end, states, prompts } = await playThrough(
        setupOf(red, blue, { scenario, ...more, turns: more.turns + run }),
        SEED + pairing + run,
      );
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
