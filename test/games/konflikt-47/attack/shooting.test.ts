import { choosing, refusalOf, rolled } from '../../../support/ask';
import { armed, crew, gun, near, passes, riflemen, shoot, squad } from '../units';

const ten = squad(10);
const needs = (...request) => shoot(...request).step('to-hit').needs;

describe('rolling to hit', () => {
  it.each([
    ['at half range', riflemen(5), ten, 12, {}, 3],
    ['over half range', riflemen(5), ten, 12.1, {}, 4],
    ['within 6 inches', riflemen(5), ten, 6, {}, 2],
    ['a pistol at 5, both close and long', armed('Pistol'), ten, 5, {}, 3],
    ['with two pins', { ...riflemen(5), pins: 2 }, ten, 10, {}, 5],
    ['inexperienced', { ...riflemen(5), quality: 'INEXPERIENCED' }, ten, 10, {}, 4],
    ['Green, and so inexperienced', riflemen(5, 'Green'), ten, 10, {}, 4],
    ['after moving', { ...riflemen(5), order: 'ADVANCE' }, ten, 10, {}, 4],
    ['an assault rifle after moving', armed('Assault rifle', 5, { order: 'ADVANCE' }), ten, 10, {}, 3],
    ['a target that is Down', riflemen(5), { ...ten, order: 'DOWN' }, 10, {}, 4],
    ['two men', riflemen(5), squad(2), 10, {}, 4],
    ['soft cover', riflemen(5), ten, 10, { cover: 'SOFT' }, 4],
    ['a building, never added to cover', riflemen(5), ten, 10, { cover: 'SOFT', inBuilding: true }, 5],
    ['a shaped charge', armed('Bazooka'), ten, 10, {}, 4],
    ['a team weapon with one man', crew('MMG', { models: 1 }), ten, 10, {}, 4],
    ['an automaton walking with an MMG', armed('MMG', 3, { order: 'ADVANCE', rules: ['Automaton'] }), ten, 10, {}, 4],
    ['a sniper, where a 1 still misses', riflemen(1, 'Sniper'), ten, 5, { cover: 'HARD' }, 2],
    ['a sniper who is reacting', riflemen(1, 'Sniper'), ten, 10, { cover: 'HARD', reaction: true }, 5],
    [
      'a carbine from the saddle, as a pistol',
      armed('Carbine', 5, { order: 'ADVANCE', rules: ['Cavalry'] }),
      ten,
      5,
      {},
      3,
    ],
    ['flak', armed('HMG', 1, { rules: ['Flak'] }), squad(1), 10, { aircraft: true }, 5],
  ])('%s', (_, attacker, target, distance, more, expected) => {
    expect(needs(attacker, target, distance, more)).toBe(expected);
  });

  it('takes a 6 and then a 6 for 7 or more', () => {
    const ruling = shoot({ ...riflemen(10), pins: 3 }, ten, 20, { cover: 'HARD' }, rolled(2));
    expect(ruling.mean('HITS')).toEqual(near(10 / 36));
    expect(ruling.result.next).toMatchObject({ key: 'to-hit-again', count: 2, needs: 6 });
  });

  it("counts Shirkers' pins twice only by convention", () => {
    const shirkers = { ...riflemen(5, 'Shirkers'), pins: 1 };
    expect(needs(shirkers, ten, 10)).toBe(4);
    expect(needs(shirkers, ten, 10, {}, choosing({ 'shirkers-pins': 'shooting-too' }))).toBe(5);
  });

  it("takes the caller's own modifier, and lengths in centimetres", () => {
    const modifiers = [{ step: 'to-hit', value: 1, reason: 'Fire and manoeuvre' }];
    expect(needs(riflemen(5), ten, 30.48, {}, { modifiers, options: { lengthUnit: 'CM' } })).toBe(2);
  });

  it('rolls every weapon to hit before any damage', () => {
    const weapons = [
      { name: 'Rifle', count: 3 },
      { name: 'SMG', count: 2 },
      { name: 'Rifle', count: 3 },
    ];
    const { result } = shoot({ models: 8, weapons }, ten, 5, {}, rolled(4));
    expect(result.rolls[0].step.count).toBe(6);
    expect(result.next).toMatchObject({ key: 'to-hit', weapon: 'SMG', count: 4 });
  });
});

describe('what may fire', () => {
  it.each([
    ['a rifle past 24 inches', riflemen(5), 24.5, {}, 'OUT_OF_RANGE'],
    ['an advancing sniper at 30', { ...riflemen(1, 'Sniper'), order: 'ADVANCE' }, 30, {}, 'OUT_OF_RANGE'],
    ['a unit that ran', { ...riflemen(5), order: 'RUN' }, 10, {}, 'CANNOT_ATTACK'],
    ['an MMG on the move', crew('MMG', { order: 'ADVANCE' }), 10, {}, 'CANNOT_FIRE'],
    ['an MMG out of its arc', crew('MMG', { rules: ['Automaton'] }), 10, { outOfArc: true }, 'CANNOT_FIRE'],
    ['rifles from the saddle', riflemen(5, 'Cavalry'), 10, {}, 'CANNOT_FIRE'],
    ['a mounted carbine past 6', armed('Carbine', 5, { rules: ['Cavalry'] }), 7, {}, 'OUT_OF_RANGE'],
    ['bike riders', riflemen(5, 'Motorbikes'), 10, {}, 'CANNOT_FIRE'],
    [
      "a sidecar's AT rifle on the move",
      armed('AT rifle', 1, { order: 'ADVANCE', rules: ['Motorbikes'] }),
      10,
      {},
      'CANNOT_FIRE',
    ],
    ['a medic', riflemen(1, 'Medic'), 10, {}, 'CANNOT_FIRE'],
    ['an automaton on Ambush', { ...riflemen(3, 'Automaton'), order: 'AMBUSH' }, 10, {}, 'CANNOT_ATTACK'],
    ['a mortar inside its minimum', crew('Medium mortar'), 17, {}, 'OUT_OF_RANGE'],
    ['a mortar from Ambush', crew('Medium mortar', { order: 'AMBUSH' }), 30, {}, 'CANNOT_FIRE'],
    ['rifles through smoke', riflemen(5), 10, { throughSmoke: true }, 'CANNOT_TARGET'],
    ['rifles beyond sight at night', riflemen(5), 10, { night: true, visibility: 8 }, 'CANNOT_TARGET'],
    ['no weapons', squad(5), 10, {}, 'NO_WEAPON'],
    ['the dead', { ...riflemen(5), models: 0 }, 10, {}, 'DESTROYED'],
  ])('not %s', (_, attacker, distance, more, code) => {
    expect(shoot(attacker, ten, distance, more).objectionCodes).toContain(code);
  });

  it("a sidecar's machine gun on the move, and IR Vision through smoke at night", () => {
    expect(needs(armed('LMG', 1, { order: 'ADVANCE', rules: ['Motorbikes'] }), ten, 10)).toBe(4);
    expect(needs(riflemen(5, 'IR Vision'), ten, 10, { throughSmoke: true, night: true })).toBe(3);
    expect(needs(riflemen(5), ten, 10, { throughSmoke: true }, choosing({ smoke: 'soft-cover' }))).toBe(4);
  });

  it('leaves out a weapon that cannot reach, unless it is named', () => {
    const mixed = {
      models: 8,
      weapons: [
        { name: 'Rifle', count: 6 },
        { name: 'SMG', count: 2 },
      ],
    };
    expect(shoot(mixed, ten, 13).mean('HITS')).toEqual(near(3));
    expect(shoot(mixed, ten, 13).warnings).toEqual([expect.stringContaining('SMG')]);
    expect(shoot(mixed, ten, 13, { using: ['Rifle', 'Submachine gun'] }).objectionCodes).toEqual(['OUT_OF_RANGE']);
  });

  it('asks for the mode of a dual weapon pack only where both reach', () => {
    const packs = armed('Dual weapon pack', 5);
    expect(shoot(packs, ten, 9).step('to-hit').count).toBe(5);
    expect(refusalOf(() => shoot(packs, ten, 5)).message).toMatch(/using: must name one mode/);
    expect(shoot(packs, ten, 5, { using: ['Dual weapon pack (small arm)'] }).step('to-hit').count).toBe(10);
  });

  it('reads mountings, overrides and weapons of its own', () => {
    const dice = (weapon, rest) =>
      shoot({ models: 3, weapons: [{ count: 1, ...weapon }] }, ten, 10, {}, rest).step('to-hit').count;
    expect(dice({ name: '360-Degree Pintle-Mounted MMG' })).toBe(4);
    expect(dice({ name: 'MMG', shots: '5' })).toBe(5);
    expect(dice({ name: 'Compression Rifle', range: 24, shots: '3', penetration: -1 })).toBe(3);
    expect([dice({ name: 'LMG' }), dice({ name: 'LMG' }, choosing({ 'lmg-shots': 'four' }))]).toEqual([3, 4]);
    expect(refusalOf(() => dice({ name: 'Rifel' })).message).toMatch(/weapons\.0\.name: .*Did you mean "Rifle"/);
    expect(refusalOf(() => dice({ name: 'Ray gun', shots: '1' })).message).toMatch(/weapons\.0\.range: is needed/);
    expect(refusalOf(() => dice({ name: 'Rifle', shots: 'lots' })).message).toMatch(/weapons\.0\.shots/);
  });
});

describe('damage to troops', () => {
  it.each([
    ['regulars', riflemen(6), ten, {}, 6 * (2 / 3) * (1 / 2)],
    ['Tough veterans', riflemen(6), { ...squad(10, 'Tough'), quality: 'VETERAN' }, {}, 6 * (2 / 3) * (1 / 3) * (2 / 3)],
    [
      'an HMG on Resilient and Tough',
      armed('HMG'),
      squad(10, 'Resilient', 'Tough'),
      {},
      3 * (2 / 3) * (1 / 3) * (2 / 3),
    ],
    ['Pen +2 on Tough', armed('AT rifle'), squad(10, 'Tough'), {}, (2 / 3) * (5 / 6)],
    ['a gun shield', riflemen(3), gun('Light AT gun', { rules: ['Gun Shield'] }), {}, 3 * (2 / 3) * (1 / 6)],
    ['a gun shield from the side', riflemen(3), gun('Light AT gun', { rules: ['Gun Shield'] }), { facing: 'SIDE' }, 1],
    [
      'a sniper on a gun shield',
      riflemen(1, 'Sniper'),
      gun('Light AT gun', { rules: ['Gun Shield'] }),
      {},
      (5 / 6) * (1 / 2),
    ],
    ['a building', riflemen(6), ten, { inBuilding: true }, 6 * (1 / 3) * (1 / 6)],
    [
      'a medic, but for exceptional damage',
      riflemen(6),
      ten,
      { nearTarget: [squad(1, 'Medic')] },
      4 * (1 / 36 + (17 / 36) * (5 / 6)),
    ],
    ['a medic and automatons', riflemen(6), squad(10, 'Automaton'), { nearTarget: [squad(1, 'Medic')] }, 2],
    ['a medic and a heavy weapon', armed('HMG'), ten, { nearTarget: [squad(1, 'Medic')] }, 3 * (2 / 3) * (2 / 3)],
  ])('%s', (_, attacker, target, more, expected) => {
    expect(shoot(attacker, target, 10, more).mean('CASUALTIES')).toEqual(near(expected));
  });

  it('judges Tough by printed Pen, unless told otherwise', () => {
    const saves = (choices) =>
      shoot(armed('AT rifle'), squad(10, 'Tough'), 30, {}, choosing(choices)).cites.includes('Tough');
    expect(saves({ 'pen-modifiers': 'range-against-troops-too' })).toBe(false);
    expect(saves({ 'pen-modifiers': 'range-against-troops-too', 'tough-threshold': 'modified-pen' })).toBe(true);
  });

  it('rolls Tough, then exceptional damage, then the medic', () => {
    const { result } = shoot(
      riflemen(3),
      squad(10, 'Tough'),
      10,
      { nearTarget: [squad(1, 'Medic')] },
      rolled(3, [6, 4, 4], [1, 1, 5], 0, 1),
    );
    expect(result.rolls.map(({ step }) => [step.key, step.count])).toEqual([
      ['to-hit', 3],
      ['to-damage', 3],
      ['save', 3],
      ['exceptional-damage', 1],
      ['medic', 2],
    ]);
    expect(result.summary).toBe('3 hits. The target loses 1 model and takes 1 pin.');
  });

  it('lets the firer pick the NCO, which lowers the check that follows', () => {
    const ruling = shoot(riflemen(2), squad(4), 10, {}, rolled(2, [6, 4], 1, 1));
    expect(ruling.result.rolls.at(-1).step).toMatchObject({ key: 'morale-check', needs: 9 - 1 - 1 });
    expect(ruling.unit('target')).toMatchObject({ models: 2, ncoLost: true });
  });

  it('wipes out a weapon team with its gunner, but takes only the weapon from a squad', () => {
    const sniper = riflemen(1, 'Sniper');
    const carriers = {
      models: 6,
      weapons: [
        { name: 'Rifle', count: 5 },
        { name: 'Bazooka', count: 1 },
      ],
    };
    expect(shoot(sniper, crew('MMG'), 10).mean('DESTROYED')).toEqual(near((5 / 6) * (1 / 2)));
    expect(shoot(sniper, carriers, 10, {}, rolled(1, 1)).unit('target')).toMatchObject({
      models: 5,
      ncoLost: false,
      weapons: [{ count: 5 }, { count: 0 }],
    });
    const anyModel = shoot(
      sniper,
      crew('MMG'),
      10,
      {},
      { ...rolled(1, 1), ...choosing({ 'exceptional-damage': 'any-model' }) },
    );
    expect(anyModel.result.choice.key).toBe('exceptional-casualty');
  });

  it('takes ordinary losses from the riflemen', () => {
    const target = {
      models: 10,
      weapons: [
        { name: 'LMG', count: 1 },
        { name: 'Rifle', count: 8 },
      ],
    };
    expect(shoot(riflemen(3), target, 10, {}, rolled(3, [4, 4, 5])).unit('target').weapons).toMatchObject([
      { count: 1 },
      { count: 6 },
    ]);
  });
});

describe('morale after shooting', () => {
  const checkOf = (target, more, rest) => shoot(riflemen(5), target, 10, more, rest).step('morale-check').needs;
  const horrors = { nearTarget: [squad(3, 'Horror')], targetNearHorror: true };

  it('counts the new pin, one officer and one horror', () => {
    expect(checkOf({ ...ten, pins: 2 }, {})).toBe(6);
    expect(checkOf({ ...ten, pins: 2 }, { targetOfficerBonus: 1, nearTarget: [squad(2, 'Officer (3)')] })).toBe(9);
    expect(checkOf(ten, horrors)).toBe(7);
    expect(checkOf(ten, horrors, choosing({ 'horror-auras': 'add-up' }))).toBe(6);
    expect(checkOf(squad(10, 'Shirkers'), {})).toBe(7);
    expect(shoot(riflemen(5, 'Horror'), ten, 6).step('morale-check').needs).toBe(7);
  });

  it('is checked at half lost, and by Fanatics only as the last man', () => {
    const [two, three] = [3 * (1 / 3) ** 2 * (2 / 3), (1 / 3) ** 3];
    expect(shoot(riflemen(3), squad(4), 10).mean('MORALE_CHECK')).toEqual(near(two + three));
    expect(shoot(riflemen(3), squad(4, 'Fanatics'), 10).mean('MORALE_CHECK')).toEqual(near(three));
    expect(shoot(riflemen(3), { ...squad(4), ncoLost: true }, 10).mean('DESTROYED')).toEqual(
      near((two + three) * (1 - passes(7))),
    );
  });

  it('destroys a unit whose pins reach its morale, and never pins the undead', () => {
    expect(shoot(riflemen(1), { ...ten, pins: 8 }, 10).mean('DESTROYED')).toEqual(near(2 / 3));
    const undead = shoot(riflemen(5), squad(6, 'Animated Corpse'), 10);
    expect([undead.mean('PINS'), undead.mean('MORALE_CHECK')]).toEqual([0, 0]);
  });

  it("rolls Green's die once, before the check", () => {
    const green = (...dice) => shoot(riflemen(2), squad(4, 'Green'), 10, {}, rolled(2, [3, 3], ...dice));
    expect(green([5]).result.next.needs).toBe(9 - 1);
    expect(green([1], [3]).result.next.needs).toBe(8 - 4);
    expect(green([6], 1).unit('target')).toMatchObject({ quality: 'REGULAR', rules: [] });
    expect(green([1], [3], 1).unit('target')).toMatchObject({
      quality: 'INEXPERIENCED',
      rules: [],
      pins: 4,
      order: 'DOWN',
    });
    expect(shoot(riflemen(1), squad(10, 'Green'), 10).mean('PINS')).toEqual(
      near(2 / 3 + (2 / 3) * (2 / 3) * (3.5 / 6)),
    );
  });
});

it('works out 600 dice from 12 profiles against 50 models within the work limit', () => {
  const weapons = Array.from({ length: 12 }, (_, index) => ({
    name: `Gun ${index}`,
    count: 50,
    range: 24,
    shots: '1',
  }));
  const ruling = shoot({ models: 50, weapons }, squad(50, 'Tough', 'Green'), 10, { nearTarget: [squad(1, 'Medic')] });
  expect(ruling.mean('HITS')).toBeCloseTo(400, 8);
  expect(refusalOf(() => shoot(armed('SMG', 301, { models: 50 }), ten, 5)).code).toBe('LIMIT_EXCEEDED');
});

describe('shells and arcs among many weapons', () => {
  const many = (count, ...names) => ({ models: 50, weapons: names.map((name) => ({ name, count })) });

  it('are worked out for 600 shots at 50 models', () => {
    const shells = ['Light howitzer', 'Medium howitzer', 'Light AT gun', 'Heavy AT gun'];
    const plain = ['Rifle', 'Carbine', 'Shotgun', 'Sniper rifle', 'AT rifle', 'Light rail gun', 'Heavy rail gun'];
    const attacker = many(50, ...shells, 'M17 Tesla cannon', ...plain);
    const ruling = shoot(attacker, squad(50), 5, { nearTarget: [squad(1, 'Medic')] });
    // At point blank all hit on 2+. The arcs all but surely reach their most, which is a hit for each model.
    expect(ruling.mean('HITS')).toBeCloseTo(50 * (5 / 6) * (7 + 3.5 + 7 + 1.5 + 2) + 50, 8);
  });

  it('place their pins before their damage is rolled', () => {
    const keys = shoot(many(1, 'Rifle', 'Pistol', 'Light howitzer'), squad(10), 5).steps.map(({ key }) => key);
    expect(keys.slice(keys.indexOf('hits'), keys.indexOf('hits') + 3)).toEqual(['hits', 'pins', 'to-damage']);
  });
});
