import { type GraphQLField, type GraphQLSchema, isObjectType } from 'graphql';
import { getMetadataStorage } from 'type-graphql';
import type { Shape } from '../../engine/rules/question';
import { recordOf } from '../../engine/core/lists';
import { fieldsOf } from '../../engine/inputs/fields';
import { outputs } from '../../engine/inputs/shapes';
import { checked } from '../../engine/inputs/validate';
import type { Context } from '../context';

/** What even a look-up costs, each time that a request asks it. */
const WORK_A_QUERY = 5000;

export const isShape = (value: unknown): value is Shape => typeof value === 'function';

/**
 * Gives each field a resolver that checks the arguments and calls the method, which takes `@Args` and then `@Ctx`.
 * type-graphql's own searches every input class for every field of every request, and then validates in a second pass.
 */
export function callResolversDirectly(schema: GraphQLSchema): void {
  function resolveWith(
    typeName: string,
    name: string,
    args: Shape | undefined,
    answer: (root: object, args: object, context: Context) => unknown,
  ): void {
    const type = schema.getType(typeName);
    const field: GraphQLField<object, Context, object> | undefined = isObjectType(type)
      ? type.getFields()[name]
      : undefined;
    if (!field) return;
    field.extensions = { ...field.extensions, args };
    field.resolve = (root, given, context) => answer(root, args ? checked(args, given, context.work) : given, context);
  }

  const { queries, params } = getMetadataStorage();
  for (const { target, methodName, schemaName } of queries) {
    const resolver = recordOf(Reflect.construct(target, []));
    const method = resolver[methodName];
    if (typeof method !== 'function') continue;
    const own = params.filter((param) => param.target === target && param.methodName === methodName);
    const shape = own.flatMap((param) => (param.kind === 'args' ? [param.getType()] : [])).find(isShape);
    resolveWith('Query', schemaName, shape, (_, args, context) => {
      context.work.charge(WORK_A_QUERY);
      return Reflect.apply(method, resolver, shape ? [args, context] : [context]);
    });
  }
  for (const [typeName, shape] of outputs) {
    for (const { name, computed } of fieldsOf(shape)) {
      if (computed) resolveWith(typeName, name, computed.args, (root, args) => computed.from(root, args));
    }
  }
}
