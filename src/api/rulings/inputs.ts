import { anyWhole, defaulted, flag, input, list, nested, optional, required, text, whole } from '../../engine/inputs';
import type { OwnModifier } from '../../engine/rules/ruling-log';
import { WithOptions } from '../options';

const MOST_FACES = 20_000;

@input('One handful thrown at the table.', { oneOf: true })
class RollInput {
  @optional(list(anyWhole, MOST_FACES), 'The face of each die, in order.')
  readonly faces?: readonly number[];

  @optional(whole(0, MOST_FACES), 'How many succeeded. It serves wherever the faces themselves do not matter.')
  readonly successes?: number;
}

@input('Where the dice come from. Only `random` makes an answer unrepeatable.')
export class DiceInput {
  @defaulted(
    list(
      nested(() => RollInput),
      1000,
    ),
    [],
    'Dice thrown at the table, in the order that `next` asked for them.',
  )
  readonly rolled!: readonly RollInput[];

  @optional(
    text(),
    'Rolls whatever `rolled` leaves. The same seed, request and rulesVersion give the same result on any replica.',
  )
  readonly seed?: string;

  @optional(flag, 'As `seed`, with a fresh one that the result returns.')
  readonly random?: boolean;
}

@input("A player's decision in mid-ruling.")
export class ChoiceInput {
  @required(text(), "The choice's key.")
  readonly key!: string;

  @required(text(), 'One of its answers.')
  readonly answer!: string;
}

@input('A modifier of your own, for a rule that Umpire does not know.')
class ModifierInput implements OwnModifier {
  @required(text(), 'The key of the step that it applies to: `to-hit`.')
  readonly step!: string;

  @required(whole(-20, 20), "Signed as the game prints that step's other modifiers.")
  readonly value!: number;

  @required(text(), 'Its label, shown with the step.')
  readonly reason!: string;

  @optional(text(), "Only where the step's `roller` is this one: `attacker`, `target`.")
  readonly roller?: string;

  @optional(text(), 'Only for this weapon.')
  readonly weapon?: string;
}

/** The arguments that every ruling takes. */
export class RulingArgs extends WithOptions {
  @optional(nested(() => DiceInput), 'Left out, nothing is rolled and the result names the first roll.')
  readonly dice?: DiceInput;

  @defaulted(
    list(
      nested(() => ChoiceInput),
      50,
    ),
    [],
    "The players' decisions so far.",
  )
  readonly choices!: readonly ChoiceInput[];

  @defaulted(
    list(
      nested(() => ModifierInput),
      24,
    ),
    [],
    'Modifiers of your own.',
  )
  readonly modifiers!: readonly ModifierInput[];
}
