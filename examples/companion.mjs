// A companion app for the terminal. It plays any of the five games, and knows no rule of any: it shows a prompt, sends
// the answer, and stores a string.
//
//   node examples/companion.mjs KONFLIKT_47                      ready-made armies, and your own dice
//   node examples/companion.mjs COLD_WAR red.rosz blue.rosz --seed friday --scenario encounter --save game.txt
//   node examples/companion.mjs --save game.txt                  goes on with a saved game
import { readFile, writeFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { Umpire, UmpireError } from 'wargame-umpire/client';

const text = { type: 'string' };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { url: { ...text, default: 'http://127.0.0.1:4000' }, seed: text, scenario: text, turns: text, save: text },
});
const umpire = new Umpire({ url: values.url, timeout: 20 });

async function start([game, ...files]) {
  if (!game && values.save) return umpire.play({ state: await readFile(values.save, 'utf8') });
  if (!game) throw new Error(`Name a game: ${(await umpire.games()).map(({ id }) => id).join(', ')}`);
  const armies = await umpire.readyArmies({ game });
  const playerOf = async (id, side) =>
    files[side] ? { id, roster: { base64: await readFile(files[side], 'base64') } } : { id, units: armies[side].units };
  const players = await Promise.all(['Red', 'Blue'].map(playerOf));
  const { seed, scenario, turns } = values;
  return umpire.newGame({ setup: { game, players, seed, scenario, turns: turns && Number(turns) } });
}

function showUnits({ units, scores }) {
  for (const { player, name, badges, destroyed } of units) {
    const state = destroyed ? ['destroyed'] : badges.map(({ label, value }) => `${label} ${value ?? ''}`.trim());
    console.log(`  ${player}: ${name} (${state.join(', ')})`);
  }
  console.log(`  Score: ${scores.map(({ player, points }) => `${player} ${points}`).join(', ')}`);
}

function showPrompt({ player, text, kind, options, roll, least, most }) {
  console.log(`\n${player}: ${text}`);
  options.forEach(({ label, legal, objections, odds }, index) => {
    const means = odds.map(({ measure, mean }) => `${measure.toLowerCase()} ${mean.toFixed(2)}`).join(', ');
    console.log(
      legal ? `  ${index + 1}. ${label}${means && ` (${means})`}` : `  -  ${label}: ${objections[0].message}`,
    );
  });
  if (kind === 'ROLL') console.log(`  Type ${roll.count} faces of D${roll.sides}, or "roll" to have them rolled.`);
  if (kind === 'NUMBER') console.log(`  Type a number from ${least} to ${most}.`);
}

function answerTo({ kind, options }, line) {
  const numbers = (line.match(/-?\d+(\.\d+)?/g) ?? []).map(Number);
  if (kind === 'ROLL') return line === 'roll' ? { seed: String(Math.random()) } : { roll: { faces: numbers } };
  if (kind === 'NUMBER') return numbers.length === 1 ? { number: numbers[0] } : undefined;
  const option = options[numbers[0] - 1];
  return option && { choose: option.id };
}

async function play() {
  const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  const earlier = [];
  let now = await start(positionals);
  console.log('At any prompt: "units", "why", "undo" or "quit".');
  for (let shown; ;) {
    if (now !== shown) {
      shown = now;
      for (const { text } of now.events) console.log(text);
      for (const note of [...now.warnings, ...now.objections.map(({ message }) => message)]) console.log(`! ${note}`);
      if (values.save) await writeFile(values.save, now.state);
      if (!now.prompt) return showUnits(now);
      showPrompt(now.prompt);
    }
    process.stdout.write('> ');
    const line = ((await lines.next()).value ?? 'quit').trim();
    const { prompt, state } = now;
    const answer = answerTo(prompt, line);
    try {
      if (line === 'quit') return;
      if (line === 'units') showUnits(now);
      else if (line === 'why')
        console.log(prompt.explainedBy ? (await umpire.entry({ id: prompt.explainedBy.id })).text : prompt.text);
      else if (line === 'undo') now = await umpire.play({ state: earlier.pop() ?? state });
      else if (!answer) showPrompt(prompt);
      else {
        now = await umpire.play({ state, answers: [answer] });
        if (now.legal) earlier.push(state);
      }
    } catch (error) {
      console.log(`! ${error instanceof UmpireError ? error.message : 'No connection. The game is safe: try again.'}`);
    }
  }
}

try {
  await play();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
process.stdin.destroy();
