import { Names } from '../core/names';
import { badInput } from '../core/refusal';
import { Work } from '../core/work';
import { type Line, outline } from '../dice/outline';
import type { Answers } from '../dice/procedure';
import type { Plan } from '../rules/plan';
import type { Verdict } from '../rules/ruling-log';
import {
  actions,
  attacks,
  ChoiceInput,
  OddsArgs,
  ResolveActionArgs,
  ResolveAttackArgs,
  RulingArgs,
} from './inputs/rulings';
import { type Odds, oddsOfPlan } from './odds';
import type { PerGame } from './per-game';
import { type Result, resultOf } from './result';
import { type Step, stepOfLine } from './steps';
import { warnOfSharedIds } from './unit-ids';

export interface Ruling extends Verdict {
  readonly steps: readonly Step[];
  readonly odds: (args: OddsArgs) => readonly Odds[];
  /** Left out when the ruling is not legal. */
  readonly result?: Result;
}

function answersOf(given: readonly ChoiceInput[], lines: readonly Line[]): Answers {
  const answers = new Map<string, string>();
  if (given.length === 0) return answers;
  const offered = new Map(lines.flatMap(({ says }) => ('answers' in says ? [[says.key, says] as const] : [])));
  const choices = new Names([...offered.values()], ({ key }) => [key]);
  given.forEach(({ key, answer }, index) => {
    const choice = choices.get(key, `choices.${index}.key`);
    const taken = new Names(choice.answers, (each) => [each]).get(answer, `choices.${index}.answer`);
    if ((answers.get(choice.key) ?? taken) !== taken)
      throw badInput(`choices.${index}`, `${choice.key} may be answered only once`);
    answers.set(choice.key, taken);
  });
  return answers;
}

function ruling(
  question: PerGame<Plan | undefined>,
  argument: string,
  given: object,
  rest: RulingArgs,
  work: Work,
): Ruling {
  const { options, modifiers, choices, dice } = rest;
  const { game, log, answer: plan } = question.ask(argument, given, { ...options, modifiers }, work);
  warnOfSharedIds(given, game.unit, log);
  const verdict = log.close();
  if (!verdict.legal) return { ...verdict, steps: [], odds: () => [] };
  if (!plan) throw new Error('A legal ruling needs a plan');
  const lines = outline(plan.steps);
  const answers = answersOf(choices, lines);
  const odds = oddsOfPlan(plan, answers, log);
  return {
    ...verdict,
    steps: lines.map((line) => stepOfLine(line, log)),
    odds: ({ measures }) => odds(measures),
    result: resultOf(game, plan, dice, answers, log),
  };
}

export function resolveAttack(given: ResolveAttackArgs, work: Work): Ruling {
  return ruling(attacks, 'attack', given.attack, given, work);
}

export function resolveAction(given: ResolveActionArgs, work: Work): Ruling {
  return ruling(actions, 'action', given.action, given, work);
}
