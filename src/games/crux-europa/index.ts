import { oneOf } from '../../engine/inputs';
import { type Game, question, Rulebook } from '../../engine/kit';
import { playable } from '../../engine/play';
import { actions } from './actions';
import { checkArmy } from './army';
import { planAttack } from './attack';
import { cards } from './data/cards';
import { conventions } from './conventions';
import { CruxEuropaSituationInput } from './inputs/actions';
import { CruxEuropaArmyInput } from './inputs/army';
import { CruxEuropaAttackInput } from './inputs/attack';
import { CruxEuropaPositionInput, CruxEuropaSightInput } from './inputs/position';
import { CruxEuropaDetails } from './inputs/details';
import { CruxEuropaUnitInput } from './inputs/unit';
import { legalActions } from './actions/legal-actions';
import { movement } from './movement';
import { hooks, type Referee } from './hooks';
import { playRules } from './play';
import { rules } from './rules';
import { coreRules } from './rules/core';
import { SETTLED, sight } from './movement/sight';

const rulings: Game<Referee> = {
  field: 'cruxEuropa',
  rulebook: new Rulebook({ game: 'CRUX_EUROPA', rules, coreRules, conventions, hooks }),
  unit: CruxEuropaUnitInput,
  details: CruxEuropaDetails,
  attack: question(CruxEuropaAttackInput, planAttack),
  action: oneOf('CruxEuropaActionInput', 'A Crux Europa ability, hazard or piece of upkeep.', actions),
  situation: question(CruxEuropaSituationInput, legalActions),
  army: question(CruxEuropaArmyInput, checkArmy),
  position: question(CruxEuropaPositionInput, movement),
  sight: { settles: SETTLED, ...question(CruxEuropaSightInput, sight) },
  cards,
};

export const cruxEuropa = playable(rulings, playRules);
