import { ApolloServer, HeaderMap, type ApolloServerPlugin, type GraphQLRequestListener } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import type { GraphQLFormattedError } from 'graphql';
import type { Services } from '../services';
import { documentStore } from './documents';
import { executorFor, type Call } from './executor';
import { MOST_TOKENS } from './limits';

const LONGEST_MESSAGE = 2000;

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
  return message.length > LONGEST_MESSAGE ? { ...error, message: `${message.slice(0, LONGEST_MESSAGE)}…` } : error;
}

/**
 * Runs operations in Apollo's place. Its other way in, a gateway's executor, makes accessors for each request, which V8
 * puts in its old space: they keep the whole request alive, and collecting it costs a tenth of a ruling.
 */
function executing(services: Services): ApolloServerPlugin<{ call: Call }> {
  const execute = executorFor(services);
  const listener: GraphQLRequestListener<{ call: Call }> = {
    async responseForOperation(asked) {
      const { data, errors } = await execute(asked, asked.contextValue.call);
      const singleResult = { data, errors: errors?.map((error) => formatError(error.toJSON())) };
      return {
        http: { status: data === undefined ? 400 : undefined, headers: new HeaderMap() },
        body: { kind: 'single', singleResult },
      };
    },
  };
  return { requestDidStart: () => Promise.resolve(listener) };
}

export async function startApollo(services: Services): Promise<ApolloServer<{ call: Call }>> {
  const { schema, persistedQueries, log } = services;
  const apollo = new ApolloServer<{ call: Call }>({
    schema,
    // The executor validates every document itself: see validation.ts.
    dangerouslyDisableValidation: true,
    parseOptions: { maxLexicalTokens: MOST_TOKENS },
    documentStore: documentStore(),
    persistedQueries: {
      cache: {
        get: async (key) => (await persistedQueries.get(key))?.text,
        set: (key, query) => {
          persistedQueries.set(key, query);
          return Promise.resolve();
        },
        delete: () => Promise.resolve(false),
      },
    },
    formatError,
    introspection: true,
    // There are no mutations and no cookies, so there is no request to forge.
    csrfPrevention: false,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    logger: log,
    plugins: [
      executing(services),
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
