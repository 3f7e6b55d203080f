import { anyNumber, anyText, anyWhole, enumeration, flag, length, list, nested } from '../../engine/inputs';
import { MoveKind } from '../../engine/queries/inputs/moves';
import { optional, output, required, type ValueOf } from '../../engine/inputs';
import { type Conclusion, DIRECTIONS, type MoveOwed, WINNERS } from '../../engine/rules/plan';
import { outputPerGame, Unit } from '../per-game';
import { MeasureFields } from './odds';
import { Choice, Step } from './step';

const Progress = enumeration('Progress', 'How far a ruling has got.', {
  ROLL_OWED: 'Throw the dice that `next` describes, add them to `dice.rolled` and ask again.',
  CHOICE_OWED: 'Answer `choice`, add the answer to `choices` and ask again.',
  COMPLETE: 'Nothing more is owed.',
});

const Details = outputPerGame('Details', 'Outcomes that are peculiar to one game.', (game) => game.details);

@output('One handful that has been thrown.')
class Roll {
  @required(nested(() => Step), 'What it was for.')
  readonly step!: Step;

  @optional(list(anyWhole), 'Null where the players only counted successes.')
  readonly faces?: readonly number[];

  @optional(anyWhole, 'Null where the roll has nothing to reach.')
  readonly successes?: number;
}

@output('What one measure came to.')
class Measured extends MeasureFields {
  @required(anyNumber, 'Its value.')
  readonly value!: number;
}

@output('A unit as a ruling leaves it.')
class UnitAfter {
  @required(anyText, 'Where the request had it: `attacker`, `target`, `nearTarget.0`, `unit`.')
  readonly path!: string;

  @required(nested(() => Unit), 'The unit. A destroyed one has no models left.')
  readonly unit!: object;
}

@output('A decision that was taken.')
class Chosen {
  @required(anyText, "The choice's key.")
  readonly key!: string;

  @required(anyText, 'The answer taken.')
  readonly answer!: string;
}

@output('A move that a ruling forces or allows.')
class MoveAfter implements MoveOwed {
  @required(anyText, 'Where the request had the unit.')
  readonly path!: string;

  @required(MoveKind, 'The kind of move to ask `legalMoves` and `checkMove` about, with the returned unit.')
  readonly kind!: MoveOwed['kind'];

  @required(flag, 'Whether the unit must make it.')
  readonly forced!: boolean;

  @required(enumeration('MoveDirection', 'Which way a unit moves.', DIRECTIONS), 'Which way.')
  readonly direction!: MoveOwed['direction'];

  @optional(length, "How far on a measured table; null where the unit's own card decides.")
  readonly distance?: number;

  @optional(anyWhole, 'How far on a hex board.')
  readonly hexes?: number;

  @required(anyText, 'Why.')
  readonly reason!: string;
}

@output('What happened, as far as the dice and choices go.')
export class Result {
  @required(Progress, 'Whether anything is still owed.')
  readonly progress!: ValueOf<typeof Progress>;

  @optional(nested(() => Step), 'The roll that is owed.')
  readonly next?: Step;

  @optional(nested(() => Choice), 'The decision that is owed.')
  readonly choice?: Choice;

  @optional(anyText, 'The seed that replays these dice.')
  readonly seed?: string;

  @optional(anyText, 'The algorithm that turned the seed into dice.')
  readonly generator?: string;

  @required(list(nested(() => Roll)), 'The handfuls thrown so far, in order.')
  readonly rolls!: readonly Roll[];

  @required(list(nested(() => Chosen)), 'Once complete: the decisions taken, defaults included.')
  readonly choices!: readonly Chosen[];

  @required(list(nested(() => Measured)), 'Empty until the ruling is complete.')
  readonly measures!: readonly Measured[];

  @required(anyText, 'What happened, or what is owed, in a line.')
  readonly summary!: string;

  @required(
    list(nested(() => UnitAfter)),
    'Once complete: every unit of the request as it now stands, to be sent back in the next one.',
  )
  readonly units!: readonly UnitAfter[];

  @optional(enumeration('Winner', 'Who won a fight.', WINNERS), 'Once a fight is complete: who won this round.')
  readonly winner?: Conclusion['winner'];

  @required(list(nested(() => MoveAfter)), 'Once complete: the moves that units must or may now make.')
  readonly moves!: readonly MoveOwed[];

  @optional(nested(() => Details), 'Once complete: other outcomes that an app must act on.')
  readonly details?: object;
}
