import { playThrough } from '../../../support/player';
import { everything, readyMade, setupOf, town, URBAN } from './armies';

const few = readyMade.map((units) => units.slice(0, 2));

it.each([
  ['every unit on a board, with a seed', everything, { board: town, seed: 'town', options: URBAN, turns: 1 }],
  ['every unit on a real table, with table dice', everything, { options: URBAN, turns: 1 }],
  ['ready-made units on a board, with table dice', few, { board: town, turns: 2 }],
  ['ready-made units on a real table, with a seed', few, { seed: 'table', turns: 3 }],
])('plays %s to the end', async (_, armies, more) => {
  const { end, events, states, prompts } = await playThrough(setupOf(armies, more), 7);
  expect(end.phase).toBe('game-over');
  expect(events.map(({ key }) => key)).toEqual(expect.arrayContaining(['moved', 'attacked', 'acted']));
  expect(Math.max(...states.map(({ length }) => length))).toBeLessThan(16_384);
  expect(prompts.filter(({ explainedBy }) => !explainedBy)).toEqual([]);
});
