import {
  getNamedType,
  getNullableType,
  type GraphQLInputType,
  isEnumType,
  isListType,
  isNonNullType,
  isSpecifiedScalarType,
} from 'graphql';
import { list, type Kind } from '../../engine/inputs';
import { missing } from '../../engine/inputs/faults';
import { inputs } from '../../engine/inputs/shapes';
import { readerOf } from '../../engine/inputs/validate';

function kindOf(given: GraphQLInputType): Kind {
  const type = getNullableType(given);
  if (isListType(type)) return list(kindOf(type.ofType));
  const shape = inputs.get(type.name)?.shape;
  const values = isEnumType(type) ? type.getValues().map(({ name }) => name) : undefined;
  return { type: () => type, shape: shape && (() => shape), values };
}

/**
 * Takes a variable, or one argument of a REST call. Null is the same as leaving it out. A plain scalar is checked here,
 * since directives read those. Anything else goes on as it came, for the resolver to check with its other arguments.
 */
export function variableReader(type: GraphQLInputType, fallback: unknown, path: string): (value: unknown) => unknown {
  const kind = kindOf(type);
  const read = isSpecifiedScalarType(getNamedType(type)) ? readerOf(kind) : undefined;
  return (value) => {
    if (value !== undefined && value !== null) return read ? read(value, path, undefined, 0) : value;
    if (isNonNullType(type) && fallback === undefined) throw missing(kind, path);
    return fallback;
  };
}
