import { anyNumber, anyText, id, list, nested, optional, output, required, returned } from '../../engine/inputs';
import { gameId } from '../../engine/queries/inputs/lookup';
import { ROSTER_GAMES } from '../../rosters';
import type { GameId } from '../../engine/rules/game-id';
import { Keyword } from '../lookup/keywords';
import { outputPerGame, Unit } from '../per-game';

const Army = outputPerGame('Army', 'An army, ready to be sent to `validateArmy`.', (game) =>
  game.army && ROSTER_GAMES.includes(game.id) ? returned(game.army.input) : undefined,
);

@output('One top-level selection of a roster.')
export class RosterEntry {
  @optional(id, "The army builder's id for it.")
  readonly id?: string;

  @required(anyText, 'Its name in the catalogue.')
  readonly name!: string;

  @optional(anyText, 'The name that the player gave it.')
  readonly customName?: string;

  @required(anyText, 'The name of the force that it is in.')
  readonly force!: string;

  @required(anyNumber, 'What it costs, with everything under it.')
  readonly points!: number;

  @required(list(nested(() => Keyword)), 'The rules named anywhere in it, known to Umpire or not.')
  readonly keywords!: readonly Keyword[];

  @optional(nested(() => Unit), 'The first of `units`; null if there is none.')
  readonly unit?: object;

  @required(
    list(nested(() => Unit)),
    'Ready for `resolveAttack`. A formation has several, and so has infantry that comes with its transports.',
  )
  readonly units!: readonly object[];

  @required(list(anyText), 'What could not be read of this entry, or had to be assumed.')
  readonly warnings!: readonly string[];
}

@output("An army builder's roster.")
export class Roster {
  @required(anyText, 'Its name.')
  readonly name!: string;

  @optional(gameId, 'Null for a game that Umpire does not know; the entries are listed all the same.')
  readonly game?: GameId;

  @required(anyText, "The game, by the army builder's name for it.")
  readonly gameSystem!: string;

  @required(anyNumber, 'The sum of its costs.')
  readonly points!: number;

  @optional(anyNumber, 'The limit that the player set, if any.')
  readonly pointsLimit?: number;

  @required(list(nested(() => RosterEntry)), 'Every top-level selection of every force, nested forces too.')
  readonly entries!: readonly RosterEntry[];

  @optional(nested(() => Army), 'Null for a game that Umpire does not know, or with a warning that says why.')
  readonly army?: object;

  @required(
    list(anyText),
    "What could not be read or had to be assumed: the roster's own, then each entry's under its name.",
  )
  readonly warnings!: readonly string[];
}
