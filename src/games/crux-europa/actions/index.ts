import { repairArmor } from '../rules/engineering-kit';
import { dropAmmo, useAmmoCache } from '../rules/ammo-drop';
import { collapse } from '../rules/building-collapse';
import { slipAway, spot } from '../rules/chausseur';
import { raiseGolem } from '../rules/clay-golems';
import { raiseShields } from '../rules/damage-reduction';
import { fortify, wearFortification } from '../rules/fortifications';
import { castAreaSpell, drain, draw, mend } from '../rules/geomancer';
import { fireFlare, fireSmoke } from '../rules/grenadier';
import { callRally, giveFirstAid } from '../rules/healing';
import { detectTraps, setDemolitionPack } from '../rules/jaeger';
import { breakDownGun, setUpGun } from '../rules/machine-gun';
import { preloadBreech } from '../rules/main-gun';
import { layShredMine, layVolcanoMine } from '../rules/mines';
import { callFlank, orderStandFirm, resupply } from '../rules/officers';
import { prepareOverwatch } from '../rules/overwatch';
import { redlineEngine } from '../rules/redline';
import { improvise } from '../rules/rule-0';
import { hide } from '../rules/stealth';
import { steelWill } from '../rules/sturmgrenadier';
import type { CruxAction } from './action';
import { reload } from './reload';
import { endOfTurn, startOfTurn } from './upkeep';

const byField: Record<string, CruxAction> = {
  buildingCollapse: collapse,
  startOfTurn,
  endOfTurn,
  improvise,
  reload,
  preloadBreech,
  overwatch: prepareOverwatch,
  hide,
  block: raiseShields,
  rally: callRally,
  firstAid: giveFirstAid,
  flank: callFlank,
  spot,
  vanish: slipAway,
  fireSmoke,
  fireFlare,
  layShredMine,
  layVolcanoMine,
  dropAmmo,
  useAmmoCache,
  fortify,
  wearFortification,
  repairArmor,
  drawSigil: draw,
  drainEssence: drain,
  mendFortification: mend,
  castAreaSpell,
  redline: redlineEngine,
  ironWill: steelWill,
  setUp: setUpGun,
  breakDown: breakDownGun,
  raiseGolem,
  detectTraps,
  setDemolitionPack,
  standFirm: orderStandFirm,
  resupply,
};

export const actions = Object.fromEntries(Object.entries(byField).map(([field, named]) => [field, named(field)]));
