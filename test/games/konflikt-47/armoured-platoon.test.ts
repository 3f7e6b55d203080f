import { ask } from '../../support/ask';

const some = (count, slot, unit) => Array(count).fill({ slot, points: 100, unit });
const tanks = (count) => some(count, 'TANK');
const squads = (count) => some(count, 'INFANTRY_SQUAD', { models: 6 });
const trucks = (count) => some(count, 'TRANSPORT', { type: 'WHEELED', models: 1, transportCapacity: 12 });
const check = (entries, options) =>
  ask('validateArmy', { army: { konflikt47: { platoons: [{ kind: 'ARMOURED', entries: entries.flat() }] } }, options });

describe('an armoured platoon', () => {
  it.each([
    ['three tanks', [tanks(3)], []],
    ['five vehicles of both kinds', [tanks(2), some(3, 'ARMOURED_CAR')], []],
    ['two tanks', [tanks(2)], [['TOO_FEW', 3, 2]]],
    ['six vehicles', [tanks(5), some(1, 'ARMOURED_CAR')], [['TOO_MANY', 5, 6]]],
    ['three squads in two trucks', [tanks(3), squads(3), trucks(2)], []],
    ['four squads', [tanks(3), squads(4), trucks(2)], [['TOO_MANY', 3, 4]]],
    ['eighteen men in one truck', [tanks(3), squads(3), trucks(1)], [['OVER_CAPACITY', 12, 18]]],
    ['a gun with nothing to tow it', [tanks(3), some(1, 'ARTILLERY')], [['TOO_FEW', 1, 0]]],
    ['two anti-tank teams', [tanks(3), some(2, 'ANTI_TANK_TEAM', { models: 2 }), trucks(1)], [['TOO_MANY', 1, 2]]],
  ])('of %s', (_, entries, expected) => {
    expect(check(entries).objections.map(({ code, limit, actual }) => [code, limit, actual])).toEqual(expected);
  });

  it('may march its men, by convention', () => {
    const options = { conventions: [{ key: 'armoured-platoon-transport', choice: 'optional' }] };
    expect([check([tanks(3), squads(1)]).legal, check([tanks(3), squads(1)], options).legal]).toEqual([false, true]);
  });

  it('counts the points of an entry that fills no slot, and says that it is unchecked', () => {
    expect(check([tanks(3), some(2, 'OTHER')])).toMatchObject({
      legal: true,
      points: 500,
      unchecked: expect.arrayContaining([expect.stringContaining('OTHER')]),
    });
  });
});
