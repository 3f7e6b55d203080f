import { choosing, rolled } from '../../support/ask';
import { fight, firing, having, owed, shoot, unit, weapon } from './support';

describe('cover', () => {
  /** The save dice for one hit. */
  const saves = (rules, target, cover, more = {}) =>
    shoot(firing(weapon(1, ...rules)), target, cover, { ...rolled(1), ...more }).result.next.count;

  it('adds dice once for the attack, and none if nothing hits', () => {
    const target = having('Deployable Cover (2)');
    expect(shoot(firing(weapon(1)), target).mean('CASUALTIES')).toBeCloseTo((2 / 3) ** 3 / 2, 12);
    expect(owed(shoot(firing(weapon(4)), target, {}, rolled(3)))).toEqual(['save', 5]);
    expect(owed(shoot(firing(weapon(4)), target, {}, rolled(0)))).toBeNull();
  });

  it('may cancel hits instead', () => {
    const more = { ...rolled(3), ...choosing({ 'cover-effect': 'cancels-a-hit' }) };
    expect(owed(shoot(firing(weapon(4)), having('Deployable Cover (2)'), {}, more))).toEqual(['save', 1]);
  });

  it('is ignored source by source', () => {
    const cover = { occupiedCover: 1, interveningCover: 2, unitCover: 4 };
    const added = choosing({ 'cover-stacking': 'added' });
    const against = (rules) => saves(rules, having('Deployable Cover (8)'), cover, added) - 1;
    expect([[], ['Blast (1)'], ['Volley'], ['Headhunter']].map(against)).toEqual([15, 6, 13, 11]);
    expect(saves([], unit(), cover)).toBe(1 + 4);
  });

  it('is doubled by Stealth only where it comes from terrain', () => {
    expect(saves([], having('Stealth'), { interveningCover: 2, unitCover: 3 })).toBe(1 + 4);
    expect(saves([], having('Stealth', 'Deployable Cover (2)'), {})).toBe(1 + 2);
  });

  it('stays with the passengers of an Open Topped transport, even against Blast', () => {
    const inside = (...rules) => ({
      targetTransport: { models: 1, rules: ['Transport (10)', ...rules] },
      transportCover: 3,
    });
    expect(saves(['Blast (1)'], unit({ embarked: true }), inside('Open Topped'))).toBe(1 + 3);
    expect(shoot(firing(weapon(1)), unit({ embarked: true }), inside()).objectionCodes).toEqual(['CANNOT_TARGET']);
  });
});

describe('saves', () => {
  it('may be a number from the card, and Shield then turns only real failures', () => {
    const more = { ...rolled(5, 1), ...choosing({ 'save-dice': 'on-the-card' }) };
    const ruling = shoot(firing(weapon(5)), unit({ saveDice: 2, rules: ['Shield (3)'] }), {}, more);
    expect(ruling.unit('target')).toMatchObject({ models: 7, shieldTokens: 2 });
  });

  it('go by damage type, and Variable takes the worse, which Burnthrough then reads', () => {
    const target = unit({
      saveDie: 8,
      saves: [
        { damageType: 'Kinetic', die: 10 },
        { damageType: 'Heat', die: 6 },
      ],
    });
    const against = (damageType, ...rules) =>
      shoot(firing({ ...weapon(0, 'Burnthrough', ...rules), damageType }), target);
    expect(against('kinetic').step('save').sides).toBe(10);
    expect(against('Heat', 'Variable (Kinetic)').step('save').sides).toBe(6);
    expect(against('Kinetic', 'Variable (Heat)').step('to-hit').count).toBe(3);
  });

  it('count an 8 twice with Heavy Armor, but not against Burnthrough', () => {
    const target = unit({ saveDie: 10, rules: ['Heavy Armor'] });
    // Two hits both get through on two failures, and one does on a failure and a 5 to 7.
    expect(shoot(firing(weapon(2)), target).mean('CASUALTIES')).toBeCloseTo(0.4 / 2 + (2 * 0.16 + 0.24) / 4, 12);
    expect(shoot(firing(weapon(1, 'Burnthrough')), target).mean('CASUALTIES')).toBeCloseTo(6 * 0.5 * 0.4, 12);
  });

  it('are rerolled before Heavy Armor and Shield, and only while a hit is left', () => {
    const target = unit({ saveDie: 10, rules: ['Shield (2)', 'Heavy Armor', 'Duplicate Plate (1)'] });
    expect(shoot(firing(weapon(3)), target, {}, rolled(3, [1, 1, 1], [9])).unit('target')).toMatchObject({
      models: 10,
      shieldTokens: 1,
    });
    expect(owed(shoot(firing(weapon(3)), target, {}, rolled(2, [1, 8])))).toBeNull();
    expect(owed(shoot(firing(weapon(3, 'High Calibre')), target, {}, rolled(1, [1])))).toBeNull();
  });

  it('lose Shield tokens to each Disruptor, or to each of its hits', () => {
    const fire = (more) =>
      shoot(firing(weapon(2, 'Disruptor', 'Impact (2)')), having('Shield (5)'), {}, { ...rolled(2, 2), ...more });
    expect(fire({}).unit('target').shieldTokens).toBe(3);
    expect(fire(choosing({ 'disruptor-trigger': 'each-hit' })).unit('target').shieldTokens).toBe(1);
  });

  it('have no Shield once its tokens are gone', () => {
    expect(shoot(firing(weapon(3)), unit({ rules: ['Shield (2)'], shieldTokens: 0 })).mean('CASUALTIES')).toBeCloseTo(
      1,
      12,
    );
  });
});

describe('unlike hits', () => {
  const mixed = firing(weapon(1, 'Impact (3)'), weapon(1));
  const big = (...rules) => ({ models: 1, wounds: 9, saveDie: 10, rules });
  const lightFirst = firing(weapon(1), weapon(1, 'Impact (3)'));
  const heaviestFirst = choosing({ 'mixed-hits': 'heaviest-first' });

  it('meet Shield as listed, or heaviest first', () => {
    const damage = (more) =>
      shoot(lightFirst, big('Shield (1)'), {}, { ...rolled(1, 0, 1, 0), ...more }).measured('DAMAGE');
    expect([damage({}), damage(heaviestFirst)]).toEqual([3, 1]);
  });

  it('fall on models of several wounds in that same order, and say so', () => {
    // Each die wounds one time in three. When both do, the heavy hit either finishes a model or leaves the light one a new one.
    const [asListed, heavy] = [{}, heaviestFirst].map((more) => shoot(lightFirst, unit({ wounds: 3 }), {}, more));
    expect(asListed.chance('DAMAGE', 4)).toBe(0);
    expect(heavy.chance('DAMAGE', 4)).toBeCloseTo(1 / 9, 12);
    expect(asListed.leansOn).toContain('mixed-hits');
    expect(shoot(lightFirst, big()).leansOn).not.toContain('mixed-hits');
  });

  it('are one pool where Cleave has no second model to reach', () => {
    const ruling = shoot(firing(weapon(1, 'Impact (2)'), weapon(1, 'Impact (2)', 'Cleave')), big('Heavy Armor'));
    expect([owed(ruling), ruling.leansOn.includes('mixed-hits')]).toEqual([['to-hit', 2], false]);
  });

  it('are one pool where only some are Suppressing, and markers cancel those first', () => {
    const suppressed = (...weapons) => ({ ...firing(...weapons), suppression: 1 });
    const attacker = suppressed(weapon(2), weapon(2, 'Suppressing'));
    const ruling = shoot(attacker, big('Heavy Armor'));
    expect(ruling.mean('DAMAGE')).toBeCloseTo(shoot(suppressed(weapon(4)), big('Heavy Armor')).mean('DAMAGE'), 12);
    expect(ruling.leansOn).toContain('suppressed-hits');
    // One hit of each kind: the marker takes the Suppressing one, so the reply loses no hit and rolls a save.
    const target = { ...big(), weapons: [weapon(1)] };
    expect(owed(fight(attacker, target, {}, rolled(1, 1, 1, 1)))).toEqual(['save', 1]);
  });

  it('spend Paint on the best dice first', () => {
    const ranged = (hot) => ({ ...weapon(1), bands: { hot, standard: hot } });
    // The D10 misses 2/5 of the time and takes the reroll; otherwise the D6 has it.
    const mean = 3 / 5 + (2 / 5) * (3 / 5) + 1 / 3 + (3 / 5) * (2 / 3) * (1 / 3);
    const ruling = shoot(firing(ranged(1), ranged(20)), unit({ paintTokens: 1 }), { distance: 10 });
    expect(ruling.mean('HITS')).toBeCloseTo(mean, 12);
  });

  it('share the cover dice, and pass spare saves on', () => {
    expect(owed(shoot(mixed, big('Deployable Cover (2)'), {}, rolled(1, 0, 1)))).toEqual(['save', 1]);
    expect(owed(shoot(mixed, big('Deployable Cover (2)'), {}, rolled(0, 1)))).toEqual(['save', 3]);
    expect(shoot(mixed, big('Heavy Armor'), {}, rolled(1, [9], 1, [1])).measured('DAMAGE')).toBe(0);
  });

  it('each start afresh once their rerolls and Medic rolls are made', () => {
    const rest = { nearTarget: [{ models: 1, rules: ['Medic'] }] };
    const ruling = shoot(mixed, big('Duplicate Plate (1)'), rest, rolled(1, 0, 0, 1, 0));
    expect([owed(ruling), ruling.measured('DAMAGE')]).toEqual([null, 2]);
  });

  it('get no spare save from cover that they ignore', () => {
    const attacker = firing(weapon(1), weapon(1, 'Blast (1)'));
    expect(shoot(attacker, big('Deployable Cover (2)'), {}, rolled(1, 3, 1, 0)).measured('DAMAGE')).toBe(1);
  });

  it('are one pool where their Impact makes no difference', () => {
    expect(owed(shoot(mixed, having('Shield (1)')))).toEqual(['to-hit', 2]);
  });
});

describe('wounds', () => {
  const medic = { models: 1, rules: ['Medic'] };

  it('finish the wounded model first, and only Cleave carries them on', () => {
    const after = (...rules) =>
      shoot(firing(weapon(3, 'Impact (2)', ...rules)), unit({ wounds: 3, woundsTaken: 2 }), {}, rolled(2, 0));
    expect(after().unit('target')).toMatchObject({ models: 9, woundsTaken: 2 });
    expect(after().measured('DAMAGE')).toBe(3);
    expect(after('Cleave').unit('target')).toMatchObject({ models: 8, woundsTaken: 0 });
  });

  it('each get a Medic roll, after Impact', () => {
    const lost = (attacker, ...nearTarget) => shoot(attacker, unit(), { nearTarget }).mean('CASUALTIES');
    expect(lost(firing(weapon(3, 'Impact (2)')), medic)).toBeCloseTo(35 / 36, 12);
    expect(lost(firing(weapon(3)), medic, { ...medic, faction: 'Florna' })).toBeCloseTo(2 / 3, 12);
    expect(lost(firing(weapon(3)), { ...medic, models: 0 })).toBeCloseTo(1, 12);
    const twice = shoot(
      firing(weapon(3)),
      unit(),
      { nearTarget: [medic, medic] },
      choosing({ 'several-medics': 'one-each' }),
    );
    expect(twice.mean('CASUALTIES')).toBeCloseTo(25 / 36, 12);
  });

  it('are cancelled hit by hit', () => {
    const lost = (faces) =>
      shoot(firing(weapon(2, 'Impact (2)')), unit(), { nearTarget: [medic] }, rolled(2, 0, faces)).measured(
        'CASUALTIES',
      );
    expect([lost([6, 6, 1, 1]), lost([6, 1, 6, 1])]).toEqual([1, 2]);
  });

  it('are for Engineers on a Vehicle, and never for a unit to cancel on itself', () => {
    const helpers = { nearTarget: [medic, { models: 1, faction: 'Florna', rules: ['Engineer'] }] };
    expect(shoot(firing(weapon(3)), having('Vehicle'), helpers).step('cancel-wound')).toMatchObject({
      needs: 6,
      roller: 'nearTarget.1',
    });
    expect(shoot(firing(weapon(3)), having('Medic')).cites).toEqual([]);
  });

  it('fall on the user of each Costly weapon, and on a friend of each Mortal one', () => {
    const attacker = unit({
      order: 'FIRING_LINE',
      weapons: [{ count: 2, attacks: 1, rules: ['Costly (2)', 'Mortal (1)'] }],
    });
    const rest = { nearAttacker: [unit(), unit()], firingLine: [{ weapon: 'weapon 1', extraTimes: 2 }] };
    const ruling = shoot(attacker, unit(), rest, {
      ...rolled(0),
      choices: [{ key: 'mortal', answer: 'nearAttacker.1' }],
    });
    expect(['attacker', 'nearAttacker.0', 'nearAttacker.1'].map((path) => ruling.unit(path).models)).toEqual([
      6, 10, 4,
    ]);
    expect(shoot(attacker)).toMatchObject({ legal: false, cites: ['Mortal'] });
    const tended = shoot(unit({ weapons: [weapon(1, 'Costly (6)')] }), unit(), { nearAttacker: [medic] });
    expect(tended.mean('ATTACKER_CASUALTIES')).toBeCloseTo(5, 12);
  });

  it('take weapons with their bearers', () => {
    const target = unit({
      models: 4,
      weapons: [
        { count: 4, attacks: 1 },
        { count: 2, attacks: 1 },
      ],
    });
    const counts = (more) =>
      shoot(firing(weapon(2)), target, {}, { ...rolled(2, 0), ...more })
        .unit('target')
        .weapons.map(({ count }) => count);
    expect([counts({}), counts(choosing({ 'weapon-losses': 'in-proportion' }))]).toEqual([
      [2, 2],
      [2, 1],
    ]);
  });

  it('leave wrecks behind', () => {
    const left = (...rules) => shoot(firing(weapon(1)), unit({ models: 1, rules }), {}, rolled(1, 0)).details;
    expect(left('Vehicle', 'Transport (5)')).toMatchObject({
      wrecks: [{ path: 'target', terrain: 'HEAVY_COVER' }],
      transportsDestroyed: ['target'],
    });
    expect(left('Vehicle', 'Titan').wrecks).toEqual([{ path: 'target', terrain: 'IMPASSABLE' }]);
  });
});

describe('Get Down Sir', () => {
  const commander = { id: 'boss', models: 1, saveDie: 10, faction: 'Highborn', rules: ['Get Down Sir'] };
  const guarded = (attacker, role, more = {}) => shoot(attacker, commander, { nearTarget: [unit({ role })] }, more);

  it('is a choice: the shots are aimed at the one, and saved by the other', () => {
    expect(guarded(firing(weapon(9)), 'TROOP').result.choice).toMatchObject({
      answers: ['target', 'nearTarget.0'],
      byDefault: 'target',
    });
    const ruling = guarded(firing(weapon(9)), 'TROOP', { choices: [{ key: 'get-down-sir', answer: 'nearTarget.0' }] });
    expect(ruling.mean('CASUALTIES', 'boss')).toBe(0);
    expect(ruling.mean('CASUALTIES', 'nearTarget.0')).toBeCloseTo(9 * (1 / 3) * (2 / 3), 12);
  });

  it('needs a Troop, and fails against a Headhunter', () => {
    expect(guarded(firing(weapon(1)), 'ELITE').result.choice).toBeNull();
    expect(guarded({ ...firing(weapon(1)), rules: ['Headhunter'] }, 'TROOP')).toMatchObject({
      cites: ['Headhunter', 'Highborn'],
      result: { choice: null },
    });
  });
});
