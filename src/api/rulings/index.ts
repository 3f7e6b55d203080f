import * as queries from '../../engine/queries';
import { Args, Ctx, Query, Resolver } from 'type-graphql';
import { computed, list, nested, optional, output, required } from '../../engine/inputs';
import { OddsArgs, ResolveActionArgs, ResolveAttackArgs } from '../../engine/queries/inputs/rulings';
import type { Context } from '../context';
import { Verdict, VerdictFields } from '../verdict';
import { Odds } from './odds';
import { Result } from './result';
import { Step } from './step';

@output('A ruling: the plan, its odds, and what the dice made of it.', { implementing: Verdict })
export class Ruling extends VerdictFields {
  @required(list(nested(() => Step)), 'The whole plan, enough to finish the ruling at the table without asking again.')
  readonly steps!: readonly Step[];

  @computed(
    list(nested(() => Odds)),
    'Exact or refused, unless `options.estimateOdds` is set. They are independent of `dice`, and an unanswered choice takes its default. Computed only when asked for.',
    { args: OddsArgs },
  )
  readonly odds!: (args: OddsArgs) => readonly Odds[];

  @optional(nested(() => Result), 'What happened. Null when the ruling is not legal.')
  readonly result?: Result;
}

@Resolver()
export class RulingResolver {
  @Query(() => Ruling, { description: "One unit's shooting, or one round of a fight." })
  resolveAttack(@Args(() => ResolveAttackArgs) given: ResolveAttackArgs, @Ctx() { work }: Context): Ruling {
    return queries.resolveAttack(given, work);
  }

  @Query(() => Ruling, { description: 'Whatever else needs a ruling: tests, reactions, abilities, hazards, upkeep.' })
  resolveAction(@Args(() => ResolveActionArgs) given: ResolveActionArgs, @Ctx() { work }: Context): Ruling {
    return queries.resolveAction(given, work);
  }
}
