import { ask, choosing } from '../../../support/ask';
import { call } from '../../../support/generated';
import { riders, vehicle } from '../forces';
import { piece, readyMade, rifles, weapon } from './armies';
import { at, begin, known, redToPlay, steer, tableWith } from './scenes';

const foe = known('foe', rifles(6));
const farFoe = at(44, 32, 'foe', { models: 1 });
const lastRequest = (game) =>
  game.events.findLast(({ key }) => key === 'attacked').request.arguments.attack.ww2Optional;

it('has ready-made armies that are legal', () => {
  for (const units of readyMade) {
    const entries = units.map(({ unit, points }) => ({ unit, points }));
    expect(call('validateArmy', { army: { ww2Optional: { entries, pointsLimit: 300 } } }).objections).toEqual([]);
  }
});

describe('the turn', () => {
  const pair = (side) => [known(`${side}1`, rifles(2)), known(`${side}2`, rifles(2))];

  it.each([
    ['whole-phases', 'red'],
    ['unit-by-unit', 'blue'],
  ])('with %s, gives the second activation to %s', async (choice, player) => {
    const game = await redToPlay(pair('red'), pair('blue'), choosing({ 'turn-sequence': choice }));
    expect(game.choose('red1').choose('pass').prompt.player).toBe(player);
  });

  it("keeps infantry who were ridden down out of the next turn's fighting, and no longer", async () => {
    const game = await redToPlay([known('horse', riders(3))], [foe], { turns: 3 });
    game.choose('DISRUPT').number(5).roll(2).choose('pass');
    expect(game.now.turn).toBe(2);
    game.roll(6, 1);
    expect([game.option('MOVE').legal, game.option('CHARGE').legal]).toEqual([true, false]);
    game.choose('pass').choose('pass').roll(1, 6);
    expect(game.prompt).toMatchObject({ unitId: 'foe' });
    expect(game.option('CHARGE').legal).toBe(true);
  });

  it("takes a sniper's one shot in either action phase", async () => {
    const game = await redToPlay([foe], [known('sniper', rifles(1, { rules: ['Sniper'] }))]);
    game.choose('pass').choose('react').number(20).choose('COVER');
    expect(game.prompt.roll.needs).toBe(4);
    expect(game.roll(1).prompt.options.map(({ key }) => key)).not.toContain('shoot');
  });

  it('lets Recon move after one shot, as its activation, and fires the rest at where it went', async () => {
    const game = await redToPlay([foe], [known('scouts', rifles(3, { rules: ['Recon'] }))]);
    game.choose('shoot').number(20).choose('OPEN');
    expect(game.prompt.roll.count).toBe(1);
    game.roll(1).choose('EVADE').number(23).choose('OPEN');
    expect(game.prompt.roll.count).toBe(5);
    expect(game.roll(1, 1, 1, 1, 1).choose('pass').now.phase).toBe('game-over');
  });

  it('has a rider keep to lance or sabre for the whole turn', async () => {
    const lancers = known('lancers', riders(1, { wounds: 9, rules: ['Lances', 'Sabre'] }));
    const game = await redToPlay([lancers], [foe]);
    game.choose('CHARGE').number(3).choose('Sabre').roll(6, 6, 1).roll(1).choose('CHARGE');
    expect(game.prompt.roll).toMatchObject({ key: 'combat-roll' });
    expect(lastRequest(game.roll(1, 6, 6).roll(1)).targetUsing).toEqual(['Sabre']);
  });

  it('asks for the move on foot of cavalry who were given only their mounted one', async () => {
    const game = await redToPlay([known('horse', riders(2, { move: 10 }))], [foe]);
    expect(game.choose('DISMOUNT').unit('horse').move).toBeUndefined();
  });

  it('plays by a house rule', async () => {
    const houseRules = [{ name: 'Veterans', effects: [{ hook: 'to-hit', role: 'ATTACKER', value: 1 }] }];
    const game = await redToPlay([known('guards', rifles(2, { rules: ['Veterans'] }))], [foe], {
      options: { houseRules },
    });
    expect(game.choose('shoot').number(10).choose('OPEN').prompt.roll.needs).toBe(3);
  });
});

describe('a real table', () => {
  it('is asked for each lost figure once, for all the units that share it', async () => {
    const raw = (id) => ({ id, unit: { models: 2, weapons: [{ name: 'Rifle', count: 2 }] } });
    const game = await begin([raw('one'), raw('two')], [known('foe', { models: 9, wounds: 9 })]);
    const seen = steer(game, [
      ['one', 'MOVE', 'Fire'],
      ['two', 'MOVE', 'Fire'],
    ]);
    const asked = seen.flatMap(({ prompt }) => (prompt?.kind === 'NUMBER' ? prompt.key : []));
    expect(asked).toEqual(['figure', 'figure', 'distance', 'wound-on', 'hit-on', 'distance']);
  });

  it('measures the 6 inches to the trench, and the range to the men in it', async () => {
    const game = await redToPlay([known('line', rifles(2))], [foe], { fieldworks: 'SHELTERS' });
    game.choose('shoot').choose('TRENCH').choose('CLOSE').number(9).choose('OPEN');
    expect(game.prompt.roll).toMatchObject({ key: 'to-hit', count: 2 });
  });

  it('asks nothing more once a shot is out of the question', async () => {
    const game = await redToPlay([known('line', rifles(2))], [foe], { fieldworks: 'SHELTERS' });
    game.choose('shoot').choose('PILLBOX').choose('FAR');
    expect(game.now.events).toMatchObject([{ key: 'refused' }]);
    expect(game.prompt.key).toBe('act');
    expect(game.unit('line').shot).toBeFalsy();
  });

  it('rolls for each group of models by how far it went in mines', async () => {
    const game = await redToPlay([known('line', rifles(3))], [foe], { fieldworks: 'MINES' });
    game.choose('MOVE').number(6).number(1).number(3).number(2).number(2);
    expect(game.prompt.roll.count).toBe(2);
    expect(game.roll(6, 6).prompt.roll.count).toBe(2);
  });

  it('shows the odds of a shot whose figures are known', async () => {
    const game = await redToPlay([known('line', rifles(4))], [foe]);
    const { prompt } = ask('play', { state: game.now.state });
    const { odds } = prompt.options.find(({ key }) => key === 'shoot');
    expect(odds.find(({ measure }) => measure === 'CASUALTIES').mean).toBeCloseTo(4 / 2 / 2);
  });
});

describe('a measured table', () => {
  it('lets a sniper hide only in terrain that conceals him', async () => {
    const sniper = (x, id) => at(x, 5, id, rifles(1, { rules: ['Sniper'] }));
    const game = await begin(
      [sniper(20, 'exposed'), sniper(5, 'wooded')],
      [farFoe],
      tableWith(piece('ROUGH', 2, 2, 8, 8)),
    );
    expect(game.prompt).toMatchObject({ key: 'hide', unitId: 'wooded' });
  });

  it.each([
    ['a flame', 'Flamethrower', [], { models: 7 }, 7],
    ['a shell', 'Cannon', ['HE'], { models: 1 }, undefined],
  ])('counts the models under %s', async (_, name, rules, target, modelsHit) => {
    const firer = at(10, 10, 'firer', { models: 1, weapons: [weapon(name, 1, 8, ...rules)] });
    // Bases half an inch wide stand 0.6 inches apart, so a 2-inch template covers the middle one and the six round it.
    const game = await redToPlay([firer], [{ ...at(10, 15, 'foe', target), baseRadius: 0.25 }], tableWith());
    expect(lastRequest(game.choose('shoot').roll(1)).modelsHit).toBe(modelsHit);
  });

  it("opens a vehicle's bridge in the turn after it is laid", async () => {
    const layer = at(10, 10, 'layer', vehicle({ rules: ['Bridge Layers'] }));
    const game = await redToPlay([layer, at(10, 7, 'line', { models: 1, move: 12 })], [farFoe], {
      ...tableWith(piece('WATER', 0, 11.3, 48, 14)),
      turns: 2,
    });
    const furthest = () => Math.max(...game.prompt.move.region.polygons.flat(2).map(([, y]) => y));
    game.choose('layer').choose('BRIDGE_RIVER').number(4).choose('MOVE');
    expect(furthest()).toBeLessThan(11.3);
    game
      .choose('pass')
      .choose('pass')
      .choose('pass')
      .roll(1, 6)
      .choose('layer')
      .choose('MOVE')
      .at(15, 8)
      .choose('MOVE');
    expect(furthest()).toBeGreaterThan(14);
  });

  it('takes a minefield off the table after three turns of work', async () => {
    const sappers = at(10, 10, 'sappers', { models: 5, rules: ['Engineers'], nearVehicle: true });
    const game = await begin([sappers], [farFoe], { ...tableWith(piece('MINEFIELD', 7, 10.5, 14, 12.5)), turns: 3 });
    const seen = steer(game, [['sappers', 'CLEAR_MINEFIELD', 'CLEAR_MINEFIELD', 'CLEAR_MINEFIELD']]);
    expect(seen.find(({ turn }) => turn === 3).table.terrain).toHaveLength(1);
    expect(seen.at(-1).table.terrain).toEqual([]);
  });

  it('drowns those who fail their save when their boat is sunk near the shore, and lets the rest wade', async () => {
    const boat = at(10, 20, 'boat', vehicle({ rules: ['Landing Craft'] }));
    const game = await redToPlay(
      [at(10, 10, 'gun', rifles(1))],
      [boat, known('men', { models: 3 }, { aboard: 'boat' })],
      tableWith(piece('WATER', 0, 16, 48, 36)),
    );
    game.choose('shoot').number(4).roll(6).roll(6).roll(5, 4, 6);
    expect(game.unit('men').models).toBe(2);
    expect(game.at(10, 15).now.units.find(({ id }) => id === 'men')).toMatchObject({
      aboard: undefined,
      bases: { length: 2 },
    });
  });

  it('lands each paratrooper as far off as his 2D6, at the hour that his D12 shows', async () => {
    const game = await begin([known('paras', { models: 3, rules: ['Parachute Units'] })], [farFoe], tableWith());
    game.choose('PARACHUTE').at(20, 15).roll(1, 2, 4, 4).roll(12, 3);
    expect(game.now.units[0].bases).toMatchObject([
      { x: 20, y: 15 },
      { x: 20, y: 18 },
      { x: 28, y: 15 },
    ]);
  });
});
