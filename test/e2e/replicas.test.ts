import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { built, scratchFolder } from '../support/build';
import { eventually, RIFLES } from '../support/http';
import { startUmpire } from '../support/processes';
import { describeWithRedis, startRedis } from '../support/redis';

describeWithRedis('two replicas on one Redis', () => {
  let redis, one, two;
  let tries = 0;
  /** Each caller has its own small quota. On a stalled machine Redis counts as away, so a try may have to be repeated. */
  const newCaller = () => ({ 'x-forwarded-for': `10.0.${++tries >> 8}.${tries & 255}` });

  beforeAll(async () => {
    redis = await startRedis();
    const settings = { REDIS_URL: redis.url, RATE_LIMIT: '10', TRUST_PROXY: 'loopback', METRICS_PORT: '0' };
    [one, two] = await Promise.all([startUmpire(settings), startUmpire(settings)]);
  });

  it('share the cache', async () => {
    await eventually(async () => {
      const caller = newCaller();
      const query = `query Try${tries} { games { name } }`;
      const first = await one.graphql(query, {}, caller);
      expect((await two.graphql(query, {}, caller)).text).toBe(first.text);
      return /umpire_cache_reads_total\{found="redis"\} [1-9]/.test((await two.metrics.get('/metrics')).text);
    }, 'a hit in Redis');
  });

  it('share persisted queries', async () => {
    const answer = await eventually(async () => {
      const caller = newCaller();
      const query = `query Try${tries}($attack: AttackInput!) { resolveAttack(attack: $attack) { legal } }`;
      const sha256Hash = createHash('sha256').update(query).digest('hex');
      const byHash = { variables: { attack: RIFLES }, extensions: { persistedQuery: { version: 1, sha256Hash } } };
      expect((await two.post('/graphql', byHash, caller)).json.errors[0].message).toBe('PersistedQueryNotFound');
      await one.post('/graphql', { ...byHash, query }, caller);
      return (await two.post('/graphql', byHash, caller)).json.data;
    }, 'the other replica to know the query');
    expect(answer).toEqual({ resolveAttack: { legal: true } });
  });

  it("replay each other's seeds", async () => {
    const { result } = (await one.post('/v1/resolve-attack', { attack: RIFLES, dice: { random: true } }, newCaller()))
      .json;
    const replay = await two.post('/v1/resolve-attack', { attack: RIFLES, dice: { seed: result.seed } }, newCaller());
    expect(result.rolls[0].faces).toHaveLength(10);
    expect(replay.json.result).toEqual(result);
  });

  async function answeredOf(replicas) {
    const caller = newCaller();
    const statuses = [];
    for (const replica of replicas)
      statuses.push((await replica.get('/v1/games/konflikt-47/rules/tough', caller)).status);
    return statuses.filter((status) => status === 200).length;
  }

  it('share the rate limit', async () => {
    const inTurn = Array.from({ length: 20 }, (_, index) => (index % 2 ? one : two));
    await eventually(async () => (await answeredOf(inTurn)) === 10, 'ten of twenty to be answered');
  });

  it('each keep the rate limit while Redis is away', async () => {
    await redis.end();
    expect(await answeredOf(Array(15).fill(one))).toBe(10);
  });
});

describeWithRedis('two versions on one Redis', () => {
  it("never serve each other's rule texts", async () => {
    const redis = await startRedis();
    const older = await startUmpire({ REDIS_URL: redis.url });
    const textsOf = async (umpire) => [
      (await umpire.get('/v1/games/konflikt-47/rules/tough')).json.text,
      (await umpire.graphql('{ specialRule(game: KONFLIKT_47, keyword: "Tough") { text } }')).json.data.specialRule
        .text,
    ];
    const [text] = await textsOf(older);
    await eventually(async () => (await textsOf(older), (await redis.keys('umpire:lookup:*')).length === 2));

    const next = scratchFolder();
    fs.cpSync(built(), next, { recursive: true });
    const game = path.join(next, 'dist', 'games', 'konflikt-47');
    const opening = /^[\w ]+/.exec(text)[0];
    for (const name of fs.readdirSync(game, { recursive: true }).filter((file) => file.endsWith('.js'))) {
      const file = path.join(game, name);
      fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replaceAll(opening, `Amended. ${opening}`));
    }
    // A build works the versions out from the source, and would have found that this game's has changed.
    const versions = path.join(next, 'dist', 'engine', 'rules', 'versions.json');
    fs.writeFileSync(versions, JSON.stringify({ ...JSON.parse(fs.readFileSync(versions)), 'konflikt-47': 'amended' }));
    const newer = await startUmpire({ REDIS_URL: redis.url }, next);

    expect(await textsOf(newer)).toEqual([`Amended. ${text}`, `Amended. ${text}`]);
    expect(await textsOf(older)).toEqual([text, text]);
    await newer.end();
    fs.rmSync(next, { recursive: true });
  });
});
