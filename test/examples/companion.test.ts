import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { Dice } from '../../scripts/random-player.cjs';
import { games } from '../../src/games';
import { built, ROOT } from '../support/build';
import { startUmpire, temporaryFolder } from '../support/processes';

// Beside the build's package.json, the example finds the client by the package's own name.
const example = path.join(built(), 'companion.mjs');
fs.copyFileSync(path.join(ROOT, 'examples', 'companion.mjs'), example);

let url;
beforeAll(async () => ({ url } = await startUmpire({ RATE_LIMIT: 'off' })));

/** What somebody would type who reads only the screen. */
function replyTo(screen, random) {
  if (screen.includes('or "roll"')) return 'roll';
  const [, least, most] = /Type a number from (\S+) to (\S+)\./.exec(screen) ?? [];
  if (least) return String(Math.min(Math.ceil(least) + random.below(8), Math.floor(most)));
  return random.pick([...screen.matchAll(/^ {2}(\d+)\. /gm)])[1];
}

/** Runs the example, typing the lines given and then whatever the screen offers. */
async function run(args, lines = []) {
  const child = spawn(process.execPath, [example, ...args, '--url', url], { timeout: 50_000 });
  const random = new Dice(1);
  let [output, read] = ['', 0];
  child.stderr.on('data', (chunk) => (output += chunk));
  child.stdout.on('data', (chunk) => {
    output += chunk;
    if (!output.endsWith('\n> ') && output.slice(read) !== '> ') return;
    child.stdin.write(`${lines.shift() ?? replyTo(output.slice(read), random)}\n`);
    read = output.length;
  });
  const [code] = await once(child, 'close');
  return { code, output };
}

it.each(games)('plays $name to its end', async ({ id }) => {
  const { code, output } = await run([id, '--turns', '1', '--seed', 'example']);
  expect(output).toMatch(/(wins|is a draw)\.\n[^]*Score: Red \d+, Blue \d+\n$/);
  expect(code).toBe(0);
});

it('starts from roster files, explains, undoes, and goes on from a saved game', async () => {
  const [roster, save] = [path.join(ROOT, 'src/web/public/sample.ros'), path.join(temporaryFolder(), 'game.txt')];
  await run(['KONFLIKT_47', roster, roster, '--save', save], ['quit']);
  const first = fs.readFileSync(save, 'utf8');
  const { output } = await run(['--save', save], ['units', 'why', '1', 'undo', 'quit']);
  expect(output).toContain('Blue: ');
  expect(output).not.toContain('No connection');
  expect(fs.readFileSync(save, 'utf8')).toBe(first);
});

it('names the games when it is given none', async () => {
  expect(await run([])).toEqual({ code: 1, output: expect.stringContaining('CRUX_EUROPA') });
});
