import {
  getNamedType,
  getNullableType,
  isInterfaceType,
  isListType,
  isObjectType,
  Kind,
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  type GraphQLNamedType,
  type GraphQLSchema,
  type GraphQLType,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql';
import { overLimit } from '../../engine/core/refusal';
import { Work } from '../../engine/core/work';

export const MOST_CHARACTERS = 200_000;
export const MOST_TOKENS = 10_000;
const MOST_DEPTH = 20;
const MOST_ALIASES = 100;
const MOST_FIELDS = 3000;

const MOST_ANSWER_VALUES = 200_000;
/** Validation compares every two fields that answer under the same name, and their arguments. */
const WORK_A_COMPARISON = 200;

export interface Size {
  readonly fields: number;
  /** A guess at how many values the answer holds. */
  readonly values: number;
}

interface Place {
  readonly type: GraphQLNamedType | null | undefined;
  readonly path: string;
  readonly depth: number;
  /** How many objects of the answer are likely to stand at this place. */
  readonly objects: number;
}

const LIST_LENGTHS = new Map([
  ...['specialRules', 'rules', 'hexes', 'types'].map((name) => [name, 100] as const),
  ...['args', 'interfaces', 'possibleTypes'].map((name) => [name, 1] as const),
]);

/** A guess at how many values a field gives, since an answer must be refused before it is made. */
function likelyValues({ name, alias, selectionSet }: FieldNode, type: GraphQLType | undefined, depth: number): number {
  const list = getNullableType(type);
  if (!isListType(list)) return 1;
  // Within an answer, aliases are how a long list that cost its work once could be written out many times.
  const length = alias && depth > 0 ? 100 : (LIST_LENGTHS.get(name.value) ?? 10);
  if (isListType(getNullableType(list.ofType))) return length * 10;
  return selectionSet ? length : 1;
}

function typeOf(schema: GraphQLSchema, parent: Place['type'], name: string): GraphQLType | undefined {
  if (name === '__schema') return schema.getType('__Schema');
  if (name === '__type') return schema.getType('__Type');
  return isObjectType(parent) || isInterfaceType(parent) ? parent.getFields()[name]?.type : undefined;
}

/**
 * Counts each operation's fields, and refuses a document past a limit. It runs before validation, whose cost it bounds, so it
 * passes over whatever is invalid.
 */
export function measure(schema: GraphQLSchema, document: DocumentNode, work: Work): Map<OperationDefinitionNode, Size> {
  const fragments = new Map<string, FragmentDefinitionNode>();
  for (const one of document.definitions) if (one.kind === Kind.FRAGMENT_DEFINITION) fragments.set(one.name.value, one);
  const validation = new Work();
  const spreading = new Set<string>();
  const timesAsked = new Map<string, number>();
  let [selections, aliases, values] = [0, 0, 0];

  function measureField(field: FieldNode, { type, path, depth, objects }: Place): void {
    if (depth >= MOST_DEPTH) throw overLimit('depth', `The query passes the depth limit of ${MOST_DEPTH} levels`);
    if (field.alias && ++aliases > MOST_ALIASES) {
      throw overLimit('aliases', `The query passes the limit of ${MOST_ALIASES} aliases`);
    }
    const here = `${path}.${(field.alias ?? field.name).value}`;
    const repeats = timesAsked.get(here) ?? 0;
    timesAsked.set(here, repeats + 1);
    const argumentLength = (field.arguments?.at(-1)?.loc?.end ?? 0) - (field.arguments?.[0]?.loc?.start ?? 0);
    validation.spend(repeats * WORK_A_COMPARISON * (1 + argumentLength), 'comparing repeated fields');

    const fieldType = typeOf(schema, type, field.name.value);
    const items = objects * likelyValues(field, fieldType, depth);
    if (repeats === 0) values += items;
    if (field.selectionSet) {
      measureSet(field.selectionSet, { type: getNamedType(fieldType), path: here, depth: depth + 1, objects: items });
    }
  }

  function measureSet(set: SelectionSetNode, place: Place): void {
    for (const selection of set.selections) {
      if (++selections > MOST_FIELDS) {
        throw overLimit('fields', `The query passes the limit of ${MOST_FIELDS} fields, counting those in fragments`);
      }
      if (selection.kind === Kind.FIELD) {
        measureField(selection, place);
        continue;
      }
      const name = selection.kind === Kind.FRAGMENT_SPREAD ? selection.name.value : `inline ${selections}`;
      const fragment = selection.kind === Kind.FRAGMENT_SPREAD ? fragments.get(name) : selection;
      if (!fragment || spreading.has(name)) continue;
      if (spreading.size >= MOST_DEPTH) {
        throw overLimit('depth', `The query's fragments pass the depth limit of ${MOST_DEPTH} levels`);
      }
      spreading.add(name);
      const type = fragment.typeCondition ? schema.getType(fragment.typeCondition.name.value) : place.type;
      measureSet(fragment.selectionSet, { ...place, type });
      spreading.delete(name);
    }
  }

  const measured = new Map<OperationDefinitionNode, Size>();
  for (const operation of document.definitions) {
    if (operation.kind !== Kind.OPERATION_DEFINITION) continue;
    const [before, valuesBefore] = [selections, values];
    measureSet(operation.selectionSet, { type: schema.getQueryType(), path: `${before}`, depth: 0, objects: 1 });
    measured.set(operation, { fields: selections - before, values: values - valuesBefore });
  }
  if (values > MOST_ANSWER_VALUES) {
    throw overLimit('answer', `The query's lists would pass the answer limit of about ${MOST_ANSWER_VALUES} values`);
  }
  work.charge(validation.spent);
  return measured;
}
