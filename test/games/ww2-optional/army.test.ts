import { ask, refusalOf } from '../../support/ask';

const faults = (entries, more = {}) =>
  ask('validateArmy', { army: { ww2Optional: { entries, ...more } } }).objections.map(
    ({ code, path }) => `${code} ${path}`,
  );
const entry = (unit, more = {}) => ({ points: 50, unit: { models: 8, ...unit }, ...more });

describe('an army', () => {
  it.each([
    [[], 'Grenade', 1, 0],
    [[], 'Grenade', 2, 1],
    [['Shock Troops'], 'Grenade', 2, 0],
    [['Shock Troops'], 'Grenade', 3, 1],
    [['Shock Troops'], 'LMG', 1, 1],
    [['Shock Troops'], 'Heavy Weapon', 1, 1],
    [[], 'LMG', 2, 0],
  ])('with %j and %s x %d has %d faults', (rules, name, count, expected) => {
    expect(faults([entry({ rules, weapons: [{ name, count }] })])).toHaveLength(expected);
  });

  it('fits one squad in a pillbox, and a gun beside it in a bunker', () => {
    const [men, gun] = [entry({}, { inside: 0 }), entry({ type: 'HEAVY_SUPPORT' }, { inside: 0 })];
    expect(faults([{ role: 'PILLBOX', points: 20 }, men, men, gun])).toEqual([
      'CANNOT_OCCUPY entries.3.unit',
      'OVER_CAPACITY entries.0',
    ]);
    expect(faults([{ role: 'BUNKER', points: 20 }, men, gun])).toEqual([]);
    expect(faults([{ role: 'BUNKER', points: 20 }, gun, gun])).toEqual(['OVER_CAPACITY entries.0']);
    expect(refusalOf(() => faults([men])).message).toMatch(/entries\.0\.inside/);
  });

  it('has one spare marker for each hidden unit, at the price of ten soldiers', () => {
    const [hidden, mines] = [entry({ rules: ['Hidden'] }), { role: 'HIDDEN_MINEFIELD', points: 70 }];
    expect(faults([hidden, mines], { soldierCost: 7, markers: 2, pointsLimit: 120 })).toEqual([]);
    expect(faults([hidden, mines], { soldierCost: 8, markers: 1 })).toEqual([
      'TOO_FEW markers',
      'WRONG_COST entries.1.points',
    ]);
    expect(faults([hidden, mines, mines], { pointsLimit: 120 })).toEqual([
      'TOO_MANY entries',
      'OVER_POINTS pointsLimit',
    ]);
  });
});

it("says that it cannot tell what a shock squad's weapon is without a keyword", () => {
  const unit = { models: 5, rules: ['Shock Troops'], weapons: [{ name: 'MG 42', count: 1 }] };
  const { unchecked } = ask('validateArmy', { army: { ww2Optional: { entries: [{ points: 50, unit }] } } });
  expect(unchecked).toContainEqual(expect.stringContaining('entries.0.unit.weapons.0'));
});
