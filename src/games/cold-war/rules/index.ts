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
  passengers,
  tandemWarhead,
} from './armour';
import { artillery, observer, repeatBombardment, salvo } from './artillery';
import { assaultRating, chargeIntoContact, heavyWeapon, independent, unarmoured } from './assault';
import { concealed, goneToGround, scout } from './concealment';
import { counterattack } from './counterattack';
import { mistakenTarget } from './mistaken-target';
import { bailedOut, formationCommander, lastStandRule, pinnedDown } from './morale';
import { crossCheckRule, dash, outOfCommand, spearhead } from './moving';
import { infraRed, night, searchlight, thermalImaging } from './night';
import { blitz, crossHere, digIn, followMe, shootAndScoot } from './orders';
import { smoke, smokeBombardment, throughSmoke } from './smoke';
import { reserves } from './turn-rolls';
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

export const rules: readonly Rule[] = [
  // The game's own special rules.
  aaMg,
  heat,
  brutal,
  forwardFiring,
  accurate,
  overheadFire,
  slowFiring,
  bazookaSkirts,
  barArmour,
  heavyWeapon,
  smoke,
  smokeBombardment,
  searchlight,
  assaultRating,
  spearhead,
  // Core keywords.
  artillery,
  salvo,
  guided,
  dedicatedAa,
  machineGun,
  noHe,
  pinnedRof,
  bulletproofCover,
  gunShield,
  helicopter,
  independent,
  passengers,
  scout,
  unarmoured,
  // Core rules that come from the situation.
  concealed,
  goneToGround,
  throughSmoke,
  night,
  mistakenTarget,
  bailedOut,
  pinnedDown,
  lastStandRule,
  formationCommander,
  outOfCommand,
  dash,
  crossCheckRule,
  blitz,
  shootAndScoot,
  followMe,
  crossHere,
  digIn,
  repeatBombardment,
  antiAircraftFire,
  strikeAircraft,
  chargeIntoContact,
  counterattack,
  reserves,
  // Keywords of Team Yankee, whose rosters Umpire reads as this game's.
  antiHelicopter,
  guidedAa,
  laserRangefinder,
  stabiliser,
  infraRed,
  thermalImaging,
  observer,
  era,
  chobham,
  applique,
  tandemWarhead,
];
