import { ask, refusalOf, rolled } from '../../support/ask';
import { act, attack, foot, gun, near, plane, rifles, shot, tank } from './forces';

const speeds = { tactical: 8, terrainDash: 8, crossCountryDash: 12, roadDash: 12 };
const seeded = { dice: { seed: 'between' } };
const box = (x, y, right, top) => [
  { x, y },
  { x: right, y },
  { x: right, y: top },
  { x, y: top },
];
const go = (kind, unit, x, table = {}) =>
  ask('checkMove', {
    position: { coldWar: { unit, at: { x: 20, y: 24 }, table } },
    move: { kind, points: [{ x, y: 24 }] },
  });
const offered = (name, situation) =>
  ask('legalActions', { situation: { coldWar: situation } }).options.find((each) => each.name === name);
const howitzers = (more = {}) => ({
  type: 'GUN',
  teams: 3,
  skill: 2,
  weapons: [gun({ count: 3, rules: ['Artillery'] })],
  ...more,
});

describe('shooting', () => {
  it.each([
    [4, 3, 2],
    [5, 4, 1],
  ])('after a passed Blitz and %i inches, an Accurate gun needs %i with %i dice', (distanceMoved, needs, count) => {
    const ruling = shot(
      { haltedRof: 2, rules: ['Accurate'] },
      { shooter: { order: 'BLITZ', distanceMoved }, distance: 20 },
    );
    expect(ruling.step('to-hit')).toMatchObject({ needs, count });
  });

  it('refuses what lineOfSight cannot see, but lets a spotter call a bombardment on it', () => {
    const table = { terrain: [{ kind: 'BUILDING', outline: box(14, 0, 16, 48) }] };
    const seen = ask('lineOfSight', { sight: { coldWar: { from: { x: 10, y: 24 }, to: { x: 20, y: 24 }, table } } });
    const { outOfSight } = seen.attack.coldWar;
    expect(shot({}, { outOfSight }).objectionCodes).toEqual(['NO_LINE_OF_SIGHT']);
    const fire = { kind: 'BOMBARDMENT', attacker: howitzers(), target: foot(3), teamsUnderTemplate: 1, outOfSight };
    expect([attack(fire).legal, attack({ ...fire, spotter: foot(1, { skill: 3 }) }).legal]).toEqual([false, true]);
  });

  it('lets each tank fire once, at one target or another, until the turn ends', () => {
    const weapons = [gun({ name: 'Gun', count: 3 }), rifles(3, { name: 'Hull', rules: ['MG'] })];
    const fire = (attacker, more) => attack({ attacker, target: foot(9), distance: 10, ...more }, seeded);
    const two = fire(tank({ teams: 3, weapons }), { using: ['Gun'], teamsFiring: 2 }).unit('attacker');
    const third = fire(two, { using: ['Hull'] });
    expect(third.step('to-hit').count).toBe(1);
    const spent = third.unit('attacker');
    expect(fire(spent, { using: ['Gun'] }).objectionCodes).toEqual(['ALREADY_USED']);
    expect(offered('Gun', { unit: spent }).objections[0].code).toBe('ALREADY_USED');
    expect(fire(act({ endOfTurn: { unit: spent } }).unit('unit'), { using: ['Gun'] }).step('to-hit').count).toBe(3);
  });

  it('fires at aircraft once', () => {
    const attacker = shot({ rules: ['Dedicated AA'] }, { target: plane() }, seeded).unit('attacker');
    expect(attack({ attacker, target: plane(), distance: 10 }).objectionCodes).toEqual(['ALREADY_USED']);
  });

  it('bombards once, though the template may cover several units', () => {
    const fire = { kind: 'BOMBARDMENT', target: foot(3), teamsUnderTemplate: 1 };
    const attacker = attack({ ...fire, attacker: howitzers() }, rolled([6], [1])).unit('attacker');
    expect([attack({ ...fire, attacker }).legal, attack({ ...fire, attacker, rangedInOn: 1 }).legal]).toEqual([
      false,
      true,
    ]);
  });

  it('asks for faces where they decide which kind of team is hit', () => {
    const facesMatter = (teamTypes) =>
      attack(
        {
          kind: 'BOMBARDMENT',
          repeat: true,
          attacker: howitzers(),
          target: foot(4, { teamTypes }),
          teamsUnderTemplate: 4,
        },
        rolled(),
      ).result.next.facesMatter;
    expect([facesMatter([]), facesMatter([{ name: 'Wingman', count: 2 }])]).toEqual([false, true]);
  });

  it('names every missing figure at once', () => {
    const { message } = refusalOf(() => shot({}, { target: { type: 'TANK', teams: 1 }, distance: undefined }));
    for (const path of ['distance', 'target.hitOn', 'target.front']) expect(message).toContain(path);
  });

  it('says when it takes a weapon for a machine-gun by its name', () => {
    const attacker = tank({ weapons: [rifles(1, { name: 'Bow MG' }), rifles(1, { name: 'Coax' })] });
    expect(attack({ attacker, target: foot(3), distance: 8 }).warnings.join()).toContain(
      'Coax is taken for a machine-gun',
    );
  });

  it('makes an unarmoured passenger reroll its save against a Brutal weapon', () => {
    const passengers = [{ id: 'jeep', type: 'UNARMOURED_TANK', teams: 1, save: 4 }];
    const ruling = shot({ antiTank: 30, firepower: 1, rules: ['Brutal'] }, { passengers });
    // A hit on 3+ destroys the carrier, and the jeep lives only by passing 4+ twice.
    expect(ruling.mean('CASUALTIES', 'jeep')).toEqual(near((4 / 6) * (3 / 4)));
  });
});

describe('assaults', () => {
  const gunners = {
    type: 'GUN',
    teams: 1,
    hitOn: 4,
    save: 4,
    counterattack: 4,
    weapons: [gun({ rules: ['Forward Firing'] })],
  };
  const charge = (more, dice) =>
    attack({ kind: 'MELEE', attacker: foot(1, { assault: 4, speeds }), distance: 2, ...more }, dice);
  const table = { others: [{ side: 'ENEMY', type: 'INFANTRY', at: { x: 19, y: 24 } }] };

  it.each([
    ['FRONT', (1 / 2) * (1 / 3)],
    ['REAR', 0],
  ])('a Forward Firing gun charged from the %s kills %d', (facing, mean) => {
    expect(charge({ target: gunners, facing }).mean('ATTACKER_CASUALTIES')).toEqual(near(mean));
  });

  it('gives the loser a break-off and the winner a consolidation that checkMove judges', () => {
    const ruling = charge({ target: foot(2, { counterattack: 4, speeds }) }, rolled([1], [1]));
    expect(ruling.result.moves.map(({ kind }) => kind)).toEqual(['BREAK_OFF', 'CONSOLIDATE']);
    const reach = (kind, path, ...ends) => ends.map((x) => go(kind, ruling.unit(path), x, table).legal);
    expect(reach('BREAK_OFF', 'target', 24.9, 25.1, 28, 28.1)).toEqual([false, true, true, false]);
    expect(reach('CONSOLIDATE', 'attacker', 20.9, 21, 24, 24.1)).toEqual([false, true, true, false]);
    expect(go('CONSOLIDATE', foot(1, { speeds }), 22).legal).toBe(false);
  });

  it('lets a pinned defender move back into contact', () => {
    const unit = act({ counterattack: { unit: foot(2, { counterattack: 4, pinned: true }) } }, rolled([4])).unit(
      'unit',
    );
    expect([go('COUNTERATTACK', unit, 19, table).legal, go('CHARGE', unit, 19, table).legal]).toEqual([true, false]);
  });

  it("offers a Heavy Weapon's counterattack only in contact", () => {
    const legal = (distance) =>
      offered('counterattack', { unit: foot(2, { rules: ['Heavy Weapon'] }), target: foot(2), distance }).legal;
    expect([legal(0), legal(2)]).toEqual([true, false]);
  });

  it.each(['DIG_IN', 'SHOOT_AND_SCOOT'])('allows no charge after %s', (order) => {
    expect(charge({ attacker: foot(1, { assault: 4, order }), target: foot(1) }).legal).toBe(false);
  });
});

describe('Spearhead', () => {
  const deploymentZone = box(0, 0, 8, 48);
  const extension = (more) =>
    go('DEPLOY', tank(), 26, {
      deploymentZone,
      others: [{ side: 'FRIEND', rules: ['Spearhead'], at: { x: 22, y: 24 }, ...more }],
    });

  it('moves without orders', () => {
    const legal = (order) => go('SPEARHEAD', tank({ speeds, rules: ['Spearhead'], order }), 24).legal;
    expect([legal(undefined), legal('CROSS_HERE')]).toEqual([true, false]);
  });

  it("extends the zone only round teams In Command, and warns if the enemy's zone is not given", () => {
    expect([extension({}).legal, extension({ outOfCommand: true }).legal]).toEqual([true, false]);
    expect(extension({}).warnings.join()).toContain('enemyDeploymentZone');
  });
});

it('offers a Last Stand in Good Spirits, as the ruling does', () => {
  expect([offered('lastStand', { unit: foot(5) }).legal, act({ lastStand: { unit: foot(5) } }).legal]).toEqual([
    true,
    true,
  ]);
});

it('hides a unit that moved only if every team is a Scout', () => {
  const hides = (count) =>
    act({
      endOfTurn: { unit: tank({ teams: 2, moved: true, teamTypes: [{ name: 'Recce', count, rules: ['Scout'] }] }) },
    }).unit('unit').goneToGround;
  expect([hides(1), hides(2)]).toEqual([false, true]);
});

describe('transports', () => {
  const carrier = (more = {}) => tank({ teams: 2, rules: ['Passengers 2'], ...more });
  const riders = (more = {}) => foot(4, { speeds, weapons: [rifles(4)], ...more });

  it.each([
    ['two teams a vehicle', {}, []],
    ['a fifth team', { passengers: [foot(1)] }, ['OVER_CAPACITY']],
    ['a plain tank', { transport: tank() }, ['NOT_A_TRANSPORT']],
    ['a tank as passenger', { unit: tank() }, ['CANNOT_BE_CARRIED']],
    ['a vehicle that has moved', { transport: carrier({ moved: true }) }, ['CANNOT_ACT']],
    ['a vehicle beyond a Tactical move', { distance: 8.1 }, ['OUT_OF_RANGE']],
  ])('rules on mounting: %s', (_, more, codes) => {
    expect(act({ mount: { unit: riders(), transport: carrier(), ...more } }).objectionCodes).toEqual(codes);
  });

  it('keeps passengers out of the fight until they dismount, a turn later and before the vehicle moves', () => {
    const aboard = act({ mount: { unit: riders(), transport: carrier() } }).unit('unit');
    expect(attack({ attacker: aboard, target: foot(1), distance: 4 }).legal).toBe(false);
    expect(shot({}, { target: aboard }).objectionCodes).toEqual(['CANNOT_TARGET']);
    expect(act({ dismount: { unit: aboard, transport: carrier() } }).objectionCodes).toEqual(['ALREADY_USED']);
    const unit = act({ endOfTurn: { unit: aboard } }).unit('unit');
    expect(act({ dismount: { unit, transport: carrier({ moved: true }) } }).legal).toBe(false);
    const out = act({ dismount: { unit, transport: carrier() } }).unit('unit');
    expect(out).toMatchObject({ mounted: false, moved: true });
    expect([28, 28.1].map((x) => go('DISEMBARK', out, x).legal)).toEqual([true, false]);
  });

  it('throws survivors out pinned, however the vehicle was lost', () => {
    const escaped = act(
      { escape: { unit: riders({ mounted: true }), transport: carrier({ teams: 0 }) } },
      rolled([1, 2, 3, 4]),
    );
    expect(escaped.unit('unit')).toMatchObject({ teams: 2, pinned: true, mounted: false });
    const shelled = shot({ antiTank: 30, firepower: 1 }, { passengers: [foot(1, { speeds })] }, rolled([6], [3]));
    expect(shelled.result.moves).toMatchObject([{ kind: 'BAIL_OUT', path: 'passengers.0' }]);
    expect(go('BAIL_OUT', shelled.unit('passengers.0'), 24).legal).toBe(true);
  });
});

describe('fire at aircraft', () => {
  const flak = (more) =>
    tank({ teams: 4, weapons: [gun({ name: 'Flak', count: 4, rules: ['Dedicated AA'] })], ...more });
  const atPlane = (attacker, rest, more) => attack({ attacker, target: plane(), distance: 10, ...rest }, more);

  it.each(['FOLLOW_ME', 'CROSS_HERE', 'SHOOT_AND_SCOOT'])('is barred by %s, as other fire is', (order) => {
    expect(atPlane(flak({ order })).objectionCodes).toEqual(['CANNOT_ATTACK']);
  });

  it('costs only the teams that fired their next shot', () => {
    const attacker = atPlane(flak(), { teamsFiring: 1 }, rolled([1])).unit('attacker');
    expect(attack({ attacker, target: tank(), distance: 10 }).step('to-hit').count).toBe(3);
  });
});

it('lets a unit that failed its Blitz make its Tactical move to a transport', () => {
  const unit = foot(2, { speeds, order: 'BLITZ', orderFailed: true });
  expect(act({ mount: { unit, transport: tank({ rules: ['Passengers 2'] }), distance: 8 } }).legal).toBe(true);
});
