import { Work } from '../../../src/engine/core/work';
import { check, choice, Counters, effect, nothing, pool, roll, perTarget, Total } from '../../../src/engine/dice';
import { outline } from '../../../src/engine/dice/outline';
import { play } from '../../../src/engine/dice/rolled';
import { DiceSource, diceIn } from '../../../src/engine/dice/rolled/dice-source';

const d6 = (key, needs) => ({ key, text: '', roller: 'unit', sides: 6, needs });
const counters = new Counters();
const lost = counters.add(9);
const hits = counters.add(9);
const casualty = effect((state) => lost.add(state));
const run = (steps, rolled, seed?, answers = new Map()) =>
  play({ counters, steps }, new DiceSource(rolled, seed), answers, new Work());
const owed = ({ handful }) => [handful.roll.key, diceIn(handful)];

describe('table dice', () => {
  const save = d6('save', 5);
  const plain = check(save, nothing, casualty);
  const lucky = check(
    save,
    nothing,
    check(
      d6('again', 6),
      effect((state) => lost.add(state, 2)),
      casualty,
    ),
  );
  const volley = [
    pool(
      4,
      check(
        d6('hit', 3),
        roll(d6('damage', 4), (face) => [nothing, nothing, nothing, plain, plain, lucky][face - 1]),
      ),
    ),
  ];

  it('asks for each handful in turn, throwing together the dice that share a roll', () => {
    expect(owed(run(volley, []))).toEqual(['hit', 4]);
    expect(owed(run(volley, [{ successes: 3 }]))).toEqual(['damage', 3]);
    expect(owed(run(volley, [{ successes: 3 }, { faces: [4, 6, 1] }]))).toEqual(['save', 2]);
    expect(owed(run(volley, [{ successes: 3 }, { faces: [4, 6, 1] }, { faces: [5, 1] }]))).toEqual(['again', 1]);
  });

  it('outlines the same rolls in the same order', () => {
    const lines = outline(volley).map(({ says, count, follows, facesMatter }) => [
      says.key,
      count,
      follows,
      facesMatter,
    ]);
    expect(lines).toEqual([
      ['hit', 4, undefined, false],
      ['damage', undefined, 'hit', true],
      ['save', undefined, 'damage', true],
      ['again', undefined, 'save', false],
    ]);
  });

  it('takes a count of successes only where the faces do not matter', () => {
    expect(() => run(volley, [{ successes: 3 }, { successes: 2 }])).toThrow(
      /^dice\.rolled\.1\.successes: the faces themselves matter/,
    );
    expect(run(volley, [{ successes: 3 }, { successes: 0 }]).read(lost.of)).toBe(0);
  });

  it.each([
    [[{ faces: [4, 4] }], /^dice\.rolled\.0\.faces: hit takes 4 dice, but 2 came/],
    [[{ faces: [4, 4, 7, 1] }], /^dice\.rolled\.0\.faces\.2: 7 is no face of a D6/],
    [[{ successes: 5 }], /^dice\.rolled\.0\.successes: hit can have 0 to 4/],
    [[{ successes: 0 }, { faces: [1] }], /^dice\.rolled\.1: the ruling was complete after 1 roll/],
  ])('refuses %j', (rolled, message) => {
    expect(() => run(volley, rolled)).toThrow(message);
  });

  it('stops for a choice, which a seed answers with its default', () => {
    const steps = [
      choice({ key: 'duck', question: '', chooser: 'target', byDefault: 'no' }, { yes: [], no: [pool(1, casualty)] }),
    ];
    expect(run(steps, []).choice.key).toBe('duck');
    expect(run(steps, [], 'seed').read(lost.of)).toBe(1);
    expect(run(steps, [], undefined, new Map([['duck', 'yes']])).read(lost.of)).toBe(0);
  });

  it("throws several targets' dice as one handful, and says whose they are", () => {
    const destroyed = new Total();
    const steps = [pool(hits.of, plain)];
    const gives = [[destroyed, (state) => Math.min(1, lost.of(state))]];
    const tanks = [
      perTarget(
        [2, 1].map((taken, tank) => ({
          name: `tank ${tank}`,
          enter: () => hits.set(counters.start, taken),
          steps,
          gives,
        })),
      ),
    ];
    expect(run(tanks, []).handful.owners).toEqual(['tank 0', 'tank 0', 'tank 1']);
    expect(run(tanks, [{ faces: [1, 1, 5] }]).read(destroyed)).toBe(1);
    expect(run(tanks, [{ faces: [1, 5, 1] }]).read(destroyed)).toBe(2);
    expect(() => run(tanks, [{ successes: 1 }])).toThrow(/faces themselves matter/);
  });
});
