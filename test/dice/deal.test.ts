import fc from 'fast-check';
import { Work } from '../../src/core/work';
import { check, Counters, deal, fate, pool, Total } from '../../src/dice';
import { oddsOf } from '../../src/dice/odds';
import { play } from '../../src/dice/rolled';
import { Cup } from '../../src/dice/rolled/cup';

const coin = (key) => ({ key, text: '', roller: 'unit', sides: 2, needs: 2 });

/** Volleys of coins on targets that each fall to a coin, though the armoured ones only to the first volley's. */
function volleysOn(dice, armoured, swapped) {
  const counters = new Counters();
  const down = counters.add(1);
  const lost = counters.add(armoured.length);
  const total = new Total();
  const falls = check(
    coin('fall'),
    fate((state) => down.set(state, 1)),
  );
  const volleys = dice.map(() => fate());
  const steps = [];
  const gives = [
    [lost, down.of],
    [total, down.of],
  ];
  const targets = armoured.map((armour, index) => ({
    name: `target ${index}`,
    enter: () => counters.start,
    takes: dice.map((_, volley) => (armour && volley > 0 ? fate() : falls)),
    steps,
    gives,
  }));
  const pools = dice.map((count, index) => pool(count, check(coin('hit'), volleys[index])));
  const swap = swapped ? { test: coin('swap'), targets: targets.toReversed() } : undefined;
  return { procedure: { counters, steps: deal({ pools, volleys, targets, swap }) }, lost, total };
}

/** Plays every way that the coins can fall. */
function everyWay(procedure, gauge, rolled = [], chance = 1, found = new Map()) {
  const played = play(procedure, new Cup(rolled), new Map(), new Work());
  if (!played.handful) return found.set(played.read(gauge), (found.get(played.read(gauge)) ?? 0) + chance);
  const { length } = played.handful.stages;
  for (let way = 0; way < 2 ** length; way++) {
    const faces = Array.from({ length }, (_, die) => 1 + ((way >> die) & 1));
    everyWay(procedure, gauge, [...rolled, { faces }], chance / 2 ** length, found);
  }
  return found;
}

describe('a deal', () => {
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
    const { handful } = play(procedure, new Cup([{ successes: 2 }, { successes: 2 }]), new Map(), new Work());
    expect(handful.owners).toEqual(['target 0', 'target 0', 'target 1', 'target 2']);
  });
});
