import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { FastifyInstance, RouteHandler } from 'fastify';

/** The build leaves each file here, gzipped. */
const FOLDER = path.join(__dirname, '..', 'web');

const ROUTES: Readonly<Record<string, string>> = {
  'index.html': '/',
  'graphiql.html': '/graphiql',
  'reference.html': '/reference',
};

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Nothing from another host, and no script but the served files. GraphiQL and Swagger UI set styles inline. */
const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src data:; base-uri 'none'; frame-ancestors 'none'";

/** Every caller is sent the same bytes from memory, so a page that is never read holds no file open. */
function serveFile(name: string): RouteHandler {
  const packed = readFileSync(path.join(FOLDER, `${name}.gz`));
  const etag = `W/"${createHash('sha256').update(packed).digest('base64url').slice(0, 22)}"`;
  const type = `${TYPES[path.extname(name)] ?? 'text/plain'}; charset=utf-8`;
  let plain: Buffer | undefined;
  return ({ headers, exchange }, reply) => {
    reply.headers({ etag, 'cache-control': 'no-cache', vary: 'accept-encoding', 'content-security-policy': POLICY });
    if (headers['if-none-match']?.includes(etag)) exchange.write(304);
    else if (exchange.takesGzip) exchange.write(200, type, packed, true);
    else exchange.write(200, type, (plain ??= gunzipSync(packed)));
  };
}

/** What is served to people rather than apps. These routes need no key and spend no quota. */
export function servePages(app: FastifyInstance): void {
  const built = existsSync(FOLDER) ? readdirSync(FOLDER).filter((file) => file.endsWith('.gz')) : [];
  for (const name of built.map((file) => path.basename(file, '.gz')))
    app.get(ROUTES[name] ?? `/assets/${name}`, serveFile(name));
}
