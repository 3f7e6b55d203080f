import {
  anyWhole,
  args,
  defaulted,
  enumeration,
  flag,
  input,
  list,
  nested,
  optional,
  required,
  text,
  whole,
} from '../../inputs';
import { type Measure, MEASURES } from '../../rules/plan';
import type { OwnModifier } from '../../rules/ruling-log';
import { perGame } from '../per-game';
import { WithOptions } from './options';

const MOST_FACES = 20_000;

@input('One handful thrown at the table.', { oneOf: true })
export class RollInput {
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

export const measure = enumeration(
  'Measure',
  'Something that a ruling counts. A yes-or-no measure is 1 or 0, so its mean is its chance.',
  MEASURES,
);

export const attacks = perGame('AttackInput', 'An attack.', (game) => game.attack);
export const actions = perGame(
  'ActionInput',
  'A test, reaction, ability, hazard or piece of upkeep.',
  (game) => game.action,
);

@args()
export class OddsArgs {
  @optional(list(measure, 50), 'Left out, all that the ruling counts. One that it does not count is passed over.')
  readonly measures?: readonly Measure[];
}

@args()
export class ResolveAttackArgs extends RulingArgs {
  @required(nested(() => attacks.input), 'The attack.')
  readonly attack!: object;
}

@args()
export class ResolveActionArgs extends RulingArgs {
  @required(nested(() => actions.input), 'The action.')
  readonly action!: object;
}
