import { games } from '../../src/games';
import { ask, refusalOf, rulingsOf } from '../support/ask';

const riflemen = (count, more) => ({ models: count, weapons: [{ name: 'Rifle', count }], ...more });
const cellsOf = (konflikt47, more) => ask('matchups', { matchups: { konflikt47 }, ...more }).cells;
const meanOf = (cell, measure) => cell.means.find((each) => each.measure === measure).mean;

describe('matchups', () => {
  it('gives exact means for each attacker, target and distance, in that order', () => {
    const cells = cellsOf({
      attackers: [riflemen(6, { id: 'six' }), riflemen(3)],
      targets: [{ models: 10 }, { models: 10, quality: 'VETERAN', id: 'old hands' }],
      distances: [10, 20],
    });
    // 3+ to hit, and 4+ beyond half range; 4+ to damage regulars, and 5+ veterans.
    const expected = [6, 3].flatMap((dice) =>
      [1 / 2, 1 / 3].flatMap((damage) => [2 / 3, 1 / 2].map((hit) => dice * hit * damage)),
    );
    expect(cells.map((cell) => meanOf(cell, 'CASUALTIES'))).toEqual(expected.map((mean) => expect.closeTo(mean, 10)));
    expect(cells[3]).toMatchObject({
      attacker: 0,
      target: 1,
      distance: 20,
      attackerId: 'six',
      targetId: 'old hands',
      legal: true,
      error: null,
    });
  });

  it('gives kill chances', () => {
    // Two shots that each kill with 1/2 × 1/2, since a team of two is harder to hit.
    const [cell] = cellsOf({ attackers: [riflemen(2)], targets: [{ models: 2 }], distances: [10] });
    expect(cell.casualtiesAtLeast).toEqual([expect.closeTo(7 / 16, 10), expect.closeTo(1 / 16, 10)]);
    // One loss in two forces a check at morale 9, less the pin, which 10 rolls in 36 fail; a lost NCO makes it 15.
    expect(cell.killChance).toBeGreaterThanOrEqual(1 / 16 + (6 / 16) * (10 / 36) - 1e-12);
    expect(cell.killChance).toBeLessThanOrEqual(1 / 16 + (6 / 16) * (15 / 36));
  });

  it('agrees with resolveAttack, with the shared fields, `using` and the options', () => {
    const attacker = {
      models: 5,
      weapons: [
        { name: 'Rifle', count: 4 },
        { name: 'LMG', count: 1 },
      ],
    };
    const target = { models: 2, rules: ['Tough'] };
    const options = { lengthUnit: 'CM' };
    const [cell] = cellsOf(
      { attackers: [{ ...attacker, using: ['LMG'] }], targets: [target], distances: [30], cover: 'SOFT' },
      { options, measures: ['PINS'] },
    );
    const ruling = rulingsOf('konflikt47').attack(
      { attacker, using: ['LMG'], target, distance: 30, cover: 'SOFT' },
      { options },
    );
    expect(cell).toMatchObject({
      killChance: ruling.mean('DESTROYED'),
      rulesApplied: ruling.rulesApplied,
      conventions: ruling.conventions,
    });
    expect(cell.means).toMatchObject([{ measure: 'PINS', mean: ruling.mean('PINS') }]);
  });

  it('takes range bands where the game has them', () => {
    const attackers = [{ models: 4, weapons: [{ count: 4, attacks: 3 }] }];
    const synaptikTactics = { attackers, targets: [{ models: 5, saveDie: 6 }], bands: ['HOT', 'COLD'] };
    const [hot, cold] = ask('matchups', { matchups: { synaptikTactics } }).cells;
    expect([hot.band, cold.band, hot.distance]).toEqual(['HOT', 'COLD', null]);
    expect(meanOf(hot, 'HITS')).toBeGreaterThan(meanOf(cold, 'HITS'));
  });

  it('keeps each fault to its own cells', () => {
    const targets = [{ models: 5 }, { models: 5, rules: ['Tuogh'] }, { models: -1 }];
    const cells = cellsOf({
      attackers: [riflemen(5), riflemen(5, { using: ['Spoon'] })],
      targets,
      distances: [10, 30],
    });
    expect(cells.slice(0, 7).map(({ legal, error }) => (error ? [error.code, error.path] : legal))).toEqual([
      true,
      false,
      ...Array(2).fill(['UNKNOWN_RULE', 'matchups.konflikt47.targets.1.rules.0']),
      ...Array(2).fill(['BAD_USER_INPUT', 'matchups.konflikt47.targets.2.models']),
      ['BAD_USER_INPUT', 'matchups.konflikt47.attackers.1.using.0'],
    ]);
    expect(cells[1]).toMatchObject({
      means: [],
      killChance: null,
      objections: expect.arrayContaining([expect.objectContaining({ code: 'OUT_OF_RANGE' })]),
    });
    expect(cells[2].legal).toBeNull();
  });

  it('refuses bad options once, for the whole', () => {
    const options = { expectRulesVersion: 'old' };
    expect(refusalOf(() => cellsOf({ attackers: [riflemen(1)], targets: [{ models: 1 }] }, { options })).code).toBe(
      'RULES_CHANGED',
    );
  });

  it('limits the cells, and the work of all of them together', () => {
    const many = (count, unit) => Array(count).fill(unit);
    const tooMany = () =>
      cellsOf({ attackers: many(30, riflemen(1)), targets: many(30, { models: 1 }), distances: [10] });
    expect(refusalOf(tooMany)).toMatchObject({ code: 'LIMIT_EXCEEDED', message: expect.stringContaining('500 cells') });
    const horde = { models: 50, weapons: [{ name: 'Rifle', count: 600 }] };
    const tooHeavy = () =>
      cellsOf({ attackers: many(22, horde), targets: many(22, { models: 50, rules: ['Tough'] }), distances: [10] });
    expect(refusalOf(tooHeavy)).toMatchObject({
      code: 'LIMIT_EXCEEDED',
      message: expect.stringContaining('work limit'),
    });
  });
});

it.each(games)("matchups agree with resolveAttack on the examples of $name's rules", ({ field, rulebook }) => {
  const examples = rulebook.rules.flatMap(({ example }) =>
    example?.query === 'resolveAttack' ? [example.arguments] : [],
  );
  expect(examples.length).toBeGreaterThan(0);
  for (const { attack, options } of examples.slice(0, 6)) {
    const { attacker, using, target, distance, band, ...rest } = attack[field];
    const listed = (value) => (value === undefined ? undefined : [value]);
    const lists = {
      attackers: [{ ...attacker, using }],
      targets: [target],
      distances: listed(distance),
      ...(band && { bands: [band] }),
    };
    const [cell] = ask('matchups', { matchups: { [field]: { ...rest, ...lists } }, options }).cells;
    const { legal, odds } = ask('resolveAttack', { attack, options });
    const killChance = odds.find(({ measure }) => measure === 'DESTROYED')?.mean ?? null;
    expect(cell).toMatchObject({ error: null, legal, killChance });
  }
});

describe('an attacker that must choose its weapons', () => {
  const weapon = (name, haltedRof, antiTank, firepower) => ({
    name,
    count: 2,
    range: 16,
    haltedRof,
    antiTank,
    firepower,
  });
  const tanks = {
    type: 'TANK',
    teams: 2,
    weapons: [weapon('Hull MG', 2, 2, 6), weapon('Gun', 3, 18, 2), weapon('Turret MG', 2, 2, 6)],
  };
  const targets = [
    { type: 'TANK', teams: 4, hitOn: 4, front: 12, side: 8, top: 2, remount: 4 },
    { type: 'INFANTRY', teams: 9, hitOn: 4, save: 3 },
  ];

  it('takes the best against each target, and says which', () => {
    const { cells } = ask('matchups', { matchups: { coldWar: { attackers: [tanks], targets, distances: [10] } } });
    // Only the gun hurts a tank. Against infantry its 3 dice beat either machine-gun's 2, but not their 4 together.
    expect(cells.map(({ using, means }) => [using, means[0].mean])).toEqual([
      [['Gun'], expect.closeTo((2 * 3) / 2)],
      [['Hull MG', 'Turret MG'], expect.closeTo((2 * 4) / 2)],
    ]);
  });

  it('is still asked by resolveAttack, which lists the choices', () => {
    const attack = { coldWar: { attacker: tanks, target: targets[0], distance: 10 } };
    expect(() => ask('resolveAttack', { attack })).toThrow(
      /using: the player must choose among Hull MG, Gun, Turret MG/,
    );
  });
});
