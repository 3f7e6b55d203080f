import { type Game, question, Rulebook } from '../../engine/kit';
import { action } from './actions';
import { checkArmy } from './army';
import { planAttack } from './attack';
import { conventions } from './conventions';
import { SynaptikTacticsSituationInput } from './inputs/actions';
import { SynaptikTacticsArmyInput } from './inputs/army';
import { SynaptikTacticsAttackInput } from './inputs/attack';
import { SynaptikTacticsDetails } from './inputs/details';
import { SynaptikTacticsPositionInput, SynaptikTacticsSightInput } from './inputs/position';
import { SynaptikTacticsUnitInput } from './inputs/unit';
import { legalActions } from './legal-actions';
import { hooks, type Referee } from './hooks';
import { rules } from './rules';
import { movement } from './table/movement';
import { SETTLED, sight } from './table/sight';

export const synaptikTactics: Game<Referee> = {
  field: 'synaptikTactics',
  rulebook: new Rulebook({ game: 'SYNAPTIK_TACTICS', rules, conventions, hooks }),
  unit: SynaptikTacticsUnitInput,
  details: SynaptikTacticsDetails,
  attack: question(SynaptikTacticsAttackInput, planAttack),
  action,
  situation: question(SynaptikTacticsSituationInput, legalActions),
  position: question(SynaptikTacticsPositionInput, movement),
  sight: { settles: SETTLED, ...question(SynaptikTacticsSightInput, sight) },
  army: question(SynaptikTacticsArmyInput, checkArmy),
};
