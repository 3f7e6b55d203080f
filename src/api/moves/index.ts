import { Args, Ctx, Query, Resolver } from 'type-graphql';
import { LegalMovesArgs, LineOfSightArgs, MoveArgs } from '../../engine/queries/inputs/moves';
import type { Context } from '../context';
import { LegalMoves } from './legal-moves';
import { LineOfSight } from './line-of-sight';
import { pictureOfOptions, pictureOfRoutes, pictureOfSight } from './pictures';
import { MoveVerdict } from './routes';

import * as queries from '../../engine/queries';

@Resolver()
export class MoveResolver {
  @Query(() => LegalMoves, {
    description:
      'Where a unit may end each kind of move: the true region on a measured table, or the hexes with their costs.',
  })
  legalMoves(@Args(() => LegalMovesArgs) given: LegalMovesArgs, @Ctx() { work }: Context): LegalMoves {
    const answer = queries.legalMoves(given, work);
    return { ...answer, svg: () => pictureOfOptions(answer, work) };
  }

  @Query(() => MoveVerdict, { description: 'Judges the route exactly as given.' })
  checkMove(@Args(() => MoveArgs) given: MoveArgs, @Ctx() { work }: Context): MoveVerdict {
    const answer = queries.checkMove(given, work);
    return { ...answer, svg: () => pictureOfRoutes(answer, work) };
  }

  @Query(() => MoveVerdict, { description: "The cheapest legal route to the move's last point or hex." })
  findRoute(@Args(() => MoveArgs) given: MoveArgs, @Ctx() { work }: Context): MoveVerdict {
    const answer = queries.findRoute(given, work);
    return { ...answer, svg: () => pictureOfRoutes(answer, work) };
  }

  @Query(() => LineOfSight, {
    description: 'Measures from one unit to another: distance, sight, cover, smoke, facing and arc.',
  })
  lineOfSight(@Args(() => LineOfSightArgs) given: LineOfSightArgs, @Ctx() { work }: Context): LineOfSight {
    const answer = queries.lineOfSight(given, work);
    return { ...answer, svg: () => pictureOfSight(answer, work) };
  }
}
