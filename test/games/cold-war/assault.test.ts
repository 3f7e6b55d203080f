import { choosing, refusalOf, rolled } from '../../support/ask';
import { attack, foot, gun, near, plane, rifles, tank } from './forces';

const squad = (teams, more) => foot(teams, { assault: 4, ...more });
const charge = (attacker, target, rest = {}, more = {}) => attack({ kind: 'MELEE', attacker, target, ...rest }, more);

describe('defenders that cannot fight back', () => {
  it('break off when none is left in reach, whether or not their rating is given', () => {
    const ruling = charge(squad(1), foot(3), { teamsInReach: 1 }, rolled([4]));
    expect(ruling.mean('PINNED')).toEqual(near(1 / 2));
    expect(ruling.result.moves.map(({ path }) => path)).toEqual(['target', 'attacker']);
  });

  it('do not keep the assault going from a bailed-out tank nearby', () => {
    const nearTarget = [tank({ bailedOut: 1, counterattack: 2 })];
    const ruling = charge(squad(1), foot(2, { counterattack: 4 }), { nearTarget });
    expect(ruling.mean('ATTACKER_WINS')).toEqual(near(1 / 2));
  });
});

describe("the target's friends", () => {
  const nearTarget = [
    foot(4, { counterattack: 4, weapons: [rifles(2), rifles(2, { name: 'Carbine', rules: ['Brutal'] })] }),
  ];

  it('fire only with the teams that are near enough, each kind taking its share', () => {
    const dice = (teamsDefending) =>
      charge(squad(1), foot(3, { weapons: [rifles(3, { name: 'Own' })] }), { nearTarget, teamsDefending })
        .steps.filter(({ key }) => key === 'defensive-fire')
        .map(({ weapon, count }) => `${weapon} ${count}`)
        .sort();
    expect(dice([])).toEqual(['Carbine 2', 'Own 3', 'Rifle 2']);
    expect(dice([1, 2])).toEqual(['Carbine 1', 'Own 1', 'Rifle 1']);
    expect(refusalOf(() => dice([1, 2, 3])).message).toContain('teamsDefending');
  });

  it('keep the assault going if one is in reach, though the target is wiped out', () => {
    const wins = (nearTargetInReach) =>
      charge(squad(1, { assault: 1 }), foot(1, { counterattack: 2 }), {
        ...{ nearTarget, nearTargetInReach, teamsDefending: [0, 0] },
      }).mean('ATTACKER_WINS');
    // The one blow always lands. The friends then stand on a 4 or more, and the dead target's 2+ is of no use.
    expect([false, true].map(wins)).toEqual([near(1), near(1 / 2)]);
  });
});

describe('striking', () => {
  it('destroys a team with each hit, and takes the Assault keyword over the card', () => {
    expect(charge(squad(4), foot(9)).mean('CASUALTIES')).toEqual(near(2));
    expect(charge(squad(4), foot(1)).mean('DESTROYED')).toEqual(near(15 / 16));
    const mixed = squad(3, {
      rules: ['Assault 3+'],
      weapons: [rifles(2), rifles(1, { name: 'RPG', rules: ['Assault 6'] })],
    });
    expect(charge(mixed, foot(9)).mean('HITS')).toEqual(near(2 * (2 / 3) + 1 / 6));
    expect(refusalOf(() => charge(foot(4), foot(4))).message).toContain('attacker.assault');
  });

  it("hits a tank's top with grenades, or its side with a better weapon", () => {
    const target = tank({ top: 0 });
    expect(['CASUALTIES', 'BAILED_OUT'].map((measure) => charge(squad(1), target).mean(measure))).toEqual([
      near(1 / 12),
      near(1 / 12),
    ]);
    const armed = squad(1, { weapons: [gun({ firepower: 4 })] });
    expect(charge(armed, target).result.choice.answers).toEqual(['own-weapons', 'top-armour']);
    expect(charge(armed, target).mean('CASUALTIES')).toEqual(near(1 / 4));
    expect(
      charge(armed, target, {}, { choices: [{ key: 'tank-attack', answer: 'top-armour' }] }).mean('CASUALTIES'),
    ).toEqual(near(1 / 12));
    expect(charge(squad(1, { weapons: [rifles(1)] }), target, { using: ['Rifle'] }).mean('CASUALTIES')).toBe(0);
  });

  it('keeps Heavy Weapons out of a charge, and lets them fight if in contact', () => {
    const heavy = squad(3, { weapons: [rifles(1, { rules: ['Heavy Weapon'] })] });
    expect([3, 0].map((distance) => charge(heavy, foot(9), { distance }).step('to-hit').count)).toEqual([2, 3]);
  });

  it.each([
    ['Heavy Weapon', squad(3, { rules: ['Heavy Weapon'] }), foot(3), {}],
    ['Pinned Down', squad(3, { pinned: true }), foot(3), {}],
    ['Independent', squad(1, { rules: ['Independent'] }), foot(3), {}],
    ['Unarmoured', squad(1, { type: 'UNARMOURED_TANK' }), foot(3), {}],
    ['Charge into Contact', squad(1, { type: 'GUN' }), foot(3), {}],
    ['Charge into Contact', squad(1, { shotHalted: true }), foot(3), {}],
    ['Charge into Contact', squad(1, { distanceMoved: 10.5 }), foot(3), {}],
    [undefined, tank({ assault: 4 }), tank(), {}],
    [undefined, squad(1), plane(), {}],
    [undefined, squad(1), foot(3), { distance: 4.5 }],
  ])('is forbidden, citing %s', (rule, attacker, target, rest) => {
    expect(charge(attacker, target, rest).objections.map((objection) => objection.rule?.name)).toEqual([rule]);
  });

  it('follows the conventions on who may charge', () => {
    expect(charge(squad(1, { type: 'GUN' }), foot(3), {}, choosing({ 'guns-charge': 'allowed' })).legal).toBe(true);
    expect(
      charge(squad(1, { shotHalted: true }), foot(3), {}, choosing({ 'charge-after-shooting': 'allowed' })).legal,
    ).toBe(true);
  });
});

describe('defensive fire', () => {
  const line = (teams, more) => foot(teams, { weapons: [rifles(teams, { haltedRof: 2 })], ...more });
  const dice = (ruling) => ruling.step('defensive-fire')?.count;

  it('is at Halted ROF unless pinned, and friends join in', () => {
    expect(
      [line(3, { moved: true }), line(3, { pinned: true })].map((target) => dice(charge(squad(5), target))),
    ).toEqual([6, 3]);
    expect(charge(squad(9), line(1), { nearTarget: [line(2)] }).mean('ATTACKER_CASUALTIES')).toEqual(near(6 / 2 / 3));
  });

  it('stops and pins infantry with five hits, and thins them with fewer', () => {
    expect(charge(squad(6), line(3)).mean('TARGET_WINS')).toEqual(near(7 / 64));
    const stopped = charge(squad(6), line(3), {}, rolled(5, 4));
    expect(stopped.result).toMatchObject({ winner: 'TARGET', moves: [{ path: 'attacker', forced: true }] });
    expect(stopped.unit('attacker')).toMatchObject({ teams: 5, pinned: true });
    expect(charge(squad(6), line(3), {}, rolled(4, 2)).result.next).toMatchObject({
      key: 'to-hit',
      count: 4,
      needs: 4,
    });
    expect(charge(squad(2), line(1)).mean('HITS')).toEqual(near((2 - 1 / 3) / 2));
  });

  it('strikes Side armour, and stops two tanks or the only one', () => {
    const gunners = foot(2, { weapons: [gun({ count: 2, firepower: 1 })] });
    const stops = (teams) => charge(tank({ teams, front: 30, assault: 4 }), gunners).mean('TARGET_WINS');
    expect([stops(3), stops(1)]).toEqual([near(4 / 9), near(8 / 9)]);
  });

  it("picks a tank's most dangerous weapons unless told", () => {
    const target = tank({ weapons: [gun({ name: 'Gun' }), rifles(1, { name: 'MG', haltedRof: 4 })] });
    expect([undefined, ['Gun'], []].map((defendingWith) => dice(charge(squad(5), target, { defendingWith })))).toEqual([
      4,
      1,
      undefined,
    ]);
  });

  it('is dodged by sneaking up on tanks, and by counterattacks', () => {
    const target = tank({ teams: 2, weapons: [gun({ count: 2 })] });
    const sneaking = { fromTerrain: true, validTargets: 1 };
    expect([squad(5), squad(5, { shot: true })].map((attacker) => dice(charge(attacker, target, sneaking)))).toEqual([
      1, 2,
    ]);
    expect(
      [{}, choosing({ 'sneaking-up': 'anyone' })].map((more) => dice(charge(squad(5), line(2), sneaking, more))),
    ).toEqual([4, 2]);
    const back = [{}, choosing({ 'counterattack-fire': 'defensive-fire' })];
    expect(
      back.map((more) => dice(charge(squad(5, { pinned: true }), line(2), { counterattacking: true }, more))),
    ).toEqual([undefined, 4]);
  });

  it('works out 600 dice between units of 50', () => {
    const target = foot(50, { counterattack: 4, weapons: [rifles(50, { haltedRof: 12 })] });
    expect(charge(squad(50), target).mean('TARGET_WINS')).toEqual(near(1));
  });
});

describe('the end of a round', () => {
  const target = foot(2, { counterattack: 5 });

  it('is won by wiping the defenders out, or by their breaking off', () => {
    expect(charge(squad(2), target).mean('ATTACKER_WINS')).toEqual(near(1 / 4 + (3 / 4) * (2 / 3)));
    expect(charge(squad(2), target, {}, rolled(2)).result.winner).toBe('ATTACKER');
    expect(charge(squad(2), target, { teamsInReach: 1 }, rolled(1)).result.winner).toBe('ATTACKER');
    const broken = charge(squad(2), target, {}, rolled(1, 0));
    expect(broken.result.moves.map(({ path, direction }) => [path, direction])).toEqual([
      ['target', 'AWAY'],
      ['attacker', 'ANY'],
    ]);
    expect(broken.unit('target')).toMatchObject({ teams: 1, pinned: true });
    expect(
      charge(squad(2), target, {}, { ...rolled(1, 0), ...choosing({ 'break-off-pins': 'not-pinned' }) }).unit('target')
        .pinned,
    ).toBe(false);
  });

  it('goes on if the defenders pass their test', () => {
    const fought = charge(squad(2), target, {}, rolled(1, 1));
    expect([fought.result.winner, fought.details.counterattacking]).toEqual(['DRAW', ['target']]);
  });

  it('gives unarmoured vehicles no test', () => {
    expect(charge(squad(2), foot(3, { type: 'UNARMOURED_TANK' })).mean('ATTACKER_WINS')).toBe(1);
  });
});
