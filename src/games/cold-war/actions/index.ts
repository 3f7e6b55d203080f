import { oneOf } from '../../../engine/inputs';
import { type Plan, question } from '../../../engine/kit';
import type { Referee } from '../hooks';
import {
  ColdWarCounterattackInput,
  ColdWarEscapeInput,
  ColdWarFormationStandInput,
  ColdWarMountInput,
  ColdWarSmokeBombardmentInput,
  ColdWarSpecialFireInput,
  ColdWarTransportInput,
  ColdWarTurnRollInput,
} from '../inputs/actions';
import { breakOff, planCounterattack } from './counterattack';
import { clearMinefield, crossMinefield, planLayMines } from './minefields';
import { lastStand, planFormationStand, rally, remount } from './morale';
import { crossCheck, ordering } from './orders';
import { planSmokeBombardment } from './smoke';
import { planDismount, planEscape, planMount } from './transport';
import { aircraftArrival, endOfTurn, nightVisibility, planChangeOfLight, planReserves } from './upkeep';

export const ORDERS = {
  blitz: ordering('BLITZ', 'The order for a short move that keeps Halted ROF.'),
  shootAndScoot: ordering('SHOOT_AND_SCOOT', 'The order for a short move after shooting.'),
  followMe: ordering('FOLLOW_ME', 'The order for an extra move straight ahead.'),
  crossHere: ordering('CROSS_HERE', 'The order that eases Cross checks.'),
  digIn: ordering('DIG_IN', 'The order to dig foxholes.'),
};

const DESCRIPTION = 'A Cold War test, order or piece of upkeep.';

export const actions = oneOf<Plan | undefined, Referee>('ColdWarActionInput', DESCRIPTION, {
  remount,
  rally,
  lastStand,
  formationLastStand: question(ColdWarFormationStandInput, planFormationStand),
  reserves: question(ColdWarTurnRollInput, planReserves, 'The roll for reserves to arrive.'),
  aircraftArrival,
  changeOfLight: question(ColdWarTurnRollInput, planChangeOfLight, 'The roll for dawn to break or night to fall.'),
  ...ORDERS,
  crossCheck,
  nightVisibility,
  smokeBombardment: question(ColdWarSmokeBombardmentInput, planSmokeBombardment),
  counterattack: question(ColdWarCounterattackInput, planCounterattack),
  breakOff,
  endOfTurn,
  mount: question(ColdWarMountInput, planMount),
  dismount: question(ColdWarTransportInput, planDismount, 'Getting out of a transport.'),
  escape: question(ColdWarEscapeInput, planEscape),
  crossMinefield,
  clearMinefield,
  layMines: question(ColdWarSpecialFireInput, planLayMines, "A battery's one minefield of the game."),
});
