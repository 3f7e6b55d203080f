import { rulingsOf } from '../../support/ask';

const { attack } = rulingsOf('konflikt47');
const warningsWith = (id) =>
  attack({
    kind: 'MELEE',
    attacker: { id: 'a', models: 5 },
    target: { id: 't', models: 5 },
    nearAttacker: [{ id, models: 5 }],
  }).warnings;

test('a ruling warns where two of its units have one id', () => {
  expect(warningsWith('t')).toEqual([expect.stringContaining('Two units have the id "t"')]);
  expect(warningsWith('n')).toEqual([]);
});
