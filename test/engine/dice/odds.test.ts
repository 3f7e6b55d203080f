import { Work } from '../../../src/engine/core/work';
import {
  check,
  Counters,
  effect,
  once,
  pool,
  readNotation,
  roll,
  rollAmount,
  times,
  Total,
} from '../../../src/engine/dice';
import { oddsOf } from '../../../src/engine/dice/odds';

const d6 = { key: 'die', text: '', roller: 'unit', sides: 6 };
const odds = (counters, steps, gauge, work = new Work()) => oddsOf({ counters, steps }, new Map(), work)(gauge);

describe('odds', () => {
  it('does not show 4095/4096 as certain', () => {
    const hits = new Total();
    const { outcomes } = odds(
      new Counters(),
      [pool(12, check({ ...d6, needs: 4 }, effect(undefined, hits.plus())))],
      hits,
    );
    expect(outcomes[1].atLeast).toBeCloseTo(4095 / 4096, 14);
  });

  it('keeps the far tail of 600 dice', () => {
    const hits = new Total();
    const { mean, outcomes } = odds(
      new Counters(),
      [pool(600, check({ ...d6, needs: 3 }, effect(undefined, hits.plus())))],
      hits,
    );
    expect(mean).toBeCloseTo(400, 9);
    expect(outcomes.at(-1).probability / (2 / 3) ** 600).toBeCloseTo(1, 10);
  });

  it('multiplies one die into 3D6 more, up to a ceiling', () => {
    const counters = new Counters();
    const lost = counters.add(18);
    const blow = check(
      { ...d6, needs: 4 },
      effect((state) => lost.add(state)),
    );
    const shell = rollAmount(readNotation('3D6'), d6, (hits) => times(hits, blow));
    const { mean, outcomes } = odds(counters, [once(shell)], lost.of);
    expect(mean).toBeCloseTo(10.5 / 2, 12);
    expect(outcomes.at(-1).probability).toBeCloseTo(1 / 216 / 2 ** 18, 20);
  });

  it('keeps the higher of two dice', () => {
    const score = new Total();
    const best = roll({ ...d6, dice: 2, keepHighest: true }, (face) => effect(undefined, score.plus(face)));
    expect(odds(new Counters(), [once(best)], score).outcomes.at(-1).probability).toBeCloseTo(11 / 36, 14);
  });

  it('tells states apart when there are too many to number', () => {
    const counters = new Counters();
    const wide = Array.from({ length: 12 }, () => counters.add(600));
    const steps = [wide[0], wide[11]].map((counter) =>
      once(
        check(
          { ...d6, needs: 4 },
          effect((state) => counter.add(state)),
        ),
      ),
    );
    const both = (state) => wide[0].of(state) * wide[11].of(state);
    expect(odds(counters, steps, both).mean).toBeCloseTo(1 / 4, 14);
  });

  it('stops at the work budget', () => {
    const counters = new Counters();
    const wide = Array.from({ length: 6 }, () => counters.add(600));
    const steps = [
      pool(
        600,
        roll(d6, (face) => effect((state) => wide[face - 1].add(state))),
      ),
    ];
    expect(() => odds(counters, steps, wide[0].of, new Work(100_000))).toThrow(
      expect.objectContaining({ code: 'LIMIT_EXCEEDED' }),
    );
  });
});
