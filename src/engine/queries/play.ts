import { games, gameOf, type ListedGame } from '../../games';
import type { Hex } from '../board/hexes';
import type { Base, Point } from '../board/plane';
import { isRecord, recordOf } from '../core/lists';
import { badInput } from '../core/refusal';
import { LIGHT_WORK, type Work } from '../core/work';
import { fromInches, inInches } from '../inputs/lengths';
import { PlacementInput, PointInput, TableInput } from '../inputs/table';
import { checked } from '../inputs/validate';
import { written } from '../inputs/written';
import { SavedGame } from '../play/inputs/saved';
import type { Badge, Marker, Sitting } from '../play/match';
import { openingState, type Playable, type Played, type ReadyArmy } from '../play/playable';
import type { Whereabouts } from '../play/played-unit';
import type { Answer, Prompt as EnginePrompt, PromptOption } from '../play/prompt';
import { unpack } from '../play/state';
import type { EntryReference } from '../rules/entry';
import { PLAY_TOPICS } from '../rules/explanations';
import type { GameId } from '../rules/game-id';
import type { Options } from '../rules/ruling-log';
import type { Example } from '../rules/special-rule';
import type { GameArgs } from './inputs/lookup';
import { OptionsInput } from './inputs/options';
import { AnswerInput, type PlayArgs } from './inputs/play';
import { type OddsArgs, ResolveActionArgs, ResolveAttackArgs } from './inputs/rulings';
import { type LegalMoves, optionInCallersUnit } from './moves';
import { type Odds, warningOfEstimates } from './odds';
import { unitOf } from './per-game';
import { resolveAction, resolveAttack, type Ruling } from './rulings';
import type { Step } from './steps';

export interface Prompt extends Omit<EnginePrompt, 'options' | 'move'> {
  readonly game: GameId;
  readonly explainedBy?: EntryReference;
  readonly options: readonly (PromptOption & { readonly odds: (args: OddsArgs) => readonly Odds[] })[];
  readonly move?: LegalMoves['options'][number];
}

export interface UnitInPlay {
  readonly id: string;
  readonly player: string;
  readonly name: string;
  readonly destroyed: boolean;
  readonly whereabouts: Whereabouts;
  readonly aboard?: string;
  readonly bases: readonly Base[];
  readonly hex?: Hex;
  readonly badges: readonly Badge[];
  readonly unit: object;
}

export interface Play extends Omit<Played, 'prompt' | 'units'> {
  readonly game: GameId;
  readonly prompt?: Prompt;
  readonly units: readonly UnitInPlay[];
}

export function scenarios({ game }: GameArgs): Playable['scenarios'] {
  return gameOf(game).play.scenarios;
}

export function readyArmies({ game: id }: GameArgs, work?: Work): ReadyArmy[] {
  const game = gameOf(id);
  return game.play.armies.map(({ name, units }) => ({
    name,
    units: units.map((each) => ({ ...each, unit: unitOf(game, checked(game.unit, each.unit, work)) })),
  }));
}

function rulingOn({ query, arguments: given }: Example, work: Work, among?: number): Ruling {
  return query === 'resolveAttack'
    ? resolveAttack(checked(ResolveAttackArgs, given, work), work, among)
    : resolveAction(checked(ResolveActionArgs, given, work), work, among);
}

/** A game's rulings are those of the single queries, on the very requests that its events report. */
export function toolsFor(work: Work): Omit<Sitting, 'journal'> {
  return { work, rule: (request) => rulingOn(request, work) };
}

/** The options that hold for every ruling. Those that guard the set-up are dropped, or a later release could not go on. */
export function optionsOfGame(options: OptionsInput): Options {
  return written(OptionsInput, { ...options, strict: false, expectRulesVersion: undefined });
}

/** The game's own unit input, out of a `UnitInput`. */
export function gameUnitOf({ field, name }: ListedGame, unit: object, path: string): object {
  const own = recordOf(unit)[field];
  if (isRecord(own)) return own;
  throw badInput(path, `is a unit of another game: set \`${field}\` for ${name}`);
}

export function shown(game: ListedGame, played: Played, perInch: number, work: Work): Play {
  const { prompt, units, markers, table } = played;
  const { explanations } = game.rulebook;
  const step: Pick<Step, 'explainedBy'> = prompt?.roll ?? {};
  const explainedBy = prompt && (step.explainedBy ?? explanations.ofPrompt(prompt.key));
  const point = (at: Point): Point => fromInches(PointInput, at, perInch);
  const warnings = [...played.warnings];
  const withOdds = (option: PromptOption): Prompt['options'][number] => {
    let ruling: Ruling | undefined;
    return {
      ...option,
      objections: option.objections.map((objection) => explanations.explained(objection, PLAY_TOPICS)),
      odds: (args) => {
        const request = ruling ? undefined : option.request?.();
        ruling ??= request && rulingOn(request, work, prompt?.options.length);
        return warningOfEstimates(ruling?.odds(args) ?? [], warnings);
      },
    };
  };
  return {
    ...played,
    warnings,
    game: game.id,
    prompt: prompt && {
      ...prompt,
      game: game.id,
      explainedBy,
      roll: prompt.roll && { ...prompt.roll, explainedBy },
      options: prompt.options.map(withOdds),
      move: prompt.move && optionInCallersUnit(prompt.move, table ? perInch : 1),
    },
    units: units.map(({ unit, badges }) => ({
      ...{ id: unit.id, player: unit.player, name: unit.name, destroyed: unit.destroyed, aboard: unit.aboard, badges },
      whereabouts: unit.where,
      bases: unit.onTable ? unit.bases.map((base) => fromInches(PlacementInput, base, perInch)) : [],
      hex: unit.onTable ? unit.hex : undefined,
      unit: unitOf(game, unit.input, perInch),
    })),
    markers: markers.map((marker): Marker => ({
      ...marker,
      at: marker.at && point(marker.at),
      outline: marker.outline?.map(point),
    })),
    table: table && fromInches(TableInput, table, perInch),
  };
}

function answerOf(game: ListedGame, given: AnswerInput, path: string, perInch: number): Answer {
  const answer = inInches(AnswerInput, given, perInch);
  const { amend } = answer;
  if (!amend?.unit) return answer;
  return { amend: { ...amend, unit: written(game.unit, gameUnitOf(game, amend.unit, `${path}.amend.unit`)) } };
}

const MOST_LIGHT_ANSWERS = 10;

export function play({ state, answers }: PlayArgs, work: Work): Play {
  // A step replays its activation, so an ordinary one is worth several rulings.
  work.countAsLightUpTo(answers.length > MOST_LIGHT_ANSWERS ? 0 : 2 * LIGHT_WORK);
  const unpacked = unpack(state, work);
  const { game, saved, perInch } = openingState(() => {
    const stored = checked(SavedGame, unpacked, work);
    const found = games.find(({ id }) => id === stored.game);
    if (!found) throw badInput('game', 'is not one that Umpire has');
    const options = optionsOfGame(checked(OptionsInput, stored.options ?? {}, work, 'options.'));
    return { game: found, saved: { ...stored, options }, perInch: found.rulebook.open(options, work).perInch };
  });
  const given = answers.map((answer, index) => answerOf(game, answer, `answers.${index}`, perInch));
  return shown(game, game.play.resume(saved, given, toolsFor(work)), perInch, work);
}
