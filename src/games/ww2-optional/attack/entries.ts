import { beyondSix, coverOnTable, helplessDefence, indirectFire, meleeRoll, rateOfFire } from '../conventions';
import { contact, saveTiming, severalSaves, spareFighters, woundAllocation } from '../conventions';
import { coreRule } from '../hooks';
import { CANNOT_WOUND } from '../inputs/unit';

/** What Umpire takes the lost core game's attacks to be, as players look them up. */
export const attackEntries = [
  coreRule({
    name: 'Shooting',
    aliases: ['Fire'],
    searchTerms: ['range', 'shots', 'fire twice', 'split fire', 'rate of fire'],
    text: 'Each shot rolls to hit, each hit rolls to wound, and the target then takes any save. The target must be in range and in sight, measured between the nearest models. By default a weapon fires once a turn, and weapons of different names may take different targets.',
    certainty: 'ASSUMED',
    conventions: [rateOfFire, saveTiming],
    explains: { topics: ['attack', 'WEAPON'], prompts: ['distance'] },
  }),
  coreRule({
    name: 'Bombardment',
    aliases: ['Indirect Fire'],
    searchTerms: ['artillery', 'barrage', 'out of sight'],
    text: 'Fire from mortars, off-board guns or aircraft. It is rolled as any other shooting is, and reaches into a trench from any distance. By default it needs no line of sight.',
    certainty: 'ASSUMED',
    conventions: [indirectFire],
  }),
  coreRule({
    name: 'Roll to Hit',
    searchTerms: ['what do i need', 'miss', 'accuracy'],
    text: "Roll a D6 for each shot. The score that it needs was in the core game, so the players give it. Cover makes it harder, as does aiming at a caisson's horses. By default a roll that would need more than 6 cannot succeed.",
    certainty: 'ASSUMED',
    conventions: [beyondSix],
    explains: { steps: ['to-hit'], prompts: ['hit-on'] },
  }),
  coreRule({
    name: 'Roll to Wound',
    aliases: ['Wound Table'],
    searchTerms: ['strength', 'defence', 'armour', 'penetrate'],
    text: `Roll a D6 for each hit, and for each combat won in a melee. The table of strength against defence is lost, so the players give the score. In a melee, and in a whole game, ${CANNOT_WOUND} means that no wound is possible.`,
    certainty: 'ASSUMED',
    explains: { steps: ['to-damage'], prompts: ['wound-on'] },
  }),
  coreRule({
    name: 'Saves',
    aliases: ['Special Save'],
    searchTerms: ['saving throw'],
    text: 'A save is a D6 that cancels a wound from shooting. A pillbox or bunker gives one, and the core game gives some units a special save. By default it is rolled after the roll to wound, and a model with two rolls only the better.',
    certainty: 'ASSUMED',
    conventions: [saveTiming, severalSaves],
    explains: { steps: ['save'] },
  }),
  coreRule({
    name: 'Cover',
    searchTerms: ['woods', 'behind a wall', 'concealment'],
    text: 'Cover takes something off the roll to hit, and the players say how much. On a measured table a unit has it when the nearest of its models that can be seen is half hidden, or is in or behind rough ground, a building or an obstacle. A unit is in a trench, pillbox or bunker when half its models are, and then has those rules in place of cover.',
    certainty: 'ASSUMED',
    conventions: [coverOnTable],
    explains: { prompts: ['cover-penalty', 'shelter', 'shelter-distance', 'fieldworks'] },
  }),
  coreRule({
    name: 'Casualties',
    aliases: ['Wounds'],
    searchTerms: ['remove models', 'killed', 'destroyed', 'vehicle damage', 'knocked out'],
    text: "A model is removed when its wounds are gone, and a unit is destroyed with its last model. Wounds from shooting and melee finish the most wounded model before they start on the next, and the dead take the unit's commonest weapon with them. The core game's damage results for vehicles are lost, so a vehicle has wounds like any other model.",
    certainty: 'ASSUMED',
    conventions: [woundAllocation],
    explains: { objections: ['DESTROYED'] },
  }),
  coreRule({
    name: 'Melee',
    aliases: ['Hand-to-hand Combat', 'HTH', 'Combat Roll'],
    searchTerms: ['close combat', 'assault', 'fight', 'locked in combat'],
    text: 'The models pair off. Each rolls a D6 for each of its attacks, keeps the highest and adds its bonuses, and the winner rolls to wound. By default a tie is rolled again, a model with no opponent stands by, and a unit that may not fight loses without a roll. Nobody is held in the fight afterwards.',
    certainty: 'ASSUMED',
    conventions: [meleeRoll, spareFighters, helplessDefence, contact],
    explains: { steps: ['pair-off', 'combat-roll'] },
  }),
];
