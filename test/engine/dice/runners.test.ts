import fc from 'fast-check';
import { Work } from '../../../src/engine/core/work';
import {
  all,
  change,
  check,
  choice,
  Counters,
  effect,
  nothing,
  pool,
  roll,
  perTarget,
  times,
  Total,
  varying,
  when,
} from '../../../src/engine/dice';
import { oddsOf } from '../../../src/engine/dice/odds';
import { play } from '../../../src/engine/dice/rolled';
import { DiceSource, diceIn } from '../../../src/engine/dice/rolled/dice-source';

const small = (max) => fc.integer({ min: 0, max });

const { path: pathPlans } = fc.letrec((tie) => ({
  path: fc.oneof(
    { maxDepth: 3, depthSize: 'small' },
    fc.record({ is: fc.constant('effect'), effect: small(4), score: small(2) }),
    fc.record({
      is: fc.constant('check'),
      sides: fc.integer({ min: 2, max: 3 }),
      passed: tie('path'),
      failed: tie('path'),
    }),
    fc.record({ is: fc.constant('all'), parts: fc.array(tie('path'), { minLength: 2, maxLength: 2 }) }),
    fc.record({ is: fc.constant('amount'), each: tie('path') }),
  ),
}));

const { step: stepPlans } = fc.letrec((tie) => ({
  step: fc.oneof(
    { maxDepth: 2 },
    fc.record({ is: fc.constant('pool'), count: fc.constantFrom(1, 2, 'a', 'b'), die: pathPlans }),
    fc.record({ is: fc.constant('varying'), die: pathPlans }),
    fc.record({ is: fc.constant('change'), effect: small(4) }),
    fc.record({ is: fc.constant('perTarget'), die: pathPlans }),
    fc.record({ is: fc.constantFrom('when', 'choice'), steps: fc.array(tie('step'), { minLength: 1, maxLength: 2 }) }),
  ),
}));

/** Builds a procedure whose effects do not commute, and whose total is scored by steps that read the state. */
function build(plans) {
  const counters = new Counters();
  const a = counters.add(2);
  const b = counters.add(2, 1);
  const total = new Total();
  const effects = [undefined, (s) => a.add(s), (s) => b.add(s), (s) => a.set(s, b.of(s)), (s) => b.add(s, -a.of(s))];
  const die = (sides) => ({ key: 'die', text: '', roller: 'unit', sides });
  const pathOf = (plan, scoring) => {
    if (plan.is === 'effect') return effect(effects[plan.effect], ...(scoring ? [total.plus(plan.score)] : []));
    if (plan.is === 'all') return all(...plan.parts.map((part) => pathOf(part, scoring)));
    if (plan.is === 'check')
      return check({ ...die(plan.sides), needs: 2 }, pathOf(plan.passed, scoring), pathOf(plan.failed, scoring));
    const each = pathOf(plan.each, scoring);
    return roll(die(2), (amount) => times(amount, each));
  };
  const stepOf = (plan) => {
    if (plan.is === 'pool') return pool({ a: a.of, b: b.of }[plan.count] ?? plan.count, pathOf(plan.die, true));
    if (plan.is === 'change') return change(effects[plan.effect] ?? ((s) => s));
    if (plan.is === 'when') return when('a is set', (s) => a.of(s) > 0, ...plan.steps.map(stepOf));
    if (plan.is === 'choice')
      return choice(
        { key: 'go', question: '', chooser: 'unit', byDefault: 'no' },
        { yes: plan.steps.map(stepOf), no: [] },
      );
    if (plan.is === 'varying')
      return pool(
        1,
        varying(a.of, 0, (value) => check({ ...die(3), needs: value + 1 }, pathOf(plan.die, true), nothing)),
      );
    const steps = [pool(b.of, pathOf(plan.die, false))];
    const gives = [
      [total, a.of],
      [a, b.of],
    ];
    return perTarget(
      [a, b].map((from) => ({ name: 'target', enter: (s) => b.set(counters.start, from.of(s)), steps, gives })),
    );
  };
  return { procedure: { counters, steps: plans.map(stepOf) }, gauges: [a.of, b.of, total, total.as((sum) => sum % 2)] };
}

const answers = new Map([['go', 'yes']]);
const procedures = fc.array(stepPlans, { minLength: 1, maxLength: 4 }).map(build);

/** Every way that the table dice can apply, or undefined if there are too many to try. */
function everyThrow(procedure) {
  const endings = [];
  const open = [{ rolled: [], chance: 1 }];
  for (let tried = 0; open.length > 0; tried++) {
    const { rolled, chance } = open.pop();
    const played = play(procedure, new DiceSource(rolled), answers, new Work());
    if (!played.handful) {
      endings.push({ outcome: played, chance });
      continue;
    }
    const { sides } = played.handful.roll;
    const count = diceIn(played.handful);
    if (tried + open.length + sides ** count > 600) return undefined;
    for (let way = 0; way < sides ** count; way++) {
      const faces = Array.from({ length: count }, (_, die) => (Math.floor(way / sides ** die) % sides) + 1);
      open.push({ rolled: [...rolled, { faces }], chance: chance / sides ** count });
    }
  }
  return endings;
}

describe('the three runners, on random procedures', () => {
  it('gives the odds that trying every throw of the table dice gives', () => {
    fc.assert(
      fc.property(procedures, ({ procedure, gauges }) => {
        const endings = everyThrow(procedure);
        fc.pre(endings !== undefined);
        const odds = oddsOf(procedure, answers, new Work());
        for (const gauge of gauges) {
          const counted = new Map();
          for (const { outcome, chance } of endings)
            counted.set(outcome.read(gauge), (counted.get(outcome.read(gauge)) ?? 0) + chance);
          const { outcomes } = odds(gauge);
          expect(outcomes.map(({ value }) => value)).toEqual([...counted.keys()].sort((x, y) => x - y));
          for (const { value, probability } of outcomes) expect(probability).toBeCloseTo(counted.get(value), 12);
        }
      }),
      { numRuns: 300 },
    );
  });

  it('gives distributions that sum to 1, with their own mean, and never a chance above 1', () => {
    fc.assert(
      fc.property(procedures, ({ procedure, gauges }) => {
        for (const { mean, outcomes } of gauges.map(oddsOf(procedure, answers, new Work()))) {
          expect(outcomes.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 12);
          expect(outcomes.reduce((sum, { value, probability }) => sum + value * probability, 0)).toBeCloseTo(mean, 12);
          expect(outcomes[0].atLeast).toBe(1);
          expect(
            outcomes.every(({ probability, atLeast }) => probability > 0 && probability <= atLeast && atLeast <= 1),
          ).toBe(true);
        }
      }),
    );
  });

  it('rolls seeded dice that follow the odds', () => {
    const seeds = 400;
    fc.assert(
      fc.property(procedures, ({ procedure, gauges: [, , total] }) => {
        const values = Array.from({ length: seeds }, (_, seed) =>
          play(procedure, new DiceSource([], `${seed}`), answers, new Work()).read(total),
        );
        for (const { value, atLeast } of oddsOf(procedure, answers, new Work())(total).outcomes) {
          // The Dvoretzky-Kiefer-Wolfowitz bound: fair dice stray further less than once in a million.
          expect(Math.abs(values.filter((each) => each >= value).length / seeds - atLeast)).toBeLessThan(0.135);
        }
      }),
      { numRuns: 25 },
    );
  });

  it("gives a seed's result again from any number of its faces, with the seed rolling the rest", () => {
    fc.assert(
      fc.property(procedures, fc.string(), fc.nat(), ({ procedure, gauges }, seed, cut) => {
        const seeded = new DiceSource([], seed);
        const wanted = gauges.map(play(procedure, seeded, answers, new Work()).read);
        const faces = seeded.thrown.map((thrown) => ({ faces: thrown.faces }));
        for (const source of [new DiceSource(faces), new DiceSource(faces.slice(0, cut % (faces.length + 1)), seed)]) {
          expect(gauges.map(play(procedure, source, answers, new Work()).read)).toEqual(wanted);
        }
      }),
    );
  });
});
