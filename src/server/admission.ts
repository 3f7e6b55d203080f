import type { FastifyRequest, onRequestHookHandler } from 'fastify';
import { Problem } from '../api/rest/problems';
import { networkOf } from './addresses';
import { digest } from './digest';
import type { Services } from './services';

const HOW_TO_SEND = 'Send it as `Authorization: Bearer KEY` or `X-API-Key: KEY`.';

function keyIn({ headers }: FastifyRequest): string | undefined {
  const key = headers['x-api-key'] ?? (headers.authorization && /^Bearer +(.+)$/i.exec(headers.authorization)?.[1]);
  return typeof key === 'string' && key !== '' ? key : undefined;
}

/** Checks the key and the rate limit, before the body is read and before any cache is asked. */
export function admission({ keys, rateLimit, settings }: Services): onRequestHookHandler {
  return (request, _reply, done) => {
    // A server without keys leaves the headers alone: they may be meant for a gateway in front of it.
    const given = settings.keysFile === undefined ? undefined : keyIn(request);
    const key = given === undefined ? undefined : keys.get(digest(given));
    // A wrong key spends from its address's quota, so guessing is limited too. A socket already reset has no address.
    const allowance = rateLimit?.allowanceOf(key ? `key:${key.name}` : networkOf(request.ip || 'gone'), key?.quota);
    request.exchange.allowance = allowance;
    request.exchange.keyName = key?.name;

    const decide = (isWithinQuota: boolean): void => {
      if (allowance && !isWithinQuota) {
        const wait = `Try again in ${allowance.secondsLeft} s.`;
        done(new Problem('RATE_LIMITED', `The quota of ${allowance.quota} points a minute is spent. ${wait}`));
      } else if (!key && (given !== undefined || settings.requireKey)) {
        const fault = given === undefined ? 'This server needs an API key.' : 'The API key is not known.';
        done(new Problem('UNAUTHENTICATED', `${fault} ${HOW_TO_SEND}`));
      } else {
        done();
      }
    };
    const admitted = allowance?.admit() ?? true;
    if (typeof admitted === 'boolean') decide(admitted);
    else admitted.then(decide, done);
  };
}
