import type { ArmyCheck } from './army';
import type { Deed } from './deeds';
import type { Ledger } from './ledger';
import type { Movement } from './movement/description';
import type { Plan } from './plan';
import type { Book } from './rulebook';
import type { Sight } from './sight';

/** A class whose fields describe an input or an answer. */
export type Shape<T extends object = object> = new () => T;

/** Something that a game can be asked. `answer` gets an input that has been checked, with its lengths in inches. */
export interface Question<Answer, L extends Ledger = Ledger> {
  readonly input: Shape;
  /** For one of several actions that share an input. */
  readonly description?: string;
  answer(input: object, referee: L): Answer;
}

export function question<Input extends object, Answer, L extends Ledger>(
  input: Shape<Input>,
  answer: (input: Input, referee: L) => Answer,
  description?: string,
): Question<Answer, L> {
  return { input, answer, description };
}

export interface SightQuestion<L extends Ledger = Ledger> extends Question<Sight, L> {
  /** The fields of the game's attack input that the board settles. */
  readonly settles: readonly string[];
}

export interface UnitCard {
  readonly name: string;
  readonly text: string;
  /** As a caller would write the game's unit input, with only the figures that the game gives. */
  readonly unit: object;
}

/** All that the API knows of a game. `L` is the game's own referee. */
export interface Game<L extends Ledger = Ledger> {
  /** Its field in every input and answer that has one for each game: `konflikt47`. */
  readonly field: string;
  readonly rulebook: Book<L>;
  /** The unit input; units come back in the same shape. */
  readonly unit: Shape;
  /** Outcomes peculiar to the game that an app must act on. */
  readonly details?: Shape;
  /** A plan is left out only when the referee has objected. */
  readonly attack: Question<Plan | undefined, L>;
  readonly action?: Question<Plan | undefined, L>;
  readonly situation?: Question<readonly Deed[], L>;
  /** Describes a unit's moves from where it stands. */
  readonly position?: Question<Movement, L>;
  readonly sight?: SightQuestion<L>;
  readonly army?: Question<ArmyCheck, L>;
  /** The published weapon table, as a caller would write the game's weapon input. */
  readonly weapons?: { readonly shape: Shape; readonly rows: readonly object[] };
  readonly cards?: readonly UnitCard[];
}
