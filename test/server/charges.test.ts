import { LIGHT_WORK, Work } from '../../src/engine/core/work';
import { checked } from '../../src/engine/inputs/validate';
import { resolveAttack } from '../../src/engine/queries';
import { ResolveAttackArgs } from '../../src/engine/queries/inputs/rulings';
import { howitzers, pictures, RIFLES, servedHere } from '../support/http';

const server = servedHere();
const remaining = ({ headers }) => Number(/r=(\d+)/.exec(headers.ratelimit)[1]);
const aliased = (count, field) => Array.from({ length: count }, (_, index) => `a${index}: ${field}`).join(' ');

/** What a request costs once its query is no longer new. */
async function pointsOf(route, body) {
  await server.post(route, body);
  const before = remaining(await server.post(route, body));
  return before - remaining(await server.post(route, body));
}

it('charges one point for an ordinary ruling with all its odds and its dice', async () => {
  expect(await pointsOf('/v1/resolve-attack', { attack: RIFLES, dice: { seed: 'one' } })).toBe(1);
});

it('charges for each ruling in a request, though it has no odds and its plan is kept', async () => {
  const query = `query ($a: AttackInput!) { ${aliased(100, 'resolveAttack(attack: $a) { legal }')} }`;
  expect(await pointsOf('/graphql', { query, variables: { a: RIFLES } })).toBeGreaterThanOrEqual(25);
});

it('charges for the size of an answer before it is compressed', async () => {
  const { text } = await server.post('/graphql', pictures(10));
  expect(await pointsOf('/graphql', pictures(10))).toBeGreaterThan(text.length / 20_000);
});

it('knows that the hits of many shells are heavy before it has worked them out', () => {
  const work = new Work(undefined, () => {
    if (work.isHeavy) throw new Error('Heavy');
  });
  const { odds } = resolveAttack(checked(ResolveAttackArgs, { attack: howitzers(200) }), work);
  expect(() => odds({ measures: ['HITS'] })).toThrow('Heavy');
  expect(work.spent).toBeLessThan(LIGHT_WORK / 2);
});
