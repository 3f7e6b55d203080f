import { ask, choosing, refusalOf, rolled } from '../../../support/ask';
import { act, fight, riders, shoot, squad, vehicle } from '../forces';

const next = (unit) => act({ endOfTurn: { unit } }).unit('unit');
const allowed = (unit) =>
  ask('legalActions', { situation: { ww2Optional: { unit } } }).options.flatMap(({ legal, name }) =>
    legal ? name : [],
  );

describe('minefields', () => {
  const cross = (unit, distance, more = {}, rest = {}) => act({ crossMinefield: { unit, distance, ...more } }, rest);

  it('takes a die for each full 3 inches, and counts only hits without a roll to wound', () => {
    const ruling = cross({ models: 1 }, 9);
    expect(ruling.mean('SUCCESS')).toBeCloseTo(1 / 8, 12);
    expect(ruling.odds.map(({ measure }) => measure)).toEqual(['HITS', 'SUCCESS']);
    expect([ruling.leansOn, ruling.warnings]).toEqual([[], [expect.stringContaining('woundOn')]]);
    expect(cross(vehicle(), 8).mean('SUCCESS')).toBeCloseTo(4 / 9, 12);
    expect(cross(vehicle(), 8, {}, choosing({ 'mine-lengths': 'part-counts' })).mean('HITS')).toBeCloseTo(1, 12);
    expect(cross({ models: 5 }, 2.9).mean('SUCCESS')).toBe(1);
    expect(refusalOf(() => cross({ models: 1 })).message).toMatch(/crossMinefield\.distance/);
  });

  it('cannot kill one man twice', () => {
    expect(cross({ models: 4 }, 6, { woundOn: 4 }).mean('CASUALTIES')).toBeCloseTo(4 * (1 - (3 / 4) ** 2), 12);
    expect(cross({ models: 2 }, 6, { woundOn: 4 }, rolled([1, 1, 6, 6], [5, 5])).unit('unit').models).toBe(1);
  });

  it('fits 600 dice into one request', () => {
    expect(cross({ models: 50, wounds: 3 }, 36, { woundOn: 4 }, { dice: { seed: 'a' } }).mean('HITS')).toBeCloseTo(
      300,
      8,
    );
  });

  it('blows up on a 6 from strength 8, and hits everyone in it', () => {
    const caught = [{ unit: { id: 'a', models: 6 }, woundOn: 4 }, { unit: vehicle() }];
    const ruling = act({ detonateMinefield: { strength: 8, hits: 2, caught } });
    expect(ruling.mean('CASUALTIES', 'a')).toBeCloseTo((11 / 36) * 3, 12);
    expect(ruling.mean('HITS', 'caught.1.unit')).toBeCloseTo(11 / 36, 12);
    expect(act({ detonateMinefield: { strength: 8, caught } }, rolled([5])).unit('caught.0.unit').models).toBe(6);
    expect(act({ detonateMinefield: { strength: 7 } }).legal).toBe(false);
  });
});

describe('trenches and bridges', () => {
  it('traps a vehicle on 1 or 2, until it is recovered', () => {
    expect(act({ crossTrench: { unit: vehicle() } }).mean('SUCCESS')).toBeCloseTo(2 / 3, 12);
    const target = next(act({ crossTrench: { unit: vehicle() } }, rolled([2])).unit('unit'));
    expect(allowed(target)).not.toContain('MOVE');
    expect(
      allowed(act({ recoverVehicle: { unit: vehicle({ rules: ['Recovery Vehicle'] }), target } }).unit('target')),
    ).toContain('MOVE');
  });

  it('costs infantry their turn, and stops heavy weapons', () => {
    expect(act({ crossTrench: { unit: { models: 5 } } }).unit('unit').spentOn).toBe('CROSSING');
    expect(act({ crossTrench: { unit: { type: 'HEAVY_SUPPORT', models: 3 } } }).legal).toBe(false);
  });

  it('lays and lifts a vehicle bridge, a turn each', () => {
    const site = { unit: vehicle({ rules: ['Bridge Layers'] }), over: 'RIVER', distance: 0, width: 4, bridgeLength: 4 };
    for (const fault of [{ width: 4.5 }, { distance: 1 }, { over: 'SWAMP' }, { unit: vehicle() }]) {
      expect(act({ layBridge: { ...site, ...fault } }).legal).toBe(false);
    }
    const unit = act({ layBridge: site }).unit('unit');
    expect(act({ liftBridge: { unit, distance: 0 } }).legal).toBe(false);
    expect(act({ liftBridge: { unit: next(unit), distance: 0 } }).unit('unit').bridgeLaid).toBe(false);
  });

  it('throws a carried bridge over swamp, but not a river', () => {
    const over = (gap) => act({ throwBridge: { unit: { models: 3, rules: ['Bridge Team'] }, over: gap, distance: 0 } });
    expect([over('SWAMP').unit('unit').rules, over('RIVER').legal]).toEqual([[], false]);
  });
});

describe('engineer works', () => {
  const engineers = { ...squad(5), rules: ['Pioneers'], nearVehicle: true };

  it.each(
    Object.entries({
      CLEAR_MINEFIELD: 3,
      CLEAR_WALL: 2,
      CLEAR_WIRE: 2,
      CLEAR_BEACH_OBSTACLE: 2,
      BUILD_WALL: 3,
      DIG_TRENCH: 4,
    }),
  )('%s takes %d turns, with no shooting', (job, turns) => {
    let unit = engineers;
    for (let left = turns - 1; left >= 0; left--) {
      const ruling = act({ engineerWorks: { unit, job } });
      expect(ruling.details.turnsLeft).toBe(left);
      expect(shoot({ attacker: ruling.unit('unit') }).legal).toBe(false);
      expect(act({ engineerWorks: { unit: ruling.unit('unit'), job } }).legal).toBe(false);
      unit = next(ruling.unit('unit'));
    }
    expect(shoot({ attacker: unit }).legal).toBe(true);
  });

  it.each([{ models: 4 }, { nearVehicle: false }, { rules: [] }, { rules: ['Engineers', 'Shock Troops'] }])(
    'is refused to %j',
    (fault) => {
      expect(act({ engineerWorks: { unit: { ...engineers, ...fault }, job: 'CLEAR_WIRE' } }).objectionCodes).toEqual([
        'CANNOT_ACT',
      ]);
    },
  );
});

describe('other actions', () => {
  it('adds 1 to priority for a squadron at 51%, once', () => {
    const chance = (given, more) => act({ priorityRoll: given }, more).mean('SUCCESS');
    const [half, more] = [5, 6].map((models) => riders(models, { startingModels: 10 }));
    expect(chance({ own: [half] })).toBeCloseTo(1 / 2, 12);
    expect(chance({ own: [more, more] })).toBeCloseTo(21 / 31, 12);
    expect(chance({ enemy: [more] }, choosing({ 'priority-roll': 'ties-stand' }))).toBeCloseTo(10 / 36, 12);
  });

  it('lets men out of a damaged pillbox on 4+, and out of a boat on 5+', () => {
    const unit = { models: 6 };
    expect(act({ escapePillbox: { unit, shelter: 'PILLBOX' } }).mean('CASUALTIES')).toBeCloseTo(3, 12);
    expect(act({ escapeSinking: { unit, shoreDistance: 5 } }).mean('CASUALTIES')).toBeCloseTo(4, 12);
    expect(act({ escapeSinking: { unit, shoreDistance: 6 } }).unit('unit').models).toBe(0);
    expect([5, 6].map((shoreDistance) => act({ disembark: { unit, shoreDistance } }).legal)).toEqual([true, false]);
  });

  it('scatters every paratrooper but the first', () => {
    const drop = act({ parachuteDrop: { unit: { models: 3, rules: ['Paratroopers'] } } }, rolled([6, 3, 1, 1]));
    expect([drop.result.moves.map(({ distance }) => distance), drop.measured('DISTANCE')]).toEqual([[9, 2], 9]);
  });

  it('reveals a sniper, who hides again and is still hit by a stray template', () => {
    const target = { models: 1, rules: ['Sniper', 'Hidden'] };
    expect(act({ revealHidden: { unit: { models: 5 }, target, distance: 4 } }).legal).toBe(false);
    const found = act({ revealHidden: { unit: { models: 5, rules: ['Scouts'] }, target, distance: 6 } }).unit('target');
    expect(found.rules).toEqual(['Sniper']);
    const unit = act({ hide: { unit: found } }).unit('unit');
    expect(act({ strayTemplate: { unit, modelsHit: 1, woundOn: 3 } }).mean('DESTROYED')).toBeCloseTo(2 / 3, 12);
  });

  it('wounds each model under a stray template once at most', () => {
    const unit = { models: 5, wounds: 2, rules: ['Hidden'] };
    const ruling = act({ strayTemplate: { unit, modelsHit: 4, woundOn: 4 } }, rolled([6, 6, 6, 1]));
    expect([ruling.mean('DAMAGE'), ruling.mean('CASUALTIES')]).toEqual([expect.closeTo(2, 12), 0]);
    expect(ruling.unit('unit')).toMatchObject({ models: 5, woundsLost: [1, 1, 1] });
    expect(ruling.result.summary).toMatch(/^The unit loses 3 wounds;/);
  });

  it("spends a Recon unit's activation on evading", () => {
    const unit = act({ evade: { unit: { ...squad(5), rules: ['Recon'] } } }).unit('unit');
    expect([act({ evade: { unit } }).legal, shoot({ attacker: unit }).legal]).toEqual([false, false]);
  });

  it('converts templates, and doubles them on cavalry', () => {
    const ways = (given) => act({ templateSize: given }).details.templates;
    expect(ways({ size: 'TWO_BY_FOUR', atCavalry: true })).toEqual([
      { shape: 'SMALL', count: 4 },
      { shape: 'LARGE', count: 2 },
    ]);
    expect(act({ templateSize: { size: 'FLAME', range: 8 } }).result.summary).toMatch(/touching/);
    expect(act({ templateSize: { size: 'FLAME', range: 9 } }).result.summary).toMatch(/within 9"/);
  });
});

describe('a unit that has shot', () => {
  const fired = (attacker, more = {}) => shoot({ attacker, ...more }, rolled(0)).unit('attacker');

  it.each([
    ['dismount', riders(5, squad(5, 'Carbine'))],
    ['crossTrench', squad(5)],
    ['engineerWorks', { ...squad(5), rules: ['Engineers'], nearVehicle: true }],
    ['layBridge', vehicle({ ...squad(1), rules: ['Bridge Layers'] })],
  ])('has no turn left for %s until the next', (action, unit) => {
    const after = fired(unit);
    expect([unit, after, next(after)].map((each) => allowed(each).includes(action))).toEqual([true, false, true]);
  });

  it('rides on only if its weapons may be fired on the move', () => {
    const [rifles, carbines] = [squad(5), squad(5, 'Carbine')].map((armed) => fired(riders(5, armed)));
    const moves = [rifles, next(rifles), carbines, fired(squad(5))].map((unit) => allowed(unit).includes('MOVE'));
    expect(moves).toEqual([false, true, true, true]);
    expect(fight({ attacker: rifles, distance: 5 }).legal).toBe(false);
  });

  it('keeps its turn after the free round at paratroopers', () => {
    const target = { models: 5, rules: ['Paratroops'] };
    expect(fired(squad(5, 'S-class'), { target, freeRound: true }).shot).toBe(false);
  });
});

it('remembers a charge as a move', () => {
  expect(fight({ attacker: riders(1), distance: 8 }, rolled([6, 6, 1], 0)).unit('attacker').moved).toBe(true);
});

it.each([
  [squad(5), true],
  [{ models: 5 }, false],
  [riders(5, { ...squad(5), moved: true }), false],
  [riders(5, { ...squad(5, 'Pistol'), moved: true }), true],
  [riders(5, squad(5, 'Lances')), false],
  [vehicle({ ...squad(1), stuck: true }), false],
])('offers SHOOTING to %j exactly when a ruling accepts it', (attacker, legal) => {
  expect([allowed(attacker).includes('SHOOTING'), shoot({ attacker }).legal]).toEqual([legal, legal]);
});

it('plays four turns of a squadron, feeding each answer into the next', () => {
  const charge = act({ disruptFormation: { unit: riders(5, squad(5)), target: squad(6), distance: 12 } }, rolled([4]));
  expect(charge.result.moves).toMatchObject([{ forced: false, distance: 4 }]);
  let [horse, foot] = [next(charge.unit('unit')), next(charge.unit('target'))];

  expect(fight({ attacker: foot, target: horse }).legal).toBe(false);
  horse = shoot({ attacker: squad(1, 'HE'), target: horse, modelsHit: 3 }, rolled(1, 2)).unit('target');
  expect(act({ retreat: { unit: horse } }, rolled([1, 2, 6])).measured('DISTANCE')).toBe(9);
  [horse, foot] = [next(horse), next(foot)];

  expect(allowed(foot)).toContain('MELEE');
  expect(allowed(horse)).not.toContain('DIG_IN');
  horse = act({ dismount: { unit: horse } }).unit('unit');
  expect(shoot({ attacker: horse, target: foot }).legal).toBe(false);
  horse = next(horse);

  expect(allowed(horse)).toContain('DIG_IN');
  expect(shoot({ attacker: horse, target: foot, distance: 24 }).step('to-hit').count).toBe(3);
});
