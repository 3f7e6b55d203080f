import {
  Kind,
  TypeInfo,
  visit,
  visitWithTypeInfo,
  type ArgumentNode,
  type ASTNode,
  type DocumentNode,
  type GraphQLSchema,
  type ValueNode,
} from 'graphql';
import { isShape } from '../../api/execution/resolve';
import { remembered } from '../../engine/core/lists';
import { GIVEN_LATER, objectReader } from '../../engine/inputs/validate';

/** Where a document's values stand, by the paths that REST would give them. */
export interface Places {
  readonly ofNode: Map<ASTNode, string>;
  readonly ofVariable: Map<string, string[]>;
  /** For a document that is not valid: each refuses one field's arguments, if they are at fault, in REST's words. */
  readonly checks: (() => unknown)[];
}

export function placesIn(schema: GraphQLSchema, document: DocumentNode): Places {
  const places: Places = { ofNode: new Map(), ofVariable: new Map(), checks: [] };

  function read(node: ValueNode, path: string): unknown {
    places.ofNode.set(node, path);
    switch (node.kind) {
      case Kind.VARIABLE:
        remembered(places.ofVariable, node.name.value, () => []).push(path);
        return GIVEN_LATER;
      case Kind.LIST:
        return node.values.map((item, index) => read(item, `${path}.${index}`));
      case Kind.OBJECT:
        return Object.fromEntries(
          node.fields.map(({ name, value }) => [name.value, read(value, `${path}.${name.value}`)]),
        );
      case Kind.INT:
      case Kind.FLOAT:
        return Number(node.value);
      case Kind.NULL:
        return null;
      default:
        return node.value;
    }
  }

  function note(shape: unknown, given: readonly ArgumentNode[] = []): void {
    const values = Object.fromEntries(given.map(({ name, value }) => [name.value, read(value, name.value)]));
    if (isShape(shape)) places.checks.push(() => objectReader(shape)(values, '', undefined, 0));
  }

  const types = new TypeInfo(schema);
  visit(
    document,
    visitWithTypeInfo(types, {
      Field: (field) => note(types.getFieldDef()?.extensions.args, field.arguments),
      Directive: (directive) => note(undefined, directive.arguments),
    }),
  );
  return places;
}
