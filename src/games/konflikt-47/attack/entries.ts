import { open } from '../conventions';
import { BOLT_ACTION, coreRule } from '../hooks';
import { DAMAGE_VALUE, LIGHTEST_ARMOUR } from '../unit';
import { MASSIVE } from './damage/vehicles';
import { WEAKER } from './penetration';
import { BASE, CLOSE, COVER, SPOTTING } from './to-hit';

/** The core rules of shooting and damage, as players look them up. */
export const shootingEntries = [
  coreRule({
    name: 'Shooting',
    aliases: ['Firing'],
    searchTerms: ['shoot', 'line of fire', 'split fire', 'fire twice', 'weapon range'],
    text: 'A unit on Fire, Advance or Ambush names one target that it can see, and the target may react. Each weapon in range rolls its shots to hit, and each hit is rolled for damage. A weapon fires once in a turn. A unit that loses half its men then checks morale.',
    ...BOLT_ACTION,
    conventions: [open.lmgShots, open.schwerefeldPen, open.vehicleTargets],
    explains: {
      topics: ['attack', 'SHOOTING', 'WEAPON'],
      steps: ['shots', 'hits'],
      prompts: ['target', 'weapons', 'round', 'further-targets'],
    },
  }),
  coreRule({
    name: 'Roll to Hit',
    aliases: ['Hit Modifiers', 'To Hit'],
    searchTerms: ['what do I need to hit', 'long range', 'close range', 'small team', 'need a 7', 'moving penalty'],
    text: `A shot hits on ${BASE} or more on a D6. It has +1 within ${CLOSE}", and -1 each for being over half range, having moved, being inexperienced and every pin on the firer. Troops that are Down, or number only one or two, are each a further -1, and cover is ${COVER.SOFT.value} or ${COVER.HARD.value}. A 1 always misses. A shot that needs 7 or more takes a 6 and then another 6.`,
    ...BOLT_ACTION,
    explains: {
      steps: ['to-hit', 'to-hit-again', 'to-hit-reroll'],
      modifiers: ['Within', 'Over half range', 'Moved', 'Small target'],
    },
  }),
  coreRule({
    name: 'Cover',
    aliases: ['Hard Cover', 'Soft Cover'],
    searchTerms: ['behind a wall', 'concealment', 'woods'],
    text: `A unit has cover when about half of its models do. Soft cover, such as hedges, crops and woods, is ${COVER.SOFT.value} to hit. Hard cover, such as walls, ruins and trenches, is ${COVER.HARD.value}. They never add up. By default an obstacle is hard cover.`,
    ...BOLT_ACTION,
    conventions: [open.terrainCover, open.buildingProtection],
    explains: { modifiers: ['Soft cover', 'Hard cover'], prompts: ['cover'] },
  }),
  coreRule({
    name: 'Roll to Damage',
    aliases: ['Damage Value', 'Casualties'],
    searchTerms: ['to wound', 'kill roll', 'remove casualties', 'DV'],
    text: `Roll a D6 for each hit and add the weapon's Pen. Reaching the target's damage value kills one man, whom his owner picks: ${DAMAGE_VALUE.INEXPERIENCED}+ for inexperienced troops, ${DAMAGE_VALUE.REGULAR}+ for regulars and ${DAMAGE_VALUE.VETERAN}+ for veterans. A 1 always fails.`,
    ...BOLT_ACTION,
    conventions: [open.casualties],
    explains: { steps: ['to-damage'], modifiers: ['Pen'], prompts: ['damage-value', 'casualties'] },
  }),
  coreRule({
    name: 'Exceptional Damage',
    searchTerms: ['pick the casualty', 'kill the NCO', 'lost sergeant'],
    text: "A 6 to damage troops is rolled again. Another 6 lets the firer pick who falls, and no medic can help. By default he picks a team weapon's gunner and then the NCO. A unit without its NCO has -1 morale.",
    ...BOLT_ACTION,
    conventions: [open.exceptionalDamage],
    explains: {
      steps: ['exceptional-damage', 'exceptional-casualty', 'pick'],
      modifiers: ['NCO lost'],
      prompts: ['aim'],
    },
  }),
  coreRule({
    name: 'Penetration',
    aliases: ['Armour Penetration', 'Pen'],
    searchTerms: ['side armour', 'rear armour', 'top armour', 'anti-tank', 'shoot a tank', 'facing'],
    text: `A heavy weapon adds its Pen to the roll to damage. Against armour it has +${WEAKER.SIDE.value} on the side or top, +${WEAKER.REAR.value} on the rear, and -1 beyond half range. Small arms cannot damage a vehicle with a damage value of ${LIGHTEST_ARMOUR} or more.`,
    certainty: 'STATED',
    conventions: [open.penModifiers, open.smallestShellPen],
    explains: { modifiers: ['Side armour', 'Rear armour', 'Top armour'], prompts: ['facing'] },
  }),
  coreRule({
    name: 'Vehicle Damage',
    aliases: ['Damage Results', 'Superficial Damage', 'Immobilised', 'Stunned', 'On Fire'],
    searchTerms: ['knocked out', 'massive damage', 'soft-skin', 'damage table'],
    text: `A total equal to an armoured vehicle's damage value is superficial, and its result is a D6 less 3. A higher total takes a plain D6, and one ${MASSIVE} or more over takes two. On 1 or less it is stunned, on 2 immobilised, on 3 it catches fire and checks morale, and on 4 or more it is destroyed. By default any damage destroys a soft-skin.`,
    ...BOLT_ACTION,
    conventions: [open.softSkinDamage, open.severalFires],
    explains: { steps: ['damage-result', 'superficial-damage', 'stun'], modifiers: ['Superficial damage'] },
  }),
  coreRule({
    name: 'Pins',
    aliases: ['Pin Markers', 'Pinning', 'Pinned'],
    searchTerms: ['suppression', 'remove pins', 'unpin'],
    text: 'A unit that is hit takes one pin from that attack, however many hits there were; shells and flame give more. Each pin is -1 to hit and to morale, and costs a die in hand-to-hand combat. A pinned unit must test to obey an order, and sheds a pin if it passes. It is destroyed when its pins reach its morale. Small arms do not pin closed armour.',
    ...BOLT_ACTION,
    conventions: [open.closedVehiclePins, open.pinnedDice],
    explains: { steps: ['pin', 'pins'], modifiers: ['Pins'] },
  }),
  coreRule({
    name: 'Night Fighting',
    searchTerms: ['darkness', 'visibility'],
    text: 'A scenario that is fought at night says how far units can see. Nothing beyond that can be shot at, except with IR Vision.',
    certainty: 'ASSUMED',
    explains: { prompts: ['visibility'] },
  }),
  coreRule({
    name: 'Hidden Set-up',
    aliases: ['Hidden'],
    searchTerms: ['hide', 'concealed deployment'],
    text: `Where the scenario allows it, a unit that starts in cover or unseen may be hidden. By default soft cover is then -4 to hit it, and hard cover -5. It is given away by a Fire, Advance or Run order, by being hit, or by enemy troops and Recce vehicles within ${SPOTTING.troops}" or other vehicles within ${SPOTTING.vehicles}".`,
    certainty: 'ASSUMED',
    conventions: [open.hiddenCover],
    explains: { modifiers: ['Hidden'], prompts: ['hide', 'given-away'] },
  }),
];
