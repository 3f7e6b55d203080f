import { anyNumber, anyText, anyWhole, flag, id, length, list, nested, optional, output } from '../../engine/inputs';
import { required } from '../../engine/inputs';
import { Whereabouts } from '../../engine/play/inputs/saved';
import type * as queries from '../../engine/queries';
import { gameId } from '../../engine/queries/inputs/lookup';
import { Example } from '../lookup/types';
import { Point } from '../moves/types';
import { Unit } from '../per-game';
import { Ruling } from '../rulings';
import { Verdict, VerdictFields } from '../verdict';
import { Hex, PlayBoard, PlayTable } from './board';
import { Prompt } from './prompt';

@output(
  "Every game has `skirmish`, its default: exactly `turns` turns, or until one player has nothing left; a point for each enemy unit destroyed; most points wins. Other keys are the scenario's name in kebab case: `king-of-the-hill`.",
)
export class Scenario {
  @required(anyText, "For a set-up's `scenario`.")
  readonly key!: string;

  @required(anyText, 'For the players.')
  readonly name!: string;

  @required(anyText, 'How it is set up and won.')
  readonly text!: string;

  @required(anyWhole, 'How many turns it lasts, unless the set-up or its own text says otherwise.')
  readonly turns!: number;
}

@output("A unit of a ready-made army, as a player's `units` takes it.")
class ReadyUnit {
  @required(id, 'No other ready-made unit of the game has it.')
  readonly id!: string;

  @required(nested(() => Unit), 'The unit, with its lengths in inches.')
  readonly unit!: object;

  @optional(anyNumber, 'What it costs, in a game that has points.')
  readonly points?: number;
}

@output('A small army for trying a game.')
export class ReadyArmy {
  @required(anyText, 'For the players.')
  readonly name!: string;

  @required(list(nested(() => ReadyUnit)), 'Its units.')
  readonly units!: readonly ReadyUnit[];
}

@output('Something that happened in a game.')
class PlayEvent {
  @required(
    anyText,
    '`turn-began`, `activated`, `moved`, `attacked`, `acted`, `destroyed`, `scored`, `amended` or `game-over` wherever one fits.',
  )
  readonly key!: string;

  @required(anyText, 'For the players.')
  readonly text!: string;

  @required(anyWhole, 'The turn that it happened in; 0 before the first.')
  readonly turn!: number;

  @optional(id, 'Whose doing it was.')
  readonly player?: string;

  @optional(id, 'The unit that it is about.')
  readonly unitId?: string;

  @optional(id, 'The unit that it was done to.')
  readonly targetId?: string;

  @optional(nested(() => Ruling), 'For an attack, test or action: the ruling, once it is complete.')
  readonly ruling?: object;

  @optional(
    nested(() => Example),
    'With `ruling`: the `resolveAttack` or `resolveAction` request, dice and choices included, that gives it.',
  )
  readonly request?: Example;
}

@output('A round base on a measured table.')
class Base extends Point {
  @required(length, 'Its radius.')
  readonly radius!: number;

  @optional(anyNumber, 'The way it faces, in degrees: 0 points along +x, and 90 along +y.')
  readonly heading?: number;
}

@output("Part of a unit's state, in one form for every game.")
class Badge {
  @required(anyText, 'Stable, for icons and translation: `pins`.')
  readonly key!: string;

  @required(anyText, 'For the players.')
  readonly label!: string;

  @optional(anyText, 'Null for a state that is simply so.')
  readonly value?: string;
}

@output('A unit as the game now has it.')
class UnitInPlay {
  @required(id, 'Its id in the set-up.')
  readonly id!: string;

  @required(id, 'Whose it is.')
  readonly player!: string;

  @required(anyText, 'Its name, or else its id. Where two units have one name, each has its id in brackets after it.')
  readonly name!: string;

  @required(flag, 'It has nobody left.')
  readonly destroyed!: boolean;

  @required(Whereabouts, 'Where it is, or was when it was destroyed.')
  readonly whereabouts!: queries.UnitInPlay['whereabouts'];

  @optional(id, 'The transport that it rides in.')
  readonly aboard?: string;

  @required(list(nested(() => Base)), 'Empty while it is not on a measured table.')
  readonly bases!: readonly Base[];

  @optional(nested(() => Hex), 'Null while it is not on a hex board.')
  readonly hex?: Hex;

  @required(list(nested(() => Badge)), 'Its state, in one form for every game: pins 2, order ADVANCE.')
  readonly badges!: readonly Badge[];

  @required(nested(() => Unit), 'As the single queries and `amend` take it.')
  readonly unit!: object;
}

@output('An objective, smoke, a mine or a wreck.')
class PlayMarker {
  @required(id, 'It stays the same while the marker lasts.')
  readonly id!: string;

  @required(anyText, 'Stable, for icons and translation: `objective`.')
  readonly key!: string;

  @required(anyText, 'For the players.')
  readonly label!: string;

  @optional(id, 'Whose it is, or who holds it.')
  readonly player?: string;

  @optional(nested(() => Point), 'On a measured table: its centre.')
  readonly at?: Point;

  @optional(list(nested(() => Point)), 'On a measured table: its outline.')
  readonly outline?: readonly Point[];

  @optional(list(nested(() => Hex)), 'On a hex board: its hexes.')
  readonly hexes?: readonly Hex[];
}

@output("A player's points so far.")
class Score {
  @required(id, 'The player.')
  readonly player!: string;

  @required(anyNumber, 'As the scenario counts them.')
  readonly points!: number;
}

@output(
  'A game in progress. An answer that the rules forbid gives `legal: false`; the state is then as it was before that answer.',
  {
    implementing: Verdict,
  },
)
export class Play extends VerdictFields {
  @required(
    anyText,
    'The whole game so far, as text that the app stores and never reads. The same answers always give the same text.',
  )
  readonly state!: string;

  @required(gameId, 'The game that is being played.')
  readonly game!: queries.Play['game'];

  @required(anyWhole, 'The turn; 0 before the first.')
  readonly turn!: number;

  @required(anyText, "The part of the turn, in the game's own words and in kebab case.")
  readonly phase!: string;

  @optional(nested(() => Prompt), 'Null once the game is over.')
  readonly prompt?: Prompt;

  @required(list(nested(() => PlayEvent)), 'What happened in this request, in order.')
  readonly events!: readonly PlayEvent[];

  @required(list(nested(() => UnitInPlay)), 'Every unit of both players, destroyed or not.')
  readonly units!: readonly UnitInPlay[];

  @required(list(nested(() => PlayMarker)), 'Objectives, smoke, mines, wrecks.')
  readonly markers!: readonly PlayMarker[];

  @optional(nested(() => PlayTable), 'The measured table as it now is, for drawing it.')
  readonly table?: PlayTable;

  @optional(nested(() => PlayBoard), 'The hex board as it now is, for drawing it.')
  readonly board?: PlayBoard;

  @required(list(nested(() => Score)), "Each player's points.")
  readonly scores!: readonly Score[];

  @optional(id, 'Null for a draw, and until the game is over.')
  readonly winner?: string;
}
