import { ask, rolled } from '../../../support/ask';
import { act, armed, gun, squad, tank } from '../units';

it.each([
  ['INFANTRY', 6, 12],
  ['TRACKED', 9, 18],
  ['HALF_TRACK', 9, 18],
  ['WHEELED', 12, 24],
  ['WALKER', 12, 18],
])('%s advances %d" and runs %d"', (type, advance, run) => {
  const position = { konflikt47: { unit: { type, models: 1 }, at: { x: 36, y: 24, heading: 0 } } };
  const { options } = ask('legalMoves', { position, kinds: ['ADVANCE', 'RUN'] });
  expect(options.map(({ allowance }) => allowance)).toEqual([advance, run]);
});

it.each(
  ['mortar', 'howitzer'].flatMap((kind) => [
    [`Light ${kind}`, 3],
    [`Medium ${kind}`, 4],
    [`Heavy ${kind}`, 5],
  ]),
)('the smoke of a %s is %d" across', (name, width) => {
  expect(act({ fireSmoke: { unit: armed(name) } }, rolled([6])).details.radius).toBe(width / 2);
});

describe('fire from off the table', () => {
  const shelled = (unit, support, ...dice) => act({ bombard: { unit, support } }, rolled(...dice));

  it.each([0, 1, 1, 2, 2].map((pins, index) => [index + 1, pins]))(
    'a preparatory bombardment that rolls %d gives %d pins',
    (face, pins) => expect(shelled(squad(5), 'PREPARATORY', [face]).unit('unit').pins).toBe(pins),
  );

  // Each strikes the top armour, for 1 more Pen.
  it.each([
    ['PREPARATORY', 6, 3, 2],
    ['BARRAGE', 6, 4, 5, [5]],
    ['AIR_STRIKE', 1, 2, 1],
    ['AIR_STRIKE', 2, 3, 2],
    ['AIR_STRIKE', 3, 3, 2],
    ['AIR_STRIKE', 4, 4, 3],
  ])('%s on %d has Pen %d, and gives %d pins', (support, face, pen, pins, ...pinDice) => {
    expect(shelled(tank(9), support, [face]).result.next.needs).toBe(9 - pen - 1);
    expect(shelled(tank(9), support, [face], [1], ...pinDice).unit('unit').pins).toBe(pins);
  });

  it.each([
    [1, 3],
    [2, 2],
    [4, 3],
  ])('an aircraft that rolls %d hits a gun crew with %d dice', (face, dice) => {
    expect(shelled(gun('HMG'), 'AIR_STRIKE', [face]).result.next.count).toBe(dice);
  });
});
