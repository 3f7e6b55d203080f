import { type Game, question, Rulebook } from '../../engine/kit';
import { playable } from '../../engine/play';
import { actions } from './actions';
import { legalActions } from './actions/legal-actions';
import { checkArmy } from './army';
import { planAttack } from './attack';
import { conventions } from './conventions';
import { hooks, type Referee } from './hooks';
import { ColdWarSituationInput } from './inputs/actions';
import { ColdWarArmyInput } from './inputs/army';
import { ColdWarAttackInput } from './inputs/attack';
import { ColdWarDetails } from './inputs/details';
import { ColdWarPositionInput, ColdWarSightInput } from './inputs/position';
import { ColdWarUnitInput } from './inputs/unit';
import { movement } from './movement';
import { sight } from './movement/sight';
import { playRules } from './play';
import { rules } from './rules';
import { coreRules } from './rules/core';

const rulings: Game<Referee> = {
  field: 'coldWar',
  rulebook: new Rulebook({ game: 'COLD_WAR', rules, coreRules, conventions, hooks, cmPerInch: 2.5 }),
  unit: ColdWarUnitInput,
  details: ColdWarDetails,
  attack: question(ColdWarAttackInput, planAttack),
  bombards: true,
  action: actions,
  situation: question(ColdWarSituationInput, legalActions),
  army: question(ColdWarArmyInput, checkArmy),
  position: question(ColdWarPositionInput, movement),
  sight: {
    settles: [
      'distance',
      'facing',
      'concealed',
      'bulletproofCover',
      'throughSmoke',
      'outOfArc',
      'overFriends',
      'outOfSight',
    ],
    ...question(ColdWarSightInput, sight),
  },
};

export const coldWar = playable(rulings, playRules);
