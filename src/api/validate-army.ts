import { anyNumber, anyText, args, list, nested, output, required } from '../engine/inputs';
import { WithOptions } from './options';
import { perGame } from './per-game';
import { query } from './query';
import { Verdict, VerdictFields } from './verdict';

const armies = perGame('ArmyInput', 'An army list.', (game) => game.army);

@output('Whether an army list keeps to the rules.', { implementing: Verdict })
class ArmyVerdict extends VerdictFields {
  @required(anyNumber, "The sum of its entries' points.")
  readonly points!: number;

  @required(list(anyText), 'What Umpire could not check, for want of the rule or of a figure in the request.')
  readonly unchecked!: readonly string[];
}

@args()
class ValidateArmyArgs extends WithOptions {
  @required(nested(() => armies.input), 'The army.')
  readonly army!: object;
}

export const validateArmy = query({
  name: 'validateArmy',
  description: 'Checks an army list, and gives every objection at once.',
  args: ValidateArmyArgs,
  returns: nested(() => ArmyVerdict),
  answer({ army, options }, { work }): ArmyVerdict {
    const { log, answer } = armies.ask('army', army, options, work);
    return { ...log.close(), ...answer };
  },
});
