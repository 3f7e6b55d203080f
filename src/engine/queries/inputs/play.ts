import type { RosterFile } from '../../../rosters/file';
import { LIMITS } from '../../core/limits';
import { args, decimal, defaulted, id, input, length, list, nested, optional, points, required } from '../../inputs';
import { text, type ValueOf, whole } from '../../inputs';
import { HexBoardInput, HexInput } from '../../inputs/hexes';
import { shapeOf } from '../../inputs/shapes';
import { placement, type PlacementInput, TableInput } from '../../inputs/table';
import { MOST_TURNS, Whereabouts } from '../../play/inputs/saved';
import { LONGEST_STATE } from '../../play/state';
import type { GameId } from '../../rules/game-id';
import { fieldsFor } from '../per-game';
import { gameId } from './lookup';
import { MoveInput } from './moves';
import { OptionsInput } from './options';
import { RosterFileInput } from './rosters';
import { RollInput } from './rulings';

const MOST_ANSWERS = 200;
const hex = nested(() => HexInput);

const UnitInput = shapeOf(
  'UnitInput',
  fieldsFor((game) => game.unit),
  input('A unit, as a roster or a ruling gives it. Set the field of one game.', { oneOf: true }),
);
const unit = nested(() => UnitInput);

@input('A unit that joins a game.')
export class PlayerUnitInput {
  @required(id, 'What prompts and events call it. No other unit of the game may have it.')
  readonly id!: string;

  @required(unit, 'The unit.')
  readonly unit!: object;

  @optional(points, 'What it cost.')
  readonly points?: number;

  @optional(length, "The radius of each of its bases. Left out, the game goes by the unit's type.")
  readonly baseRadius?: number;

  @optional(
    placement,
    "Where its first base starts, whatever the scenario's zones; the others stand round it. Left out, it is deployed in play.",
  )
  readonly at?: PlacementInput;

  @optional(hex, 'As `at`, on a hex board.')
  readonly hex?: HexInput;

  @optional(id, 'The id of the transport that it starts in.')
  readonly aboard?: string;
}

@input('One player and their army: `units`, a `roster`, or both.')
export class PlayerInput {
  @required(id, 'What prompts and events call the player.')
  readonly id!: string;

  @optional(
    list(
      nested(() => PlayerUnitInput),
      'army',
    ),
    'Their units.',
  )
  readonly units?: readonly PlayerUnitInput[];

  @optional(
    nested(() => RosterFileInput),
    "A file as `importRoster` takes it. Its units' ids are the player's and a number: `red-1`.",
  )
  readonly roster?: RosterFile;
}

@input(
  'A game to be played. With neither `table` nor `board`, it is on a real table that the app cannot see, and prompts ask the players.',
)
export class SetupInput {
  @required(gameId, 'The game.')
  readonly game!: GameId;

  @required(
    list(
      nested(() => PlayerInput),
      2,
      2,
    ),
    'The two players.',
  )
  readonly players!: readonly PlayerInput[];

  @optional(
    nested(() => TableInput),
    "A measured table. Its `deploymentZone` is the first player's and its `enemyDeploymentZone` the second's; left out, they are the scenario's.",
  )
  readonly table?: TableInput;

  @optional(nested(() => HexBoardInput), 'A hex board, for a game that is played on one.')
  readonly board?: HexBoardInput;

  @optional(text(), 'A key that `scenarios` lists. Left out, it is `skirmish`.')
  readonly scenario?: string;

  @optional(whole(1, MOST_TURNS), "A turn is one round of both players. Left out, the scenario's own.")
  readonly turns?: number;

  @optional(nested(() => OptionsInput), 'Conventions, house rules and the length unit, for the whole game.')
  readonly options?: OptionsInput;

  @optional(
    text(),
    'Given, Umpire rolls and draws, with other dice for every ruling. Left out, each handful and each draw is a prompt.',
  )
  readonly seed?: string;
}

@input("The players' own say. No rule is asked, and an `amended` event records it.")
export class AmendInput {
  @required(text(), 'Why, for the event.')
  readonly reason!: string;

  @optional(id, 'The unit to change. Given alone, it has Umpire ask afresh about distances and cover to that unit.')
  readonly unitId?: string;

  @optional(unit, 'The unit as it should be. It replaces the whole unit.')
  readonly unit?: object;

  @optional(placement, 'Where its first base should be; the others stand round it.')
  readonly at?: PlacementInput;

  @optional(hex, 'The hex that it should be in.')
  readonly hex?: HexInput;

  @optional(id, 'The transport that it should be in.')
  readonly aboard?: string;

  @optional(Whereabouts, 'Takes it off the table, or on a real table puts it back.')
  readonly whereabouts?: ValueOf<typeof Whereabouts>;

  @optional(id, 'The player whose score `points` changes.')
  readonly player?: string;

  @optional(decimal(-1_000_000, 1_000_000), "Added to that player's score.")
  readonly points?: number;
}

@input('The answer to one prompt.', { oneOf: true })
export class AnswerInput {
  @optional(id, "An option's id.")
  readonly choose?: string;

  @optional(
    placement,
    'Put the first base here. Umpire finds the routes and brings the others along, as near as the rules allow.',
  )
  readonly at?: PlacementInput;

  @optional(hex, 'Put the unit in this hex. Umpire finds the route.')
  readonly hex?: HexInput;

  @optional(nested(() => MoveInput), "Or give every base's route. A base that has none stays where it is.")
  readonly route?: MoveInput;

  @optional(nested(() => RollInput), 'The dice that were thrown.')
  readonly roll?: RollInput;

  @optional(text(), 'In place of table dice: Umpire rolls the rest of this ruling, or makes this draw, from this seed.')
  readonly seed?: string;

  @optional(decimal(-1e9, 1e9), 'A distance or a figure.')
  readonly number?: number;

  @optional(
    nested(() => AmendInput),
    "The players' own say, at any prompt: a slip, a house rule, something that Umpire does not cover.",
  )
  readonly amend?: AmendInput;
}

@args()
export class NewGameArgs {
  @required(nested(() => SetupInput), `The game, with up to ${LIMITS.army} units a side.`)
  readonly setup!: SetupInput;
}

@args()
export class PlayArgs {
  @required(text(LONGEST_STATE), 'The `state` of an earlier answer, unchanged.')
  readonly state!: string;

  @defaulted(
    list(
      nested(() => AnswerInput),
      MOST_ANSWERS,
    ),
    [],
    'The answers to its prompt, and to those that follow.',
  )
  readonly answers!: readonly AnswerInput[];
}
