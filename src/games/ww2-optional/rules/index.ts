import { endOfTurn } from '../end-of-turn';
import { amphibiousWarfare, disembark, escapeSinking, landingCraft } from './amphibious-warfare';
import { bridgeLayers, layBridge, liftBridge } from './bridge-layers';
import { carriedBridges, throwBridge } from './carried-bridges';
import { cavalryInCombat, lances, sabre } from './cavalry-in-combat';
import { cavalryMovement, dismount } from './cavalry-movement';
import { cavalryPriority, priorityRoll } from './cavalry-priority';
import { cavalryShooting } from './cavalry-shooting';
import { cavalryUnderHighExplosive, retreat } from './cavalry-under-high-explosive';
import { disruptFormation, disruption } from './disrupt-formation';
import { engineerVehicles, engineerWorks, work } from './engineer-works';
import { engineers, engineersInCombat } from './engineers-in-combat';
import { hiddenUnits, revealHidden, strayTemplate } from './hidden-units';
import { horseCaissons } from './horse-caissons';
import { independentSoldiers } from './independent-soldiers';
import { infiltrators } from './infiltrators';
import { crossMinefield, detonateMinefield, minefields } from './minefields';
import { parachuteDrop, parachuteUnits } from './parachute-units';
import { bunkers, escapePillbox, pillboxes } from './pillboxes';
import { evade, recon } from './recon';
import { shockTroops } from './shock-troops';
import { hide, sniper } from './sniper';
import { templates, templateSize } from './templates';
import { crossTrench, recoverVehicle, recoveryVehicle } from './trench-crossing';
import { trenches } from './trenches';
import { weaponKinds } from './weapon-kinds';

export const rules = [
  engineers,
  engineerVehicles,
  bridgeLayers,
  engineerWorks,
  engineersInCombat,
  shockTroops,
  cavalryPriority,
  cavalryMovement,
  cavalryShooting,
  cavalryUnderHighExplosive,
  lances,
  sabre,
  cavalryInCombat,
  disruption,
  horseCaissons,
  templates,
  trenches,
  recoveryVehicle,
  minefields,
  carriedBridges,
  pillboxes,
  bunkers,
  hiddenUnits,
  infiltrators,
  recon,
  parachuteUnits,
  independentSoldiers,
  sniper,
  amphibiousWarfare,
  landingCraft,
  ...weaponKinds,
];

export const actions = {
  crossMinefield,
  detonateMinefield,
  crossTrench,
  recoverVehicle,
  engineerWorks: work,
  layBridge,
  liftBridge,
  throwBridge,
  priorityRoll,
  dismount,
  retreat,
  disruptFormation,
  revealHidden,
  strayTemplate,
  hide,
  evade,
  parachuteDrop,
  escapePillbox,
  disembark,
  escapeSinking,
  templateSize,
  endOfTurn,
};
