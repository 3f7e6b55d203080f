import 'reflect-metadata';
import type { GraphQLSchema } from 'graphql';
import { buildSchemaSync } from 'type-graphql';
import { LookupResolver } from './lookup';
import { RulingResolver } from './rulings';
import { LegalActionsResolver } from './legal-actions';
import { MoveResolver } from './moves';
import { ArmyResolver } from './validate-army';
import { RosterResolver } from './rosters';
import { MatchupsResolver } from './matchups';
import { PlayResolver } from './play';
import { callResolversDirectly } from './execution/resolve';
import { finishInputs } from './execution/inputs';

export const schema: GraphQLSchema = buildSchemaSync({
  resolvers: [
    LookupResolver,
    RulingResolver,
    LegalActionsResolver,
    MoveResolver,
    ArmyResolver,
    RosterResolver,
    MatchupsResolver,
    PlayResolver,
  ],
  validate: false,
});

callResolversDirectly(schema);
finishInputs(schema);
