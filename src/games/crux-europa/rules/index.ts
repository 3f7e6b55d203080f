import { engineeringKit, repairSabotageArmor } from './engineering-kit';
import { ammoDrop } from './ammo-drop';
import { buildingCollapse } from './building-collapse';
import { sniperRifle, spotter, vanish } from './chausseur';
import { clayGolems, commandGem, geistfuhrer, mob } from './clay-golems';
import { normalCover } from './cover';
import { block, braceForImpact, damageReduction } from './damage-reduction';
import { fear } from './fear';
import { fortifications } from './fortifications';
import { areaSpells, detonateSigil, drainEssence, drawSigil, mendFortification } from './geomancer';
import { flareGrenade, launcher, smokeGrenade } from './grenadier';
import { firstAid, rally } from './healing';
import { hitRating } from './hit-rating';
import { demolitionPack, sapper } from './jaeger';
import { setUp, sweep, teamActions } from './machine-gun';
import { breechPreloading, loadingMishap, mainGun } from './main-gun';
import { shredMines, volcanoMines } from './mines';
import { flank, resupplyKit, standFirm, woundingPriority } from './officers';
import { overwatch } from './overwatch';
import { armorPiercing, flame } from './penetration';
import { redline } from './redline';
import { rule0 } from './rule-0';
import { stealth } from './stealth';
import { ironWill, prone, rifleGrenades, sturmgrenadierRun } from './sturmgrenadier';
import {
  buildingCover,
  buildingEntry,
  buildingMovement,
  closeQuartersCombat,
  firingLanes,
  urbanCombat,
} from './urban-combat';
import { arcing, flakTurret, heavyArmor, quadAutocannons } from './vehicles';
import {
  areaOfEffect,
  assaultRifle,
  atRifles,
  ballistic,
  indirect,
  meleeWeapon,
  officersSmg,
  overwatchBonus,
  snapFire,
} from './weapon-properties';

/** In the order in which their hooks are heard. Where two keywords give a weapon the same figure, the later wins. */
export const rules = [
  hitRating,
  rule0,
  normalCover,
  urbanCombat,
  buildingEntry,
  buildingCover,
  buildingCollapse,
  closeQuartersCombat,
  firingLanes,
  damageReduction,
  block,
  braceForImpact,
  ironWill,
  standFirm,
  rally,
  firstAid,
  woundingPriority,
  indirect,
  ballistic,
  areaOfEffect,
  meleeWeapon,
  flame,
  armorPiercing,
  launcher,
  smokeGrenade,
  flareGrenade,
  sniperRifle,
  atRifles,
  assaultRifle,
  snapFire,
  rifleGrenades,
  officersSmg,
  sweep,
  teamActions,
  setUp,
  mainGun,
  breechPreloading,
  loadingMishap,
  arcing,
  flakTurret,
  quadAutocannons,
  overwatch,
  overwatchBonus,
  spotter,
  stealth,
  vanish,
  redline,
  heavyArmor,
  sturmgrenadierRun,
  prone,
  flank,
  buildingMovement,
  clayGolems,
  mob,
  geistfuhrer,
  commandGem,
  fear,
  shredMines,
  volcanoMines,
  demolitionPack,
  sapper,
  engineeringKit,
  ammoDrop,
  fortifications,
  repairSabotageArmor,
  resupplyKit,
  drawSigil,
  drainEssence,
  detonateSigil,
  mendFortification,
  areaSpells,
];
