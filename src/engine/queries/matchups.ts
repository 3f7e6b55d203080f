import { listOf, recordOf } from '../core/lists';
import { Refusal } from '../core/refusal';
import type { Work } from '../core/work';
import { games, type ListedGame } from '../../games';
import { checked } from '../inputs/validate';
import { inInches } from '../inputs/lengths';
import { chosenOf } from '../inputs/one-of';
import { topicsOf } from '../rules/explanations';
import type { Verdict } from '../rules/ruling-log';
import { type Cell, cellsOf, MatchupsArgs, pathInGrid } from './inputs/matchups';
import { type Odds, oddsOfPlan } from './odds';

/** Planning one attack, apart from what its rules and odds spend themselves. */
const WORK_A_CELL = 10_000;

const byField = new Map(games.map((game) => [game.field, game]));

interface Judged extends Omit<Verdict, 'legal' | 'rulesVersion'> {
  readonly error?: { readonly code: string; readonly message: string; readonly path?: string };
  readonly legal?: boolean;
  readonly means: readonly Odds[];
  readonly killChance?: number;
  readonly casualtiesAtLeast: readonly number[];
}

/** A cell, with its places in the lists of attackers and targets. */
interface Matchup extends Judged {
  readonly attacker: number;
  readonly target: number;
}

export interface Matchups {
  readonly cells: readonly Matchup[];
  readonly rulesVersion: string;
}

const NO_ODDS = { means: [], casualtiesAtLeast: [] };

function judge(game: ListedGame, cell: Cell, { options, measures }: MatchupsArgs, work: Work): Judged {
  work.spend(WORK_A_CELL, 'working out the matchups');
  const { input: shape } = game.attack;
  const log = game.rulebook.open(options ?? {}, work);
  for (const topic of topicsOf('attack', cell.attack)) log.turnTo(topic);
  const plan = game.attack.answer(inInches(shape, checked(shape, cell.attack, work), log.perInch), log);
  const verdict = log.close();
  if (!verdict.legal || !plan) return { ...verdict, ...NO_ODDS };
  const odds = oddsOfPlan(plan, new Map(), log);
  // Where an attack has further targets, the one that was aimed at is measured first.
  const casualties = odds(['CASUALTIES'])[0]?.outcomes ?? [];
  const atLeast = (count: number): number => casualties.find(({ value }) => value >= count)?.atLeast ?? 0;
  return {
    ...verdict,
    means: odds(measures),
    killChance: odds(['DESTROYED'])[0]?.mean,
    casualtiesAtLeast: listOf(casualties.at(-1)?.value ?? 0, (index) => atLeast(index + 1)),
  };
}

/** The work limit is the whole request's, so passing it is no one cell's fault. */
function refused(game: ListedGame, cell: Cell, error: unknown): Judged {
  if (!(error instanceof Refusal) || error.details.limit === 'work') throw error;
  const { path: inAttack } = error.details;
  const inOptions = inAttack === undefined || inAttack.startsWith('options.');
  const path = inOptions ? inAttack : `matchups.${game.field}.${pathInGrid(cell, inAttack)}`;
  const { code, message } = new Refusal(error.code, error.reason, { path });
  return {
    error: { code, message, path },
    objections: [],
    rulesApplied: [],
    conventions: [],
    warnings: [],
    ...NO_ODDS,
  };
}

function matchupOf(game: ListedGame, cell: Cell, given: MatchupsArgs, work: Work): Matchup {
  const { attacker, target, distance, band } = cell.attack;
  const place = {
    attacker: 0,
    target: 0,
    ...cell.at,
    attackerId: recordOf(attacker).id,
    targetId: recordOf(target).id,
    distance,
    band,
  };
  try {
    return { ...place, ...judge(game, cell, given, work) };
  } catch (error) {
    return { ...place, ...refused(game, cell, error) };
  }
}

export function matchups(given: MatchupsArgs, work: Work): Matchups {
  const [field, game, grid] = chosenOf(given.matchups, byField);
  // Options that cannot be used are refused once, for the whole.
  game.rulebook.open(given.options ?? {}, work);
  const cells = cellsOf(grid, `matchups.${field}`).map((cell) => matchupOf(game, cell, given, work));
  return { cells, rulesVersion: game.rulesVersion };
}
