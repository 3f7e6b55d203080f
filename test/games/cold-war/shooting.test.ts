import { choosing, refusalOf, rolled } from '../../support/ask';
import { attack, foot, gun, near, plane, rifles, shot, tank } from './forces';

const needs = (ruling) => ruling.step('to-hit').needs;
const dice = (ruling) => ruling.step('to-hit').count;

describe('rolling to hit', () => {
  it.each([
    ['exactly 16 inches is short', {}, { distance: 16 }, 3],
    ['long range', {}, { distance: 16.1 }, 4],
    ['Accurate, halted', { rules: ['Accurate'] }, { distance: 20 }, 3],
    ['Accurate, pinned but still', { rules: ['Accurate'] }, { distance: 20, shooter: { pinned: true } }, 3],
    ['Accurate, moved', { rules: ['Accurate'] }, { distance: 20, shooter: { moved: true } }, 4],
    ['Accurate after a Blitz', { rules: ['Accurate'] }, { distance: 20, shooter: { order: 'BLITZ' } }, 3],
    ['Guided, moved', { rules: ['Guided'] }, { distance: 20, shooter: { moved: true } }, 3],
    ['concealed', {}, { concealed: true }, 4],
    ['bulletproof cover alone', {}, { bulletproofCover: true }, 3],
    ['Gone to Ground alone', {}, { target: tank({ goneToGround: true }) }, 3],
    ['concealed and Gone to Ground', {}, { concealed: true, target: tank({ goneToGround: true }) }, 5],
    ['foxholes', {}, { target: foot(3, { dugIn: true }) }, 5],
    ['smoke at night', {}, { throughSmoke: true, night: true }, 5],
    [
      'smoke at night, with Thermal Imaging',
      {},
      { throughSmoke: true, night: true, shooter: { rules: ['Thermal Imaging'] } },
      3,
    ],
    ['a smoke screen', {}, { throughSmokeScreen: true, distance: 6 }, 5],
    ['Slow Firing, moved', { rules: ['Slow Firing'] }, { shooter: { moved: true } }, 4],
    ['Slow Firing, pinned', { rules: ['Slow Firing'] }, { shooter: { pinned: true } }, 3],
    ['No HE at infantry', { rules: ['No HE'] }, { target: foot(3) }, 5],
    ['No HE at a tank', { rules: ['No HE'] }, {}, 3],
    ['moved Out of Command', {}, { shooter: { moved: true, outOfCommand: true } }, 4],
    ['still, Out of Command', {}, { shooter: { outOfCommand: true } }, 3],
    ['a failed Blitz', {}, { shooter: { order: 'BLITZ', orderFailed: true } }, 4],
    [
      'a Stabiliser on both unit and gun',
      { rules: ['Stabiliser'] },
      { shooter: { rules: ['Stabiliser'], distanceMoved: 12 } },
      4,
    ],
  ])('%s', (_, weapon, rest, score) => expect(needs(shot(weapon, rest))).toBe(score));

  it.each([
    ['slow-firing-moved', 'moving-rof', { rules: ['Slow Firing'] }, { shooter: { pinned: true } }, 4],
    ['blitz-accurate', 'lost', { rules: ['Accurate'] }, { distance: 20, shooter: { order: 'BLITZ' } }, 4],
    ['smoke-conceals', 'not-concealed', {}, { throughSmokeScreen: true, distance: 6 }, 4],
    ['light-aa-penalty', 'nothing', { rules: ['AA MG'] }, { target: plane() }, 4],
  ])('follows %s: %s', (key, choice, weapon, rest, score) =>
    expect(needs(shot(weapon, rest, choosing({ [key]: choice })))).toBe(score),
  );

  it('hits one time in 18 on a 7, one in 36 on an 8, and never on a 9', () => {
    const seven = { target: tank({ hitOn: 4 }), distance: 20, concealed: true, throughSmoke: true };
    expect(shot({}, seven).mean('HITS')).toEqual(near(1 / 18));
    expect(shot({}, seven, rolled(1)).result.next).toMatchObject({ count: 1, needs: 5 });
    expect(shot({}, { ...seven, night: true }).mean('HITS')).toEqual(near(1 / 36));
    expect(shot({}, { ...seven, night: true, target: tank({ hitOn: 4, goneToGround: true }) }).mean('HITS')).toBe(0);
  });

  it('takes 40 cm as 16 inches', () => {
    const at = (distance) => needs(shot({ range: 80 }, { distance }, { options: { lengthUnit: 'CM' } }));
    expect([at(40), at(40.5)]).toEqual([3, 4]);
  });

  it("adds the caller's modifier to the score needed", () => {
    expect(needs(shot({}, {}, { modifiers: [{ step: 'to-hit', value: 2, reason: 'Dust' }] }))).toBe(5);
  });
});

describe('what may fire', () => {
  const armed = (...weapons) => ({ attacker: tank({ teams: 2, weapons }), target: foot(9), distance: 10 });
  const [main, coax, cupola] = ['Gun', '7.62mm MG', '.50 AA MG'].map((name, index) =>
    gun({ name, count: 2, haltedRof: index + 1, antiTank: 9 - index }),
  );

  it('uses Moving ROF after moving or when pinned, and leaves out bailed-out tanks', () => {
    const weapon = { count: 3, haltedRof: 4, movingRof: 2 };
    expect(
      [{}, { moved: true }, { pinned: true }, { bailedOut: 1 }].map((shooter) => dice(shot(weapon, { shooter }))),
    ).toEqual([12, 6, 6, 8]);
    expect(dice(shot({ ...weapon, rules: ['Pinned ROF 1'] }, { shooter: { pinned: true } }))).toBe(3);
  });

  it('fires all machine-guns or one other weapon', () => {
    expect(attack(armed(coax, cupola)).mean('HITS')).toEqual(near(5));
    expect(refusalOf(() => attack(armed(main, coax))).message).toMatch(/using: .*Gun, 7.62mm MG/);
    expect(attack({ ...armed(main, coax), using: ['Gun', '7.62mm MG'] }).objectionCodes).toEqual(['CANNOT_FIRE']);
    expect(attack({ ...armed(main, coax), using: ['gun'] }).mean('HITS')).toEqual(near(1));
  });

  it('leaves out a weapon that is out of range, unless it is named', () => {
    const request = armed(main, { ...coax, range: 8 });
    expect(attack(request).warnings).toHaveLength(1);
    expect(attack({ ...request, using: ['7.62mm MG'] }).objectionCodes).toContain('OUT_OF_RANGE');
  });

  it.each([
    ['inside its minimum range', { minimumRange: 16 }, {}, undefined],
    ['with no Moving ROF', { movingRof: null }, { shooter: { moved: true } }, undefined],
    ['over friends', {}, { overFriends: true }, undefined],
    ['out of its arc', { rules: ['Forward-firing'] }, { outOfArc: true }, 'Forward Firing'],
    ['after a dash', {}, { shooter: { dashed: true } }, 'Dash'],
    ['when bailed out', {}, { shooter: { bailedOut: 1 } }, 'Bailed Out'],
    ['after Follow Me', {}, { shooter: { order: 'FOLLOW_ME' } }, 'Follow Me'],
    ['after firing at aircraft', {}, { shooter: { firedAtAircraft: ['weapon 1'] } }, 'Anti-aircraft Fire'],
    ['beyond its sight at night', {}, { night: true, shooter: { nightSight: 8 } }, 'Night'],
    ['far through a smoke screen', {}, { throughSmokeScreen: true }, 'Shooting through Smoke'],
    ['smoke that it lacks', {}, { firingSmoke: true }, undefined],
    ['at aircraft', {}, { target: plane() }, undefined],
    ['at a destroyed unit', {}, { target: tank({ teams: 0 }) }, undefined],
  ])('does not fire %s', (_, weapon, rest, rule) => {
    const ruling = shot(weapon, rest);
    expect([ruling.legal, ruling.objections[0].rule?.name]).toEqual([false, rule]);
  });

  it('sees a Searchlight, or a unit that fired, at any range', () => {
    const dark = { night: true, shooter: { nightSight: 4 } };
    expect(shot({}, { ...dark, target: tank({ rules: ['Searchlight'] }) })).toMatchObject({
      legal: true,
      cites: ['Searchlight', 'Night'],
    });
    expect(shot({}, { ...dark, target: tank({ shotLastTurn: true }) }).legal).toBe(true);
  });

  it.each([
    ['distance', {}, { distance: null }],
    ['target.hitOn', {}, { target: tank({ hitOn: null }) }],
    ['target.side', {}, { target: tank({ side: null }), facing: 'REAR' }],
    ['target.remount', { haltedRof: 2 }, { target: tank({ remount: null }) }],
    ['target.save', {}, { target: { type: 'GUN', teams: 1, hitOn: 4 } }],
    ['weapons.0.haltedRof', { haltedRof: null, movingRof: null }, {}],
    ['weapons.0.count', { count: 2 }, { shooter: { teams: 1 } }],
    ['target.rules.0', {}, { target: tank({ rules: ['Bar Armour'] }) }],
    ['target.bailedOut', {}, { target: tank({ bailedOut: 2 }) }],
  ])('asks for %s', (path, weapon, rest) => {
    expect(refusalOf(() => shot(weapon, rest))).toEqual({
      code: 'BAD_USER_INPUT',
      message: expect.stringContaining(`${path}:`),
    });
  });

  it('asks for no number that the ruling does not use', () => {
    expect(
      shot({}, { target: { type: 'TANK', teams: 1, hitOn: 3, front: 13 } }, { options: { strict: true } }).legal,
    ).toBe(true);
  });

  it('can be told to refuse a missing ROF', () => {
    const ask = () =>
      shot({ movingRof: null }, { shooter: { moved: true } }, choosing({ 'missing-rof': 'refuse-request' }));
    expect(refusalOf(ask).message).toContain('movingRof');
  });
});

describe('fire at aircraft', () => {
  it('gives an AA MG one die, and Dedicated AA all of them', () => {
    const at = (rule) =>
      shot({ count: 2, haltedRof: 3, firepower: 5, rules: [rule] }, { target: plane(), concealed: false });
    expect([dice(at('AA MG')), needs(at('AA MG')), dice(at('Dedicated AA'))]).toEqual([2, 4, 6]);
    expect(at('AA MG').mean('CASUALTIES')).toEqual(near(2 * (1 / 2) * (2 / 3) * (1 / 3)));
  });

  it('adds 1 where the ROF was 1 already, and can reroll Firepower', () => {
    const fire = (more) => shot({ firepower: 5, rules: ['AA MG'] }, { target: plane() }, more);
    expect(needs(fire())).toBe(5);
    expect(fire(choosing({ 'aa-mg-firepower': 'reroll' })).mean('CASUALTIES')).toEqual(
      near((1 / 3) * (2 / 3) * (1 / 9)),
    );
  });

  it('lets light infantry fire at helicopters only', () => {
    const fire = (target, rules = [], more = {}) =>
      attack({ attacker: foot(3, { weapons: [rifles(3, { haltedRof: 3, rules })] }), target, distance: 8 }, more);
    const helicopter = plane({ rules: ['Helicopter'] });
    expect(dice(fire(helicopter))).toBe(3);
    const barred = [
      fire(plane()),
      fire(helicopter, ['Heavy Weapon']),
      fire(helicopter, [], choosing({ 'helicopter-fire': 'anti-aircraft-only' })),
    ];
    expect(barred.map(({ legal }) => legal)).toEqual([false, false, false]);
  });
});

describe('pinning and smoke', () => {
  const nine = (target, more) =>
    attack({ attacker: foot(3, { weapons: [rifles(3, { haltedRof: 3 })] }), target, distance: 8 }, more);

  it('takes five hits, or eight for twelve teams, and never pins tanks', () => {
    expect([foot(7), foot(12), tank({ hitOn: 4 })].map((target) => nine(target).mean('PINNED'))).toEqual([
      near(1 / 2),
      near(10 / 512),
      0,
    ]);
  });

  it('adds up over a step, by the size that the unit began it with', () => {
    const target = nine(foot(12), rolled(4, 3)).unit('target');
    expect(target).toMatchObject({ teams: 11, pinned: false, hitsThisStep: 4 });
    expect([3, 4].map((hits) => nine(target, rolled(hits, hits)).unit('target').pinned)).toEqual([false, true]);
  });

  it('places smoke and does no harm', () => {
    const fire = (more) => shot({ haltedRof: 2, rules: ['Smoke'] }, { firingSmoke: true }, { ...rolled(2), ...more });
    expect([
      fire().details.smokeMarkers,
      fire().mean('CASUALTIES'),
      fire(choosing({ 'smoke-markers': 'two' })).measured('TOKENS'),
    ]).toEqual([2, 0, 4]);
  });
});
