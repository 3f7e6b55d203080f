import type { Game, Roster } from '../client';
import { type Fields, fieldsIn, listIn, numberIn, textIn, trimmed } from './json';

export interface ArmyUnit {
  /** The game's own unit input. Its `name` is unique in the army. */
  readonly unit: Fields;
  readonly points?: number;
}

/** A roster's units or a ready-made army, in the one form that every view takes. */
export interface Army {
  readonly name: string;
  readonly game: string;
  readonly units: readonly ArmyUnit[];
}

export const nameOf = (unit: Fields): string => textIn(unit.name) || 'Unit';

/** Units of one name are numbered, so that a prompt or a menu tells them apart. */
export function armyOf(
  name: string,
  game: Game,
  given: readonly { unit: object; name: string; points?: number }[],
): Army {
  const named = given.map(({ unit, name: otherwise, points }) => {
    const own = fieldsIn(trimmed(fieldsIn(unit)[game.field]));
    return { own, points, called: textIn(own.name) || otherwise };
  });
  const units = named.map((each) => {
    const alike = named.filter(({ called }) => called === each.called);
    const called = alike.length > 1 ? `${each.called} ${alike.indexOf(each) + 1}` : each.called;
    return { unit: { ...each.own, name: called }, points: each.points };
  });
  return { name, game: game.id, units };
}

export function rosterArmy({ name, entries }: Roster, game: Game): Army {
  const units = entries.flatMap((entry) =>
    entry.units.map((unit) => ({ unit, name: entry.name, points: entry.points / entry.units.length })),
  );
  return armyOf(name || 'Your list', game, units);
}

/** An army out of a link or the browser's storage. */
export function armyIn(value: unknown): Army | undefined {
  const { name, game, units } = fieldsIn(value);
  const read = listIn(units).map((each) => ({
    unit: fieldsIn(fieldsIn(each).unit),
    points: numberIn(fieldsIn(each).points),
  }));
  return read.length > 0 ? { name: textIn(name), game: textIn(game), units: read } : undefined;
}
