import { ask, choosing, rolled } from '../../../support/ask';
import { act, fight, near, passes, riflemen, shoot, squad, tank } from '../units';

const pinned = (pins, ...rules) => ({ ...squad(10, ...rules), pins });
const order = (unit, given, more = {}, rest = {}) => act({ orderTest: { unit, order: given, ...more } }, rest);
const react = (unit, reaction, more = {}, rest = {}) => act({ react: { unit, reaction, ...more } }, rest);

describe('order tests', () => {
  it.each([
    ['no pins', pinned(0), 'FIRE', {}, 1],
    ['two pins', pinned(2), 'FIRE', {}, passes(7)],
    ['going Down', pinned(5), 'DOWN', {}, 1],
    ['a lost NCO and a horror', { ...pinned(1), ncoLost: true }, 'RUN', { nearHorror: true }, passes(6)],
    ['morale held to 10', pinned(1), 'FIRE', { officerBonus: 4 }, passes(10)],
    ['morale held to 2', pinned(5, 'Shirkers'), 'FIRE', {}, passes(2)],
    ['Shirkers going Down', pinned(0, 'Shirkers'), 'DOWN', {}, passes(9)],
    ['an automaton, alone', pinned(0, 'Automaton'), 'FIRE', { officerBonus: 2, nearHorror: true }, passes(9)],
    ['a horror among horrors', pinned(1, 'Horror'), 'FIRE', { nearHorror: true }, passes(8)],
    [
      'a tank near a command vehicle',
      tank(9, { pins: 2 }),
      'FIRE',
      { nearby: [tank(9, { rules: ['Command Vehicle'] })] },
      passes(8),
    ],
    ['assaulting a tank with rifles', pinned(0), 'RUN', { target: tank(9) }, passes(6)],
    ['assaulting it with Tank Hunters', pinned(0, 'Tank Hunters'), 'RUN', { target: tank(9) }, 1],
  ])('%s', (_, unit, given, more, chance) => {
    expect(order(unit, given, more).mean('SUCCESS')).toEqual(near(chance));
  });

  it('shed a pin when passed, and D6 more on a Rally', () => {
    expect(order(pinned(2), 'FIRE', {}, rolled([3, 4])).unit('unit')).toMatchObject({ pins: 1, order: 'FIRE' });
    expect(order(pinned(2), 'FIRE', {}, rolled([4, 4])).unit('unit')).toMatchObject({ pins: 2, order: 'DOWN' });
    expect(act({ rally: { unit: pinned(5) } }, rolled([1, 1], [3])).unit('unit').pins).toBe(1);
  });

  it('are a FUBAR on a double 6', () => {
    const fubar = (face, more) => order(pinned(1), 'FIRE', more, rolled([6, 6], [face]));
    expect(fubar(2).details.fubar).toBe('FRIENDLY_FIRE');
    expect(fubar(3).result.moves).toMatchObject([{ forced: true, direction: 'AWAY', distance: 12 }]);
    expect(fubar(3, { enemyInSight: false }).unit('unit').order).toBe('DOWN');
  });

  it('send a vehicle that fails into reverse', () => {
    expect(order(tank(9, { pins: 2 }), 'FIRE', {}, rolled([5, 5])).result.moves).toMatchObject([
      { direction: 'BACKWARD', distance: 4.5 },
    ]);
  });

  it.each([
    [pinned(0, 'Automaton'), 'AMBUSH', 'CANNOT_ACT'],
    [{ ...pinned(0), order: 'FIRE' }, 'RUN', 'ALREADY_USED'],
    [{ ...pinned(0), cannotRun: true }, 'RUN', 'CANNOT_MOVE'],
    [tank(9, { immobilised: true }), 'ADVANCE', 'CANNOT_MOVE'],
    [pinned(9), 'RALLY', 'DESTROYED'],
  ])('are not given against the rules: %j, %s', (unit, given, code) => {
    expect(order(unit, given).objectionCodes).toEqual([code]);
  });
});

it('checks morale, and checks for Horror at -1', () => {
  expect(act({ moraleCheck: { unit: pinned(3) } }).mean('DESTROYED')).toEqual(near(1 - passes(6)));
  expect(act({ horrorCheck: { unit: pinned(0) } }).mean('SUCCESS')).toEqual(near(passes(8)));
  expect(act({ horrorCheck: { unit: pinned(0, 'Horror') } }).mean('SUCCESS')).toBe(1);
});

describe('reactions', () => {
  it('are tested, and cost a pin when failed', () => {
    expect(react(pinned(1), 'FIREFIGHT').mean('SUCCESS')).toEqual(near(passes(8)));
    expect(react(pinned(1), 'ESCAPE', {}, rolled(0)).unit('unit')).toMatchObject({ pins: 2, order: null });
    expect(react(pinned(1), 'ESCAPE', {}, rolled(1)).unit('unit')).toMatchObject({ pins: 1, order: 'RUN' });
    const lenient = choosing({ 'reaction-order': 'keeps', 'reaction-pin': 'one-pin' });
    expect(react(pinned(1), 'ESCAPE', {}, { ...rolled(1), ...lenient }).unit('unit')).toMatchObject({
      pins: 0,
      order: null,
    });
  });

  it('are free for going Down, and for bikes that escape', () => {
    expect(react(pinned(3), 'GO_DOWN').unit('unit').order).toBe('DOWN');
    expect(react({ ...pinned(3, 'Motorbikes'), order: 'FIRE' }, 'ESCAPE').result.moves).toMatchObject([
      { distance: 24 },
    ]);
  });

  it('let a Recce vehicle reverse once a turn', () => {
    const after = react(tank(7, { order: 'FIRE', rules: ['Recce'] }), 'RECCE', {}, rolled(1)).unit('unit');
    expect(react(after, 'RECCE').objectionCodes).toEqual(['ALREADY_USED']);
    expect(react(act({ endOfTurn: { unit: after } }).unit('unit'), 'RECCE').legal).toBe(true);
  });

  it.each([
    [pinned(0, 'Cavalry'), 'GO_DOWN', {}],
    [pinned(0, 'Automaton'), 'FIREFIGHT', {}],
    [{ ...pinned(0), order: 'ADVANCE' }, 'FIREFIGHT', {}],
    [pinned(0), 'FIREFIGHT', { distance: 13 }],
    [pinned(0), 'STAND_AND_SHOOT', { distance: 6 }],
    [pinned(0), 'ESCAPE', { threat: 'SHOOTING' }],
    [pinned(0), 'ESCAPE', { horrified: true }],
    [pinned(0), 'RECCE', {}],
  ])('are barred for %j: %s, %j', (unit, reaction, more) => {
    expect(react(unit, reaction, more).legal).toBe(false);
  });
});

describe('riding', () => {
  const lorry = tank(6, { type: 'WHEELED', transportCapacity: 10 });

  it('ends for good when cavalry dismount', () => {
    const onFoot = act({ dismount: { unit: riflemen(5, 'cavalry', 'Fanatics') } }).unit('unit');
    expect(onFoot).toMatchObject({ rules: ['Fanatics'], order: 'ADVANCE' });
    expect(shoot(onFoot, squad(10), 10).step('to-hit').needs).toBe(4);
  });

  it('counts Large Infantry twice', () => {
    const board = (unit, more) => act({ board: { unit, target: lorry, ...more } });
    expect(board(squad(5, 'Large Infantry')).unit('unit').embarked).toBe(true);
    expect(board(squad(5, 'Large Infantry'), { passengers: [squad(1)] }).objections).toMatchObject([
      { code: 'OVER_CAPACITY', actual: 11, limit: 10 },
    ]);
    expect(board(squad(5), { target: { ...lorry, order: 'ADVANCE' } }).legal).toBe(false);
    expect(board(squad(5), { distance: 13.5 }).objectionCodes).toEqual(['OUT_OF_RANGE']);
  });

  it('costs D6 hits when the transport is wrecked', () => {
    const ruling = act({ bailOut: { unit: { ...squad(10), embarked: true } } }, rolled([3], 2, [2, 5]));
    expect(ruling.mean('CASUALTIES')).toEqual(near(3.5 / 2));
    expect(ruling.unit('unit')).toMatchObject({ models: 8, order: 'DOWN', embarked: false });
    expect(ruling.result.moves).toMatchObject([{ distance: 7 }]);
  });
});

it('says what a unit may do, and why not', () => {
  const { options } = ask('legalActions', {
    situation: { konflikt47: { unit: { ...riflemen(5, 'Cavalry'), pins: 1 }, threat: 'SHOOTING' } },
  });
  const barred = options.filter(({ legal }) => !legal).map(({ name }) => name);
  expect(barred).toEqual([
    'GO_DOWN',
    'FIREFIGHT',
    'STAND_AND_SHOOT',
    'ESCAPE',
    'RECCE',
    'Rifle',
    'secondOrder',
    'board',
    'disembark',
    'limber',
    'unlimber',
    'fireSmoke',
    'callSupport',
  ]);
  expect(options.find(({ name }) => name === 'RUN').note).toContain('8 or less');
});

it('plays several turns, feeding the units back', () => {
  const endTurn = (unit, keepOrder) => act({ endOfTurn: { unit, keepOrder } }).unit('unit');
  let veterans = { ...riflemen(6), id: 'a', quality: 'VETERAN' };
  let recruits = { ...riflemen(8, 'Green'), id: 'b' };

  let volley = shoot(veterans, recruits, 20, {}, rolled(3, [3, 6, 1], 1, [1], [2]));
  [veterans, recruits] = [volley.unit('attacker'), volley.unit('target')];
  expect(recruits).toMatchObject({
    id: 'b',
    models: 6,
    pins: 3,
    order: 'DOWN',
    ncoLost: true,
    weapons: [{ count: 6 }],
  });
  expect(order(recruits, 'RALLY').legal).toBe(false);
  [veterans, recruits] = [endTurn(veterans), endTurn(recruits, true)];

  expect(shoot(veterans, recruits, 10).step('to-hit').needs).toBe(4);
  recruits = endTurn(recruits);
  const test = order(recruits, 'FIRE', {}, rolled([2, 3]));
  expect(test.step('order-test').needs).toBe(8 - 2 - 1);
  volley = shoot(test.unit('unit'), veterans, 10, {}, rolled(2, [5, 4]));
  expect(volley.step('to-hit').needs).toBe(3 + 1 + 1);
  [veterans, recruits] = [endTurn(volley.unit('target')), endTurn(volley.unit('attacker'))];

  veterans = order(veterans, 'RUN', {}, rolled([4, 5])).unit('unit');
  const first = fight(veterans, recruits, { distance: 10 }, rolled(3, 1, 1));
  expect(first.result.rolls.map(({ step }) => step.count)).toEqual([5, 5, 2]);
  const second = fight(first.unit('attacker'), first.unit('target'), { followOn: true }, rolled(3, 0));
  expect([second.unit('attacker').models, second.unit('target').models]).toEqual([4, 0]);
  expect(shoot(endTurn(second.unit('attacker')), second.unit('target'), 5).objectionCodes).toEqual(['DESTROYED']);
});
