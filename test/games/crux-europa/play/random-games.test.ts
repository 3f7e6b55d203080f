import { playThrough } from '../../../support/player';
import { everything, readyMade, setupOf, town, URBAN } from './armies';

it.each([
  ['every unit on a board, with a seed', everything, { board: town, seed: 'town', options: URBAN, turns: 1 }],
  ['every unit on a real table, with table dice', everything, { options: URBAN, turns: 1 }],
  ['the ready-made armies on a board, with table dice', readyMade, { board: town, turns: 2 }],
  ['the ready-made armies on a real table, with a seed', readyMade, { seed: 'table', turns: 1 }],
])('plays %s to the end', async (_, armies, more) => {
  const { end, events, states, prompts } = await playThrough(setupOf(armies, more), 7);
  expect(end.phase).toBe('game-over');
  expect(events.map(({ key }) => key)).toEqual(expect.arrayContaining(['moved', 'attacked', 'acted']));
  expect(Math.max(...states.map(({ length }) => length))).toBeLessThan(16_384);
  expect(prompts.filter(({ explainedBy }) => !explainedBy)).toEqual([]);
});
