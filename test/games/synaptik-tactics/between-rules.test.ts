import { strip } from '../../../src/games/synaptik-tactics/examples';
import { ask, choosing, refusalOf, rolled } from '../../support/ask';
import { act, fight, firing, having, owed, shoot, unit, weapon } from './support';

const going = (kind, mover, x, table = {}, at = {}, more = {}) =>
  ask('checkMove', {
    position: { synaptikTactics: { unit: mover, at: { x: 30, y: 24, ...at }, table } },
    move: { kind, points: [{ x, y: 24 }] },
    ...more,
  }).legal;
const one = (rules, more = {}) => ({ ...firing(weapon(1)), move: 12, rules, ...more });
const options = (situation) => ask('legalActions', { situation: { synaptikTactics: situation } }).options;
/** A D8 hits half the time, and a D6 saves a third. */
const HIT = 1 / 2;

describe('a move', () => {
  const terrain = [{ kind: 'BUILDING', cover: 'HEAVY', height: 5, outline: strip(32, 36) }];

  it('takes a flying Vehicle over tall Heavy Cover, but not into it', () => {
    expect([34, 38].map((x) => going('MOVE', one(['Vehicle', 'Flying']), x, { terrain }))).toEqual([false, true]);
  });

  it('sets no Titan Vehicle up in tall Heavy Cover', () => {
    const table = { terrain, deploymentZone: strip(20, 40) };
    expect([['Vehicle', 'Titan'], ['Titan']].map((rules) => going('DEPLOY', one(rules), 34, table))).toEqual([
      false,
      true,
    ]);
  });

  it('is not made under an order that the unit cannot have', () => {
    const under = (order) => going('MOVE', one([], { deepDeployed: true, order }), 34);
    expect(['STANDARD', 'CHARGE'].map(under)).toEqual([false, true]);
  });

  it('is earned by Hit and Run only with a ranged attack', () => {
    const runner = one(['Hit and Run (3)']);
    const [fired, fought] = [shoot(runner, unit(), {}, rolled(0)), fight(runner, unit(), {}, rolled(0))];
    const units = [fired.unit('attacker'), fought.unit('attacker'), { ...runner, spent: ['SHOOTING'] }];
    expect(units.map((each) => going(fired.result.moves[0].kind, each, 33))).toEqual([true, false, false]);
  });

  it('sets a disgorged unit down wholly within 6 inches', () => {
    const out = act({ disgorge: { unit: having('Transport (1)'), passengers: [one([])], order: 'CHARGE' } });
    const lands = (x) => going(out.result.moves[0].kind, out.unit('passengers.0'), x, {}, { radius: 0.5 });
    expect([35.4, 35.6].map(lands)).toEqual([true, false]);
  });

  it('brings a rallied unit within 9 inches of its commander', () => {
    const rules = ['Command (2)', 'Rally'];
    const drawn = act({ command: { unit: having(...rules), recipients: [{ unit: one([]), distance: 20 }] } });
    const others = [{ side: 'FRIEND', at: { x: 50, y: 24 }, rules }];
    const ends = (x) => going(drawn.result.moves[0].kind, drawn.unit('recipients.0.unit'), x, { others });
    expect([40.9, 41.1].map(ends)).toEqual([false, true]);
  });

  it('draws Pterrodii back out of the melee that they break off', () => {
    const struck = fight(one([], { faction: 'Pterrodii' }), unit({ activated: true }), {}, rolled(0));
    const others = [{ side: 'ENEMY', at: { x: 30.5, y: 24 } }];
    const ends = (x) => going(struck.result.moves[0].kind, struck.unit('attacker'), x, { others });
    expect([29.8, 29, 27.9].map(ends)).toEqual([false, true, false]);
  });

  it('under a Firing Line is left to a convention', () => {
    const goes = (more) => going('MOVE', one([], { order: 'FIRING_LINE' }), 34, {}, {}, more);
    expect([goes({}), goes(choosing({ 'firing-line-move': 'forbidden' }))]).toEqual([true, false]);
  });

  it('leaves 32 mm bases in cohesion within an inch of each other, or touching by convention', () => {
    const radius = 0.63;
    const others = [{ side: 'FRIEND', ownUnit: true, at: { x: 36, y: 24, radius } }];
    const ends = (more) =>
      [34.74, 34, 33.5].map((x) => going('MOVE', one([], { models: 2 }), x, { others }, { radius }, more));
    expect([ends({}), ends(choosing({ 'wide-bases': 'touching' }))]).toEqual([
      [true, true, false],
      [true, false, false],
    ]);
  });
});

describe('one attack a turn', () => {
  const armed = firing({ ...weapon(1), name: 'Rifle' }, { ...weapon(3), name: 'Cannon' });
  const afterRifle = (more = {}) =>
    shoot({ ...armed, ...more }, unit(), { using: ['Rifle'] }, rolled(0)).unit('attacker');

  it('bars a unit that is only known to have attacked', () => {
    expect(shoot({ ...armed, attacked: true }).objectionCodes).toEqual(['ALREADY_USED']);
  });

  it('leaves the weapons that held their fire, in both queries, until the turn ends', () => {
    expect(owed(shoot(afterRifle()))).toEqual(['to-hit', 3]);
    expect(shoot(afterRifle(), unit(), { using: ['rifle'] }).objectionCodes).toContain('ALREADY_USED');
    const weapons = options({ unit: afterRifle() }).filter(({ kind }) => kind === 'WEAPON');
    expect(weapons.map(({ legal }) => legal)).toEqual([false, true]);
    expect(owed(shoot(act({ endOfTurn: { unit: afterRifle() } }).unit('unit')))).toEqual(['to-hit', 4]);
  });

  it('lets only a charging unit fight after it has fired, and none fire after it has fought', () => {
    expect(['CHARGE', 'STANDARD'].map((order) => fight(afterRifle({ order }), unit()).legal)).toEqual([true, false]);
    expect(shoot(fight(afterRifle(), unit(), {}, rolled(0)).unit('attacker')).legal).toBe(false);
  });
});

describe('passengers that shoot', () => {
  const truck = (more = {}) => ({
    ...firing(weapon(2)),
    id: 'truck',
    rules: ['Transport (6)', 'Open Topped'],
    ...more,
  });
  const riders = (more = {}) => ({ passengers: [{ ...firing(weapon(1)), id: 'riders', embarked: true, ...more }] });

  it("lose hits to their own markers, and not to the transport's", () => {
    expect(shoot(truck(), unit(), riders({ suppression: 3 })).mean('HITS')).toBeCloseTo(2 * HIT, 12);
    expect(shoot(truck({ suppression: 3 }), unit(), riders()).mean('CASUALTIES')).toBeCloseTo((HIT * 2) / 3, 12);
    const ruling = shoot(truck(), unit(), riders({ suppression: 3 }), rolled(2, 1, 0));
    expect(ruling.unit('passengers.0')).toMatchObject({ suppression: 2, fired: ['weapon 1'] });
    expect(ruling.unit('target').models).toBe(8);
  });

  it('leave a marker for each Suppressing hit that their own markers let through', () => {
    const pinning = riders({ suppression: 1, weapons: [weapon(2, 'Suppressing'), weapon(1)] });
    expect(shoot(truck(), unit(), pinning).mean('TOKENS')).toBeCloseTo(HIT * HIT, 12);
  });

  it('place Paint in their own name, and do not reroll on it', () => {
    const marking = { ...riders({ rules: ['Paint the Target'] }), paint: true };
    const target = shoot(truck(), unit(), marking, rolled(1)).unit('target');
    expect(target.paintedBy).toEqual([{ unitId: 'riders', tokens: 1 }]);
    // The truck misses at least once three times in four, and its reroll hits half the time.
    expect(shoot(truck(), target, riders()).mean('HITS')).toBeCloseTo(3 * HIT + (3 / 4) * HIT, 12);
  });
});

describe('Mortal weapons', () => {
  const coven = { models: 5, weapons: [{ count: 5, attacks: 1, rules: ['Mortal (1)'] }] };
  const beside = (sizes, more = {}) =>
    shoot(coven, unit(), { nearAttacker: sizes.map((models) => ({ models })) }, more);

  it('fire only as far as friends have wounds to pay', () => {
    expect(
      [beside([1]), beside([1, 2]), beside([1], choosing({ 'mortal-payment': 'all' }))].map((each) => owed(each)[1]),
    ).toEqual([1, 3, 5]);
  });

  it('go on to the next friend once the chosen one is dead', () => {
    const ruling = beside([2, 9], { ...rolled(0), choices: [{ key: 'mortal', answer: 'nearAttacker.0' }] });
    expect([0, 1].map((index) => ruling.unit(`nearAttacker.${index}`).models)).toEqual([0, 6]);
  });
});

describe("Umpire's own readings", () => {
  it('are declared where a ruling leans on them', () => {
    const guarded = { nearTarget: [unit({ role: 'TROOP' })], occupiedCover: 1 };
    expect(shoot(firing(weapon(1)), having('Get Down Sir'), guarded).leansOn).toContain('bodyguard-cover');
    expect(shoot(firing(weapon(1, 'Costly (1)', 'Suppressing', 'Disruptor')), having('Shield (1)')).leansOn).toEqual(
      expect.arrayContaining(['own-wounds', 'suppressing-hits', 'disruptor-without-impact']),
    );
  });

  it('can double Deployable Cover for Stealth', () => {
    const saves = (more) =>
      owed(shoot(firing(weapon(1)), having('Stealth', 'Deployable Cover (2)'), {}, { ...rolled(1), ...more }));
    expect([saves({}), saves(choosing({ 'stealth-with-deployable-cover': 'doubled' }))]).toEqual([
      ['save', 3],
      ['save', 5],
    ]);
  });
});

it('does not say that a failed save cancels two hits', () => {
  const modifiers = [{ step: 'save', value: -4, reason: 'Cursed' }];
  const { text } = shoot(firing(weapon(1)), unit({ saveDie: 10, rules: ['Heavy Armor'] }), {}, { modifiers }).step(
    'save',
  );
  expect(text).toContain('9 or more cancels a hit, and a natural 9 or more cancels two');
});

it('names every missing figure at once', () => {
  const { message } = refusalOf(() => shoot(firing({ count: 1 }), { models: 1 }, { band: null }));
  for (const path of ['weapons.0.attacks', 'band', 'target.saveDie']) expect(message).toContain(path);
});

it('bars Command when none of the friends named can be activated', () => {
  const listed = options({ unit: having('Command (2)'), recipients: [{ unit: unit(), distance: 10 }] });
  expect(listed.find(({ name }) => name === 'command').objections).toMatchObject([{ code: 'OUT_OF_RANGE' }]);
});

it('lets passengers out of a transport unit that has lost a model, and no more in', () => {
  const trucks = { models: 1, startingModels: 2, rules: ['Transport (5)'] };
  expect(act({ disgorge: { unit: trucks, passengers: [unit()], order: 'CHARGE' } }).legal).toBe(true);
  expect(act({ load: { unit: unit(), target: trucks } }).objectionCodes).toEqual(['OVER_CAPACITY']);
});

it('owes an order to a passenger that fired before its transport was destroyed', () => {
  const target = { ...firing(weapon(1)), embarked: true, attacked: true, fired: ['weapon 1'] };
  const out = act({ transportDestroyed: { unit: having('Transport (1)', 'Safe and Sound'), target } }, rolled());
  expect(act({ activate: { unit: out.unit('target'), order: 'CHARGE' } }).legal).toBe(true);
});
