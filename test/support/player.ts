import assert from 'node:assert/strict';
import { Dice, randomAnswer, setupOf, stepsOf as playedSteps } from '../../scripts/random-player.cjs';
import { Work } from '../../src/engine/core/work';
import { checked } from '../../src/engine/inputs/validate';
import * as queries from '../../src/engine/queries';
import { NewGameArgs, PlayArgs } from '../../src/engine/queries/inputs/play';
import { ResolveActionArgs, ResolveAttackArgs } from '../../src/engine/queries/inputs/rulings';

export const newGame = (setup) => queries.newGame(checked(NewGameArgs, { setup }), new Work());
export const play = (state, ...answers) => queries.play(checked(PlayArgs, { state, answers }), new Work());

export { randomAnswer };

/** A game between a game's ready-made armies. `more` takes `size`, `measured` and any field of a set-up. */
export function readySetup({ id }, more) {
  return setupOf(
    queries.games().find((game) => game.id === id),
    queries.readyArmies({ game: id }),
    more,
  );
}

export function stepsOf(setup, seed) {
  return playedSteps(
    setup,
    (query, given) => (query === 'newGame' ? newGame(given.setup) : play(given.state, ...given.answers)),
    seed,
  );
}

function checkRulings(events) {
  for (const { key, text, ruling, request } of events) {
    assert(key !== 'attacked' || ruling, `"${text}" has no ruling`);
    if (!ruling) continue;
    const args = checked(
      request.query === 'resolveAttack' ? ResolveAttackArgs : ResolveActionArgs,
      JSON.parse(JSON.stringify(request.arguments)),
    );
    const alone = queries[request.query](args, new Work());
    assert.equal(JSON.stringify(alone.result.units), JSON.stringify(ruling.result.units));
    assert.equal(alone.result.summary, ruling.result.summary);
  }
}

/**
 * Plays a game to its end, a request for each answer. No offered answer may be refused, every ruling must be the single
 * query's, and the same answers sent together must end in the same state. `prefer` may pick an answer before chance does.
 */
export async function playThrough(setup, seed, prefer?) {
  const random = new Dice(seed);
  let now = await newGame(setup);
  const [states, answers, events, prompts] = [[now.state], [], [...now.events], []];
  while (now.prompt) {
    assert(answers.length < 6000, 'The game does not end');
    const { prompt } = now;
    const answer = prefer?.(now, random) ?? randomAnswer(prompt, random);
    now = play(now.state, answer);
    assert(now.legal, `"${prompt.text}" refuses ${JSON.stringify(answer)}: ${now.objections[0]?.message}`);
    assert(!now.warnings.some((warning) => warning.includes('starts again')), `"${prompt.text}" could not be replayed`);
    checkRulings(now.events);
    for (const [list, item] of [
      [states, now.state],
      [answers, answer],
      [prompts, prompt],
    ])
      list.push(item);
    events.push(...now.events);
  }
  for (let from = 0; from < answers.length; from += 10) {
    const together = answers.slice(from, from + 10);
    assert.equal(
      play(states[from], ...together).state,
      states[from + together.length],
      `Answers from ${from} differ in a batch`,
    );
  }
  return { end: now, states, answers, events, prompts };
}

/** A game played by a script, which names what it picks in the players' words. */
export class Scripted {
  events = [];

  static async start(setup) {
    return new Scripted().take(await newGame(setup));
  }

  take(now) {
    assert(now.legal, now.objections[0]?.message);
    this.now = now;
    this.events.push(...now.events);
    return this;
  }

  get prompt() {
    return this.now.prompt;
  }

  unit(id) {
    return Object.values(this.now.units.find((unit) => unit.id === id).unit)[0];
  }

  /** The first option whose fields are these: `{ key: 'shoot', targetId: 'tank' }`. A string is its name, key or unit. */
  option(wanted) {
    const fits = (option) =>
      typeof wanted === 'string'
        ? [option.name, option.key, option.unitId].includes(wanted)
        : Object.entries(wanted).every(([field, value]) => option[field] === value);
    const found = this.prompt.options.find(fits);
    assert(
      found,
      `"${this.prompt.text}" offers ${this.prompt.options.map(({ id }) => id).join(', ')}, not ${JSON.stringify(wanted)}`,
    );
    return found;
  }

  answer(answer) {
    return this.take(play(this.now.state, answer));
  }

  choose(wanted) {
    return this.answer({ choose: this.option(wanted).id });
  }

  roll(...faces) {
    return this.answer({ roll: { faces } });
  }

  number(number) {
    return this.answer({ number });
  }

  at(x, y) {
    return this.answer({ at: { x, y } });
  }
}
