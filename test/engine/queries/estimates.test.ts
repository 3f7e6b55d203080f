import { graphql } from 'graphql';
import { schema } from '../../../src/api/schema';
import { Work } from '../../../src/engine/core/work';
import { oddsOf } from '../../../src/engine/dice/odds';
import { sampledOdds } from '../../../src/engine/dice/rolled/sampled';
import { checked } from '../../../src/engine/inputs/validate';
import { games } from '../../../src/games';
import { call, Generator, runs } from '../../support/generated';

const blades = (count, rules) => [
  { name: 'Blades', count: count - 2, attacks: 2, rules },
  { name: 'Cleaver', count: 1, attacks: 3, rules: ['Cleave'] },
  { name: 'Sword', count: 1, attacks: 4, rules: ['Mortal (1)'] },
];
const horde = (models) => ({ models, wounds: 3, saveDie: 10, weapons: blades(models, ['AP', 'Suppressing']) });
const brawl = { kind: 'MELEE', attacker: { ...horde(20), rules: ['Heavy Armor'] }, target: horde(30) };

/** A small budget, so that exact odds are given up soon. */
async function ask(source, variableValues, budget = 1_000_000) {
  const work = new Work(budget);
  const { data, errors } = await graphql({ schema, source, variableValues, contextValue: { work } });
  return { ...JSON.parse(JSON.stringify(data)), error: errors?.[0].originalError, work };
}

const RULING = `query ($attack: AttackInput!, $options: OptionsInput) {
  ruling: resolveAttack(attack: $attack, options: $options) { warnings odds(measures: [CASUALTIES]) { mean standardError } } }`;
const options = { estimateOdds: true };

it('refuses odds past the budget, unless an estimate is allowed', async () => {
  const attack = { synaptikTactics: brawl };
  expect((await ask(RULING, { attack })).error.code).toBe('LIMIT_EXCEEDED');
  const { ruling, work } = await ask(RULING, { attack, options });
  expect(ruling.odds[0].standardError).toBeGreaterThan(0);
  expect(ruling.warnings).toContainEqual(expect.stringContaining('estimated'));
  expect(work.total).toBeGreaterThan(2 * work.budget);
  expect((await ask(RULING, { attack, options })).ruling).toEqual(ruling);
});

it('stays exact where it can: four rifles that hit on a 3 and kill on a 4 average 4/3 casualties', async () => {
  const squad = { models: 4, weapons: [{ name: 'Rifle', count: 4 }] };
  const { ruling } = await ask(RULING, {
    attack: { konflikt47: { attacker: squad, target: squad, distance: 10 } },
    options,
  });
  expect(ruling).toEqual({ warnings: [], odds: [{ mean: expect.closeTo(4 / 3, 12), standardError: null }] });
});

it('estimates only the matchups that need it', async () => {
  const few = { models: 1, saveDie: 6, weapons: [{ name: 'Knife', count: 1, attacks: 1 }] };
  const { matchups } = await ask(
    `query ($grid: MatchupsInput!) { matchups(matchups: $grid, measures: [CASUALTIES], options: { estimateOdds: true }) {
      cells { warnings means { standardError } } } }`,
    { grid: { synaptikTactics: { kind: 'MELEE', attackers: [brawl.attacker, few], targets: [brawl.target, few] } } },
    2_000_000,
  );
  const estimated = ({ warnings, means }) => [warnings.join().includes('estimated'), means[0].standardError !== null];
  expect([matchups.cells[0], matchups.cells[3]].map(estimated)).toEqual([
    [true, true],
    [false, false],
  ]);
});

it('bounds what one request can spend on estimates', async () => {
  const copies = [...'abcdefgh'].map(
    (alias) => `${alias}: resolveAttack(attack: $attack, options: { estimateOdds: true }) { odds { mean } }`,
  );
  const { error, work } = await ask(`query ($attack: AttackInput!) { ${copies.join(' ')} }`, {
    attack: { synaptikTactics: brawl },
  });
  expect(error.code).toBe('LIMIT_EXCEEDED');
  expect(work.total).toBeLessThan(7 * work.budget);
});

it.each(games)('agrees with the exact odds within its error, in $name', (game) => {
  const generator = new Generator(game);
  const deviations = [];
  while (deviations.length < runs(150)) {
    const [query, question, argument] = generator.chance(0.7)
      ? ['resolveAttack', game.attack, 'attack']
      : ['resolveAction', game.action, 'action'];
    const input = generator.input(query);
    if (!call(query, { [argument]: { [game.field]: input } }).legal) continue;
    const plan = question.answer(checked(question.input, input), game.rulebook.open({}, new Work()));
    const gauges = plan.measures.map(({ gauge }) => gauge);
    const exact = gauges.map(oddsOf(plan, new Map(), new Work()));
    sampledOdds(plan, gauges, new Map(), 300_000, new Work()).forEach(({ mean, standardError, outcomes }, index) => {
      deviations.push(Math.abs(mean - exact[index].mean) / standardError);
      expect(exact[index].outcomes.map(({ value }) => value)).toEqual(
        expect.arrayContaining(outcomes.map(({ value }) => value)),
      );
    });
  }
  // One estimate in twenty is expected to be two standard errors out, and next to none five.
  expect(deviations.filter((each) => each > 2).length).toBeLessThan(deviations.length / 5);
  expect(Math.max(...deviations)).toBeLessThan(5);
});
