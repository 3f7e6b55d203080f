import { ask, choosing, rolled } from '../../support/ask';
import { act, crew, fight, gun, near, passes, riflemen, shoot, squad, tank } from './units';

const at = gun('Medium AT gun');
const needs = (ruling, key = 'to-damage') => ruling.step(key).needs;
const reacts = (reaction, distance, rest) => act({ react: { unit: squad(5), reaction, distance } }, rest).legal;
const pointBlank = (rest) =>
  needs(fight({ ...riflemen(5), pins: 1 }, squad(9), { attackerFights: 'POINT_BLANK_FIRE' }, rest), 'to-hit');
const withDice = (rest, ...dice) => ({ ...rest, ...rolled(...dice) });
const lorry = tank(6, { order: 'ADVANCE', transportCapacity: 10 });
const zigzag = {
  kind: 'ADVANCE',
  points: [
    { x: 22, y: 20 },
    { x: 22, y: 22 },
    { x: 24, y: 22 },
  ],
};
const wall = {
  kind: 'OBSTACLE',
  outline: [
    { x: 5, y: 0 },
    { x: 6, y: 0 },
    { x: 6, y: 9 },
    { x: 5, y: 9 },
  ],
};

it.each([
  ['pen-modifiers', 'armour-only', 4, 5, (rest) => needs(shoot(crew('HMG'), tank(6), 10, { facing: 'SIDE' }, rest))],
  [
    'building-protection',
    'hard-cover-only',
    6,
    4,
    (rest) => needs(shoot(riflemen(5), squad(9), 10, { inBuilding: true }, rest)),
  ],
  [
    'soft-skin-damage',
    'damage-result',
    'COMPLETE',
    'ROLL_OWED',
    (rest) => shoot(at, tank(6), 10, {}, withDice(rest, 1, [2])).result.progress,
  ],
  [
    'several-fires',
    'one-each',
    2,
    4,
    (rest) => shoot(at, tank(7), 10, {}, withDice(rest, 1, [6], [3, 3])).result.next.count,
  ],
  [
    'ambush-fire',
    'down',
    'FIRE',
    'DOWN',
    (rest) => shoot({ ...riflemen(1), order: 'AMBUSH' }, squad(9), 10, {}, withDice(rest, 0)).unit('attacker').order,
  ],
  [
    'passenger-pins',
    'no',
    1,
    0,
    (rest) => shoot(at, tank(9), 10, { passengers: [squad(5)] }, withDice(rest, 1, [1])).unit('passengers.0').pins,
  ],
  [
    'melee-winner',
    'only-a-sole-survivor',
    near((1 / 2) * (1 / 4) * (1 - passes(9))),
    0,
    (rest) => fight(squad(1), squad(2), {}, rest).mean('DESTROYED'),
  ],
  ['point-blank-fire', 'nothing', 4, 3, pointBlank],
  ['point-blank-fire', 'close-range-too', 4, 3, pointBlank],
  [
    'follow-on-rounds',
    'either-way',
    false,
    true,
    (rest) => fight(riflemen(5), squad(5), { followOn: true, attackerFights: 'POINT_BLANK_FIRE' }, rest).legal,
  ],
  [
    'ramming',
    'destroyed',
    'ROLL_OWED',
    'COMPLETE',
    (rest) => fight(tank(9), tank(9), {}, withDice(rest, [4], [3])).result.progress,
  ],
  [
    'consolidation',
    'two-d6',
    near(3.5),
    near(7),
    (rest) => act({ consolidate: { unit: squad(5) } }, rest).mean('DISTANCE'),
  ],
  [
    'staying-down',
    'nothing',
    1,
    2,
    (rest) =>
      act({ endOfTurn: { unit: { models: 5, pins: 2, order: 'DOWN' }, keepOrder: true } }, rest).unit('unit').pins,
  ],
  [
    'failed-vehicle',
    'stays-put',
    1,
    0,
    (rest) =>
      act({ orderTest: { unit: tank(9, { pins: 1 }), order: 'FIRE' } }, withDice(rest, [5, 6])).result.moves.length,
  ],
  ['firefight-range', 'any-range', false, true, (rest) => reacts('FIREFIGHT', 20, rest)],
  ['firefight-range', 'any-range', false, true, (rest) => reacts('RUN_TO_COVER', 12, rest)],
  ['stand-and-shoot', 'from-any-range', false, true, (rest) => reacts('STAND_AND_SHOOT', 3, rest)],
  ['boarding', 'moved-or-not', false, true, (rest) => act({ board: { unit: squad(5), target: lorry } }, rest).legal],
  ['bailing-out', 'one-d6', near(7), near(3.5), (rest) => act({ bailOut: { unit: squad(9) } }, rest).mean('DISTANCE')],
  [
    'walker-pivots',
    'one-and-none',
    true,
    false,
    (rest) =>
      ask('checkMove', {
        position: { konflikt47: { unit: tank(8, { type: 'WALKER' }), at: { x: 20, y: 20, heading: 0 } } },
        move: zigzag,
        ...rest,
      }).legal,
  ],
  [
    'terrain-cover',
    'soft',
    'HARD',
    'SOFT',
    (rest) =>
      ask('lineOfSight', {
        sight: {
          konflikt47: {
            attacker: squad(5),
            target: squad(5),
            from: { x: 1, y: 4 },
            to: { x: 7, y: 4 },
            table: { terrain: [wall] },
          },
        },
        ...rest,
      }).attack.konflikt47.cover,
  ],
])('%s can be %s', (key, choice, byDefault, chosen, answer) => {
  expect([answer({}), answer(choosing({ [key]: choice }))]).toEqual([byDefault, chosen]);
});
