import {
  coverEffect,
  coverInMelee,
  coverStacking,
  leavingMelee,
  meleeDie,
  meleeWinner,
  mixedHits,
} from '../conventions';
import { rangeDice, saveDice, separatingMove, terrainKinds, weaponLosses, woundAllocation } from '../conventions';
import { coreRule } from '../hooks';
import { NEAR } from '../unit';
import { SUCCESS } from './to-hit';

const { HOT, STANDARD, COLD } = rangeDice.choices['d10-d8-d6'] ?? {};

/** The core rules of shooting and melee, as players look them up. */
export const attackEntries = [
  coreRule({
    name: 'Shooting',
    aliases: ['Ranged Attacks'],
    searchTerms: ['fire', 'split fire', 'attack pool', 'weapons', 'targets'],
    text: 'A unit puts the attacks of its weapons into one pool, rolls to hit, and the target rolls its saves. Each weapon fires once a turn, and those that are held back may take another target. The target must be in range and in sight.',
    certainty: 'ASSUMED',
    explains: { topics: ['attack', 'SHOOTING', 'WEAPON'], prompts: ['weapon'] },
  }),
  coreRule({
    name: 'Range Bands',
    aliases: ['Hot Range', 'Standard Range', 'Cold Range'],
    searchTerms: ['which dice', 'attack die', 'long range', 'short range', 'out of range'],
    text: `The band that the target is in sets the attack die: a D${HOT} at Hot range, which is the nearest, a D${STANDARD} at Standard and a D${COLD} at Cold. The weapon's card says where each band ends. Range is measured between the centres of bases.`,
    certainty: 'ASSUMED',
    conventions: [rangeDice],
    explains: { objections: ['SHOOTING:OUT_OF_RANGE'], prompts: ['distance'] },
  }),
  coreRule({
    name: 'Roll to Hit',
    aliases: ['Successes', 'Dice Pools'],
    searchTerms: ['to hit', 'what do I need', 'hits', 'd3'],
    text: `Each die that shows ${SUCCESS} or more is a success, whatever its size, and each success in an attack is a hit. A D3 is half a D6, rounded up.`,
    certainty: 'STATED',
    explains: { steps: ['to-hit'] },
  }),
  coreRule({
    name: 'Rerolls',
    searchTerms: ['reroll a reroll', 'roll again', 'twice'],
    text: 'A die is rerolled once at most, however many rules would allow it, and the second result stands. Repeating and Paint reroll misses, and Duplicate Plate failed saves.',
    certainty: 'STATED',
    explains: { steps: ['reroll-hit'] },
  }),
  coreRule({
    name: 'Saves',
    aliases: ['Save Dice', 'Defence Dice', 'Damage Types'],
    searchTerms: ['armour save', 'saving throw', 'defending', 'defense'],
    text: `The target rolls a save die for each hit, and each ${SUCCESS} or more cancels one. Its card gives the die, a D6, D8 or D10, which may depend on the weapon's damage type.`,
    certainty: 'ASSUMED',
    conventions: [saveDice, mixedHits],
    explains: { steps: ['save'] },
  }),
  coreRule({
    name: 'Wounds',
    aliases: ['Casualties', 'Wound Allocation'],
    searchTerms: ['remove models', 'damage', 'who dies', 'destroyed', 'killed'],
    text: 'Each hit that is not cancelled deals one wound. A wounded model takes hits until it dies, and a weapon stays while any model is left to carry it. A unit with no models is destroyed, and does nothing more.',
    certainty: 'ASSUMED',
    conventions: [woundAllocation, weaponLosses],
    explains: { objections: ['DESTROYED'] },
  }),
  coreRule({
    name: 'Cover',
    aliases: ['Cover Bonus', 'Light Cover'],
    searchTerms: ['intervening terrain', 'units in the way', 'behind a wall', 'woods', 'screening'],
    text: 'A unit has a cover bonus from terrain that it is in, terrain between it and the attacker, or other units in the way. The known rules give no values, so the players do. The best source counts, and each point adds a save die. In melee only the cover that the unit is in counts.',
    certainty: 'ASSUMED',
    conventions: [coverEffect, coverStacking, coverInMelee, terrainKinds],
    explains: { prompts: ['cover-bonus', 'unit-cover-bonus'] },
  }),
  coreRule({
    name: 'Heavy Cover',
    searchTerms: ['buildings', 'ruins', 'hard cover', 'bunker'],
    text: 'The better kind of cover, with a bonus of its own that the players supply. Buildings give it, and so do wrecked Vehicles. The passengers of an Open Topped transport always have it.',
    certainty: 'ASSUMED',
    conventions: [terrainKinds],
    explains: { prompts: ['heavy-cover-bonus'] },
  }),
  coreRule({
    name: 'Melee',
    aliases: ['Close Combat'],
    searchTerms: ['fight', 'hand to hand', 'strike back', 'who strikes first', 'who wins a melee', 'engaged'],
    text: `The attacker strikes with D${meleeDie.choices.d8}s, the target saves and removes its casualties, and its survivors strike back. The side that dealt more wounds wins, which matters only to Consume as far as is known. Units that stay in melee may fight again under any order.`,
    certainty: 'ASSUMED',
    conventions: [meleeDie, meleeWinner],
    explains: { topics: ['MELEE'], steps: ['strike-back', 'winner'] },
  }),
  coreRule({
    name: 'Disengaging',
    aliases: ['Leaving Melee'],
    searchTerms: ['fall back', 'break off', 'locked in combat', 'shoot into melee', 'retreat'],
    text: `The known rules do not say how a unit leaves a melee. By default it may simply move away, shoot and be shot at. Pterrodii that strike and separate draw back by up to ${separatingMove.choices['two-inches']}".`,
    certainty: 'ASSUMED',
    conventions: [leavingMelee, separatingMove],
    explains: { topics: ['BREAK_OFF'], steps: ['disengage'] },
  }),
  coreRule({
    name: 'Nearby Friends',
    searchTerms: ['aura', 'how close', 'within 3'],
    text: `A Medic, an Engineer, a Troop that takes hits for Get Down Sir and a friend that pays for a Mortal weapon must all be within ${NEAR}", and on the table.`,
    certainty: 'STATED',
    explains: { prompts: ['within'] },
  }),
  coreRule({
    name: 'Wrecks',
    searchTerms: ['destroyed vehicle', 'hulk', 'fallen titan'],
    text: 'A destroyed Vehicle stays on the table as Heavy Cover, and a destroyed Titan as Impassable Terrain.',
    certainty: 'STATED',
    explains: { steps: ['wreck'] },
  }),
];
