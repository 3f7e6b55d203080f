import { gameOf, games as listed, type ListedGame } from '../../games';
import { Work } from '../core/work';
import type { AttackKind } from '../inputs';
import { fromInches } from '../inputs/lengths';
import type { UnitCard } from '../kit';
import { type ConventionInForce, inForce } from '../rules/convention';
import { type LineKeyword, readKeywordLine } from '../rules/keyword-line';
import { type Hit, Search } from '../rules/search';
import type { FoundReason, MatchReason } from '../rules/search/match';
import type { SpecialRule } from '../rules/special-rule';
import { entries, entryOfCoreRule, type LookUpEntry } from './entries';
import { EntryArgs, GameArgs, KeywordArgs, LineArgs, SearchArgs, TableArgs } from './inputs/lookup';

/** Users store the bundle. Raise this only if a field of it changes its meaning or goes. */
const FORMAT_VERSION = 1;

export interface GameSummary extends Pick<ListedGame, 'id' | 'name' | 'field' | 'rulesVersion'> {
  readonly onHexes: boolean;
  readonly attackKinds: readonly AttackKind[];
  readonly conventions: readonly ConventionInForce[];
}

export interface Rulebook extends Pick<TableArgs, 'lengthUnit'> {
  readonly formatVersion: number;
  readonly rulesVersion: string;
  readonly game: GameSummary;
  readonly rules: readonly SpecialRule[];
  readonly coreRules: readonly LookUpEntry[];
  readonly weapons: readonly object[];
  readonly unitCards: readonly UnitCard[];
}

function described(game: ListedGame): GameSummary {
  return {
    ...game,
    onHexes: game.play.onHexes === true,
    attackKinds: game.bombards ? ['SHOOTING', 'MELEE', 'BOMBARDMENT'] : ['SHOOTING', 'MELEE'],
    conventions: game.rulebook.conventions.all.map((each) => inForce(each)),
  };
}

export const games = (): GameSummary[] => listed.map(described);

export const specialRules = ({ game }: GameArgs): readonly SpecialRule[] => gameOf(game).rulebook.rules;

export function specialRule({ game, keyword }: KeywordArgs): SpecialRule | undefined {
  return gameOf(game).rulebook.read(keyword)?.rule;
}

export const coreRules = ({ game }: GameArgs): LookUpEntry[] => gameOf(game).rulebook.coreRules.map(entryOfCoreRule);

export const entry = ({ id }: EntryArgs): LookUpEntry | undefined => entries.get(id.trim().toLowerCase());

type Matched<Reason extends FoundReason> = Omit<Hit<LookUpEntry, Reason>, 'entry'>;

let built: Search<LookUpEntry> | undefined;

/** The index is built by the first search, so that a process which never searches does not pay for it. */
function index(): Search<LookUpEntry> {
  const books = listed.map((each) => each.rulebook);
  return (built ??= new Search([...entries.values()], books));
}

export function search(given: SearchArgs, work: Work): (LookUpEntry & Matched<FoundReason>)[] {
  const hits = index().everything(given, work);
  return hits.map(({ entry: found, ...hit }) => ({ ...found, ...hit }));
}

export function searchRules(
  given: SearchArgs,
  work: Work,
): ({ rule: SpecialRule; text: string } & Matched<MatchReason>)[] {
  const hits = index().rules(given, work);
  return hits.flatMap(({ entry: { rule, text }, ...hit }) => (rule ? { rule, text, ...hit } : []));
}

export function readKeywords({ game, text }: LineArgs, work: Work): LineKeyword[] {
  return readKeywordLine(gameOf(game).rulebook, text, work);
}

export function rulebook({ game: id, lengthUnit }: TableArgs): Rulebook {
  const game: ListedGame = gameOf(id);
  const { field, rulebook: book, weapons: table, cards = [] } = game;
  const perInch = lengthUnit === 'CM' ? book.cmPerInch : 1;
  return {
    formatVersion: FORMAT_VERSION,
    rulesVersion: game.rulesVersion,
    lengthUnit,
    game: described(game),
    rules: book.rules,
    coreRules: coreRules({ game: id }),
    weapons: table?.rows.map((row) => ({ ...row, [field]: fromInches(table.shape, row, perInch) })) ?? [],
    unitCards: cards.map((card) => ({ ...card, unit: { [field]: fromInches(game.unit, card.unit, perInch) } })),
  };
}

export const weapons = (given: TableArgs): Rulebook['weapons'] => rulebook(given).weapons;
export const unitCards = (given: TableArgs): Rulebook['unitCards'] => rulebook(given).unitCards;
