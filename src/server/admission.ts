import type { FastifyRequest, onRequestHookHandler } from 'fastify';
import { Problem } from '../api/rest/problems';
import { digest } from './digest';
import type { Services } from './services';

const HOW_TO_SEND = 'Send it as `Authorization: Bearer KEY` or `X-API-Key: KEY`.';

/** A key without `Bearer` is taken too. Credentials of another scheme may be meant for a gateway. */
const KEY = /^(?:Bearer +|\S+ +(?=umpire_)|(?=\S+$))(.+)$/i;

function keyIn({ headers }: FastifyRequest): string | undefined {
  const key = headers['x-api-key'] ?? (headers.authorization && KEY.exec(headers.authorization)?.[1]);
  return typeof key === 'string' && key !== '' ? key : undefined;
}

function isForwardedByStranger(request: FastifyRequest): boolean {
  return Boolean(request.headers['x-forwarded-for']) && (request.ips?.length ?? 1) === 1;
}

/** Checks the key and the rate limit, before the body is read and before any cache is asked. */
export function admission({ keys, rateLimit, settings, log }: Services): onRequestHookHandler {
  let hasWarned = false;
  return (request, _reply, done) => {
    if (!hasWarned && isForwardedByStranger(request)) {
      hasWarned = true;
      log.warn(
        { peer: request.ip },
        'X-Forwarded-For came from a peer that TRUST_PROXY does not list. If it is your proxy, all its callers share one quota',
      );
    }
    // A server without keys leaves the headers alone: they may be meant for a gateway in front of it.
    const given = settings.keysFile === undefined ? undefined : keyIn(request);
    const key = given === undefined ? undefined : keys.get(digest(given));
    const { exchange } = request;
    exchange.keyName = key?.name;
    // A wrong key spends from its address's quota, so guessing is limited too.
    const allowance = (exchange.allowance = rateLimit?.allowanceOf(exchange.caller, key?.quota));

    const decide = (isWithinQuota: boolean): void => {
      if (allowance && !isWithinQuota) {
        done(allowance.refusal());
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
