import type { GraphQLSchema } from 'graphql';
import { overLimit } from '../../engine/core/refusal';
import { answerOf, problemOf } from '../errors';
import { graphqlAnswerer } from '../graphql/answer';
import { restAnswerer } from '../rest';
import type { Answer, Call } from './job';

/** Never rejects: whatever goes wrong is an answer too. */
export type Answerer = (call: Call) => Promise<Answer>;

const LONGEST_ANSWER = 32 * 1024 * 1024;

/** Turns a job into its answer, in the same way on any thread. `persisted` finds a query by its hash. */
export async function answererOf(
  schema: GraphQLSchema,
  persisted: (hash: string) => Promise<string | undefined>,
): Promise<Answerer> {
  const [rest, graphql] = [restAnswerer(schema), await graphqlAnswerer(schema, persisted)];
  return async (call) => {
    const { query, id } = call.job;
    try {
      const answer = await (query === undefined ? graphql(call) : rest(call, query));
      if (answer.text.length <= LONGEST_ANSWER) return answer;
      throw overLimit(
        'answer',
        `The answer would pass the limit of ${LONGEST_ANSWER} characters; ask for less at once`,
      );
    } catch (error) {
      return answerOf(problemOf(error, call.faults, id), query === undefined);
    }
  };
}
