import {
  anyNumber,
  anyText,
  computed,
  enumeration,
  flag,
  id,
  list,
  nested,
  optional,
  output,
} from '../../engine/inputs';
import { required } from '../../engine/inputs';
import { PROMPT_KINDS } from '../../engine/play/prompt';
import type * as queries from '../../engine/queries';
import { OddsArgs } from '../../engine/queries/inputs/rulings';
import type { Objection } from '../../engine/rules/objections';
import { type EntryReference, explainedBy } from '../lookup/entries';
import { MoveOption } from '../moves/legal-moves';
import { Odds } from '../rulings/odds';
import { Step } from '../rulings/step';
import { objections } from '../verdict';

@output('Something that a player may pick, or a reason why not.')
class PromptOption {
  @required(id, 'What to answer `choose` with.')
  readonly id!: string;

  @required(
    anyText,
    '`activate`, `order`, `move`, `shoot`, `fight`, `react`, `act` or `pass` wherever one of those fits. `pass` is there whenever the rules let a player do nothing.',
  )
  readonly key!: string;

  @optional(anyText, 'Which order, move, reaction or ability: `ADVANCE`.')
  readonly name?: string;

  @required(anyText, 'For the players.')
  readonly label!: string;

  @optional(id, 'The unit that would act.')
  readonly unitId?: string;

  @optional(id, 'The unit that it would act on.')
  readonly targetId?: string;

  @required(flag, 'One marked legal is never refused.')
  readonly legal!: boolean;

  @required(objections, 'Why not.')
  readonly objections!: readonly Objection[];

  @computed(
    list(nested(() => Odds)),
    'Of the attack or test that it leads to, as things stand; empty where it leads to none, or the players have yet to give a distance. Worked out only when asked for.',
    { args: OddsArgs },
  )
  readonly odds!: (args: OddsArgs) => readonly Odds[];
}

@output('One question for one player. Where only one answer is possible, Umpire takes it and does not ask.')
export class Prompt {
  @required(id, 'Who is to answer.')
  readonly player!: string;

  @required(enumeration('PromptKind', 'How a prompt is answered.', PROMPT_KINDS), 'How it is answered.')
  readonly kind!: queries.Prompt['kind'];

  @required(anyText, 'Stable, for icons and translation.')
  readonly key!: string;

  @required(anyText, 'For the players.')
  readonly text!: string;

  @explainedBy
  readonly explainedBy?: EntryReference;

  @optional(id, 'The unit that it is about.')
  readonly unitId?: string;

  @required(
    list(nested(() => PromptOption)),
    'All that CHOOSE offers. A prompt of another kind may have some too, such as staying put.',
  )
  readonly options!: readonly PromptOption[];

  @optional(nested(() => MoveOption), "For PLACE: where the unit's first base, or its counter, may go.")
  readonly move?: MoveOption;

  @optional(nested(() => Step), 'For ROLL: the dice to throw.')
  readonly roll?: object;

  @optional(
    anyNumber,
    'For NUMBER, a measured distance or a figure that only the players know: the lowest that is accepted.',
  )
  readonly least?: number;

  @optional(anyNumber, 'For NUMBER: the highest that is accepted.')
  readonly most?: number;

  @optional(flag, 'For NUMBER: it must be a whole number.')
  readonly whole?: boolean;
}
