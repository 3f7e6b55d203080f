import type { GraphQLSchema } from 'graphql';
import { notFound } from '../api/rest/not-found';
import { dropNullChoices } from '../api/rest/nulls';
import { operationsOf, type Operation } from '../api/rest/operations';
import { Problem } from '../api/rest/problems';
import { fileInForm, isForm, takesUpload, uploadIn } from '../api/rest/upload';
import { argumentsInUrl, measuresOf, oddsInUrl } from '../api/rest/urls';
import { recordOf } from '../engine/core/lists';
import { objectIn } from './body';
import { type Answer, bufferOf, type Call, type Job, JSON_TYPE } from './jobs/job';

const PICTURE_TYPE = 'image/svg+xml; charset=utf-8';
const PICTURE_HEADERS = { 'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'" };

async function argumentsOf(operation: Operation, job: Job): Promise<Record<string, unknown>> {
  if (!job.isPost) return argumentsInUrl(operation, job.parameters ?? {});
  const body = bufferOf(job.body);
  if (takesUpload(operation)) {
    const upload = uploadIn(isForm(body, job.contentType) ? await fileInForm(body, job.contentType) : body, operation);
    if (upload) return upload;
  }
  if (isForm(body, job.contentType))
    throw new Problem('BAD_USER_INPUT', 'The body is a multipart form: send one JSON object instead', {}, 415);
  const given = objectIn(body);
  if (body.includes('null')) for (const { name, type } of operation.field.args) dropNullChoices(given[name], type);
  return given;
}

/** Answers a REST route, given the name of its query. */
export function restAnswerer(schema: GraphQLSchema): (call: Call, query: string) => Promise<Answer> {
  const measures = measuresOf(schema);
  const operations = new Map(operationsOf(schema).map((operation) => [operation.field.name, operation]));
  return async (call, query) => {
    const { job, work } = call;
    const operation = operations.get(query);
    if (!operation) throw new Error(`There is no query ${query}`);
    if (job.wantsPicture) {
      const { svg } = recordOf(await operation.draw(await argumentsOf(operation, job), work));
      if (typeof svg !== 'string') throw new Problem('NOT_FOUND', 'This answer has no picture');
      return { status: 200, type: PICTURE_TYPE, text: svg, headers: PICTURE_HEADERS };
    }
    const { isLookup } = operation;
    const cached = isLookup ? await call.recall?.() : undefined;
    if (cached) return { status: 200, type: JSON_TYPE, text: cached.text, isLookup, cached };
    const odds = job.isPost ? oddsInUrl(job.parameters ?? {}, measures) : undefined;
    const given = await argumentsOf(operation, job);
    const answer = await operation.answer(given, odds, work);
    if (answer === null) throw notFound(operation, given);
    return { status: 200, type: JSON_TYPE, text: JSON.stringify(answer), isLookup };
  };
}
