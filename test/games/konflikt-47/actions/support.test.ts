import { choosing, rolled } from '../../../support/ask';
import { act, crew, gun, near, passes, riflemen, shoot, squad, tank } from '../units';

describe('smoke', () => {
  const mortar = crew('Medium mortar');
  const fire = (unit, more, ...dice) => act({ fireSmoke: { unit, distance: 30, ...more } }, rolled(...dice));

  it('lands on a 6, ranges in on the same point, and spends the shot', () => {
    const missed = fire(mortar, {}, [5]);
    expect(missed.details).toMatchObject({ arrival: 'ASTRAY', radius: 2, distance: 6 });
    expect(shoot(missed.unit('unit'), squad(5), 30).objectionCodes).toContain('ALREADY_USED');
    const next = act({ endOfTurn: { unit: missed.unit('unit') } }, rolled()).unit('unit');
    expect([true, false].map((samePoint) => fire(next, { samePoint }, [5]).details.arrival)).toEqual([
      'ON_TARGET',
      'ASTRAY',
    ]);
  });

  it('is for mortars and howitzers, within their ranges', () => {
    const legal = (unit, distance) => act({ fireSmoke: { unit, distance } }).legal;
    expect([legal(riflemen(5), 20), legal(mortar, 17), legal(gun('Light howitzer'), 24)]).toEqual([false, false, true]);
  });

  it('blows away on a 1, and drifts on a 2', () => {
    const drift = (...dice) => act({ smokeDrifts: {} }, rolled(...dice)).details;
    expect([drift([1]).arrival, drift([3]).arrival]).toEqual(['GONE', 'ON_TARGET']);
    expect(drift([2], [4], [3])).toMatchObject({ arrival: 'ASTRAY', distance: 4, bearing: 120 });
  });
});

describe('towing', () => {
  const limber = (unit, target, more) => act({ limber: { unit, target, ...more } }, rolled());
  const lorry = tank(6, { tows: 'MEDIUM', transportCapacity: 10 });

  it('takes a tow that is strong enough, near enough and empty', () => {
    expect(limber(gun('Heavy AT gun'), lorry).objectionCodes).toEqual(['CANNOT_CARRY']);
    expect(limber(gun('Light AT gun'), lorry, { passengers: [squad(2)] }).legal).toBe(false);
    const from = (name, distance) => limber(gun(name), tank(7, { tows: 'HEAVY' }), { distance }).legal;
    expect([
      from('Light AT gun', 7),
      from('Light AT gun', 8),
      from('Heavy AT gun', 1),
      from('Heavy AT gun', 2),
    ]).toEqual([true, false, true, false]);
  });

  it('silences the gun, fills the tow, and loses the one with the other', () => {
    const hitched = limber(gun('Medium AT gun'), lorry);
    const [towed, tow] = [{ ...hitched.unit('unit'), order: null }, hitched.unit('target')];
    expect([shoot(towed, tank(8), 10).legal, act({ board: { unit: squad(2), target: tow } }).legal]).toEqual([
      false,
      false,
    ]);
    expect(act({ react: { unit: { ...tow, rules: ['Recce'] }, reaction: 'RECCE' } }).legal).toBe(false);
    expect(act({ bailOut: { unit: towed } }).mean('DESTROYED')).toBe(1);
    const unhitched = act({ unlimber: { unit: towed, target: tow } }, rolled());
    expect([unhitched.unit('unit').order, unhitched.unit('target').towing]).toEqual(['RUN', null]);
  });
});

describe('fire support', () => {
  const bombard = (unit, support, more, rest) => act({ bombard: { unit, support, ...more } }, rest);

  it('is called once, by an observer on a Fire order', () => {
    const call = (unit, more) => act({ callSupport: { unit, ...more } }, rolled());
    const observer = squad(2, 'Artillery Observer');
    expect(call({ ...call(observer).unit('unit'), order: null }).objectionCodes).toEqual(['ALREADY_USED']);
    const refused = [call(squad(2)), call({ ...observer, order: 'RUN' }), call(observer, { support: 'AIR_STRIKE' })];
    expect(refused.map(({ legal }) => legal)).toEqual([false, false, false]);
  });

  it('comes on 4+, is late on 2 or 3, and strays on a 1', () => {
    const arrives = (...dice) => act({ supportArrives: { support: 'BARRAGE' } }, rolled(...dice)).details;
    expect(arrives([4], [3])).toMatchObject({ arrival: 'ON_TARGET', radius: 9 });
    expect(arrives([3])).toMatchObject({ arrival: 'DELAYED', distance: 12 });
    expect(arrives([1], [1, 2, 3], [4], [6])).toMatchObject({
      arrival: 'ASTRAY',
      distance: 6,
      bearing: 180,
      radius: 12,
    });
    expect(act({ supportArrives: { support: 'PREPARATORY' } }).mean('SUCCESS')).toEqual(near(5 / 6));
  });

  it('pins and hits by its chart', () => {
    const prepared = bombard(squad(10), 'PREPARATORY');
    expect([prepared.mean('PINS'), prepared.mean('CASUALTIES')]).toEqual([near(8 / 6), near(5 / 36)]);
    const barrage = bombard(squad(30), 'BARRAGE');
    expect([barrage.mean('PINS'), barrage.mean('HITS')]).toEqual([near((5 * 2 + 3.5) / 6), near(10.5 / 6)]);
    expect(bombard(tank(9), 'BARRAGE').step('to-damage').needs).toBe(9 - 4 - 1);
    expect(bombard(squad(30), 'AIR_STRIKE').mean('HITS')).toEqual(near((4 * 10.5 + 2 * 7) / 6));
    expect(bombard(squad(30), 'AIR_STRIKE', { flyover: true }).mean('PINS')).toEqual(near(1));
  });

  it('brings all that follows from casualties by any other fire', () => {
    const { steps, cites } = bombard(squad(6, 'Green', 'Resilient'), 'BARRAGE');
    expect(steps.map(({ key }) => key)).toEqual(
      expect.arrayContaining(['exceptional-damage', 'green', 'morale-check']),
    );
    expect(cites).toContain('Resilient');
  });
});

it('a unit in reserve tests at -1, pinned or not', () => {
  const arrives = (order) => act({ orderTest: { unit: squad(5), order, fromReserve: true } });
  expect([arrives('RUN').mean('SUCCESS'), arrives('FIRE').legal]).toEqual([near(passes(8)), false]);
});

it('a hidden unit in soft cover is at -4, until it is hit or the enemy is within 12 inches', () => {
  const hidden = { ...squad(9), hidden: true };
  const modifiers = (distance, rest) =>
    shoot(crew('MMG'), hidden, distance, { cover: 'SOFT' }, rest).step('to-hit').modifiers;
  const total = (...args) => modifiers(...args).reduce((sum, { value }) => sum + value, 0);
  expect([total(13), total(12), total(13, choosing({ 'hidden-cover': 'as-usual' }))]).toEqual([-4, -1, -1]);
  expect(shoot(riflemen(1), hidden, 10, {}, rolled([6], [1])).unit('target').hidden).toBeNull();
});
