import { oneOf } from '../../engine/inputs';
import { type Game, question, Rulebook } from '../../engine/kit';
import { playable } from '../../engine/play';
import { actions } from './actions';
import { legalActions } from './actions/legal-actions';
import { checkArmy } from './army';
import { planAttack } from './attack';
import { conventions } from './conventions';
import { hooks, type Referee } from './hooks';
import { SynaptikTacticsSituationInput } from './inputs/actions';
import { SynaptikTacticsArmyInput } from './inputs/army';
import { SynaptikTacticsAttackInput } from './inputs/attack';
import { SynaptikTacticsDetails } from './inputs/details';
import { SynaptikTacticsPositionInput, SynaptikTacticsSightInput } from './inputs/position';
import { SynaptikTacticsUnitInput } from './inputs/unit';
import { movement } from './movement';
import { SETTLED, sight } from './movement/sight';
import { playRules } from './play';
import { rules } from './rules';
import { coreRules } from './rules/core';

const rulings: Game<Referee> = {
  field: 'synaptikTactics',
  rulebook: new Rulebook({ game: 'SYNAPTIK_TACTICS', rules, coreRules, conventions, hooks }),
  unit: SynaptikTacticsUnitInput,
  details: SynaptikTacticsDetails,
  attack: question(SynaptikTacticsAttackInput, planAttack),
  action: oneOf('SynaptikTacticsActionInput', 'A Synaptik Tactics order, ability or piece of upkeep.', actions),
  situation: question(SynaptikTacticsSituationInput, legalActions),
  position: question(SynaptikTacticsPositionInput, movement),
  sight: { settles: SETTLED, ...question(SynaptikTacticsSightInput, sight) },
  army: question(SynaptikTacticsArmyInput, checkArmy),
};

export const synaptikTactics = playable(rulings, playRules);
