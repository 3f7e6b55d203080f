import { type Convention, convention } from '../../engine/kit';
import type { Blow, Shot, UnitInput } from './types';

/** Every question that the known rules leave open, in the order in which they are declared below. */
export const conventions: Convention[] = [];

function open<T>(key: string, question: string, choices: Readonly<Record<string, T>>): Convention<T> {
  const declared = convention(key, question, choices);
  conventions.push(declared);
  return declared;
}

export const skirtsFloor = open(
  'skirts-floor',
  'Do Bazooka Skirts and Bar Armour lower armour that is better without them?',
  {
    'always-replace': (_own: number, fitted: number) => fitted,
    'only-raise': Math.max,
  },
);

export const bddArmour = open<Partial<Record<Blow['armour'], number>>>(
  'bdd-armour',
  'What does BDD Armour give against HEAT?',
  {
    'front-and-side-13': { front: 13, side: 13 },
    'side-16': { side: 16 },
  },
);

export const slowFiringMoved = open('slow-firing-moved', 'When does a Slow Firing weapon count as moving?', {
  'real-move': (shot: Shot) => shot.moved,
  'moving-rof': (shot: Shot) => shot.atMovingRof,
});

export const rerollStacking = open(
  'reroll-stacking',
  'How often is a passed save rerolled when Brutal meets a repeat bombardment?',
  { once: 1, twice: 2 },
);

export const barArmourCovers = open<readonly Blow['armour'][]>(
  'bar-armour-covers',
  'Which armour does Bar Armour stand in for?',
  {
    side: ['side'],
    'front-and-side': ['front', 'side'],
  },
);

export const blitzAccurate = open('blitz-accurate', 'Does an Accurate weapon keep its benefit after a passed Blitz?', {
  kept: true,
  lost: false,
});

export const missingRof = open(
  'missing-rof',
  'What does a weapon do that has only one of its two ROF, when it needs the other?',
  {
    'cannot-fire': false,
    'refuse-request': true,
  },
);

export const lightAaPenalty = open(
  'light-aa-penalty',
  'What does it cost a weapon held to ROF 1 against aircraft if its ROF was 1 already?',
  { 'plus-one': 1, nothing: 0 },
);

export const aaMgFirepower = open(
  'aa-mg-firepower',
  'Does an AA MG reroll a passed Firepower test against aircraft, as in Team Yankee?',
  { 'no-reroll': false, reroll: true },
);

export const helicopterFire = open('helicopter-fire', 'What may fire at helicopters?', {
  'infantry-and-guided-too': true,
  'anti-aircraft-only': false,
});

export const passengerSaves = open('passengers-fate', 'Which passengers of a destroyed transport get a save?', {
  'not-in-aircraft': (transport: UnitInput) => transport.type !== 'AIRCRAFT',
  all: () => true,
  none: () => false,
});

export const smokeMarkers = open('smoke-markers', 'How many markers does a hit with smoke ammunition place?', {
  one: 1,
  two: 2,
});

export const salvoSmoke = open(
  'salvo-smoke',
  "How long is a Salvo weapon's share of a smoke screen, beside other artillery's?",
  { double: 2, same: 1 },
);

export const smokeConceals = open(
  'smoke-conceals',
  'Is a team that is seen through a smoke screen concealed as well?',
  { concealed: true, 'not-concealed': false },
);

export const smokeTiming = open('smoke-timing', 'When in the Shooting Step may a smoke bombardment be fired?', {
  first: false,
  'any-time': true,
});

export const rangeInOverSix = open('range-in-over-six', 'Can a battery range in when it needs more than a 6?', {
  never: Infinity,
  'on-a-six': 6,
});

export const hitOrder = open(
  'hit-order',
  'In which order are harmful hits of different weapons shared among the teams?',
  { 'deadliest-first': true, 'as-listed': false },
);

export const gunsCharge = open('guns-charge', 'May gun teams move into contact?', {
  never: false,
  allowed: true,
});

export const chargeAfterShooting = open(
  'charge-after-shooting',
  'May a unit charge after shooting at Halted ROF or, in a whole game, at another unit?',
  {
    'moving-rof-only': false,
    allowed: true,
  },
);

export const sneakingUp = open('sneaking-up', 'Who can sneak up on whom?', {
  'infantry-on-tanks': (attacker: UnitInput, target: UnitInput) =>
    attacker.type === 'INFANTRY' && target.type === 'TANK',
  anyone: () => true,
});

export const counterattackFire = open('counterattack-fire', 'Does a counterattack meet defensive fire?', {
  none: false,
  'defensive-fire': true,
});

export const breakOffPins = open('break-off-pins', 'Is a unit that breaks off pinned down?', {
  pinned: true,
  'not-pinned': false,
});

export const lastStandRating = open<'morale' | 'courage'>(
  'last-stand-rating',
  'Which rating is tested for a Last Stand?',
  { morale: 'morale', courage: 'courage' },
);

export const followMeRating = open<'morale' | 'courage'>('follow-me-rating', 'Which rating is tested for Follow Me?', {
  courage: 'courage',
  morale: 'morale',
});

export const orderTiming = open('order-timing', 'Must Cross Here come before the unit moves, and Follow Me after?', {
  fixed: true,
  free: false,
});

export const goingToGround = open('going-to-ground', 'Who has Gone to Ground at the end of a turn?', {
  'any-idle-unit': () => true,
  'idle-infantry-and-guns': (unit: UnitInput) => unit.type === 'INFANTRY' || unit.type === 'GUN',
});

export const vehiclesInBuildings = open('vehicles-in-buildings', 'What is a building to tanks and guns?', {
  impassable: true,
  difficult: false,
});

export const spearheadChain = open(
  'spearhead-chain',
  "Does a Spearhead unit that is placed in another's extension get a move of its own?",
  { moves: true, 'no-move': false },
);

export const sideArmour = open('side-armour', 'When does a shot meet Side armour?', {
  'behind-hull-front': true,
  'outside-front-quarter': false,
});

export const formationNeeded = open('formation-needed', 'Must a force have a formation?', {
  'at-least-one': 1,
  optional: 0,
});

export const mountTiming = open('mount-timing', 'May passengers mount a vehicle that has moved this turn?', {
  'before-it-moves': false,
  'any-time': true,
});

export const mountAndDismount = open('mount-and-dismount', 'May a unit both mount and dismount in one turn?', {
  never: false,
  allowed: true,
});

export const dismountMoves = open('dismount-moves', 'Does dismounting count as moving?', {
  moving: true,
  halted: false,
});

export const timeOfDay = open('time-of-day', 'When is a whole game fought?', {
  day: { night: false, changes: false },
  night: { night: true, changes: false },
  dawn: { night: true, changes: true },
  dusk: { night: false, changes: true },
});

export const ambushUnits = open('ambush-units', 'How many units may each player keep in ambush in a whole game?', {
  none: 0,
  one: 1,
});

export const objectiveHolders = open(
  'objective-holders',
  'May transports, and teams that have dashed, hold an objective?',
  { never: false, allowed: true },
);

export const minefields = open('minefields', 'What does a minefield do to a team that moves in it?', {
  'skill-test-or-hit': true,
  'difficult-terrain': false,
});

export const mineClearing = open('mine-clearing', 'Does a Mine Clearing Device need a test to clear a minefield?', {
  'no-test': false,
  'skill-test': true,
});

export const mineletsRangeIn = open('minelets-range-in', 'Must a battery range in to lay Minelets?', {
  'as-a-bombardment': true,
  never: false,
});
