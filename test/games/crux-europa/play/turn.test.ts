import { newGame, play } from '../../../support/player';
import { gun, healths, riflemen, squad, vehicle } from '../table';
import { printed, readyMade, setupOf, URBAN } from './armies';
import { at, begin, beginUnseen, boardWith, hex, steer } from './scenes';

const line = (more = {}) => riflemen({ name: 'Rifle' }, { move: 3, ...more });
const keysOf = (answers) => answers.flatMap(({ prompt }) => prompt?.key ?? []);
const questionsIn = (answers) => keysOf(answers).filter((key) => !['activate', 'action', 'to-hit'].includes(key));
const attacksIn = ({ events }) => events.filter(({ key }) => key === 'attacked');
const needsOf = ({ ruling }) => ruling.steps.find(({ key }) => key === 'to-hit').needs;

describe('on a board', () => {
  it('lets a unit move once, and makes a run cost every action but a Block', async () => {
    const game = await begin([at(0, 0, 'a', line({ rules: ['Block (0.5)'] }))], [at(9, 0, 'b', line())]);
    game.choose('RUN').answer({ hex: hex(6, 0) });
    expect(game.prompt.options.filter(({ legal }) => legal).map(({ name, key }) => name ?? key)).toEqual([
      'block',
      'pass',
    ]);
  });

  it('catches a grenadier in his own blast, and still spends his round', async () => {
    const grenadier = squad(1, 2, { weapons: [{ name: 'Launcher', count: 1, range: 6 }] });
    const game = await begin([at(0, 0, 'a', grenadier)], [at(1, 0, 'b', squad(1, 9))]);
    steer(game, [['a', /Shoot at b/]]);
    expect([healths(game.unit('a')), healths(game.unit('b'))]).toEqual([[1], [7]]);
    expect(game.unit('a').weapons[0].rounds).toEqual([0]);
    expect(attacksIn(game)[0].ruling.warnings).toEqual([]);
  });

  it('spares from the rubble all whom the blast hit, the firer included', async () => {
    const grenadier = squad(1, 9, { move: 3, weapons: [{ name: 'Launcher', count: 1, range: 6 }] });
    const board = boardWith({ ...hex(1, 0), kind: 'BUILDING' });
    const game = await begin([at(1, 0, 'a', grenadier)], [at(1, 0, 'b', squad(1, 9))], { board, options: URBAN });
    game.choose('Launcher');
    while (game.prompt.kind === 'ROLL') game.roll(...Array(game.prompt.roll.count).fill(1));
    game.choose('FALLING_RUBBLE');
    expect([game.prompt.key, ...healths(game.unit('a')), ...healths(game.unit('b'))]).toEqual(['action', 7, 7]);
  });

  it('stops a vehicle on the mine that wrecks it, and lets infantry outrun a Shred Mine', async () => {
    const board = boardWith({ ...hex(1, 0), kind: 'VOLCANO_MINE' }, { ...hex(1, 2), kind: 'SHRED_MINE' });
    const game = await begin(
      [at(0, 0, 'car', vehicle(1, { move: 3 })), at(0, 2, 'a', line())],
      [at(11, 5, 'b', line())],
      { board },
    );
    steer(game, [
      ['car', 'MOVE', hex(3, 0)],
      ['a', 'MOVE', hex(3, 2)],
    ]);
    expect(attacksIn(game).map(({ unitId, targetId }) => [unitId, targetId])).toEqual([[undefined, 'car']]);
    expect(attacksIn(game)[0].text).toMatch(/^Volcano mine 1 goes off, and catches car:/);
    expect([healths(game.unit('car')), healths(game.unit('a'))]).toEqual([[0], [1.5, 1.5, 1.5]]);
    expect(game.events.filter(({ key }) => key === 'triggered')).toHaveLength(2);
    expect(game.now.markers).toEqual([]);
  });

  it("keeps smoke from the enemy's turn to the end of its own side's next", async () => {
    const smoke = { name: 'Smoke Grenade', count: 1, range: 6 };
    const unit = (...more) => squad(2, 9, { weapons: [gun({ name: 'Gun' }), ...more] });
    const game = await begin([at(0, 0, 'a', unit(smoke))], [at(6, 0, 'b', unit())]);
    game
      .choose('fireSmoke')
      .answer({ hex: hex(3, 0) })
      .number(1);
    for (let turn = 0; turn < 4; turn++) game.choose('Gun').roll(10).choose('pass');
    expect(attacksIn(game).map(needsOf)).toEqual([6, 4, 4, 6]);
  });

  it('sets a pack off at the start of the turn that was named, though its owner is dead', async () => {
    const sapper = squad(1, 1, { weapons: [{ name: 'Demolition Pack', count: 1, rating: 6, damage: 2, range: 4 }] });
    const game = await begin([at(0, 0, 'a', sapper), at(0, 5, 'c', squad(1, 9))], [at(4, 0, 'b', line())]);
    steer(game, [
      ['a', 'setDemolitionPack', hex(4, 0), 2],
      ['b', /Shoot at a/],
    ]);
    expect(attacksIn(game).map(({ turn, unitId }) => `${unitId} in ${turn}`)).toEqual(['b in 1', 'a in 2']);
    expect(healths(game.unit('b'))).toEqual([0, 1.5, 1.5]);
  });

  it("ends Iron Will! before a pack goes off at the start of the squad's own turn", async () => {
    const sapper = squad(2, 2, {
      rules: ['Iron Will!'],
      weapons: [{ name: 'Demolition Pack', count: 2, rating: 6, damage: 1, range: 4 }],
    });
    const game = await begin([at(0, 0, 'a', sapper)], [at(9, 0, 'b', line())]);
    steer(game, [['a', 'setDemolitionPack', hex(1, 0), 2, 'ironWill']]);
    expect(healths(game.unit('a'))).toEqual([1, 2]);
  });

  it.each([
    [6, 5],
    [5, 6],
  ])('lets a vehicle redline, shoot and then move %i hexes, so that it is hit on %i', async (hexes, needs) => {
    const car = vehicle(9, { rules: ['Redline! (1)'], weapons: [gun({ name: 'Gun' })] });
    const game = await begin([at(0, 0, 'car', car)], [at(3, 3, 'b', line())]);
    steer(game, [
      ['car', 'redline', 0, 'Gun', 'MOVE', 8, hex(hexes, 0)],
      ['b', 'Rifle'],
    ]);
    expect(attacksIn(game).map(needsOf)).toEqual([5, needs]);
  });

  it('wears a fortification down once for each turn in which it stopped a shot', async () => {
    const board = boardWith({ ...hex(4, 0), kind: 'FORTIFICATION', facings: ['WEST', 'SOUTH_WEST'] });
    const game = await begin([at(0, 0, 'a', line())], [at(4, 0, 'b', squad(1, 30))], { board, turns: 3 });
    steer(game, [['a', 'Rifle', 'Rifle', 'Rifle']], 6);
    expect(attacksIn(game).map(needsOf)).toEqual([4, 5, 6]);
  });

  it('bars a shot at an unseen unit before it asks for a range', async () => {
    const board = boardWith({ ...hex(2, 0), kind: 'BUILDING' });
    const game = await begin([at(0, 0, 'a', printed('Officier'))], [at(4, 0, 'b', line())], { board });
    expect(game.option('Rifle').objections).toMatchObject([{ path: 'outOfSight' }]);
  });

  it('takes back the point for a unit that is healed', async () => {
    const medic = { members: [{ health: 1, role: 'MEDIC' }], rules: ['First Aid (1)'] };
    const game = await begin([at(0, 0, 'a', line())], [at(4, 0, 'b', squad(1, 1)), at(5, 0, 'medic', medic)], {
      turns: 1,
    });
    const answers = steer(game, [
      ['a', /Shoot at b/],
      ['medic', 'firstAid'],
    ]);
    expect(answers.map(({ scores }) => scores[0].points).join('')).toMatch(/^0+1+0+$/);
  });
});

describe('on a real table', () => {
  it('asks for distance and cover once, until a unit moves', async () => {
    const game = await beginUnseen([at(0, 0, 'a', line())], [at(0, 0, 'b', squad(1, 30))], { turns: 3 });
    const answers = steer(game, [['a', 'Rifle', 5, 'NORMAL', 'Rifle', 'MOVE', 'Rifle', 2, 'NO']]);
    expect(questionsIn(answers)).toEqual(['distance', 'cover', 'distance', 'sight']);
    expect(attacksIn(game).map(needsOf)).toEqual([5, 5, 5]);
  });

  it("keeps a unit's cover for every attacker, and asks nothing about sight in a melee", async () => {
    const swords = squad(1, 9, { weapons: [gun({ name: 'Melee' })] });
    const game = await beginUnseen([at(0, 0, 'a', line()), at(0, 0, 'c', swords)], [at(0, 0, 'b', squad(1, 30))]);
    const answers = steer(game, [
      ['a', 'Rifle', 5, 'NORMAL'],
      ['c', 'Melee', 1],
    ]);
    expect(questionsIn(answers)).toEqual(['distance', 'cover', 'distance']);
    expect(attacksIn(game).map(needsOf)).toEqual([5, 5]);
  });

  it('asks neither cover nor sight of an aircraft', async () => {
    const game = await beginUnseen([at(0, 0, 'a', line())], [at(0, 0, 'b', vehicle(9, { type: 'AIRCRAFT' }))]);
    expect(questionsIn(steer(game, [['a', 'Rifle', 5]]))).toEqual(['distance']);
  });

  it('wears down a fortification of the scenery, and falls back on the wood that it stands in', async () => {
    const game = await beginUnseen([at(0, 0, 'a', line())], [at(0, 0, 'b', squad(1, 30))]);
    const answers = steer(
      game,
      [
        ['a', 'Rifle', 5, 'FORTIFICATION'],
        ['b', 'NORMAL'],
        ['a', 'YES', 'Rifle'],
      ],
      5,
    );
    expect(questionsIn(answers)).toEqual(['distance', 'cover', 'terrain', 'guarded']);
    expect(attacksIn(game).map(needsOf)).toEqual([4, 5]);
  });

  it('knows that a unit which fired from an upper floor starts its move in a building', async () => {
    const game = await beginUnseen([at(0, 0, 'a', line())], [at(0, 0, 'b', squad(1, 30))], { options: URBAN });
    const answers = steer(game, [['a', 'Rifle', 5, 'NONE', 'YES', 'MOVE']]);
    expect(questionsIn(answers)).toEqual(['distance', 'cover', 'elevated']);
    expect(game.events.find(({ key }) => key === 'moved').text).toContain('up to 2 hexes');
  });

  it('catches a grenadier in his own blast by the distance that was given', async () => {
    const grenadier = squad(1, 2, { weapons: [{ name: 'Launcher', count: 1, range: 6 }] });
    const game = await beginUnseen([at(0, 0, 'a', grenadier)], [at(0, 0, 'b', squad(1, 9))]);
    expect(questionsIn(steer(game, [['a', /Shoot at b/, 1, 'NONE']]))).toEqual(['distance', 'cover', 'cover']);
    expect([healths(game.unit('a')), healths(game.unit('b'))]).toEqual([[1], [7]]);
  });

  it('lets an ability go to another unit when the first proves out of reach', async () => {
    const officer = squad(1, 9, { rules: ['Stand Firm! (0.5)'] });
    const game = await beginUnseen([at(0, 0, 'a', officer), at(0, 0, 'c', line())], [at(0, 0, 'b', line())]);
    game.choose('a').choose('standFirm').choose({ targetId: 'c' }).number(2).choose('no');
    game.choose({ targetId: 'a' }).number(1);
    expect(game.unit('a').effects).toEqual(['Stand Firm! (0.5)']);
  });

  it('asks for a lost figure once, for all units of that name', async () => {
    const game = await beginUnseen(
      [at(0, 0, 'a', printed('Officier')), at(0, 0, 'c', printed('Officier'))],
      [at(0, 0, 'b', squad(1, 30))],
    );
    const answers = steer(game, [
      ['a', 'Rifle', 3, 6, 7, 2],
      ['c', 'Rifle'],
    ]);
    expect(keysOf(answers).filter((key) => key === 'card-figure')).toHaveLength(3);
    expect(game.unit('c').weapons[0]).toMatchObject({ range: 6, rating: 7, damage: 2 });
    expect(healths(game.unit('b'))).toEqual([30 - 6 * 2]);
  });

  it('takes a hex off the move of a unit that starts in a building', async () => {
    const game = await beginUnseen([at(0, 0, 'a', line())], [at(0, 0, 'b', line())], { options: URBAN });
    game.choose('RUN').choose('BUILDING');
    expect(game.events.find(({ key }) => key === 'moved').text).toContain('up to 5 hexes');
  });

  it('spends nothing on a shot that proves out of range, and then bars it', async () => {
    const game = await beginUnseen([at(0, 0, 'a', line())], [at(0, 0, 'b', line())]);
    game.choose('Rifle').number(9);
    expect([game.option('Rifle').legal, game.option('RUN').legal]).toEqual([false, true]);
  });
});

it('goes on when an amendment takes away members who were being picked from', async () => {
  const game = await begin([at(0, 0, 'a', line())], [at(4, 0, 'b', line())]);
  game.choose('someMembers');
  game.answer({ amend: { reason: 'Wrong unit', unitId: 'a', unit: { cruxEuropa: squad(1, 1, { move: 3 }) } } });
  expect(game.choose('0').choose('pass').prompt.key).toBe('action');
});

it('plays house rules through a whole game', async () => {
  const houseRules = [
    {
      name: 'Drilled',
      effects: [
        { hook: 'move', role: 'UNIT', value: 1 },
        { hook: 'reroll-misses', role: 'ATTACKER' },
      ],
    },
  ];
  const game = await begin([at(0, 0, 'a', line({ rules: ['Drilled'] }))], [at(9, 0, 'b', squad(1, 9))], {
    options: { houseRules },
  });
  game
    .choose('MOVE')
    .answer({ hex: hex(4, 0) })
    .choose('Rifle')
    .roll(1, 7, 8)
    .roll(6, 7);
  expect(healths(game.unit('b'))).toEqual([7]);
});

it('takes 40 units a side on a board', async () => {
  const forty = (units, side) =>
    Array.from({ length: 40 }, (_, index) =>
      at(side * 4 + (index % 4), index >> 2, `${side}-${index}`, units[index % 5].unit),
    );
  const start = await newGame(setupOf(readyMade.map(forty), { board: { columns: 8, rows: 10 }, seed: 'many' }));
  let now = start;
  while (now.prompt.key !== 'action') now = play(now.state, { choose: now.prompt.options[0].id });
  expect(now.prompt.options.filter(({ label }) => /^Shoot at .* with Rifle/.test(label))).toHaveLength(40);
});
