import {
  execute,
  getNamedType,
  GraphQLError,
  isSpecifiedScalarType,
  Kind,
  parseType,
  typeFromAST,
  type DocumentNode,
  type ExecutionResult,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type VariableDefinitionNode,
} from 'graphql';
import { compileQuery, isCompiledQuery } from 'graphql-jit';
import type { Work } from '../../engine/core/work';

/** Runs one operation on variables that have been through `variableReader`. */
export type Run = (variables: Record<string, unknown>, work: Work) => ExecutionResult | Promise<ExecutionResult>;

const ANY_VALUE = parseType('JSON');

/**
 * The operation alone, with its variables retyped as JSON so that only the resolvers check them. graphql-jit's own
 * coercion ignores @oneOf, and would compile every game's input types into every query.
 */
function takingAnyVariables(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
): DocumentNode {
  const retyped = (variable: VariableDefinitionNode): VariableDefinitionNode => {
    const type = getNamedType(typeFromAST(schema, variable.type));
    return type && isSpecifiedScalarType(type) ? variable : { ...variable, type: ANY_VALUE, defaultValue: undefined };
  };
  const taking: OperationDefinitionNode = {
    ...operation,
    variableDefinitions: operation.variableDefinitions?.map(retyped),
  };
  return {
    kind: Kind.DOCUMENT,
    definitions: [taking, ...document.definitions.filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION)],
  };
}

export function interpreted(schema: GraphQLSchema, whole: DocumentNode, operation: OperationDefinitionNode): Run {
  const document = takingAnyVariables(schema, whole, operation);
  return (variableValues, work) => execute({ schema, document, variableValues, contextValue: { work } });
}

/** graphql-jit's errors only look like GraphQLErrors: they may lack `extensions`, which makes Apollo lose them. */
function rebuilt({ message, locations, path, originalError }: GraphQLError): GraphQLError {
  return Object.assign(new GraphQLError(message, { path, originalError }), { locations });
}

function repaired(result: ExecutionResult): ExecutionResult {
  if (!result.errors) return result;
  // graphql-js stops at the error that leaves no data; graphql-jit goes on and collects more.
  return { ...result, errors: (result.data === null ? result.errors.slice(0, 1) : result.errors).map(rebuilt) };
}

/** Takes milliseconds to make, and then runs several times faster than `interpreted`. */
export function compiled(schema: GraphQLSchema, document: DocumentNode, operation: OperationDefinitionNode): Run {
  const query = compileQuery(schema, takingAnyVariables(schema, document, operation));
  if (!isCompiledQuery(query)) return interpreted(schema, document, operation);
  return (variables, work) => {
    const result = query.query(undefined, { work }, variables);
    return result instanceof Promise ? result.then(repaired) : repaired(result);
  };
}
