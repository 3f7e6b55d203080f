import type { Rule } from '../hooks';
import { aaMg, antiAircraftFire, antiHelicopter, dedicatedAa, guidedAa, helicopter, strikeAircraft } from './aircraft';
import {
  applique,
  barArmour,
  bazookaSkirts,
  bulletproofCover,
  chobham,
  era,
  gunShield,
  heat,
  mistakenTarget,
  passengers,
  tandemWarhead,
} from './armour';
import { artillery, observer, repeatBombardment, salvo } from './artillery';
import { assaultRating, chargeIntoContact, counterattack, heavyWeapon, independent, unarmoured } from './assault';
import { flamesOfWarRules } from './list-flames-of-war';
import { listUnitRules } from './list-units';
import { listWeaponRules } from './list-weapons';
import { mineClearingDevice, minefield, minelets } from './minefields';
import { bailedOut, formationCommander, lastStandRule, pinnedDown, reserves } from './morale';
import { crossCheckRule, dash, mounting, outOfCommand, spearhead } from './moving';
import { blitz, crossHere, digIn, followMe, shootAndScoot } from './orders';
import {
  concealed,
  goneToGround,
  infraRed,
  night,
  scout,
  searchlight,
  smoke,
  smokeBombardment,
  thermalImaging,
  throughSmoke,
} from './visibility';
import {
  accurate,
  brutal,
  forwardFiring,
  guided,
  laserRangefinder,
  machineGun,
  noHe,
  overheadFire,
  pinnedRof,
  slowFiring,
  stabiliser,
} from './weapons';

/** The order is the rulebook's: modifiers and objections are listed in it. */
// prettier-ignore
export const rules: readonly Rule[] = [
  // The game's own special rules.
  aaMg, heat, brutal, forwardFiring, accurate, overheadFire, slowFiring, bazookaSkirts, barArmour, heavyWeapon, smoke,
  smokeBombardment, searchlight, assaultRating, spearhead,
  // Core keywords.
  artillery, salvo, guided, dedicatedAa, machineGun, noHe, pinnedRof, bulletproofCover, gunShield, helicopter,
  independent, passengers, scout, unarmoured,
  // Core rules that come from the situation.
  concealed, goneToGround, throughSmoke, night, mistakenTarget, bailedOut, pinnedDown, lastStandRule,
  formationCommander, outOfCommand, dash, crossCheckRule, blitz, shootAndScoot, followMe, crossHere, digIn,
  repeatBombardment, antiAircraftFire, strikeAircraft, chargeIntoContact, counterattack, reserves, mounting,
  // Keywords of Team Yankee, whose rosters Umpire reads as this game's.
  antiHelicopter, guidedAa, laserRangefinder, stabiliser, infraRed, thermalImaging, observer, era, chobham, applique,
  tandemWarhead, ...listWeaponRules, ...listUnitRules, ...flamesOfWarRules, minefield, minelets, mineClearingDevice,
];
