import { ask, choosing } from '../../support/ask';
import { act, attack, foot, gun, near, plane, shot, tank } from './forces';

const needs = (ruling) => ruling.step('to-hit').needs;
const speeds = (tactical) => ({ tactical, terrainDash: 12, crossCountryDash: 18, roadDash: 22 });
const box = (left, bottom, right, top) => [
  { x: left, y: bottom },
  { x: right, y: bottom },
  { x: right, y: top },
  { x: left, y: top },
];
const at = { x: 24, y: 8 };
const tactical = (unit) =>
  ask('legalMoves', { position: { coldWar: { unit, at } } }).options.find(({ kind }) => kind === 'TACTICAL').allowance;
const afterTurn = (unit) => act({ endOfTurn: { unit } }, { dice: { seed: 'a' } }).unit('unit');
const afterShot = (weapon, shooter) => shot(weapon, { shooter }, { dice: { seed: 'a' } }).unit('attacker');

describe("the rules of Team Yankee's lists", () => {
  it('Advanced Stabiliser: 14" with no penalty to the gun, and no machine-guns past 10"', () => {
    const weapons = [gun({ name: 'Gun', rules: ['Advanced Stabiliser'] }), gun({ name: 'Coaxial MG' })];
    const fire = (distanceMoved, name) =>
      attack({ attacker: tank({ weapons, distanceMoved }), target: tank(), distance: 10, using: [name] });
    expect(tactical(tank({ weapons, speeds: speeds(10), cross: 3 }))).toBe(14);
    expect(needs(fire(14, 'Gun'))).toBe(3);
    expect([fire(10, 'Coaxial MG').legal, fire(10.5, 'Coaxial MG').legal]).toEqual([true, false]);
  });

  it('Sneak and Peek: 10", but the main gun only within the speed on the card', () => {
    const weapons = [gun({ name: 'Gun', rules: ['Sneak and Peek'] }), gun({ name: 'MG' })];
    const unit = tank({ weapons, speeds: speeds(6), cross: 3 });
    const fires = (distanceMoved, name) =>
      attack({ attacker: { ...unit, distanceMoved }, target: tank(), distance: 10, using: [name] }).legal;
    expect([tactical(unit), fires(6, 'Gun'), fires(7, 'Gun'), fires(10, 'MG')]).toEqual([10, true, false, true]);
  });

  it('Radar: 12" more or the written reach, with no long range, and only against aircraft', () => {
    const fire = (radar, distance, target = plane()) => shot({ rules: ['Dedicated AA', radar] }, { target, distance });
    expect(needs(fire('Radar', 44))).toBe(4);
    expect(
      [fire('Radar', 45), fire('Radar (36)', 36), fire('Radar (36)', 37), fire('Radar', 33, tank())].map(
        ({ legal }) => legal,
      ),
    ).toEqual([false, true, false, false]);
    expect(needs(fire('Radar', 20, tank()))).toBe(3 + 1);
  });

  it('Manual Tracking: +1 at a jet, and not at a helicopter', () => {
    const fire = (rules) => needs(shot({ rules: ['Dedicated AA', 'Manual Tracking'] }, { target: plane({ rules }) }));
    expect([fire([]), fire(['Helicopter'])]).toEqual([5, 4]);
  });

  it('One Shot: gone once the turn ends', () => {
    expect(afterTurn(afterShot({ count: 2, rules: ['One Shot'] })).weapons[0].count).toBe(0);
    expect(afterTurn(tank({ weapons: [gun({ rules: ['One Shot'] })] })).weapons[0].count).toBe(1);
  });

  it.each(['Hammerhead', 'Swingfire'])(
    '%s: stays Gone to Ground after firing missiles, and not after firing a gun',
    (name) => {
      const after = (rules) => afterShot({ rules }, { goneToGround: true, rules: [name] });
      expect(
        [after(['Guided']), afterTurn(after(['Guided'])), afterTurn(after([]))].map((unit) => unit.goneToGround),
      ).toEqual([true, true, false]);
    },
  );

  it('Recoilless: no concealment after firing', () => {
    const fire = (shotLastTurn) =>
      needs(shot({}, { concealed: true, target: foot(3, { rules: ['Recoilless'], shotLastTurn }) }));
    expect([fire(false), fire(true)]).toEqual([5, 4]);
  });

  it('No Assault: no charge', () => {
    const attacker = foot(3, { assault: 4, rules: ['No Assault'] });
    expect(attack({ kind: 'MELEE', attacker, target: foot(3, { counterattack: 4 }), distance: 3 }).legal).toBe(false);
  });

  const hits = (teams, ...rules) => {
    const attacker = tank({
      teams,
      weapons: [{ count: teams, range: 80, antiTank: 3, firepower: 4, rules: ['Artillery', ...rules] }],
    });
    return attack({
      kind: 'BOMBARDMENT',
      attacker,
      target: foot(4),
      distance: 40,
      teamsUnderTemplate: 4,
      rangedInOn: 1,
    }).mean('HITS');
  };

  it('MLRS: two launchers roll once as four guns do, and three reroll misses as six do', () => {
    expect([hits(2), hits(2, 'MLRS'), hits(3, 'MLRS')]).toEqual([near(4 / 4), near(4 / 2), near(4 * (3 / 4))]);
  });

  it('Autoloader: 3+ in place of 4+', () => {
    expect(hits(3, 'Autoloader')).toEqual(near(4 * (2 / 3)));
  });

  it('Amphibious: crosses water with a Cross check', () => {
    const table = { terrain: [{ kind: 'WATER', outline: box(0, 11, 72, 13) }] };
    const move = (rules) =>
      ask('checkMove', {
        position: { coldWar: { unit: tank({ speeds: speeds(10), cross: 3, rules }), at, table } },
        move: { kind: 'TACTICAL', points: [{ x: 24, y: 16 }] },
      });
    expect(move([]).legal).toBe(false);
    expect(move(['Amphibious'])).toMatchObject({ legal: true, tests: [{ key: 'cross-check', needs: 3 }] });
  });

  it('BDD Armour: Side 13 against HEAT, or 16 by convention', () => {
    const kills = (options) =>
      shot({ rules: ['HEAT'], firepower: 1 }, { facing: 'SIDE', target: tank({ rules: ['BDD Armor'] }) }, options).mean(
        'CASUALTIES',
      );
    // Anti-tank 16 beats armour 13 on a save of 1 or 2, and never beats armour 16.
    expect([kills(), kills(choosing({ 'bdd-armour': 'side-16' }))]).toEqual([near((2 / 3) * (2 / 6)), 0]);
  });

  it('Hunter-Killer: goes to ground on the move, and hides close behind a wood', () => {
    const target = plane({ moved: true, rules: ['Helicopter', 'Hunter-Killer'] });
    expect([afterTurn(target).goneToGround, afterTurn(plane({ rules: ['Helicopter'] })).goneToGround]).toEqual([
      true,
      false,
    ]);
    const table = { terrain: [{ kind: 'ROUGH', blocksSight: true, outline: box(10, 20, 40, 24) }] };
    const seen = (unit) =>
      ask('lineOfSight', { sight: { coldWar: { from: at, to: { x: 24, y: 23 }, table, target: unit } } }).attack.coldWar
        .concealed;
    expect([seen(target), seen(plane())]).toEqual([true, false]);
  });

  it('Jump Jet: arrives on 3+', () => {
    expect(act({ aircraftArrival: { unit: plane({ rules: ['Jump Jet'] }) } }).mean('SUCCESS')).toEqual(near(4 / 6));
  });

  it('HQ Transport: is no unit of its own', () => {
    const unit = tank({ bailedOut: 1, morale: 4, rules: ['HQ Transport'] });
    expect(act({ lastStand: { unit } }).legal).toBe(false);
    expect(act({ formationLastStand: { units: [foot(1), unit] } }).mean('DESTROYED')).toBe(1);
    const army = { coldWar: { formations: [{ entries: [{ points: 1 }] }], support: [{ points: 1, unit }] } };
    expect(ask('validateArmy', { army }).objections).toMatchObject([{ code: 'NOT_OFFERED' }]);
  });

  it('Door Guns: fire only in a turn in which the helicopter lands for its passengers', () => {
    const huey = plane({ rules: ['Helicopter', 'Passengers (3)'], weapons: [gun({ rules: ['Door Guns'] })] });
    const fires = (attacker) => attack({ attacker, target: foot(3), distance: 10 }).legal;
    const unloading = { dismount: { unit: foot(2, { mounted: true }), transport: huey } };
    const landed = act(unloading, { dice: { seed: 'a' } }).unit('transport');
    expect([huey, landed, afterTurn(landed)].map(fires)).toEqual([false, true, false]);
  });

  it.each(['Milan Mount', 'Dragon Mount'])('%s: no more missiles fire than there are teams aboard', (mount) => {
    const fire = (missileTeamsAboard) =>
      shot({ count: 3, rules: ['Guided', mount] }, { shooter: { missileTeamsAboard } });
    expect(fire(0).legal).toBe(false);
    expect([fire(2).mean('HITS'), fire(5).mean('HITS')]).toEqual([near(4 / 3), near(2)]);
  });

  it('a rule that is not enforced says so, in its entry and in a ruling', () => {
    expect(ask('specialRule', { game: 'COLD_WAR', keyword: 'Air Assault' }).name).toBe('Air Assault');
    expect(shot({ rules: ['Air Assault'] }).warnings).toEqual([
      expect.stringMatching(/Air Assault is not enforced.*kept in reserve/),
    ]);
  });

  it('a request from before these rules were known is still answered, however it wrote them', () => {
    const old = (rules, unitRules) =>
      shot({ rules }, { shooter: { rules: unitRules } }, { options: { ignoreUnknownRules: true } });
    for (const ruling of [
      old(['Amphibious'], ['One Shot']),
      old(['Radar (Gepard)'], []),
      old(['Radar (32)', 'Radar (40)'], []),
    ]) {
      expect(ruling.mean('HITS')).toEqual(near(2 / 3));
    }
    expect(() => shot({ rules: ['Amphibious'] })).toThrow(/among unit keywords/);
  });
});

describe("the rules of Flames of War's lists", () => {
  it.each(['Overworked', 'One-man Turret', 'Gyro-stabiliser'])('%s: 1 more to hit on the move', (rule) => {
    expect([false, true].map((moved) => needs(shot({ rules: [rule] }, { shooter: { moved } })))).toEqual([3, 4]);
  });

  it('Pinned ROF 2: two dice of three, on 3+', () => {
    const weapon = { haltedRof: 3, movingRof: 3, rules: ['Pinned ROF 2'] };
    const attacker = foot(1, { pinned: true, weapons: [gun(weapon)] });
    expect(attack({ attacker, target: tank(), distance: 10 }).mean('HITS')).toEqual(near(4 / 3));
  });

  it('Bombs: two aircraft hit as three would, with no reroll', () => {
    const hits = (count, ...rules) => {
      const attacker = plane({ teams: count, skill: 4, weapons: [gun({ count, rules: ['Artillery', ...rules] })] });
      return attack({
        kind: 'BOMBARDMENT',
        attacker,
        target: foot(4, { skill: 4 }),
        distance: 5,
        teamsUnderTemplate: 1,
      }).mean('HITS');
    };
    expect(hits(2, 'Bombs')).toEqual(near(hits(3)));
    expect(hits(2)).toBeLessThan(hits(3));
  });

  it('Schürzen: Side 5 against Firepower 5+, so that Anti-tank 5 cannot pierce it', () => {
    const target = tank({ side: 3, rules: ['Schürzen'] });
    const kills = (firepower) => shot({ antiTank: 5, firepower }, { target, facing: 'SIDE' }).mean('CASUALTIES');
    expect([kills(5), kills(4)]).toEqual([0, near((2 / 3) * (1 / 6) * (1 / 2))]);
  });
});
