// Generated from the OpenAPI document by `npm run generate`. Do not edit.
import { type CallOptions, Connection, type RulingOptions } from '../connection';
import type * as Api from './types';

export class Queries extends Connection {
  /** The games that Umpire rules on. */
  games(options?: CallOptions): Promise<Api.GamesAnswer> {
    return this.post('/v1/games', {}, options);
  }

  /** All of a game's named rules. */
  specialRules(args: Api.SpecialRulesArguments, options?: CallOptions): Promise<Api.SpecialRulesAnswer> {
    return this.post('/v1/special-rules', args, options);
  }

  /** One rule by id, name or alias, in any case, spacing, punctuation, singular or plural, British or American: `blast(3)`. A typo is never guessed. */
  specialRule(args: Api.SpecialRuleArguments, options?: CallOptions): Promise<Api.SpecialRuleAnswer | null> {
    return this.find('/v1/special-rule', args, options);
  }

  /** One unit's shooting, or one round of a fight. */
  resolveAttack(args: Api.ResolveAttackArguments, options?: RulingOptions): Promise<Api.ResolveAttackAnswer> {
    return this.post('/v1/resolve-attack', args, options);
  }

  /** Whatever else needs a ruling: tests, reactions, abilities, hazards, upkeep. */
  resolveAction(args: Api.ResolveActionArguments, options?: RulingOptions): Promise<Api.ResolveActionAnswer> {
    return this.post('/v1/resolve-action', args, options);
  }

  /** What a unit may do now, and why not for the rest. */
  legalActions(args: Api.LegalActionsArguments, options?: CallOptions): Promise<Api.LegalActionsAnswer> {
    return this.post('/v1/legal-actions', args, options);
  }

  /** Checks an army list, and gives every objection at once. */
  validateArmy(args: Api.ValidateArmyArguments, options?: CallOptions): Promise<Api.ValidateArmyAnswer> {
    return this.post('/v1/validate-army', args, options);
  }
}
