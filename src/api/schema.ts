import 'reflect-metadata';
import { assertInputObjectType, type GraphQLSchema } from 'graphql';
import { buildSchemaSync } from 'type-graphql';
import { inputs } from '../engine/inputs/shapes';
import { LookupResolver } from './lookup';
import { RulingResolver } from './rulings';
import { LegalActionsResolver } from './legal-actions';
import { MoveResolver } from './moves';
import { ArmyResolver } from './validate-army';
import { RosterResolver } from './rosters';
import { MatchupsResolver } from './matchups';
import { PlayResolver } from './play';
import { callResolversDirectly } from './execution/resolve';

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

// type-graphql has no way to say @oneOf.
for (const [name, { oneOf }] of inputs) {
  if (oneOf && schema.getType(name)) assertInputObjectType(schema.getType(name)).isOneOf = true;
}
