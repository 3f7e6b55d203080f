import { oneOf } from '../../engine/inputs';
import { type Game, question, Rulebook } from '../../engine/kit';
import { playable } from '../../engine/play';
import { actions } from './actions';
import { legalActions } from './actions/legal-actions';
import { checkArmy } from './army';
import { planAttack } from './attack';
import { conventions } from './conventions';
import { table } from './data/weapons';
import { hooks, type Referee } from './hooks';
import { Konflikt47SituationInput } from './inputs/actions';
import { Konflikt47ArmyInput } from './inputs/army';
import { Konflikt47AttackInput } from './inputs/attack';
import { Konflikt47Details } from './inputs/details';
import { Konflikt47PositionInput, Konflikt47SightInput } from './inputs/position';
import { Konflikt47UnitInput } from './inputs/unit';
import { Konflikt47WeaponInput } from './inputs/weapon';
import { movement } from './movement';
import { sight } from './movement/sight';
import { playRules } from './play';
import { rules } from './rules';
import { coreRules } from './rules/core';

const rulings: Game<Referee> = {
  field: 'konflikt47',
  rulebook: new Rulebook({ game: 'KONFLIKT_47', rules, coreRules, conventions, hooks }),
  unit: Konflikt47UnitInput,
  details: Konflikt47Details,
  attack: question(Konflikt47AttackInput, planAttack),
  action: oneOf('Konflikt47ActionInput', "A Konflikt '47 test, reaction or piece of upkeep. Set one field.", actions),
  situation: question(Konflikt47SituationInput, legalActions),
  army: question(Konflikt47ArmyInput, checkArmy),
  position: question(Konflikt47PositionInput, movement),
  sight: {
    settles: ['distance', 'cover', 'facing', 'inBuilding', 'outOfSight', 'throughSmoke', 'outOfArc'],
    ...question(Konflikt47SightInput, sight),
  },
  weapons: { shape: Konflikt47WeaponInput, rows: table.all },
};

export const konflikt47 = playable(rulings, playRules);
