import { convention } from '../../engine/kit';

export const rangeDice = convention('range-dice', 'Which attack die does each range band roll?', {
  'd10-d8-d6': { HOT: 10, STANDARD: 8, COLD: 6 },
});

export const saveDice = convention('save-dice', 'How many save dice does the defender roll?', {
  'one-per-hit': { perHit: true },
  'on-the-card': { perHit: false },
});

export const coverEffect = convention('cover-effect', 'What does a point of cover do?', {
  'adds-a-die': { addsDice: true },
  'cancels-a-hit': { addsDice: false },
});

export const woundAllocation = convention('wound-allocation', 'Which model takes a hit?', {
  'wounded-model-first': true,
});

export const meleeDie = convention('melee-die', 'Which attack die is rolled in melee?', { d8: 8, d6: 6, d10: 10 });

export const meleeWinner = convention<'damage' | 'casualties'>('melee-winner', 'Which side wins a melee?', {
  'more-wounds': 'damage',
  'more-models': 'casualties',
});

export const difficultGround = convention(
  'difficult-ground',
  'What does Difficult Terrain do to a move that touches it?',
  { halved: 0.5, free: 1 },
);

export const deepDeployDistance = convention(
  'deep-deploy-distance',
  'How far from enemies does a Deep Deploy unit arrive?',
  { 'at-least-6': { keepsAway: true }, 'within-6': { keepsAway: false } },
);

export const coverStacking = convention<(bonuses: readonly number[]) => number>(
  'cover-stacking',
  'What is cover from several sources worth?',
  {
    'best-source': (bonuses) => Math.max(0, ...bonuses),
    added: (bonuses) => bonuses.reduce((total, bonus) => total + bonus, 0),
  },
);

export const coverInMelee = convention('cover-in-melee', 'Does the cover that a unit is in count in melee?', {
  counts: true,
  ignored: false,
});

export const firingLineFire = convention(
  'firing-line-fire',
  'How often does a Firing Line add each weapon to the pool, where the request does not say?',
  { once: 0, twice: 1 },
);

export const blastWithCharge = convention(
  'blast-with-charge',
  'Which sets the attacks of a weapon that has both Blast and Charge?',
  { blast: { rolled: false }, charge: { rolled: true } },
);

export const mixedHits = convention(
  'mixed-hits',
  'In what order are unlike hits saved and dealt, the earlier ones using up tokens and rerolls and passing spare saves on?',
  { 'as-listed': { byImpact: false }, 'heaviest-first': { byImpact: true } },
);

export const suppressedHits = convention(
  'suppressed-hits',
  'Which hits do suppression markers cancel, where only some are from Suppressing weapons?',
  { 'suppressing-first': true },
);

export const disruptorTrigger = convention('disruptor-trigger', 'What makes Disruptor strip Shield tokens?', {
  'each-weapon': { perHit: false },
  'each-hit': { perHit: true },
});

export const shieldCarryOver = convention(
  'shield-carry-over',
  'What becomes of unspent Shield tokens when a turn starts?',
  { kept: true, lost: false },
);

export const severalMedics = convention(
  'several-medics',
  'How many rolls does a wound get with several Medics or Engineers in reach?',
  { 'one-roll': 1, 'one-each': Infinity },
);

export const weaponLosses = convention<(count: number, before: number, now: number) => number>(
  'weapon-losses',
  'When is a weapon lost that not every model carries?',
  {
    'bearers-last': (count, before, now) => Math.min(count, Math.ceil(count / before) * now),
    'in-proportion': (count, before, now) => Math.ceil((count * now) / before),
  },
);

export const fireOnEmplacing = convention(
  'fire-on-emplacing',
  'May a unit shoot under the very order that emplaces it?',
  { allowed: true, forbidden: false },
);

export const fireOnCharging = convention('fire-on-charging', 'May a unit shoot under a Charge order?', {
  allowed: true,
  forbidden: false,
});

export const terrainKinds = convention(
  'terrain-kinds',
  'Which terrain gives cover and blocks sight, where a piece does not say?',
  { 'by-kind': true, none: false },
);

export const flyingOverImpassable = convention(
  'flying-over-impassable',
  'May a Flying unit cross Impassable Terrain?',
  { forbidden: false, allowed: true },
);

export const chargeDistance = convention(
  'charge-distance',
  'How far does a unit charge, where the request does not say?',
  { 'its-move': 1, 'twice-its-move': 2 },
);

export const passingFriends = convention('passing-friends', 'May a base move through those of friendly units?', {
  forbidden: false,
  allowed: true,
});

export const oneInchGaps = convention(
  'one-inch-gaps',
  'How is the inch of melee and of cohesion measured between bases?',
  { 'centre-to-centre': { byCentre: true }, 'edge-to-edge': { byCentre: false } },
);

export const wideBases = convention(
  'wide-bases',
  'How is cohesion measured between bases of 25 mm or more, whose centres are an inch apart when they touch?',
  { 'edge-to-edge': 1, touching: 0 },
);

export const mortalPayment = convention(
  'mortal-payment',
  'How many Mortal weapons fire when friends have too few wounds for all of them?',
  { 'those-paid-for': true, all: false },
);

export const ownWounds = convention('own-wounds', 'How do Costly and Mortal weapons wound their own side?', {
  'each-weapon-with-no-save': true,
});

export const bodyguardCover = convention(
  'bodyguard-cover',
  'What cover does a Troop have against hits that it takes for Get Down Sir?',
  { 'the-targets': true, none: false },
);

export const suppressingHits = convention('suppressing-hits', 'Which hits of a Suppressing weapon leave a marker?', {
  'saved-or-not': true,
});

export const disruptorAlone = convention(
  'disruptor-without-impact',
  'How many Shield tokens does Disruptor strip on a weapon with no Impact?',
  { one: 1, none: 0 },
);

export const stealthyCover = convention('stealth-with-deployable-cover', 'Does Stealth double Deployable Cover?', {
  'not-doubled': false,
  doubled: true,
});

export const hitAndRunWhenStill = convention(
  'hit-and-run-at-move-zero',
  'May a unit whose Move has become 0 still make its Hit and Run move?',
  { allowed: true, forbidden: false },
);

export const firingLineMove = convention('firing-line-move', 'May a unit move under a Firing Line order?', {
  allowed: true,
  forbidden: false,
});

export const separatingMove = convention(
  'separating-move',
  'How far does a charger draw back when two units separate?',
  {
    'two-inches': 2,
  },
);

export const activationTokens = convention<'UNITS' | 'TWO_BAGS' | 'PLAYERS'>(
  'activation-tokens',
  'What does a token from the bag activate?',
  {
    'its-own-unit': 'UNITS',
    'its-own-unit-from-a-bag-each': 'TWO_BAGS',
    'any-unit-of-its-player': 'PLAYERS',
  },
);

export const firingLineChoice = convention(
  'firing-line-choice',
  'Which weapons does a Firing Line choose in a whole game?',
  {
    'every-weapon': false,
    'one-weapon': true,
  },
);

export const moveThenAttack = convention(
  'activation-sequence',
  'In what order does an activated unit move and attack?',
  {
    'move-then-attack': true,
  },
);

export const actingAtOnce = convention('acting-at-once', 'When does a unit act that is commanded or disgorged?', {
  'after-the-active-unit': true,
});

export const leavingMelee = convention('leaving-melee', 'May a unit in melee move away, shoot and be shot at?', {
  allowed: true,
  forbidden: false,
});

export const loadingDistance = convention('loading-distance', 'How near must a unit be to a transport to get in?', {
  'within-6': 6,
  'within-3': 3,
});

export const markerPlacing = convention(
  'marker-placing',
  "Where do a scenario's markers go, if the table has no `objectives`?",
  {
    'turn-about-outside-the-zones': true,
  },
);

export const capturedFlag = convention('captured-flag', 'What becomes of a flag that has been brought home?', {
  returns: true,
  removed: false,
});

export const wipedOut = convention('wiped-out', 'Who wins a game of objectives in which one player has nothing left?', {
  'the-other-player': true,
  'most-points': false,
});

export const conventions = [
  rangeDice,
  saveDice,
  coverEffect,
  woundAllocation,
  meleeDie,
  meleeWinner,
  difficultGround,
  deepDeployDistance,
  coverStacking,
  coverInMelee,
  firingLineFire,
  blastWithCharge,
  mixedHits,
  suppressedHits,
  disruptorTrigger,
  shieldCarryOver,
  severalMedics,
  weaponLosses,
  fireOnEmplacing,
  fireOnCharging,
  terrainKinds,
  flyingOverImpassable,
  chargeDistance,
  passingFriends,
  oneInchGaps,
  wideBases,
  mortalPayment,
  ownWounds,
  bodyguardCover,
  suppressingHits,
  disruptorAlone,
  stealthyCover,
  hitAndRunWhenStill,
  firingLineMove,
  separatingMove,
  activationTokens,
  firingLineChoice,
  moveThenAttack,
  actingAtOnce,
  leavingMelee,
  loadingDistance,
  markerPlacing,
  capturedFlag,
  wipedOut,
];
