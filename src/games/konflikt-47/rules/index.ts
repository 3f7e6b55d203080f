import type { Rule } from '../hooks';
import { animatedCorpse } from './animated-corpse';
import { automaton } from './automaton';
import { cavalry } from './cavalry';
import { strong, tankHunters, toothAndClaw, toughFighters } from './close-quarters';
import { fanatics } from './fanatics';
import { flamethrower } from './flamethrower';
import { green } from './green';
import { highExplosive } from './high-explosive';
import { horror, immuneToHorror } from './horror';
import { howitzer, indirectFire } from './indirect-fire';
import { irVision } from './ir-vision';
import { largeInfantry } from './large-infantry';
import { motorbikes } from './motorbikes';
import { agile, fast, flight, jump, slow, slowVehicle } from './pace';
import { buildings, gunShield } from './protection';
import { resilient } from './resilient';
import { gravityPulse, shockwave, tesla } from './rift-tech';
import { shirkers } from './shirkers';
import { sniper } from './sniper';
import { commandVehicle, medic, officer } from './support';
import { tough } from './tough';
import { fist, openTopped, recce, toughVehicle, walker } from './vehicle-keywords';
import { assault, fixed, flak, oneShot, shapedCharge, team } from './weapon-keywords';

/** Where only one answer counts the earlier rule has it: a mount sets the pace, and Howitzer overrules Indirect Fire. */
// prettier-ignore
export const rules: readonly Rule[] = [
  toughFighters, fanatics, shirkers, green, tankHunters, sniper, cavalry, motorbikes, automaton, tough, toothAndClaw,
  largeInfantry, flight, slow, fast, resilient, irVision, strong, horror,
  immuneToHorror, animatedCorpse, officer, medic, gunShield, buildings,
  assault, team, fixed, shapedCharge, oneShot, flak, flamethrower, shockwave, tesla, gravityPulse, highExplosive,
  howitzer, indirectFire,
  openTopped, toughVehicle, slowVehicle, agile, jump, recce, commandVehicle, walker, fist,
];
