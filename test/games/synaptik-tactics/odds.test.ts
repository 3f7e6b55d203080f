import fc from 'fast-check';
import { refusalOf } from '../../support/ask';
import { attack, fight, shoot } from './support';

/** The chance of each number of low, single and double faces among some dice. */
function* throws(dice, sides) {
  const chances = [4 / sides, Math.min(3, sides - 4) / sides, Math.max(0, sides - 7) / sides];
  const factorial = (n) => (n < 2 ? 1 : n * factorial(n - 1));
  for (let low = 0; low <= dice; low++) {
    for (let high = 0; low + high <= dice; high++) {
      const counts = [low, dice - low - high, high];
      const chance = counts.reduce(
        (p, count, kind) => (p * chances[kind] ** count) / factorial(count),
        factorial(dice),
      );
      if (chance > 0) yield { low, passed: dice - low, high, chance };
    }
  }
}

/** The successes of a pool in which some failures are rolled again. */
function* successes(dice, sides, rerolls, doubles) {
  for (const a of throws(dice, sides))
    for (const b of throws(Math.min(a.low, rerolls), sides))
      yield [a.passed + b.passed + (doubles ? a.high + b.high : 0), a.chance * b.chance];
}

/** The order of effects written out the obvious way, with nothing of the engine. */
function bruteForce(c) {
  const damage = new Map();
  const land = (hits, lost, chance) => {
    if (hits === 0) return damage.set(lost, (damage.get(lost) ?? 0) + chance);
    for (const { passed, chance: p } of c.medic ? throws(c.impact, 6) : [{ passed: 0, chance: 1 }]) {
      const room = c.cleave ? Infinity : c.wounds - (lost % c.wounds);
      land(hits - 1, Math.min(lost + Math.min(c.impact - passed, room), c.models * c.wounds), chance * p);
    }
  };
  const unsaved = new Map();
  for (const [scored, p] of successes(c.dice, 10, c.repeating ? c.dice : c.paint, c.ap)) {
    const hits = Math.max(0, scored - c.suppression);
    for (const [saved, q] of successes(hits + c.cover, c.saveDie, c.plate, c.heavy)) {
      const left = Math.max(0, hits - saved - c.shield);
      unsaved.set(left, (unsaved.get(left) ?? 0) + p * q);
    }
  }
  for (const [left, chance] of unsaved) land(left, 0, chance);
  return damage;
}

const named = (given) =>
  Object.entries(given).flatMap(([name, value]) => (value ? [value === true ? name : `${name} (${value})`] : []));

it('agrees with a brute force on any mix of whole-pool rules, shooting or striking back', () => {
  const [few, some, flag] = [fc.nat(2), fc.integer({ min: 1, max: 3 }), fc.boolean()];
  const mixes = fc.record({
    dice: some,
    models: some,
    wounds: some,
    impact: some,
    saveDie: fc.constantFrom(6, 8, 10),
    paint: few,
    suppression: few,
    cover: few,
    plate: few,
    shield: few,
    ap: flag,
    repeating: flag,
    heavy: flag,
    cleave: flag,
    medic: flag,
  });
  fc.assert(
    fc.property(mixes, (c) => {
      const { models, wounds, saveDie, suppression } = c;
      const rules = named({ AP: c.ap, Repeating: c.repeating, Impact: c.impact, Cleave: c.cleave });
      const striker = { models: 1, saveDie: 6, suppression, weapons: [{ count: 1, attacks: c.dice, rules }] };
      const defences = named({
        'Deployable Cover': c.cover,
        'Duplicate Plate': c.plate,
        Shield: c.shield,
        'Heavy Armor': c.heavy,
      });
      const victim = { models, wounds, saveDie, paintTokens: c.paint, rules: defences };
      const friends = c.medic ? [{ models: 1, faction: 'Florna', rules: ['Medic'] }] : [];
      const shot = shoot(striker, victim, { band: 'HOT', nearTarget: friends });
      const reply = fight(
        { ...victim, weapons: [{ count: models, attacks: 1 }] },
        { ...striker, faction: 'Shogunate' },
        { nearAttacker: friends },
        { options: { conventions: [{ key: 'melee-die', choice: 'd10' }] } },
      );
      for (const [lost, chance] of bruteForce(c)) {
        expect(shot.chance('DAMAGE', lost)).toBeCloseTo(chance, 12);
        expect(reply.chance('ATTACKER_DAMAGE', lost)).toBeCloseTo(chance, 12);
      }
    }),
    { numRuns: 40 },
  );
});

it('rolls only what its odds allow, whatever the weapons and defences', () => {
  const weapon = fc.subarray([
    'AP',
    'Repeating',
    'Impact (2)',
    'Cleave',
    'Suppressing',
    'Disruptor',
    'High Calibre',
    'Charge (3)',
    'Costly (1)',
  ]);
  const side = fc.record({
    models: fc.integer({ min: 1, max: 2 }),
    wounds: fc.integer({ min: 1, max: 3 }),
    saveDie: fc.constant(8),
    paintTokens: fc.nat(1),
    suppression: fc.nat(1),
    rules: fc.subarray([
      'Shield (1)',
      'Duplicate Plate (1)',
      'Heavy Armor',
      'Hit and Run (1)',
      'Feeding',
      'Consume (1)',
    ]),
    weapons: fc.array(
      weapon.map((rules) => ({ count: 1, attacks: 1, rules })),
      { minLength: 1, maxLength: 2 },
    ),
  });
  fc.assert(
    fc.property(side, side, fc.string(), (attacker, target, seed) => {
      const ruling = fight(attacker, target, { nearTarget: [{ models: 1, rules: ['Medic'] }] }, { dice: { seed } });
      for (const { measure, value } of ruling.result.measures) expect(ruling.chance(measure, value)).toBeGreaterThan(0);
    }),
    { numRuns: 40 },
  );
});

describe('the work budget', () => {
  const unlike = (profiles, dice) =>
    Array.from({ length: profiles }, (_, index) => ({
      count: dice / profiles,
      attacks: 1,
      rules: named({ Impact: 1 + (index % 6), AP: index % 2 === 1, Repeating: index % 3 === 0, Cleave: index >= 6 }),
    }));
  const suppressing = ([first, ...rest]) => [{ ...first, rules: [...first.rules, 'Suppressing'] }, ...rest];
  const horde = (more = {}) => ({ models: 50, wounds: 3, saveDie: 8, ...more });
  const armoured = ['Shield (3)', 'Duplicate Plate (3)', 'Heavy Armor'];
  const nearTarget = [{ models: 1, rules: ['Medic'] }];
  const big = horde({ weapons: unlike(12, 600) });

  it.each([
    ['600 dice of 12 profiles, with a Medic', { attacker: big, target: horde(), nearTarget }],
    ['the same in cover', { attacker: big, target: horde({ rules: ['Deployable Cover (3)'] }), nearTarget }],
    ['the same on both sides of a melee', { kind: 'MELEE', attacker: big, target: big }],
    [
      '120 dice of 12 profiles against every kind of armour',
      { attacker: horde({ weapons: unlike(12, 120) }), target: horde({ rules: armoured }) },
    ],
    [
      '120 dice of 4 profiles with every whole-pool rule',
      {
        attacker: horde({ weapons: unlike(4, 120), suppression: 4 }),
        target: horde({ rules: armoured, paintTokens: 5 }),
        nearTarget,
      },
    ],
    [
      'the markers of Suppressing dice that share Paint with others',
      {
        band: 'STANDARD',
        attacker: horde({
          weapons: [
            ['AP', 'Repeating', 'High Calibre', 'Headhunter'],
            ['Suppressing'],
            ['AP'],
            [],
            ['Suppressing', 'Impact (2)', 'Mortal (2)'],
            ['High Calibre'],
          ].map((rules) => ({ count: 20, attacks: 1, rules })),
        }),
        target: horde({ saveDie: 6, rules: [...armoured, 'Deployable Cover (2)'], paintTokens: 5 }),
        nearTarget,
      },
    ],
    [
      'a melee of 60 dice a side, in which Suppression meets armour',
      {
        kind: 'MELEE',
        attacker: { models: 12, saveDie: 8, rules: armoured, weapons: suppressing(unlike(4, 60)) },
        target: { models: 12, wounds: 2, saveDie: 6, rules: armoured, weapons: suppressing(unlike(4, 60)) },
      },
    ],
  ])('holds %s', (_, request) => {
    const { outcomes } = attack({ band: 'HOT', ...request }, { dice: { seed: 'budget' } }).odds[1];
    expect(outcomes.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 9);
  });

  it('refuses a pool of more than 600 dice, however it came by them', () => {
    const attacker = horde({ weapons: [{ count: 50, attacks: 10, rules: ['Burnthrough'] }] });
    expect(refusalOf(() => shoot(attacker, horde())).code).toBe('LIMIT_EXCEEDED');
  });
});
