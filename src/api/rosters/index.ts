import { Args, Ctx, Query, Resolver } from 'type-graphql';
import { ImportRosterArgs } from '../../engine/queries/inputs/rosters';
import type { Context } from '../context';
import { Roster } from './types';

import * as queries from '../../engine/queries';

@Resolver()
export class RosterResolver {
  @Query(() => Roster, { description: "Reads an army builder's roster into entries, units and an army." })
  importRoster(@Args(() => ImportRosterArgs) given: ImportRosterArgs, @Ctx() { work }: Context): Promise<Roster> {
    return queries.importRoster(given, work);
  }
}
