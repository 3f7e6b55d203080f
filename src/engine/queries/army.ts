import { Work } from '../core/work';
import type { ArmyCheck } from '../kit/army';
import type { Verdict } from '../rules/ruling-log';
import { armies, ValidateArmyArgs } from './inputs/army';

export function validateArmy({ army, options }: ValidateArmyArgs, work: Work): Verdict & ArmyCheck {
  const { log, answer } = armies.ask('army', army, options, work);
  return { ...log.close(), ...answer };
}
