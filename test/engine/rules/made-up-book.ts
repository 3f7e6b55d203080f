import { Rulebook, rulesOf } from '../../../src/engine/kit';

/** A rulebook of rules that do nothing, for tests of look-up that no game's wording should disturb. */
export function bookOf(game, entries) {
  const rule = rulesOf(game, 'A trial');
  const rules = entries.map((entry) =>
    rule({ text: 'Nothing.', belongsOn: ['UNIT'], ...(entry.name ? entry : { name: entry }) }),
  );
  return new Rulebook({ game, rules, conventions: [], hooks: {} });
}
