// What a game's `UnitRules` are written with.
import type { Badge, Match, Types, UnitOf } from './match';

/** A badge for a state that is set, with its value unless it is a plain yes. */
export function badge(key: string, label: string, state: boolean | number | string | undefined): Badge | undefined {
  if (!state) return undefined;
  return state === true ? { key, label } : { key, label, value: String(state) };
}

/** Gives a unit in play as the game's own reader has it, reading it again only once its input has changed. */
export function reader<T extends Types, Unit>(
  read: (input: T['unit'], path: string, referee: T['referee']) => Unit,
): (match: Match<T>, unit: UnitOf<T>) => Unit {
  const known = new WeakMap<T['unit'], Unit>();
  return (match, { input }) => {
    const unit = known.get(input) ?? read(input, 'unit', match.newReferee());
    known.set(input, unit);
    return unit;
  };
}
