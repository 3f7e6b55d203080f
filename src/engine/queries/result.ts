import type { ListedGame } from '../../games';
import { counted } from '../core/lists';
import { badInput } from '../core/refusal';
import type { Work } from '../core/work';
import type { Answers, Choice } from '../dice/procedure';
import { type Outcome, play } from '../dice/rolled';
import { DiceSource } from '../dice/rolled/dice-source';
import { freshSeed, GENERATOR } from '../dice/rolled/seed';
import { fromInches, inCallersUnit } from '../inputs/lengths';
import type { Conclusion, Measure, MoveOwed, Plan } from '../rules/plan';
import { RulingLog } from '../rules/ruling-log';
import { DiceInput } from './inputs/rulings';
import { unitOf } from './per-game';
import { type Step, stepOfHandful } from './steps';

/** What happened, as far as the dice and choices go. Lengths are in the caller's unit, and units under their game's field. */
export interface Result extends Conclusion {
  readonly progress: 'ROLL_OWED' | 'CHOICE_OWED' | 'COMPLETE';
  readonly next?: Step;
  readonly choice?: Choice;
  readonly seed?: string;
  readonly generator?: string;
  readonly rolls: readonly { readonly step: Step; readonly faces?: readonly number[]; readonly successes?: number }[];
  readonly choices: readonly { readonly key: string; readonly answer: string }[];
  readonly measures: readonly { readonly measure: Measure; readonly unitId?: string; readonly value: number }[];
  readonly moves: readonly MoveOwed[];
}

type Progressed = Omit<Result, 'seed' | 'generator' | 'rolls'>;

const UNFINISHED = { choices: [], measures: [], units: [], moves: [] };

function completed(game: ListedGame, plan: Plan, outcome: Outcome, { perInch }: RulingLog): Progressed {
  const { summary, units, winner, moves = [], details } = plan.conclude(outcome);
  return {
    progress: 'COMPLETE',
    summary,
    winner,
    choices: [...outcome.answers].map(([key, answer]) => ({ key, answer })),
    measures: plan.measures.map(({ measure, unitId, gauge }) => ({
      measure,
      unitId,
      value: inCallersUnit(outcome.read(gauge), measure === 'DISTANCE' ? perInch : 1),
    })),
    units: units.map(({ path, unit }) => ({ path, unit: unitOf(game, unit, perInch) })),
    moves: moves.map((move) => ({ ...move, distance: move.distance && inCallersUnit(move.distance, perInch) })),
    details: details && game.details && { [game.field]: fromInches(game.details, details, perInch) },
  };
}

function sourceOf(dice: DiceInput | undefined): DiceSource {
  if (dice?.random && dice.seed !== undefined) throw badInput('dice.random', 'give a `seed` or `random`, not both');
  return new DiceSource(dice?.rolled ?? [], dice?.random ? freshSeed() : dice?.seed);
}

export function resultOf(
  game: ListedGame,
  plan: Plan,
  dice: DiceInput | undefined,
  answers: Answers,
  log: RulingLog,
  work: Work,
): Result {
  const source = sourceOf(dice);
  const played = play(plan, source, answers, work);
  const { seed, thrown } = source;
  const rolls = thrown.map(({ handful, faces, successes }) => ({
    step: stepOfHandful(handful, log),
    faces,
    successes,
  }));
  const soFar = { seed, generator: seed === undefined ? undefined : GENERATOR, rolls };
  if ('choice' in played) {
    return { ...soFar, ...UNFINISHED, progress: 'CHOICE_OWED', choice: played.choice, summary: played.choice.question };
  }
  if (!('handful' in played)) return { ...soFar, ...completed(game, plan, played, log) };
  const next = stepOfHandful(played.handful, log);
  const summary = `${counted(next.count ?? 0, 'die', 'dice')} to roll. ${next.text}`;
  return { ...soFar, ...UNFINISHED, progress: 'ROLL_OWED', next, summary };
}
