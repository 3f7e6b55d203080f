import { ask, choosing, refusalOf, rolled } from '../../support/ask';
import { act, armed, crew, fight, gun, near, passes, riflemen, shoot, squad, tank } from './units';

const strict = { options: { strict: true } };
const house = {
  kind: 'BUILDING',
  outline: [
    { x: 22, y: 10 },
    { x: 24, y: 10 },
    { x: 24, y: 30 },
    { x: 22, y: 30 },
  ],
};
const position = (unit, table = {}) => ({ konflikt47: { unit, at: { x: 20, y: 20, heading: 0 }, table } });
const run = (unit, rest = {}) =>
  ask('checkMove', {
    position: position(unit, { terrain: [house] }),
    move: { kind: 'RUN', points: [{ x: 28, y: 20 }] },
    ...rest,
  });

describe('exceptional damage', () => {
  const bazookaSquad = armed('Bazooka', 1, { models: 8, weaponTeam: false });

  it('leans on no convention where the NCO is the only man worth picking', () => {
    expect(shoot(riflemen(1), squad(8), 10, {}, { ...strict, ...rolled(1, [6], 1) }).unit('target').ncoLost).toBe(true);
    expect(refusalOf(() => shoot(riflemen(1), bazookaSquad, 10, {}, strict)).code).toBe('CONVENTION_NEEDED');
  });

  it.each([
    ['team-weapon', 0, false],
    ['nco', 1, true],
    ['ordinary-model', 1, false],
  ])('lets the firer pick the %s under any-model', (answer, count, ncoLost) => {
    const choices = [{ key: 'exceptional-casualty', answer }];
    const rest = { ...rolled(1, [6], 1), ...choosing({ 'exceptional-damage': 'any-model' }), choices };
    const after = shoot(riflemen(1), bazookaSquad, 10, {}, rest).unit('target');
    expect(after).toMatchObject({ models: 7, ncoLost, weapons: [{ count }] });
  });
});

describe('melee', () => {
  it("fails infantry's natural 1 to penetrate, which matters only with enough hits", () => {
    const wrecked = (rest) => fight(squad(6), tank(6), {}, { ...rolled(5, [1]), ...rest }).measured('DESTROYED');
    expect([wrecked({}), wrecked(choosing({ 'penetrating-one': 'counts' }))]).toEqual([0, 1]);
    expect(fight(squad(4), tank(6)).leansOn).not.toContain('penetrating-one');
  });

  it('lets an assaulted walker strike back only by convention', () => {
    const walker = tank(8, { type: 'WALKER', rules: ['Assault', 'Fist'] });
    const lost = (rest) => fight(squad(6), walker, {}, rest).mean('ATTACKER_CASUALTIES');
    expect([lost({}), lost(choosing({ 'assaulted-walker': 'strikes-back' }))]).toEqual([0, near(3 * (5 / 6))]);
  });

  it('lets a side that is wiped out win only by convention', () => {
    const round = (rest) => fight(squad(1, 'Tooth and Claw'), squad(5), {}, rest).result.winner;
    const posthumously = choosing({ 'melee-winner': 'more-casualties-even-if-wiped-out' });
    expect([round(rolled(3, 1)), round({ ...rolled(3, 1, 1), ...posthumously })]).toEqual(['TARGET', 'ATTACKER']);
  });

  it("gives back the attacker's true losses, however far from the target's", () => {
    const ruling = fight(squad(10), squad(10), {}, rolled(1, 7, 1));
    expect([ruling.unit('attacker').models, ruling.measured('ATTACKER_CASUALTIES')]).toEqual([3, 7]);
    expect(fight(squad(10), squad(10), {}, rolled(7, 1, 1)).unit('attacker').models).toBe(9);
  });

  it('can be worked out for two of the largest Green units', () => {
    expect(fight(squad(50, 'Green'), squad(50, 'Green')).mean('ATTACKER_CASUALTIES')).toBeCloseTo(50 * (2 / 3), 8);
  });
});

describe('steps', () => {
  it('name the weapons that pin closed armour', () => {
    const weapons = [
      { name: 'Light AT gun', count: 1 },
      { name: 'MMG', count: 1 },
    ];
    expect(shoot(tank(8, { weapons }), tank(8), 10).step('pin').text).toMatch(/^If the Light AT gun hits/);
  });

  it('show the check after flame with the two pins that it gives at least', () => {
    expect(shoot(crew('Flamethrower'), squad(10), 5).step('morale-check').needs).toBe(9 - 2);
  });

  it('tell of a stunned vehicle, and of a team that dies with its gunner', () => {
    expect(shoot(gun('Zvukovoy Proyektor'), tank(8), 10).step('stun').text).toMatch(/stunned/);
    expect(shoot(riflemen(5), crew('MMG'), 10).step('pick').text).toMatch(/whole team/);
  });
});

describe('moves and orders', () => {
  it('need no damage value from a vehicle', () => {
    const unit = { type: 'TRACKED', models: 1 };
    const { options, warnings } = ask('legalMoves', { position: position(unit, { terrain: [house] }) });
    expect(options.slice(0, 3).map(({ legal }) => legal)).toEqual([true, true, false]);
    expect(warnings.join()).toMatch(/damageValue/);
    expect(refusalOf(() => fight(unit, squad(5))).message).toMatch(/attacker\.damageValue/);
  });

  it.each([
    [12, 8],
    [12.5, 7],
  ])('count a command vehicle %s inches off towards a test of %s', (gap, needs) => {
    const others = [{ side: 'FRIEND', at: { x: 20, y: 20 + gap }, rules: ['Command Vehicle'] }];
    const { options } = ask('legalMoves', { position: position(tank(9, { pins: 2 }), { others }) });
    expect(options[0].tests).toMatchObject([{ key: 'order-test', needs }]);
  });

  it('let troops run through a building, unless a convention stops them inside', () => {
    expect([run(squad(5)).legal, run(squad(5), choosing({ 'through-buildings': 'no' })).legal]).toEqual([true, false]);
  });

  it('put a gun that cannot move Down after a FUBAR', () => {
    const ruling = act({ orderTest: { unit: gun('Heavy AT gun', { pins: 1 }), order: 'FIRE' } }, rolled([6, 6], [4]));
    expect([ruling.details.fubar, ruling.mean('SUCCESS')]).toEqual(['DOWN', near(passes(8))]);
  });
});
