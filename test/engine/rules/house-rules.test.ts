import { games } from '../../../src/games';
import { ask, refusalOf, rulingsOf } from '../../support/ask';
import { call, Generator, runs } from '../../support/generated';

const { attack } = rulingsOf('konflikt47');
const rifles = (rules = [], more = {}) => ({ models: 9, weapons: [{ name: 'Rifle', count: 9 }], rules, ...more });
const squad = (rules = []) => ({ models: 10, rules });
const house = (name, ...effects) => ({ options: { houseRules: [{ name, effects }] } });
const camouflage = { hook: 'to-hit', role: 'TARGET', value: -1, when: [{ fact: 'distance', above: 8 }] };
const shoot = (distance, more) => attack({ attacker: rifles(), target: squad(['Camouflaged']), distance }, more);

describe('a house rule', () => {
  test('acts, and is cited, only where its conditions hold', () => {
    const [far, near] = [10, 8].map((distance) => shoot(distance, house('Camouflaged', camouflage)));
    expect([far.step('to-hit').needs, far.cites]).toEqual([4, ['Camouflaged']]);
    expect([near.step('to-hit').needs, near.cites]).toEqual([3, []]);
  });

  test('has exact odds: nine shots at 3+, with misses rolled again, hit 8/9 of the time', () => {
    const marksmen = house('Marksmen', { hook: 'reroll-misses', role: 'ATTACKER' });
    expect(
      attack({ attacker: rifles(['marksmen']), target: squad(), distance: 10 }, marksmen).mean('HITS'),
    ).toBeCloseTo(8, 12);
  });

  test("takes its lengths in the request's unit", () => {
    const metric = (effect) => ({ options: { ...house('Camouflaged', effect).options, lengthUnit: 'CM' } });
    const beyond20 = metric({ ...camouflage, when: [{ fact: 'distance', above: 20 }] });
    expect([20, 21].map((distance) => shoot(distance, beyond20).step('to-hit').needs)).toEqual([3, 4]);
    const position = { konflikt47: { unit: { models: 1, rules: ['Camouflaged'] }, at: { x: 90, y: 60 } } };
    const { options } = ask('legalMoves', {
      position,
      kinds: ['ADVANCE'],
      ...metric({ hook: 'move', role: 'UNIT', value: 5 }),
    });
    expect(options[0].allowance).toBeCloseTo(6 * 2.54 + 5, 5);
  });

  test('replaces the built-in rule of its name, with a warning, for that request alone', () => {
    const tough = { attacker: rifles(), target: squad(['Tough']), distance: 10 };
    const replaced = attack(tough, house('Tough', { hook: 'to-hit', role: 'TARGET', value: -2 }));
    expect([replaced.step('to-hit').needs, replaced.step('save')]).toEqual([5, undefined]);
    expect(replaced.warnings).toEqual([expect.stringContaining("Umpire's own Tough")]);
    expect([attack(tough).step('to-hit').needs, attack(tough).step('save').needs]).toEqual([3, 5]);
    expect(refusalOf(() => shoot(10)).code).toBe('UNKNOWN_RULE');
  });

  test.each(['<b>"$&', '__proto__', 'Keen (2)', 'Дозор'])('may be called %s', (name) => {
    const ruling = attack({ attacker: rifles(), target: squad([name]), distance: 10 }, house(name, camouflage));
    expect(ruling.step('to-hit').modifiers.map(({ reason }) => reason)).toEqual([name]);
  });

  test.each([
    [{ hook: 'to-hitt' }, /effects\.0\.hook: .*Did you mean "to-hit"/],
    [{ role: 'NEARBY' }, /effects\.0\.role: .*ATTACKER, WEAPON, TARGET/],
    [{ value: 7 }, /effects\.0\.value: .*from -6 to 6/],
    [{ value: 0.5 }, /effects\.0\.value: .*whole number/],
    [{ value: null }, /effects\.0\.value: is needed/],
    [{ hook: 'reroll-misses', role: 'ATTACKER' }, /effects\.0\.value: .*takes no value/],
    [{ when: [{ fact: 'weather', is: 'rain' }] }, /when\.0\.fact: .*distance/],
    [{ when: [{ fact: 'cover', is: 'SOFTT' }] }, /when\.0\.is: .*NONE, SOFT, HARD/],
    [{ when: [{ fact: 'cover', above: 1 }] }, /when\.0: cover is not a number/],
    [{ when: [{ fact: 'distance' }] }, /when\.0: tests nothing/],
    [{ when: [{ fact: 'distance', above: 8, atMost: 8 }] }, /when\.0: can never hold/],
  ])('with %j is refused, naming what is accepted', (changes, message) => {
    expect(refusalOf(() => shoot(10, house('Camouflaged', { ...camouflage, ...changes }))).message).toMatch(message);
  });

  test('is limited in number, and needs a name of its own', () => {
    const many = (...names) => ({ options: { houseRules: names.map((name) => ({ name, effects: [camouflage] })) } });
    expect(refusalOf(() => shoot(10, many(...Array.from({ length: 41 }, (_, n) => `R${n}`)))).code).toBe(
      'LIMIT_EXCEEDED',
    );
    expect(refusalOf(() => shoot(10, many('Camouflaged', 'camou flaged'))).message).toMatch(/houseRules\.1\.name/);
  });
});

test.each(games.map((game) => [game.name, game]))(
  '%s rules soundly with every hook, in every role, at both ends of its range',
  (_, game) => {
    const random = new Generator(game);
    const [faults, cited] = [[], new Set()];
    for (const { key, roles, value } of game.rulebook.openHooks.all) {
      for (const role of roles) {
        for (let run = 0; run < runs(2); run++) {
          const effect = { hook: key, role, value: value && (run % 2 ? value.least : value.most) };
          const { query, args } = random.pick(random.requests.filter((request) => request.query.startsWith('resolve')));
          const holder = role === 'WEAPON' ? 'weapons' : /^(attacker|target|unit|near.*)$/;
          const having = (each) => ({ ...each, rules: [...(each.rules ?? []), 'Ours'] });
          const given = JSON.parse(JSON.stringify(args), (field, each) =>
            each && typeof each === 'object' && field.match(holder)
              ? Array.isArray(each)
                ? each.map(having)
                : having(each)
              : each,
          );
          const ruling = call(query, { ...given, dice: { seed: key }, ...house('Ours', effect) });
          if (!ruling.legal) continue;
          if (ruling.rulesApplied.some(({ name }) => name === 'Ours')) cited.add(key);
          const sums = ruling
            .odds({})
            .map(({ outcomes }) => outcomes.reduce((sum, { probability }) => sum + probability, 0));
          const isNonsense = /NaN|undefined/.test(
            [ruling.result.summary, ...ruling.steps.map(({ text }) => text)].join(),
          );
          if (isNonsense || sums.some((sum) => !(Math.abs(sum - 1) < 1e-9)))
            faults.push(JSON.stringify({ effect, given }));
        }
      }
    }
    expect(faults).toEqual([]);
    expect(cited.size).toBeGreaterThan(2);
  },
);
