import { ask, refusalOf } from '../../support/ask';

const entry = (role, ...rules) => ({ role, points: 50, unit: { models: 5, rules } });
const troops = (count) => Array.from({ length: count }, () => entry('TROOP'));
const check = (entries, pointsLimit?) => ask('validateArmy', { army: { synaptikTactics: { entries, pointsLimit } } });
const faults = (...entries) => check(entries).objections.map(({ code, limit, actual }) => [code, limit, actual]);

it('needs two Troops for each Commander', () => {
  expect(faults(entry('COMMANDER'), entry('COMMANDER'), ...troops(3))).toEqual([['TOO_FEW', 4, 3]]);
});

it('allows as many other units as the summed Command', () => {
  const army = [
    entry('COMMANDER', 'Command (1)'),
    entry('TROOP', 'Command (1)'),
    entry('TROOP'),
    entry('HEAVY'),
    entry('SUPPORT'),
  ];
  expect(faults(...army)).toEqual([]);
  expect(check([...army, entry('VANGUARD')]).objections).toMatchObject([
    { limit: 2, actual: 3, rule: { name: 'Command' } },
  ]);
});

it('allows no more Elites than Troops, and one Scout in five', () => {
  const core = [entry('COMMANDER', 'Command (9)'), ...troops(2)];
  expect(faults(...core, entry('ELITE'), entry('ELITE'), entry('ELITE'))).toEqual([['TOO_MANY', 2, 3]]);
  expect(faults(...core, entry('SCOUT'))).toEqual([['TOO_MANY', 0, 1]]);
  expect(faults(...core, entry('SCOUT'), entry('ELITE'))).toEqual([]);
});

it('keeps to the points limit', () => {
  expect([100, 99].map((limit) => check(troops(2), limit).legal)).toEqual([true, false]);
});

it('says so when a Commander has no card to count', () => {
  expect(check([{ role: 'COMMANDER', points: 50 }, ...troops(2), entry('HEAVY')]).unchecked[0]).toContain('entries.0');
});

it('fits passengers into their transports', () => {
  const carried = (carriedBy, ...rules) => ({ ...entry('TROOP', ...rules), carriedBy });
  expect(faults(entry('TROOP', 'Transport (2)'), carried(0), carried(0))).toEqual([]);
  expect(faults(entry('TROOP', 'Transport (2)'), carried(0), carried(0, 'Bulky (2)'))).toEqual([
    ['OVER_CAPACITY', 10, 15],
  ]);
  for (const place of [0, 1]) expect(refusalOf(() => check([carried(place)])).message).toContain('entries.0.carriedBy');
});
