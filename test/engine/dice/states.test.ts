import fc from 'fast-check';
import { Work } from '../../../src/engine/core/work';
import { Counters } from '../../../src/engine/dice';
import { States } from '../../../src/engine/dice/odds/states';

describe('the store of states', () => {
  it('keeps apart 150,000 states, enough for some to share a hash', () => {
    const states = new States(new Counters(), new Work(Infinity));
    const all = Array.from({ length: 150_000 }, (_, index) => [index % 53, 7, index % 59, Math.floor(index / 53)]);
    expect(all.filter((state) => states.one(state) !== state)).toEqual([]);
    expect(all.filter((state) => states.one([...state]) !== state)).toEqual([]);
  });

  it('takes a state that leaves off its last zeros for the same', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(600), { maxLength: 40 }), (state) => {
        const states = new States(new Counters(), new Work());
        expect(states.one(state)).toBe(states.one([...state, 0, 0]));
      }),
    );
  });
});
