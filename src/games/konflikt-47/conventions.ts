import { type Convention, convention } from '../../engine/kit';
import type { Hit } from './hooks';
import type { Weapon } from './weapons';

const listed: Convention[] = [];
export const conventions: readonly Convention[] = listed;

function open<T>(key: string, question: string, choices: Readonly<Record<string, T>>): Convention<T> {
  const made = convention(key, question, choices);
  listed.push(made);
  return made;
}

export const handToHandRoll = open('hand-to-hand-roll', 'Do hand-to-hand attacks on troops roll to hit?', {
  'no-roll-to-hit': false,
  'hit-on-4': true,
});
export const strikeOrder = open('strike-order', 'Horror aside, who strikes first when both sides fight alike?', {
  simultaneous: false,
  'attacker-first': true,
});
export const meleeLoser = open('melee-loser', 'What becomes of the side that loses a round of melee?', {
  'morale-check': false,
  destroyed: true,
});
export const closedVehiclePins = open('closed-vehicle-pins', 'Which heavy-weapon hits pin closed armour?', {
  'any-hit': true,
  'could-damage': false,
});
export const toughThreshold = open('tough-threshold', 'Which Pen decides whether Tough gets its roll?', {
  'printed-pen': (hit: Hit) => hit.printedPen,
  'modified-pen': (hit: Hit) => hit.pen,
});
export const horrorAuras = open('horror-auras', 'What do several horrors within reach take from morale?', {
  'one-in-all': 1,
  'add-up': Infinity,
});
export const shirkersPins = open('shirkers-pins', 'Where does each pin count as -2 for Shirkers?', {
  'tests-only': false,
  'shooting-too': true,
});
export const exceptionalDamage = open('exceptional-damage', 'Whom may the firer pick in a unit with a team weapon?', {
  'team-weapon-then-nco': false,
  'any-model': true,
});

export type Doubt = Convention<Partial<Weapon>>;

export const lmgShots: Doubt = open('lmg-shots', 'How many shots has an LMG?', {
  three: {},
  four: { shots: { dice: 0, sides: 0, plus: 4 } },
});
export const schwerefeldPen: Doubt = open('schwerefeld-pen', 'What is the Pen of a Schwerefeld Projektor?', {
  'plus-2': {},
  'plus-4': { pen: 4 },
});
export const smallestShellPen = open('smallest-shell-pen', 'What is the Pen of an HE (D2) shell?', {
  'plus-1': 1,
  none: 0,
});
export const penModifiers = open('pen-modifiers', "Against what do range and facing change a heavy weapon's Pen?", {
  vehicles: { softSkins: true, troops: false },
  'armour-only': { softSkins: false, troops: false },
  'range-against-troops-too': { softSkins: true, troops: true },
});
export const buildingProtection = open('building-protection', 'What does a building give the troops inside?', {
  'hard-cover-and-damage-value-6': true,
  'hard-cover-only': false,
});
export const smoke = open<'BLOCKED' | 'SOFT' | 'HARD'>('smoke', 'What does smoke do to direct fire across it?', {
  'blocks-sight': 'BLOCKED',
  'soft-cover': 'SOFT',
  'hard-cover': 'HARD',
});
export const softSkinDamage = open('soft-skin-damage', 'What becomes of a soft-skin that shooting damages?', {
  destroyed: true,
  'damage-result': false,
});
export const severalFires = open('several-fires', 'How many morale checks follow several fires from one attack?', {
  'one-check': 1,
  'one-each': Infinity,
});
export const ambushFire = open('ambush-fire', 'What order has a unit once it has fired from Ambush?', {
  fire: 'FIRE',
  down: 'DOWN',
} as const);

export const meleeWinner = open('melee-winner', 'Who wins a round of melee?', {
  'more-casualties': { byCasualties: true, posthumously: false },
  'more-casualties-even-if-wiped-out': { byCasualties: true, posthumously: true },
  'only-a-sole-survivor': { byCasualties: false, posthumously: false },
});
export const pinnedDice = open('pinned-dice', 'How few hand-to-hand dice can pins leave a unit with?', {
  none: 0,
  one: 1,
});
export const pointBlankFire = open('point-blank-fire', "What modifies point blank fire's roll to hit?", {
  'pins-and-inexperience': { firer: true, bonus: 0 },
  nothing: { firer: false, bonus: 0 },
  'close-range-too': { firer: true, bonus: 1 },
});
export const resilientPointBlank = open('resilient-point-blank', 'Does Resilient count against point blank fire?', {
  yes: true,
  no: false,
});
export const followOnRounds = open('follow-on-rounds', 'How may a follow-on round be fought?', {
  'hand-to-hand-only': false,
  'either-way': true,
});
export const consolidation = open('consolidation', 'How many inches may a unit consolidate?', {
  'one-d6': 1,
  'two-d6': 2,
});
export const walkerHits = open('walker-hits', "What does a walker's fist need to hit a vehicle that advanced?", {
  six: 6,
  four: 4,
});
export const assaultedWalker = open(
  'assaulted-walker',
  'What does a walker with Assault do when infantry assault it?',
  {
    nothing: false,
    'strikes-back': true,
  },
);
export const penetratingOne = open('penetrating-one', "What does a natural 1 do in infantry's roll to penetrate?", {
  fails: 2,
  counts: 1,
});
export const ramming = open('ramming', 'What becomes of the armoured vehicle that loses a ram?', {
  'damage-result': false,
  destroyed: true,
});

export const stayingDown = open('staying-down', 'What does a unit shed by staying Down into the next turn?', {
  'one-pin': 1,
  nothing: 0,
});
export const failedVehicle = open(
  'failed-vehicle',
  'What does a vehicle that fails an order test do, besides go Down?',
  {
    reverses: true,
    'stays-put': false,
  },
);
export const firefightRange = open('firefight-range', 'How far off may the firer be for a Firefight?', {
  'within-12-else-run-to-cover': 12,
  'any-range': Infinity,
});
export const standAndShoot = open('stand-and-shoot', 'Which assaults may be met with Stand and Shoot?', {
  'from-over-6': 6,
  'from-any-range': -1,
});
export const reactionOrder = open('reaction-order', "Does a reaction that is carried out spend the unit's order die?", {
  spends: true,
  keeps: false,
});
export const reactionPin = open('reaction-pin', 'What does a passed reaction test shed?', {
  nothing: 0,
  'one-pin': 1,
});
export const boarding = open('boarding', 'May troops board a transport that has moved this turn?', {
  'only-if-unmoved': false,
  'moved-or-not': true,
});
export const passengerPins = open('passenger-pins', "Do a transport's new pins also go on its passengers?", {
  yes: true,
  no: false,
});
export const bailingOut = open('bailing-out', 'How far from a wreck are its passengers placed, in inches?', {
  'two-d6': 2,
  'one-d6': 1,
});

export const walkerPivots = open('walker-pivots', 'How many pivots has a walker, at an Advance and at a Run?', {
  'two-and-one': { advance: 2, run: 1 },
  'one-and-none': { advance: 1, run: 0 },
});
export const walkerTerrain = open('walker-terrain', 'How does a walker take rough ground, buildings and roads?', {
  'runs-in-rough-no-road-bonus': true,
  'as-tracked': false,
});
export const throughBuildings = open('through-buildings', 'May troops who Run into a building go on out of it?', {
  yes: true,
  no: false,
});
export const terrainCover = open<'SOFT' | 'HARD'>(
  'terrain-cover',
  'What cover does an obstacle give, unless the request says?',
  {
    hard: 'HARD',
    soft: 'SOFT',
  },
);

export const antiTankTeams = open('anti-tank-teams', 'How many anti-tank teams may a platoon have?', {
  two: 2,
  one: 1,
});
export const transportSlots = open('transport-slots', 'How many transports and tows may a platoon have?', {
  'one-for-each-unit': true,
  'any-number': false,
});
