import { dropAmmo, useAmmoCache } from '../rules/ammo-drop';
import { raiseShields } from '../rules/block';
import { collapse } from '../rules/building-collapse';
import { raiseGolem } from '../rules/command-gem';
import { setDemolitionPack } from '../rules/demolition-pack';
import { giveFirstAid } from '../rules/first-aid';
import { callFlank } from '../rules/flank';
import { fortify, wearFortification } from '../rules/fortifications';
import { steelWill } from '../rules/iron-will';
import { preloadBreech } from '../rules/main-gun';
import { layShredMine, layVolcanoMine } from '../rules/mines';
import { prepareOverwatch } from '../rules/overwatch';
import { callRally } from '../rules/rally';
import { redlineEngine } from '../rules/redline';
import { repairArmor } from '../rules/repair-sabotage-armor';
import { resupply } from '../rules/resupply-kit';
import { improvise } from '../rules/rule-0';
import { detectTraps } from '../rules/sapper';
import { breakDownGun, setUpGun } from '../rules/set-up';
import { drain, draw } from '../rules/sigils';
import { fireFlare, fireSmoke } from '../rules/specialty-ammo';
import { castAreaSpell, mend } from '../rules/spells';
import { spot } from '../rules/spotter';
import { orderStandFirm } from '../rules/stand-firm';
import { hide } from '../rules/stealth';
import { slipAway } from '../rules/vanish';
import type { Action } from './action';
import { reload } from './reload';
import { endOfTurn, startOfTurn } from './upkeep';

export const actions: readonly Action[] = [
  collapse,
  startOfTurn,
  endOfTurn,
  improvise,
  reload,
  preloadBreech,
  prepareOverwatch,
  hide,
  raiseShields,
  callRally,
  giveFirstAid,
  callFlank,
  spot,
  slipAway,
  fireSmoke,
  fireFlare,
  layShredMine,
  layVolcanoMine,
  dropAmmo,
  useAmmoCache,
  fortify,
  wearFortification,
  repairArmor,
  draw,
  drain,
  mend,
  castAreaSpell,
  redlineEngine,
  steelWill,
  setUpGun,
  breakDownGun,
  raiseGolem,
  detectTraps,
  setDemolitionPack,
  orderStandFirm,
  resupply,
];
