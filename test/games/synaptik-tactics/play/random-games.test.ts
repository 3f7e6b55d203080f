import { playThrough, readySetup } from '../../../support/player';
import { bare, HIVE, HOST, setupOf, TABLE } from './armies';

const ready = (more) => readySetup({ id: 'SYNAPTIK_TACTICS' }, { turns: 1, ...more });
const all = (more) => setupOf(HOST, HIVE, { turns: 1, ...more });

// prettier-ignore
it.each([
  ['every rule on a measured table, with a seed', all({ table: TABLE, seed: 'a', scenario: 'sector-control' })],
  ['every rule on a real table, with table dice', all({ scenario: 'capture-the-flag' })],
  ['cards with no figures', setupOf(bare(HOST.slice(0, 3)), bare(HIVE.slice(0, 3)), { turns: 1, seed: 'b' })],
  ['the ready-made armies on a measured table, with table dice', ready({ table: TABLE, scenario: 'intel-download' })],
  ['the ready-made armies on a real table, in centimetres', ready({ seed: 'c', scenario: 'king-of-the-hill', options: { lengthUnit: 'CM' } })],
])('plays %s to the end', async (_, setup) => {
  const { end, events, states, prompts } = await playThrough(setup, 7);
  expect(end.phase).toBe('game-over');
  expect(events.map(({ key }) => key)).toEqual(expect.arrayContaining(['moved', 'attacked', 'acted']));
  expect(Math.max(...states.map(({ length }) => length))).toBeLessThan(16_384);
  expect(prompts.filter(({ explainedBy }) => !explainedBy)).toEqual([]);
});
