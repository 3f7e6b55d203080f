import type { FastifyInstance } from 'fastify';
import { JSON_TYPE } from './exchange';
import { VERSION } from './release';

/** What is served to people rather than apps. These routes need no key and spend no quota. */
export function servePages(app: FastifyInstance): void {
  const index = { name: 'Umpire', version: VERSION, graphql: '/graphql', openapi: '/v1/openapi.json' };
  app.get('/', ({ exchange }) => exchange.send(200, JSON_TYPE, JSON.stringify(index)));
}
