import { GraphQLJSON } from 'graphql-scalars';
import { gameId } from '../../engine/queries/inputs/lookup';
import { gameOf } from '../../games';
import {
  anyText,
  anyWhole,
  AttackKind,
  enumeration,
  flag,
  id,
  list,
  nested,
  optional,
  output,
  required,
  scalar,
} from '../../engine/inputs';
import { derived } from '../../engine/inputs/fields';
import { type ConventionInForce } from '../../engine/rules/convention';
import { type GameId } from '../../engine/rules/game-id';
import { type Place, PLACES, type SpecialRule } from '../../engine/rules/special-rule';
import { type KeywordValue, VALUE_KINDS } from '../../engine/rules/values';
import { Hook } from './hooks';

export const specialRule = nested(() => SpecialRuleType);

@output('A question that the known rules leave open, and the answer in force.')
export class Convention implements ConventionInForce {
  @required(anyText, 'Unique within the game: `strike-order`.')
  readonly key!: string;

  @required(anyText, 'What is open.')
  readonly question!: string;

  @required(anyText, 'The choice in force.')
  readonly choice!: string;

  @required(list(anyText), 'Every choice, the default first.')
  readonly choices!: readonly string[];
}

@output('A game that Umpire rules on.')
export class Game {
  @required(gameId, 'Its id.')
  readonly id!: GameId;

  @required(anyText, 'Its title.')
  readonly name!: string;

  @required(anyText, 'Its field in inputs and answers that have one for each game: `konflikt47`.')
  readonly field!: string;

  @required(anyText, 'Changes whenever any answer for this game could change.')
  readonly rulesVersion!: string;

  @required(flag, 'Whether it is played on hexes, and takes a `board` where the others take a `table`.')
  readonly onHexes!: boolean;

  @required(list(AttackKind), 'The kinds of attack that it has, the usual one first.')
  readonly attackKinds!: readonly AttackKind[];

  @required(list(nested(() => Convention)), 'Its open questions, each with its default in force.')
  readonly conventions!: readonly ConventionInForce[];

  @derived(
    list(nested(() => Hook)),
    'Where a house rule can have a say.',
    ({ id: game }: Game) => gameOf(game).rulebook.openHooks.all,
  )
  readonly hooks?: readonly Hook[];
}

@output('A request whose answer a rule shapes.')
export class Example {
  @required(anyText, 'The name of a field of Query.')
  readonly query!: string;

  @required(scalar(GraphQLJSON), 'Its arguments.')
  readonly arguments!: object;
}

@output('The value that a keyword is written with.')
class RuleValue {
  @required(enumeration('RuleValueKind', 'A sort of keyword value.', VALUE_KINDS), 'Its sort.')
  readonly kind!: KeywordValue['kind'];

  @required(anyText, 'The values accepted, in words.')
  readonly accepted!: string;

  @required(flag, 'Whether the keyword is always refused without one.')
  readonly required!: boolean;
}

@output('Where a rule is published.')
export class RuleSource {
  @required(anyText, 'The book or document.')
  readonly title!: string;

  @optional(anyWhole, 'The page, where it is known.')
  readonly page?: number;
}

@output("A named rule, in Umpire's own words.", { name: 'SpecialRule' })
export class SpecialRuleType {
  @required(id, 'Unique across games: `konflikt-47/sniper`.')
  readonly id!: string;

  @required(gameId, 'The game that it belongs to.')
  readonly game!: GameId;

  @required(anyText, 'Its name.')
  readonly name!: string;

  @required(list(anyText), 'Other names that are read as this rule.')
  readonly aliases!: readonly string[];

  @required(anyText, 'What it does.')
  readonly text!: string;

  @required(list(enumeration('RulePlace', 'Where a request names a rule.', PLACES)), 'Where a request names it.')
  readonly belongsOn!: readonly Place[];

  @optional(nested(() => RuleValue), 'The value that it takes; null if it takes none.')
  readonly value?: RuleValue;

  @derived(list(specialRule), 'Rules of the same game that bear on it.', (rule: SpecialRule) =>
    gameOf(rule.game).rulebook.relatedTo(rule),
  )
  readonly related!: readonly SpecialRule[];

  @required(nested(() => RuleSource), 'Where it is published.')
  readonly source!: RuleSource;

  @optional(anyText, 'Set where another edition or book uses the name differently.')
  readonly editionNote?: string;

  @optional(
    anyText,
    'Set where Umpire knows the rule and cannot apply it: says why. A ruling on a unit that has it warns so.',
  )
  readonly notEnforced?: string;

  @optional(
    nested(() => Example),
    'A request whose answer this rule shapes. Null only for a rule left to a referee, or not enforced.',
  )
  readonly example?: Example;
}
