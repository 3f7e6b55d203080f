import { type Game, question, Rulebook } from '../../engine/kit';
import { actions } from './actions';
import { checkArmy } from './army';
import { planAssault } from './assault';
import { planBombardment } from './bombardment';
import { conventions } from './conventions';
import { engage } from './engagement';
import { ColdWarSituationInput } from './inputs/actions';
import { ColdWarArmyInput } from './inputs/army';
import { ColdWarAttackInput } from './inputs/attack';
import { ColdWarDetails } from './inputs/details';
import { ColdWarPositionInput, ColdWarSightInput } from './inputs/position';
import { ColdWarUnitInput } from './inputs/unit';
import { legalActions } from './legal-actions';
import { movement } from './movement';
import { hooks, type Referee } from './hooks';
import { rules } from './rules';
import { planShooting } from './shooting';
import { sight } from './sight';

const PLANNERS = { SHOOTING: planShooting, BOMBARDMENT: planBombardment, MELEE: planAssault };

export const coldWar: Game<Referee> = {
  field: 'coldWar',
  rulebook: new Rulebook({ game: 'COLD_WAR', rules, conventions, hooks, cmPerInch: 2.5 }),
  unit: ColdWarUnitInput,
  details: ColdWarDetails,
  attack: question(ColdWarAttackInput, (attack, referee: Referee) => {
    const engagement = engage(attack, referee);
    return referee.legal ? PLANNERS[attack.kind](engagement, referee) : undefined;
  }),
  action: actions,
  situation: question(ColdWarSituationInput, legalActions),
  army: question(ColdWarArmyInput, checkArmy),
  position: question(ColdWarPositionInput, movement),
  sight: {
    settles: ['distance', 'facing', 'concealed', 'bulletproofCover', 'throughSmoke', 'outOfArc', 'overFriends'],
    ...question(ColdWarSightInput, sight),
  },
};
