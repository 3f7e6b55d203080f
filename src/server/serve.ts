import { once } from 'node:events';
import type { Server } from 'node:http';
import { Server as NetServer } from 'node:net';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { GraphQLSchema } from 'graphql';
import { buildApp } from './app';
import { closeLog } from './log';
import { Services } from './services';
import { SetupError, type Settings } from './settings';

/** How long requests in flight have to finish, once the server has stopped listening. */
const LAST_CALL_MS = 15_000;
const BACKLOG_MS = 3000;

export interface Running {
  readonly url: string;
  readonly metricsUrl: string | undefined;
  readonly services: Services;
  /** Turns unready, serves on for `drainSeconds`, stops listening, and lets requests in flight finish. */
  stop(drainSeconds: number): Promise<void>;
}

async function listen(server: Server, host: string, port: number, variable: string): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const cause = error instanceof Error ? error.message : 'unknown fault';
    throw new SetupError(`Cannot listen on ${host}:${port} (${cause}). Set HOST or ${variable} to another`);
  }
  const address = server.address();
  return `http://${host.includes(':') ? `[${host}]` : host}:${typeof address === 'object' ? (address?.port ?? port) : port}`;
}

/** Closing a port resets the connections that wait to be accepted, and Node accepts only one in each turn. */
async function acceptBacklog(server: Server): Promise<void> {
  let quietTurns = 0;
  server.on('connection', () => (quietTurns = 0));
  for (const until = performance.now() + BACKLOG_MS; quietTurns++ < 3 && performance.now() < until;) await nextTurn();
}

export async function serve(settings: Settings, schema: GraphQLSchema): Promise<Running> {
  const { host, port, metricsPort } = settings;
  const services = new Services(settings, schema);
  const [app] = await Promise.all([buildApp(services), services.redis?.firstAttempt()]);
  await app.ready();
  const metrics = metricsPort === undefined ? undefined : services.metrics.server();
  const metricsUrl = metrics && (await listen(metrics, host, metricsPort ?? 0, 'METRICS_PORT'));
  const url = await listen(app.server, host, port, 'PORT');

  async function stop(drainSeconds: number): Promise<void> {
    services.isDraining = true;
    services.log.info('stopping');
    await sleep(drainSeconds * 1000);
    await acceptBacklog(app.server);
    const lastCall = setTimeout(() => app.server.closeAllConnections(), LAST_CALL_MS);
    // Node takes a connection for idle once its answer is written, though a slow reader may not have it yet. So HTTP's
    // own `close` is passed over, and the sweep waits for every answer to be taken.
    const closed = once(NetServer.prototype.close.call(app.server), 'close');
    const sweep = setInterval(
      () => setImmediate(() => services.answers.total === 0 && app.server.closeIdleConnections()),
      50,
    );
    await closed;
    clearTimeout(lastCall);
    clearInterval(sweep);
    await app.close();
    metrics?.close().closeAllConnections();
    await services.close();
    await closeLog();
  }
  return { url, metricsUrl, services, stop };
}
