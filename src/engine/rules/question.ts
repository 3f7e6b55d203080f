import type { RulingLog } from './ruling-log';

/** A class whose fields describe an input or an answer. */
export type Shape<T extends object = object> = new () => T;

/** Something that a game can be asked. `answer` gets an input that has been checked, with its lengths in inches. */
export interface Question<Answer, L extends RulingLog = RulingLog> {
  readonly input: Shape;
  /** For one of several actions that share an input. */
  readonly description?: string;
  answer(input: object, referee: L): Answer;
}

export function question<Input extends object, Answer, L extends RulingLog>(
  input: Shape<Input>,
  answer: (input: Input, referee: L) => Answer,
  description?: string,
): Question<Answer, L> {
  return { input, answer, description };
}
