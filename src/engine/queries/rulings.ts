import { Names } from '../core/names';
import { badInput } from '../core/refusal';
import { Work } from '../core/work';
import { type Line, outline } from '../dice/outline';
import type { Answers } from '../dice/procedure';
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
import { exactOrSampledOdds, type Odds, warningOfEstimates } from './odds';
import type { Asked } from './per-game';
import { cachedOdds, PlanCache, type WithLastOdds } from './plan-cache';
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

/** A ruling as far as it goes without dice. */
interface Planned extends Pick<Asked<unknown>, 'game' | 'log'> {
  readonly verdict: Verdict;
  readonly steps: readonly Step[];
  /** Left out when the ruling is not legal. */
  readonly decided?: WithLastOdds;
}

const QUESTIONS = { attack: attacks, action: actions };
type Argument = keyof typeof QUESTIONS;

function planned(argument: Argument, given: object, { options, modifiers, choices }: RulingArgs, work: Work): Planned {
  const { game, log, answer: plan } = QUESTIONS[argument].ask(argument, given, { ...options, modifiers }, work);
  warnOfSharedIds(given, game.unit, log);
  const verdict = log.close();
  if (!verdict.legal) return { game, log, verdict, steps: [] };
  if (!plan) throw new Error('A legal ruling needs a plan');
  const lines = outline(plan.steps);
  const decided = { plan, answers: answersOf(choices, lines), perInch: log.perInch };
  return { game, log, verdict, steps: lines.map((line) => stepOfLine(line, log)), decided };
}

export const planCache = new PlanCache<Planned>();

/** `among` is how many rulings' odds the request may ask for. */
function ruling(argument: Argument, given: object, rest: RulingArgs, work: Work, among: number): Ruling {
  const { options, modifiers, choices, dice } = rest;
  const { game, log, verdict, steps, decided } = planCache.get(
    [argument, given, options, modifiers, choices],
    work,
    () => planned(argument, given, rest, work),
  );
  if (!decided) return { ...verdict, steps, odds: () => [] };
  const odds = verdict.mayEstimate ? exactOrSampledOdds(decided, work, among) : cachedOdds(decided, work);
  const warnings = [...verdict.warnings];
  return {
    ...verdict,
    warnings,
    steps,
    odds: ({ measures }) => warningOfEstimates(odds(measures), warnings),
    result: resultOf(game, decided.plan, dice, decided.answers, log, work),
  };
}

export function resolveAttack(given: ResolveAttackArgs, work: Work, among = 1): Ruling {
  return ruling('attack', given.attack, given, work, among);
}

export function resolveAction(given: ResolveActionArgs, work: Work, among = 1): Ruling {
  return ruling('action', given.action, given, work, among);
}
