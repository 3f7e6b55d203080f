import { networkOf } from '../../src/server/addresses';
import { readSettings } from '../../src/server/settings';

describe('settings', () => {
  it('listen on loopback with no Redis unless told otherwise', () => {
    expect(readSettings({ REDIS_URL: '' })).toMatchObject({ host: '127.0.0.1', port: 4000, redisUrl: undefined });
  });

  it.each([
    [{ PORT: '70000' }, 'PORT must be a whole number from 0 to 65535, not "70000"'],
    [{ RATE_LIMIT: '0' }, 'RATE_LIMIT must be off, or a whole number'],
    [{ WORK_LIMIT: 'off' }, 'WORK_LIMIT must be a whole number from 1000000 to 100000000'],
    [{ TRUST_PROXY: 'true' }, 'TRUST_PROXY must be addresses'],
    [{ TRUST_PROXY: '10.0.0.0/33' }, 'TRUST_PROXY must be addresses'],
    [{ REQUIRE_API_KEY: 'true' }, 'REQUIRE_API_KEY needs API_KEYS_FILE'],
    [{ METRICS_PORT: '4000' }, 'METRICS_PORT must differ from PORT'],
    [{ WORKERS: 'auto' }, 'WORKERS must be a whole number from 0 to 64'],
    [{ REDIS_URL: 'redis://:100%@cache' }, 'percent-encoded (% as %25)'],
    [{ PORT: '-1', LOG_LEVEL: 'loud' }, /^PORT .*\nLOG_LEVEL /],
    [{ REDIS_URL: 'http://:secret@cache' }, /^REDIS_URL must be a redis:\/\/ or rediss:\/\/ URL, [^:]*$/],
  ])('refuse %j', (environment, message) => {
    expect(() => readSettings(environment)).toThrow(message);
  });
});

describe("a caller's address", () => {
  it.each([
    ['203.0.113.9', '203.0.113.9'],
    ['203.0.113.9:51234', '203.0.113.9'],
    ['::ffff:203.0.113.9', '203.0.113.9'],
    ['2001:db8::1', '2001:db8:0:0::/64'],
    ['[2001:db8::1]:443', '2001:db8:0:0::/64'],
    ['[2001:db8::2]', '2001:db8:0:0::/64'],
    ['not an address', 'unknown'],
    ['2001:0DB8:0:0:a:b:c:d', '2001:db8:0:0::/64'],
    ['2001:db8::7:a:b:c:d', '2001:db8:0:7::/64'],
  ])('%s counts as %s', (address, network) => {
    expect(networkOf(address)).toBe(network);
  });
});
