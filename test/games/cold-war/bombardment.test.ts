import { choosing, refusalOf, rolled } from '../../support/ask';
import { act, attack, foot, near, plane, tank } from './forces';

const battery = (guns, rules = [], more = {}) => ({
  type: 'GUN',
  teams: guns,
  skill: 4,
  ...more,
  weapons: [{ count: guns, range: 80, antiTank: 4, firepower: 3, rules: ['Artillery', ...rules] }],
});
const shell = (rest = {}, more = {}) =>
  attack(
    {
      kind: 'BOMBARDMENT',
      attacker: battery(3),
      target: foot(7),
      distance: 40,
      teamsUnderTemplate: 4,
      rangedInOn: 1,
      ...rest,
    },
    more,
  );

describe('a bombardment', () => {
  it.each([
    [2, 1 / 4],
    [3, 1 / 2],
    [4, 1 / 2],
    [5, 3 / 4],
  ])('by %d guns hits each team with chance %d', (guns, chance) => {
    expect(shell({ attacker: battery(guns) }).mean('HITS')).toEqual(near(4 * chance));
  });

  it('is harder after each failed attempt, and ignores range, concealment and night', () => {
    const needs = (rangedInOn) => shell({ rangedInOn, concealed: true, night: true }).step('to-hit');
    expect([1, 2, 3].map(needs)).toMatchObject([4, 5, 6].map((score) => ({ needs: score, count: 4 })));
  });

  it('pins with one hit, and strikes Top armour', () => {
    expect(shell().mean('PINNED')).toEqual(near(15 / 16));
    const onTank = shell({ target: tank(), teamsUnderTemplate: 1 });
    expect([onTank.mean('CASUALTIES'), onTank.mean('PINNED')]).toEqual([near((2 / 3) * (1 / 6) * (2 / 3)), 0]);
  });

  it('gets past a Gun Shield, and not past foxholes', () => {
    const lost = (more) => shell({ target: { type: 'GUN', teams: 4, hitOn: 4, save: 4, ...more } }).mean('CASUALTIES');
    expect([lost({ rules: ['Gun Shield'] }), lost({ dugIn: true })]).toEqual([near(1), near(2 / 3)]);
  });

  it('ranges in on the worse Skill, in up to three attempts', () => {
    const ranging = (rest, more) => shell({ rangedInOn: null, ...rest }, more);
    expect(ranging().mean('HITS')).toEqual(near(4 * ((1 / 2) * (1 / 2) + (1 / 4) * (1 / 3) + (1 / 8) * (1 / 6))));
    expect(
      ranging({ spotter: foot(1, { skill: 5, rules: ['Observer'] }), night: true, overTerrain: true }).step('range-in')
        .needs,
    ).toBe(6);
    expect(ranging({ attemptsUsed: 2 }).mean('HITS')).toEqual(near(4 * (1 / 2) * (1 / 6)));
    expect(ranging({}, rolled(0, 1)).result.next).toMatchObject({ key: 'to-hit', count: 4, needs: 5 });
    expect(ranging({}, rolled(0, 1, 3, 1)).unit('target')).toMatchObject({ teams: 5, pinned: true });
    expect(ranging({}, rolled(0, 0, 0)).unit('attacker').rangedIn).toBe(false);
    const hopeless = { attacker: battery(3, [], { skill: 6 }), night: true };
    expect(ranging(hopeless).mean('SUCCESS')).toBe(0);
    expect(ranging(hopeless, choosing({ 'range-in-over-six': 'on-a-six' })).mean('SUCCESS')).toEqual(near(91 / 216));
  });

  it('makes infantry reroll saves when repeated, once only even with Brutal', () => {
    const lost = (rules, more) =>
      shell({ attacker: battery(3, rules), rangedInOn: null, repeat: true }, more).mean('CASUALTIES');
    expect([lost([]), lost(['Brutal']), lost(['Brutal'], choosing({ 'reroll-stacking': 'twice' }))]).toEqual(
      [10 / 9, 10 / 9, 38 / 27].map(near),
    );
    expect(shell({ rangedInOn: null, repeat: true, unseen: true }).step('to-hit').needs).toBe(5);
  });

  it.each([
    ['after moving', { attacker: battery(3, [], { moved: true }) }],
    ['when pinned', { attacker: battery(3, [], { pinned: true }) }],
    ['after trying to dig in', { attacker: battery(3, [], { order: 'DIG_IN', orderFailed: true }) }],
    ['out of range', { distance: 81 }],
    ['out of its arc', { attacker: battery(3, ['Forward Firing']), outOfArc: true }],
    ['within 4 inches of friends', { nearestFriend: 4 }],
    ['as a Salvo within 6 inches of friends', { attacker: battery(3, ['Salvo']), nearestFriend: 5 }],
    ['at aircraft', { target: plane() }],
    ['again without a marker', { attacker: battery(3, [], { rangedIn: false }), rangedInOn: null, repeat: true }],
    ['as direct fire', { kind: 'SHOOTING' }],
  ])('is not fired %s', (_, rest) => expect(shell(rest).legal).toBe(false));

  it('may be flown in by aircraft that moved', () => {
    expect(shell({ attacker: battery(3, [], { type: 'AIRCRAFT', moved: true }) }).legal).toBe(true);
  });

  it('needs a count of teams that the target has', () => {
    for (const teamsUnderTemplate of [null, 8])
      expect(refusalOf(() => shell({ teamsUnderTemplate })).message).toContain('teamsUnderTemplate');
    expect(shell({ teamsUnderTemplate: 0 }).mean('HITS')).toBe(0);
  });
});

describe('a smoke bombardment', () => {
  const screen = (unit, more, rest) =>
    act({ smokeBombardment: { unit, distance: 40, ...rest } }, { ...rolled(1), ...more });

  it('lays 4 inches for each gun, once in a game', () => {
    const laid = screen(battery(3, ['Smoke Bombardment']));
    expect(laid.details.smokeScreen).toBe(12);
    expect(screen(laid.unit('unit')).objectionCodes).toEqual(['ALREADY_USED']);
    expect(screen(battery(3)).legal).toBe(false);
  });

  it('follows its conventions', () => {
    const rockets = battery(3, ['Smoke Bombardment', 'Salvo']);
    expect(
      [screen(rockets), screen(rockets, choosing({ 'salvo-smoke': 'same' }))].map(({ details }) => details.smokeScreen),
    ).toEqual([24, 12]);
    expect(
      [{}, choosing({ 'smoke-timing': 'any-time' })].map(
        (more) => screen(rockets, more, { afterOtherFire: true }).legal,
      ),
    ).toEqual([false, true]);
  });
});
