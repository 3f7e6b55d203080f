import { ask, choosing, refusalOf, rolled } from '../../support/ask';
import { act, band, fight, riders, shoot, squad, vehicle } from './forces';

const foot = { models: 5, move: 6 };
const own = (unit) => JSON.parse(JSON.stringify(unit), (_, value) => value ?? undefined);
const go = (unit, x, { kind = 'MOVE', radius, more, ...table } = {}) =>
  ask('checkMove', {
    position: { ww2Optional: { unit: own(unit), at: { x: 30, y: 24, radius }, table } },
    move: { kind, points: [{ x, y: 24 }] },
    ...more,
  });

describe('a move that a ruling gives', () => {
  it.each([
    ['PANIC', { retreat: { unit: riders(3, { moved: true }) } }, rolled([1, 2, 3]), 6],
    ['RIDE_ON', { disruptFormation: { unit: riders(3), target: foot } }, rolled([4]), 4],
    ['RECCE', { evade: { unit: { ...foot, rules: ['Recon'] } } }, rolled(), 6],
    ['SCATTER', { parachuteDrop: { unit: { models: 2, rules: ['Parachute Units'] } } }, rolled([3, 4]), 7],
    ['DISEMBARK', { escapePillbox: { unit: foot, shelter: 'PILLBOX' } }, rolled(5), 6],
  ])('%s is judged at its distance', (kind, action, dice, inches) => {
    const ruling = act(action, dice);
    expect(ruling.result.moves[0].kind).toBe(kind);
    expect([inches, inches + 0.2].map((far) => go(ruling.unit('unit'), 30 + far, { kind }).legal)).toEqual([
      true,
      false,
    ]);
  });

  it('takes men from a boat through the water', () => {
    const unit = act({ disembark: { unit: foot, shoreDistance: 4 } }, rolled()).unit('unit');
    expect(go(unit, 35, { kind: 'DISEMBARK', terrain: [band('WATER', 0, 34)] }).legal).toBe(true);
  });
});

describe('cavalry', () => {
  it('do not fight in the turn in which they disrupt, and the men they rode down lie still', () => {
    const ruling = act({ disruptFormation: { unit: riders(3), target: { ...squad(5), move: 6 } } }, rolled([4]));
    const [horse, down] = [own(ruling.unit('unit')), own(ruling.unit('target'))];
    expect(fight({ attacker: horse }).objectionCodes).toEqual(['CANNOT_ATTACK']);
    expect([shoot({ attacker: down }).legal, go(down, 31).legal]).toEqual([false, false]);
    expect(shoot({ attacker: down }, choosing({ 'ridden-down': 'nothing' })).legal).toBe(true);
  });

  it('test their courage after a mine or a stray shell', () => {
    const mined = act({ crossMinefield: { unit: riders(2), distance: 3 } });
    // Each of two riders is safe half the time.
    expect(mined.mean('MORALE_CHECK')).toBeCloseTo(3 / 4, 12);
    const unit = riders(2, { rules: ['Hidden Units'] });
    expect(act({ strayTemplate: { unit, modelsHit: 1, woundOn: 4 } }, rolled(0)).details.courageTest).toBe(true);
  });

  it('pass that test on 2D6 up to their courage, or by the other convention', () => {
    const test = (courage, more) => act({ courageTest: { unit: riders(2, { courage }) } }, more).mean('SUCCESS');
    expect(test(7)).toBeCloseTo(21 / 36, 12);
    expect(test(3, choosing({ 'courage-test': 'one-die-at-least' }))).toBeCloseTo(4 / 6, 12);
  });

  it('neither dig a trench nor shelter in one', () => {
    const unit = riders(5, { rules: ['Engineers'], nearVehicle: true });
    expect(act({ engineerWorks: { unit, job: 'DIG_TRENCH' } }).legal).toBe(false);
    expect(shoot({ target: riders(5), shelter: 'TRENCH', distance: 12 }).legal).toBe(true);
  });
});

describe('fieldworks', () => {
  it('count the inches in minefields that touch together', () => {
    const terrain = [band('MINEFIELD', 30, 32), band('MINEFIELD', 32, 34), band('MINEFIELD', 34, 36)];
    expect(go(foot, 36, { terrain }).tests.map(({ count }) => count)).toEqual([2]);
    expect(go(foot, 36, { terrain, more: choosing({ 'several-minefields': 'each-apart' }) }).tests).toEqual([]);
  });

  it('roll only for the models that walk into mines', () => {
    expect(act({ crossMinefield: { unit: foot, distance: 6, models: 2 } }).mean('HITS')).toBeCloseTo(2, 12);
  });

  it("give a trench's holder +1 whichever side of the request he is on", () => {
    // With +1 he wins 21 of the 31 throws that are not ties.
    expect(fight({ attackerShelter: 'TRENCH' }).mean('HITS')).toBeCloseTo(21 / 31, 12);
    expect(fight({ shelter: 'TRENCH' }).mean('HITS')).toBeCloseTo(10 / 31, 12);
  });

  it('stop a base that only overlaps the lip of a trench', () => {
    expect(go(foot, 35, { radius: 0.5, terrain: [band('TRENCH', 30.49, 32)] }).legal).toBe(false);
  });

  it('take one squad into a pillbox on the table, where nobody charges it', () => {
    const terrain = [band('BUILDING', 32, 36, { fortification: 'PILLBOX' })];
    const others = [{ side: 'ENEMY', at: { x: 32.5, y: 24, radius: 0.5 } }];
    const gun = { ...foot, type: 'HEAVY_SUPPORT' };
    expect(
      [go(foot, 34, { terrain }), go(gun, 34, { terrain }), go(foot, 35, { terrain, others })].map(
        ({ legal }) => legal,
      ),
    ).toEqual([true, false, false]);
    expect(go({ ...foot, chargeMove: 8 }, 32, { kind: 'CHARGE', terrain, others }).legal).toBe(false);
    const { attack } = ask('lineOfSight', {
      sight: { ww2Optional: { from: { x: 30, y: 24 }, to: { x: 34, y: 24 }, table: { terrain } } },
    });
    expect(attack.ww2Optional).toMatchObject({ shelter: 'PILLBOX', shelterDistance: 2 });
  });

  it('can be fired on, which uses the weapon and gives a hidden unit away', () => {
    const fireAtFieldwork = { unit: { ...squad(2), rules: ['Hidden Units'] }, distance: 10, hitOn: 4, damageOn: 6 };
    expect(act({ fireAtFieldwork }).mean('SUCCESS')).toBeCloseTo(1 - (11 / 12) ** 2, 12);
    expect(act({ fireAtFieldwork }, rolled(0)).unit('unit')).toMatchObject({ fired: ['weapon 1'], rules: [] });
    expect(act({ fireAtFieldwork: { ...fireAtFieldwork, distance: 25 } }).objectionCodes).toEqual(['OUT_OF_RANGE']);
  });
});

describe('shooting', () => {
  const weapons = [
    { name: 'Rifle', count: 4, range: 24, hitOn: 4, woundOn: 4 },
    { name: 'Mortar', count: 1, range: 36, hitOn: 5, woundOn: 2 },
  ];
  const attacker = { models: 5, weapons };

  it('lets each weapon fire once a turn', () => {
    const after = own(shoot({ attacker, using: ['Rifle'] }, rolled(0)).unit('attacker'));
    expect(shoot({ attacker: after, using: ['Rifle'] }).objectionCodes).toEqual(['ALREADY_USED']);
    expect(shoot({ attacker: after, using: ['Mortar'] }).legal).toBe(true);
  });

  it('reaches an unseen target only with plunging fire', () => {
    expect(shoot({ attacker, using: ['Rifle'], outOfSight: true }).objectionCodes).toEqual(['NO_LINE_OF_SIGHT']);
    expect(shoot({ attacker, using: ['Mortar'], outOfSight: true }).legal).toBe(true);
  });

  it("takes each weapon's own rolls and the target's own save, but never against a vehicle", () => {
    const given = { attacker, hitOn: undefined, woundOn: undefined };
    const wounds = 4 / 4 + (1 / 3) * (5 / 6);
    expect(shoot({ ...given, target: { models: 10, saveOn: 4 } }).mean('CASUALTIES')).toBeCloseTo(wounds / 2, 12);
    expect(refusalOf(() => shoot({ ...given, target: vehicle() })).message).toContain('woundOn');
  });

  it('asks for all the missing figures at once', () => {
    const { message } = refusalOf(() =>
      shoot({ attacker: { models: 1, weapons: [{ count: 1 }] }, hitOn: undefined, woundOn: undefined }),
    );
    expect(message).toMatch(/range.*hitOn.*woundOn/);
  });
});

it('spares an attacker whom the target cannot wound', () => {
  expect(fight({ targetWoundOn: 7 }).mean('ATTACKER_CASUALTIES')).toBe(0);
});

it("strikes every model under a flamethrower's template, and shakes no cavalry", () => {
  const ruling = shoot({ attacker: squad(1, 'Flamethrower'), target: riders(10), modelsHit: 3 });
  expect(ruling.mean('CASUALTIES')).toBeCloseTo((1 / 2) * 3 * (2 / 3));
  expect(ruling.step('courage-test')).toBeUndefined();
});
