import { ApolloServer, HeaderMap, type ApolloServerPlugin, type GraphQLRequestListener } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import type { GraphQLFormattedError, GraphQLSchema } from 'graphql';
import { documentStore } from './documents';
import { type Executor, type GraphqlCall, shortened } from './executor';
import { MOST_TOKENS } from './limits';

const limitExceeded = (limit: string, message: string): GraphQLFormattedError => ({
  message,
  extensions: { code: 'LIMIT_EXCEEDED', limit },
});

/** The parser reports its limits as syntax errors, and may quote a token of any length. */
function formatError(error: GraphQLFormattedError): GraphQLFormattedError {
  const { message, extensions } = error;
  if (extensions?.code === 'GRAPHQL_PARSE_FAILED') {
    if (message.endsWith('tokens. Parsing aborted.')) {
      return limitExceeded(
        'tokens',
        `The query passes the limit of ${MOST_TOKENS} tokens. Send large inputs as variables`,
      );
    }
    if (message.startsWith('Maximum call stack')) return limitExceeded('depth', 'The query passes the depth limit');
  }
  // Apollo gives a persisted query's faults no code of their own.
  const isUncoded =
    extensions?.code === 'INTERNAL_SERVER_ERROR' && /^(provided sha|Unsupported persisted)/.test(message);
  if (isUncoded) return { message, extensions: { code: 'BAD_REQUEST' } };
  return { ...error, message: shortened(message) };
}

/**
 * Runs operations in Apollo's place. Its other way in, a gateway's executor, makes accessors for each request, which V8
 * puts in its old space: they keep the whole request alive, and collecting it costs a tenth of a ruling.
 */
function executing(executor: Executor): ApolloServerPlugin<{ call: GraphqlCall }> {
  const listener: GraphQLRequestListener<{ call: GraphqlCall }> = {
    async responseForOperation({ document, operation, request, contextValue, metrics, queryHash, source }) {
      const toPersist = metrics.persistedQueryRegister && queryHash ? { hash: queryHash, query: source } : undefined;
      const singleResult = await executor.run(
        { document, operation, toPersist },
        request.variables ?? {},
        contextValue.call,
      );
      return {
        http: { status: singleResult.data === undefined ? 400 : undefined, headers: new HeaderMap() },
        body: { kind: 'single', singleResult },
      };
    },
  };
  return { requestDidStart: () => Promise.resolve(listener) };
}

export async function startApollo(
  schema: GraphQLSchema,
  executor: Executor,
  persisted: (hash: string) => Promise<string | undefined>,
): Promise<ApolloServer<{ call: GraphqlCall }>> {
  const apollo = new ApolloServer<{ call: GraphqlCall }>({
    schema,
    // The executor validates every document itself: see validation.ts.
    dangerouslyDisableValidation: true,
    parseOptions: { maxLexicalTokens: MOST_TOKENS },
    documentStore: documentStore(),
    persistedQueries: {
      cache: {
        get: (key) => persisted(key.replace(/^apq:/, '')),
        // Apollo would keep a query before it has been validated.
        set: () => Promise.resolve(),
        delete: () => Promise.resolve(false),
      },
    },
    formatError,
    introspection: true,
    // There are no mutations and no cookies, so there is no request to forge.
    csrfPrevention: false,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    plugins: [
      executing(executor),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}
