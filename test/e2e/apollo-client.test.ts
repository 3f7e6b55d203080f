import { createHash } from 'node:crypto';
import { ApolloClient, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { PersistedQueryLink } from '@apollo/client/link/persisted-queries';
import { RIFLES, servedHere } from '../support/http';

const server = servedHere();

const VOLLEY = gql`
  query Volley($attack: AttackInput!, $dice: DiceInput) {
    resolveAttack(attack: $attack, dice: $dice) {
      result {
        progress
        units {
          path
          unit {
            konflikt47 {
              models
              pins
              rules
              weapons {
                name
                count
              }
            }
          }
        }
      }
    }
  }
`;

/** A client that sends hashes by GET, and the requests that it really made. */
function connect() {
  const sent = [];
  const recording = (url, init) => {
    sent.push({ method: init.method, hasText: `${url}${init.body ?? ''}`.includes('resolveAttack') });
    return fetch(url, init);
  };
  const sha256 = (text) => createHash('sha256').update(text).digest('hex');
  const link = new PersistedQueryLink({ sha256, useGETForHashedQueries: true }).concat(
    new HttpLink({ uri: `${server.url}/graphql`, fetch: recording }),
  );
  const client = new ApolloClient({ link, cache: new InMemoryCache() });
  const volley = async (attack, rolled) =>
    (await client.query({ query: VOLLEY, variables: { attack, dice: { rolled } } })).data.resolveAttack.result;
  return { sent, volley };
}

describe('Apollo Client', () => {
  it('sends a query once, then only its hash, and can send a returned unit straight back', async () => {
    const { sent, volley } = connect();
    // One hit that fails to damage: a pin, and no casualty.
    const graze = [{ successes: 1 }, { faces: [1] }];
    const first = await volley(RIFLES, graze);
    const target = first.units.find(({ path }) => path === 'target').unit.konflikt47;
    expect(target).toMatchObject({ __typename: 'Konflikt47Unit', models: 5, pins: 1 });

    const second = await volley({ konflikt47: { ...RIFLES.konflikt47, target } }, graze);
    expect(second.units.find(({ path }) => path === 'target').unit.konflikt47.pins).toBe(2);
    expect(sent).toEqual([
      { method: 'GET', hasText: false },
      { method: 'POST', hasText: true },
      { method: 'GET', hasText: false },
    ]);
  });

  it('sees the code of a refusal', async () => {
    await expect(connect().volley(RIFLES, [{ faces: [4, 4] }])).rejects.toMatchObject({
      errors: [{ extensions: { code: 'BAD_USER_INPUT' } }],
    });
  });
});
