import { args, defaulted, enumeration, optional, required, text, type ValueOf, whole } from '../../inputs';
import { GAME_NAMES, type GameId } from '../../rules/game-id';
import { LengthUnit } from './options';

export const gameId = enumeration('GameId', 'A game that Umpire rules on.', GAME_NAMES);

@args()
export class GameArgs {
  @required(gameId, 'The game.')
  readonly game!: GameId;
}

@args()
export class KeywordArgs extends GameArgs {
  @required(text(), "The rule's id, name or alias, with or without a value.")
  readonly keyword!: string;
}

@args()
export class EntryArgs {
  @required(text(), 'An id from `search`, `coreRules` or an `explainedBy`.')
  readonly id!: string;
}

const LONGEST_LINE = 5000;

@args()
export class LineArgs extends GameArgs {
  @required(text(LONGEST_LINE), 'Keywords parted by commas, semicolons, full stops, bullets or line breaks.')
  readonly text!: string;
}

@args()
export class SearchArgs {
  @required(text(), 'A name, the start of one, or a question in plain words. Nothing is found for empty text.')
  readonly text!: string;

  @optional(gameId, 'Left out, every game is searched.')
  readonly game?: GameId;

  @defaulted(whole(0, 500), 10, 'The most matches to give.')
  readonly first!: number;
}

@args()
export class TableArgs extends GameArgs {
  @defaulted(LengthUnit, 'INCH', 'The unit of the table distances in weapons and unit cards.')
  readonly lengthUnit!: ValueOf<typeof LengthUnit>;
}
