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
import { GIVEN_LATER, slotsCoercion, type Slot } from '../../api/execution/coerce';
import { remembered } from '../../engine/core/lists';

/** Where a document's values stand, by the paths that REST would give them. */
export interface Places {
  readonly ofNode: Map<ASTNode, string>;
  readonly ofVariable: Map<string, string[]>;
}

/** Checks the arguments written in a document as REST checks a body, so that both refuse in the same words. */
export function checkLiterals(schema: GraphQLSchema, document: DocumentNode): Places {
  const places: Places = { ofNode: new Map(), ofVariable: new Map() };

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

  function check(slots: readonly Slot[] | undefined, given: readonly ArgumentNode[] = []): void {
    if (!slots || slots.length + given.length === 0) return;
    slotsCoercion(slots)(Object.fromEntries(given.map(({ name, value }) => [name.value, read(value, name.value)])), '');
  }

  const types = new TypeInfo(schema);
  visit(
    document,
    visitWithTypeInfo(types, {
      Field: (field) => check(types.getFieldDef()?.args, field.arguments),
      Directive: (directive) => check(types.getDirective()?.args, directive.arguments),
    }),
  );
  return places;
}
