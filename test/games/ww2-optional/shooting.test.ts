import { choosing, refusalOf, rolled } from '../../support/ask';
import { riders, shoot, squad, vehicle } from './forces';

const sniper = { ...squad(1), rules: ['Sniper'] };

describe('shooting', () => {
  it('needs nothing but the two rolls, and leans on no convention', () => {
    const ruling = shoot();
    expect(ruling.mean('CASUALTIES')).toBeCloseTo(2, 12);
    expect([ruling.cites, ruling.leansOn, ruling.warnings]).toEqual([[], [], []]);
  });

  it.each(['hitOn', 'woundOn', 'distance'])('asks for %s and never makes it up', (field) => {
    expect(refusalOf(() => shoot({ [field]: null }))).toMatchObject({
      code: 'BAD_USER_INPUT',
      message: expect.stringContaining(field),
    });
  });

  it('asks for a range wherever there is a distance to check against it', () => {
    const armed = (name) => ({ models: 1, weapons: [{ name, count: 1 }] });
    expect(refusalOf(() => shoot({ attacker: armed('Rifle') })).message).toMatch(/attacker\.weapons\.0\.range/);
    expect(shoot({ attacker: armed('Rifle'), distance: null }).warnings.join()).toMatch(/no `range`/);
    expect(shoot({ attacker: armed('Air Strike'), distance: 60 })).toMatchObject({ legal: true, warnings: [] });
  });

  it('finishes one model before it wounds the next', () => {
    const ruling = shoot({ target: { models: 3, wounds: 3, woundsLost: [2] } }, rolled(4, 3));
    expect(ruling.unit('target')).toMatchObject({ models: 2, woundsLost: [2] });
    expect(ruling.leansOn).toEqual(['wound-allocation']);
  });

  it('takes lost weapons from the commonest', () => {
    const weapons = [
      { name: 'Rifle', count: 9 },
      { name: 'MG', count: 1 },
      { name: 'Knife', count: 10 },
    ];
    const after = shoot({ target: { models: 10, weapons } }, rolled(3, 3)).unit('target');
    expect(after.weapons.map(({ count }) => count)).toEqual([6, 1, 7]);
  });

  it('leaves out a weapon that cannot fire, unless it is named', () => {
    const attacker = {
      models: 3,
      weapons: [
        { name: 'Rifle', count: 2, range: 24 },
        { name: 'Pistol', count: 1, range: 4 },
      ],
    };
    expect(shoot({ attacker }).step('to-hit').count).toBe(2);
    expect(shoot({ attacker, using: ['Pistol'] }).objectionCodes).toEqual(['OUT_OF_RANGE']);
  });

  it('fits 600 dice at 50 models into one request', () => {
    const attacker = { models: 50, weapons: [{ count: 50, shots: 12, range: 24 }] };
    expect(shoot({ attacker, target: { models: 50, wounds: 3 } }, { dice: { seed: 'a' } }).mean('HITS')).toBeCloseTo(
      300,
      8,
    );
  });
});

describe('shelters', () => {
  it.each([
    ['PILLBOX', 'Pillboxes'],
    ['BUNKER', 'Bunkers'],
  ])('a %s saves on 4+, and only up to 6 inches matters', (shelter, rule) => {
    const ruling = shoot({ shelter, distance: 6 });
    expect(ruling.chance('CASUALTIES', 0)).toBeCloseTo((5 / 6) ** 6, 12);
    expect(ruling.cites).toEqual([rule]);
    expect(shoot({ shelter, distance: 6.1, attacker: squad(1, 'Mortar') }).legal).toBe(false);
  });

  it('rolls the save after the wound, or before it', () => {
    expect(shoot({ shelter: 'PILLBOX' }, rolled(4)).result.next).toMatchObject({ key: 'to-damage', count: 4 });
    const early = { ...rolled(4), ...choosing({ 'save-timing': 'before-wound' }) };
    expect(shoot({ shelter: 'PILLBOX' }, early).result.next).toMatchObject({ key: 'save', count: 4, needs: 4 });
  });

  it('takes the better of two saves, or both', () => {
    const given = { shelter: 'PILLBOX', saveOn: 3 };
    expect(shoot(given).mean('CASUALTIES')).toBeCloseTo(2 / 3, 12);
    expect(shoot(given, choosing({ 'several-saves': 'both' })).mean('CASUALTIES')).toBeCloseTo(1 / 3, 12);
  });

  it('hits every occupant with each grenade, and only at a slit', () => {
    const given = { attacker: squad(2, 'Grenade'), target: { models: 4 }, shelter: 'PILLBOX' };
    const ruling = shoot({ ...given, distance: 0 });
    expect(ruling.mean('HITS')).toBe(8);
    expect(ruling.mean('CASUALTIES')).toBeCloseTo(4 * (1 - 1 / 9), 12);
    expect(shoot({ ...given, distance: 1 }).legal).toBe(false);
    // Only the pillbox's own save is lost: each hit now kills 2/3 x 1/2 of the time.
    expect(shoot({ ...given, distance: 0, saveOn: 4 }).mean('CASUALTIES')).toBeCloseTo(4 * (1 - 4 / 9), 12);
  });

  it('fits 600 grenades into one request', () => {
    const attacker = { models: 50, weapons: [{ name: 'Grenade', count: 600 }] };
    expect(shoot({ attacker, target: { models: 50 }, shelter: 'BUNKER', distance: 0 }).mean('HITS')).toBe(30_000);
  });

  it('has no room for guns in a pillbox', () => {
    const target = { type: 'HEAVY_SUPPORT', models: 3 };
    expect(shoot({ target, shelter: 'PILLBOX' }).objectionCodes).toEqual(['CANNOT_OCCUPY']);
    expect(shoot({ target, shelter: 'BUNKER' }).legal).toBe(true);
  });

  it('lets only plunging fire into a trench from beyond 6 inches', () => {
    const far = { shelter: 'TRENCH', distance: 7 };
    expect(shoot(far)).toMatchObject({ legal: false, cites: ['Trenches'] });
    expect(shoot({ ...far, shelterDistance: 6 }).mean('CASUALTIES')).toBeCloseTo(2, 12);
    expect(shoot({ ...far, kind: 'BOMBARDMENT' }).legal).toBe(true);
    expect(shoot({ ...far, attacker: { models: 2, weapons: [{ name: 'mortar', count: 1, range: 48 }] } }).legal).toBe(
      true,
    );
    expect(shoot({ ...far, target: vehicle() }).legal).toBe(true);
    expect(shoot({ ...far, target: vehicle() }, choosing({ 'entrenched-vehicles': 'sheltered' })).legal).toBe(false);
  });

  it('measures the 6 inches in centimetres too', () => {
    const at = (distance) => shoot({ shelter: 'TRENCH', distance }, { options: { lengthUnit: 'CM' } }).legal;
    expect([at(15.24), at(15.3)]).toEqual([true, false]);
  });
});

describe('snipers and hidden units', () => {
  it('a sniper kills a soldier with one wound, but not a vehicle', () => {
    expect(shoot({ attacker: sniper, target: { models: 1, wounds: 3 } }).mean('DAMAGE')).toBeCloseTo(1, 12);
    expect(shoot({ attacker: sniper, target: vehicle({ wounds: 3 }) }).mean('CASUALTIES')).toBe(0);
  });

  it('a sniper ignores cover and saves', () => {
    const given = { attacker: sniper, coverPenalty: 1, saveOn: 2, shelter: 'PILLBOX' };
    expect(shoot(given).mean('CASUALTIES')).toBeCloseTo(1 / 3, 12);
    expect(shoot(given).leansOn).toEqual(['sniper-saves']);
    expect(shoot({ ...given, distance: 9 }).legal).toBe(false);
    expect(shoot({ ...given, distance: 9 }, choosing({ 'sniper-shelter': 'limit-ignored' })).legal).toBe(true);
    expect(shoot({ coverPenalty: 1 }).step('to-hit').needs).toBe(5);
  });

  it("only a sniper stays hidden, or fires in the enemy's phase", () => {
    const after = (...rules) => shoot({ attacker: { ...squad(1), rules } }, rolled(0)).unit('attacker').rules;
    expect([after('hidden'), after('hidden', 'Sniper')]).toEqual([[], ['hidden', 'Sniper']]);
    expect([shoot({ enemyPhase: true }).legal, shoot({ enemyPhase: true, attacker: sniper }).legal]).toEqual([
      false,
      true,
    ]);
  });

  it.each([
    [[], 3, true],
    [[], 3.5, false],
    [['Recon'], 6, true],
    [['Recon'], 6.5, false],
  ])('a unit with %j at %d inches can shoot a hidden one: %s', (rules, distance, legal) => {
    expect(
      shoot({ attacker: { ...squad(6), rules }, target: { models: 5, rules: ['Hidden Units'] }, distance }).legal,
    ).toBe(legal);
  });

  it('splits a volley around the move of a Recon unit', () => {
    const target = { models: 5, rules: ['Recon'] };
    expect(shoot({ target }).cites).toEqual(['Recon']);
    expect(['FIRST_SHOT', 'REST'].map((volley) => shoot({ target, volley }).step('to-hit').count)).toEqual([1, 5]);
  });
});

describe('horses', () => {
  it('halves range from the saddle', () => {
    const at = (distance) => shoot({ attacker: riders(5, squad(5)), distance });
    expect(at(12).legal).toBe(true);
    expect(at(13)).toMatchObject({ legal: false, cites: ['Cavalry Shooting'] });
  });

  it.each([
    [[], false],
    [['Carbine'], true],
    [['SMG'], true],
    [['Pistol'], true],
    [['Light Support'], false],
  ])('after moving, a rider fires %j: %s', (rules, legal) =>
    expect(shoot({ attacker: riders(5, { ...squad(5, ...rules), moved: true }) }).legal).toBe(legal),
  );

  it('makes cavalry test their courage when high explosive hits and some live', () => {
    const given = { attacker: squad(1, 'HE'), target: riders(2), modelsHit: 2 };
    expect(shoot(given).mean('MORALE_CHECK')).toBeCloseTo((1 / 2) * (1 - 4 / 9), 12);
    expect(shoot(given, rolled(1, 1)).details.courageTest).toBe(true);
  });

  it('warns that template wounds are pooled on models with several', () => {
    const ruling = shoot({ attacker: squad(1, 'HE'), target: riders(4, { wounds: 2 }), modelsHit: 4 });
    expect(ruling.warnings).toEqual([expect.stringContaining('pooled')]);
  });

  it('hits the horses of a caisson at -1, and one wound ends the team', () => {
    const given = { attacker: squad(1), target: vehicle({ wounds: 3, rules: ['Horse Caissons'] }), aimAt: 'HORSE' };
    expect(shoot(given).mean('DESTROYED')).toBeCloseTo((1 / 3) * (2 / 3), 12);
    expect(shoot({ ...given, aimAt: 'WAGON' }).mean('DESTROYED')).toBeCloseTo(1 / 3, 12);
    expect(shoot({ ...given, hitOn: 6 }).mean('HITS')).toBe(0);
    expect(shoot({ ...given, hitOn: 6 }, choosing({ 'beyond-six': 'six-succeeds' })).mean('HITS')).toBeCloseTo(
      1 / 6,
      12,
    );
  });
});

describe('special cases', () => {
  it('sinks passengers with their boat, less a 5+ save under 6 inches from shore', () => {
    const drowned = (shoreDistance) =>
      shoot({
        attacker: squad(1),
        target: vehicle({ rules: ['Landing Craft'] }),
        passengers: [{ models: 9 }],
        shoreDistance,
      }).mean('CASUALTIES', 'passengers.0');
    expect(drowned(5.9)).toBeCloseTo((9 * (2 / 3)) / 3, 12);
    expect(drowned(6)).toBeCloseTo(9 / 3, 12);
  });

  it('fires nothing afloat, and only pintle guns when stuck', () => {
    expect(shoot({ attacker: vehicle({ ...squad(1), afloat: true }) }).cites).toEqual(['Amphibious Warfare']);
    expect(shoot({ attacker: vehicle({ ...squad(1), stuck: true }) }).objectionCodes).toEqual(['CANNOT_FIRE']);
    expect(shoot({ attacker: vehicle({ ...squad(1, 'Pintle MG'), stuck: true }) }).legal).toBe(true);
  });

  it('keeps bridge carriers from shooting', () => {
    expect(shoot({ attacker: { ...squad(4), rules: ['Carried Bridges'] } }).legal).toBe(false);
    expect(shoot({ attacker: { ...squad(6), rules: ['Carried Bridges (2)'] } }).step('to-hit').count).toBe(4);
  });

  it('fires the free round with light weapons, at paratroopers', () => {
    const legal = (kind, rules) =>
      shoot({ attacker: squad(6, kind), target: { models: 5, rules }, freeRound: true }).legal;
    expect([legal('a-class', ['Paratroops']), legal('h-class', ['Paratroops']), legal('s-class', [])]).toEqual([
      true,
      false,
      false,
    ]);
  });
});
