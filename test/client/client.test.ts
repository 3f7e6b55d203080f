import { Umpire, UmpireError } from '../../src/client';
import { RIFLES, servedHere } from '../support/http';

const server = servedHere();
const umpire = () => new Umpire({ url: `${server.url}/` });

describe('the typed client', () => {
  it('gives a ruling with the odds that were asked for', async () => {
    const { odds } = await umpire().resolveAttack({ attack: RIFLES }, { odds: ['HITS'] });
    expect(odds.map(({ measure }) => measure)).toEqual(['HITS']);
    expect(odds[0].mean).toBeCloseTo((10 * 2) / 3, 12);
    expect(await umpire().resolveAttack({ attack: RIFLES }, { odds: [] })).not.toHaveProperty('odds');
  });

  it('gives null for a rule that does not exist', async () => {
    expect(await umpire().specialRule({ game: 'KONFLIKT_47', keyword: 'tough' })).toMatchObject({ name: 'Tough' });
    expect(await umpire().specialRule({ game: 'KONFLIKT_47', keyword: 'Tuogh' })).toBeNull();
  });

  it('gives a picture as text', async () => {
    const position = { konflikt47: { unit: { models: 1 }, at: { x: 9, y: 9 } } };
    expect(await umpire().legalMovesSvg({ position })).toMatch(/^<svg /);
  });

  it('throws a refusal with its code, path and near misses', async () => {
    const attack = { konflikt47: { ...RIFLES.konflikt47, target: { models: 5, rules: ['Tuogh'] } } };
    const error = await umpire()
      .resolveAttack({ attack })
      .catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UmpireError);
    expect(error).toMatchObject({
      code: 'UNKNOWN_RULE',
      problem: { path: 'attack.konflikt47.target.rules.0', suggestions: ['Tough'] },
    });
  });

  it('sends its key, and does not take a log-in page for an answer', async () => {
    const fetch = jest.fn(async () => new Response('<h1>Welcome</h1>', { headers: { 'content-type': 'text/html' } }));
    await expect(new Umpire({ url: '', key: 'secret', fetch }).games()).rejects.toMatchObject({
      status: 200,
      code: undefined,
    });
    expect(fetch.mock.calls[0][1].headers.authorization).toBe('Bearer secret');
  });
});
