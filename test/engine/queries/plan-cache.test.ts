import { Work } from '../../../src/engine/core/work';
import { checked } from '../../../src/engine/inputs/validate';
import * as queries from '../../../src/engine/queries';
import { ResolveActionArgs, ResolveAttackArgs } from '../../../src/engine/queries/inputs/rulings';
import { games } from '../../../src/games';
import { call, Generator, runs } from '../../support/generated';

function answered(query, args) {
  const work = new Work();
  const ruling = queries[query](checked(query === 'resolveAttack' ? ResolveAttackArgs : ResolveActionArgs, args), work);
  const odds = [ruling.odds({ measures: ['CASUALTIES'] }), ruling.odds({}), ruling.odds({})];
  const text = JSON.stringify({ ...ruling, odds }, (key, value) =>
    key === 'rulesApplied' ? value.map(({ id }) => id) : key === 'rule' ? value?.id : value,
  );
  return { text, charge: Math.round(work.total * 1000), steps: ruling.steps };
}

it.each(games)('answers and charges the same from a kept plan as from a new one, in $name', (game) => {
  const generator = new Generator(game);
  for (let run = 0; run < runs(40); run++) {
    const [query, argument] = run % 2 ? ['resolveAttack', 'attack'] : ['resolveAction', 'action'];
    const args = { [argument]: { [game.field]: generator.input(query) } };
    if (!call(query, { ...args, options: { estimateOdds: true } }).legal) continue;
    const [first, , , last] = ['a', 'b', 'c', 'a'].map((seed) => answered(query, { ...args, dice: { seed } }));
    expect([last.text, last.charge]).toEqual([first.text, first.charge]);
  }
});

it('keeps a plan that is asked for again, and tells requests apart by all but their dice', () => {
  const squad = { models: 4, weapons: [{ name: 'Rifle', count: 4 }] };
  const attack = { konflikt47: { attacker: squad, target: squad, distance: 10 } };
  const [, second, third] = ['a', 'b', 'c'].map((seed) => call('resolveAttack', { attack, dice: { seed } }));
  expect(third.steps).toBe(second.steps);
  const needs = (more) => call('resolveAttack', { attack, ...more }).steps[0].needs;
  expect(needs({})).toBe(3);
  expect(needs({ modifiers: [{ step: 'to-hit', value: -1, reason: 'Dusk' }] })).toBe(4);
  // Ten centimetres is point blank, where only a 1 misses.
  expect(needs({ options: { lengthUnit: 'CM' } })).toBe(2);
});
