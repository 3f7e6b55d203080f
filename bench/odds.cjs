require('reflect-metadata');
const { exactOdds: oddsOfPlan } = require('../dist/engine/queries/odds');
const { Work } = require('../dist/engine/core/work');
const { games } = require('../dist/games');
const { checked } = require('../dist/engine/inputs/validate');
const { PAINTED, paintedFire, rifles, tankGuns } = require('./attacks.cjs');
const { against, figure, inTurn, ms, printTable } = require('./measure.cjs');
const { checkAgreement, paintedSquad, sampled, tanks, toughRegulars } = require('./sampling.cjs');

const CASES = [
  ['10 dice at 4+ against 24 Tough regulars', rifles(10, 24), () => toughRegulars(10, 24), 15],
  ['The same with 60 dice', rifles(60, 24), () => toughRegulars(60, 24), 200],
  ['The same with 600 dice', rifles(600, 24), () => toughRegulars(600, 24), 200],
  ['20 Cold War shots on 10 tanks', tankGuns(20, 10), () => tanks(20, 10), 30],
  [
    '60 Synaptik dice with Paint, Shield and Duplicate Plate',
    paintedFire(60, PAINTED),
    () => paintedSquad(60, PAINTED),
    5,
  ],
];

/** Every call reads the keywords, makes the whole plan and works out the casualties afresh. */
function exactOdds(attack) {
  const { field, rulebook, attack: question } = games.find((game) => game.field in attack);
  const input = checked(question.input, attack[field]);
  return () => {
    const log = rulebook.open({}, new Work());
    const plan = question.answer(input, log);
    log.close();
    return oddsOfPlan({ plan, answers: new Map(), perInch: 1 }, log.work)(['CASUALTIES'])[0].outcomes;
  };
}

async function odds() {
  const rows = [];
  for (const [label, attack, play, target] of CASES) {
    const exact = exactOdds(attack);
    checkAgreement(sampled(play), exact());
    const { first, second, ratio } = await inTurn(exact, () => sampled(play), { warmUp: 4000 });
    rows.push([label, ms(first), ms(second), figure(ratio), against(ratio, target)]);
  }
  printTable(['Odds of', 'Exact', '10,000 samples', 'Times faster', 'Target'], rows);
}

module.exports = { CASES, exactOdds, odds };
