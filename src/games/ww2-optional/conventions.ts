import { convention } from '../../engine/kit';
import type { Terrain } from '../../engine/movement';

export const mineLengths = convention('mine-lengths', 'Does a part of 3 inches in a minefield cost a die?', {
  'full-lengths': Math.floor,
  'part-counts': Math.ceil,
});

export const mixedGround = convention('mixed-ground', 'How fast is a move over more than one kind of ground?', {
  'slowest-ground': true,
});

export const meleeRoll = convention(
  'melee-roll',
  'Each pair rolls a D6 for each attack; the highest die wins, and its owner rolls to wound. What of a tie?',
  { 'ties-rolled-again': true, 'ties-do-nothing': false },
);

export const saveTiming = convention('save-timing', 'Is a save rolled after the roll to wound, or before it?', {
  'after-wound': true,
  'before-wound': false,
});

export const spareFighters = convention(
  'spare-fighters',
  'What do models with no opponent of their own do in a melee?',
  { 'stand-by': false, 'add-their-dice': true },
);

export const helplessDefence = convention(
  'helpless-defence',
  'How does a unit that may not fight fare when attacked?',
  { 'loses-the-roll': false, 'rolls-but-cannot-wound': true },
);

export const woundAllocation = convention('wound-allocation', 'Which models take the wounds, where each has several?', {
  'most-wounded-first': true,
});

export const severalSaves = convention('several-saves', 'Does a model with two saves roll both?', {
  'best-only': false,
  both: true,
});

export const beyondSix = convention('beyond-six', 'Can a roll succeed when modifiers take it past 6?', {
  impossible: false,
  'six-succeeds': true,
});

export const sniperShelter = convention(
  'sniper-shelter',
  'Does a sniper, who ignores cover, also ignore the 6-inch limit on fire into a trench, pillbox or bunker?',
  { 'limit-holds': false, 'limit-ignored': true },
);

export const entrenchedVehicles = convention(
  'entrenched-vehicles',
  'Is a vehicle in a one-walled trench safe from fire beyond 6 inches, as soldiers are?',
  { exposed: false, sheltered: true },
);

export const priorityDie = convention(
  'priority-roll',
  'Each player rolls a D6 for priority, and the higher wins. What of a tie?',
  { 'ties-rolled-again': true, 'ties-stand': false },
);

export const obstacles = convention('obstacles', 'What do walls, hedges and wire do to a move?', {
  'difficult-ground': true,
  impassable: false,
});

export const buildings = convention('buildings', 'Who may enter a building, as difficult ground?', {
  'infantry-only': (onFoot: boolean) => onFoot,
  nobody: () => false,
});

export const water = convention('water', 'What is water to a unit that is not amphibious?', {
  impassable: false,
  'difficult-ground': true,
});

export const sightBlockers = convention<readonly Terrain['kind'][]>(
  'sight',
  'Which terrain blocks a line of sight, where a piece does not say?',
  {
    'buildings-impassable-and-smoke': ['BUILDING', 'IMPASSABLE', 'SMOKE'],
    'rough-ground-too': ['BUILDING', 'IMPASSABLE', 'SMOKE', 'ROUGH'],
  },
);

export const rateOfFire = convention('rate-of-fire', 'How often may a weapon fire?', {
  'once-a-turn': true,
  'not-limited': false,
});

export const indirectFire = convention('indirect-fire', 'What may fire at a target that it cannot see?', {
  'mortars-guns-and-aircraft': true,
  nothing: false,
});

export const sniperSaves = convention(
  'sniper-saves',
  "Is a pillbox's save one of the special saves that a sniper denies?",
  { denied: true, kept: false },
);

export const entrenchedCavalry = convention(
  'entrenched-cavalry',
  'Cavalry never dig in. Does a trench that is already there shelter them in the saddle?',
  { exposed: false, sheltered: true },
);

export const riddenDown = convention(
  'ridden-down',
  'Besides not fighting, what do infantry lose by being ridden down?',
  {
    'the-rest-of-the-turn': (turnsLeft: number) => turnsLeft > 1,
    'the-next-turn-too': (turnsLeft: number) => turnsLeft > 0,
    nothing: () => false,
  },
);

export const beachedCraft = convention(
  'beached-craft',
  'A landing craft never leaves the water. May it fire at the shoreline, where `afloat` is false?',
  { never: false, 'at-the-shore': true },
);

export const severalMinefields = convention(
  'several-minefields',
  'Do the distances that one move covers in several minefields add up?',
  { 'add-up': true, 'each-apart': false },
);

export const forcedMoves = convention('forced-moves', 'How does a unit retreat or fall back?', {
  'no-nearer-the-nearest-enemy': true,
});

export const courageRoll = convention('courage-test', "How is a test rolled against a unit's `courage`?", {
  'two-dice-at-most': { dice: 2, lowIsGood: true },
  'one-die-at-least': { dice: 1, lowIsGood: false },
});

export const turnSequence = convention(
  'turn-sequence',
  'The player with priority acts first. Does he activate all his units before the other does?',
  {
    'whole-phases': false,
    'unit-by-unit': true,
  },
);

export const activation = convention('activation', 'What may a unit do when it is activated?', {
  'move-and-fire-in-any-order-or-end-with-a-charge': true,
});

export const contact = convention('contact', 'Are units that have fought locked together afterwards?', {
  'free-to-leave-and-shoot': true,
});

export const alikeUnits = convention(
  'alike-units',
  "Do one army's soldiers of one type share the speeds and rolls to wound that the players give?",
  {
    'by-type': true,
    'each-unit-apart': false,
  },
);

export const coverOnTable = convention('cover', 'On a measured table, when is a unit in cover or in a fieldwork?', {
  'nearest-model-seen-and-half-inside': true,
});

export const templatePlacing = convention(
  'template-placing',
  'On a measured table, where does a template that hits lie?',
  {
    'centred-to-cover-most': true,
  },
);

export const scatterDie = convention('scatter-die', 'On a measured table, what stands in for the scatter die?', {
  'd12-as-a-clock': true,
});

export const hiddenMoves = convention('hidden-moves', 'Who stays hidden on moving?', {
  'only-infiltrators': false,
  everybody: true,
});

export const diggingIn = convention('digging-in', 'What does digging in take, and give?', {
  'a-turn-for-cover': true,
});

export const transports = convention('transports', 'How do passengers board and leave, and fare in a wreck on land?', {
  'a-move-each-way-and-unharmed': true,
});

export const engineersVehicle = convention(
  'engineers-vehicle',
  "On a measured table, which of their side's vehicles carries engineers' tools?",
  {
    'the-one-they-start-in-or-else-any': true,
  },
);

export const worksOnTable = convention('works', 'On a measured table, where is engineering work done?', {
  'at-the-nearest-base': true,
});

// prettier-ignore
export const conventions = [
  mineLengths, mixedGround, meleeRoll, saveTiming, spareFighters, helplessDefence, woundAllocation, severalSaves,
  beyondSix, sniperShelter, entrenchedVehicles, priorityDie, obstacles, buildings, water, sightBlockers,
  rateOfFire, indirectFire, sniperSaves, entrenchedCavalry, riddenDown, beachedCraft, severalMinefields, forcedMoves,
  courageRoll, turnSequence, activation, contact, alikeUnits, coverOnTable, templatePlacing, scatterDie, hiddenMoves, diggingIn,
  transports, engineersVehicle, worksOnTable,
];
