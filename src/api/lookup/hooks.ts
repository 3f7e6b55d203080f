import { anyNumber, anyText, flag, list, nested, optional, output, required } from '../../engine/inputs';
import { HookRole } from '../../engine/queries/inputs/house-rules';
import type { OpenHook } from '../../engine/rules/house-rules';

const IS_A_LENGTH = "It is a table distance, given in the request's unit of length.";

@output("The `value` that a hook's effects take.")
class HookValue {
  @required(anyNumber, 'The lowest accepted; in inches for a length.')
  readonly least!: number;

  @required(anyNumber, 'The highest accepted; in inches for a length.')
  readonly most!: number;

  @required(flag, 'It must be a whole number.')
  readonly whole!: boolean;

  @required(flag, IS_A_LENGTH)
  readonly length!: boolean;
}

@output('What a condition may ask of one fact.')
class HookCondition {
  @required(anyText, 'The fact.')
  readonly fact!: string;

  @optional(list(anyText), 'What `is` may be. Null for a number, which `above` and `atMost` can test too.')
  readonly values?: readonly string[];

  @required(flag, IS_A_LENGTH)
  readonly length!: boolean;
}

@output("A place in a game's procedures where a house rule can have a say.")
export class Hook {
  @required(anyText, "For an effect's `hook`.")
  readonly key!: string;

  @required(anyText, 'What an effect there does.')
  readonly text!: string;

  @required(list(HookRole), 'The roles in which it is asked.')
  readonly roles!: OpenHook['roles'];

  @optional(nested(() => HookValue), 'Null where an effect takes no value: a reroll, an exemption, a prohibition.')
  readonly value?: HookValue;

  @required(list(anyText), 'The facts that a condition may read.')
  readonly facts!: readonly string[];

  @required(list(nested(() => HookCondition)), 'The same facts, with what each can be.')
  readonly conditions!: readonly HookCondition[];
}
