import { groupBy, sum } from '../../../engine/core/lists';
import { mustChoose } from '../../../engine/core/refusal';
import { type Keywords, weaponsInUse } from '../../../engine/kit';
import type { Referee } from '../hooks';
import type { Unit } from '../types';
import { isMounted } from '../unit';
import { countsAs } from '../weapons';

/** So many models who fight alike. */
interface Armed {
  readonly count: number;
  readonly keywords: Keywords;
}

function issuedTo(unit: Unit, referee: Referee): (Armed & { readonly name: string })[] {
  // A hand weapon among the unit's own keywords is one that every model has.
  return unit.keywords
    .filter((held) => referee.peek('countsAs', 'hand weapons', { asWeapon: [held] }).length > 0)
    .map((held) => ({ name: held.rule.name, count: unit.input.models, keywords: [held] }));
}

/** What the models of one side fight with. A model that has two hand weapons must choose, and some may have none. */
export function handWeaponsOf(
  unit: Unit,
  models: number,
  using: readonly string[] | undefined,
  path: string,
  referee: Referee,
): Armed[] {
  const chosen = weaponsInUse([...unit.weapons, ...issuedTo(unit, referee)], using, path);
  const hand = chosen.filter((each) => isMounted(unit) && each.count > 0 && countsAs(each, 'hand weapons', referee));
  const kinds = [...groupBy(hand, ({ keywords }) => keywords.map(({ rule }) => rule.id).join()).values()];
  const armed = kinds.map((alike) => ({
    keywords: alike[0].keywords,
    count: Math.min(
      models,
      sum(alike, ({ count }) => count),
    ),
  }));
  const others = models - sum(armed, ({ count }) => count);
  if (others < 0) {
    const names = hand.map(({ name }) => name);
    throw mustChoose(path, `a unit fights with one weapon a turn: choose among ${names.join(', ')}`, names);
  }
  return others > 0 ? [{ count: others, keywords: [] }, ...armed] : armed;
}
