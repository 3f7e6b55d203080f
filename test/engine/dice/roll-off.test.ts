import { Work } from '../../../src/engine/core/work';
import { Counters, effect, nothing, pool, rollOff } from '../../../src/engine/dice';
import { oddsOf } from '../../../src/engine/dice/odds';
import { play } from '../../../src/engine/dice/rolled';
import { DiceSource, diceIn } from '../../../src/engine/dice/rolled/dice-source';

const counters = new Counters();
const wins = counters.add(9);
const won = effect((state) => wins.add(state));
const thrown = { key: 'roll-off', text: '', roller: 'unit', sides: 6, opposing: 1 };
const twoAgainstOne = rollOff(thrown, 2, (margin) => (margin === 0 ? undefined : margin > 0 ? won : nothing));
const procedure = { counters, steps: [pool(3, twoAgainstOne)] };
const run = (...handfuls) =>
  play(procedure, new DiceSource(handfuls.map((faces) => ({ faces }))), new Map(), new Work());

describe('a roll-off', () => {
  it('shares the chance of a tie among the other results', () => {
    // Of 216 throws the better of two dice beats a third in 125, ties in 36 and loses in 55.
    expect(oddsOf(procedure, new Map(), new Work())(wins.of).mean).toBeCloseTo((3 * 125) / 180, 12);
  });

  it('asks again for the tied dice alone, as often as they tie', () => {
    const first = [1, 5, 4, 3, 2, 3, 2, 2, 6];
    expect(diceIn(run(first).handful)).toBe(3);
    expect(diceIn(run(first, [6, 1, 6]).handful)).toBe(3);
    expect(wins.of(run(first, [6, 1, 6], [2, 1, 1]).state)).toBe(2);
  });
});
