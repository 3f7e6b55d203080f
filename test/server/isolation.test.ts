import { eventually, howitzers, pictures, RIFLES, servedHere } from '../support/http';

const from = (address) => ({ 'x-forwarded-for': address });
const statusOf = async (socket) => Number(/^HTTP\/1.1 (\d+)/.exec(await socket.reply())[1]);

describe('answers that are never read', () => {
  const server = servedHere({ RATE_LIMIT: 'off', TRUST_PROXY: 'loopback' });

  it("are held up to their caller's share, which others do not feel, and are let go with the connection", async () => {
    const { answers } = server.services;
    const body = pictures(100);
    const unread = [];
    while (answers.total < 32 * 2 ** 20) {
      const before = answers.total;
      unread.push(server.open('/graphql', body.length, from('10.0.0.1')));
      unread.at(-1).write(body);
      await eventually(() => answers.total > before);
    }
    const refused = await server.post('/graphql', pictures(1), { ...from('10.0.0.1'), 'accept-encoding': 'identity' });
    expect(refused).toMatchObject({ status: 503, headers: { 'retry-after': '1' } });
    expect((await server.post('/graphql', pictures(1), from('10.0.0.2'))).status).toBe(200);
    for (const socket of unread) socket.destroy();
    await eventually(() => answers.total === 0);
  });
});

describe('an upload that stalls', () => {
  const server = servedHere();

  it('ends with 408, and its bytes are let go', async () => {
    const socket = server.open('/v1/import-roster', 1_000_000);
    socket.write('<'.repeat(500_000));
    await eventually(() => server.services.bodies.total === 500_000);
    expect(await socket.reply()).toMatch(/^HTTP\/1.1 408[^]*"limit":"time"/);
    expect(server.services.bodies.total).toBe(0);
    socket.destroy();
  });
});

describe('a quota', () => {
  const server = servedHere({ RATE_LIMIT: '20', TRUST_PROXY: 'loopback' });
  // This costs more than the whole quota.
  const heavy = JSON.stringify({ attack: howitzers(100) });
  const answered = (statuses) => statuses.filter((status) => status !== 429);

  it('holds when all the headers come before any of the bodies', async () => {
    const sockets = Array.from({ length: 6 }, () => server.open('/v1/resolve-attack', heavy.length, from('10.0.0.1')));
    await eventually(() => server.services.rateLimit.allowanceOf('10.0.0.1').remaining === 20 - 6);
    const statuses = [];
    for (const socket of sockets) {
      socket.write(heavy);
      statuses.push(await statusOf(socket));
      socket.destroy();
    }
    expect(answered(statuses)).toEqual([200]);
  });

  it('holds when the requests come all at once', async () => {
    const ask = () => server.post('/v1/resolve-attack', heavy, from('10.0.0.2'));
    const statuses = (await Promise.all(Array.from({ length: 6 }, ask))).map(({ status }) => status);
    expect(answered(statuses)).toEqual([200]);
  });

  it('is not cut short by light requests that come all at once', async () => {
    const ask = () => server.post('/v1/resolve-attack?odds=none', { attack: RIFLES }, from('10.0.0.3'));
    const statuses = (await Promise.all(Array.from({ length: 25 }, ask))).map(({ status }) => status);
    expect(answered(statuses)).toEqual(Array(20).fill(200));
  });
});
