import { layBridge, liftBridge, throwBridge } from './bridges';
import { courageTest, dismount, disruptFormation, priorityRoll, retreat } from './cavalry';
import { fireAtFieldwork } from './fieldwork-fire';
import { crossTrench, recoverVehicle, work } from './fieldworks';
import { evade, hide, revealHidden, strayTemplate } from './hiding';
import { crossMinefield, detonateMinefield } from './minefields';
import { templateSize } from './templates';
import { disembark, escapePillbox, escapeSinking, parachuteDrop } from './transport';
import { endOfTurn } from './upkeep';

// prettier-ignore
export const actions = {
  crossMinefield, fireAtFieldwork, detonateMinefield, crossTrench, recoverVehicle, engineerWorks: work, layBridge, liftBridge, throwBridge,
  priorityRoll, dismount, courageTest, retreat, disruptFormation,
  revealHidden, strayTemplate, hide, evade,
  parachuteDrop, escapePillbox, disembark, escapeSinking,
  templateSize, endOfTurn,
};
