import { ask, choosing, refusalOf } from '../../support/ask';
import { squad, tank } from './units';

const CORE = ['LIEUTENANT', 'INFANTRY_SQUAD', 'INFANTRY_SQUAD'];
const platoon = (...entries) => ({
  entries: entries.map((each) => ({ points: 100, ...(each.slot ? each : { slot: each }) })),
});
const check = (platoons, more = {}, rest = {}) =>
  ask('validateArmy', { army: { konflikt47: { platoons, ...more } }, ...rest });

it('holds its limits for each platoon', () => {
  expect(check([platoon(...CORE, 'TANK'), platoon(...CORE, 'TANK')], { pointsLimit: 800 })).toMatchObject({
    legal: true,
    points: 800,
  });
});

it('gives every objection at once', () => {
  const { objections } = check([platoon('INFANTRY_SQUAD', 'TANK', 'TANK', 'TOW')], { pointsLimit: 399 });
  expect(objections.map(({ code, path, actual, limit }) => [code, path, actual, limit])).toEqual([
    ['TOO_FEW', 'platoons.0', 0, 1],
    ['TOO_FEW', 'platoons.0', 1, 2],
    ['TOO_MANY', 'platoons.0.entries.2', 2, 1],
    ['TOO_MANY', 'platoons.0.entries.3', 1, 0],
    ['OVER_POINTS', 'pointsLimit', 400, 399],
  ]);
  expect(check([]).legal).toBe(false);
});

it('allows two anti-tank teams, and a transport for each infantry unit, by convention', () => {
  const teams = [platoon(...CORE, 'ANTI_TANK_TEAM', 'ANTI_TANK_TEAM')];
  expect([check(teams).legal, check(teams, {}, choosing({ 'anti-tank-teams': 'one' })).legal]).toEqual([true, false]);
  const lorries = (count) => [platoon(...CORE, ...Array(count).fill('TRANSPORT'))];
  expect([check(lorries(3)).legal, check(lorries(4)).legal]).toEqual([true, false]);
  expect(check(lorries(4), {}, choosing({ 'transport-slots': 'any-number' })).legal).toBe(true);
});

it('gives Large Infantry two places each', () => {
  const lorry = { slot: 'TRANSPORT', unit: tank(6, { transportCapacity: 10 }) };
  const riding = (models, carriedBy = 0) =>
    check([platoon(lorry, ...CORE, { slot: 'INFANTRY_SQUAD', unit: squad(models, 'Large Infantry'), carriedBy })]);
  expect(riding(5).legal).toBe(true);
  expect(riding(6).objections).toMatchObject([
    { code: 'OVER_CAPACITY', actual: 12, limit: 10, rule: { name: 'Large Infantry' } },
  ]);
  expect(refusalOf(() => riding(5, 9)).message).toMatch(/entries\.4\.carriedBy/);
});
