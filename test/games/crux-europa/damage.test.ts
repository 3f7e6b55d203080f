import fc from 'fast-check';
import { act, card, choosing, fire, gun, healths, riflemen, rolled, squad, statuses, vehicle } from './table';

/** The target after that many hits of that size. */
const after = (target, damage, hits, more = {}) =>
  fire({ attacker: riflemen({ damage }), target }, { ...rolled(hits), ...more }).unit('target');

describe('damage', () => {
  it('falls on the first member standing, and what is over is lost', () => {
    expect(healths(after(squad(3, 1.5), 1, 3))).toEqual([0, 0.5, 1.5]);
    expect(healths(after(squad(3, 1.5), 1, 3, choosing({ 'damage-carry': 'carries-on' })))).toEqual([0, 0, 1.5]);
  });

  it('kills at -1, and incapacitates above it', () => {
    expect(statuses(after(squad(2, 1), 2, 1))).toEqual(['KILLED', 'STANDING']);
    expect(statuses(after(squad(1, 1), 1.5, 1))).toEqual(['INCAPACITATED']);
    expect(statuses(after(squad(1, 1), 1.5, 1, choosing({ 'kill-threshold': 'any-excess' })))).toEqual(['KILLED']);
  });

  it("takes a vehicle's Armor as its health", () => {
    const ruling = fire({ target: vehicle(1.5) });
    expect(ruling.mean('DESTROYED')).toBeCloseTo(0.648);
    expect(ruling.leansOn).toContain('armor');
  });

  it.each([
    ['Iron Will!', { effects: ['Iron Will!'] }, [], 1.5],
    ['Iron Will! that is not in use', { rules: ['Iron Will!'] }, [], 2],
    ['Iron Will! against Armor Piercing', { effects: ['Iron Will!', 'Stand Firm! (1)'] }, ['Armor Piercing'], 1],
    ['stacked reduction', { effects: ['Iron Will!', 'Stand Firm! (0.5)', 'Block (0.5)'] }, [], 0.5],
    ['more reduction than damage', { rules: ['Damage Reduction (3)'] }, [], 0],
    ["Block, with the ability's amount", { rules: ['Block (1)'], effects: ['Block'], blockFacing: 'WEST' }, [], 1],
    ['Block, facing elsewhere', { effects: ['Block (1)'], blockFacing: 'EAST' }, [], 2],
    ['Brace for Impact against bullets', { rules: ['Brace for Impact (1)'] }, [], 2],
    ['Brace for Impact against a blast', { rules: ['Brace for Impact (1)'] }, ['AOE'], 1],
    ['Brace for Impact against flame', { rules: ['Brace for Impact (1)'] }, ['AOE', 'Flame'], 2],
  ])('of 2 comes through %s', (_, guard, rules, damage) => {
    const given = { attacker: riflemen({ damage: 2, rules }), target: squad(1, 9, guard), direction: 'WEST' };
    expect(fire(given, rolled(1)).measured('DAMAGE')).toBe(damage);
  });

  it('can be reduced once for the whole attack, or not at all against Armor Piercing', () => {
    const target = squad(1, 9, { rules: ['DR (0.5)'] });
    expect(healths(after(target, 1, 3, choosing({ reduction: 'attack-total' })))).toEqual([6.5]);
    const piercing = { attacker: riflemen({ rules: ['AP'] }), target };
    expect(fire(piercing, choosing({ 'armor-piercing': 'all-reduction' })).mean('DAMAGE')).toBeCloseTo(1.8);
  });

  it('takes the Adjutant, then the Lieutenant if it incapacitates and the Medic if it kills', () => {
    const officers = squad(3, 1, { rules: ['Wounding Priority'] });
    expect(statuses(after(officers, 1, 2))).toEqual(['INCAPACITATED', 'INCAPACITATED', 'STANDING']);
    expect(statuses(after(officers, 2, 2))).toEqual(['KILLED', 'STANDING', 'KILLED']);
    expect(statuses(after(officers, 2, 3))).toEqual(['KILLED', 'KILLED', 'KILLED']);
  });

  it('goes first to a member who is singled out', () => {
    const ruling = fire({ target: card('Clay Golems'), aimAt: 6 }, rolled(3));
    expect(healths(ruling.unit('target'))).toEqual([0, 1, 1, 1, 1, 1, 0]);
    expect(healths(act({ startOfTurn: { unit: ruling.unit('target') } }).unit('unit'))).toEqual(Array(7).fill(0));
  });

  it('works out 600 dice of 12 profiles on 50 members', () => {
    const weapons = Array.from({ length: 12 }, (_, index) =>
      gun({ count: 4, attacks: index < 6 ? 13 : 12, damage: 0.5 + index / 2 }),
    );
    expect(fire({ attacker: squad(50, 1, { weapons }), target: squad(50, 10) }).mean('HITS')).toBeCloseTo(360);
  });

  it('has the odds that playing out every sequence of hits gives', () => {
    const halves = (min, max) => fc.integer({ min, max }).map((count) => count / 2);
    const cases = fc.record({
      start: fc.array(halves(1, 4), { minLength: 3, maxLength: 3 }),
      weapons: fc.array(
        fc.record({
          rating: fc.integer({ min: 1, max: 9 }),
          damage: halves(1, 6),
          attacks: fc.integer({ min: 1, max: 2 }),
        }),
        { minLength: 1, maxLength: 3 },
      ),
      ...Object.fromEntries(['officers', 'will', 'carry', 'any', 'total'].map((key) => [key, fc.boolean()])),
    });
    fc.assert(
      fc.property(cases, ({ start, weapons, officers, will, carry, any, total }) => {
        const dice = weapons.flatMap((weapon) => Array(weapon.attacks).fill(weapon));
        const means = { DAMAGE: 0, CASUALTIES: 0, KILLED: 0 };
        const kills = (excess) => excess >= (any ? 0.5 : 1);
        for (let hits = 0; hits < 2 ** dice.length; hits++) {
          const left = [...start];
          let [chance, killed, soak] = [1, 0, will ? 0.5 : 0];
          dice.forEach(({ rating, damage }, die) => {
            const hit = (hits >> die) & 1;
            chance *= hit ? rating / 10 : 1 - rating / 10;
            let rest = hit ? damage - soak : 0;
            if (hit && total) soak = 0;
            while (rest > 0 && left.some(Boolean)) {
              const first = left.findIndex(Boolean);
              const member = officers && first === 1 && left[2] > 0 && kills(rest - left[1]) ? 2 : first;
              [left[member], rest] = [Math.max(0, left[member] - rest), rest - left[member]];
              if (carry && left.some(Boolean)) continue;
              killed += Number(kills(rest));
              rest = 0;
            }
          });
          means.DAMAGE += chance * left.reduce((lost, health, index) => lost + start[index] - health, 0);
          means.CASUALTIES += chance * left.filter((health) => health === 0).length;
          means.KILLED += chance * killed;
        }
        const ruling = fire(
          {
            attacker: squad(3, 1, {
              weapons: weapons.map((weapon, index) => gun({ ...weapon, name: `Gun ${index}` })),
            }),
            target: {
              members: start.map((health) => ({ health })),
              rules: officers ? ['Wounding Priority'] : [],
              effects: will ? ['Iron Will!'] : [],
            },
          },
          choosing({
            'damage-carry': carry ? 'carries-on' : 'lost',
            'kill-threshold': any ? 'any-excess' : 'minus-one',
            reduction: total ? 'attack-total' : 'each-hit',
          }),
        );
        for (const [measure, mean] of Object.entries(means)) expect(ruling.mean(measure)).toBeCloseTo(mean, 9);
      }),
      { numRuns: 200 },
    );
  });
});

describe('Fear!', () => {
  const golems = card('Clay Golems');
  const effects = (given) => fire({ attacker: golems, ...given }, rolled(0)).unit('target').effects;

  it('comes from a Mob attack, even one that misses', () => {
    expect(fire({ attacker: golems, kind: 'MELEE', distance: 1 }).result.next.count).toBe(6);
    expect(effects({ kind: 'MELEE', distance: 1 })).toEqual(['Fear!']);
  });

  it("comes from the leader's pistol within 3 hexes", () => {
    expect([effects({ distance: 3 }), effects({ distance: 4 })]).toEqual([['Fear!'], []]);
  });
});

describe('a building collapse', () => {
  it('is one die at 4 for 2 damage, which neither kills nor carries over', () => {
    const action = { buildingCollapse: { unit: squad(3, 1) } };
    expect(act(action).mean('DAMAGE')).toBeCloseTo(0.4);
    expect(act(action).mean('SUCCESS')).toBeCloseTo(0.6);
    const fallen = act(action, { ...rolled([4]), ...choosing({ 'damage-carry': 'carries-on' }) }).unit('unit');
    expect(statuses(fallen)).toEqual(['INCAPACITATED', 'STANDING', 'STANDING']);
  });

  it('spares a unit that the attack hit', () => {
    const ruling = act({ buildingCollapse: { unit: squad(3, 1), alreadyHit: true } });
    expect([ruling.legal, ruling.result.progress, ruling.mean('DAMAGE')]).toEqual([true, 'COMPLETE', 0]);
  });
});
