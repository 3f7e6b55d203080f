import { createHash } from 'node:crypto';
import { brotliCompressSync } from 'node:zlib';
import { Dice } from '../../../scripts/random-player.cjs';
import { Refusal } from '../../../src/engine/core/refusal';
import { Work } from '../../../src/engine/core/work';
import { pack, unpack } from '../../../src/engine/play/state';
import { games } from '../../../src/games';
import { refusalOf } from '../../support/ask';
import { runs, SEED } from '../../support/generated';
import { newGame, play, randomAnswer, readySetup, stepsOf } from '../../support/player';

function wrapped(text) {
  const body = brotliCompressSync(text).toString('base64url');
  return `umpire1.${createHash('sha256').update(body).digest('hex').slice(0, 8)}.${body}`;
}

const changed = (state, change) => {
  const saved = unpack(state, new Work());
  change(saved);
  return pack(saved, new Work());
};

describe('a state that cannot be played', () => {
  it.each([
    ['is other text', () => 'hello', 'is not a game state'],
    ['is cut off', (state) => state.slice(0, -9), 'cut off or damaged'],
    [
      'has a letter changed',
      (state) => `${state.slice(0, 40)}${state[40] === 'A' ? 'B' : 'A'}${state.slice(41)}`,
      'damaged',
    ],
    ['is from a newer format', (state) => state.replace('umpire1', 'umpire2'), 'from a newer Umpire'],
    ['unpacks to far too much', () => wrapped(' '.repeat(5_000_000)), 'unpacks to more than'],
    ['holds no JSON', () => wrapped('{"game"'), 'is damaged'],
    ['holds no game', () => wrapped('[]'), 'is not a possible game'],
    ['has one player twice', (state) => changed(state, (saved) => saved.players.fill('red')), 'both have one id'],
    ['has one unit twice', (state) => changed(state, ({ units }) => units.push(units[0])), 'two have one id'],
    ['is in no phase', (state) => changed(state, (saved) => (saved.phase = 'constructor')), 'phase: is not known'],
  ])('is refused when it %s', async (_, damage, words) => {
    const { state } = await newGame(readySetup(games[0], { size: 2 }));
    expect(refusalOf(() => play(damage(state)))).toEqual({
      code: 'BAD_USER_INPUT',
      message: expect.stringMatching(new RegExp(`^state: .*${words}`)),
    });
  });

  it('is read through the white space that a file adds', async () => {
    const { state } = await newGame(readySetup(games[0], { size: 2 }));
    expect(play(`\ufeff${state}\r\n`).state).toBe(state);
  });
});

const ODD = [null, 0, -1, 1.5, 99, 1e9, '', 'red-1', 'blue-2', 'x', true, [], {}, [[]], ['x', 1]];

function placesIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...(key === 'terrain' ? [] : placesIn(value[key]))]);
}

it.each(games)('answers or refuses a state of $name that has been tampered with, and never fails', async (game) => {
  const random = new Dice(SEED);
  const states = [];
  for (const way of [{}, { measured: true, seed: 'tampered' }])
    for await (const { now } of stepsOf(readySetup(game, { size: 3, turns: 1, ...way }), SEED)) states.push(now.state);
  const outcomes = new Set();
  for (let run = 0; run < runs(80); run++) {
    const state = changed(random.pick(states), (saved) => {
      const [holder, key] = random.pick(placesIn(saved));
      holder[key] = random.chance(0.2) ? undefined : random.pick(ODD);
    });
    try {
      const { prompt, state: opened } = play(state);
      if (prompt) play(opened, randomAnswer(prompt, random));
      outcomes.add('answered');
    } catch (error) {
      if (!(error instanceof Refusal)) throw new Error(JSON.stringify(unpack(state, new Work())), { cause: error });
      outcomes.add('refused');
    }
  }
  expect([...outcomes].sort()).toEqual(['answered', 'refused']);
});
