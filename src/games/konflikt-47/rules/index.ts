import type { Rule } from '../hooks';
import { automaton } from './automaton';
import { strong, tankHunters, toothAndClaw, toughFighters } from './close-quarters';
import { flamethrower } from './flamethrower';
import { highExplosive } from './high-explosive';
import { horror, immuneToHorror } from './horror';
import { howitzer, indirectFire } from './indirect-fire';
import { listArmourRules } from './list-armour';
import { listCommandRules } from './list-command';
import { nationalRules, nationalityRules } from './list-national';
import { listVehicleRules } from './list-vehicles';
import { listWeaponRules } from './list-weapons';
import { animatedCorpse, fanatics, green, shirkers } from './morale';
import { cavalry, motorbikes } from './mounts';
import { agile, fast, flight, jump, slow, slowVehicle } from './movement';
import { buildings, gunShield, largeInfantry, resilient, tough } from './protection';
import { gravityPulse, irVision, shockwave, tesla } from './rift-tech';
import { sniper } from './sniper';
import { airObserver, artilleryObserver, commandVehicle, medic, officer } from './support';
import { fist, openTopped, recce, toughVehicle, walker } from './vehicle-keywords';
import { assault, fixed, flak, oneShot, shapedCharge, team } from './weapon-keywords';

/** Where only one answer counts the earlier rule has it: a mount sets the pace, and Howitzer overrules Indirect Fire. */
// prettier-ignore
export const rules: readonly Rule[] = [
  toughFighters, fanatics, shirkers, green, tankHunters, sniper, cavalry, motorbikes, automaton, tough, toothAndClaw,
  largeInfantry, flight, slow, fast, resilient, irVision, strong, horror,
  immuneToHorror, animatedCorpse, officer, medic, artilleryObserver, airObserver, gunShield, buildings,
  assault, team, fixed, shapedCharge, oneShot, flak, flamethrower, shockwave, tesla, gravityPulse, highExplosive,
  howitzer, indirectFire,
  openTopped, toughVehicle, slowVehicle, agile, jump, recce, commandVehicle, walker, fist,
  ...listCommandRules, ...listWeaponRules, ...listArmourRules, ...listVehicleRules, ...nationalRules, ...nationalityRules,
];
