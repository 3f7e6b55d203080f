import { anyText, args, enumeration, flag, list, nested, optional, output, required } from '../engine/inputs';
import { type Availability, AVAILABILITY_KINDS } from '../engine/kit/availability';
import { WithOptions } from './options';
import { perGame } from './per-game';
import { query } from './query';
import { type Objection, objections, Verdict, VerdictFields } from './verdict';

const situations = perGame('SituationInput', 'A unit, and what is going on around it.', (game) => game.situation);

@output('Something that a unit might do now.')
class ActionOption implements Availability {
  @required(
    enumeration('ActionKind', 'What sort of thing a unit might do.', AVAILABILITY_KINDS),
    'What sort of thing it is.',
  )
  readonly kind!: Availability['kind'];

  @required(anyText, "As a request would name it: an enum value, a weapon's name, or a field of the action input.")
  readonly name!: string;

  @required(flag, 'Whether the unit may do it now.')
  readonly legal!: boolean;

  @required(objections, 'Why not.')
  readonly objections!: readonly Objection[];

  @optional(anyText, 'What doing it would take or cost.')
  readonly note?: string;
}

@output('What a unit may do now.', { implementing: Verdict })
class LegalActions extends VerdictFields {
  @required(list(nested(() => ActionOption)), 'Its orders, reactions, weapons and actions, allowed or not.')
  readonly options!: readonly Availability[];
}

@args()
class LegalActionsArgs extends WithOptions {
  @required(nested(() => situations.input), 'The unit and its situation.')
  readonly situation!: object;
}

export const legalActions = query({
  name: 'legalActions',
  description: 'What a unit may do now, and why not for the rest.',
  args: LegalActionsArgs,
  returns: nested(() => LegalActions),
  answer({ situation, options }, { work }): LegalActions {
    const { log, answer } = situations.ask('situation', situation, options, work);
    return { ...log.close(), options: answer };
  },
});
