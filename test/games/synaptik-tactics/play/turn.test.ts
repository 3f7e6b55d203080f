import { rectangle } from '../../../../src/engine/board/plane';
import { armies } from '../../../../src/games/synaptik-tactics/play/armies';
import { call } from '../../../support/generated';
import { play } from '../../../support/player';
import { gun } from './armies';
import { at, begin, beginUnseen, steer, tableWith, unit } from './scenes';

const tough = (card = {}) => ({ wounds: 40, ...card });
const agreeing = (key, choice) => ({ options: { conventions: [{ key, choice }] } });
const keysOf = (answers) => answers.flatMap(({ prompt }) => prompt?.key ?? []);
const labels = (game) => game.prompt.options.filter(({ legal }) => legal).map(({ label }) => label);
const points = (game) => game.now.scores.map((score) => score.points);
const stepOf = (game, key) =>
  game.events.findLast((event) => event.key === 'attacked').ruling.steps.find((step) => step.key === key);

it.each(armies)('has a legal list in $name', ({ units }) => {
  const entries = units.map((each) => ({ role: each.unit.role, points: each.points, unit: each.unit }));
  expect(call('validateArmy', { army: { synaptikTactics: { pointsLimit: 300, entries } } }).objections).toEqual([]);
});

describe('on a real table', () => {
  it('asks for range, sight and cover once, and for a missing figure once a game', async () => {
    const game = await beginUnseen([unit('a', { move: undefined })], [unit('b', tough({ saveDie: undefined }))], {
      turns: 2,
    });
    const shot = ['a', 'Standard', 'Shoot at b'];
    const asked = keysOf(
      steer(game, [['a', 'Standard', 6, 'Shoot at b', 10, 'D8', 'Nothing', 'In cover', 2], shot], true),
    );
    const ofTheTable = asked.filter((key) => !['draw', 'order', 'action', 'to-hit', 'save'].includes(key));
    expect(ofTheTable).toEqual(['figure', 'distance', 'figure', 'line-of-fire', 'cover', 'cover-bonus']);
    expect(game.unit('b').woundsTaken).toBe(2);
  });

  it('does not ask where the target of a Blast stands, nor about a Medic who could not help it', async () => {
    const blast = { weapons: [gun('Mortar', 1, 1, 24, 'Blast (3)')] };
    const blue = [unit('tank', tough({ rules: ['Vehicle'] })), unit('medic', { rules: ['Medic'] })];
    const game = await beginUnseen([unit('a', blast)], blue);
    const asked = keysOf(steer(game, [['a', 'Standard', 'Shoot at tank']], true));
    expect(asked.filter((key) => ['cover', 'within', 'to-hit'].includes(key))).toEqual(['to-hit']);
  });

  it('asks for the range again when an amendment takes it back in the middle of a shot', async () => {
    const game = await beginUnseen([unit('a')], [unit('b')]);
    steer(game, [['a', 'Standard', 'Shoot at b', 20]]);
    game.answer({ amend: { reason: 'Measured wrongly.', unitId: 'b' } });
    expect(game.choose('CLEAR').choose('OPEN').number(6).prompt.roll).toMatchObject({ key: 'to-hit', sides: 10 });
  });

  it('offers a target that proved out of range again once the unit has moved', async () => {
    const game = await beginUnseen([unit('a')], [unit('b')]);
    steer(game, [['a', 'Standard', 'Shoot at b', 26]]);
    expect(game.events.at(-1)).toMatchObject({ key: 'refused', text: 'Rifle reaches 24".' });
    expect(labels(game.choose('MOVE'))).toContain('Shoot at b');
  });
});

describe('an activation', () => {
  it('gives each shot its odds, with the Medic beside the target', async () => {
    const game = await begin(
      [at(10, 10, 'a')],
      [at(10, 16, 'near'), at(12, 16, 'medic', { rules: ['Medic'] }), at(30, 10, 'far')],
    );
    steer(game, [['a', 'Standard']]);
    const mean = (targetId) => game.option({ key: 'shoot', targetId }).odds({ measures: ['CASUALTIES'] })[0].mean;
    expect(mean('near')).toBeCloseTo((6 / 10) * (4 / 6) * (5 / 6));
    expect(mean('far')).toBeCloseTo((2 / 6) * (4 / 6));
  });

  it('bars a shot through a building, and a move after shooting', async () => {
    const table = tableWith({ kind: 'BUILDING', outline: rectangle(7, 13, 13, 15) });
    const game = await begin(
      [at(10, 10, 'a', { rules: ['Hit and Run (2)'] })],
      [at(10, 18, 'hidden'), at(20, 10, 'seen')],
      { table },
    );
    steer(game, [['a', 'Standard']]);
    expect(game.option({ targetId: 'hidden' }).objections).toMatchObject([{ code: 'NO_LINE_OF_SIGHT' }]);
    steer(game, [['a', 'Shoot at seen']]);
    expect(labels(game)).toEqual(['Hit and Run: move up to 2"', 'End its activation']);
  });

  it('lets a weapon that held its fire take another target', async () => {
    const weapons = [gun('Rifle', 1, 1, 24), gun('Cannon', 1, 3, 24)];
    const game = await begin([at(10, 10, 'a', { weapons })], [at(10, 18, 'b', tough()), at(20, 10, 'c', tough())]);
    steer(game, [['a', 'Standard', 'Shoot at b', 'Rifle', 'Shoot at c']]);
    expect(['b', 'c'].map((id) => game.unit(id).woundsTaken)).toEqual([1, 3]);
  });

  it("adds a Firing Line's one weapon as often as the players say", async () => {
    const weapons = [gun('Rifle', 1, 1, 24), gun('Cannon', 1, 3, 24)];
    const game = await begin(
      [at(10, 10, 'a', { weapons })],
      [at(10, 18, 'b', tough())],
      agreeing('firing-line-choice', 'one-weapon'),
    );
    steer(game, [['a', 'Firing Line', 'Shoot at b', 'Cannon', 2, 'All']]);
    expect(game.unit('b').woundsTaken).toBe(1 + 3 * 3);
  });

  it.each([
    ['allowed', ['Move up to 6"', 'Shoot at a', 'Fight a', 'End its activation']],
    ['forbidden', ['Fight a', 'End its activation']],
  ])('goes on with a melee where leaving it is %s', async (choice, offered) => {
    const game = await begin([at(10, 10, 'a', tough())], [at(10, 14, 'b', tough())], agreeing('leaving-melee', choice));
    steer(game, [
      ['a', 'Charge', 'Charge b', [10, 13]],
      ['b', 'Standard'],
    ]);
    expect(labels(game)).toEqual(offered);
  });

  it('lets a unit walk out of a melee, which then ends', async () => {
    const game = await begin([at(10, 10, 'a', tough())], [at(10, 14, 'b', tough())]);
    steer(game, [
      ['a', 'Charge', 'Charge b', [10, 13]],
      ['b', 'Standard', 'Move', [10, 19]],
    ]);
    expect(labels(game)).toEqual(['Shoot at a', 'End its activation']);
  });

  it('does not let a unit that Tactical activated hand out activations', async () => {
    const leader = { rules: ['Tactical (1)'] };
    const game = await begin([at(10, 10, 'a', leader), at(12, 10, 'b', leader), at(14, 10, 'c')], [at(10, 30, 'foe')]);
    steer(game, [
      ['a', 'Standard', 'Activate', 'b'],
      ['b', 'Standard'],
    ]);
    expect(game.option('TACTICAL').legal).toBe(false);
  });

  it('follows house rules', async () => {
    const effects = [
      { hook: 'to-hit', role: 'ATTACKER', value: 1, when: [{ fact: 'distance', above: 5 }] },
      { hook: 'move', role: 'UNIT', value: 2 },
    ];
    const options = { houseRules: [{ name: 'Keen', effects }] };
    const game = await begin([at(10, 10, 'a', { rules: ['Keen'] })], [at(10, 24, 'b', tough())], { options });
    steer(game, [['a', 'Standard', 'Move up to 8"', [10, 18], 'Shoot at b']]);
    expect(stepOf(game, 'to-hit').needs).toBe(4);
  });

  it('goes on to the next unit when an amendment removes the active one', async () => {
    const game = await begin([at(10, 10, 'a'), at(14, 10, 'b')], [at(10, 30, 'foe')]);
    steer(game, [['a', 'Standard']]);
    game.answer({ amend: { reason: 'It fell.', unitId: 'a', unit: { synaptikTactics: { models: 0 } } } });
    expect(game.prompt.options.map(({ unitId }) => unitId)).toEqual(['b', 'foe']);
  });
});

it('sets each model down beside two others, even along the edge of the table', async () => {
  const game = await begin([unit('a', { models: 3 })], [at(10, 30, 'b')]);
  for (const place of [
    [0.5, 0.5],
    [0.5, 6],
    [20, 0.5],
    [20, 12],
    [47.5, 12],
  ]) {
    const { bases } = play(game.now.state, { at: { x: place[0], y: place[1] } }).units[0];
    const gaps = bases.map(({ x, y }, index) => Math.hypot(x - bases.at(index - 1).x, y - bases.at(index - 1).y) - 1);
    expect(Math.max(...gaps)).toBeLessThanOrEqual(1);
  }
});

it('gives Shield tokens each turn, and clears Paint but not Suppression', async () => {
  const marked = { rules: ['Shield (2)'], suppression: 3, ...tough() };
  const game = await begin([at(10, 10, 'a', { rules: ['Paint the Target'] })], [at(10, 18, 'b', marked)], { turns: 2 });
  steer(game, [['a', 'Standard', 'Shoot at b', 'Place Paint']]);
  expect(game.unit('b')).toMatchObject({ shieldTokens: 2, paintTokens: 1 });
  steer(game, [['b', 'Standard', 'End']]);
  expect(game.unit('b')).toMatchObject({ shieldTokens: 4, paintTokens: 0, suppression: 3 });
});

describe('the objectives', () => {
  const marking = (...objectives) => ({ ...tableWith(), objectives: objectives.map(([x, y]) => ({ x, y })) });

  it.each([
    [28, [0, 0]],
    [28.5, [6, 0]],
  ])('score the hill only for a player who is alone within 4": an enemy at x = %d', async (x, scores) => {
    const game = await begin([at(22, 18, 'a')], [at(x, 18, 'b')], { scenario: 'king-of-the-hill', turns: 2 });
    steer(game, [], true);
    expect(points(game)).toEqual(scores);
  });

  it('keep a sector for its taker until the enemy retakes it', async () => {
    const game = await begin([at(10, 16, 'a')], [at(10, 27, 'b')], {
      scenario: 'sector-control',
      turns: 3,
      table: marking([10, 18]),
    });
    steer(
      game,
      [
        ['a', 'Standard', 'End'],
        ['b', 'Standard', 'End'],
        ['a', 'Standard', 'Move', [10, 11], 'End'],
        ['b', 'Standard', 'Move', [10, 22], 'End'],
        ['b', 'Standard', 'Move', [10, 20]],
      ],
      true,
    );
    expect(points(game)).toEqual([2, 1]);
  });

  it('give 5 VP for a flag that is brought home, and have a carrier that dies drop it', async () => {
    const more = { scenario: 'capture-the-flag', turns: 2, table: marking([10, 11], [10, 25]) };
    const game = await begin(
      [at(10, 23, 'a', { move: 12 }), at(30, 10, 'guard')],
      [at(13, 11, 'b'), at(45, 34, 'c')],
      more,
    );
    steer(
      game,
      [
        ['b', 'Standard', 'Pick up'],
        ['guard', 'Standard', 'Shoot at b', [14, 12]],
        ['a', 'Standard', 'Pick up', 'Move', [7, 11.5]],
      ],
      true,
    );
    expect(points(game)).toEqual([5, 0]);
    expect(game.events.filter(({ key }) => key === 'flag-dropped')).toMatchObject([{ unitId: 'b' }]);
  });

  it('give 2 VP for a download, which takes the order and the marker', async () => {
    const game = await begin([at(10, 17, 'a')], [at(30, 16, 'b')], {
      scenario: 'intel-download',
      table: marking([10, 18], [30, 18]),
    });
    steer(game, [['a', 'Download Intel 1']]);
    expect(points(game)).toEqual([2, 0]);
    expect(game.now.markers.map(({ label }) => label)).toEqual(['Intel 2']);
    expect(game.prompt.unitId).toBe('b');
    expect(labels(game)).toEqual(['Standard', 'Firing Line', 'Charge']);
  });

  it('may be rolled for: a 3 is the second, Sector Control, and a 5 then gives 3 + 2 markers', async () => {
    const game = await beginUnseen([unit('a')], [unit('b')], { scenario: 'random-objective' });
    game.roll(3).roll(5);
    expect(game.now.markers.map(({ label }) => label)).toEqual([1, 2, 3, 4, 5].map((number) => `Sector ${number}`));
  });
});
