import { choosing, refusalOf, rolled } from '../../support/ask';
import { firing, having, owed, shoot, unit, weapon } from './support';

const dice = (ruling) => ruling.step('to-hit').count;

describe('the attack dice', () => {
  it.each([
    ['HOT', 10, 8],
    ['STANDARD', 8, 6],
    ['COLD', 6, 6],
  ])('at %s range are D%i, or D%i against Highborn', (band, sides, againstHighborn) => {
    expect(shoot(firing(weapon(1)), unit(), { band }).step('to-hit')).toMatchObject({ sides, needs: 5 });
    for (const target of [unit({ faction: 'highborn' }), having('Highborn')])
      expect(shoot(firing(weapon(1)), target, { band }).step('to-hit').sides).toBe(againstHighborn);
  });

  it("take their band from a weapon's own limits, edges included", () => {
    const at = (distance, options?) =>
      shoot(
        firing({ ...weapon(1), bands: { hot: 6, standard: 12, cold: 18 } }),
        unit(),
        { band: null, distance },
        { options },
      );
    expect([6, 6.1, 12, 18].map((distance) => at(distance).step('to-hit').sides)).toEqual([10, 8, 8, 6]);
    expect(at(18.1).objectionCodes).toContain('OUT_OF_RANGE');
    expect(at(18.1, { lengthUnit: 'CM' }).objections.at(-1).message).toContain('18 cm');
  });

  it('hit half the time at Standard range, and a D6 saves a third', () => {
    const ruling = shoot(firing({ count: 5, attacks: 2 }));
    expect(ruling.mean('HITS')).toBeCloseTo(5, 12);
    expect(ruling.chance('CASUALTIES', 10)).toBeCloseTo(3 ** -10, 12);
    expect(ruling.leansOn).toEqual(['range-dice', 'save-dice']);
  });

  it('are all rolled before any save, like weapons together', () => {
    const attacker = firing(weapon(2), weapon(1, 'AP'), weapon(3));
    expect(owed(shoot(attacker))).toEqual(['to-hit', 5]);
    expect(owed(shoot(attacker, unit(), {}, rolled(2, [8])))).toEqual(['save', 4]);
  });

  it("take the caller's own modifier, which never makes a double hit", () => {
    const modifiers = [{ step: 'to-hit', value: 1, reason: 'Blessed' }];
    expect(shoot(firing(weapon(8, 'AP')), unit(), {}, { modifiers }).mean('HITS')).toBeCloseTo(4 + 2, 12);
  });
});

describe('the size of the pool', () => {
  it('is Blast, then Burnthrough, then Dual Strike, for each weapon', () => {
    const attacker = { ...firing({ count: 2, rules: ['Burnthrough', 'Blast (3)'] }), rules: ['Dual Strike'] };
    expect(dice(shoot(attacker, unit({ saveDie: 8 })))).toBe(2 * (3 + 4));
    expect(dice(shoot({ ...attacker, order: 'FIRING_LINE' }, unit({ models: 2, saveDie: 8 })))).toBe(2 * (2 + 4) * 2);
  });

  it('is one Charge roll for like weapons, and another for each other profile', () => {
    const coil = { name: 'Coil', count: 2, rules: ['Charge (6)', 'Burnthrough'] };
    expect(owed(shoot(firing(coil, coil), unit(), {}, rolled([2])))).toEqual(['to-hit', 4 * (2 + 3)]);
    expect(owed(shoot(firing(coil, { ...coil, name: 'Arc' }), unit(), {}, rolled([2])))).toEqual(['charge', 1]);
    expect(shoot(firing({ count: 2, rules: ['Charge (6)'] })).chance('HITS', 12)).toBeCloseTo(1 / 6 / 4096, 15);
  });

  it('leaves Blast with Charge to a convention', () => {
    const attacker = firing(weapon(null, 'Blast (3)', 'Charge (6)'));
    expect(dice(shoot(attacker))).toBe(3);
    expect(owed(shoot(attacker, unit(), {}, choosing({ 'blast-with-charge': 'charge' })))).toEqual(['charge', 1]);
  });

  it('grows with a Firing Line only as the caller says, and Khalifate repeat only the chosen weapons', () => {
    const attacker = { ...firing(weapon(4), weapon(2)), faction: 'Khalifate', order: 'FIRING_LINE' };
    expect(shoot(attacker).mean('HITS')).toBeCloseTo(6 * 0.75, 12);
    expect(dice(shoot(attacker, unit(), {}, choosing({ 'firing-line-fire': 'twice' })))).toBe(12);
    const firingLine = [{ weapon: 'weapon 1', extraTimes: 2 }];
    expect(shoot(attacker, unit(), { firingLine }).mean('HITS')).toBeCloseTo(12 * 0.75 + 1, 12);
    expect(shoot({ ...attacker, order: 'STANDARD' }).cites).toEqual([]);
  });
});

describe('rerolls and markers', () => {
  it('doubles a rerolled 8 with AP', () => {
    expect(shoot(firing(weapon(1, 'AP', 'Repeating')), unit(), { band: 'HOT' }).mean('HITS')).toBeCloseTo(
      0.9 * 1.4,
      12,
    );
  });

  it('rerolls one miss for each Paint token, and no die twice', () => {
    const painted = unit({ paintTokens: 1 });
    expect(shoot(firing(weapon(3)), painted).mean('HITS')).toBeCloseTo(1.5 + 7 / 16, 12);
    expect(shoot(firing(weapon(3, 'Repeating')), painted).mean('HITS')).toBeCloseTo(2.25, 12);
    expect(owed(shoot(firing(weapon(3)), painted, {}, rolled(0)))).toEqual(['reroll-hit', 1]);
  });

  it('hands unused Paint on to the next weapon', () => {
    const attacker = firing(weapon(1), weapon(2, 'Impact (2)'));
    expect(shoot(attacker, unit({ wounds: 2, paintTokens: 1 })).mean('HITS')).toBeCloseTo(1.5 + 7 / 16, 12);
  });

  it('paints without saves, for every unit but the painter', () => {
    const painter = { ...firing(weapon(3)), id: 'scout', rules: ['Paint the Target'] };
    const target = shoot(painter, { models: 5 }, { paint: true }, rolled(2)).unit('target');
    expect(target).toMatchObject({ models: 5, paintTokens: 2 });
    expect(shoot(painter, { ...target, saveDie: 6 }).cites).toEqual([]);
    expect(shoot(firing(weapon(3)), { ...target, saveDie: 6 }).cites).toEqual(['Paint the Target']);
    expect(shoot(firing(weapon(3)), unit(), { paint: true }).legal).toBe(false);
  });

  it('marks for saved hits too, and spends a marker on each hit after AP', () => {
    expect(shoot(firing(weapon(3, 'Suppressing')), unit(), {}, rolled(2, 2)).unit('target').suppression).toBe(2);
    const pinned = (suppression) => ({ ...firing(weapon(2, 'AP', 'Suppressing')), suppression });
    const one = shoot(pinned(1), unit(), {}, rolled([8, 5], 0));
    expect([one.measured('HITS'), one.measured('TOKENS'), one.unit('attacker').suppression]).toEqual([2, 2, 0]);
    expect(shoot(pinned(5), unit(), {}, rolled([8, 1])).unit('attacker').suppression).toBe(3);
  });
});

describe('attacks that cannot be made', () => {
  it('keeps an Emplacement from shooting until it is emplaced', () => {
    const gun = { ...firing(weapon(1)), rules: ['Emplacement'] };
    expect(shoot(gun)).toMatchObject({ legal: false, cites: ['Emplacement'] });
    expect(shoot({ ...gun, emplaced: true }).legal).toBe(true);
    expect(shoot({ ...gun, order: 'EMPLACE' }).legal).toBe(true);
    expect(shoot({ ...gun, order: 'EMPLACE' }, unit(), {}, choosing({ 'fire-on-emplacing': 'forbidden' })).legal).toBe(
      false,
    );
    expect(shoot(gun, unit(), { kind: 'MELEE' }).legal).toBe(true);
  });

  it('leans on a convention to shoot under a Charge order', () => {
    const charging = { models: 1, order: 'CHARGE', weapons: [{ count: 1, attacks: 2 }] };
    expect(shoot(charging)).toMatchObject({ legal: true, leansOn: expect.arrayContaining(['fire-on-charging']) });
    const forbidden = choosing({ 'fire-on-charging': 'forbidden' });
    expect(shoot(charging, unit(), {}, forbidden).objectionCodes).toEqual(['CANNOT_ATTACK']);
    expect(shoot(charging, unit(), { kind: 'MELEE' }, forbidden).legal).toBe(true);
  });

  it('leaves out what needs a line of sight, and objects if it was named', () => {
    const attacker = firing(weapon(2), weapon(3, 'Volley'));
    const blind = shoot(attacker, unit(), { outOfSight: true });
    expect([dice(blind), blind.warnings.length]).toEqual([3, 1]);
    expect(shoot(attacker, unit(), { outOfSight: true, using: ['weapon 1'] }).objectionCodes).toContain(
      'NO_LINE_OF_SIGHT',
    );
  });

  it('objects to the dead and the unarmed', () => {
    expect(shoot(firing(weapon(1)), unit({ models: 0 })).objectionCodes).toEqual(['DESTROYED']);
    expect(shoot(firing()).objectionCodes).toEqual(['NO_WEAPON']);
  });

  it.each([
    ['band', () => shoot(firing(weapon(1)), unit(), { band: null })],
    ['kind', () => shoot(firing(weapon(1)), unit(), { kind: 'BOMBARDMENT' })],
    ['target.saveDie', () => shoot(firing(weapon(1)), { models: 1 })],
    ['target.saveDie', () => shoot(firing(weapon(1)), unit({ saveDie: 7 }))],
    ['target.woundsTaken', () => shoot(firing(weapon(1)), unit({ woundsTaken: 1 }))],
    ['target.rules', () => shoot(firing(weapon(1)), unit({ faction: 'Swarm', rules: ['Florna'] }))],
    ['attacker.weapons.0.attacks', () => shoot(firing({ count: 1 }))],
    ['attacker.weapons.0.rules.0', () => shoot(firing(weapon(1, 'Impact')))],
  ])('refuses a bad %s', (path, request) => {
    expect(refusalOf(request)).toEqual({ code: 'BAD_USER_INPUT', message: expect.stringContaining(`${path}:`) });
  });
});
