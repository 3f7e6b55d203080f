import { Args, Ctx, Extensions, Query, Resolver } from 'type-graphql';
import { EntryArgs, GameArgs, KeywordArgs, LineArgs, SearchArgs, TableArgs } from '../../engine/queries/inputs/lookup';
import type { SpecialRule } from '../../engine/rules/special-rule';
import type { Context } from '../context';
import { Entry } from './entries';
import { Keyword } from './keywords';
import { Rulebook, UnitCard, Weapon } from './rulebook';
import { Found, RuleMatch } from './search';
import { Game, SpecialRuleType } from './types';
import * as queries from '../../engine/queries';

/** A query marked `lookup` depends on its arguments and the rules alone, so it is cached, and REST offers it as a GET. */
@Resolver()
export class LookupResolver {
  @Query(() => [Game], { description: 'The games that Umpire rules on.' })
  @Extensions({ lookup: true })
  games(): Game[] {
    return queries.games();
  }

  @Query(() => [SpecialRuleType], { description: "All of a game's named rules." })
  @Extensions({ lookup: true })
  specialRules(@Args(() => GameArgs) given: GameArgs): readonly SpecialRule[] {
    return queries.specialRules(given);
  }

  @Query(() => SpecialRuleType, {
    description:
      'One rule by id, name or alias, in any case, spacing, punctuation, singular or plural, British or American: `blast(3)`. A typo is never guessed.',
    nullable: true,
  })
  @Extensions({ lookup: true })
  specialRule(@Args(() => KeywordArgs) given: KeywordArgs): SpecialRule | undefined {
    return queries.specialRule(given);
  }

  @Query(() => [Entry], { description: "A game's orders, steps, tests, modifiers, states and kinds of terrain." })
  @Extensions({ lookup: true })
  coreRules(@Args(() => GameArgs) given: GameArgs): Entry[] {
    return queries.coreRules(given);
  }

  @Query(() => Entry, { description: 'One entry of any kind, by the id that an answer gave.', nullable: true })
  @Extensions({ lookup: true })
  entry(@Args(() => EntryArgs) given: EntryArgs): Entry | undefined {
    return queries.entry(given);
  }

  @Query(() => [Found], {
    description:
      'Everything that a player might look up: special rules, core rules, weapons, units and open questions.',
  })
  @Extensions({ lookup: true })
  search(@Args(() => SearchArgs) given: SearchArgs, @Ctx() { work }: Context): Found[] {
    return queries.search(given, work);
  }

  @Query(() => [RuleMatch], {
    description:
      "Special rules alone, best first: names, then near misses, then the players' own words, then mentions in a rule's text.",
  })
  @Extensions({ lookup: true })
  searchRules(@Args(() => SearchArgs) given: SearchArgs, @Ctx() { work }: Context): RuleMatch[] {
    return queries.searchRules(given, work);
  }

  @Query(() => [Keyword], { description: 'Reads a line as army lists print it: `Team, Fixed, HE (D2)`.' })
  @Extensions({ lookup: true })
  readKeywords(@Args(() => LineArgs) given: LineArgs, @Ctx() { work }: Context): Keyword[] {
    return queries.readKeywords(given, work);
  }

  @Query(() => [Weapon], {
    description: "A game's weapon table. Empty where the game has none, and the caller gives each weapon's figures.",
  })
  @Extensions({ lookup: true })
  weapons(@Args(() => TableArgs) given: TableArgs): readonly object[] {
    return queries.weapons(given);
  }

  @Query(() => [UnitCard], { description: "The units that a game's book describes. Empty where Umpire has none." })
  @Extensions({ lookup: true })
  unitCards(@Args(() => TableArgs) given: TableArgs): readonly UnitCard[] {
    return queries.unitCards(given);
  }

  @Query(() => Rulebook, {
    description:
      "A game's special rules, core rules, conventions, weapons and unit cards in one answer, for use offline.",
  })
  @Extensions({ lookup: true })
  rulebook(@Args(() => TableArgs) given: TableArgs): Rulebook {
    return queries.rulebook(given);
  }
}
