import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { storedRequests } from '../../../scripts/stored-answers.cjs';
import { schema } from '../../../src/api/schema';
import { fold } from '../../../src/engine/core/names';
import { Work } from '../../../src/engine/core/work';
import { checked } from '../../../src/engine/inputs/validate';
import * as queries from '../../../src/engine/queries';
import { ValidateArmyArgs } from '../../../src/engine/queries/inputs/army';
import { LegalActionsArgs } from '../../../src/engine/queries/inputs/legal-actions';
import { LegalMovesArgs } from '../../../src/engine/queries/inputs/moves';
import { ResolveActionArgs, ResolveAttackArgs } from '../../../src/engine/queries/inputs/rulings';
import { MOVE_KINDS } from '../../../src/engine/rules/move-kinds';
import { OBJECTION_CODES } from '../../../src/engine/rules/objections';
import { games } from '../../../src/games';

const ARGS = {
  resolveAttack: ResolveAttackArgs,
  resolveAction: ResolveActionArgs,
  legalActions: LegalActionsArgs,
  legalMoves: LegalMovesArgs,
  validateArmy: ValidateArmyArgs,
};
const GENERAL_TOPICS = ['attack', 'action', 'movement', 'sight', 'army'];

/** The stored requests and the rules' examples, and what each unit that acts in them may do. */
function requestsOf({ field, rulebook }) {
  const requests = [
    ...storedRequests().filter((request) => request.field === field),
    ...rulebook.rules.flatMap(({ example }) => example ?? []),
  ];
  const units = requests.flatMap(({ arguments: { action } }) => Object.values(action?.[field] ?? {})[0]?.unit ?? []);
  const situations = units.map((unit) => ({ query: 'legalActions', arguments: { situation: { [field]: { unit } } } }));
  return [...requests, ...situations].filter(({ query }) => query in ARGS);
}

/** Every step, modifier and objection of an answer. */
function shownIn({ query, arguments: given }) {
  const work = new Work();
  const { steps = [], objections, options = [] } = queries[query](checked(ARGS[query], given, work), work);
  const modifiers = given.modifiers ? [] : steps.flatMap((step) => step.modifiers);
  return [...steps, ...modifiers, ...objections, ...options.flatMap((option) => option.objections)];
}

function sourceOf(...folders) {
  const paths = folders.map((folder) => join(__dirname, '../../../src', folder));
  const files = paths.flatMap((path) => readdirSync(path, { recursive: true }).map((file) => join(path, file)));
  return files.flatMap((file) => (file.endsWith('.ts') ? readFileSync(file, 'utf8') : [])).join('\n');
}

const written = games.filter(({ rulebook }) => rulebook.coreRules.length > 0);

it('gives no two entries one id', () => {
  for (const { id, rulebook } of games) {
    expect(rulebook.coreRules.map((rule) => queries.entry(rule).text)).toEqual(
      rulebook.coreRules.map(({ text }) => text),
    );
    expect(queries.coreRules({ game: id })).toHaveLength(new Set(rulebook.coreRules.map((rule) => rule.id)).size);
  }
});

for (const game of written) {
  describe(`the core rules of ${game.name}`, () => {
    const { coreRules, rules, explanations, conventions } = game.rulebook;
    const listed = (what) => [...coreRules, ...rules].flatMap(({ explains }) => explains?.[what] ?? []);

    it('explain every step, modifier and objection, by an id that can be looked up', () => {
      const shown = requestsOf(game).flatMap(shownIn);
      const unexplained = shown.filter(
        ({ explainedBy }) => !explainedBy || queries.entry(explainedBy)?.game !== game.id,
      );
      expect(shown.length).toBeGreaterThan(200);
      expect([...new Set(unexplained.map(({ key, reason, code }) => key ?? reason ?? code))]).toEqual([]);
    });

    it('have an entry for each general topic, so that nothing goes without one', () => {
      expect(GENERAL_TOPICS.filter((topic) => !explanations.ofTopics([topic]))).toEqual([]);
    });

    it('list only topics and codes that exist, and each for one entry', () => {
      const actions = Object.keys(schema.getType('ActionInput').getFields()[game.field].type.getFields());
      const source = sourceOf(`games/${game.slug}`, 'engine/kit', 'engine/inputs');
      const isTopic = (topic) =>
        [...GENERAL_TOPICS, 'play', ...actions].includes(topic) ||
        topic in MOVE_KINDS ||
        source.includes(`  ${topic}: `);
      const all = ['topics', 'steps', 'modifiers', 'objections', 'prompts'].flatMap((what) =>
        listed(what).map((key) => `${what} ${key}`),
      );
      const scopes = all.flatMap((key) => /^\w+ (\w+):/.exec(key)?.[1] ?? []);
      expect([...listed('topics'), ...scopes].filter((topic) => !isTopic(topic))).toEqual([]);
      expect(listed('objections').filter((code) => !(code.split(':').at(-1) in OBJECTION_CODES))).toEqual([]);
      expect(all.filter((key, at) => all.indexOf(key) !== at)).toEqual([]);
    });

    it("have names of their own, whole sentences, and only this game's conventions", () => {
      const names = [...coreRules, ...rules].map(({ name }) => fold(name));
      expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
      for (const rule of coreRules) {
        expect(rule.text).toMatch(/^\S.{40,}[.!]$/s);
        expect(rule.text).not.toMatch(/undefined|NaN|\[object|=>/);
        expect(conventions.all).toEqual(expect.arrayContaining(rule.conventions));
      }
    });
  });
}
