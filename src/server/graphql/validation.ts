import {
  GraphQLError,
  MaxIntrospectionDepthRule,
  OverlappingFieldsCanBeMergedRule,
  specifiedRules,
  validate,
  ValuesOfCorrectTypeRule,
  visit,
  type DocumentNode,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type ValidationRule,
} from 'graphql';
import { badInput, overLimit } from '../../engine/core/refusal';
import { Work } from '../../engine/core/work';
import { measure, type Size } from './limits';
import { placesIn, type Places } from './literals';

export interface Validated {
  readonly places: Places;
  readonly operations: Map<OperationDefinitionNode, Size>;
}

const LATER_RULES = [ValuesOfCorrectTypeRule, MaxIntrospectionDepthRule, OverlappingFieldsCanBeMergedRule];
const FIRST_RULES = specifiedRules.filter((rule) => !LATER_RULES.includes(rule));

/** An error finds each of its nodes by counting lines from the top, so a document with very many of both goes without. */
function forgetCostlyLocations(document: DocumentNode): void {
  const text = document.loc?.source.body ?? '';
  const lines = text.split(/[\n\r]/).length + text.length / 200;
  if (lines * (document.tokenCount ?? 0) < 1_000_000) return;
  visit(document, {
    enter: (node) => {
      if (node !== document) Reflect.set(node, 'loc', undefined);
    },
  });
}

/**
 * Applies every rule of the specification, in an order that Apollo cannot be given: limits before the rules that are
 * slow on a hostile document, and our own words for a bad argument before the stock ones, which name no path.
 * Throws a Refusal, or returns the faults of a document that is not valid GraphQL.
 */
export function validated(schema: GraphQLSchema, document: DocumentNode, work: Work): Validated | GraphQLError[] {
  const faultsBy = (...rules: ValidationRule[]): readonly GraphQLError[] =>
    validate(schema, document, rules, { maxErrors: 10 });
  const invalid = (faults: readonly GraphQLError[]): GraphQLError[] =>
    faults.map(
      ({ message, nodes }) => new GraphQLError(message, { nodes, extensions: { code: 'GRAPHQL_VALIDATION_FAILED' } }),
    );

  const operations = measure(schema, document, work);
  forgetCostlyLocations(document);
  const places = placesIn(schema, document);
  const faults = faultsBy(...FIRST_RULES);
  const [badValue] = faults.length > 0 ? [] : faultsBy(ValuesOfCorrectTypeRule);
  if (faults.length > 0 || badValue) for (const check of places.checks) check();
  if (faults.length > 0) return invalid(faults);
  const node = badValue?.nodes?.[0];
  if (badValue) throw badInput((node && places.ofNode.get(node)) ?? 'query', badValue.message);
  if (faultsBy(MaxIntrospectionDepthRule).length > 0) {
    throw overLimit(
      'depth',
      'The query passes the depth limit of introspection: two lists of fields or types within each other',
    );
  }
  const conflicts = faultsBy(OverlappingFieldsCanBeMergedRule);
  return conflicts.length > 0 ? invalid(conflicts) : { places, operations };
}
