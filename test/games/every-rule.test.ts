import fc from 'fast-check';
import { fold } from '../../src/engine/core/names';
import { games } from '../../src/games';
import { ask, refusalOf } from '../support/ask';

const LEFT_TO_A_REFEREE = ['crux-europa/rule-0'];
const rules = games.flatMap((game) => game.rulebook.rules.map((rule) => ({ id: rule.id, rule, game })));
const examples = rules.flatMap(({ id, rule, game }) => (rule.example ? [{ id, rule, game, ...rule.example }] : []));
const rulings = examples.filter(({ query }) => query.startsWith('resolve'));

/** A copy of a request with every list of keywords changed. */
function withKeywords(request, change) {
  return JSON.parse(JSON.stringify(request), (key, value) =>
    ['rules', 'effects'].includes(key) ? change(value) : value,
  );
}

/** An answer less the keywords that it hands back. */
const substance = (answer, ...unread) =>
  JSON.stringify(answer, (key, value) => (['rules', 'effects', ...unread].includes(key) ? undefined : value));

function outcomeOf(query, request) {
  try {
    return ask(query, request);
  } catch (error) {
    if (!error.code) throw error;
    return { refused: error.code };
  }
}

describe.each(rules)('$id', ({ id, rule, game }) => {
  it('is found by its id, name and aliases, and is related to rules that exist', () => {
    for (const keyword of [id, rule.name, rule.name.toUpperCase(), ...rule.aliases]) {
      expect(ask('specialRule', { game: game.id, keyword }).id).toBe(id);
    }
    expect(game.rulebook.rules.map(({ name }) => name)).toEqual(expect.arrayContaining([...rule.related]));
    expect(rule.example !== undefined || rule.notEnforced !== undefined || LEFT_TO_A_REFEREE.includes(id)).toBe(true);
  });
});

describe.each(examples)('the example of $id', ({ id, rule, game, query, arguments: given }) => {
  const request = query.startsWith('resolve') ? { dice: { seed: 'example' }, ...given } : given;

  it('cites the rule, and comes out differently without it', () => {
    const answer = ask(query, request);
    expect(answer.rulesApplied.map((applied) => applied.id)).toContain(id);
    const without = withKeywords(request, (keywords) =>
      keywords.filter((keyword) => game.rulebook.read(keyword)?.rule !== rule),
    );
    if (JSON.stringify(without) === JSON.stringify(request)) return;
    expect(substance(outcomeOf(query, without), 'rulesApplied')).not.toBe(substance(answer, 'rulesApplied'));
  });

  it('leans only on conventions that its game lists, and each of their choices can be answered', () => {
    const { conventions } = ask(query, request);
    const strict = (chosen) => ({ ...request, options: { ...request.options, strict: true, conventions: chosen } });
    const inForce = conventions.map(({ key, choice }) => ({ key, choice }));
    expect(ask(query, strict(inForce)).conventions).toEqual(conventions);
    for (const { key, choices } of conventions) {
      const others = inForce.filter((other) => other.key !== key);
      expect(refusalOf(() => ask(query, strict(others))).code).toBe('CONVENTION_NEEDED');
      for (const choice of choices) {
        const answer = outcomeOf(query, {
          ...request,
          options: { ...request.options, conventions: [...others, { key, choice }] },
        });
        expect([undefined, 'BAD_USER_INPUT']).toContain(answer.refused);
      }
    }
  });
});

/** The request with a returned unit put where the request had it. */
function withUnit(request, field, { path, unit }) {
  const copy = JSON.parse(JSON.stringify(request));
  const input = copy.attack?.[field] ?? Object.values(copy.action[field])[0];
  const keys = path.split('.');
  const holder = keys.slice(0, -1).reduce((within, key) => within[key], input);
  expect(holder).toHaveProperty([keys.at(-1)]);
  holder[keys.at(-1)] = unit[field];
  return copy;
}

describe.each(rulings)('the ruling of $id', ({ game, query, arguments: given }) => {
  it('has sound odds, which seeded results keep to, table dice replay, and whose units can be sent back', () => {
    const request = { ...given, dice: undefined };
    const planned = ask(query, request);
    for (const { mean, outcomes } of planned.odds) {
      expect(outcomes.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 12);
      expect(outcomes.reduce((sum, { value, probability }) => sum + value * probability, 0)).toBeCloseTo(mean, 9);
    }
    expect(planned.result === null).toBe(!planned.legal);
    for (const seed of planned.legal ? ['a', 'b', 'c'] : []) {
      const { result, ...rest } = ask(query, { ...request, dice: { seed } });
      expect(rest).toEqual({ ...planned, result: undefined });
      result.measures.forEach(({ value }, index) =>
        expect(planned.odds[index].outcomes.map((each) => each.value)).toContain(value),
      );
      expect(planned.steps.map(({ key }) => key)).toEqual(
        expect.arrayContaining(result.rolls.map(({ step }) => step.key)),
      );
      const replay = {
        ...request,
        dice: { rolled: result.rolls.map(({ faces }) => ({ faces })) },
        choices: result.choices,
      };
      expect(ask(query, replay).result).toEqual({ ...result, seed: null, generator: null });
      const again = result.units.reduce((next, after) => withUnit(next, game.field, after), {
        ...request,
        choices: undefined,
      });
      const { refused } = outcomeOf(query, again);
      // The request may name a weapon, member or modifier that is gone now; the units themselves must be accepted.
      if (refused)
        expect(refusalOf(() => ask(query, again)).message).not.toMatch(
          new RegExp(`\\.(${result.units.map(({ path }) => path).join('|')})\\.`),
        );
    }
  });
});

describe.each(games)('$name', (game) => {
  const own = rulings.filter((ruling) => ruling.game === game && ruling.query === 'resolveAttack');
  const keywordsIn = (request) => {
    const found = [];
    withKeywords(request, (keywords) => found.push(...keywords));
    return found;
  };
  const written = [...new Set(own.flatMap((ruling) => keywordsIn(ruling.arguments)))];
  const on = (place) => written.filter((keyword) => game.rulebook.read(keyword).rule.belongsOn.includes(place));
  const some = (place) => fc.shuffledSubarray(on(place), { maxLength: Math.min(3, on(place).length) });

  it('rules the same on any mix of keywords, in whatever order they come', () => {
    const mixes = fc.record({
      base: fc.constantFrom(...own),
      attacker: some('UNIT'),
      target: some('UNIT'),
      weapon: some('WEAPON'),
    });
    fc.assert(
      fc.property(mixes, fc.string(), ({ base, ...extra }, seed) => {
        const add = (holder, more) => ({ ...holder, rules: [...(holder.rules ?? []), ...more] });
        const { attacker, target, ...rest } = base.arguments.attack[game.field];
        const armed = { ...attacker, weapons: attacker.weapons?.map((weapon) => add(weapon, extra.weapon)) };
        const attack = {
          [game.field]: { ...rest, attacker: add(armed, extra.attacker), target: add(target, extra.target) },
        };
        const request = { ...base.arguments, attack, dice: { seed } };
        const reversed = withKeywords(request, (keywords) => keywords.toReversed());
        const [forwards, backwards] = [request, reversed].map((each) =>
          substance(outcomeOf('resolveAttack', each), 'warnings'),
        );
        expect(backwards).toBe(forwards);
        expect(forwards).not.toMatch(/NaN|undefined|\[object/);
      }),
      { numRuns: 150 },
    );
  });

  it('names its conventions and their choices apart', () => {
    for (const { key, choices } of ask('games').find(({ id }) => id === game.id).conventions) {
      expect(key).toMatch(/^[a-z]+(-[a-z0-9]+)*$/);
      expect(new Set(choices.map(fold)).size).toBe(choices.length);
    }
  });
});
