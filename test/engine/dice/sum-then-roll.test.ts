import { Work } from '../../../src/engine/core/work';
import { all, change, check, Counters, effect, sumThenRoll, pool, times, Total } from '../../../src/engine/dice';
import { oddsOf } from '../../../src/engine/dice/odds';
import { play } from '../../../src/engine/dice/rolled';
import { DiceSource } from '../../../src/engine/dice/rolled/dice-source';

const coin = (key) => ({ key, text: '', roller: 'unit', sides: 2, needs: 2 });

/** Three coins gather points. Any point pins, and each pair of points is a blow, whose coins may each wound. */
function halved(flips = 1) {
  const counters = new Counters();
  const [points, pinned, wounds] = [counters.add(3), counters.add(1), counters.add(99)];
  const blows = new Total();
  const [point, wound] = [points, wounds].map((counter) => effect((state) => counter.add(state)));
  const step = sumThenRoll({
    points,
    gathering: pool(3, check(coin('hit'), point)),
    ifAny: { condition: 'there is a hit', steps: [change((state) => pinned.add(state))] },
    kept: (gathered) => gathered >> 1,
    die: all(effect(undefined, blows.plus()), times(flips, check(coin('wound'), wound))),
  });
  return { counters, step, points, pinned, wounds, blows };
}

describe('sumThenRoll', () => {
  it.each([
    ['as one step', (step) => [step, step]],
    ['as plain steps', (step) => [...step.steps, ...step.steps]],
  ])('has its odds, twice over, %s', (_, twice) => {
    const { counters, step, points, pinned, wounds, blows } = halved();
    const odds = oddsOf({ counters, steps: twice(step) }, new Map(), new Work());
    const chances = (gauge) => odds(gauge).outcomes.map(({ probability }) => probability);
    const near = (...values) => values.map((value) => expect.closeTo(value, 12));
    // Two or three of the coins, which is half the time, make one blow.
    expect(chances(blows)).toEqual(near(1 / 4, 1 / 2, 1 / 4));
    expect(chances(wounds.of)).toEqual(near(9 / 16, 6 / 16, 1 / 16));
    expect(chances(pinned.of)).toEqual(near(1 / 64, 63 / 64));
    expect(odds(points.of).mean).toBe(0);
  });

  it('has its odds where a die has too many endings to list', () => {
    const { counters, step, wounds } = halved(30);
    const { mean, outcomes } = oddsOf({ counters, steps: [step] }, new Map(), new Work())(wounds.of);
    expect(mean).toBeCloseTo(30 / 4, 12);
    expect(outcomes.at(-1).probability * 2 ** 31).toBeCloseTo(1, 12);
  });

  it('takes its first steps for a point that is not kept', () => {
    const { counters, step, pinned, blows } = halved();
    const outcome = play({ counters, steps: [step] }, new DiceSource([{ successes: 1 }]), new Map(), new Work());
    expect([outcome.read(pinned.of), outcome.read(blows)]).toEqual([1, 0]);
  });
});
