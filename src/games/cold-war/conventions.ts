import { convention } from '../../engine/kit';
import type { Blow, Card, Shot } from './hooks';

export const skirtsFloor = convention(
  'skirts-floor',
  'Do Bazooka Skirts and Bar Armour lower armour that is better without them?',
  {
    'always-replace': (_own: number, fitted: number) => fitted,
    'only-raise': Math.max,
  },
);

export const slowFiringMoved = convention('slow-firing-moved', 'When does a Slow Firing weapon count as moving?', {
  'real-move': (shot: Shot) => shot.moved,
  'moving-rof': (shot: Shot) => shot.atMovingRof,
});

export const rerollStacking = convention(
  'reroll-stacking',
  'How often is a passed save rerolled when Brutal meets a repeat bombardment?',
  { once: 1, twice: 2 },
);

export const barArmourCovers = convention<readonly Blow['armour'][]>(
  'bar-armour-covers',
  'Which armour does Bar Armour stand in for?',
  {
    side: ['side'],
    'front-and-side': ['front', 'side'],
  },
);

export const blitzAccurate = convention(
  'blitz-accurate',
  'Does an Accurate weapon keep its benefit after a passed Blitz?',
  { kept: true, lost: false },
);

export const missingRof = convention(
  'missing-rof',
  'What does a weapon do that has only one of its two ROF, when it needs the other?',
  {
    'cannot-fire': false,
    'refuse-request': true,
  },
);

export const lightAaPenalty = convention(
  'light-aa-penalty',
  'What does it cost a weapon held to ROF 1 against aircraft if its ROF was 1 already?',
  { 'plus-one': 1, nothing: 0 },
);

export const aaMgFirepower = convention(
  'aa-mg-firepower',
  'Does an AA MG reroll a passed Firepower test against aircraft, as in Team Yankee?',
  { 'no-reroll': false, reroll: true },
);

export const helicopterFire = convention('helicopter-fire', 'What may fire at helicopters?', {
  'infantry-and-guided-too': true,
  'anti-aircraft-only': false,
});

export const passengersFate = convention('passengers-fate', 'Which passengers of a destroyed transport get a save?', {
  'not-in-aircraft': (transport: Card) => transport.type !== 'AIRCRAFT',
  all: () => true,
  none: () => false,
});

export const smokeMarkers = convention('smoke-markers', 'How many markers does a hit with smoke ammunition place?', {
  one: 1,
  two: 2,
});

export const salvoSmoke = convention(
  'salvo-smoke',
  "How long is a Salvo weapon's share of a smoke screen, beside other artillery's?",
  { double: 2, same: 1 },
);

export const smokeConceals = convention(
  'smoke-conceals',
  'Is a team that is seen through a smoke screen concealed as well?',
  { concealed: true, 'not-concealed': false },
);

export const smokeTiming = convention('smoke-timing', 'When in the Shooting Step may a smoke bombardment be fired?', {
  first: false,
  'any-time': true,
});

export const rangeInOverSix = convention('range-in-over-six', 'Can a battery range in when it needs more than a 6?', {
  never: Infinity,
  'on-a-six': 6,
});

export const hitOrder = convention(
  'hit-order',
  'In which order are harmful hits of different weapons shared among the teams?',
  { 'deadliest-first': true, 'as-listed': false },
);

export const gunsCharge = convention('guns-charge', 'May gun teams move into contact?', {
  never: false,
  allowed: true,
});

export const chargeAfterShooting = convention(
  'charge-after-shooting',
  'May a unit charge after shooting at Halted ROF?',
  { 'moving-rof-only': false, allowed: true },
);

export const sneakingUp = convention('sneaking-up', 'Who can sneak up on whom?', {
  'infantry-on-tanks': (attacker: Card, target: Card) => attacker.type === 'INFANTRY' && target.type === 'TANK',
  anyone: () => true,
});

export const counterattackFire = convention('counterattack-fire', 'Does a counterattack meet defensive fire?', {
  none: false,
  'defensive-fire': true,
});

export const breakOffPins = convention('break-off-pins', 'Is a unit that breaks off pinned down?', {
  pinned: true,
  'not-pinned': false,
});

export const lastStandRating = convention<'morale' | 'courage'>(
  'last-stand-rating',
  'Which rating is tested for a Last Stand?',
  { morale: 'morale', courage: 'courage' },
);

export const followMeRating = convention<'morale' | 'courage'>(
  'follow-me-rating',
  'Which rating is tested for Follow Me?',
  { courage: 'courage', morale: 'morale' },
);

export const orderTiming = convention(
  'order-timing',
  'Must Cross Here come before the unit moves, and Follow Me after?',
  { fixed: true, free: false },
);

export const goingToGround = convention('going-to-ground', 'Who has Gone to Ground at the end of a turn?', {
  'any-idle-unit': () => true,
  'idle-infantry-and-guns': (unit: Card) => unit.type === 'INFANTRY' || unit.type === 'GUN',
});

export const vehiclesInBuildings = convention('vehicles-in-buildings', 'What is a building to tanks and guns?', {
  impassable: true,
  difficult: false,
});

export const spearheadChain = convention(
  'spearhead-chain',
  "Does a Spearhead unit that is placed in another's extension get a move of its own?",
  { moves: true, 'no-move': false },
);

export const sideArmour = convention('side-armour', 'When does a shot meet Side armour?', {
  'behind-hull-front': true,
  'outside-front-quarter': false,
});

export const formationNeeded = convention('formation-needed', 'Must a force have a formation?', {
  'at-least-one': 1,
  optional: 0,
});

export const conventions = [
  skirtsFloor,
  slowFiringMoved,
  rerollStacking,
  barArmourCovers,
  blitzAccurate,
  missingRof,
  lightAaPenalty,
  aaMgFirepower,
  helicopterFire,
  passengersFate,
  smokeMarkers,
  salvoSmoke,
  smokeConceals,
  smokeTiming,
  rangeInOverSix,
  hitOrder,
  gunsCharge,
  chargeAfterShooting,
  sneakingUp,
  counterattackFire,
  breakOffPins,
  lastStandRating,
  followMeRating,
  orderTiming,
  goingToGround,
  vehiclesInBuildings,
  spearheadChain,
  sideArmour,
  formationNeeded,
];
