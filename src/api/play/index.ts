import { Args, Ctx, Extensions, Query, Resolver } from 'type-graphql';
import * as queries from '../../engine/queries';
import { GameArgs } from '../../engine/queries/inputs/lookup';
import { NewGameArgs, PlayArgs } from '../../engine/queries/inputs/play';
import type { Context } from '../context';
import { Play, ReadyArmy, Scenario } from './types';

@Resolver()
export class PlayResolver {
  @Query(() => [Scenario], { description: 'The scenarios that a game can be played in. The first is its default.' })
  @Extensions({ lookup: true })
  scenarios(@Args(() => GameArgs) given: GameArgs): readonly Scenario[] {
    return queries.scenarios(given);
  }

  @Query(() => [ReadyArmy], { description: 'Two small armies that can play each other, for trying a game.' })
  @Extensions({ lookup: true })
  readyArmies(@Args(() => GameArgs) given: GameArgs, @Ctx() { work }: Context): readonly ReadyArmy[] {
    return queries.readyArmies(given, work);
  }

  @Query(() => Play, { description: 'Starts a game, and runs on to the first thing that only a player can settle.' })
  newGame(@Args(() => NewGameArgs) given: NewGameArgs, @Ctx() { work }: Context): Promise<Play> {
    return queries.newGame(given, work);
  }

  @Query(() => Play, {
    description: 'Applies the answers in order, running on after each. With none, it gives the same prompt again.',
  })
  play(@Args(() => PlayArgs) given: PlayArgs, @Ctx() { work }: Context): Play {
    return queries.play(given, work);
  }
}
