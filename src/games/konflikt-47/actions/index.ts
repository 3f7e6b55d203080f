import { question } from '../../../engine/kit';
import {
  Konflikt47BoardInput,
  Konflikt47EndOfTurnInput,
  Konflikt47LimberInput,
  Konflikt47OrderTestInput,
} from '../inputs/actions';
import {
  Konflikt47ReactionInput,
  Konflikt47TestInput,
  Konflikt47UnitActionInput,
  Konflikt47UnlimberInput,
} from '../inputs/actions';
import { Konflikt47ArrivalInput, Konflikt47BombardInput, Konflikt47CallInput } from '../inputs/support';
import { Konflikt47DriftInput, Konflikt47MinefieldInput, Konflikt47SmokeInput } from '../inputs/support';
import { checkStanding } from '../unit';
import { action } from './action';
import { planBombard } from './bombard';
import { planHorrorCheck, planMoraleCheck } from './checks';
import { checkCrossing, planCrossing } from './minefields';
import { planOrderTest, planRally } from './order-test';
import { planReaction } from './reactions';
import { checkSecondOrder, planSecondOrder } from './second-order';
import { checkSmoke, planDrift, planSmoke } from './smoke';
import { checkCall, planArrival, planCall } from './support';
import { checkLimber, checkUnlimber, planLimber, planUnlimber } from './towing';
import { checkBoard, checkDisembark, checkDismount, planBailOut } from './transport';
import { planBoard, planDisembark, planDismount } from './transport';
import { planConsolidate, planEndOfTurn } from './upkeep';

const ofUnit = { input: Konflikt47UnitActionInput, check: checkStanding };
const test = { input: Konflikt47TestInput, check: checkStanding };

// prettier-ignore
export const actions = {
  orderTest: action({ input: Konflikt47OrderTestInput, check: checkStanding, plan: planOrderTest }),
  rally: action({ ...test, plan: planRally,
    description: 'The same as `orderTest` with a Rally order.' }),
  moraleCheck: action({ ...test, plan: planMoraleCheck,
    description: 'A morale check. A unit that fails is destroyed.' }),
  horrorCheck: action({ ...test, plan: planHorrorCheck,
    description: 'The check of a unit that horrors assault, which decides whether it may react.' }),
  secondOrder: action({ ...test, kind: 'ACTION', check: checkSecondOrder, plan: planSecondOrder,
    description: 'An Elite unit that has carried out its order tests to have another this turn.' }),
  react: action({ input: Konflikt47ReactionInput, check: checkStanding, plan: planReaction }),
  dismount: action({ ...ofUnit, kind: 'ACTION', check: checkDismount, plan: planDismount,
    description: 'Cavalry or bikers go on foot for good, as part of an Advance.' }),
  board: action({ input: Konflikt47BoardInput, kind: 'ACTION', check: checkBoard, plan: planBoard }),
  disembark: action({ ...ofUnit, kind: 'ACTION', check: checkDisembark, plan: planDisembark,
    description: 'Passengers get out, on an Advance or a Run.' }),
  limber: action({ input: Konflikt47LimberInput, kind: 'ACTION', check: checkLimber, plan: planLimber }),
  unlimber: action({ input: Konflikt47UnlimberInput, kind: 'ACTION', check: checkUnlimber, plan: planUnlimber }),
  fireSmoke: action({ input: Konflikt47SmokeInput, kind: 'ACTION', check: checkSmoke, plan: planSmoke }),
  smokeDrifts: question(Konflikt47DriftInput, planDrift),
  callSupport: action({ input: Konflikt47CallInput, kind: 'ACTION', check: checkCall, plan: planCall }),
  supportArrives: question(Konflikt47ArrivalInput, planArrival),
  bombard: action({ input: Konflikt47BombardInput, check: checkStanding, plan: planBombard }),
  crossMinefield: action({ input: Konflikt47MinefieldInput, check: checkCrossing, plan: planCrossing }),
  bailOut: action({ ...ofUnit, plan: planBailOut,
    description: 'One unit of passengers escapes from a destroyed transport.' }),
  consolidate: action({ ...ofUnit, plan: planConsolidate,
    description: 'Rolls how far a unit may move after a melee.' }),
  endOfTurn: action({ input: Konflikt47EndOfTurnInput, plan: planEndOfTurn }),
};
