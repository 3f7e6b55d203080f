import { Work } from '../../../src/engine/core/work';
import { coreRulesOf, Rulebook, rulesOf } from '../../../src/engine/kit';
import { stepOfLine } from '../../../src/engine/queries/steps';

const coreRule = (name, explains) =>
  coreRulesOf('COLD_WAR', 'A trial')({ name, text: '', certainty: 'STATED', explains });
const brutal = rulesOf('COLD_WAR', 'A trial')({ name: 'Brutal', text: '', belongsOn: ['WEAPON'] });
const range = coreRule('Range', { modifiers: ['Range over'], objections: ['OUT_OF_RANGE'] });
const book = new Rulebook({
  game: 'COLD_WAR',
  rules: [brutal],
  conventions: [],
  hooks: {},
  coreRules: [
    coreRule('Shooting', { topics: ['attack'], steps: ['to-hit'] }),
    coreRule('Assaults', { topics: ['MELEE'], steps: ['MELEE:to-hit'], objections: ['MELEE:OUT_OF_RANGE'] }),
    coreRule('Order test', { prompts: ['activate'] }),
    range,
  ],
});

function logAbout(topics, options = {}) {
  const log = book.open(options, new Work());
  for (const topic of topics) log.turnTo(topic);
  return log;
}

const stepOf = (key, log, modifiers) => stepOfLine({ says: { key, sides: 6, modifiers }, conditions: [] }, log);

describe('the entry that explains', () => {
  it.each([
    ['to-hit', ['attack', 'SHOOTING'], 'Shooting'],
    ['to-hit', ['attack', 'MELEE'], 'Assaults'],
    ['unlisted', ['attack', 'MELEE'], 'Assaults'],
    ['unlisted', ['attack', 'SHOOTING'], 'Shooting'],
    ['brutal', ['attack', 'SHOOTING'], 'Brutal'],
    ['unlisted', ['action', 'orderTest'], 'Order test'],
    ['unlisted', ['army'], undefined],
  ])('the step %s in %j is %s', (key, topics, name) => {
    expect(stepOf(key, logAbout(topics)).explainedBy?.name).toBe(name);
  });

  it("a modifier is its rule, or the entry that lists its opening words, and a caller's own has none", () => {
    const log = logAbout(['attack'], { modifiers: [{ step: 'to-hit', value: 1, reason: 'Range over water' }] });
    const modifiers = [{ reason: 'Range over 16"' }, { reason: 'Range', rule: brutal }, { reason: 'Range over water' }];
    const names = stepOf('to-hit', log, modifiers).modifiers.map(({ explainedBy }) => explainedBy?.name);
    expect(names).toEqual(['Range', 'Brutal', undefined]);
  });

  it('an objection is the one given, or its rule, or the one that lists its code in the topic where it arose', () => {
    const log = logAbout(['attack']);
    const tooFar = { code: 'OUT_OF_RANGE', message: 'Too far.' };
    const { objections } = log.dryRun(() => {
      log.turnTo('MELEE');
      log.object(tooFar);
    });
    for (const each of [...objections, tooFar, { ...tooFar, rule: brutal }]) log.object(each);
    log.object({ code: 'CANNOT_FIRE', message: 'No.', explainedBy: range });
    expect(log.raised.map(({ explainedBy }) => explainedBy.name)).toEqual(['Assaults', 'Range', 'Brutal', 'Range']);
  });

  it('a prompt is the one that lists its key, as a prompt or as a step', () => {
    expect(book.explanations.ofPrompt('activate').id).toBe('cold-war/core-rule/order-test');
    expect(book.explanations.ofPrompt('to-hit').name).toBe('Shooting');
  });
});
