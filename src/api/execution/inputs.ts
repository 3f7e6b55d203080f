import {
  type GraphQLArgument,
  type GraphQLInputField,
  type GraphQLSchema,
  isInputObjectType,
  isObjectType,
} from 'graphql';
import { fieldsOf } from '../../engine/inputs/fields';
import { inputs } from '../../engine/inputs/shapes';
import type { Shape } from '../../engine/rules/question';
import { isShape } from './resolve';

/** `@Extensions` could say this, but type-graphql searches them all for each field, which is slow with so many. */
function noteBounds(fields: readonly (GraphQLArgument | GraphQLInputField)[], shape: Shape): void {
  for (const { name, kind } of fieldsOf(shape)) {
    const field = fields.find((each) => each.name === name);
    if (field) field.extensions = { bounds: kind.bounds, itemBounds: kind.item?.bounds };
  }
}

/** Gives every input field and argument its bounds, and marks `@oneOf`, which type-graphql has no way to say. */
export function finishInputs(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap())) {
    const declared = inputs.get(type.name);
    if (declared && isInputObjectType(type)) {
      type.isOneOf = declared.oneOf;
      noteBounds(Object.values(type.getFields()), declared.shape);
    }
    for (const { args, extensions } of isObjectType(type) ? Object.values(type.getFields()) : [])
      if (isShape(extensions.args)) noteBounds(args, extensions.args);
  }
}
