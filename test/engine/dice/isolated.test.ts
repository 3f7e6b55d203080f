import { Work } from '../../../src/engine/core/work';
import { isolated, change, check, Counters, effect, pool, Total } from '../../../src/engine/dice';
import { oddsOf } from '../../../src/engine/dice/odds';

/** Two volleys of four coin flips, each with one reroll, whose hits are then added to the damage. */
function volleys(sparing) {
  const counters = new Counters();
  const [damage, hits, missed] = [counters.add(8), counters.add(4), counters.add(1)];
  const total = new Total(sparing ? [missed] : undefined);
  const toHit = { key: 'to-hit', text: '', roller: 'attacker', sides: 6, needs: 4 };
  const hit = effect((state) => hits.add(state), total.plus(1));
  const miss = effect((state) => missed.add(state));
  const rolls = [pool(4, check(toHit, hit, miss)), pool(missed.of, check(toHit, hit))];
  const land = change((state) => missed.set(hits.set(damage.add(state, hits.of(state)), 0), 0));
  const volley = sparing ? [isolated([hits, missed], rolls, land.change)] : [...rolls, land];
  const work = new Work();
  const odds = oddsOf({ counters, steps: [...volley, ...volley] }, new Map(), work);
  return { means: [odds(damage.of).mean, odds(total).mean], best: odds(damage.of).outcomes.at(-1), work };
}

it('gives the same odds for less work where steps are isolated', () => {
  for (const { means, best } of [volleys(true), volleys(false)]) {
    for (const mean of means) expect(mean).toBeCloseTo(2 * (2 + 15 / 32), 12);
    expect(best.probability).toBeCloseTo((1 / 16 + 4 / 32) ** 2, 12);
  }
  expect(volleys(true).work.spent).toBeLessThan(volleys(false).work.spent);
});
