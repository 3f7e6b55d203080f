import { act, card, fire, gun, riflemen, rolled, squad, vehicle } from './table';

const stock = ({ count, magazine, reloads }) => [count, magazine, reloads];

describe('the figures that the manual prints', () => {
  // Each weapon is its count, the rounds that it holds and its reloads. Undefined is uncounted or unlimited.
  // prettier-ignore
  it.each([
    ['Voltigeur', [2, 2, 2], []],
    ['Fusilier', [1.5, 1.5, 1.5], [[3, 4, undefined], [3, 1, 0]]],
    ['Grenadier', [1, 1], [[2, 1, undefined], [2, 1, 1], [2, 1, 1], [2, 2, 0]]],
    ['Chausseur', [1.5], [[1, 3, undefined]]],
    ['Officier', [1, 1, 1], [[3, 2, undefined]]],
    ['Lancier', [1.5, 1.5], [[2, 2, 1], [2, 1, 0]]],
    ['Engineer', [1, 1, 1], [[3, 2, 0], [3, 1, 0]]],
    ['Geomancer', [1], [[1, undefined, undefined]]],
    ['Panhard', [1.5], [[1, 3, undefined]]],
    ['Renault', [3], [[1, 1, 3], [1, 1, 2]]],
    ['Hsw', [2.5], [[1, 2, 2]]],
    ['Char B1', [4.5], [[1, 1, 4], [1, 1, 3], [1, undefined, undefined]]],
    ['Sturmgrenadier', [2, 2, 2], [[3, 1, undefined], [3, undefined, undefined], [3, undefined, undefined], [3, 1, 0]]],
    ['MG Team', [1.5, 1.5], [[1, 3, 1]]],
    ['Clay Golems', [1, 1, 1, 1, 1, 1, 1.5], [[6, undefined, undefined], [1, undefined, undefined]]],
    ['Jaeger', [1.5, 1.5], [[2, 3, undefined], [2, 1, 0]]],
    ['Oberleutnant', [1, 1, 1], [[3, undefined, undefined]]],
  ])('the %s card', (name, healths, weapons) => {
    const unit = card(name, {});
    expect(unit.members.map(({ health }) => health)).toEqual(healths);
    expect((unit.weapons ?? []).map(stock)).toEqual(weapons);
  });

  it.each([
    ['AT Rifles', [1], [1]],
    ['Quad Autocannons', [1], [2]],
    ['Assault Rifle', [0], null],
    ['Rifle Grenades', [0], null],
  ])('%s after one shot', (rule, rounds, reloadsLeft) => {
    const attacker = riflemen({}, { weapons: [gun({ rules: [rule] })] });
    expect(fire({ attacker }, rolled([10])).unit('attacker').weapons[0]).toMatchObject({ rounds, reloadsLeft });
  });

  it.each([
    ['fireSmoke', 'Smoke Grenade', {}, 1],
    ['fireFlare', 'Flare Grenade', {}, 2],
    ['setDemolitionPack', 'Demolition Pack', { timer: 2 }, 2],
  ])('%s spreads as far as the manual says', (action, rule, more, radius) => {
    const unit = squad(1, 1, { weapons: [{ count: 1, rules: [rule] }] });
    expect(act({ [action]: { unit, ...more } }).details.marker.radius).toBe(radius);
  });

  it('gives the Geomancer 5 Essence, and an Engineer 2 kits', () => {
    expect(card('Geomancer').essence).toBe(5);
    const attacker = squad(1, 1, { weapons: [{ count: 1, damage: 1, rules: ['Engineering Kit'] }] });
    const sabotage = fire({ attacker, target: vehicle(3), distance: 1 }, rolled([7]));
    expect(sabotage.unit('attacker').weapons[0].rounds).toEqual([1]);
  });
});
