import fc from 'fast-check';
import { choosing, refusalOf, rolled } from '../../../support/ask';
import { armed, crew, gun, near, passes, riflemen, shoot, squad, tank } from '../units';

const twenty = squad(20);

describe('HE', () => {
  it.each([
    ['Light AT gun', 1.5, 1, 3],
    ['Heavy AT gun', 2, 1, 3],
    ['Light howitzer', 3.5, 1.5, 2],
    ['Medium howitzer', 7, 2, 2],
    ['Heavy howitzer', 10.5, 3.5, 2],
  ])('%s', (name, hits, pins, needs) => {
    const ruling = shoot(gun(name), twenty, 20);
    expect([ruling.mean('HITS'), ruling.mean('PINS')]).toEqual([near((2 / 3) * hits), near((2 / 3) * pins)]);
    expect(ruling.step('to-damage').needs).toBe(needs);
  });

  it('is halved for troops that are Down, and ignores walls', () => {
    expect(shoot(gun('Light howitzer'), { ...twenty, order: 'DOWN' }, 20).mean('HITS')).toEqual(
      near((1 / 2) * (9 / 6)),
    );
    expect(shoot(gun('Light howitzer'), twenty, 20, { inBuilding: true }).step('to-damage').needs).toBe(2);
  });

  it('is one hit on armour, at full Pen, and several on a soft-skin', () => {
    const ruling = shoot(gun('Medium howitzer'), tank(8), 40);
    expect([ruling.mean('HITS'), ruling.step('to-damage').needs]).toEqual([near(1 / 2), 5]);
    expect(shoot(gun('Medium howitzer'), tank(6), 20).mean('HITS')).toEqual(near((2 / 3) * 7));
  });

  it('adds up the hits of many shells and of mixed weapons, but takes only the highest pins', () => {
    const battery = (target, ...weapons) =>
      shoot({ models: 50, weapons: weapons.map(([name, count]) => ({ name, count })) }, target, 10);
    expect(battery(squad(50), ['Heavy howitzer', 50]).mean('HITS')).toBeCloseTo(50 * (2 / 3) * 10.5, 6);
    const mixed = battery({ ...twenty, order: 'DOWN' }, ['Rifle', 1], ['Light howitzer', 1], ['Heavy AT gun', 1]);
    expect(mixed.mean('HITS')).toEqual(near((1 / 2) * (1 + 9 / 6 + 2 / 3)));
    expect([mixed.chance('PINS', 0), mixed.chance('PINS', 2)]).toEqual([near(1 / 8), near(1 / 4)]);
  });

  it('gives way to solid shot on request', () => {
    expect(shoot(gun('Heavy AT gun'), twenty, 20, { round: 'ANTI_TANK' }).mean('HITS')).toEqual(near(2 / 3));
    expect(shoot(gun('Heavy AT gun'), tank(7), 20, { round: 'HIGH_EXPLOSIVE' }).step('to-damage').needs).toBe(6);
    expect(
      shoot(gun('Light AT gun'), twenty, 20, {}, choosing({ 'smallest-shell-pen': 'none' })).step('to-damage').needs,
    ).toBe(4);
  });
});

describe('indirect fire', () => {
  const mortar = crew('Light mortar', { pins: 2 });

  it('needs a 6 whatever the modifiers, one less after a miss, and 2 after a hit', () => {
    const first = shoot(mortar, twenty, 20, { cover: 'HARD', throughSmoke: true }, rolled(0));
    const nextTurn = (ruling) => ({ ...ruling.unit('attacker'), fired: null });
    const ranging = nextTurn(first);
    expect(first.step('to-hit').needs).toBe(6);
    const second = shoot(ranging, twenty, 20, {}, rolled(1, [1], [1]));
    expect(second.step('to-hit').needs).toBe(5);
    expect(shoot(nextTurn(second), twenty, 20).step('to-hit').needs).toBe(2);
    for (const moved of [{ order: 'ADVANCE' }, { id: 'another' }]) {
      expect(shoot(ranging, { ...twenty, ...moved }, 20).step('to-hit').needs).toBe(6);
    }
  });

  it('strikes top armour, and falls into an open top', () => {
    const ruling = shoot(crew('Medium mortar'), tank(7, { rules: ['Open-Topped'] }), 50, { facing: 'REAR' });
    expect(ruling.step('to-damage').needs).toBe(7 - 2 - 1);
    expect(ruling.step('damage-result').modifiers).toMatchObject([{ value: 1 }]);
  });

  it('is a choice for a howitzer, however a list prints its keywords', () => {
    const listed = gun('', {
      weapons: [{ name: 'Hull-Mounted Light Howitzer', count: 1, rules: ['Indirect Fire', 'HE (D6)'] }],
    });
    expect(shoot(listed, twenty, 20).step('to-hit').needs).toBe(3);
    expect(shoot(listed, twenty, 20, { indirect: true }).objectionCodes).toContain('OUT_OF_RANGE');
  });
});

describe('flame', () => {
  const team = crew('Flamethrower (infantry)', { models: 2 });

  it('hits without a roll, pins D3+1, and forces a check even on Fanatics', () => {
    const ruling = shoot(team, squad(20, 'Fanatics'), 5, { inBuilding: true });
    expect(
      ['HITS', 'CASUALTIES', 'PINS', 'MORALE_CHECK', 'ATTACKER_DESTROYED'].map((each) => ruling.mean(each)),
    ).toEqual([3.5, 3.5 * (5 / 6), 3, 1, 1 / 3].map(near));
  });

  it('can frighten a tank that it cannot damage', () => {
    expect(shoot(team, tank(10), 3).mean('DESTROYED')).toEqual(near(1 - passes(8)));
  });

  it("empties a vehicle's weapon only on a 1", () => {
    const flamer = tank(8, { weapons: [{ name: 'Flamethrower', count: 1 }] });
    const after = (face) => shoot(flamer, tank(11), 3, {}, rolled([1, 1], 1, [face])).unit('attacker');
    expect([after(1), after(2)]).toMatchObject([{ models: 1, weapons: [{ count: 0 }] }, { weapons: [{ count: 1 }] }]);
    expect(shoot(gun('Heavy AT gun'), flamer, 10).step('damage-result').modifiers).toMatchObject([{ value: 1 }]);
  });
});

describe('Rift-tech', () => {
  it('Tesla arcs up to the size of the unit, and has +7 against vehicles', () => {
    expect(shoot(gun('M17 Tesla cannon'), squad(4), 10).mean('HITS')).toEqual(near((2 / 3) * ((2 + 3 + 4 * 4) / 6)));
    expect(shoot(gun('M17 Tesla cannon'), tank(10), 20).step('to-damage').needs).toBe(10 - 7 + 1);
  });

  it('a gravity pulse grows with the target, and stops it running', () => {
    const needs = (value, rest) =>
      shoot(gun('Schwerefeld Projektor'), tank(value), 10, {}, rest).step('to-damage').needs;
    expect([needs(7), needs(9), needs(10), needs(10, choosing({ 'schwerefeld-pen': 'plus-4' }))]).toEqual([5, 6, 6, 4]);
    expect(shoot(gun('Schwerefeld Projektor'), twenty, 10, {}, rolled(1, [2])).unit('target').cannotRun).toBe(true);
  });

  it('a shockwave hits on 4+, and stuns a vehicle', () => {
    const troops = shoot(gun('Zvukovoy Proyektor'), twenty, 20, { cover: 'HARD' });
    expect([troops.mean('PINS'), troops.mean('CASUALTIES')]).toEqual([near(1), near(2 / 3)]);
    expect(shoot(gun('Zvukovoy Proyektor'), tank(11), 20, {}, rolled(1, [2])).unit('target')).toMatchObject({
      pins: 3,
      order: 'DOWN',
    });
  });
});

describe('vehicles', () => {
  const at = gun('Medium AT gun');

  it.each([
    ['the front', at, tank(9), 20, 'FRONT', 4],
    ['the side', at, tank(9), 20, 'SIDE', 3],
    ['the rear at long range', at, tank(9), 31, 'REAR', 3],
    ["a walker's rear", at, tank(9, { type: 'WALKER' }), 20, 'REAR', 4],
    ['a bazooka at long range', armed('Bazooka'), tank(9), 20, 'FRONT', 4],
    ['rifles at a lorry, from behind and afar', riflemen(5), tank(6), 20, 'REAR', 6],
    ['anything, where a 1 fails', at, tank(6), 20, 'REAR', 2],
  ])('needs to damage %s', (_, attacker, target, distance, facing, needs) => {
    expect(shoot(attacker, target, distance, { facing }).step('to-damage').needs).toBe(needs);
  });

  it('are pinned by small arms only if soft or open, and by any heavy hit', () => {
    const pins = (attacker, target, rest) => shoot(attacker, target, 10, {}, rest).mean('PINS');
    expect(pins(riflemen(1), tank(7))).toBe(0);
    expect(pins(riflemen(1), tank(7, { rules: ['Open-Topped'] }))).toEqual(near(2 / 3));
    expect(pins(armed('AT rifle'), tank(10))).toEqual(near(2 / 3));
    expect(pins(armed('AT rifle'), tank(10), choosing({ 'closed-vehicle-pins': 'could-damage' }))).toBe(0);
  });

  it('carry their damage results', () => {
    const after = (target, ...dice) => shoot(at, target, 20, {}, rolled(1, ...dice)).unit('target');
    expect(after(tank(9), [5], [1])).toMatchObject({ pins: 2, order: 'DOWN' });
    expect(after(tank(9), [5], [2])).toMatchObject({ pins: 2, order: null, immobilised: true });
    expect(after(tank(9, { order: 'FIRE' }), [4], [5])).toMatchObject({ order: 'DOWN', immobilised: true });
    expect(after(tank(9, { immobilised: true }), [5], [2]).models).toBe(0);
    expect(after(tank(9), [5], [3], [3, 4])).toMatchObject({ models: 1, order: 'DOWN' });
    expect(after(tank(9), [5], [3], [4, 4]).models).toBe(0);
    expect(after(tank(6), [2]).models).toBe(0);
  });

  it('shrug off any Pen with Tough (Vehicle)', () => {
    expect(shoot(at, tank(6, { rules: ['Tough (Vehicle)'] }), 20).mean('DESTROYED')).toEqual(
      near((2 / 3) * (5 / 6) * (2 / 3)),
    );
  });

  it("are told when they have the infantry's Tough", () => {
    const ruling = shoot(at, tank(6, { rules: ['Tough'] }), 20);
    expect(ruling.mean('DESTROYED')).toEqual(near((2 / 3) * (5 / 6)));
    expect(ruling.warnings).toEqual([expect.stringContaining('Tough (Vehicle)')]);
  });

  it('fire their guns on the move, and spend a panzerfaust', () => {
    expect(shoot(tank(9, { order: 'ADVANCE', weapons: at.weapons }), tank(9), 20).step('to-hit').needs).toBe(4);
    const spent = shoot(armed('Panzerfaust'), tank(9), 5, {}, rolled(0)).unit('attacker');
    expect(shoot(spent, tank(9), 5).objectionCodes).toContain('OUT_OF_AMMUNITION');
  });

  it('pass pins to their passengers, who must bail out of a wreck', () => {
    const ruling = shoot(at, tank(6), 20, { passengers: [squad(8)] }, rolled(1, [2]));
    expect(ruling.unit('passengers.0').pins).toBe(1);
    expect(ruling.details.passengersBailOut).toBe(true);
  });

  it('need a damage value', () => {
    expect(refusalOf(() => shoot(at, { type: 'TRACKED', models: 1 }, 20)).message).toMatch(
      /target\.damageValue: is needed/,
    );
  });

  /** Every die of a volley, followed by hand. */
  function chanceOfDestroying({ shots, pen, value, pins, immobilised }) {
    const die = (then) => [1, 2, 3, 4, 5, 6].reduce((total, face) => total + then(face) / 6, 0);
    const result = (now, modifier, then) =>
      die((face) => {
        const score = face + modifier;
        if (score >= 4 || (score === 2 && now.stuck)) return 1;
        return then({ ...now, more: now.more + 1, stuck: now.stuck || score === 2, fire: now.fire || score === 3 });
      });
    const fire = (left, now) => {
      const total = pins + now.hit + now.more;
      if (left === 0) return total >= 9 ? 1 : Number(now.fire) * (1 - passes(Math.max(2, 9 - total)));
      const next = (after) => fire(left - 1, after);
      const struck = { ...now, hit: 1 };
      const damage = die((face) => {
        const margin = face + pen - value;
        if (face === 1 || margin < 0) return next(struck);
        return result(struck, margin === 0 ? -3 : 0, margin < 3 ? next : (after) => result(after, 0, next));
      });
      return next(now) / 3 + (2 * damage) / 3;
    };
    return fire(shots, { hit: 0, more: 0, stuck: immobilised, fire: false });
  }

  it('are destroyed as often as a count of every roll says', () => {
    const between = (min, max) => fc.integer({ min, max });
    const volleys = fc.record({
      shots: between(1, 2),
      pen: between(1, 8),
      value: between(7, 11),
      pins: between(0, 8),
      immobilised: fc.boolean(),
    });
    fc.assert(
      fc.property(volleys, (volley) => {
        const { shots, pen, value, pins, immobilised } = volley;
        const attacker = {
          models: 3,
          weapons: [{ name: 'Gun', count: 1, range: 48, shots: String(shots), penetration: pen }],
        };
        expect(shoot(attacker, tank(value, { pins, immobilised }), 20).mean('DESTROYED')).toEqual(
          near(chanceOfDestroying(volley)),
        );
      }),
      { numRuns: 60 },
    );
  });
});
