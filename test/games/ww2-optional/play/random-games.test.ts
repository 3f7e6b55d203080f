import { playThrough } from '../../../support/player';
import { everything, front, readyMade, setupOf } from './armies';

const withFieldworks = ({ prompt }) => (prompt.key === 'fieldworks' ? { choose: 'answer:BOTH' } : undefined);

it.each([
  [
    'six units a side on a measured table, with a seed',
    everything.map((units) => units.slice(0, 6)),
    { table: front, seed: 'front' },
  ],
  ['every unit on a real table, with table dice', everything, {}],
  [
    'two units a side on a measured table, with table dice',
    readyMade.map((units) => units.slice(0, 2)),
    { table: front },
  ],
  ['the ready-made armies on a real table, in centimetres', readyMade, { seed: 'cm', options: { lengthUnit: 'CM' } }],
])('plays %s to the end', async (_, armies, more) => {
  const { end, events, prompts } = await playThrough(setupOf(armies, { turns: 1, ...more }), 3, withFieldworks);
  expect(end.phase).toBe('game-over');
  expect(events.map(({ key }) => key)).toEqual(expect.arrayContaining(['moved', 'attacked', 'acted']));
  expect(prompts.filter(({ explainedBy }) => !explainedBy)).toEqual([]);
});
