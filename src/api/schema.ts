import 'reflect-metadata';
import { assertInputObjectType, type GraphQLField, type GraphQLSchema, isObjectType } from 'graphql';
import { Args, buildSchemaSync, Extensions, Query, Resolver } from 'type-graphql';
import { checked } from '../engine/inputs/validate';
import { fieldsOf } from '../engine/inputs/fields';
import { oneOfInputs, outputs } from '../engine/inputs/shapes';
import type { Shape } from '../engine/rules/question';
import { queries } from './queries';
import type { Context } from './query';

@Resolver()
class Queries {}

for (const { name, description, args, returns, nullable = false, lookup = false } of queries) {
  if (args) Args(() => args)(Queries.prototype, name, 0);
  Extensions({ lookup })(Queries.prototype, name);
  Query(returns.type, { description, nullable })(Queries.prototype, name, {});
}

export const schema: GraphQLSchema = buildSchemaSync({ resolvers: [Queries], validate: false });

function fieldOf(typeName: string, name: string): GraphQLField<object, Context, object> | undefined {
  const type = schema.getType(typeName);
  return isObjectType(type) ? type.getFields()[name] : undefined;
}

/** type-graphql's own way in searches every input class for every field of every request, so the door takes its place. */
function resolveWith(
  field: GraphQLField<object, Context, object> | undefined,
  args: Shape | undefined,
  answer: (root: object, args: object, context: Context) => unknown,
): void {
  if (field)
    field.resolve = (root, given, context) => answer(root, args ? checked(args, given, context.work) : given, context);
}

for (const each of queries) {
  resolveWith(fieldOf('Query', each.name), each.args, (_, args, context) => each.answer(args, context));
}

for (const [typeName, shape] of outputs) {
  for (const { name, computed } of fieldsOf(shape)) {
    if (computed) resolveWith(fieldOf(typeName, name), computed.args, (root, args) => computed.from(root, args));
  }
}

for (const name of oneOfInputs) {
  if (schema.getType(name)) assertInputObjectType(schema.getType(name)).isOneOf = true;
}
