import { counted } from '../../engine/core/lists';
import { badInput } from '../../engine/core/refusal';
import type { Answers } from '../../engine/dice/procedure';
import { type Outcome, play } from '../../engine/dice/rolled';
import { Cup } from '../../engine/dice/rolled/cup';
import { freshSeed, GENERATOR } from '../../engine/dice/rolled/seed';
import type { ListedGame } from '../../games';
import { anyNumber, anyText, anyWhole, enumeration, flag, length, list, nested } from '../../engine/inputs';
import { optional, output, required, type ValueOf } from '../../engine/inputs';
import { fromInches, inCallersUnit } from '../../engine/inputs/lengths';
import type { RulingLog } from '../../engine/rules/ruling-log';
import { type Conclusion, DIRECTIONS, type MoveOwed, type Plan, WINNERS } from '../../engine/rules/plan';
import { outputPerGame, Unit, unitOf } from '../per-game';
import type { DiceInput } from './inputs';
import { MeasureFields } from './odds';
import { Choice, Step, stepOfHandful } from './step';

const Progress = enumeration('Progress', 'How far a ruling has got.', {
  ROLL_OWED: 'Throw the dice that `next` describes, add them to `dice.rolled` and ask again.',
  CHOICE_OWED: 'Answer `choice`, add the answer to `choices` and ask again.',
  COMPLETE: 'Nothing more is owed.',
});

const Details = outputPerGame('Details', 'Outcomes that are peculiar to one game.', (game) => game.details);

@output('One handful that has been thrown.')
class Roll {
  @required(nested(() => Step), 'What it was for.')
  readonly step!: Step;

  @optional(list(anyWhole), 'Null where the players only counted successes.')
  readonly faces?: readonly number[];

  @optional(anyWhole, 'Null where the roll has nothing to reach.')
  readonly successes?: number;
}

@output('What one measure came to.')
class Measured extends MeasureFields {
  @required(anyNumber, 'Its value.')
  readonly value!: number;
}

@output('A unit as a ruling leaves it.')
class UnitAfter {
  @required(anyText, 'Where the request had it: `attacker`, `target`, `nearTarget.0`, `unit`.')
  readonly path!: string;

  @required(nested(() => Unit), 'The unit. A destroyed one has no models left.')
  readonly unit!: object;
}

@output('A decision that was taken.')
class Chosen {
  @required(anyText, "The choice's key.")
  readonly key!: string;

  @required(anyText, 'The answer taken.')
  readonly answer!: string;
}

@output('A move that a ruling forces or allows.')
class MoveAfter implements MoveOwed {
  @required(anyText, 'Where the request had the unit.')
  readonly path!: string;

  @required(flag, 'Whether the unit must make it.')
  readonly forced!: boolean;

  @required(enumeration('MoveDirection', 'Which way a unit moves.', DIRECTIONS), 'Which way.')
  readonly direction!: MoveOwed['direction'];

  @optional(length, "How far on a measured table; null where the unit's own card decides.")
  readonly distance?: number;

  @optional(anyWhole, 'How far on a hex board.')
  readonly hexes?: number;

  @required(anyText, 'Why.')
  readonly reason!: string;
}

@output('What happened, as far as the dice and choices go.')
export class Result {
  @required(Progress, 'Whether anything is still owed.')
  readonly progress!: ValueOf<typeof Progress>;

  @optional(nested(() => Step), 'The roll that is owed.')
  readonly next?: Step;

  @optional(nested(() => Choice), 'The decision that is owed.')
  readonly choice?: Choice;

  @optional(anyText, 'The seed that replays these dice.')
  readonly seed?: string;

  @optional(anyText, 'The algorithm that turned the seed into dice.')
  readonly generator?: string;

  @required(list(nested(() => Roll)), 'The handfuls thrown so far, in order.')
  readonly rolls!: readonly Roll[];

  @required(list(nested(() => Chosen)), 'Once complete: the decisions taken, defaults included.')
  readonly choices!: readonly Chosen[];

  @required(list(nested(() => Measured)), 'Empty until the ruling is complete.')
  readonly measures!: readonly Measured[];

  @required(anyText, 'What happened, or what is owed, in a line.')
  readonly summary!: string;

  @required(
    list(nested(() => UnitAfter)),
    'Once complete: every unit of the request as it now stands, to be sent back in the next one.',
  )
  readonly units!: readonly UnitAfter[];

  @optional(enumeration('Winner', 'Who won a fight.', WINNERS), 'Once a fight is complete: who won this round.')
  readonly winner?: Conclusion['winner'];

  @required(list(nested(() => MoveAfter)), 'Once complete: the moves that units must or may now make.')
  readonly moves!: readonly MoveOwed[];

  @optional(nested(() => Details), 'Once complete: other outcomes that an app must act on.')
  readonly details?: object;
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
    moves: moves.map((move) => fromInches(MoveAfter, move, perInch)),
    details: details && game.details && { [game.field]: fromInches(game.details, details, perInch) },
  };
}

function cupOf(dice: DiceInput | undefined): Cup {
  if (dice?.random && dice.seed !== undefined) throw badInput('dice.random', 'give a `seed` or `random`, not both');
  return new Cup(dice?.rolled ?? [], dice?.random ? freshSeed() : dice?.seed);
}

export function resultOf(
  game: ListedGame,
  plan: Plan,
  dice: DiceInput | undefined,
  answers: Answers,
  log: RulingLog,
): Result {
  const cup = cupOf(dice);
  const played = play(plan, cup, answers, log.work);
  const rolls = cup.thrown.map(({ handful, faces, successes }) => ({ step: stepOfHandful(handful), faces, successes }));
  const soFar = { seed: cup.seed, generator: cup.seed === undefined ? undefined : GENERATOR, rolls };
  if ('choice' in played) {
    return { ...soFar, ...UNFINISHED, progress: 'CHOICE_OWED', choice: played.choice, summary: played.choice.question };
  }
  if (!('handful' in played)) return { ...soFar, ...completed(game, plan, played, log) };
  const next = stepOfHandful(played.handful);
  const summary = `${counted(next.count ?? 0, 'die', 'dice')} to roll. ${next.text}`;
  return { ...soFar, ...UNFINISHED, progress: 'ROLL_OWED', next, summary };
}
