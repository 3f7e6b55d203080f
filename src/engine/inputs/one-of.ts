import { badInput, Refusal } from '../core/refusal';
import type { Question } from '../rules/question';
import type { RulingLog } from '../rules/ruling-log';
import { nested } from './kinds';
import { descriptionOf, input, shapeOf } from './shapes';

/** Runs `judge` so that the paths in its refusals begin with `prefix`. */
export function under<T>(prefix: string, judge: () => T): T {
  try {
    return judge();
  } catch (error) {
    throw error instanceof Refusal ? error.under(prefix) : error;
  }
}

/** The one field that is set in a checked @oneOf input, and what stands for it in `options`. */
export function chosenOf<T>(given: object, options: ReadonlyMap<string, T>): [string, T, object] {
  const [key = ''] = Object.keys(given);
  const option = options.get(key);
  const value: unknown = Reflect.get(given, key);
  if (option !== undefined && typeof value === 'object' && value !== null) return [key, option, value];
  throw badInput(key, `set exactly one of ${[...options.keys()].join(', ')}`);
}

/**
 * Several questions as one, with a @oneOf input: a game's actions. A field is described as its input class is, unless
 * the question has a description of its own, as it must where several share a class.
 */
export function oneOf<Answer, L extends RulingLog>(
  name: string,
  description: string,
  questions: Readonly<Record<string, Question<Answer, L>>>,
): Question<Answer, L> {
  const byKey = new Map(Object.entries(questions));
  const fields = [...byKey].map(([key, each]) => ({
    name: key,
    kind: nested(() => each.input),
    description: each.description ?? descriptionOf(each.input),
    optional: true,
  }));
  return {
    input: shapeOf(name, fields, input(description, { oneOf: true })),
    answer: (given, referee) => {
      const [key, chosen, value] = chosenOf(given, byKey);
      referee.turnTo(key);
      return under(key, () => chosen.answer(value, referee));
    },
  };
}
