import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import type { Metrics } from './metrics';

const COMMAND_TIMEOUT_MS = 250;
const REST_AFTER_FAILURE_MS = 1000;

/** Redis as something that may be away. Nothing waits on it for long, and no failure reaches a caller. */
export class OptionalRedis {
  private readonly client: Redis;
  private restingUntil = 0;

  constructor(url: string, log: Logger, metrics: Metrics) {
    this.client = new Redis(url, {
      enableOfflineQueue: false,
      maxRetriesPerRequest: 0,
      // Sending a command again after a reconnection could count a request twice.
      autoResendUnfulfilledCommands: false,
      commandTimeout: COMMAND_TIMEOUT_MS,
      // A frozen Redis keeps its socket open.
      socketTimeout: 2000,
      connectTimeout: 2000,
      retryStrategy: (attempt) => Math.min(attempt * 100, 1000),
    });
    let lastNews = '';
    const report = (level: 'info' | 'warn', news: string): void => {
      if (news !== lastNews) log[level](news);
      lastNews = news;
    };
    this.client.on('ready', () => {
      this.restingUntil = 0;
      metrics.redisUp.set(1);
      report('info', 'Redis is connected');
    });
    this.client.on('close', () => metrics.redisUp.set(0));
    // Only the message: the error of a failed handshake carries the command, password and all.
    this.client.on('error', ({ message }: Error) => report('warn', `Redis is away: ${message}`));
  }

  /** Settles when the first attempt to connect does, so that the first requests find Redis if it is there. */
  firstAttempt(): Promise<void> {
    return new Promise((resolve) => {
      for (const event of ['ready', 'close']) this.client.once(event, resolve);
    });
  }

  get isUsable(): boolean {
    return this.client.status === 'ready' && performance.now() >= this.restingUntil;
  }

  /** The command's reply, or undefined if Redis is away, slow or refuses it. */
  async attempt<T>(command: (client: Redis) => Promise<T>): Promise<T | undefined> {
    if (!this.isUsable) return undefined;
    try {
      return await command(this.client);
    } catch (error) {
      const didAnswer = error instanceof Error && error.name === 'ReplyError';
      if (!didAnswer) this.restingUntil = performance.now() + REST_AFTER_FAILURE_MS;
      return undefined;
    }
  }

  close(): void {
    this.client.disconnect();
  }
}
