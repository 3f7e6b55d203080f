import {
  defaulted,
  enumeration,
  flag,
  input,
  list,
  nested,
  optional,
  required,
  text,
  type ValueOf,
} from '../../inputs';
import type { Options } from '../../rules/ruling-log';
import { HouseRuleInput } from './house-rules';

export const LengthUnit = enumeration('LengthUnit', 'A unit of table distance. Hexes are never converted.', {
  INCH: 'Inches.',
  CM: "Centimetres: 2.54 to the inch, or the game's own factor where it prints one.",
});

@input('A choice for one question that the known rules leave open.')
class ConventionInput {
  @required(text(), 'The key of the convention, as `games` lists it.')
  readonly key!: string;

  @required(text(), 'One of its choices.')
  readonly choice!: string;
}

@input('How the request is to be judged.')
export class OptionsInput implements Options {
  @defaulted(
    list(
      nested(() => ConventionInput),
      100,
    ),
    [],
    'Choices to use in place of the defaults.',
  )
  readonly conventions!: readonly ConventionInput[];

  @defaulted(flag, false, 'Refuse, with CONVENTION_NEEDED, to lean on a convention that the caller did not choose.')
  readonly strict!: boolean;

  @defaulted(flag, false, 'Go on without a keyword that the game does not know, and say so in `warnings`.')
  readonly ignoreUnknownRules!: boolean;

  @defaulted(LengthUnit, 'INCH', 'The unit of every table distance in the request and the answer.')
  readonly lengthUnit!: ValueOf<typeof LengthUnit>;

  @optional(text(), "Refuse, with RULES_CHANGED, if the game's rulesVersion is no longer this one.")
  readonly expectRulesVersion?: string;

  @defaulted(
    flag,
    false,
    'Where exact odds would pass the work budget, give repeatable sampled ones in place of LIMIT_EXCEEDED.',
  )
  readonly estimateOdds!: boolean;

  @optional(
    list(
      nested(() => HouseRuleInput),
      40,
    ),
    "Rules of the caller's own. A unit or weapon has one by naming it in its `rules`, and it is cited like any other.",
  )
  readonly houseRules?: readonly HouseRuleInput[];
}

/** The last argument of every query that gives a verdict. */
export class WithOptions {
  @optional(nested(() => OptionsInput), 'How the request is to be judged.')
  readonly options?: OptionsInput;
}
