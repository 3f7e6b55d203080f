import {
  getNamedType,
  isRequiredArgument,
  type GraphQLField,
  type GraphQLInterfaceType,
  type GraphQLNamedType,
  type GraphQLObjectType,
} from 'graphql';

export type Field = GraphQLField<unknown, unknown>;

export const RULE = 'SpecialRule';
export const SHORT_RULE = ['id', 'game', 'name'];
export const PICTURE = 'svg';

/** A rule is whole where it is itself the answer, and short where an answer only mentions it. */
export function isShortRule(parent: GraphQLNamedType, field: Field): boolean {
  return getNamedType(field.type).name === RULE && parent.name !== 'Query' && parent.name !== 'Rulebook';
}

/** The field that `?odds=` narrows or leaves out. */
export function isOdds(field: Field): boolean {
  return field.name === 'odds' && field.args.some(({ name }) => name === 'measures');
}

/** The fields of a type that a JSON answer holds. */
export function answeredFields(type: GraphQLObjectType | GraphQLInterfaceType): Field[] {
  const fields: Field[] = Object.values(type.getFields());
  return fields.filter(({ name, args }) => name !== PICTURE && !args.some(isRequiredArgument));
}
