import { ask, choosing } from '../../support/ask';

const boxes = [
  { name: 'HQ', kind: 'HQ' },
  { name: 'Tanks', kind: 'COMPULSORY', offers: ['Heavy', 'Light'] },
  { name: 'Escort', kind: 'COMPULSORY', offers: ['Heavy'] },
  { name: 'Tanks', offers: ['Heavy', 'Light'] },
];
const formation = (...names) => ({ boxes, entries: names.map((name) => ({ name, points: 10 })) });
const check = (coldWar, more) => ask('validateArmy', { army: { coldWar }, ...more });
const codes = (...given) => check(...given).objections.map(({ code }) => code);

describe('a force', () => {
  it('finds each unit a box, in whatever order they are listed', () => {
    expect(check({ pointsLimit: 30, formations: [formation('HQ', 'Heavy', 'Light')] })).toMatchObject({
      legal: true,
      points: 30,
    });
  });

  it('gives every objection at once, for each formation by itself', () => {
    const formations = [formation('HQ', 'Heavy', 'Heavy'), formation('Light', 'Light', 'Light', 'Bus')];
    expect(codes({ pointsLimit: 69, formations })).toEqual(['NO_BOX', 'TOO_FEW', 'TOO_MANY', 'TOO_FEW', 'OVER_POINTS']);
  });

  it('holds a unit to the box that it names, and support to one unit a box', () => {
    const support = [
      { box: 'Air', name: 'Jets', points: 4 },
      { box: 'Air', name: 'Jets', points: 4 },
      { box: 'Air', name: 'Guns', points: 4 },
    ];
    const army = {
      formations: [formation('HQ', 'Heavy', 'Heavy')],
      supportBoxes: [{ name: 'Air', offers: ['Jets'] }],
      support,
    };
    expect(check(army).objections).toMatchObject([
      { code: 'NOT_OFFERED' },
      { code: 'TOO_MANY', limit: 1, actual: 2, path: expect.stringContaining('support.1') },
    ]);
  });

  it('needs a formation, and says when it had no boxes to check', () => {
    expect([
      codes({ formations: [] }),
      codes({ formations: [] }, choosing({ 'formation-needed': 'optional' })),
    ]).toEqual([['TOO_FEW'], []]);
    expect(check({ formations: [{ entries: [{ points: 5 }] }] }).unchecked.join()).toContain('No boxes');
  });
});
