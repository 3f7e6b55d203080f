import { createServer, type Server } from 'node:http';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

/** Labels hold only route patterns and fixed words, so a caller cannot make new series. */
export class Metrics {
  private readonly registry = new Registry();

  readonly requests = new Histogram({
    name: 'umpire_request_duration_seconds',
    help: 'Time from the start of a request to its answer.',
    labelNames: ['route', 'status'],
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1],
    registers: [this.registry],
  });

  readonly errors = new Counter({
    name: 'umpire_errors_total',
    help: 'Errors given to callers on either transport, by code.',
    labelNames: ['code'],
    registers: [this.registry],
  });

  readonly cacheReads = new Counter({
    name: 'umpire_cache_reads_total',
    help: 'Reads of the cache, by where they were found: process, redis or nowhere.',
    labelNames: ['found'],
    registers: [this.registry],
  });

  readonly redisUp = new Gauge({
    name: 'umpire_redis_up',
    help: '1 while Redis is connected and does what it is asked.',
    registers: [this.registry],
  });

  readonly redisErrors = new Counter({
    name: 'umpire_redis_errors_total',
    help: "Commands that failed, by the first word of Redis's reply, or none.",
    labelNames: ['reply'],
    registers: [this.registry],
  });

  /** A figure that is read when the metrics are. */
  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ name, help, registers: [this.registry], collect: () => gauge.set(read()) });
  }

  /** A server of its own, so that metrics never appear on the public port. */
  server(): Server {
    collectDefaultMetrics({ register: this.registry });
    return createServer((request, response) => {
      if (request.url?.split('?')[0] !== '/metrics') return void response.writeHead(404).end();
      this.registry.metrics().then(
        (text) => response.writeHead(200, { 'content-type': this.registry.contentType }).end(text),
        () => response.writeHead(500).end(),
      );
    });
  }
}
