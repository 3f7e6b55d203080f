import * as queries from '../engine/queries';
import { Args, Ctx, Query, Resolver } from 'type-graphql';
import { anyNumber, anyText, list, output, required } from '../engine/inputs';
import { ValidateArmyArgs } from '../engine/queries/inputs/army';
import type { Context } from './context';
import { Verdict, VerdictFields } from './verdict';

@output('Whether an army list keeps to the rules.', { implementing: Verdict })
class ArmyVerdict extends VerdictFields {
  @required(anyNumber, "The sum of its entries' points.")
  readonly points!: number;

  @required(list(anyText), 'What Umpire could not check, for want of the rule or of a figure in the request.')
  readonly unchecked!: readonly string[];
}

@Resolver()
export class ArmyResolver {
  @Query(() => ArmyVerdict, { description: 'Checks an army list, and gives every objection at once.' })
  validateArmy(@Args(() => ValidateArmyArgs) given: ValidateArmyArgs, @Ctx() { work }: Context): ArmyVerdict {
    return queries.validateArmy(given, work);
  }
}
