import { attack, choosing, fire, gun, healths, refusalOf, rolled, squad, vehicle } from './table';

describe('the Launcher', () => {
  const attacker = squad(2, 1, { weapons: [{ count: 1, range: 6, rules: ['Launcher'] }] });
  const others = [
    { unit: squad(2, 1, { id: 'near' }), fromImpact: 1, cover: 'NORMAL' },
    { unit: squad(2, 1), fromImpact: 2 },
  ];

  it('rolls a 7 on the hex and then a 6 on everyone within 1', () => {
    const ruling = fire({ attacker, others });
    expect(ruling.chance('DAMAGE', 2, 'target')).toBeCloseTo(0.7 * 0.6);
    expect(['target', 'near', 'others.1.unit'].map((id) => ruling.mean('DAMAGE', id).toFixed(6))).toEqual([
      '1.300000',
      '0.500000',
      '0.000000',
    ]);
  });

  it('hands back every unit, and is empty afterwards', () => {
    const ruling = fire({ attacker, others }, rolled([7], [7], [5]));
    expect(['target', 'others.0.unit', 'others.1.unit'].map((path) => healths(ruling.unit(path)))).toEqual([
      [1, 2, 2],
      [0, 1],
      [1, 1],
    ]);
    expect(fire({ attacker: ruling.unit('attacker') }).objectionCodes).toEqual(['OUT_OF_AMMUNITION']);
  });

  it('can be aimed at an empty hex, out of sight', () => {
    expect(fire({ attacker, fromImpact: 1, outOfSight: true }).mean('HITS')).toBeCloseTo(0.6);
    expect(fire({ attacker, fromImpact: 2 }).objectionCodes).toEqual(['OUT_OF_RANGE']);
  });
});

describe('Sweep', () => {
  const attacker = squad(2, 1.5, { weapons: [{ count: 1, damage: 1, range: 4, rules: ['Sweep', 'Ballistic'] }] });
  const sweep = {
    attacker,
    shots: 3,
    emptyHexes: [{ distance: 5 }],
    others: [{ unit: squad(3, 1), distance: 6, shots: 1 }],
  };

  it('is 3 x 6 at a lone target', () => {
    expect(fire({ attacker }).result.next).toMatchObject({ count: 3, needs: 6 });
  });

  it('divides 5 shots between three hexes, at the worst distance', () => {
    expect(
      fire(sweep)
        .steps.filter(({ key }) => key === 'to-hit')
        .map(({ count, needs }) => [count, needs]),
    ).toEqual([
      [3, 4],
      [1, 4],
    ]);
    expect(fire({ ...sweep, shots: 4 }).objectionCodes).toEqual(['TOO_MANY']);
    expect(fire({ ...sweep, shots: 1 }, choosing({ 'sweep-shots': 'three' })).legal).toBe(true);
  });

  it.each([[[]], [[{ distance: 5, shots: 0 }]], [[{ distance: 4 }]]])('is not made across %j', (emptyHexes) => {
    expect(fire({ ...sweep, emptyHexes }).objectionCodes).toEqual(['CANNOT_TARGET']);
  });
});

it('lets autocannons divide their shots, but not between air and ground', () => {
  const attacker = vehicle(2.5, { weapons: [gun({ attacks: 4, rules: ['Quad Autocannons'] })] });
  const also = (unit) => fire({ attacker, shots: 3, others: [{ unit, distance: 2, shots: 1 }] });
  expect(also(vehicle(2)).mean('HITS', 'target')).toBeCloseTo(1.8);
  expect(also(vehicle(2, { type: 'AIRCRAFT' })).objectionCodes).toEqual(['CANNOT_TARGET']);
});

describe('a charge', () => {
  const layer = (rule) =>
    squad(2, 0, { effects: ['Fear!'], weapons: [{ count: 2, rating: 6, damage: 1, rounds: [0, 0], rules: [rule] }] });
  const target = squad(3, 1);

  it('goes off once, whatever has become of those who set it', () => {
    const others = [2, 3].map((fromImpact) => ({ unit: target, fromImpact }));
    const ruling = attack({ attacker: layer('Demolition Pack'), target, others });
    expect(ruling.odds.filter(({ measure }) => measure === 'HITS').map(({ mean }) => mean.toFixed(6))).toEqual([
      '0.600000',
      '0.600000',
      '0.000000',
    ]);
  });

  it('can roll for each member', () => {
    expect(
      attack({ attacker: layer('Shred Mines'), target }, choosing({ 'area-rolls': 'per-member' })).result.next.count,
    ).toBe(3);
  });

  it('asks for a radius that the manual does not give', () => {
    expect(refusalOf(() => attack({ attacker: layer('Shred Mines'), target, fromImpact: 1 })).message).toContain(
      'radius',
    );
  });

  it('catches the most units that a request may name', () => {
    const others = Array(24).fill({ unit: squad(50, 2), fromImpact: 1 });
    expect(attack({ attacker: layer('Demolition Pack'), target, others }).mean('HITS', 'others.23.unit')).toBeCloseTo(
      0.6,
    );
  });
});
