import { ask } from '../../support/ask';
import { act, riders, shoot, squad } from './forces';

const house = (effect, more) => ({ options: { houseRules: [{ name: 'Veterans', effects: [effect] }], ...more } });
const rules = ['Veterans'];
const attacker = { ...squad(6), rules };

it.each([
  [{ hook: 'to-hit', value: 1 }, 6 * (2 / 3) * (2 / 3)],
  [{ hook: 'to-hit', value: 1, when: [{ fact: 'distance', above: 5 }] }, 2],
  [{ hook: 'reroll-misses' }, 6 * (3 / 4) * (2 / 3)],
  [{ hook: 'penetration', value: 1 }, 6 * (1 / 2) * (5 / 6)],
])('changes the odds of six shots by %j', (effect, mean) => {
  expect(shoot({ attacker }, house({ role: 'ATTACKER', ...effect })).mean('CASUALTIES')).toBeCloseTo(mean, 12);
});

it('forbids a target', () => {
  const ruling = shoot({ target: { models: 5, rules } }, house({ hook: 'cannot-target', role: 'TARGET' }));
  expect([ruling.objectionCodes, ruling.cites]).toEqual([['CANNOT_TARGET'], rules]);
});

it('steadies cavalry', () => {
  const courageTest = { unit: riders(3, { courage: 7, rules }) };
  expect(act({ courageTest }, house({ hook: 'morale', role: 'UNIT', value: 1 })).mean('SUCCESS')).toBeCloseTo(
    26 / 36,
    12,
  );
});

it("lengthens a move, in the caller's unit", () => {
  const position = { ww2Optional: { unit: { models: 5, move: 15, rules }, at: { x: 60, y: 60 } } };
  const more = house({ hook: 'move', role: 'UNIT', value: 5 }, { lengthUnit: 'CM' });
  expect(ask('legalMoves', { position, kinds: ['MOVE'], ...more }).options[0].allowance).toBeCloseTo(20, 6);
});
