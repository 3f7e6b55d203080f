import { decimal, enumeration, input, list, nested, optional, required, text } from '../../inputs';
import { type GivenCondition, type GivenEffect, type GivenHouseRule, HOOK_ROLES } from '../../rules/house-rules';

export const HookRole = enumeration('HookRole', 'Whose rule it must be for an effect to act.', HOOK_ROLES);

const figure = decimal(-10_000, 10_000);

@input('A test of one fact. A fact that the request does not give passes no test.')
class ConditionInput implements GivenCondition {
  @required(text(), "One of the hook's `facts`.")
  readonly fact!: string;

  @optional(text(), 'The fact is this: `ADVANCE`, `true`, `3`.')
  readonly is?: string;

  @optional(figure, "The fact is a number above this. A distance is in the request's unit of length.")
  readonly above?: number;

  @optional(figure, 'The fact is a number no higher than this.')
  readonly atMost?: number;
}

@input("One thing that a house rule does. `games` lists each game's hooks, with the roles and facts of each.")
class EffectInput implements GivenEffect {
  @required(text(), 'The key of a hook: `to-hit`.')
  readonly hook!: string;

  @required(HookRole, "One of the hook's `roles`.")
  readonly role!: GivenEffect['role'];

  @optional(figure, 'Signed as the game prints it. A reroll or a prohibition takes none.')
  readonly value?: number;

  @optional(
    list(
      nested(() => ConditionInput),
      6,
    ),
    'All of these must hold.',
  )
  readonly when?: readonly ConditionInput[];
}

@input("A rule of the caller's own.")
export class HouseRuleInput implements GivenHouseRule {
  @required(text(), "What units and weapons call it. With a built-in rule's name, it replaces that rule.")
  readonly name!: string;

  @optional(text(1000), 'What it does, for the players.')
  readonly text?: string;

  @required(
    list(
      nested(() => EffectInput),
      12,
      1,
    ),
    'What it does.',
  )
  readonly effects!: readonly EffectInput[];
}
