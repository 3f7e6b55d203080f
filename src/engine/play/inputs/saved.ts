import { GraphQLJSON } from 'graphql-scalars';
import { LIMITS } from '../../core/limits';
import { anyText, decimal, defaulted, enumeration, flag, id, length, list, nested, optional } from '../../inputs';
import { points, required, scalar, text, whole } from '../../inputs';
import { HexBoardInput, HexInput } from '../../inputs/hexes';
import { placement, type PlacementInput, PointInput, pointList, TableInput, TerrainKind } from '../../inputs/table';
import type { Marker } from '../match';
import type { Whereabouts as Where } from '../played-unit';

// The stored format. These classes are not in the schema: they check a state as any other input is checked.
// A field may be added if it is optional. Any other change needs a new format and a migration.

/** Checked by whoever reads it. */
const json = scalar(GraphQLJSON);
const hex = nested(() => HexInput);

export const MOST_TURNS = 99;

export const Whereabouts = enumeration<Where>('Whereabouts', 'Where a unit is.', {
  RESERVE: 'Off the table, and yet to deploy or arrive.',
  TABLE: 'On the table, or in a transport.',
  GONE: 'It has left the game without being destroyed.',
});

export class SavedUnit {
  @required(id, 'Its id.')
  readonly id!: string;

  @required(whole(0, 1), "Its player's place in `players`.")
  readonly side!: number;

  @required(json, "In the game's unit input, in inches.")
  readonly unit!: unknown;

  @optional(points, 'What it cost.')
  readonly points?: number;

  @required(length, "Its bases' radius.")
  readonly radius!: number;

  @required(Whereabouts, 'Where it is.')
  readonly where!: Where;

  @optional(id, 'Its transport.')
  readonly aboard?: string;

  @optional(list(decimal(-10_000, 10_000), 3 * LIMITS.models), 'The x, y and heading of each base in turn.')
  readonly bases?: readonly number[];

  @optional(hex, 'Its hex.')
  readonly hex?: HexInput;

  @optional(json, "The game's notes on it.")
  readonly notes?: unknown;
}

export class SavedMarker implements Marker {
  @required(anyText, 'Its id.')
  readonly id!: string;

  @required(anyText, 'What it is.')
  readonly key!: string;

  @required(anyText, 'For the players.')
  readonly label!: string;

  @optional(id, 'Whose it is.')
  readonly player?: string;

  @optional(nested(() => PointInput), 'Its centre.')
  readonly at?: PointInput;

  @optional(pointList, 'Its outline.')
  readonly outline?: readonly PointInput[];

  @optional(list(hex, 1000), 'Its hexes.')
  readonly hexes?: readonly HexInput[];

  @optional(TerrainKind, 'The terrain that it counts as.')
  readonly terrain?: Marker['terrain'];
}

export class SavedAmendment {
  @required(text(), 'Why.')
  readonly reason!: string;

  @optional(id, 'The unit that it changes.')
  readonly unitId?: string;

  @optional(json, "In the game's unit input, in inches.")
  readonly unit?: object;

  @optional(placement, 'Its new place.')
  readonly at?: PlacementInput;

  @optional(hex, 'Its new hex.')
  readonly hex?: HexInput;

  @optional(Whereabouts, 'Where it now is.')
  readonly whereabouts?: Where;

  @optional(id, 'Its new transport.')
  readonly aboard?: string;

  @optional(id, 'Whose score it changes.')
  readonly player?: string;

  @optional(decimal(-1_000_000, 1_000_000), 'Added to that score.')
  readonly points?: number;
}

/** A game at the start of a step, and the answers that have been given since. */
export class SavedGame {
  @required(text(), "The game's id.")
  readonly game!: string;

  @required(list(id, 2, 2), "The players' ids.")
  readonly players!: readonly string[];

  @required(text(), "The scenario's key.")
  readonly scenario!: string;

  @optional(whole(1, MOST_TURNS), 'The number of turns, where the set-up gave one.')
  readonly turns?: number;

  @optional(json, 'The options of every ruling.')
  readonly options?: unknown;

  @optional(text(), 'What the seeds of the rulings are made from.')
  readonly seed?: string;

  @optional(nested(() => TableInput), 'The measured table, in inches.')
  readonly table?: TableInput;

  @optional(nested(() => HexBoardInput), 'The hex board.')
  readonly board?: HexBoardInput;

  @defaulted(whole(0, 10 * MOST_TURNS), 0, 'The turn.')
  readonly turn!: number;

  @required(text(), 'The step that is under way.')
  readonly phase!: string;

  @defaulted(whole(0, 1_000_000_000), 0, 'How many seeds have been drawn.')
  readonly seeds!: number;

  @defaulted(flag, false, 'The game is over.')
  readonly over!: boolean;

  @optional(id, 'Who won.')
  readonly winner?: string;

  @required(
    list(
      nested(() => SavedUnit),
      2 * LIMITS.army,
      2,
    ),
    'The units.',
  )
  readonly units!: readonly SavedUnit[];

  @defaulted(
    list(
      nested(() => SavedMarker),
      LIMITS.terrain,
    ),
    [],
    'The markers.',
  )
  readonly markers!: readonly SavedMarker[];

  @optional(json, "The game's notes.")
  readonly notes?: unknown;

  @optional(json, 'What the players have said about a real table.')
  readonly known?: unknown;

  @optional(json, 'The answers since the step began.')
  readonly journal?: unknown;
}
