import { useContext } from 'preact/hooks';
import type { Game, SpecialRule, Weapon } from '../../client';
import { useAnswer } from '../api';
import { useArmies } from '../use-armies';
import { fieldsIn, listIn, textIn, without } from '../json';
import type { Offer } from '../parts/controls';
import { lean, propertyOf, schemaFor } from '../schemas';
import { Service } from '../service';

/** What a game's forms offer for a list: its rules, its weapon table, and the weapons of the armies at hand. */
export function useOffers(game: Game): (path: string) => Offer<unknown>[] {
  const { schemas } = useContext(Service);
  const args = { game: game.id };
  const { answer: rules = [] } = useAnswer<SpecialRule[]>({ query: 'specialRules', args });
  const { answer: table = [] } = useAnswer<Weapon[]>({ query: 'weapons', args });
  const { own, ready } = useArmies(game);

  const rulesOn = (place: string): Offer<unknown>[] =>
    rules
      .filter(({ belongsOn }) => belongsOn.some((each) => each === place))
      .map(({ name }) => ({ label: name, value: name }))
      .toSorted((a, b) => a.label.localeCompare(b.label));

  const weapons = (): Offer<unknown>[] => {
    const schema = propertyOf(schemaFor('UnitInput', game.field, schemas), 'weapons', schemas);
    const carried = [...own, ...ready].flatMap(({ units }) => units.flatMap(({ unit }) => listIn(unit.weapons)));
    const all = [...listIn(lean(carried, schema, schemas)).map(fieldsIn), ...table.map(({ name }) => ({ name }))];
    // Who carries a weapon is a matter of the unit that it came from.
    const byName = new Map(all.map((one) => [textIn(one.name), { ...without(one, 'team', 'bearers'), count: 1 }]));
    return [...byName]
      .flatMap(([name, value]) => (name ? [{ label: name, value }] : []))
      .toSorted((a, b) => a.label.localeCompare(b.label));
  };

  return (path) => {
    if (/\.weapons\.\d+\.rules$/.test(path)) return rulesOn('WEAPON');
    if (path.endsWith('.rules')) return rulesOn('UNIT');
    if (path.endsWith('.effects')) return rulesOn('EFFECT');
    return path.endsWith('.weapons') ? weapons() : [];
  };
}
