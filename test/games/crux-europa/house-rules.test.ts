import { call } from '../../support/generated';
import { fire, riflemen, squad } from './table';

const house = (effect) => ({ options: { houseRules: [{ name: 'Ours', effects: [effect] }] } });
const ours = riflemen({}, { move: 3, rules: ['Ours'] });

it('changes the Hit Rating within a distance', () => {
  const rule = house({ hook: 'to-hit', role: 'ATTACKER', value: 2, when: [{ fact: 'distance', atMost: 2 }] });
  expect([2, 3].map((distance) => fire({ attacker: ours, distance }, rule).step('to-hit').needs)).toEqual([8, 6]);
});

it('rolls misses again, with exact odds', () => {
  const ruling = fire({ attacker: ours }, house({ hook: 'reroll-misses', role: 'ATTACKER' }));
  expect(ruling.mean('HITS')).toBeCloseTo(3 * (1 - 0.4 ** 2), 9);
});

it('forbids a target', () => {
  const rule = house({ hook: 'cannot-target', role: 'TARGET' });
  expect(fire({ target: squad(1, 1, { rules: ['Ours'] }) }, rule).objections).toMatchObject([
    { code: 'CANNOT_TARGET' },
  ]);
});

it('lengthens a run', () => {
  const position = { cruxEuropa: { unit: ours, at: { column: 0, row: 0 }, board: { columns: 12, rows: 1 } } };
  const rule = house({ hook: 'move', role: 'UNIT', value: 2, when: [{ fact: 'activity', is: 'RUN' }] });
  const { options } = call('legalMoves', { position, kinds: ['MOVE', 'RUN'], ...rule });
  expect(options.map(({ hexes }) => Math.max(...hexes.map(({ column }) => column)))).toEqual([3, 8]);
});
