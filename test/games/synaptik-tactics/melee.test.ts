import { choosing, rolled } from '../../support/ask';
import { fight, firing, owed, shoot, unit, weapon } from './support';

const squad = (models, more = {}, ...rules) => ({
  models,
  saveDie: 6,
  weapons: [{ count: models, attacks: 1, rules }],
  ...more,
});

describe('a melee', () => {
  it('rolls D8s, even against Highborn, or as the convention says', () => {
    expect(fight(squad(1), unit({ faction: 'Highborn' })).step('to-hit').sides).toBe(8);
    expect(fight(squad(1), unit(), {}, choosing({ 'melee-die': 'd10' })).step('to-hit').sides).toBe(10);
  });

  it('has only the survivors strike back, unless they are Shogunate', () => {
    expect(owed(fight(squad(3), squad(3), {}, rolled(2, 0)))).toEqual(['to-hit', 1]);
    expect(fight(squad(1), squad(1)).mean('ATTACKER_CASUALTIES')).toBeCloseTo((2 / 3) * (1 / 3), 12);
    expect(fight(squad(1), squad(1, { faction: 'Shogunate' })).mean('ATTACKER_CASUALTIES')).toBeCloseTo(1 / 3, 12);
  });

  it('rolls Charge for the reply too', () => {
    expect(owed(fight(squad(3), squad(3, {}, 'Charge (6)'), {}, rolled(1, 0, [4])))).toEqual(['to-hit', 8]);
    expect(owed(fight(squad(3), squad(1, {}, 'Charge (6)'), {}, rolled(1, 0)))).toBeNull();
  });

  it('uses no ranged weapon', () => {
    const target = unit({ weapons: [{ count: 10, attacks: 1, usedFor: 'SHOOTING' }] });
    expect(fight(squad(1), target)).toMatchObject({ warnings: [] });
    expect(fight(squad(1), target).mean('ATTACKER_CASUALTIES')).toBe(0);
  });

  it('is started only by a charge, which Dual Strike doubles for the charger alone', () => {
    const doubling = { rules: ['Dual Strike'] };
    expect(owed(fight(squad(2, doubling), squad(2, doubling)))).toEqual(['to-hit', 4]);
    expect(owed(fight(squad(2, doubling), squad(2, doubling), {}, rolled(0)))).toEqual(['to-hit', 2]);
    const standing = squad(2, { order: 'STANDARD' });
    expect(fight(standing, unit(), { engaged: false }).objectionCodes).toEqual(['CANNOT_ATTACK']);
    expect(fight(standing, unit(), { engaged: true })).toMatchObject({ legal: true, warnings: [] });
  });

  it('is taken to be going on already under any other order, so Pterrodii do not break off', () => {
    const attacker = squad(1, { order: 'STANDARD', faction: 'Pterrodii' });
    const ruling = fight(attacker, squad(2, { activated: true }), {}, rolled(0));
    expect([ruling.legal, ruling.warnings.length, owed(ruling)]).toEqual([true, 1, ['to-hit', 2]]);
  });

  it('lets Pterrodii break off from an enemy that has activated', () => {
    const charge = (target, rest = {}) => fight(squad(1, { faction: 'Pterrodii' }), squad(2, target), rest, rolled(0));
    expect(charge({ order: 'STANDARD', faction: 'Shogunate' }).details.disengaged).toBe(true);
    expect(owed(charge({}))).toEqual(['to-hit', 2]);
    expect(owed(charge({ activated: true }, { engaged: true }))).toEqual(['to-hit', 2]);
  });

  it('gives Hit and Run its dice, and shooting its move', () => {
    const nimble = { rules: ['Hit and Run (2)'] };
    expect(owed(fight(squad(1), unit(nimble), {}, rolled(1)))).toEqual(['save', 3]);
    const fired = shoot(squad(1, nimble), unit(nimble), {}, rolled(1, [5]));
    expect(fired.result.moves).toMatchObject([{ path: 'attacker', forced: false, distance: 2 }]);
  });

  it('counts cover that a unit is in, by convention', () => {
    const saves = (more) =>
      owed(fight(squad(1), unit({ rules: ['Deployable Cover (2)'] }), {}, { ...rolled(1), ...more }))[1];
    expect([saves({}), saves(choosing({ 'cover-in-melee': 'ignored' }))]).toEqual([3, 1]);
  });

  it("spends the first blow's suppression markers on the reply", () => {
    const ruling = fight(
      squad(3, {}, 'Suppressing'),
      squad(3, { suppression: 1 }, 'Suppressing'),
      {},
      rolled(1, 1, 3, 0),
    );
    expect(ruling.unit('attacker')).toMatchObject({ models: 2, suppression: 1 });
    expect(ruling.unit('target').suppression).toBe(0);
  });
});

describe('the winner', () => {
  it('dealt more wounds, or removed more models', () => {
    const winner = (more) =>
      fight(squad(3), squad(1, { wounds: 5 }), {}, { ...rolled(2, 0, 1, 0), ...more }).result.winner;
    expect([winner({}), winner(choosing({ 'melee-winner': 'more-models' }))]).toEqual(['ATTACKER', 'TARGET']);
  });

  it('takes no credit for what the enemy did to itself', () => {
    const ruling = fight(squad(2, { wounds: 2 }, 'Costly (1)'), squad(1), {}, rolled(0, 0));
    expect([ruling.result.winner, ruling.measured('ATTACKER_CASUALTIES')]).toEqual(['DRAW', 1]);
  });

  it('grows with Consume, to twice its starting size and never from a Vehicle', () => {
    const after = (more, target = unit()) =>
      fight(squad(4, { rules: ['Consume (3)'], ...more }), target, {}, rolled(1, 0)).unit('attacker');
    expect(after({})).toMatchObject({ models: 7, startingModels: 4, weapons: [{ count: 7 }] });
    expect(after({ startingModels: 3 }).models).toBe(6);
    expect(after({}, unit({ rules: ['Vehicle'] })).models).toBe(4);
    expect(fight(squad(2), squad(1, { rules: ['Consume (3)'] }), {}, rolled(0, 1, 0)).unit('target').models).toBe(2);
  });

  it('need not win to feed, up to its full wounds', () => {
    const vampire = { ...firing(weapon(5)), wounds: 6, woundsTaken: 3, rules: ['Feeding'] };
    const taken = (hits, target = unit()) => fight(vampire, target, {}, rolled(hits, 0)).unit('attacker').woundsTaken;
    expect([taken(2), taken(5), taken(2, unit({ rules: ['Vehicle'] }))]).toEqual([1, 0, 3]);
  });
});
