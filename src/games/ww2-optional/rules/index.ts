import { amphibiousWarfare, landingCraft } from './amphibious-warfare';
import { bridgeLayers, carriedBridges } from './bridges';
import {
  cavalryInCombat,
  cavalryMovement,
  cavalryPriority,
  cavalryShooting,
  disruption,
  horseCaissons,
  lances,
  sabre,
} from './cavalry';
import { engineers, engineersInCombat, engineerVehicles, engineerWorks, shockTroops } from './engineers';
import { independentSoldiers, sniper } from './independent-soldiers';
import { minefields } from './minefields';
import { bunkers, pillboxes } from './pillboxes';
import { hiddenUnits, infiltrators, parachuteUnits, recon } from './set-up';
import { cavalryUnderHighExplosive, templates } from './templates';
import { recoveryVehicle, trenches } from './trenches';
import { weaponKinds } from './weapon-kinds';

/** In the order of the supplement, a line for each of its parts. */
// prettier-ignore
export const rules = [
  engineers, engineerVehicles, bridgeLayers, engineerWorks, engineersInCombat, shockTroops,
  cavalryPriority, cavalryMovement, cavalryShooting, cavalryUnderHighExplosive,
  lances, sabre, cavalryInCombat, disruption, horseCaissons,
  templates,
  trenches, recoveryVehicle, minefields, carriedBridges, pillboxes, bunkers,
  hiddenUnits, infiltrators, recon, parachuteUnits,
  independentSoldiers, sniper,
  amphibiousWarfare, landingCraft,
  ...weaponKinds,
];
