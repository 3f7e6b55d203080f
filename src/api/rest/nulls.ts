import { getNamedType, type GraphQLInputType, isInputObjectType } from 'graphql';
import { recordOf } from '../../engine/core/lists';

/** Native serialisers write a null for each field of a @oneOf object that is not chosen. GraphQL forbids that; REST need not. */
export function dropNullChoices(value: unknown, declared: GraphQLInputType): void {
  const type = getNamedType(declared);
  if (!isInputObjectType(type)) return;
  if (Array.isArray(value)) for (const item of value) dropNullChoices(item, type);
  const entries = Object.entries(recordOf(value));
  const hasChoice = type.isOneOf && entries.some(([, inner]) => inner !== null);
  for (const [name, inner] of entries) {
    const field = type.getFields()[name];
    if (field && inner === null && hasChoice) recordOf(value)[name] = undefined;
    else if (field) dropNullChoices(inner, field.type);
  }
}
