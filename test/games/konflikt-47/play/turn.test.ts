import { choosing } from '../../../support/ask';
import { armed, gun, near, passes, riflemen, squad, tank } from '../units';
import { rectangle } from './armies';
import { activate, at, begin, legal, OPEN_TABLE, order, placeOf, steer, texts } from './scenes';

const spent = (unit) => ({ ...unit, order: 'FIRE' });
const table = OPEN_TABLE;
const names = (game) => legal(game).map(({ name, key }) => name ?? key);
const attacked = ({ events }) => events.filter(({ key }) => key === 'attacked').map(({ targetId }) => targetId);
const truck = tank(6, { type: 'WHEELED', transportCapacity: 10, tows: 'HEAVY' });

describe('on a real table', () => {
  it.each([
    ['troops', squad(8), 'SOFT'],
    ['a vehicle', tank(6), 'SOFT'],
  ])('an Advance and a shot at %s take five requests', async (_, target, cover) => {
    const red = {
      rifles: {
        models: 8,
        weapons: [
          { name: 'Rifle', count: 6 },
          { name: 'LMG', count: 1 },
        ],
      },
      other: squad(5),
    };
    const game = await begin(red, { target: spent(target), more: spent(squad(5)) }, { seed: 'five' });
    game.choose('rifles').choose('ADVANCE').choose({ key: 'shoot', targetId: 'target' }).number(10).choose(cover);
    // 3+, and -1 each for moving and for cover.
    expect(game.now.events.find(({ key }) => key === 'attacked').ruling.steps[0].needs).toBe(5);
  });

  it('asks nothing that would change nothing', async () => {
    const game = await begin(
      { flamer: armed('Flamethrower'), captain: squad(1, 'Officer (3)') },
      { panzer: spent(tank(8, { type: 'WALKER' })) },
    );
    // No test is due, so the captain's place does not matter; flame ignores cover, so only sight is in doubt.
    order(game, 'flamer', 'FIRE').choose('shoot').number(4).choose('OPEN');
    expect(game.prompt.roll.key).toBe('shots');
  });

  it.each([
    ['an officer, who cannot matter to one shot', 'Officer (2)', 'to-hit'],
    ['a medic, who can', 'Medic', 'within'],
  ])('asks only if need be after %s', async (_, rule, next) => {
    const game = await begin({ rifle: riflemen(1) }, { foe: spent(squad(5)), near: spent(squad(1, rule)) });
    expect(game.choose('FIRE').choose({ targetId: 'foe' }).number(10).choose('OPEN').prompt.key).toBe(next);
  });

  it('asks in one question who is near, and then only after those who could still count', async () => {
    const leaders = {
      captain: squad(1, 'Officer (3)'),
      lieutenant: squad(1, 'Officer (1)'),
      beast: squad(1, 'Horror'),
    };
    const game = order(
      await begin({ men: { ...squad(5), pins: 3 }, ...leaders }, { foe: spent(squad(5)) }),
      'men',
      'RUN',
    );
    expect(legal(game).map(({ targetId }) => targetId)).toEqual([undefined, 'captain', 'lieutenant', 'beast']);
    expect(game.choose({ targetId: 'captain' }).prompt.text).toBe('Is beast within 6" of men?');
    expect(game.choose('yes').prompt.roll.needs).toBe(9 - 3 + 3 - 1);
  });

  it('gives an option its odds, once the distance is known', async () => {
    const game = await begin({ rifles: { ...riflemen(6), pins: 2 }, other: squad(5) }, { foe: spent(squad(5)) });
    const mean = (option, measure) => option.odds({ measures: [measure] })[0].mean;
    expect(mean(activate(game, 'rifles').option('FIRE'), 'SUCCESS')).toEqual(near(passes(7)));
    expect(game.choose('FIRE').roll(1, 1).option('shoot').odds({})).toEqual([]);
  });

  it('asks for a missing damage value once, and for lengths in centimetres', async () => {
    const options = { lengthUnit: 'CM' };
    const game = await begin(
      { gun: gun('Light AT gun') },
      { panzer: spent({ type: 'TRACKED', models: 1 }) },
      { options },
    );
    expect(game.prompt).toMatchObject({ player: 'blue', key: 'damage-value', least: 6, most: 11 });
    // 62 cm is just over half of 48", which costs 1 to hit and 1 Pen: 8 - (4 - 1).
    game.number(8).choose('FIRE').choose('shoot').number(62).choose('YES').choose('OPEN_FRONT');
    expect([game.prompt.roll.needs, game.roll(4).prompt.roll.needs]).toEqual([4, 5]);
  });

  it.each([
    ['NO', 6],
    ['YES', 5],
  ])('asks whether another unit has found a hidden one: %s', async (found, needs) => {
    const game = await begin({ mg: armed('MMG'), scouts: squad(5) }, { foe: spent({ ...squad(5), hidden: true }) });
    order(game, 'mg', 'FIRE').choose('shoot').number(15).choose('YES').choose('HARD').choose(found);
    expect(game.prompt.roll.needs).toBe(needs);
  });

  it('asks after minefields only where there are some', async () => {
    const game = await begin({ men: squad(5) }, { foe: spent(squad(5)) }, choosing({ 'real-table-mines': 'yes' }));
    expect(game.choose('RUN').number(1).prompt.roll).toMatchObject({ key: 'minefield', count: 3, needs: 4 });
  });

  it('asks the distance again if the target is amended as it is shot at', async () => {
    const game = order(await begin({ rifles: riflemen(5) }, { foe: squad(5) }), 'rifles', 'FIRE');
    game.choose('shoot').number(10).choose('OPEN');
    game.answer({ amend: { reason: 'It has six men', unitId: 'foe', unit: { konflikt47: squad(6) } } });
    expect(game.choose('pass').number(20).choose('OPEN').prompt.roll.needs).toBe(4);
  });

  it('follows a house rule', async () => {
    const houseRules = [
      {
        name: 'Marksmen',
        effects: [
          { hook: 'to-hit', role: 'ATTACKER', value: 1 },
          { hook: 'move', role: 'UNIT', value: 2 },
        ],
      },
    ];
    const game = await begin(
      { rifles: riflemen(5, 'Marksmen') },
      { foe: spent(squad(5)) },
      { options: { houseRules } },
    );
    expect(texts(game.choose('ADVANCE'))).toContain('rifles moves up to 8" (advance).');
    expect(game.choose('shoot').number(10).choose('OPEN').prompt.roll.needs).toBe(3);
  });
});

describe('orders', () => {
  it('after a FUBAR, the opponent picks a friend within 12" of his own men', async () => {
    const red = {
      shaken: at(20, 10, { ...riflemen(2), pins: 1 }),
      near: at(24, 20, squad(3)),
      nearer: at(16, 20, squad(3)),
      far: at(30, 8, squad(3)),
    };
    const game = await begin(red, { foe: at(20, 30, spent(squad(1))) }, { table });
    order(game, 'shaken', 'FIRE').roll(6, 6).roll(1);
    expect(game.prompt.player).toBe('blue');
    expect(legal(game).map(({ targetId }) => targetId)).toEqual(['near', 'nearer']);
  });

  it('Snap to Action orders so many friends in reach before the next draw', async () => {
    const red = {
      officer: at(20, 10, squad(1, 'Officer (1)', 'Snap to Action')),
      a: at(24, 10, squad(1)),
      b: at(16, 10, squad(1)),
      far: at(28, 10, squad(1)),
    };
    const game = order(await begin(red, { foe: at(20, 40, squad(1)) }, { table }), 'officer', 'RALLY');
    expect(legal(game).map(({ unitId }) => unitId)).toEqual(['a', 'b', undefined]);
    expect(game.choose('b').prompt).toMatchObject({ key: 'order', unitId: 'b' });
    expect(game.choose('DOWN').prompt.key).toBe('draw');
  });

  it('an Elite unit has its second order once a friend has had one, and no third', async () => {
    const game = await begin({ elite: squad(5, 'Elite'), a: squad(5), b: squad(5) }, { foe: spent(squad(5)) });
    order(game, 'elite', 'RUN').choose('SECOND_ORDER').roll(4, 5);
    expect(legal(game).map(({ unitId }) => unitId)).toEqual(['a', 'b']);
    order(order(game, 'a', 'DOWN'), 'elite', 'RUN');
    expect(game.prompt).toMatchObject({ key: 'order', unitId: 'b' });
  });

  it('a Banzai Charge needs no test, and goes its full Run at the nearest enemy', async () => {
    const game = await begin(
      { men: at(20, 10, { ...squad(1, 'Banzai Charge'), pins: 5 }) },
      { foe: at(20, 40, spent(squad(1))) },
      { table },
    );
    expect(placeOf(game.choose('HEADLONG'), 'men').bases[0].y).toBeCloseTo(22, 0);
  });

  it('Avanti! counts the losses as the turn begins', async () => {
    const game = await begin(
      { men: { ...squad(5, 'Avanti!'), pins: 1 } },
      Object.fromEntries([...'abcd'].map((id) => [id, spent(squad(1))])),
    );
    for (const unitId of 'abc') game.answer({ amend: { reason: 'Lost', unitId, unit: { konflikt47: squad(0) } } });
    game.choose('DOWN').choose('pass');
    expect(order(game, 'men', 'FIRE').prompt.roll.needs).toBe(9);
  });
});

describe('reactions', () => {
  const duel = async (first) => {
    const game = await begin(
      { red: at(20, 10, riflemen(3)) },
      { blue: at(20, 20, riflemen(5)) },
      { table, ...choosing({ 'firefight-order': first }) },
    );
    return order(game, 'red', 'FIRE').choose('shoot').choose('FIREFIGHT').roll(1, 1);
  };

  it('in a Firefight the fallen shoot back too, without their new pin', async () => {
    const game = (await duel('simultaneous')).roll(3, 3, 1).roll(4, 4);
    expect(game.prompt).toMatchObject({ player: 'blue', roll: { count: 5, needs: 3 } });
    expect(game.roll(1, 1, 1, 1, 1).events.findLast(({ key }) => key === 'attacked').targetId).toBe('red');
    expect(game.unit('blue')).toMatchObject({ models: 3, pins: 1, weapons: [{ count: 3 }] });
  });

  it('or only the survivors do, by convention', async () => {
    expect((await duel('ordered-unit')).roll(3, 3, 1).roll(4, 4).prompt.roll).toMatchObject({ count: 3, needs: 4 });
  });

  it('an ambush catches a unit between two buildings', async () => {
    const terrain = [10, 24].map((x) => ({ kind: 'BUILDING', outline: rectangle(x, 18, 10, 2) }));
    const game = await begin(
      { mg: at(22, 4, { ...armed('MMG'), order: 'AMBUSH' }) },
      { foe: at(17, 23, squad(1)) },
      { table: { ...table, terrain } },
    );
    expect(game.choose('RUN').at(28, 23).option('AMBUSH').legal).toBe(true);
  });

  it('a unit that runs out of range is not shot at', async () => {
    const terrain = [{ kind: 'ROUGH', outline: rectangle(18, 36, 4, 4) }];
    const game = await begin(
      { rifles: at(20, 10, riflemen(1)) },
      { foe: at(20, 32, squad(1)) },
      { table: { ...table, terrain } },
    );
    order(game, 'rifles', 'FIRE').choose('shoot').choose('RUN_TO_COVER').roll(1, 1).at(20, 37);
    expect(texts(game)).toContain('foe gets away from the shot. Rifle reaches 24".');
    expect(attacked(game)).toEqual([]);
  });

  it('a unit that fails its check for Horror gets none', async () => {
    const game = await begin({ wolves: at(20, 10, squad(2, 'Horror')) }, { foe: at(20, 20, riflemen(2)) }, { table });
    expect(order(game, 'wolves', 'ASSAULT').roll(4, 5).prompt).toMatchObject({ key: 'move', unitId: 'wolves' });
  });

  it('Fanatics who lose a round are not asked whether they fight on', async () => {
    const game = await begin({ men: squad(3) }, { fanatics: spent(squad(3, 'Fanatics')) });
    game.choose('ASSAULT').number(3).roll(4, 1, 1).roll(1, 1, 1).choose('FOLLOW_ON');
    expect(game.prompt.roll).toMatchObject({ key: 'to-damage', count: 3 });
  });
});

describe('heavy weapons', () => {
  const line = {
    a: at(20, 20, spent(squad(1))),
    b: at(20, 25, spent(squad(1))),
    beside: at(24, 30, spent(squad(1))),
    c: at(20, 40, spent(squad(1))),
  };
  const launcher = { name: 'Heavy mortar', count: 1, rules: ['Indirect Fire', 'HE (2D6)', 'Multiple Launcher'] };

  it.each([
    ['a shockwave strikes all under its 24" line', gun('Zvukovoy Proyektor'), 'a', ['a', 'b']],
    ['rockets fall within 6" of their target', tank(6, { weapons: [launcher] }), 'beside', ['beside', 'b']],
  ])('%s', async (_, unit, target, struck) => {
    const game = await begin({ unit: at(20, 2, unit) }, line, { table, turns: 1 });
    steer(game, [['unit', 'FIRE', target]], { face: 1 });
    expect(attacked(game)).toEqual(struck);
  });

  it('a mortar ranges in until its target moves', async () => {
    const game = await begin(
      { mortar: at(20, 4, armed('Medium mortar')) },
      { foe: at(20, 40, squad(3)) },
      { table, turns: 3 },
    );
    const needs = (given) => {
      order(game, 'foe', given);
      if (given === 'RUN') game.at(24, 40);
      const { roll } = game.choose('FIRE').choose('shoot').prompt;
      game.roll(1);
      return roll.needs;
    };
    expect(['RALLY', 'RALLY', 'RUN'].map(needs)).toEqual([6, 5, 6]);
  });

  it('smoke blocks sight until it blows away', async () => {
    const game = await begin(
      { mortar: at(40, 4, armed('Medium mortar')) },
      { foe: at(40, 36, armed('MMG'), 270), other: at(4, 44, spent(squad(1))) },
      { table },
    );
    order(game, 'mortar', 'FIRE').choose('SMOKE').at(40, 26).roll(6).choose('FIRE');
    expect(game.prompt.roll.key).toBe('smoke');
    expect(order(game.roll(1), 'foe', 'FIRE').option('shoot').legal).toBe(true);
  });

  it('a barrage falls a turn later on both sides, within D6+6"', async () => {
    const red = { observer: at(20, 4, squad(1, 'Artillery Observer')), own: at(20, 22, spent(squad(1))) };
    const game = await begin(red, { foe: at(20, 32, spent(squad(1))), clear: at(29, 30, spent(squad(1))) }, { table });
    game.choose('FIRE').choose('BARRAGE').at(20, 30).roll(4).roll(2).roll(1).roll(3).roll(1).roll(1);
    expect(['observer', 'own', 'foe', 'clear'].map((id) => game.unit(id).pins)).toEqual([0, 3, 1, 0]);
  });

  it.each([
    ['INEXPERIENCED', 5],
    ['REGULAR', 4],
    ['VETERAN', 3],
  ])('%s flak knows its own aircraft on %d or more, and else fires at it', async (quality, needs) => {
    const fires = async (face) => {
      const flak = spent(gun('HMG', { quality, rules: ['Flak'] }));
      const game = await begin({ airman: squad(1, 'Air Observer'), flak }, { foe: spent(squad(1)) });
      game.choose('FIRE').choose('AIR_STRIKE').choose('shoot').roll(4).choose('pass').roll(1);
      return game.choose('yes').number(10).roll(face).prompt.roll.key === 'to-hit';
    };
    expect([await fires(needs - 1), await fires(needs)]).toEqual([true, false]);
  });

  it('three hits from flak drive an aircraft off', async () => {
    const game = await begin(
      { airman: at(20, 4, squad(1, 'Air Observer')) },
      { flak: at(20, 40, spent(tank(7, { rules: ['Flak'], weapons: [{ name: 'HMG', count: 1 }] }))) },
      { table },
    );
    game.choose('FIRE').choose('AIR_STRIKE').choose('shoot').roll(4).at(20, 21.5).roll(1).roll(6, 6, 6);
    expect(texts(game)).toContain('The flak drives the aircraft off.');
  });
});

describe('transports', () => {
  it('passengers bail out of a wreck and go Down, and a gun is lost with its tow', async () => {
    const blue = {
      truck: at(20, 20, spent(truck)),
      men: { unit: squad(5), aboard: 'truck' },
      tow: at(30, 20, spent(truck)),
      gun: { unit: gun('Heavy AT gun'), aboard: 'tow' },
    };
    const game = await begin({ a: at(20, 10, armed('AT rifle')), b: at(30, 10, armed('AT rifle')) }, blue, { table });
    steer(game, [
      ['a', 'FIRE', 'truck', [6], [6]],
      ['men', [2], [4, 1], [3, 3], { x: 20, y: 26 }],
      ['b', 'FIRE', 'tow', [6], [6]],
    ]);
    expect(game.events.filter(({ key }) => key === 'destroyed').map(({ unitId }) => unitId)).toEqual([
      'truck',
      'tow',
      'gun',
    ]);
    expect(game.unit('men')).toMatchObject({ models: 4, pins: 1, embarked: false });
  });

  it('a passenger can only get out, rally or stay down', async () => {
    const game = await begin(
      { truck: spent(truck), men: { unit: riflemen(5), aboard: 'truck' } },
      { foe: spent(squad(1)) },
    );
    expect(names(game)).toEqual(['ADVANCE', 'RUN', 'RALLY', 'DOWN']);
  });

  it.each([
    [9, false],
    [11, true],
  ])('an empty one with an enemy 10" off and a friend %d" off is removed: %s', async (apart, removed) => {
    const game = await begin(
      { truck: at(20, 20, truck), men: at(20 + apart, 20, spent(squad(1))) },
      { foe: at(20, 30, spent(squad(1))) },
      { table },
    );
    expect(placeOf(game.choose('RALLY'), 'truck').destroyed).toBe(removed);
  });
});
