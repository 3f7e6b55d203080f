import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { rulesVersions } from '../../scripts/rules-versions.cjs';

const PROJECT = {
  'package.json': '{ "dependencies": { "pure-rand": "8.4.2", "fastify": "5.0.0" } }',
  'src/api/pictures.ts': "export const ink = 'black';",
  'src/engine/dice.ts':
    "import { next } from 'pure-rand/next';\n// Rolls a die.\nexport const roll = (): number => next(6);",
  'src/rosters/read.ts': 'export const deepest = 30;',
  'src/games/index.ts': 'export const games = [];',
  'src/games/a/rules.ts': "export const text = 'Saves on a five.';",
  'src/games/b/inputs.ts': `
    export const Cover = enumeration('Cover', 'What hides it.', { SOFT: 'A hedge, (or so.' });
    const SIDES = { NEAR: 'This one.' };
    export const Side = enumeration('Side', 'Whose.', SIDES);
    @input('A squad.')
    export class Unit {
      @defaulted(whole(0, 9), 'NONE', "Its markers.")
      readonly pins!: number;
    }`,
};

function versionsWith(from = '', to = '') {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'umpire-'));
  for (const [name, text] of Object.entries(PROJECT)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), text.replace(from, to));
  }
  const versions = rulesVersions(root);
  fs.rmSync(root, { recursive: true });
  return versions;
}

it.each([
  ['a comment', 'Rolls a die.', 'Throws one.', []],
  ['a type and the layout', '(): number =>', '() =>\n', []],
  ['a picture', 'black', 'blue', []],
  ["a field's description", 'Its markers.', "It's pinned.", []],
  ["a type's description", 'A squad.', 'A team.', []],
  ["an enum's description", 'What hides it.', 'Shelter.', []],
  ["an enum value's description", 'A hedge', 'A bush', []],
  ['a description in a table of enum values', 'This one.', 'Ours.', []],
  ["the server's library", '5.0.0', '5.0.1', []],
  ["a rule's text", 'five', 'six', ['a']],
  ["a field's range", '0, 9', '0, 8', ['b']],
  ["a field's default", 'NONE', 'SOME', ['b']],
  ['an enum value', 'SOFT', 'HARD', ['b']],
  ['the engine', 'next(6)', 'next(8)', ['a', 'b']],
  ['a roster reader', '30', '31', ['a', 'b']],
  ["the dice's library", '8.4.2', '8.4.3', ['a', 'b']],
])('a change to %s (%j to %j) gives a new rulesVersion to %j', (_, from, to, games) => {
  const [before, after] = [versionsWith(), versionsWith(from, to)];
  expect(Object.keys(before).filter((game) => before[game] !== after[game])).toEqual(games);
});
