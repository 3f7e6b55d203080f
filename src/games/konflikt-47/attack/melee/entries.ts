import { LIGHTEST_TANK } from '../../actions/orders';
import { open } from '../../conventions';
import { BOLT_ACTION, coreRule } from '../../hooks';
import { A_STEP } from '../../movement/owed';
import { ROUGH_ASSAULT } from '../../movement/speeds';

/** The core rules of assaults, as players look them up. */
export const meleeEntries = [
  coreRule({
    name: 'Assault Move',
    aliases: ['Charge'],
    searchTerms: ['charge range', 'declare an assault', 'charging'],
    text: `An assault takes a Run order, and must reach its target within that move: ${ROUGH_ASSAULT}" if troops cross rough ground. The target may first Stand and Shoot, or Escape. Gun crews and passengers cannot assault.`,
    certainty: 'STATED',
    explains: { topics: ['ASSAULT', 'CHARGE'], prompts: ['assault-target', 'assault-ground'] },
  }),
  coreRule({
    name: 'Close Quarters',
    aliases: ['Hand-to-Hand Combat', 'Melee', 'Close Combat'],
    searchTerms: ['who strikes first', 'who wins a fight', 'CQC'],
    text: 'Each side chooses point blank fire or hand-to-hand combat, the attacker first. In hand-to-hand combat each model has one attack, and the unit loses one for each pin. By default attacks go straight to the roll to damage, and both sides strike at once. The side that caused more casualties wins, and by default the loser checks morale.',
    certainty: 'ASSUMED',
    conventions: [open.handToHandRoll, open.strikeOrder, open.meleeWinner, open.meleeLoser, open.pinnedDice],
    explains: {
      topics: ['MELEE'],
      steps: ['attacks', 'strike-order', 'winner', 'defeat', 'MELEE:to-hit'],
      prompts: ['fighting'],
    },
  }),
  coreRule({
    name: 'Point Blank Fire',
    aliases: ['Point Blank'],
    searchTerms: ['shoot in melee', 'point blank shooting'],
    text: "A side at close quarters may fire its small arms in place of striking, and does so before any hand-to-hand blows. By default only the firer's pins and inexperience modify the roll to hit. It gives no pins.",
    certainty: 'ASSUMED',
    conventions: [open.pointBlankFire, open.resilientPointBlank],
    explains: { modifiers: ['Close range'] },
  }),
  coreRule({
    name: 'Follow-on Rounds',
    aliases: ['Follow-on Round'],
    searchTerms: ['second round of combat', 'fight again', 'draw'],
    text: 'If both sides are still there after a round of close quarters, each accepts or declines another. It is fought only if both accept, and by default hand-to-hand.',
    certainty: 'STATED',
    conventions: [open.followOnRounds],
    explains: { prompts: ['follow-on'] },
  }),
  coreRule({
    name: 'Consolidation',
    aliases: ['Consolidate'],
    searchTerms: ['regroup', 'move after combat'],
    text: 'When no further round is fought, the survivors may each move: by default a D6 in inches. Nothing can react to that move.',
    certainty: 'ASSUMED',
    conventions: [open.consolidation],
    explains: { topics: ['consolidate', 'CONSOLIDATE'], prompts: ['consolidate'] },
  }),
  coreRule({
    name: 'Infantry against Vehicles',
    aliases: ['Assaulting Vehicles'],
    searchTerms: ['assault a tank', 'tank fear'],
    text: 'Infantry hit a vehicle on 4+ if it is still, on a 6 if it has advanced, and never if it has run. They then roll one D6 and add their hits, against its damage value. Damage destroys a soft-skin or an open-topped vehicle, and is only superficial to closed armour unless they are Tank Hunters. Troops with no anti-tank weapon must pass an order test at -3 to assault closed armour.',
    ...BOLT_ACTION,
    conventions: [open.penetratingOne, open.assaultedWalker],
    explains: { steps: ['too-fast'], modifiers: ['Hits', 'Assaulting closed armour'] },
  }),
  coreRule({
    name: 'Tank Assault',
    aliases: ['Ramming', 'Overrun'],
    searchTerms: ['ram', 'tank shock', 'run over infantry'],
    text: `A vehicle with a damage value of ${LIGHTEST_TANK} or more may Run straight at an enemy. Infantry check morale and are destroyed if they fail, and a gun is crushed. Against a vehicle each adds a D6 to its damage value, and the lower total is damaged. A walker with Assault fights with its fists, and backs off ${A_STEP}" from a vehicle.`,
    ...BOLT_ACTION,
    conventions: [open.ramming, open.walkerHits],
    explains: { steps: ['ram', 'overrun'], modifiers: ['Damage value'], topics: ['BREAK_OFF'] },
  }),
];
