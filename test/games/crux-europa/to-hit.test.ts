import { choosing, fire, gun, needs, refusalOf, riflemen, rolled, squad, vehicle } from './table';

const armed = (...rules) => riflemen({ rules });
const city = { urban: true, cover: 'BUILDING' };

describe('the Hit Rating', () => {
  it('rolls a D10 for each member, hitting at or under it', () => {
    const ruling = fire({}, { options: { strict: true } });
    expect(ruling.result.next).toMatchObject({ count: 3, sides: 10, needs: 6 });
    expect(ruling.chance('HITS', 0)).toBeCloseTo(0.4 ** 3);
    expect(ruling.mean('CASUALTIES')).toBeCloseTo(3 * 0.36 * 0.4 + 0.216);
    expect(fire({}, rolled([6, 7, 1])).measured('HITS')).toBe(2);
  });

  it('leaves out members who are down', () => {
    const ruling = fire({
      attacker: riflemen({ attacks: 2 }, { members: [{ health: 0 }, { health: 1 }, { health: 1 }] }),
    });
    expect(ruling.result.next.count).toBe(4);
    expect(ruling.warnings).toHaveLength(1);
  });

  it.each([
    ['normal cover', { cover: 'NORMAL' }, 5],
    ['a building outside Urban Combat', { cover: 'BUILDING' }, 5],
    ['a building', city, 4],
    ['a vehicle in a building', { ...city, target: vehicle(3) }, 5],
    ['flame into a building', { ...city, attacker: armed('Flame') }, 6],
    ['flame into normal cover', { cover: 'NORMAL', attacker: armed('Flame') }, 5],
    ['the same building', { ...city, sameBuilding: true }, 6],
    ['the same hex of a building', { ...city, distance: 0, elevated: true }, 6],
    ['a fortification', { cover: 'FORTIFICATION' }, 4],
    ['a worn fortification', { fortification: { strength: 1 } }, 5],
    ['the back of a fortification', { fortification: { facings: ['EAST', 'NORTH_EAST'] }, direction: 'WEST' }, 6],
    ['smoke and cover', { throughSmoke: true, cover: 'NORMAL' }, 3],
    ['an upper floor at 5', { urban: true, elevated: true, distance: 5 }, 7],
    ['an upper floor at 6', { urban: true, elevated: true, distance: 6 }, 6],
    ['an upper floor at another building', { ...city, elevated: true }, 4],
    ['an upper floor outside Urban Combat', { elevated: true }, 6],
    ['Fear!', { attacker: riflemen({}, { effects: ['Fear!'] }) }, 5],
    ['causing Fear!', { attacker: riflemen({}, { rules: ['Fear!'] }) }, 6],
    ['a howitzer at a fortification', { attacker: armed('Howitzer'), cover: 'FORTIFICATION' }, 5],
    ['a howitzer at the open', { attacker: armed('Howitzer') }, 6],
    ['a flame howitzer at a building', { ...city, attacker: armed('Arcing', 'Flame') }, 6],
    ['flak at the ground', { attacker: armed('Flak Turret') }, 5],
    ['flak at aircraft', { attacker: armed('Flak Turret'), target: vehicle(2, { type: 'AIRCRAFT' }) }, 6],
    ['3 hexes past a Ballistic range', { attacker: armed('Ballistic'), distance: 11 }, 3],
    ['a spotted target', { target: squad(3, 2, { effects: ['Spotter (2)'] }) }, 8],
    ['a target spotted for another', { target: squad(3, 2, { effects: ['Spotter (2)'], spottedFor: 'x' }) }, 6],
    [
      'a spot written on both',
      { attacker: riflemen({}, { effects: ['Spotter (1)'] }), target: squad(1, 2, { effects: ['Spotter (1)'] }) },
      7,
    ],
    ['being spotted oneself', { attacker: riflemen({}, { effects: ['Spotter (1)'], spotted: true }) }, 6],
    ['redlining', { attacker: vehicle(1.5, { effects: ['Redline! (1)'], weapons: [gun()] }) }, 5],
    ['redlining, on Overwatch', { attacker: riflemen({}, { effects: ['Redline! (1)', 'Overwatch'] }) }, 6],
    ['a penalty written with its minus', { target: vehicle(1.5, { effects: ['Redline! (-2)'] }) }, 4],
    ['a redliner that moved 6', { target: vehicle(1.5, { effects: ['Redline! (2)'], hexesMoved: 6 }) }, 4],
    ['a redliner that moved 5', { target: vehicle(1.5, { effects: ['Redline! (2)'], hexesMoved: 5 }) }, 6],
    ['a melee in smoke', { kind: 'MELEE', distance: 1, throughSmoke: true }, 6],
    ['a melee in cover', { kind: 'MELEE', distance: 1, cover: 'NORMAL' }, 5],
    ['a melee in a building', { ...city, kind: 'MELEE', distance: 1 }, 6],
  ])('allows for %s', (_, given, rating) => {
    expect(needs(given)).toBe(rating);
  });

  it('never hits at 0 and always at 10, unless held to 1 to 9', () => {
    const low = { attacker: riflemen({ rating: 1 }), throughSmoke: true };
    const high = { attacker: riflemen({ rating: 9 }), urban: true, elevated: true };
    const held = choosing({ 'rating-bounds': 'held-to-1-9' });
    expect([fire(low).mean('HITS'), fire(high).mean('HITS')]).toEqual([0, 3]);
    expect([needs(low, held), needs(high, held)]).toEqual([1, 9]);
  });

  it("takes the other conventions, and the caller's modifiers", () => {
    expect(needs({ attacker: armed('Ballistic'), distance: 11 }, choosing({ 'distance-penalty': 'one-in-all' }))).toBe(
      5,
    );
    expect(needs({ kind: 'MELEE', distance: 1, cover: 'NORMAL' }, choosing({ 'melee-cover': 'ignored' }))).toBe(6);
    expect(needs({}, { modifiers: [{ step: 'to-hit', value: 2, reason: 'Upgrade' }] })).toBe(8);
  });
});

describe('the Sniper Rifle', () => {
  const attacker = squad(1, 1.5, { weapons: [{ count: 1, range: 10, rules: ['Sniper Rifle'] }] });
  const damage = (ruling) => [0, 1, 2].map((value) => Math.round(10 * ruling.chance('DAMAGE', value)));

  it('deals 1 on 7 or under, and 2 on 3 or under', () => {
    expect(damage(fire({ attacker }))).toEqual([3, 4, 3]);
  });

  it('keeps its 3 under modifiers, unless the convention moves it', () => {
    expect(damage(fire({ attacker, cover: 'NORMAL' }))).toEqual([4, 3, 3]);
    expect(damage(fire({ attacker, cover: 'NORMAL' }, choosing({ 'critical-rating': 'modified' })))).toEqual([4, 4, 2]);
  });

  it('scores no critical on a die that misses', () => {
    const afraid = { ...attacker, effects: ['Fear!'] };
    expect(damage(fire({ attacker: afraid, ...city, throughSmoke: true }))).toEqual([8, 0, 2]);
  });
});

describe('what may attack', () => {
  const aircraft = vehicle(2, { type: 'AIRCRAFT' });

  it.each([
    ['past its range', { distance: 9 }, 'OUT_OF_RANGE'],
    ['a howitzer past its range', { attacker: armed('Arcing', 'Ballistic'), distance: 9 }, 'OUT_OF_RANGE'],
    ['a rifle grenade at 5', { attacker: armed('Rifle Grenades', 'Ballistic'), distance: 5 }, 'OUT_OF_RANGE'],
    [
      'a rifle grenade out of sight',
      { attacker: armed('Rifle Grenades', 'Indirect'), outOfSight: true },
      'CANNOT_TARGET',
    ],
    ['a melee at 2', { kind: 'MELEE', distance: 2 }, 'OUT_OF_RANGE'],
    ['a launcher in a melee', { attacker: armed('Launcher'), kind: 'MELEE', distance: 1 }, 'CANNOT_FIRE'],
    ['a vanished target', { target: squad(1, 1, { effects: ['Vanish!'] }) }, 'CANNOT_TARGET'],
    ['a vanished attacker', { attacker: riflemen({}, { effects: ['Vanish!'] }) }, 'CANNOT_ATTACK'],
    ['a fallen target', { target: squad(2, 0) }, 'DESTROYED'],
    ['no weapon', { attacker: squad(1, 1) }, 'NO_WEAPON'],
    ['empty rifles', { attacker: riflemen({ magazine: 4, rounds: [0, 0, 0] }) }, 'OUT_OF_AMMUNITION'],
    ['golems with pistols', { attacker: riflemen({}, { rules: ['Clay Golems'] }) }, 'CANNOT_FIRE'],
    ['sabotage of infantry', { attacker: armed('Sabotage'), distance: 1 }, 'CANNOT_TARGET'],
    ['a Volcano Mine under infantry', { attacker: armed('Volcano Mines') }, 'CANNOT_TARGET'],
  ])('forbids %s', (_, given, code) => {
    expect(fire(given).objectionCodes).toEqual([code]);
  });

  it.each([
    [{ 'anti-air': 'anti-air-only' }, { target: aircraft }],
    [{ stealth: 'area-weapons-only' }, { target: squad(1, 1, { effects: ['Stealth'] }) }],
    [{ 'set-up-to-fire': 'required' }, { attacker: armed('Set Up') }],
    [{ 'melee-reach': 'same-hex' }, { kind: 'MELEE', distance: 1 }],
  ])('forbids only under %j what the manual does not forbid', (chosen, given) => {
    expect(fire(given)).toMatchObject({ legal: true, leansOn: Object.keys(chosen) });
    expect(fire(given, choosing(chosen)).legal).toBe(false);
  });

  it('takes a weapon that is called Mob to be the Mob attack, which is no shot', () => {
    const attacker = squad(6, 1, { rules: ['Clay Golems'], weapons: [gun({ name: 'Mob', count: 6, range: 1 })] });
    expect(fire({ attacker, ...city, throughSmoke: true, distance: 1 }).result.next).toMatchObject({
      count: 6,
      needs: 6,
    });
  });

  it.each(['Demolition Pack', 'Shred Mines', 'Engineering Kit', 'Smoke Grenade', 'Detonate Sigil'])(
    'leaves rifles as they are in a unit that also has %s',
    (rule) => {
      const ruling = fire({ attacker: riflemen({ name: 'Rifle' }, { rules: [rule] }) });
      expect([ruling.result.next.count, ruling.cites]).toEqual([3, ['Hit Rating']]);
    },
  );

  it('costs the attacker nobody in a melee', () => {
    expect(fire({ kind: 'MELEE', distance: 1 }).chance('ATTACKER_CASUALTIES', 0)).toBeCloseTo(1);
  });

  it.each([
    ['weapons.0.rating', { attacker: riflemen({ rating: undefined }) }],
    ['weapons.0.damage', { attacker: riflemen({ damage: undefined }) }],
    ['weapons.0.range', { attacker: riflemen({ range: undefined }) }],
    ['weapons.0.rounds', { attacker: riflemen({ magazine: 1, rounds: [1] }) }],
    ['others.0.fromImpact', { attacker: armed('Launcher'), others: [{ unit: squad(1, 1) }] }],
    ['distance', { distance: undefined }],
    ['kind', { kind: 'BOMBARDMENT' }],
    ['target.effects.0', { target: squad(1, 1, { effects: ['Block'] }) }],
    ['members.0.health', { target: { members: [{ health: 2, maxHealth: 1 }] } }],
    ['members.0.status', { target: { members: [{ health: 2, status: 'KILLED' }] } }],
    ['target.members', { target: squad(2, 3, { type: 'ARMOR' }) }],
  ])('refuses a missing or impossible %s', (path, given) => {
    expect(refusalOf(() => fire(given))).toEqual({
      code: 'BAD_USER_INPUT',
      message: expect.stringContaining(`${path}:`),
    });
  });

  describe('with several weapons', () => {
    const both = squad(3, 1, {
      weapons: [gun({ name: 'Rifle', count: 3 }), gun({ name: 'Pistol', count: 3, range: 2 })],
    });

    it('asks which, when the members cannot use all', () => {
      expect(refusalOf(() => fire({ attacker: both, distance: 2 })).message).toMatch(/using.*"Rifle", "Pistol"/);
    });

    it('leaves out one that cannot reach, unless it is named', () => {
      expect(fire({ attacker: both }).warnings).toEqual([expect.stringContaining('Pistol')]);
      expect(fire({ attacker: both, using: ['Rifle', 'Pistol'] }).objectionCodes).toEqual(['OUT_OF_RANGE']);
    });

    it('lets a member use two only if he has two actions', () => {
      const given = { attacker: both, distance: 2, using: ['Rifle', 'Pistol'] };
      expect(fire(given).objectionCodes).toEqual(['CANNOT_ACT']);
      expect(fire(given, choosing({ 'actions-per-turn': 'two' })).mean('HITS')).toBeCloseTo(6 * 0.6);
    });

    it('lets a member use only one on Overwatch', () => {
      const attacker = { ...both, effects: ['Overwatch'] };
      expect(fire({ attacker, distance: 2, using: ['Rifle', 'Pistol'] }).objectionCodes).toEqual(['CANNOT_ACT']);
    });

    it('rolls like ones together', () => {
      expect(fire({ attacker: squad(3, 1, { weapons: [gun(), gun({ count: 2 })] }) }).result.next.count).toBe(3);
    });

    it("gives a unit's weapon keyword to the weapon of that name", () => {
      const attacker = squad(2, 1, { rules: ['Flame'], weapons: [gun({ name: 'Flame' }), gun()] });
      expect(fire({ attacker, ...city }).steps.flatMap((step) => step.needs ?? [])).toEqual([6, 4]);
    });
  });

  it('doubles flak on Overwatch, which the attack ends', () => {
    const attacker = vehicle(4.5, { weapons: [{ count: 1, damage: 1, range: 8, rules: ['Flak Turret'] }] });
    const watching = { attacker: { ...attacker, effects: ['Overwatch', 'Stealth'] } };
    expect(fire({ attacker }).result.next).toMatchObject({ count: 2, needs: 2 });
    expect(fire(watching).result.next).toMatchObject({ count: 4, needs: 2 });
    expect(fire(watching, rolled(0)).unit('attacker').effects).toEqual([]);
    expect(
      fire(watching, { ...rolled(0), ...choosing({ 'overwatch-limit': 'whole-turn' }) }).unit('attacker').effects,
    ).toEqual(['Overwatch']);
  });
});
