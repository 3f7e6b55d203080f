import { badInput } from '../../engine/core/refusal';
import { type Game, type Plan, question, Rulebook } from '../../engine/kit';
import { actions } from './actions';
import { checkArmy } from './army';
import { conventions } from './conventions';
import { engage } from './engagement';
import { Konflikt47SituationInput } from './inputs/actions';
import { Konflikt47ArmyInput } from './inputs/army';
import { Konflikt47AttackInput } from './inputs/attack';
import { Konflikt47Details } from './inputs/details';
import { Konflikt47PositionInput, Konflikt47SightInput } from './inputs/position';
import { Konflikt47UnitInput } from './inputs/unit';
import { Konflikt47WeaponInput } from './inputs/weapon';
import { legalActions } from './legal-actions';
import { planMelee } from './melee';
import { movement } from './movement';
import { sight } from './movement/sight';
import { hooks, type Referee } from './hooks';
import { rules } from './rules';
import { planShooting } from './shooting';
import { table } from './weapons/table';

function planAttack(attack: Konflikt47AttackInput, referee: Referee): Plan | undefined {
  if (attack.kind === 'BOMBARDMENT') {
    throw badInput('kind', "Konflikt '47 has no BOMBARDMENT: give SHOOTING, which covers indirect fire, or MELEE");
  }
  return (attack.kind === 'MELEE' ? planMelee : planShooting)(engage(attack, referee), referee);
}

export const konflikt47: Game<Referee> = {
  field: 'konflikt47',
  rulebook: new Rulebook({ game: 'KONFLIKT_47', rules, conventions, hooks }),
  unit: Konflikt47UnitInput,
  details: Konflikt47Details,
  attack: question(Konflikt47AttackInput, planAttack),
  action: actions,
  situation: question(Konflikt47SituationInput, legalActions),
  army: question(Konflikt47ArmyInput, checkArmy),
  position: question(Konflikt47PositionInput, movement),
  sight: {
    settles: ['distance', 'cover', 'facing', 'inBuilding', 'throughSmoke', 'outOfArc'],
    ...question(Konflikt47SightInput, sight),
  },
  weapons: { shape: Konflikt47WeaponInput, rows: table.all },
};
