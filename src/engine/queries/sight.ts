import { Work } from '../core/work';
import { fromInches, inCallersUnit } from '../inputs/lengths';
import type { Named } from '../movement/answers';
import type { Sight } from '../movement/sight';
import type { Verdict } from '../rules/ruling-log';
import { LineOfSightArgs, sights } from './inputs/moves';

export interface LineOfSight extends Verdict, Omit<Sight, 'view'> {
  readonly between: readonly Named[];
  /** The sight as the engine has it, in inches. */
  readonly inches: Sight;
}

export function lineOfSight({ sight, options }: LineOfSightArgs, work: Work): LineOfSight {
  const { game, log, answer } = sights.ask('sight', sight, options, work);
  const { view, visible, inArc, distance, attack } = answer;
  const onTable = 'table' in view;
  return {
    ...log.close(),
    visible,
    inArc,
    distance: onTable ? inCallersUnit(distance, log.perInch) : distance,
    between: onTable ? [...view.between, ...view.basesBetween].map(({ path, id }) => ({ path, id })) : [],
    attack: { [game.field]: fromInches(game.attack.input, attack, log.perInch) },
    inches: answer,
  };
}
