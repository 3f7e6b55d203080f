import type { ArmyCheck } from './army';
import type { Availability } from './availability';
import type { RulingLog } from '../rules/ruling-log';
import type { Movement } from '../movement/description';
import type { Plan } from '../rules/plan';
import type { Question, Shape } from '../rules/question';
import type { RulingBook } from '../rules/rulebook';
import type { Sight } from '../movement/sight';

export interface SightQuestion<L extends RulingLog = RulingLog> extends Question<Sight, L> {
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
export interface Game<L extends RulingLog = RulingLog> {
  /** Its field in every input and answer that has one for each game: `konflikt47`. */
  readonly field: string;
  readonly rulebook: RulingBook<L>;
  /** The unit input; units come back in the same shape. */
  readonly unit: Shape;
  /** Outcomes peculiar to the game that an app must act on. */
  readonly details?: Shape;
  /** A plan is left out only when the referee has objected. */
  readonly attack: Question<Plan | undefined, L>;
  /** Its attacks include the BOMBARDMENT, beside shooting and melee. */
  readonly bombards?: boolean;
  readonly action?: Question<Plan | undefined, L>;
  readonly situation?: Question<readonly Availability[], L>;
  /** Describes a unit's moves from where it stands. */
  readonly position?: Question<Movement, L>;
  readonly sight?: SightQuestion<L>;
  readonly army?: Question<ArmyCheck, L>;
  /** The published weapon table, as a caller would write the game's weapon input. */
  readonly weapons?: { readonly shape: Shape; readonly rows: readonly object[] };
  readonly cards?: readonly UnitCard[];
}
