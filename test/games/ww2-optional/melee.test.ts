import fc from 'fast-check';
import { choosing, refusalOf, rolled } from '../../support/ask';
import { fight, riders } from './forces';

const engineer = { models: 1, rules: ['Engineers in Combat'] };

/** The chance that the attacker wins a combat roll that is not tied, by listing every throw. */
function bruteForce(ours, theirs, edge) {
  const tally = { won: 0, lost: 0 };
  for (let code = 0; code < 6 ** (ours + theirs); code++) {
    const faces = [...code.toString(6).padStart(ours + theirs, '0')].map(Number);
    const margin = Math.max(...faces.slice(0, ours)) + edge - Math.max(...faces.slice(ours));
    if (margin !== 0) tally[margin > 0 ? 'won' : 'lost']++;
  }
  return tally.won / (tally.won + tally.lost);
}

describe('melee', () => {
  it('is even between equals', () => {
    const ruling = fight();
    expect([ruling.mean('CASUALTIES'), ruling.mean('ATTACKER_CASUALTIES')]).toEqual([
      expect.closeTo(1 / 4, 12),
      expect.closeTo(1 / 4, 12),
    ]);
    expect(ruling.leansOn).toEqual(['melee-roll']);
    expect(fight({}, choosing({ 'melee-roll': 'ties-do-nothing' })).mean('CASUALTIES')).toBeCloseTo(15 / 72, 12);
  });

  it('agrees with a count of every throw', () => {
    const side = fc.record({ attacks: fc.integer({ min: 1, max: 2 }), engineers: fc.boolean() });
    const property = fc.property(
      side,
      side,
      fc.boolean(),
      fc.boolean(),
      fc.integer({ min: 1, max: 6 }),
      (a, b, mounted, dugIn, models) => {
        const unit = ({ attacks, engineers }) => ({ models, attacks, rules: engineers ? ['Engineers'] : [] });
        const attacker = { ...unit(a), type: mounted ? 'CAVALRY' : 'INFANTRY' };
        const ruling = fight({ attacker, target: unit(b), targetWoundOn: 5, shelter: dugIn ? 'TRENCH' : 'NONE' });
        const wins = bruteForce(a.attacks * (mounted ? 2 : 1), b.attacks, a.engineers - b.engineers - dugIn);
        expect(ruling.mean('CASUALTIES')).toBeCloseTo((models * wins) / 2, 10);
        expect(ruling.chance('ATTACKER_CASUALTIES', 0)).toBeCloseTo((1 - (1 - wins) / 3) ** models, 10);
      },
    );
    fc.assert(property, { numRuns: 25 });
  });

  it('asks again for tied pairs before anyone rolls to wound', () => {
    const given = { attacker: { models: 2 }, target: { models: 2 } };
    expect(fight(given, rolled([5, 2, 3, 3])).result.next).toMatchObject({
      key: 'combat-roll',
      count: 2,
      reading: 'OPPOSED',
      opposingDice: 1,
    });
    const ruling = fight(given, rolled([5, 2, 3, 3], [6, 1], 2));
    expect([ruling.measured('CASUALTIES'), ruling.result.winner]).toEqual([2, 'ATTACKER']);
  });

  it('gives engineers +1, unless they are shock troops', () => {
    // With +1, of 36 throws 21 win, 5 tie and 10 lose.
    expect(fight({ attacker: engineer }).mean('HITS')).toBeCloseTo(21 / 31, 12);
    const shock = fight({ attacker: { models: 1, nearVehicle: true, rules: ['Engineers', 'Shock Troops'] } });
    expect(shock.mean('HITS')).toBeCloseTo(1 / 2, 12);
    expect(shock.warnings.join()).not.toMatch(/strength/);
    expect(fight({ attacker: { ...engineer, nearVehicle: true } }).warnings.join()).toMatch(/\+1 strength/);
  });

  it('doubles the attacks of riders, but not with a lance', () => {
    const armed = riders(1, {
      weapons: [
        { name: 'Lance', count: 1 },
        { name: 'Sabre', count: 1 },
      ],
    });
    expect(fight({ attacker: armed, using: ['sabre'] }).mean('HITS')).toBeCloseTo(125 / 180, 12);
    expect(fight({ attacker: armed, using: ['lance'] }).mean('HITS')).toBeCloseTo(1 / 2, 12);
    expect(refusalOf(() => fight({ attacker: armed })).message).toMatch(/using: .*Lance, Sabre/);
  });

  it('lets a second rank of lancers fight, and no third', () => {
    expect(fight({ attacker: riders(3, { rules: ['Lances'] }) }).mean('HITS')).toBeCloseTo(125 / 180, 12);
    expect(fight({ attacker: { models: 2 } }).mean('HITS')).toBeCloseTo(1 / 2, 12);
    expect(
      fight({ attacker: { models: 2 } }, choosing({ 'spare-fighters': 'add-their-dice' })).mean('HITS'),
    ).toBeCloseTo(125 / 180, 12);
  });

  it('throws back an attacker who fails to clear a trench', () => {
    expect(fight({ shelter: 'TRENCH' }, rolled([6, 1], 0)).result.moves).toMatchObject([
      { path: 'attacker', forced: true, distance: 1 },
    ]);
    expect(fight({ shelter: 'TRENCH' }, rolled([6, 1], 1))).toMatchObject({
      details: { mayEnterTrench: true },
      result: { moves: [{ kind: 'CONSOLIDATE', forced: false }] },
    });
    expect(fight({ shelter: 'TRENCH', attackerShelter: 'TRENCH' }).mean('HITS')).toBeCloseTo(1 / 2, 12);
  });

  it.each([
    [{ shelter: 'PILLBOX' }, 'Pillboxes'],
    [{ attackerShelter: 'BUNKER' }, 'Bunkers'],
    [{ target: { models: 1, rules: ['Sniper'] } }, 'Independent Soldiers'],
    [{ attacker: riders(1), distance: 12.5 }, 'Cavalry Movement'],
    [{ attacker: { models: 2, rules: ['Carried Bridges'] } }, 'Carried Bridges'],
    [{ attacker: { models: 1, disruptedTurns: 1 } }, 'Disrupt Formation'],
  ])('forbids %j', (given, rule) => expect(fight(given).objections).toMatchObject([{ rule: { name: rule } }]));

  it('makes charged carriers drop their bridge and fight', () => {
    expect(
      fight({ target: { models: 2, rules: ['Carried Bridges'] } }, rolled([1, 2], 0)).unit('target').rules,
    ).toEqual([]);
  });

  it('gives a disrupted unit no blow of its own', () => {
    const given = { target: { models: 1, disruptedTurns: 1 } };
    expect([fight(given).mean('CASUALTIES'), fight(given).mean('ATTACKER_CASUALTIES')]).toEqual([1 / 2, 0]);
    expect(fight(given, choosing({ 'helpless-defence': 'rolls-but-cannot-wound' })).mean('CASUALTIES')).toBeCloseTo(
      1 / 4,
      12,
    );
  });

  it('refuses hundreds of attacks on one man', () => {
    const mob = () => fight({ attacker: riders(50, { attacks: 6 }) }, choosing({ 'spare-fighters': 'add-their-dice' }));
    expect(refusalOf(mob).code).toBe('LIMIT_EXCEEDED');
  });

  it('fits 50 models a side into one request', () => {
    const side = { models: 50, wounds: 2 };
    expect(fight({ attacker: side, target: side }, { dice: { seed: 'a' } }).mean('DAMAGE')).toBeCloseTo(12.5, 9);
  });
});
