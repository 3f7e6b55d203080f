import { getNamedType, isAbstractType, isObjectType, type GraphQLNamedType, type GraphQLSchema } from 'graphql';
import { answeredFields, isOdds, isShortRule, SHORT_RULE, type Field } from './fields';

/** How many times a type that contains itself is opened. */
const DEEPEST_RECURSION = 4;

/** The selection set, as GraphQL text, that asks for everything a query answers. Its odds take `$odds`. */
export function selectEverything(schema: GraphQLSchema, query: Field, withOdds: boolean): string {
  function within(type: GraphQLNamedType, above: readonly GraphQLNamedType[]): string {
    if (isAbstractType(type)) {
      const cases = schema.getPossibleTypes(type).map((one) => `... on ${one.name} ${within(one, above)}`);
      return `{ ${cases.join(' ')} }`;
    }
    if (!isObjectType(type)) return '';
    const trail = [...above, type];
    const selected = answeredFields(type).map((field) => {
      const inner = getNamedType(field.type);
      if (isShortRule(type, field)) return `${field.name} { ${SHORT_RULE.join(' ')} }`;
      if (trail.filter((one) => one === inner).length >= DEEPEST_RECURSION) return '';
      if (!isOdds(field)) return `${field.name} ${within(inner, trail)}`;
      return withOdds ? `odds(measures: $odds) ${within(inner, trail)}` : '';
    });
    return `{ ${selected.join(' ')} }`;
  }
  return within(getNamedType(query.type), []);
}
