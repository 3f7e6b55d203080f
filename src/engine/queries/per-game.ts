import type { Work } from '../core/work';
import { games, type ListedGame } from '../../games';
import { input, nested } from '../inputs';
import type { FieldSpec } from '../inputs/fields';
import { fromInches, inInches } from '../inputs/lengths';
import { chosenOf, under } from '../inputs/one-of';
import { shapeOf } from '../inputs/shapes';
import { topicsOf } from '../rules/explanations';
import type { Question, Shape } from '../rules/question';
import type { RulingLog, Options } from '../rules/ruling-log';

export function fieldsFor(shapeFor: (game: ListedGame) => Shape | undefined): FieldSpec[] {
  return games.flatMap((game) => {
    const shape = shapeFor(game);
    return shape
      ? [{ name: game.field, kind: nested(() => shape), description: `For ${game.name}.`, optional: true }]
      : [];
  });
}

/** A game's unit under the game's field, in the caller's unit of length. */
export function unitOf(game: ListedGame, unit: object, perInch = 1): object {
  return { [game.field]: fromInches(game.unit, unit, perInch) };
}

export interface Asked<Answer> {
  readonly game: ListedGame;
  /** Still open: close it for the verdict. */
  readonly log: RulingLog;
  readonly answer: Answer;
}

export interface PerGame<Answer> {
  /** A @oneOf input with a field for each game that can be asked. */
  readonly input: Shape;
  /** `argument` is the name under which the request gave the input. */
  ask(argument: string, given: object, options: Options | undefined, work: Work): Asked<Answer>;
}

/** Puts one question to whichever game the request names. */
export function perGame<Answer>(
  name: string,
  description: string,
  questionOf: (game: ListedGame) => Question<Answer> | undefined,
): PerGame<Answer> {
  const byField = new Map(
    games.flatMap((game) => {
      const question = questionOf(game);
      return question ? [[game.field, { game, question }] as const] : [];
    }),
  );
  const fields = fieldsFor((game) => byField.get(game.field)?.question.input);
  return {
    input: shapeOf(name, fields, input(`${description} Set the field of one game.`, { oneOf: true })),
    ask: (argument, given, options, work) => {
      const [field, { game, question }, value] = chosenOf(given, byField);
      const log = game.rulebook.open(options ?? {}, work);
      for (const topic of topicsOf(argument, value)) log.turnTo(topic);
      const inches = inInches(question.input, value, log.perInch);
      return { game, log, answer: under(`${argument}.${field}`, () => question.answer(inches, log)) };
    },
  };
}
