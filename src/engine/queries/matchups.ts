import { listOf, recordOf } from '../core/lists';
import { Refusal } from '../core/refusal';
import type { Work } from '../core/work';
import { games, type ListedGame } from '../../games';
import { checked } from '../inputs/validate';
import { inInches } from '../inputs/lengths';
import { chosenOf } from '../inputs/one-of';
import { topicsOf } from '../rules/explanations';
import type { Measure } from '../rules/plan';
import type { Verdict } from '../rules/ruling-log';
import { bestWeapons, choicesIn } from './best-weapons';
import { type Cell, cellsOf, MatchupsArgs, pathInGrid } from './inputs/matchups';
import { exactOdds, exactOrSampledOdds, type Odds, type OddsOfPlan, warningOfEstimates } from './odds';

/** Planning one attack, apart from what its rules and odds spend themselves. */
const WORK_A_CELL = 10_000;

const byField = new Map(games.map((game) => [game.field, game]));

interface Judged extends Omit<Verdict, 'legal' | 'rulesVersion'> {
  readonly error?: { readonly code: string; readonly message: string; readonly path?: string };
  readonly legal?: boolean;
  readonly using?: readonly string[];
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

/** What the best weapons do most of, each before the next. */
const WORTH: readonly Measure[] = ['CASUALTIES', 'DAMAGE', 'BAILED_OUT', 'IMMOBILISED', 'PINS', 'HITS'];

interface Planned {
  readonly verdict: Verdict;
  /** Left out where the rules forbid the attack. */
  readonly odds?: OddsOfPlan;
  readonly using?: readonly string[];
}

/** The request, and how many cells it has. */
interface Grid extends Pick<MatchupsArgs, 'options' | 'measures'> {
  readonly size: number;
}

function planned(game: ListedGame, attack: Cell['attack'], { options, size }: Grid, work: Work): Planned {
  work.spend(WORK_A_CELL, 'working out the matchups');
  const { input: shape } = game.attack;
  const log = game.rulebook.open(options ?? {}, work);
  for (const topic of topicsOf('attack', attack)) log.turnTo(topic);
  const plan = game.attack.answer(inInches(shape, checked(shape, attack, work), log.perInch), log);
  const verdict = log.close();
  if (!verdict.legal || !plan) return { verdict };
  const decided = { plan, answers: new Map(), perInch: log.perInch };
  return { verdict, odds: options?.estimateOdds ? exactOrSampledOdds(decided, work, size) : exactOdds(decided, work) };
}

/** The attack as it was given or, where the attacker must choose its weapons and has not, with the best of them. */
function withBestWeapons(game: ListedGame, { attack }: Cell, given: Grid, work: Work): Planned {
  try {
    return planned(game, attack, given, work);
  } catch (error) {
    const choices = choicesIn(error);
    if (!choices || attack.using) throw error;
    const best = bestWeapons(choices, (using) => {
      const { odds, verdict } = planned(game, { ...attack, using }, given, work);
      return odds && { verdict, odds, using, worth: () => WORTH.map((measure) => odds([measure])[0]?.mean ?? 0) };
    });
    if (!best) throw error;
    return best;
  }
}

function judge(game: ListedGame, cell: Cell, given: Grid, work: Work): Judged {
  const { verdict, odds: oddsOf, using } = withBestWeapons(game, cell, given, work);
  if (!oddsOf) return { ...verdict, ...NO_ODDS };
  const warnings = [...verdict.warnings];
  const odds: OddsOfPlan = (wanted) => warningOfEstimates(oddsOf(wanted), warnings);
  // Where an attack has further targets, the one that was aimed at is measured first.
  const casualties = odds(['CASUALTIES'])[0]?.outcomes ?? [];
  const atLeast = (count: number): number => casualties.find(({ value }) => value >= count)?.atLeast ?? 0;
  return {
    ...verdict,
    warnings,
    using,
    means: odds(given.measures),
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

function matchupOf(game: ListedGame, cell: Cell, given: Grid, work: Work): Matchup {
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
  const cells = cellsOf(grid, `matchups.${field}`);
  const whole = { ...given, size: cells.length };
  return { cells: cells.map((cell) => matchupOf(game, cell, whole, work)), rulesVersion: game.rulesVersion };
}
