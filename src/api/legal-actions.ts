import * as queries from '../engine/queries';
import { Args, Ctx, Query, Resolver } from 'type-graphql';
import { anyText, enumeration, flag, list, nested, optional, output, required } from '../engine/inputs';
import { type Availability, AVAILABILITY_KINDS } from '../engine/kit/availability';
import { LegalActionsArgs } from '../engine/queries/inputs/legal-actions';
import type { Context } from './context';
import { type Objection, objections, Verdict, VerdictFields } from './verdict';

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

@Resolver()
export class LegalActionsResolver {
  @Query(() => LegalActions, { description: 'What a unit may do now, and why not for the rest.' })
  legalActions(@Args(() => LegalActionsArgs) given: LegalActionsArgs, @Ctx() { work }: Context): LegalActions {
    return queries.legalActions(given, work);
  }
}
