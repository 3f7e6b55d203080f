import { Dice } from '../../../../scripts/random-player.cjs';
import { konflikt47 } from '../../../../src/games/konflikt-47';
import { platoon } from '../../../rosters/lists';
import { asXml } from '../../../rosters/write-roster';
import { ask } from '../../../support/ask';
import { playThrough } from '../../../support/player';
import { armiesFrom, setupOf, village } from './armies';

const WAYS = {
  'a real table, with table dice': {},
  'a measured table, with a seed': { table: village, seed: 'village' },
  'a real table, with a seed, in centimetres': { seed: 'metric', options: { lengthUnit: 'CM' } },
  'a measured table, with table dice': { table: village },
};

const GAMES = konflikt47.play.scenarios.flatMap(({ key }) => Object.keys(WAYS).map((way) => [key, way]));

it.each(GAMES.map((game, seed) => [...game, seed]))('plays %s on %s to the end', async (scenario, way, seed) => {
  const setup = setupOf(armiesFrom(new Dice(seed), 2), { scenario, turns: 2, ...WAYS[way] });
  const { end, prompts } = await playThrough(setup, seed);
  expect(end.phase).toBe('game-over');
  const vague = prompts.filter(({ explainedBy }) => explainedBy.name === 'Order Dice').map(({ key }) => key);
  expect(vague.filter((key) => key !== 'draw' && key !== 'activate')).toEqual([]);
});

it('plays a roster against itself', async () => {
  const players = ['red', 'blue'].map((id) => ({ id, roster: { text: asXml(platoon) } }));
  const { end, events } = await playThrough({ game: 'KONFLIKT_47', players, seed: 'roster', turns: 1 }, 1);
  expect(end.units).toHaveLength(8);
  expect(events.map(({ key }) => key)).toEqual(expect.arrayContaining(['attacked', 'game-over']));
});

it.each([
  [0, 'MORTAR_TEAM'],
  [1, 'SNIPER_TEAM'],
])('ready-made army %d is a legal platoon of 510 points', (side, team) => {
  const slots = ['LIEUTENANT', 'INFANTRY_SQUAD', 'INFANTRY_SQUAD', team, 'TANK'];
  const entries = konflikt47.play.armies[side].units.map(({ unit, points }, index) => ({
    slot: slots[index],
    unit,
    points,
  }));
  expect(ask('validateArmy', { army: { konflikt47: { platoons: [{ entries }] } } })).toMatchObject({
    legal: true,
    points: 510,
  });
});
