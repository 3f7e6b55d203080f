import { convention } from '../../engine/kit';

export const ratingBounds = convention(
  'rating-bounds',
  'What becomes of a Hit Rating that modifiers push outside 1 to 9?',
  { unbounded: { least: 0, most: 10 }, 'held-to-1-9': { least: 1, most: 9 } },
);

export const damageCarry = convention(
  'damage-carry',
  'Each hit goes on the first member standing. What becomes of damage that is left over?',
  { lost: false, 'carries-on': true },
);

/** In halves of a point past the member's health. */
export const killThreshold = convention(
  'kill-threshold',
  'How low must a hit leave a member to kill rather than incapacitate?',
  { 'minus-one': 2, 'any-excess': 1 },
);

export const reductionScope = convention('reduction', 'What is Damage Reduction taken off?', {
  'each-hit': 'hit',
  'attack-total': 'attack',
});

export const armorMeaning = convention('armor', "What is a vehicle's Armor?", { health: true });

export const distancePenalty = convention(
  'distance-penalty',
  'What does a Ballistic weapon lose for firing past its range?',
  { 'one-per-hex': (past: number) => past, 'one-in-all': () => 1 },
);

export const criticalRating = convention(
  'critical-rating',
  "Do modifiers move the sniper's critical 3 as well as its 7?",
  { unmodified: false, modified: true },
);

export const hexCost = convention(
  'hex-cost',
  'Units pass through friends but not enemies, and share a hex only in a building. What does a hex of cover cost to enter?',
  { 'all-cost-one': 1, 'cover-costs-two': 2 },
);

export const meleeReach = convention(
  'melee-reach',
  'A melee is an ordinary attack, with no blows in reply. From where can it be made?',
  { adjacent: 1, 'same-hex': 0 },
);

export const meleeCover = convention(
  'melee-cover',
  'Under Urban Combat, a melee with a unit in a building is fought inside it. Does cover count in any other melee?',
  { counts: true, ignored: false },
);

export const antiAir = convention('anti-air', 'Which weapons may attack aircraft?', {
  'any-weapon': true,
  'anti-air-only': false,
});

export const areaRolls = convention(
  'area-rolls',
  'How often does an area weapon other than the Launcher roll against a unit?',
  { 'per-unit': () => 1, 'per-member': (members: number) => members },
);

export const sweepShots = convention(
  'sweep-shots',
  'How many shots does a sweep divide between its hexes, unless `attacks` is over 3?',
  { five: 5, three: 3 },
);

export const piercing = convention('armor-piercing', 'Which Damage Reduction does Armor Piercing get through?', {
  'iron-will-only': false,
  'all-reduction': true,
});

export const stealthGuard = convention('stealth', 'Which weapons may attack a unit in Stealth?', {
  'any-weapon': true,
  'area-weapons-only': false,
});

export const overwatchLimit = convention('overwatch-limit', 'How long does Overwatch last?', {
  'one-attack': true,
  'whole-turn': false,
});

export const overwatchCost = convention('overwatch-cost', 'Who spends the action that puts a unit on Overwatch?', {
  'every-member': true,
  'one-member': false,
});

export const chargeCover = convention(
  'charge-cover',
  'Does cover shelter a unit from a mine or demolition pack in its own hex?',
  { ignored: false, counts: true },
);

export const setUpToFire = convention('set-up-to-fire', 'Must a gun that sets up have done so before it fires?', {
  'not-required': false,
  required: true,
});

export const actionsPerTurn = convention(
  'actions-per-turn',
  'How many actions has a member whose `actions` are not given?',
  { one: 1, two: 2 },
);

export const essenceCap = convention(
  'essence-cap',
  'Can draining sigils take a Geomancer past the 5 Essence on the card?',
  { five: 5, 'no-cap': Infinity },
);

export const sightBlockers = convention(
  'sight',
  'Sight runs from the middle of one hex to the middle of another. What blocks it?',
  { buildings: ['BUILDING'], 'buildings-and-cover': ['BUILDING', 'COVER', 'RUBBLE'], nothing: [] },
);

export const urbanModule = convention(
  'urban-combat',
  'Is a whole game played with the Urban Combat module? A single ruling is told by its `urban`.',
  { 'not-used': false, used: true },
);

export const firstTurn = convention(
  'first-turn',
  "The sides take turns, and in a side's turn its units act one after another. Which side begins a whole game?",
  { 'first-player': false, 'roll-off': true },
);

export const runCost = convention(
  'run-cost',
  'In a whole game a unit moves once a turn, for no action. What does it cost to make that move a run?',
  { 'an-action-each': 1, nothing: 0 },
);

export const areaSpellEffects = convention(
  'area-spells',
  'In a whole game, what do the area spells do? As named, steam is smoke, a wall is impassable, a trench is cover and a path is open ground.',
  { 'as-named': true, 'markers-only': false },
);

export const conventions = [
  ratingBounds,
  damageCarry,
  killThreshold,
  reductionScope,
  armorMeaning,
  distancePenalty,
  criticalRating,
  hexCost,
  meleeReach,
  meleeCover,
  antiAir,
  areaRolls,
  sweepShots,
  piercing,
  stealthGuard,
  overwatchLimit,
  overwatchCost,
  chargeCover,
  setUpToFire,
  actionsPerTurn,
  essenceCap,
  sightBlockers,
  urbanModule,
  firstTurn,
  runCost,
  areaSpellEffects,
];
