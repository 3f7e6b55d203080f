import { isIP } from 'node:net';
import { setImmediate as afterReading, setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import type { Metrics } from './metrics';

const COMMAND_TIMEOUT_MS = 250;
const REST_AFTER_FAILURE_MS = 1000;
const FIRST_ATTEMPT_MS = 1500;
const RECONNECT_EVERY_MS = 2000;
const LOG_EVERY_MS = 60_000;

type Purpose = 'read' | 'write' | 'count';

/** Redis as something that may be away. Nothing waits on it for long, and no failure reaches a caller. */
export class OptionalRedis {
  private readonly client: Redis;
  private restingUntil = 0;
  /** What Redis has refused, and not done since. */
  private readonly refused = new Set<Purpose>();
  private readonly lastDone = new Map<string, number>();

  constructor(
    url: string,
    private readonly log: Logger,
    private readonly metrics: Metrics,
  ) {
    const { protocol, hostname } = new URL(url);
    const isNamed = isIP(hostname.replace(/^\[|\]$/g, '')) === 0;
    this.client = new Redis(url, {
      ...(protocol === 'rediss:' && isNamed && { tls: { servername: hostname } }),
      enableOfflineQueue: false,
      maxRetriesPerRequest: 0,
      // Sending a command again after a reconnection could count a request twice.
      autoResendUnfulfilledCommands: false,
      // A frozen Redis keeps its socket open.
      socketTimeout: 2000,
      connectTimeout: 2000,
      maxLoadingRetryTime: 1000,
      retryStrategy: (attempt) => Math.min(attempt * 100, 1000),
      // After a failover the name leads to the new primary.
      reconnectOnError: ({ message }) => message.includes('READONLY') && this.isDue('reconnect', RECONNECT_EVERY_MS),
    });
    let lastNews = '';
    const report = (level: 'info' | 'warn', news: string): void => {
      if (news !== lastNews) log[level](news);
      lastNews = news;
    };
    this.client.on('ready', () => {
      this.restingUntil = 0;
      this.showHealth();
      report('info', 'Redis is connected');
    });
    this.client.on('close', () => metrics.redisUp.set(0));
    // Only the message: the error of a failed handshake carries the command, password and all.
    this.client.on('error', ({ message }: Error) => report('warn', `Redis is away: ${message}`));
  }

  /** Settles when the first attempt to connect does, or soon, so that the first requests find Redis if it is there. */
  firstAttempt(): Promise<void> {
    return new Promise((resolve) => {
      for (const event of ['ready', 'close']) this.client.once(event, resolve);
      void sleep(FIRST_ATTEMPT_MS, undefined, { ref: false }).then(resolve);
    });
  }

  get isUsable(): boolean {
    return this.client.status === 'ready' && performance.now() >= this.restingUntil;
  }

  /** The command's reply, or undefined if Redis is away, slow or refuses it. */
  async attempt<T>(purpose: Purpose, command: (client: Redis) => Promise<T>): Promise<T | undefined> {
    if (!this.isUsable) return undefined;
    let timer: NodeJS.Timeout | undefined;
    // Timers run before sockets are read, so after a long turn of our own a reply may be waiting.
    const late = new Promise<never>((_, reject) => {
      timer = setTimeout(() => void afterReading().then(() => reject(new Error('No reply'))), COMMAND_TIMEOUT_MS);
    });
    try {
      const reply = await Promise.race([command(this.client), late]);
      if (this.refused.delete(purpose)) this.showHealth();
      return reply;
    } catch (error) {
      if (error instanceof Error && error.name === 'ReplyError') this.noteRefusal(purpose, error.message);
      else this.noteSilence();
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }

  close(): void {
    this.client.disconnect();
  }

  private noteSilence(): void {
    this.metrics.redisErrors.inc({ reply: 'none' });
    this.restingUntil = performance.now() + REST_AFTER_FAILURE_MS;
  }

  private noteRefusal(purpose: Purpose, message: string): void {
    const reply = /READONLY|OOM/.exec(message)?.[0] ?? /^[A-Z]{2,16}\b/.exec(message)?.[0] ?? 'ERR';
    this.metrics.redisErrors.inc({ reply });
    // The rest of a message may quote a key, and so a caller's address.
    if (this.isDue(purpose + reply, LOG_EVERY_MS))
      this.log.warn(`Redis refuses to ${purpose}: ${message.replace(/, with args.*|umpire:.*/s, '')}`);
    // That is one spoilt key, which the next write mends.
    if (reply !== 'WRONGTYPE') this.refused.add(purpose);
    this.showHealth();
  }

  private showHealth(): void {
    this.metrics.redisUp.set(this.client.status === 'ready' && this.refused.size === 0 ? 1 : 0);
  }

  private isDue(what: string, everyMs: number): boolean {
    const isDue = performance.now() - (this.lastDone.get(what) ?? -Infinity) > everyMs;
    if (isDue) this.lastDone.set(what, performance.now());
    return isDue;
  }
}
