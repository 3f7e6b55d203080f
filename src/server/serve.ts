import { once } from 'node:events';
import type { Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { GraphQLSchema } from 'graphql';
import { buildApp } from './app';
import { Services } from './services';
import { SetupError, type Settings } from './settings';

/** How long requests in flight have to finish, once the server has stopped listening. */
const LAST_CALL_MS = 15_000;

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
    const lastCall = setTimeout(() => app.server.closeAllConnections(), LAST_CALL_MS);
    // A request that began before the drain leaves its connection open when it ends.
    const sweep = setInterval(() => app.server.closeIdleConnections(), 100);
    await once(app.server.close(), 'close');
    clearTimeout(lastCall);
    clearInterval(sweep);
    await app.close();
    metrics?.close().closeAllConnections();
    services.close();
  }
  return { url, metricsUrl, services, stop };
}
