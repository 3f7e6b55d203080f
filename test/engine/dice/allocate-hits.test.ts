import fc from 'fast-check';
import { Work } from '../../../src/engine/core/work';
import { check, Counters, allocateHits, effect, pool, Total } from '../../../src/engine/dice';
import { oddsOf } from '../../../src/engine/dice/odds';
import { play } from '../../../src/engine/dice/rolled';
import { DiceSource } from '../../../src/engine/dice/rolled/dice-source';

const coin = (key) => ({ key, text: '', roller: 'unit', sides: 2, needs: 2 });

/** Volleys of coins on targets that each apply to a coin, though the armoured ones only to the first volley's. */
function volleysOn(dice, armoured, swapped) {
  const counters = new Counters();
  const down = counters.add(1);
  const lost = counters.add(armoured.length);
  const total = new Total();
  const falls = check(
    coin('apply'),
    effect((state) => down.set(state, 1)),
  );
  const volleys = dice.map(() => effect());
  const steps = [];
  const gives = [
    [lost, down.of],
    [total, down.of],
  ];
  const takes = [false, true].map((armour) => dice.map((_, volley) => (armour && volley > 0 ? effect() : falls)));
  const targets = armoured.map((armour, index) => ({
    name: `target ${index}`,
    enter: () => counters.start,
    takes: takes[Number(armour)],
    steps,
    gives,
  }));
  const pools = dice.map((count, index) => pool(count, check(coin('hit'), volleys[index])));
  const swap = swapped ? { test: coin('swap'), targets: targets.toReversed() } : undefined;
  return { procedure: { counters, steps: allocateHits({ pools, volleys, targets, swap }) }, lost, total };
}

/** Plays every way that the coins can apply. */
function everyWay(procedure, gauge, rolled = [], chance = 1, found = new Map()) {
  const played = play(procedure, new DiceSource(rolled), new Map(), new Work());
  if (!played.handful) return found.set(played.read(gauge), (found.get(played.read(gauge)) ?? 0) + chance);
  const { length } = played.handful.stages;
  for (let way = 0; way < 2 ** length; way++) {
    const faces = Array.from({ length }, (_, die) => 1 + ((way >> die) & 1));
    everyWay(procedure, gauge, [...rolled, { faces }], chance / 2 ** length, found);
  }
  return found;
}

const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);

/** Allocates every count of hits round the targets. A target stands with a chance of a half for each hit that can fell it. */
function everyCount([coins, ...later], armoured, felling = armoured.map(() => 0), volley = 0, allocated = 0) {
  if (coins === undefined) {
    const withTarget = (lost, hits) =>
      [...lost, 0].map((chance, count) => chance * 2 ** -hits + (lost[count - 1] ?? 0) * (1 - 2 ** -hits));
    return felling.reduce(withTarget, [1]);
  }
  const lost = Array(armoured.length + 1).fill(0);
  const taken = [...felling];
  for (let hits = 0; hits <= coins; hits++) {
    everyCount(later, armoured, taken, volley + 1, allocated + hits).forEach(
      (chance, count) => (lost[count] += (chance * choose(coins, hits)) / 2 ** coins),
    );
    const next = (allocated + hits) % armoured.length;
    if (volley === 0 || !armoured[next]) taken[next]++;
  }
  return lost;
}

describe('allocateHits', () => {
  it.each([
    ['many hits on a few targets', { min: 5, max: 11 }, { minLength: 1, maxLength: 5 }],
    ['a few hits on many targets', { min: 1, max: 4 }, { minLength: 6, maxLength: 14 }],
  ])('has the odds that allocating every count of hits gives, for %s', (_, coins, targets) => {
    const dice = fc.array(fc.integer(coins), { minLength: 3, maxLength: 4 });
    const armour = fc.oneof(fc.array(fc.boolean(), targets), fc.array(fc.constant(false), targets));
    fc.assert(
      fc.property(dice, armour, fc.boolean(), (volleys, armoured, swapped) => {
        const { procedure, lost, total } = volleysOn(volleys, armoured, swapped);
        const [kept, turned] = [armoured, swapped ? armoured.toReversed() : armoured].map((order) =>
          everyCount(volleys, order),
        );
        const odds = oddsOf(procedure, new Map(), new Work());
        for (const gauge of [total, lost.of]) {
          const found = new Map(odds(gauge).outcomes.map(({ value, probability }) => [value, probability]));
          kept.forEach((chance, count) => expect(found.get(count) ?? 0).toBeCloseTo((chance + turned[count]) / 2, 12));
        }
      }),
      { numRuns: 25 },
    );
  });

  it('has the odds that playing out every roll gives, for a total and for a counter', () => {
    const dice = fc.array(fc.integer({ min: 1, max: 2 }), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(dice, fc.array(fc.boolean(), { minLength: 1, maxLength: 4 }), fc.boolean(), (...given) => {
        const { procedure, lost, total } = volleysOn(...given);
        const played = everyWay(procedure, total);
        for (const gauge of [total, lost.of]) {
          const { outcomes } = oddsOf(procedure, new Map(), new Work())(gauge);
          expect(outcomes).toHaveLength(played.size);
          for (const { value, probability } of outcomes) expect(probability).toBeCloseTo(played.get(value), 12);
        }
      }),
      { numRuns: 30 },
    );
  });

  it('gives no target a second hit before each has had one', () => {
    const { procedure } = volleysOn([2, 2], [false, false, false]);
    const { handful } = play(procedure, new DiceSource([{ successes: 2 }, { successes: 2 }]), new Map(), new Work());
    expect(handful.owners).toEqual(['target 0', 'target 0', 'target 1', 'target 2']);
  });
});
