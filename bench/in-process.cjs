const { operationsOf } = require('../dist/api/rest/operations');
const { schema } = require('../dist/api/schema');
const { Work } = require('../dist/engine/core/work');
const { planCache } = require('../dist/engine/queries/rulings');
const { objectIn } = require('../dist/server/body');
const { readSettings } = require('../dist/server/settings');

const operations = operationsOf(schema);
const { workLimit } = readSettings({ WORK_LIMIT: process.env.WORK_LIMIT });

/** All that REST does between a body's bytes and the answer's text, with every measure's odds and no kept plan. It gives the work spent. */
function answering([slug, body]) {
  const operation = operations.find((each) => each.slug === slug);
  const bytes = Buffer.from(JSON.stringify(body));
  return async () => {
    planCache.clear();
    const work = new Work(workLimit);
    const answer = await operation.answer(objectIn(bytes), undefined, work);
    if (answer.legal === false) throw new Error(`${slug} is not legal: ${answer.objections[0].message}`);
    JSON.stringify(answer);
    return work.spent;
  };
}

module.exports = { answering };
