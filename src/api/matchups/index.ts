import { Args, Ctx, Query, Resolver } from 'type-graphql';
import { MatchupsArgs } from '../../engine/queries/inputs/matchups';
import type { Context } from '../context';
import { Matchups } from './types';

import * as queries from '../../engine/queries';

@Resolver()
export class MatchupsResolver {
  @Query(() => Matchups, {
    description: 'Exact means and kill chances for several attackers against several targets at several distances.',
  })
  matchups(@Args(() => MatchupsArgs) given: MatchupsArgs, @Ctx() { work }: Context): Matchups {
    return queries.matchups(given, work);
  }
}
