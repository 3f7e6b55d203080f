import { Names } from '../../engine/core/names';
import { badInput } from '../../engine/core/refusal';
import type { Work } from '../../engine/core/work';
import { type Line, outline } from '../../engine/dice/outline';
import type { Answers } from '../../engine/dice/procedure';
import { args, computed, list, nested, optional, output, required } from '../../engine/inputs';
import type { Measure, Plan } from '../../engine/rules/plan';
import { type PerGame, perGame } from '../per-game';
import { query } from '../query';
import { Verdict, VerdictFields } from '../verdict';
import { type ChoiceInput, RulingArgs } from './inputs';
import { measure, Odds, oddsOfPlan } from './odds';
import { Result, resultOf } from './result';
import { Step, stepOfLine } from './step';

const attacks = perGame('AttackInput', 'An attack.', (game) => game.attack);
const actions = perGame('ActionInput', 'A test, reaction, ability, hazard or piece of upkeep.', (game) => game.action);

@args()
class OddsArgs {
  @optional(list(measure, 50), 'Left out, all that the ruling counts. One that it does not count is passed over.')
  readonly measures?: readonly Measure[];
}

@output('A ruling: the plan, its odds, and what the dice made of it.', { implementing: Verdict })
class Ruling extends VerdictFields {
  @required(list(nested(() => Step)), 'The whole plan, enough to finish the ruling at the table without asking again.')
  readonly steps!: readonly Step[];

  @computed(
    list(nested(() => Odds)),
    'Exact, never sampled, and independent of `dice`; an unanswered choice takes its default. Computed only when asked for.',
    { args: OddsArgs },
  )
  readonly odds!: (args: OddsArgs) => readonly Odds[];

  @optional(nested(() => Result), 'What happened. Null when the ruling is not legal.')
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
  const verdict = log.close();
  if (!verdict.legal) return { ...verdict, steps: [], odds: () => [] };
  if (!plan) throw new Error('A legal ruling needs a plan');
  const lines = outline(plan.steps);
  const answers = answersOf(choices, lines);
  const odds = oddsOfPlan(plan, answers, log);
  return {
    ...verdict,
    steps: lines.map(stepOfLine),
    odds: ({ measures }) => odds(measures),
    result: resultOf(game, plan, dice, answers, log),
  };
}

@args()
class ResolveAttackArgs extends RulingArgs {
  @required(nested(() => attacks.input), 'The attack.')
  readonly attack!: object;
}

@args()
class ResolveActionArgs extends RulingArgs {
  @required(nested(() => actions.input), 'The action.')
  readonly action!: object;
}

export const rulings = [
  query({
    name: 'resolveAttack',
    description: "One unit's shooting, or one round of a fight.",
    args: ResolveAttackArgs,
    returns: nested(() => Ruling),
    answer: (given, { work }) => ruling(attacks, 'attack', given.attack, given, work),
  }),
  query({
    name: 'resolveAction',
    description: 'Whatever else needs a ruling: tests, reactions, abilities, hazards, upkeep.',
    args: ResolveActionArgs,
    returns: nested(() => Ruling),
    answer: (given, { work }) => ruling(actions, 'action', given.action, given, work),
  }),
];
