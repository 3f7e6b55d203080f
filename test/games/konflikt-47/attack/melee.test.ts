import fc from 'fast-check';
import { choosing, refusalOf, rolled } from '../../../support/ask';
import { armed, fight, gun, near, passes, riflemen, squad, tank } from '../units';

const many = squad(40);
const walker = (more = {}) => tank(8, { type: 'WALKER', rules: ['Assault', 'Fist (2)'], ...more });

describe('hand-to-hand', () => {
  it.each([
    ['plain troops', squad(5), 5],
    ['two pins', { ...squad(5), pins: 2 }, 3],
    ['two SMGs', armed('SMG', 2, { models: 5 }), 7],
    ['Tough Fighters with SMGs', armed('SMG', 5, { rules: ['Tough Fighters'] }), 10],
    ['one sword', armed('Sword', 1, { models: 5 }), 6],
    ['Tooth and Claw', armed('Pistol', 5, { rules: ['Tooth and Claw'] }), 15],
    ['Cavalry', squad(5, 'Cavalry'), 15],
    ['a walker with two fists and a pin', walker({ pins: 1 }), 3],
  ])('dice of %s', (_, attacker, dice) => {
    expect(fight(attacker, many).result.next).toMatchObject({ key: 'to-damage', count: dice });
  });

  it('has Pen +1 with Strong, which leaves Tough its roll, and ignores Resilient', () => {
    expect(fight(squad(6, 'Strong'), squad(40, 'Tough', 'Resilient')).mean('CASUALTIES')).toEqual(
      near(6 * (2 / 3) * (2 / 3)),
    );
  });

  it('follows the conventions', () => {
    const mean = (measure, choices, attacker = squad(1)) =>
      fight(attacker, squad(1), {}, choosing(choices)).mean(measure);
    expect(mean('CASUALTIES', { 'hand-to-hand-roll': 'hit-on-4' })).toEqual(near(1 / 4));
    expect(mean('ATTACKER_CASUALTIES', {})).toEqual(near(1 / 2));
    expect(mean('ATTACKER_CASUALTIES', { 'strike-order': 'attacker-first' })).toEqual(near(1 / 4));
    expect(mean('CASUALTIES', {}, { models: 1, pins: 2 })).toBe(0);
    expect(mean('CASUALTIES', { 'pinned-dice': 'one' }, { models: 1, pins: 2 })).toEqual(near(1 / 2));
    expect(refusalOf(() => fight(squad(5), many, {}, { options: { strict: true } })).code).toBe('CONVENTION_NEEDED');
  });

  it('hits bikes as soft-skins, and damages them as infantry', () => {
    const lost = (order) => fight(squad(6), { ...squad(20, 'Motorbikes'), order }).mean('CASUALTIES');
    expect([lost('FIRE'), lost('ADVANCE'), lost('RUN')]).toEqual([near(1.5), near(0.5), 0]);
  });

  it.each([
    ['automatons', squad(3, 'Automaton'), {}, 'CANNOT_ATTACK'],
    ['bikes', squad(3, 'Motorbikes'), {}, 'CANNOT_ATTACK'],
    ['a medic', squad(1, 'Medic'), {}, 'CANNOT_ATTACK'],
    ['an advancing unit', { ...squad(5), order: 'ADVANCE' }, {}, 'CANNOT_ATTACK'],
    ['a walker without Assault', walker({ rules: [] }), {}, 'CANNOT_ATTACK'],
    ['an armoured car', tank(7), {}, 'CANNOT_ATTACK'],
    ['Slow troops at 9 inches', squad(5, 'Slow'), { distance: 9 }, 'OUT_OF_RANGE'],
    ['7 inches through rough ground', squad(5), { distance: 7, throughRough: true }, 'OUT_OF_RANGE'],
    [
      'point blank fire in a follow-on round',
      riflemen(5),
      { followOn: true, attackerFights: 'POINT_BLANK_FIRE' },
      'CANNOT_FIRE',
    ],
  ])('no assault by %s', (_, attacker, more, code) => {
    expect(fight(attacker, many, more).objectionCodes).toContain(code);
  });
});

describe('who strikes first', () => {
  it('point blank fire does', () => {
    const ruling = fight(squad(5), riflemen(6), { targetFights: 'POINT_BLANK_FIRE' }, rolled(4, 2));
    expect(ruling.result.rolls[0].step).toMatchObject({ roller: 'target', count: 6, needs: 3 });
    expect(ruling.result.next).toMatchObject({ roller: 'attacker', count: 3 });
  });

  it('Horror does, after a check at -1, even against point blank fire', () => {
    const ruling = fight(squad(3, 'Horror'), riflemen(6), { targetFights: 'POINT_BLANK_FIRE' }, rolled(0, 2));
    expect(ruling.result.rolls[0].step).toMatchObject({ key: 'horror-check', count: 2, needs: 8 });
    expect(ruling.result.next).toMatchObject({ key: 'to-hit', roller: 'target', count: 4 });
  });

  it.each(['Horror', 'Automaton', 'Immune to Horror'])('but not against %s', (rule) => {
    const ruling = fight(squad(1, 'Horror'), squad(1, rule));
    expect(ruling.step('horror-check')).toBeUndefined();
    expect(ruling.mean('ATTACKER_CASUALTIES')).toEqual(near(1 / 2));
  });

  it('Resilient counts against point blank fire, and Strong does not help it', () => {
    const needs = (rest) =>
      fight(riflemen(5, 'Strong'), squad(5, 'Resilient'), { attackerFights: 'POINT_BLANK_FIRE' }, rest).step(
        'to-damage',
      ).needs;
    expect([needs({}), needs(choosing({ 'resilient-point-blank': 'no' }))]).toEqual([6, 4]);
  });
});

describe('who wins', () => {
  it('the side that kills more, and the loser checks', () => {
    const round = (...dice) => fight(squad(5), squad(5), {}, rolled(2, 1, ...dice));
    expect(round().result.next).toMatchObject({ key: 'morale-check', roller: 'target', needs: 9 });
    expect(round(1)).toMatchObject({ result: { winner: 'ATTACKER' }, details: { followOnOpen: true } });
    expect(round(0)).toMatchObject({ result: { winner: 'ATTACKER' }, details: { followOnOpen: false, routed: true } });
    expect(
      fight(squad(5), squad(5), {}, { ...rolled(1, 2), ...choosing({ 'melee-loser': 'destroyed' }) }).unit('attacker')
        .models,
    ).toBe(0);
  });

  it('Fanatics draw a defeat, and must fight on', () => {
    const ruling = fight(squad(5), squad(5, 'Fanatics'), {}, rolled(2, 1));
    expect(ruling).toMatchObject({
      result: { winner: 'DRAW' },
      details: { targetMustFollowOn: true, attackerMustFollowOn: false },
    });
  });

  it('comes out as a count of every result says', () => {
    const halves = (dice) =>
      dice === 0 ? [1] : [...halves(dice - 1), 0].map((chance, kills, all) => (chance + (all[kills - 1] ?? 0)) / 2);
    const size = fc.integer({ min: 1, max: 7 });
    fc.assert(
      fc.property(size, size, fc.boolean(), (ours, theirs, horror) => {
        let destroyed = 0;
        halves(ours).forEach((first, kills) => {
          const killed = Math.min(kills, theirs);
          halves(horror ? theirs - killed : theirs).forEach((second, lost) => {
            const breaks = lost < ours && killed > lost ? 1 - passes(horror ? 8 : 9) : 0;
            destroyed += first * second * (killed === theirs ? 1 : breaks);
          });
        });
        expect(fight(horror ? squad(ours, 'Horror') : squad(ours), squad(theirs)).mean('DESTROYED')).toEqual(
          near(destroyed),
        );
      }),
      { numRuns: 40 },
    );
  });

  it('can be worked out for the largest units', () => {
    const horde = (...rules) => squad(50, 'Tooth and Claw', 'Tough', ...rules);
    expect(fight(horde(), horde()).mean('HITS')).toBeCloseTo(150, 8);
    expect(fight(horde('Horror'), horde('Green')).mean('HITS')).toBeCloseTo(150, 8);
  });
});

describe('infantry against vehicles', () => {
  it('hit on 4+, on a 6 after an Advance and never after a Run, with no help from Tough Fighters', () => {
    const hits = (order) => fight(squad(6, 'Tough Fighters'), tank(7, { order })).mean('HITS');
    expect([hits(undefined), hits('ADVANCE'), hits('RUN')]).toEqual([near(3), near(1), 0]);
  });

  it('add 1 for each hit, or 2 with Strong', () => {
    const needs = (...rules) => fight(squad(6, ...rules), tank(9), {}, rolled(3)).result.next.needs;
    expect([needs(), needs('Strong')]).toEqual([6, 3]);
  });

  it('do only superficial damage without Tank Hunters, but destroy an open top', () => {
    const next = (attacker, target) => fight(attacker, target, {}, rolled(4, [5])).result;
    expect(next(squad(6), tank(8)).next.key).toBe('superficial-damage');
    expect(next(squad(6, 'Tank Hunters'), tank(8)).next.key).toBe('damage-result');
    expect(next(squad(6, 'Strong'), tank(8)).next).toMatchObject({ key: 'damage-result', count: 2 });
    expect(next(squad(6), tank(8, { rules: ['Open-Topped'] })).winner).toBe('ATTACKER');
  });
});

describe('vehicles assaulting', () => {
  it('a walker beats infantry that it hurts and that do not hurt it', () => {
    const ruling = fight(walker(), squad(10, 'Tough'), {}, rolled(2, 0));
    expect(ruling.result.rolls.map(({ step }) => step.needs)).toEqual([2, 6]);
    expect(ruling.result.next).toMatchObject({ key: 'morale-check', roller: 'target' });
    expect(fight(walker(), squad(10), {}, rolled(2, 2, [6], [1])).result.winner).toBe('DRAW');
  });

  it('a walker punches a tank with each fist, at its facing, and backs off', () => {
    const ruling = fight(walker({ pins: 3 }), tank(9), { facing: 'SIDE' }, rolled(1, [1]));
    expect(ruling.result.rolls.map(({ step }) => [step.count, step.needs])).toEqual([
      [1, 4],
      [1, 9 - 4 - 1],
    ]);
    expect(ruling.unit('target').pins).toBe(1);
    expect(ruling.result.moves).toMatchObject([{ forced: true, distance: 1 }]);
    const moving = (rest) => fight(walker(), tank(9, { order: 'ADVANCE' }), {}, rest).step('to-hit').needs;
    expect([moving({}), moving(choosing({ 'walker-hits': 'four' }))]).toEqual([6, 4]);
  });

  it('a tank scatters infantry, crushes guns and rams vehicles', () => {
    expect(fight(tank(8), squad(10)).mean('DESTROYED')).toEqual(near(1 - passes(9)));
    expect(fight(tank(8), gun('Light AT gun')).mean('DESTROYED')).toBe(1);
    // The lorry is wrecked unless it rolls 3 or more above the tank.
    expect(fight(tank(8), tank(6)).mean('DESTROYED')).toEqual(near(1 - 6 / 36));
  });
});
