import { ammoDrop } from './ammo-drop';
import { arcing } from './arcing';
import { armorPiercing } from './armor-piercing';
import { block } from './block';
import { braceForImpact } from './brace-for-impact';
import { buildingCollapse } from './building-collapse';
import { buildingCover } from './building-cover';
import { buildingEntry } from './building-entry';
import { buildingMovement } from './building-movement';
import { clayGolems } from './clay-golems';
import { closeQuartersCombat } from './close-quarters-combat';
import { commandGem } from './command-gem';
import { normalCover } from './cover';
import { damageReduction } from './damage-reduction';
import { demolitionPack } from './demolition-pack';
import { engineeringKit } from './engineering-kit';
import { fear } from './fear';
import { firingLanes } from './firing-lanes';
import { firstAid } from './first-aid';
import { flakTurret } from './flak-turret';
import { flame } from './flame';
import { flank } from './flank';
import { fortifications } from './fortifications';
import { geistfuhrer } from './geistfuhrer';
import { heavyArmor } from './heavy-armor';
import { hitRating } from './hit-rating';
import { ironWill } from './iron-will';
import { launcher } from './launcher';
import { breechPreloading, loadingMishap, mainGun } from './main-gun';
import { shredMines, volcanoMines } from './mines';
import { mob } from './mob';
import { overwatch } from './overwatch';
import { prone } from './prone';
import { quadAutocannons } from './quad-autocannons';
import { rally } from './rally';
import { redline } from './redline';
import { repairSabotageArmor } from './repair-sabotage-armor';
import { resupplyKit } from './resupply-kit';
import { rifleGrenades } from './rifle-grenades';
import { rule0 } from './rule-0';
import { sapper } from './sapper';
import { setUp } from './set-up';
import { detonateSigil, drainEssence, drawSigil } from './sigils';
import { sniperRifle } from './sniper-rifle';
import { flareGrenade, smokeGrenade } from './specialty-ammo';
import { areaSpells, mendFortification } from './spells';
import { spotter } from './spotter';
import { standFirm } from './stand-firm';
import { stealth } from './stealth';
import { sturmgrenadierRun } from './sturmgrenadier-run';
import { sweep } from './sweep';
import { teamActions } from './team-actions';
import { urbanCombat } from './urban-combat';
import { vanish } from './vanish';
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
import { woundingPriority } from './wounding-priority';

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
