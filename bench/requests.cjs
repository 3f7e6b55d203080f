// The requests that the servers are loaded with.
const { rifles } = require('./attacks.cjs');

const LOOKUP = {
  query: '{ specialRule(game: KONFLIKT_47, keyword: "Tough") { id name aliases text belongsOn } }',
};

const RULING = `legal warnings rulesApplied { name } steps { key text count needs modifiers { value reason } }
  odds(measures: [HITS, CASUALTIES]) { measure mean outcomes { value probability atLeast } }
  result { summary rolls { step { key } faces successes } measures { measure value } }`;

const TEN_RIFLES = { attack: rifles(10, 10), dice: { seed: 'bench' } };

const TEN_RIFLES_QUERY = {
  query: `query ($attack: AttackInput!, $dice: DiceInput) { resolveAttack(attack: $attack, dice: $dice) { ${RULING} } }`,
  variables: TEN_RIFLES,
};

const TEN_RIFLES_PATH = '/v1/resolve-attack?odds=HITS,CASUALTIES';

module.exports = { LOOKUP, RULING, TEN_RIFLES, TEN_RIFLES_PATH, TEN_RIFLES_QUERY };
