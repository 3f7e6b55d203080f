import { refusalOf, rolled, rulingsOf } from '../../support/ask';

const { attack } = rulingsOf('konflikt47');
const riflemen = { models: 10, weapons: [{ name: 'Rifle', count: 10 }] };

describe('Tough', () => {
  const volley = { attacker: riflemen, target: { models: 10, rules: ['Tough'] }, distance: 10 };

  it('ignores a third of the damage', () => {
    const ruling = attack(volley);
    expect(ruling.mean('CASUALTIES')).toBeCloseTo(10 * (2 / 3) * (1 / 2) * (2 / 3), 12);
    expect(ruling.cites).toContain('Tough');
  });

  it('is rolled for each damaging hit', () => {
    expect(attack(volley, rolled(3, [4, 5, 1], 1)).unit('target')).toMatchObject({ models: 9, pins: 1 });
  });

  it('is not guessed from a typo', () => {
    const refusal = refusalOf(() => attack({ ...volley, target: { models: 10, rules: ['Tuogh'] } }));
    expect(refusal.code).toBe('UNKNOWN_RULE');
    expect(refusal.message).toMatch(/^attack\.konflikt47\.target\.rules\.0: .*Did you mean "Tough"/);
  });
});
