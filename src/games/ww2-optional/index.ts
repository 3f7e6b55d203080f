import { oneOf } from '../../engine/inputs';
import { type Game, question, Rulebook } from '../../engine/kit';
import { playable } from '../../engine/play';
import { actions } from './actions';
import { legalActions } from './actions/legal-actions';
import { checkArmy } from './army';
import { planAttack } from './attack';
import { conventions } from './conventions';
import { hooks, type Referee } from './hooks';
import { Ww2OptionalSituationInput } from './inputs/actions';
import { Ww2OptionalArmyInput } from './inputs/army';
import { Ww2OptionalAttackInput } from './inputs/attack';
import { Ww2OptionalDetails } from './inputs/details';
import { Ww2OptionalPositionInput, Ww2OptionalSightInput } from './inputs/position';
import { Ww2OptionalUnitInput } from './inputs/unit';
import { movement } from './movement';
import { sight } from './movement/sight';
import { playRules } from './play';
import { rules } from './rules';
import { coreRules } from './rules/core';

const rulings: Game<Referee> = {
  field: 'ww2Optional',
  rulebook: new Rulebook({ game: 'WW2_OPTIONAL', rules, coreRules, conventions, hooks }),
  unit: Ww2OptionalUnitInput,
  details: Ww2OptionalDetails,
  attack: question(Ww2OptionalAttackInput, planAttack),
  bombards: true,
  action: oneOf('Ww2OptionalActionInput', 'A hazard, ability or piece of upkeep of the WW2 Optional Rules.', actions),
  situation: question(Ww2OptionalSituationInput, legalActions),
  position: question(Ww2OptionalPositionInput, movement),
  sight: {
    settles: ['distance', 'shelter', 'shelterDistance', 'outOfSight'],
    ...question(Ww2OptionalSightInput, sight),
  },
  army: question(Ww2OptionalArmyInput, checkArmy),
};

export const ww2Optional = playable(rulings, playRules);
