// Generated from the OpenAPI document by `npm run generate`. Do not edit.
import { type CallOptions, Connection, type RulingOptions } from '../connection';
import type * as Api from './types';

export class Queries extends Connection {
  /** The games that Umpire rules on. */
  games(options?: CallOptions): Promise<Api.GamesAnswer> {
    return this.post('/v1/games', {}, options, { get: '/v1/games', field: 'length' });
  }

  /** All of a game's named rules. */
  specialRules(args: Api.SpecialRulesArguments, options?: CallOptions): Promise<Api.SpecialRulesAnswer> {
    return this.post('/v1/special-rules', args, options, { get: '/v1/games/{game}/rules', field: 'length' });
  }

  /** One rule by id, name or alias, in any case, spacing, punctuation, singular or plural, British or American: `blast(3)`. A typo is never guessed. */
  specialRule(args: Api.SpecialRuleArguments, options?: CallOptions): Promise<Api.SpecialRuleAnswer | null> {
    return this.find('/v1/special-rule', args, options, { get: '/v1/games/{game}/rules/{keyword}', field: 'id' });
  }

  /** A game's orders, steps, tests, modifiers, states and kinds of terrain. */
  coreRules(args: Api.CoreRulesArguments, options?: CallOptions): Promise<Api.CoreRulesAnswer> {
    return this.post('/v1/core-rules', args, options, { get: '/v1/games/{game}/core-rules', field: 'length' });
  }

  /** One entry of any kind, by the id that an answer gave. */
  entry(args: Api.EntryArguments, options?: CallOptions): Promise<Api.EntryAnswer | null> {
    return this.find('/v1/entry', args, options, { get: '/v1/entry', field: 'id' });
  }

  /** Everything that a player might look up: special rules, core rules, weapons, units and open questions. */
  search(args: Api.SearchArguments, options?: CallOptions): Promise<Api.SearchAnswer> {
    return this.post('/v1/search', args, options, { get: '/v1/search', field: 'length' });
  }

  /** Special rules alone, best first: names, then near misses, then the players' own words, then mentions in a rule's text. */
  searchRules(args: Api.SearchRulesArguments, options?: CallOptions): Promise<Api.SearchRulesAnswer> {
    return this.post('/v1/search-rules', args, options, { get: '/v1/rules', field: 'length' });
  }

  /** Reads a line as army lists print it: `Team, Fixed, HE (D2)`. */
  readKeywords(args: Api.ReadKeywordsArguments, options?: CallOptions): Promise<Api.ReadKeywordsAnswer> {
    return this.post('/v1/read-keywords', args, options, { get: '/v1/games/{game}/keywords', field: 'length' });
  }

  /** A game's weapon table. Empty where the game has none, and the caller gives each weapon's figures. */
  weapons(args: Api.WeaponsArguments, options?: CallOptions): Promise<Api.WeaponsAnswer> {
    return this.post('/v1/weapons', args, options, { get: '/v1/games/{game}/weapons', field: 'length' });
  }

  /** The units that a game's book describes. Empty where Umpire has none. */
  unitCards(args: Api.UnitCardsArguments, options?: CallOptions): Promise<Api.UnitCardsAnswer> {
    return this.post('/v1/unit-cards', args, options, { get: '/v1/games/{game}/unit-cards', field: 'length' });
  }

  /** A game's special rules, core rules, conventions, weapons and unit cards in one answer, for use offline. */
  rulebook(args: Api.RulebookArguments, options?: CallOptions): Promise<Api.RulebookAnswer> {
    return this.post('/v1/rulebook', args, options, { get: '/v1/games/{game}/rulebook', field: 'formatVersion' });
  }

  /** One unit's shooting, or one round of a fight. */
  resolveAttack(args: Api.ResolveAttackArguments, options?: RulingOptions): Promise<Api.ResolveAttackAnswer> {
    return this.post('/v1/resolve-attack', args, options, { field: 'legal' });
  }

  /** Whatever else needs a ruling: tests, reactions, abilities, hazards, upkeep. */
  resolveAction(args: Api.ResolveActionArguments, options?: RulingOptions): Promise<Api.ResolveActionAnswer> {
    return this.post('/v1/resolve-action', args, options, { field: 'legal' });
  }

  /** What a unit may do now, and why not for the rest. */
  legalActions(args: Api.LegalActionsArguments, options?: CallOptions): Promise<Api.LegalActionsAnswer> {
    return this.post('/v1/legal-actions', args, options, { field: 'legal' });
  }

  /** Where a unit may end each kind of move: the true region on a measured table, or the hexes with their costs. */
  legalMoves(args: Api.LegalMovesArguments, options?: CallOptions): Promise<Api.LegalMovesAnswer> {
    return this.post('/v1/legal-moves', args, options, { field: 'legal' });
  }

  /** A picture of the board with this answer, as an SVG document. It is drawn only when asked for. */
  legalMovesSvg(args: Api.LegalMovesArguments, options?: CallOptions): Promise<string> {
    return this.draw('/v1/legal-moves.svg', args, options);
  }

  /** Judges the route exactly as given. */
  checkMove(args: Api.CheckMoveArguments, options?: CallOptions): Promise<Api.CheckMoveAnswer> {
    return this.post('/v1/check-move', args, options, { field: 'legal' });
  }

  /** A picture of the board with this answer, as an SVG document. It is drawn only when asked for. */
  checkMoveSvg(args: Api.CheckMoveArguments, options?: CallOptions): Promise<string> {
    return this.draw('/v1/check-move.svg', args, options);
  }

  /** The cheapest legal route to the move's last point or hex. */
  findRoute(args: Api.FindRouteArguments, options?: CallOptions): Promise<Api.FindRouteAnswer> {
    return this.post('/v1/find-route', args, options, { field: 'legal' });
  }

  /** A picture of the board with this answer, as an SVG document. It is drawn only when asked for. */
  findRouteSvg(args: Api.FindRouteArguments, options?: CallOptions): Promise<string> {
    return this.draw('/v1/find-route.svg', args, options);
  }

  /** Measures from one unit to another: distance, sight, cover, smoke, facing and arc. */
  lineOfSight(args: Api.LineOfSightArguments, options?: CallOptions): Promise<Api.LineOfSightAnswer> {
    return this.post('/v1/line-of-sight', args, options, { field: 'legal' });
  }

  /** A picture of the board with this answer, as an SVG document. It is drawn only when asked for. */
  lineOfSightSvg(args: Api.LineOfSightArguments, options?: CallOptions): Promise<string> {
    return this.draw('/v1/line-of-sight.svg', args, options);
  }

  /** Checks an army list, and gives every objection at once. */
  validateArmy(args: Api.ValidateArmyArguments, options?: CallOptions): Promise<Api.ValidateArmyAnswer> {
    return this.post('/v1/validate-army', args, options, { field: 'legal' });
  }

  /** Reads an army builder's roster into entries, units and an army. */
  importRoster(args: Api.ImportRosterArguments, options?: CallOptions): Promise<Api.ImportRosterAnswer> {
    return this.post('/v1/import-roster', args, options, { field: 'name' });
  }

  /** Exact means and kill chances for several attackers against several targets at several distances. */
  matchups(args: Api.MatchupsArguments, options?: CallOptions): Promise<Api.MatchupsAnswer> {
    return this.post('/v1/matchups', args, options, { field: 'cells' });
  }

  /** The scenarios that a game can be played in. The first is its default. */
  scenarios(args: Api.ScenariosArguments, options?: CallOptions): Promise<Api.ScenariosAnswer> {
    return this.post('/v1/scenarios', args, options, { get: '/v1/games/{game}/scenarios', field: 'length' });
  }

  /** Two small armies that can play each other, for trying a game. */
  readyArmies(args: Api.ReadyArmiesArguments, options?: CallOptions): Promise<Api.ReadyArmiesAnswer> {
    return this.post('/v1/ready-armies', args, options, { get: '/v1/games/{game}/ready-armies', field: 'length' });
  }

  /** Starts a game, and runs on to the first thing that only a player can settle. */
  newGame(args: Api.NewGameArguments, options?: RulingOptions): Promise<Api.NewGameAnswer> {
    return this.post('/v1/new-game', args, options, { field: 'legal' });
  }

  /** Applies the answers in order, running on after each. With none, it gives the same prompt again. */
  play(args: Api.PlayArguments, options?: RulingOptions): Promise<Api.PlayAnswer> {
    return this.post('/v1/play', args, options, { field: 'legal' });
  }
}
