import { Scripted } from '../../../support/player';
import { aircraft, guns, infantry, setupOf, tanks, weapon } from './armies';
import { scene } from './scene';

const cannon = (count, ...rules) => [weapon('Gun', count, 32, [2, 1], 20, 1, ...rules)];
const rifles = (count) => [weapon('Rifle', count, 16, [1, 1], 2, 6)];
const howitzers = (more) => guns('battery', 3, [weapon('Howitzer', 3, 72, [], 3, 3, 'Artillery')], more);
const at = (x, y, unit) => ({ ...unit, at: { x, y }, baseRadius: 0.5 });
const open = { table: { width: 48, height: 32 } };
const keysOf = (events) => events.map(({ key }) => key);
const attacksIn = (events) => events.filter(({ key }) => key === 'attacked');
const stepsOf = ({ ruling }, key) => ruling.steps.filter((step) => step.key === key);

describe('the turn', () => {
  it('runs its steps in order, for one player and then the other', async () => {
    const army = (id) => [tanks(id, 1, cannon(1))];
    const { prompts } = await scene(army('a'), army('b'));
    const steps = prompts
      .filter(({ key }) => key === 'activate')
      .map(({ player, text }) => `${player} ${text.split(' ')[0]}`);
    expect(steps).toEqual(
      ['red', 'blue'].flatMap((id) => ['Movement', 'Shooting', 'Assault'].map((step) => `${id} ${step}`)),
    );
  });

  it('tells of its end only where a unit goes to ground', async () => {
    const { events } = await scene([tanks('still', 1, [])], [tanks('other', 1, [])], { turns: 2 });
    const ended = events.filter(({ request }) => request?.arguments.action?.coldWar.endOfTurn);
    expect(ended.map(({ turn, unitId }) => [turn, unitId])).toEqual([
      [1, 'still'],
      [1, 'other'],
    ]);
  });

  it('does not offer a pinned battery its fire', async () => {
    const red = [howitzers({ pinned: true }), tanks('tank', 1, cannon(1))];
    const game = await Scripted.start(setupOf(red, [tanks('enemy', 1, [])]));
    game.roll(1).choose('pass');
    expect(game.option('battery').objections).toMatchObject([{ rule: { name: 'Pinned Down' } }]);
  });

  it('asks a real table nothing twice while neither unit moves', async () => {
    const blue = [infantry('enemy', 12, [], { save: 1 })];
    const { prompts, events } = await scene([tanks('tank', 1, cannon(1))], blue, { wants: ['shoot'], turns: 2 });
    expect(attacksIn(events)).toHaveLength(2);
    const facts = prompts.map(({ key }) => key).filter((key) => ['distance', 'cover', 'facing', 'arc'].includes(key));
    expect(facts).toEqual(['distance', 'cover']);
  });

  it('gives the odds of a shot once the distance is known', async () => {
    const game = await Scripted.start(
      setupOf([at(5, 5, tanks('tank', 1, cannon(1)))], [at(5, 25, tanks('enemy', 1, []))], open),
    );
    game.choose('pass').choose('tank');
    // Two dice, each needing 3 and 1 more for the range.
    expect(game.option('shoot').odds({ measures: ['HITS'] })[0].mean).toBeCloseTo(1);
  });

  it('lets the enemy fire at aircraft before they attack, at the cost of its own shot', async () => {
    const red = [aircraft('gunship', 1, cannon(1), { save: 1, rules: ['Helicopter'] })];
    const blue = [tanks('flak', 1, cannon(1, 'Dedicated AA'), { front: 30 })];
    const { events } = await scene(red, blue, { wants: ['react', 'shoot'] });
    expect(attacksIn(events).map(({ unitId }) => unitId)).toEqual(['flak', 'gunship']);
  });

  it('takes a dash for an Assault rating that a card lacks, and offers that unit no further charge', async () => {
    const red = [tanks('launcher', 1, [], { assault: undefined })];
    const { prompts, events } = await scene(red, [howitzers()], {
      wants: ['CHARGE'],
      numbers: { figure: 0 },
      turns: 2,
    });
    expect(keysOf(prompts).filter((key) => key === 'figure')).toHaveLength(1);
    expect(attacksIn(events)).toEqual([]);
  });

  it('follows a house rule', async () => {
    const houseRules = [{ name: 'Crack Shot', effects: [{ hook: 'to-hit', role: 'ATTACKER', value: -1 }] }];
    const red = [tanks('tank', 1, cannon(1), { rules: ['Crack Shot'] })];
    const { events } = await scene(red, [tanks('enemy', 1, [])], { wants: ['shoot'], options: { houseRules } });
    expect(stepsOf(attacksIn(events)[0], 'to-hit')).toMatchObject([{ needs: 3 - 1 }]);
  });
});

describe('an assault on a measured table', () => {
  const charge = async (...friends) => {
    const blue = [at(10, 13, infantry('target', 1, [], { counterattack: 1 })), ...friends];
    const red = [at(10, 10, infantry('charger', 1, [], { assault: 1, save: 1 }))];
    const game = await Scripted.start(setupOf(red, blue, { ...open, seed: 'assault' }));
    game.choose('pass').choose('charger').choose({ key: 'fight', targetId: 'target' }).at(10, 11.96);
    return attacksIn(game.events)[0];
  };

  it('draws fire only from the teams within 8 inches', async () => {
    // The charger ends a hair short of its target, which is contact. The first team is 7.8 inches from it, and the others stand round that one.
    const fought = await charge(at(18.8, 12, infantry('friends', 7, rifles(7))));
    const [{ count }] = stepsOf(fought, 'defensive-fire');
    expect(count).toBeGreaterThan(0);
    expect(count).toBeLessThan(7);
  });

  it('is not won while a friend of the target is within 4 inches', async () => {
    const friend = (x) => at(x, 12, infantry('friend', 1, [], { counterattack: 1 }));
    expect((await charge(friend(14.9))).ruling.result.winner).toBe('DRAW');
    expect((await charge(friend(15.1))).ruling.result.winner).toBe('ATTACKER');
  });
});

it('sets down an ambush that has too little room, and says so', async () => {
  const table = { width: 12, height: 21 };
  const options = { conventions: [{ key: 'ambush-units', choice: 'one' }] };
  const game = await Scripted.start(
    setupOf([infantry('hidden', 12, [])], [at(6, 18, tanks('enemy', 1, []))], { table, options }),
  );
  // Only the two corners of the near edge are over 16 inches from the tank.
  game.choose('AMBUSH').choose('DEPLOY').at(0.8, 0.8);
  expect(game.now.units[0].bases).toHaveLength(12);
  expect(game.now.warnings).toEqual([expect.stringContaining('too little room')]);
});

describe('a mission', () => {
  const pair = (id, x, y) => [at(x, y, infantry(`${id}-1`, 1, [])), at(x + 3, y, infantry(`${id}-2`, 1, []))];

  it('is won 8 to 1 by starting a turn at an objective, and ending it with no enemy there', async () => {
    const table = { ...open.table, objectives: [{ x: 10, y: 28 }] };
    const play = (x) => scene(pair('red', 10, 25), pair('blue', x, 30), { table, scenario: 'free-for-all' });
    const { end, events } = await play(30);
    expect(keysOf(events)).toContain('objective-taken');
    expect(end).toMatchObject({ winner: 'red', scores: [{ points: 8 }, { points: 1 }] });
    expect((await play(12)).end.winner).toBeUndefined();
  });

  it('is lost with the last formation, though a unit of it is left', async () => {
    const blue = [tanks('first', 1, [], { hitOn: 2 }), tanks('second', 1, [], { front: 30 })];
    const red = [tanks('gunner', 6, cannon(6)), tanks('escort', 1, [])];
    const { end } = await scene(red, blue, { wants: ['shoot'], scenario: 'annihilation', turns: 3 });
    expect(end.winner).toBe('red');
    expect(end.units.filter(({ destroyed }) => destroyed).map(({ id }) => id)).toEqual(['first', 'second']);
  });

  it('deploys at most three fifths of a force in Encounter, and rolls for the rest from turn 3', async () => {
    const army = (id) => [1, 2, 3, 4, 5].map((number) => infantry(`${id}-${number}`, 1, []));
    const isRolled = ({ request }) => request?.arguments.action?.coldWar.reserves;
    const until = ({ events }) => events.some(isRolled);
    const { events } = await scene(army('red'), army('blue'), {
      wants: ['DEPLOY', 'pass'],
      scenario: 'encounter',
      turns: 3,
      until,
    });
    expect(events.filter(({ key, turn }) => key === 'deployed' && turn === 0)).toHaveLength(2 * 3);
    expect(events.find(isRolled).turn).toBe(3);
  });
});
