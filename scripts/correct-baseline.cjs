// Lists a game's stored requests whose answers have changed, or records why the new answers are right. Build first.
//   node scripts/correct-baseline.cjs cold-war
//   node scripts/correct-baseline.cjs cold-war 'A pinned unit fires at its moving rate.' 112 113
const fs = require('node:fs');
const { schema } = require('../dist/api/schema');
const { Work } = require('../dist/engine/core/work');
const { games } = require('../dist/games');
const { answererOf, changesBetween, file, storedRequests } = require('./stored-answers.cjs');

async function main([slug, reason, ...lines]) {
  const game = games.find((each) => each.slug === slug);
  if (!game || (reason !== undefined && lines.length === 0)) {
    console.error(`Usage: correct-baseline.cjs ${games.map((each) => each.slug).join('|')} [REASON LINE...]`);
    return 2;
  }
  const answerTo = answererOf(schema, Work);
  let unexplained = 0;
  for (const request of storedRequests().filter(({ field }) => field === game.field)) {
    const { line } = request;
    const answer = await answerTo(request);
    const changes = changesBetween(request.answer, answer);
    if (changes.length === 0) continue;
    // No reason excuses a refusal: what users stored from a release must still be read.
    if (lines.includes(String(line)) && !answer.refused) {
      fs.appendFileSync(file(`corrections/${slug}.jsonl`), `${JSON.stringify({ line, reason, answer })}\n`);
    } else {
      unexplained++;
      const given = JSON.stringify(request.arguments, (_, value) => value ?? undefined);
      console.log(`${line}: ${changes.join('; ').slice(0, 300)}\n  ${given.slice(0, 400)}`);
    }
  }
  console.log(`${unexplained} changed with no reason given`);
  return unexplained > 0 ? 1 : 0;
}

void main(process.argv.slice(2)).then((code) => (process.exitCode = code));
