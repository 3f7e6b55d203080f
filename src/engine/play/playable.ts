import { groupBy } from '../core/lists';
import { Names } from '../core/names';
import { badInput, Refusal } from '../core/refusal';
import { under } from '../inputs/one-of';
import type { Game } from '../kit/game';
import type { Objection } from '../rules/objections';
import type { Shape } from '../rules/question';
import type { Options, Verdict } from '../rules/ruling-log';
import { amend } from './amend';
import type { SavedGame } from './inputs/saved';
import { type Entry, Journal, Misfit, Waiting } from './journal';
import {
  type Badge,
  type Marker,
  Match,
  type PlayEvent,
  type Scenario,
  type Sitting,
  type Types,
  type UnitRules,
} from './match';
import type { PlayedUnit } from './played-unit';
import type { Answer, Prompt } from './prompt';
import { type Setup, setUp } from './set-up';
import { checkPlace, journalOf, restore, snapshotOf } from './snapshot';
import { pack } from './state';
import { finish, pointsOf, tellScores } from './turns';

/** A small army for trying the game. Each `unit` is written as a caller would write it. */
export interface ReadyArmy {
  readonly name: string;
  readonly units: readonly { readonly id: string; readonly unit: object; readonly points?: number }[];
}

/** How one game is played from deployment to the winner. */
export interface PlayRules<T extends Types> {
  readonly units: UnitRules<T>;
  readonly details: Shape<T['details']>;
  /** The first is `skirmish`. */
  readonly scenarios: readonly Scenario<T>[];
  /** Two that are a fair match, and share no id. */
  readonly armies: readonly ReadyArmy[];
  /**
   * The steps of the game by name, beginning with the first. Whichever `match.phase` names is run, again and again, and the
   * game is saved between runs. A request replays the step that is under way, so one run is at most one unit's activation.
   */
  readonly phases: Readonly<Record<string, (match: Match<T>) => void>>;
}

/** A game as one request leaves it, with its lengths in inches. */
export interface Played extends Verdict {
  readonly state: string;
  readonly turn: number;
  readonly phase: string;
  readonly prompt?: Prompt;
  readonly events: readonly PlayEvent[];
  readonly units: readonly { readonly unit: PlayedUnit; readonly badges: readonly Badge[] }[];
  readonly markers: readonly Marker[];
  readonly scores: readonly { readonly player: string; readonly points: number }[];
  readonly winner?: string;
  readonly table?: Match['table'];
  readonly board?: Match['board'];
}

type Agreed = Pick<SavedGame, 'players' | 'turns' | 'seed'> & { readonly scenario?: string; readonly options: Options };
type Tools = Omit<Sitting, 'journal'>;

/** A game's play, as seen from outside the game. */
export interface Playable {
  readonly scenarios: readonly Pick<Scenario<Types>, 'key' | 'name' | 'text' | 'turns'>[];
  readonly armies: readonly ReadyArmy[];
  readonly onHexes?: boolean;
  begin(setup: Setup & Agreed, tools: Tools): Played;
  resume(saved: SavedGame & Agreed, answers: readonly Answer[], tools: Tools): Played;
}

/** The step in which the scenario is laid out, before the game's own. */
const SET_UP = 'set-up';
const WORK_A_STEP = 2000;

/** Runs `open`, and turns whatever it finds wrong into one refusal of the state as a whole. */
export function openingState<Opened>(open: () => Opened): Opened {
  try {
    return open();
  } catch (error) {
    if (!(error instanceof Refusal) || error.details.limit === 'work') throw error;
    throw new Refusal(
      'BAD_USER_INPUT',
      `is not a possible game (${error.message}): give the \`state\` of an earlier answer`,
      { path: 'state' },
    );
  }
}

function step<T extends Types>(match: Match<T>, { phases }: PlayRules<T>): void {
  match.sitting.work.spend(WORK_A_STEP + 100 * match.units.length, 'playing the game');
  match.pointsTold = match.players.map((player) => pointsOf(match, player));
  if (match.phase === SET_UP) {
    match.terms.scenario.setUp?.(match);
    match.phase = Object.keys(phases)[0] ?? '';
  } else {
    const run = phases[match.phase];
    if (!run) throw new Error(`The game has no phase ${match.phase}`);
    run(match);
  }
  tellScores(match);
  if (match.players.some((player) => match.unitsOf(player).length === 0)) finish(match);
  const { winner } = match.outcome ?? {};
  if (match.outcome)
    match.tell('game-over', winner === undefined ? 'The game is a draw.' : `${winner} wins.`, { player: winner });
  match.sitting.journal.endStep();
}

/** One prompt may weigh every unit against every other, so the budget grows by its usual size for each so many units. */
const UNITS_A_BUDGET = 24;

/** Plays on to the first prompt that the request has no answer for. */
function playOn<T extends Types>(match: Match<T>, rules: PlayRules<T>, refused: readonly Objection[] = []): Played {
  const { journal, work } = match.sitting;
  work.widenTo(Math.ceil(match.units.length / UNITS_A_BUDGET));
  for (const namesakes of groupBy(match.units, ({ name }) => name).values())
    for (const unit of namesakes) unit.hasNamesake = namesakes.length > 1;
  let saved = snapshotOf(match);
  let waiting: Waiting | undefined;
  try {
    for (; !match.outcome; saved = snapshotOf(match)) step(match, rules);
  } catch (error) {
    if (!(error instanceof Waiting)) throw error;
    waiting = error;
  }
  const late: Objection[] =
    !waiting && journal.unused > 0 ? [{ code: 'CANNOT_ACT', message: 'The game is over.' }] : [];
  const objections = [...refused, ...(waiting?.objections ?? late)];
  const { turn, events, markers, outcome, table, board } = match;
  return {
    ...{ turn, events, markers, table, board, objections, legal: objections.length === 0 },
    phase: waiting ? match.phase : 'game-over',
    prompt: waiting?.prompt,
    winner: waiting ? undefined : outcome?.winner,
    state: pack(saved(journal.stored), work),
    units: match.units.map((unit) => ({
      unit,
      badges: rules.units.badges(unit).flatMap((badge) => (badge ? [badge] : [])),
    })),
    scores: match.players.map((player) => ({ player, points: pointsOf(match, player) })),
    ...match.verdict(),
  };
}

/** Joins a game's single rulings to its turn. */
export function playable<T extends Types>(
  game: Game<T['referee']>,
  rules: PlayRules<T>,
): Game & { readonly play: Playable } {
  const scenarios = new Names(rules.scenarios, ({ key }) => [key]);

  function newMatch({ players, turns, seed, options, scenario }: Agreed, tools: Tools, journal: Journal): Match<T> {
    const [first = '', second = ''] = players;
    const terms = {
      game,
      turns,
      seed,
      options,
      unitRules: rules.units,
      details: rules.details,
      players: [first, second] as const,
    };
    const match = new Match<T>(
      { ...terms, scenario: scenarios.get(scenario ?? 'skirmish', 'scenario') },
      { ...tools, journal },
    );
    journal.amend = (amendment) => amend(match, amendment);
    return match;
  }

  function reopened(saved: SavedGame & Agreed, tools: Tools, journalFrom: (stored: Entry[]) => Journal): Match<T> {
    return openingState(() => {
      const match = newMatch(saved, tools, journalFrom(journalOf(saved)));
      if (saved.phase !== SET_UP && !Object.hasOwn(rules.phases, saved.phase)) throw badInput('phase', 'is not known');
      if (saved.players[0] === saved.players[1]) throw badInput('players', 'both have one id');
      restore(match, saved);
      match.units.forEach((unit, index) => checkPlace(match, unit, `units.${index}.`));
      return match;
    });
  }

  const play: Playable = {
    scenarios: rules.scenarios,
    armies: rules.armies,
    onHexes: rules.units.onHexes,
    begin(setup, tools) {
      const match = under('setup', () => newMatch(setup, tools, new Journal([], [], false)));
      under('setup', () => setUp(match, setup));
      match.phase = SET_UP;
      return playOn(match, rules);
    },
    resume(saved, answers, tools) {
      try {
        return playOn(
          reopened(saved, tools, (stored) => new Journal(stored, answers, true)),
          rules,
        );
      } catch (error) {
        if (!(error instanceof Misfit)) throw error;
      }
      const match = reopened(saved, tools, () => new Journal([], [], false));
      const message = 'The answers of the activation that was under way no longer fit the rules, so it starts again.';
      match.referee.warn(message);
      return playOn(match, rules, answers.length > 0 ? [{ code: 'CANNOT_ACT', message }] : []);
    },
  };
  return { ...game, play };
}
