import { oneOf } from '../../engine/inputs';
import { type Plan, type Question, question } from '../../engine/kit';
import { taking, type UnitAction } from './action';
import { endOfTurn } from './end-of-turn';
import {
  ColdWarBreakOffInput,
  ColdWarCounterattackInput,
  ColdWarCrossCheckInput,
  ColdWarFormationStandInput,
  ColdWarLastStandInput,
  ColdWarSmokeBombardmentInput,
  ColdWarTurnRollInput,
  ColdWarUnitActionInput,
} from './inputs/actions';
import type { Referee } from './hooks';
import { aircraftArrival } from './rules/aircraft';
import { breakOff, planCounterattack } from './rules/counterattack';
import { lastStand, planFormationStand, rally, remount } from './rules/morale';
import { crossCheck } from './rules/moving';
import { nightVisibility } from './rules/night';
import { ordering } from './rules/orders';
import { planSmokeBombardment } from './rules/smoke';
import { planChangeOfLight, planReserves } from './rules/turn-rolls';

export const ORDERS = {
  blitz: ordering('BLITZ'),
  shootAndScoot: ordering('SHOOT_AND_SCOOT'),
  followMe: ordering('FOLLOW_ME'),
  crossHere: ordering('CROSS_HERE'),
  digIn: ordering('DIG_IN'),
};

function alone(action: UnitAction, description: string): Question<Plan | undefined, Referee> {
  return question(ColdWarUnitActionInput, taking(action), description);
}

export const actions = oneOf<Plan | undefined, Referee>(
  'ColdWarActionInput',
  'A Cold War test, order or piece of upkeep.',
  {
    remount: alone(remount, 'Crews try to get back into their bailed-out tanks.'),
    rally: alone(rally, 'A pinned unit tries to recover.'),
    lastStand: question(ColdWarLastStandInput, taking(lastStand)),
    formationLastStand: question(ColdWarFormationStandInput, planFormationStand),
    reserves: question(ColdWarTurnRollInput, planReserves, 'The roll for reserves to arrive.'),
    aircraftArrival: alone(aircraftArrival, 'The roll for strike aircraft to arrive.'),
    changeOfLight: question(ColdWarTurnRollInput, planChangeOfLight, 'The roll for dawn to break or night to fall.'),
    blitz: alone(ORDERS.blitz, 'The order for a short move that keeps Halted ROF.'),
    shootAndScoot: alone(ORDERS.shootAndScoot, 'The order for a short move after shooting.'),
    followMe: alone(ORDERS.followMe, 'The order for an extra move straight ahead.'),
    crossHere: alone(ORDERS.crossHere, 'The order that eases Cross checks.'),
    digIn: alone(ORDERS.digIn, 'The order to dig foxholes.'),
    crossCheck: question(ColdWarCrossCheckInput, taking(crossCheck)),
    nightVisibility: alone(nightVisibility, 'The roll for how far a unit sees at night.'),
    smokeBombardment: question(ColdWarSmokeBombardmentInput, planSmokeBombardment),
    counterattack: question(ColdWarCounterattackInput, planCounterattack),
    breakOff: question(ColdWarBreakOffInput, taking(breakOff)),
    endOfTurn: alone(
      endOfTurn,
      "The end of the unit's own turn: clears what expires, and settles whether it has Gone to Ground.",
    ),
  },
);
