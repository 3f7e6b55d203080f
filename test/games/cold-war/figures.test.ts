import { ask, rolled } from '../../support/ask';
import { act, attack, foot, gun, shot, tank } from './forces';

const battery = (rule, more = {}) => ({
  type: 'GUN',
  teams: 3,
  skill: 4,
  weapons: [gun({ count: 3, rules: [rule] })],
  ...more,
});
const bombard = (attacker, more = {}) =>
  attack({ kind: 'BOMBARDMENT', attacker, target: foot(3), distance: 20, teamsUnderTemplate: 1, ...more });

it.each([
  ['Artillery', 6, 4],
  ['Salvo', 10, 6],
])('%s has a %i inch template, over %i inches from friends', (rule, side, clear) => {
  expect(bombard(battery(rule)).step('template').text).toContain(`${side}" square`);
  expect([clear, clear + 0.1].map((nearestFriend) => bombard(battery(rule), { nearestFriend }).legal)).toEqual([
    false,
    true,
  ]);
});

it.each([
  ['Bazooka Skirts', 10],
  ['Applique', 13],
  ['Chobham', 16],
  ['ERA', 16],
])('%s gives Side %i against HEAT', (rule, armour) => {
  // Anti-tank 3 above the armour is beaten by a 4.
  const ruling = shot({ rules: ['HEAT'], antiTank: armour + 3 }, { target: tank({ rules: [rule] }), facing: 'SIDE' });
  expect(ruling.step('save').needs).toBe(4);
});

it('breaks off to more than 6 inches', () => {
  const { moves } = act({ counterattack: { unit: foot(3, { counterattack: 4 }) } }, rolled([1])).result;
  expect(moves[0].reason).toContain('more than 6"');
});

it.each([
  [7, 6],
  [8, 8],
])('a unit of %i teams is In Command within %i inches', (teams, within) => {
  const speeds = { tactical: 8, terrainDash: 8, crossCountryDash: 12, roadDash: 12 };
  const table = { others: [{ side: 'FRIEND', ownUnit: true, leader: true, at: { x: 20, y: 24 } }] };
  const position = { coldWar: { unit: foot(teams, { speeds }), at: { x: 24, y: 24 }, table } };
  const inCommand = (x) => ask('checkMove', { position, move: { kind: 'TACTICAL', points: [{ x, y: 24 }] } }).inCommand;
  expect([inCommand(20 + within), inCommand(20.1 + within)]).toEqual([true, false]);
});
