import { ask, choosing, rolled } from '../../support/ask';
import { act, attack, foot, gun, near, plane, rifles, tank } from './forces';

const chance = (action, more) => act(action, more).mean('SUCCESS');

describe('the Starting Step', () => {
  it('remounts each tank by itself', () => {
    const unit = tank({ teams: 3, bailedOut: 2 });
    expect(act({ remount: { unit } }).mean('RECOVERED')).toEqual(near(1));
    expect(act({ remount: { unit } }, rolled(1)).unit('unit').bailedOut).toBe(1);
    expect(act({ remount: { unit: tank() } }).legal).toBe(false);
  });

  it('rallies, with a reroll near the commander', () => {
    const unit = foot(4, { pinned: true, rally: 5 });
    expect([chance({ rally: { unit } }), chance({ rally: { unit: { ...unit, nearCommander: true } } })]).toEqual([
      near(1 / 3),
      near(5 / 9),
    ]);
  });

  it.each([
    [foot(2), 1],
    [foot(3, { teamsLost: 4 }), 1],
    [foot(2, { teamsLost: 1 }), 2 / 3],
    [foot(2, { type: 'GUN', teamsLost: 1 }), 1],
    [tank({ teams: 2, bailedOut: 1 }), 2 / 3],
  ])('tests a Last Stand only out of Good Spirits (%#)', (unit, stays) => {
    expect(chance({ lastStand: { unit: { ...unit, morale: 3, courage: 5 } } })).toEqual(near(stays));
  });

  it('destroys a unit that fails its Last Stand, and a formation with one unit left', () => {
    const lastStand = { unit: foot(4, { teamsLost: 1, morale: 3, courage: 5 }), teamsInCommand: 2 };
    expect(act({ lastStand }, rolled([2])).unit('unit').teams).toBe(0);
    expect(chance({ lastStand }, choosing({ 'last-stand-rating': 'courage' }))).toEqual(near(1 / 3));
    expect(
      [foot(0), foot(1)].map((other) => act({ formationLastStand: { units: [tank(), other] } }).unit('units.0').teams),
    ).toEqual([0, 1]);
  });

  it('rolls for reserves, aircraft and the light', () => {
    expect(act({ reserves: { turn: 3 } }, rolled([5, 4, 6])).details.unitsArriving).toBe(2);
    expect(chance({ aircraftArrival: { unit: plane() } })).toEqual(near(1 / 2));
    expect(chance({ changeOfLight: { turn: 4 } })).toEqual(near(5 / 9));
    expect(act({ changeOfLight: { turn: 2 } }).legal).toBe(false);
  });
});

describe('movement orders', () => {
  const unit = tank({ skill: 5, courage: 3, morale: 4, cross: 4 });

  it('are given once a turn, at the right moment', () => {
    const failed = act({ blitz: { unit } }, rolled([4])).unit('unit');
    expect(failed).toMatchObject({ moved: true, orderFailed: true });
    expect(act({ followMe: { unit: failed } }).objectionCodes).toEqual(['ALREADY_USED']);
    const moved = { unit: { ...unit, moved: true } };
    const wrong = [
      { blitz: moved },
      { shootAndScoot: moved },
      { crossHere: moved },
      { followMe: { unit: { ...unit, shot: true } } },
      { digIn: { unit } },
    ];
    expect(wrong.filter((action) => act(action).legal)).toEqual([]);
    expect(act({ crossHere: moved }, choosing({ 'order-timing': 'free' })).legal).toBe(true);
    expect([
      chance({ followMe: moved }),
      chance({ followMe: moved }, choosing({ 'follow-me-rating': 'morale' })),
    ]).toEqual([near(2 / 3), near(1 / 2)]);
  });

  it('ease a Cross check by 1 after Cross Here', () => {
    const led = act({ crossHere: { unit } }).unit('unit');
    const checks = [{ unit }, { unit: led }, { unit: led, nearLeader: false }, { unit: foot(3) }];
    expect(checks.map((crossCheck) => chance({ crossCheck }))).toEqual([1 / 2, 2 / 3, 1 / 2, 1].map(near));
  });
});

describe('other actions', () => {
  it('sees 4 inches a pip at night, on the better of two dice with a Searchlight', () => {
    const sight = (rules) => act({ nightVisibility: { unit: tank({ rules }) } }).mean('DISTANCE');
    expect([sight([]), sight(['Searchlight'])]).toEqual([near(14), near((4 * 161) / 36)]);
  });

  it('shares one counterattack die among the defenders', () => {
    const counterattack = {
      unit: foot(3, { counterattack: 3 }),
      nearby: [foot(3, { counterattack: 5, nearCommander: true })],
    };
    expect(act({ counterattack }).mean('SUCCESS', 'nearby.0')).toEqual(near(5 / 9));
    expect(act({ counterattack }, rolled([4], [2])).details.counterattacking).toEqual(['unit']);
    expect(act({ counterattack }, rolled([2], [6])).details.counterattacking).toEqual(['nearby.0']);
  });

  it('loses bailed-out tanks first when breaking off', () => {
    expect(act({ breakOff: { unit: tank({ teams: 3, bailedOut: 1 }), teamsCaught: 1 } }).unit('unit')).toMatchObject({
      teams: 2,
      bailedOut: 0,
    });
  });

  it('goes to ground after a quiet turn', () => {
    const hides = (more, options) => act({ endOfTurn: { unit: tank(more) } }, options).unit('unit').goneToGround;
    const turns = [{}, { moved: true }, { shot: true }, { order: 'BLITZ' }, { moved: true, rules: ['Scout'] }];
    expect(turns.map((turn) => hides(turn))).toEqual([true, false, false, false, true]);
    expect(hides({}, choosing({ 'going-to-ground': 'idle-infantry-and-guns' }))).toBe(false);
  });
});

describe('legalActions', () => {
  const allowed = (coldWar) =>
    ask('legalActions', { situation: { coldWar } })
      .options.filter(({ legal }) => legal)
      .map(({ name }) => name);

  it('offers no move once Follow Me or shooting has ended it', () => {
    const moves = (more) => allowed({ unit: tank(more) }).includes('TACTICAL');
    const turns = [{}, { order: 'BLITZ' }, { order: 'FOLLOW_ME' }, { order: 'SHOOT_AND_SCOOT' }, { shot: true }];
    expect(turns.map(moves)).toEqual([true, true, false, false, false]);
  });

  it('offers no fire that the ruling would refuse', () => {
    const howitzer = gun({ name: 'Howitzer', haltedRof: 0, movingRof: 0, rules: ['Artillery'] });
    const unit = tank({ weapons: [howitzer] });
    const targets = [foot(1), foot(0), plane()];
    expect(targets.map((target) => allowed({ unit, target }).includes('Howitzer'))).toEqual([true, false, false]);
    expect(allowed({ unit })).not.toContain('defensiveFire');
    expect(allowed({ unit: tank({ weapons: [howitzer, gun()] }) })).toContain('defensiveFire');
  });

  it('leaves a bailed-out tank nothing but its tests', () => {
    expect(allowed({ unit: tank({ bailedOut: 1, weapons: [gun()] }) })).toEqual(['remount', 'lastStand', 'endOfTurn']);
  });

  it('weighs weapons and a charge against a target', () => {
    const unit = foot(3, { pinned: true, weapons: [rifles(2), gun({ name: 'Missile', movingRof: 0 })] });
    const pinned = allowed({ unit, target: tank(), distance: 3 });
    expect(['rally', 'Rifle', 'Missile', 'CHARGE'].map((name) => pinned.includes(name))).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect(allowed({ unit: { ...unit, pinned: false }, target: tank(), distance: 3 })).toEqual(
      expect.arrayContaining(['Missile', 'CHARGE']),
    );
  });
});

describe("what a unit does in the enemy's turn", () => {
  it('leaves its orders free after firing at aircraft, though not its guns', () => {
    const attacker = tank({ skill: 4, weapons: [gun({ rules: ['Dedicated AA'] })] });
    const unit = attack({ attacker, target: plane(), distance: 10 }, rolled([1])).unit('attacker');
    expect(act({ blitz: { unit } }).legal).toBe(true);
    expect(attack({ attacker: unit, target: tank(), distance: 10 }).legal).toBe(false);
    expect(act({ endOfTurn: { unit } }).unit('unit')).toMatchObject({ goneToGround: false, shotLastTurn: true });
  });

  it('leaves its next turn free after a counterattack', () => {
    const round = { kind: 'MELEE', attacker: foot(1, { assault: 4, skill: 4 }), target: foot(1) };
    const unit = attack({ ...round, counterattacking: true }, rolled([4])).unit('attacker');
    expect(act({ digIn: { unit } }).legal).toBe(true);
    expect(act({ endOfTurn: { unit } }).unit('unit').goneToGround).toBe(true);
  });
});

it('plays three turns, feeding each answer into the next request', () => {
  let armour = tank({
    id: 'armour',
    teams: 3,
    skill: 4,
    assault: 4,
    morale: 4,
    weapons: [rifles(3, { name: 'MG', haltedRof: 2, movingRof: 2 })],
  });
  let platoon = foot(4, {
    id: 'platoon',
    skill: 4,
    rally: 4,
    morale: 4,
    counterattack: 4,
    weapons: [rifles(3), gun({ name: 'RPG', range: 12 })],
  });
  const step = (action, unit, ...dice) => act({ [action]: { unit } }, rolled(...dice)).unit('unit');

  platoon = step('endOfTurn', step('digIn', platoon, [4]));
  expect(platoon).toMatchObject({ dugIn: true, goneToGround: true, order: null });

  // Concealed and Gone to Ground: sixes to hit. Two saves fail, and one Firepower test passes.
  let ruling = attack(
    { attacker: { ...armour, moved: true }, target: platoon, distance: 10 },
    rolled([6, 6, 6, 6, 6, 5], [1, 3, 2, 3, 3], [6, 5]),
  );
  [armour, platoon] = [step('endOfTurn', ruling.unit('attacker')), ruling.unit('target')];
  expect(platoon).toMatchObject({ id: 'platoon', teams: 3, pinned: true, weapons: [{ count: 2 }, { count: 1 }] });

  ruling = attack(
    { attacker: step('rally', platoon, [4]), using: ['RPG'], target: armour, distance: 10 },
    rolled([3], [3], [2]),
  );
  [platoon, armour] = [step('endOfTurn', ruling.unit('attacker')), ruling.unit('target')];
  expect([platoon.goneToGround, platoon.hitsThisStep, armour.bailedOut]).toEqual([false, 0, 1]);

  // The crew stays out. Defensive fire misses, one of two tanks hits, and the platoon breaks off.
  ruling = attack(
    { kind: 'MELEE', attacker: step('remount', armour, [3]), target: platoon, distance: 3 },
    rolled([1, 1], [1], [4, 3], [3]),
  );
  expect(ruling.result.winner).toBe('ATTACKER');
  expect(ruling.unit('target')).toMatchObject({ teams: 2, teamsLost: 2, pinned: true, dugIn: false });
  expect(step('lastStand', ruling.unit('target'), [3]).teams).toBe(0);
});
