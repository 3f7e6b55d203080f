import fc from 'fast-check';
import { choosing, refusalOf, rolled } from '../../support/ask';
import { attack, foot, gun, near, plane, rifles, shot, tank } from './forces';

const kills = (...given) => shot(...given).mean('CASUALTIES');

describe('armour saves', () => {
  it('adds 1 at long range, except against HEAT', () => {
    const far = shot({}, { distance: 20 });
    expect(far.mean('CASUALTIES')).toEqual(near((1 / 2) * (1 / 6) * (5 / 6)));
    expect(far.mean('BAILED_OUT')).toEqual(near((1 / 2) * ((1 / 6) * (1 / 6) + (1 / 6) * (5 / 6))));
    expect(kills({ rules: ['HEAT'] }, { distance: 20 })).toEqual(near((1 / 2) * (2 / 6) * (5 / 6)));
  });

  // Anti-tank 14 is above the total on 13 - armour faces of the die.
  it.each([
    ['Bazooka Skirts', 8, 'SIDE', {}, 3],
    ['Bazooka Skirts', 12, 'REAR', {}, 3],
    ['Bazooka Skirts', 12, 'SIDE', { 'skirts-floor': 'only-raise' }, 1],
    ['Bazooka Skirts', 8, 'FRONT', {}, 5],
    ['Bar Armour (11)', 8, 'SIDE', {}, 2],
    ['Bar Armour (11)', 8, 'FRONT', {}, 5],
    ['Bar Armour (11)', 8, 'FRONT', { 'bar-armour-covers': 'front-and-side' }, 2],
    ['ERA', 8, 'SIDE', {}, 0],
  ])('meets HEAT with %s over armour %d, from the %s, given %j', (rule, armour, facing, chosen, faces) => {
    const target = tank({ front: armour, side: armour, rules: [rule] });
    expect(kills({ antiTank: 14, firepower: 1, rules: ['HEAT'] }, { target, facing }, choosing(chosen))).toEqual(
      near((2 / 3) * (faces / 6)),
    );
  });

  it('gives skirts no say against other weapons', () => {
    expect(shot({}, { target: tank({ rules: ['Bazooka Skirts'] }), facing: 'SIDE' }).cites).toEqual([]);
  });

  it('throws no save that cannot matter', () => {
    expect(shot({ antiTank: 20 }, {}, rolled(1)).result.next).toMatchObject({ key: 'firepower', needs: 2 });
    expect(shot({ antiTank: 13 }, {}, rolled(1)).result.progress).toBe('COMPLETE');
    expect(kills({ antiTank: 20, firepower: 1 })).toEqual(near(2 / 3));
  });

  it('tests to remount on a second bail-out, with a reroll near the commander', () => {
    // Each shot: 2/3 to hit; destroyed 2/6 * 2/3; bailed out 2/6 * 1/3 + 1/6 * 2/3.
    const [destroyed, bailed] = [4 / 27, 4 / 27];
    expect(kills({ haltedRof: 2, firepower: 3 })).toEqual(near(1 - (1 - destroyed) ** 2 + bailed ** 2 / 2));
    expect(kills({ firepower: 3 }, { target: tank({ bailedOut: 1 }) })).toEqual(near(destroyed + bailed / 2));
    expect(kills({ firepower: 3 }, { target: tank({ bailedOut: 1, nearCommander: true }) })).toEqual(
      near(destroyed + bailed / 4),
    );
  });

  it('asks for hits, saves, Firepower and then the remount', () => {
    const play = (...dice) => shot({ haltedRof: 2 }, {}, rolled(...dice));
    expect(play(2).result.next).toMatchObject({ key: 'save', count: 2, needs: 4 });
    expect(play(2, [3, 1], [2, 1]).result.next).toMatchObject({ key: 'remount', count: 1, needs: 4 });
    expect(play(2, [3, 1], [2, 1], 1).unit('target')).toMatchObject({ teams: 1, bailedOut: 1 });
    expect(play(2, [3, 1], [2, 1], 0).unit('target')).toMatchObject({ teams: 0, bailedOut: 0, teamsLost: 1 });
  });

  it('counts tanks that were bailed out before, hit or not', () => {
    const target = tank({ teams: 3, bailedOut: 2 });
    expect(shot({ antiTank: 2 }, { target }).mean('BAILED_OUT')).toBe(2);
    expect(shot({ antiTank: 14, firepower: 1 }, { target, validTargets: 1 }).mean('BAILED_OUT')).toEqual(
      near(2 + 1 / 9),
    );
  });
});

describe('other saves', () => {
  const crew = (more) => ({ type: 'GUN', teams: 1, hitOn: 4, save: 4, rules: ['Gun Shield'], ...more });
  it.each([
    ['infantry in the open', [], { target: foot(1) }, 1 / 3],
    ['infantry whose save is left out', [], { target: foot(1, { save: null }) }, 1 / 3],
    ['infantry in cover', [], { target: foot(1), bulletproofCover: true }, (1 / 3) * (5 / 6)],
    ['Brutal in cover', ['Brutal'], { target: foot(1), bulletproofCover: true }, (5 / 9) * (5 / 6)],
    ['a gun behind its shield', [], { target: crew() }, (1 / 2) * (5 / 6)],
    ['a gun from the side', [], { target: crew(), facing: 'SIDE' }, 1 / 2],
    ['a gun that dashed', [], { target: crew({ dashedLastTurn: true }) }, 1 / 2],
    ['a lorry in cover', ['Brutal'], { target: plane({ type: 'UNARMOURED_TANK' }), bulletproofCover: true }, 8 / 9],
    ['an aircraft, which Brutal spares', ['Brutal', 'Dedicated AA'], { target: plane() }, (2 / 3) * (5 / 6)],
  ])('%s', (_, rules, rest, chance) => expect(kills({ rules }, rest)).toEqual(near(chance / 2)));
});

describe('passengers', () => {
  const riding = { passengers: [foot(2, { id: 'riders' })] };
  const sure = { antiTank: 30, firepower: 1 };

  it('save for themselves, twice against Brutal, and get out pinned', () => {
    expect(shot(sure, riding).mean('CASUALTIES', 'riders')).toEqual(near((2 / 3) * 2 * (1 / 3)));
    expect(shot({ ...sure, rules: ['Brutal'] }, riding).mean('CASUALTIES', 'riders')).toEqual(
      near((2 / 3) * 2 * (5 / 9)),
    );
    expect(shot(sure, riding, rolled(1, 1)).unit('passengers.0')).toMatchObject({ teams: 1, pinned: true });
    expect(shot(sure, riding, rolled(0)).unit('passengers.0')).toMatchObject({ teams: 2, pinned: false });
  });

  it('die with an aircraft, unless the convention says otherwise', () => {
    const lost = (more) =>
      shot({ ...sure, rules: ['Dedicated AA'] }, { ...riding, target: plane({ teams: 1 }) }, more).mean(
        'CASUALTIES',
        'riders',
      );
    expect([lost(), lost(choosing({ 'passengers-fate': 'all' }))]).toEqual([near(2 / 3), near(2 / 9)]);
  });

  it('must fit', () => {
    expect(shot({}, { ...riding, target: tank({ rules: ['Passengers 1'] }) }).objectionCodes).toEqual([
      'OVER_CAPACITY',
    ]);
  });
});

describe('sharing out hits', () => {
  const platoon = foot(5, { weapons: [rifles(3), rifles(2, { name: 'RPG' })] });
  const left = (ruling) => ruling.unit('target').weapons.map(({ count }) => count);

  it('begins with the team aimed at, whose weapon is lost with it', () => {
    expect(left(shot({}, { target: platoon }, rolled(1, 0)))).toEqual([2, 2]);
    expect(left(shot({}, { target: platoon, aimAt: 'rpg' }, rolled(1, 0)))).toEqual([3, 1]);
  });

  it('lets Mistaken Target swap hits on a 3, but not at close range', () => {
    const mistaken = { target: platoon, aimAt: 'RPG', mistakenFor: 'Rifle' };
    expect(left(shot({}, mistaken, rolled(1, [3], 0)))).toEqual([2, 2]);
    expect(left(shot({}, mistaken, rolled(1, [2], 0)))).toEqual([3, 1]);
    expect(shot({}, mistaken, rolled(0)).result.progress).toBe('COMPLETE');
    expect(shot({}, { ...mistaken, distance: 4 }).step('mistaken-target')).toBeUndefined();
    const target = tank({ teams: 2, teamTypes: [{ name: 'Heavy', count: 1, front: 20 }] });
    expect(kills({}, { target, mistakenFor: 'Heavy' })).toEqual(near((1 / 3) * (2 / 3) * (2 / 6) * (5 / 6)));
  });

  it('wastes a second hit on a team that the first destroyed', () => {
    expect(shot({ haltedRof: 3 }, { target: foot(2) }, rolled(3, [1, 1, 6])).measured('CASUALTIES')).toBe(1);
  });

  it('deals the deadliest hits first, or as listed', () => {
    const attacker = tank({
      teams: 2,
      weapons: [gun({ antiTank: 14, firepower: 1 }), gun({ antiTank: 30, firepower: 1 })],
    });
    const fire = (more) =>
      attack({ attacker, target: tank({ teams: 2 }), distance: 10 }, { ...rolled(1, 1), ...more }).result.next.owners;
    expect([fire(), fire(choosing({ 'hit-order': 'as-listed' }))]).toEqual([['team 2'], ['team 1']]);
  });

  /** Every way that the hits can fall, each team worked out apart from the engine. */
  function bruteForce(weapons, teams) {
    const ofTeam = (hits) => {
      let [fit, bailed] = [1, 0];
      for (const { antiTank, firepower } of hits) {
        const [passed, ties] = [(7 - firepower) / 6, antiTank - 13];
        const [under, level] = [Math.min(6, Math.max(0, ties - 1)) / 6, Number(ties >= 1 && ties <= 6) / 6];
        const [kill, bail] = [under * passed, under * (1 - passed) + level * passed];
        [fit, bailed] = [fit * (1 - kill - bail), fit * bail + bailed * (1 - kill - bail / 2)];
      }
      return { lost: 1 - fit - bailed, bailed };
    };
    let ways = [{ chance: 1, hits: [] }];
    for (const weapon of weapons) {
      for (let die = 0; die < weapon.haltedRof; die++)
        ways = ways.flatMap(({ chance, hits }) => [
          { chance: chance / 3, hits },
          { chance: (chance * 2) / 3, hits: [...hits, weapon] },
        ]);
    }
    const found = { lost: 0, bailed: 0, wiped: 0 };
    for (const { chance, hits } of ways) {
      const each = Array.from({ length: teams }, (_, team) => ofTeam(hits.filter((_, hit) => hit % teams === team)));
      for (const key of ['lost', 'bailed']) found[key] += chance * each.reduce((sum, team) => sum + team[key], 0);
      found.wiped += chance * each.reduce((product, { lost }) => product * lost, 1);
    }
    return found;
  }

  it('agrees with a brute force for mixed guns on several tanks', () => {
    const range = (min, max) => fc.integer({ min, max });
    const profile = fc.record({ antiTank: range(14, 21), firepower: range(1, 6), haltedRof: range(1, 3) });
    const guns = fc.uniqueArray(profile, { minLength: 1, maxLength: 3, selector: ({ firepower }) => firepower });
    fc.assert(
      fc.property(guns, range(1, 4), (weapons, teams) => {
        const request = {
          attacker: tank({ teams: 3, weapons: weapons.map(gun) }),
          target: tank({ teams }),
          distance: 10,
        };
        const ruling = attack(request, choosing({ 'hit-order': 'as-listed' }));
        const { lost, bailed, wiped } = bruteForce(weapons, teams);
        expect(['CASUALTIES', 'BAILED_OUT', 'DESTROYED'].map((measure) => ruling.mean(measure))).toEqual(
          [lost, bailed, wiped].map(near),
        );
      }),
      { numRuns: 40 },
    );
  });
});

it('says so when it takes infantry to save on 3+', () => {
  const ruling = shot({}, { target: foot(1, { save: undefined }) });
  expect(ruling.mean('CASUALTIES')).toEqual(near(1 / 6));
  expect(ruling.warnings).toEqual([expect.stringContaining('target.save')]);
  expect(shot({}, { target: foot(1) }).warnings).toEqual([]);
});

it('says why no armour is rolled against a hit that it could never match', () => {
  expect(shot({ antiTank: 20 }).step('firepower').text).toContain('no armour roll could match');
  expect(shot({ antiTank: 20, firepower: 1 }).steps.map(({ key }) => key)).toEqual(['to-hit', 'no-save']);
});

describe('the largest attacks', () => {
  const volley = (classes, target, profiles = classes) => {
    const count = Math.floor(50 / profiles);
    const weapon = (_, index) =>
      gun({ count, haltedRof: Math.floor(600 / profiles / count), antiTank: 15 + (index % classes), firepower: 3 });
    return attack({
      attacker: tank({ teams: 50, weapons: Array.from({ length: profiles }, weapon) }),
      target,
      distance: 10,
    });
  };

  it.each([
    ['one class on 50 tanks', 1, tank({ teams: 50 }), 1],
    ['two classes on 50 tanks', 2, tank({ teams: 50 }), 2],
    ['one class on 2 tanks', 1, tank({ teams: 2 }), 1],
    ['five classes on one tank', 5, tank(), 5],
    ['ten profiles on 50 infantry', 10, foot(50, { hitOn: 3 }), 10],
  ])('works out 600 dice of %s', (_, classes, target, profiles) => {
    expect(volley(classes, target, profiles).mean('HITS')).toBeCloseTo(400, 8);
  });

  const unlikeGuns = (classes, dice) =>
    foot(50, {
      weapons: Array.from({ length: classes }, (_, index) =>
        gun({ count: 1, haltedRof: dice, antiTank: 14 + (index % 6), firepower: index < 6 ? 2 : 3 }),
      ),
    });

  it.each([
    [12, 50, 8],
    [12, 10, 10],
    [3, 40, 50],
    [4, 16, 50],
    [5, 10, 25],
    [8, 5, 25],
    [12, 3, 25],
    [12, 5, 50],
  ])('works out %i classes of %i dice on %i tanks', (classes, dice, teams) => {
    const ruling = attack({ attacker: unlikeGuns(classes, dice), target: tank({ teams, hitOn: 4 }), distance: 10 });
    expect(ruling.mean('HITS')).toBeCloseTo((classes * dice) / 2, 8);
  });

  it('works out 600 dice of twelve classes on 13 teams in cover', () => {
    const classes = [1, 2, 3, 4, 5, 6].flatMap((firepower) => [
      { firepower, rules: [], kills: ((1 / 3) * (7 - firepower)) / 6 },
      { firepower, rules: ['Brutal'], kills: ((5 / 9) * (7 - firepower)) / 6 },
    ]);
    const weapons = classes.map(({ firepower, rules }) => gun({ count: 1, haltedRof: 50, firepower, rules }));
    const target = foot(13, { hitOn: 6 });
    const ruling = attack({ attacker: foot(50, { weapons }), target, distance: 8, bulletproofCover: true });
    // Nobody falls only if no die kills, whoever is dealt it.
    const unharmed = classes.reduce((chance, { kills }) => chance * (1 - kills / 6) ** 50, 1);
    expect(ruling.chance('CASUALTIES', 0) / unharmed).toBeCloseTo(1, 9);
  });

  it('tests to remount for every bail-out but the first, in a long volley of several classes', () => {
    const weapons = [2, 3, 4].map((firepower) => gun({ count: 1, haltedRof: 8, antiTank: 14, firepower }));
    const target = tank({ hitOn: 4, front: 13, remount: 4 });
    const ruling = attack({ attacker: foot(3, { weapons }), target, distance: 10 });
    // A die bails the tank out if it hits, the armour roll is a 1 and Firepower passes. Nothing kills outright.
    const bails = [5, 4, 3].map((faces) => (1 / 2) * (1 / 6) * (faces / 6));
    const surviving = (eachBail) => bails.reduce((chance, bail) => chance * (1 - bail + bail * eachBail) ** 8, 1);
    expect(ruling.chance('BAILED_OUT', 1)).toBeCloseTo(2 * (surviving(1 / 2) - surviving(0)), 12);
  });

  it('works out an assault by 50 teams on 50 tanks through defensive fire', () => {
    const ratings = { teams: 50, hitOn: 4, side: 9, top: 1, assault: 4, counterattack: 4 };
    const target = tank({ ...ratings, weapons: [gun({ count: 8, haltedRof: 1 })] });
    const ruling = attack({ kind: 'MELEE', attacker: foot(50, ratings), target, distance: 3 });
    // It takes 8 hits to stop so large a unit.
    expect(ruling.mean('TARGET_WINS')).toBeCloseTo(2 ** -8, 12);
  });

  it('works out a company with five kinds of weapon against 50 teams in cover', () => {
    const lines = [
      [10, 3, 5],
      [9, 1, 4],
      [2, 7, 6],
      [2, 9, 6],
      [2, 1, 3],
    ];
    const weapons = lines.map(([count, haltedRof, firepower]) => gun({ count, haltedRof, firepower }));
    const attacker = foot(25, { weapons });
    const ruling = attack({ attacker, target: foot(50), distance: 8, bulletproofCover: true });
    expect(ruling.mean('HITS')).toBeCloseTo(73 / 2, 8);
  });

  it('refuses what it cannot work out exactly', () => {
    expect(refusalOf(() => volley(5, tank({ teams: 50 }))).code).toBe('LIMIT_EXCEEDED');
    expect(refusalOf(() => shot({ count: 50, haltedRof: 13 })).code).toBe('LIMIT_EXCEEDED');
  });
});
