import {
  counterattackFire,
  hitOrder,
  missingRof,
  rangeInOverSix,
  rerollStacking,
  sideArmour,
  sneakingUp,
} from '../conventions';
import { coreRule } from '../hooks';
import { APPROACH_LIMIT } from '../movement/terrain';
import { hitsToPin, USUAL } from '../unit';
import { CLEAR_OF_AIRCRAFT, FEW_GUNS, MANY_GUNS } from './bombardment';
import { ORDINALS } from './bombardment/ranging-in';
import { CHARGE } from './melee/counterattack';
import { DEFENSIVE_RANGE } from './melee/defensive-fire';
import { GRENADES } from './melee/strikes';
import { HARDEST_HIT, LONG_RANGE } from './rolls';

/** The core rules that attacks follow, as players look them up. */
export const attackEntries = [
  coreRule({
    name: 'Shooting',
    aliases: ['Shooting Step'],
    searchTerms: ['fire', 'shoot twice', 'split fire', 'which weapons', 'range'],
    text: `A team shoots once a turn, at something in range that it can see with no friend in the way. A vehicle or aircraft fires one weapon or all its machine-guns; any other team fires one weapon. Teams of one unit may take different targets.`,
    certainty: 'BORROWED',
    explains: { topics: ['attack', 'SHOOTING', 'WEAPON'], prompts: ['shoot', 'weapon', 'distance', 'teams-firing'] },
  }),
  coreRule({
    name: 'Rate of Fire',
    aliases: ['ROF', 'Halted ROF', 'Moving ROF'],
    searchTerms: ['how many dice', 'number of shots', 'move and shoot'],
    text: `Each team rolls as many dice as its weapon's Halted ROF. It uses the Moving ROF if it moved, tried to dig in or is pinned down. By default a weapon with a dash in that column cannot fire.`,
    certainty: 'BORROWED',
    conventions: [missingRof],
  }),
  coreRule({
    name: 'Roll to Hit',
    aliases: ['Is Hit On'],
    searchTerms: ['to hit', 'hit modifiers', 'need a 7', 'sevens and eights'],
    text: `A shot needs the target's Is Hit On number. Long range, concealment, Gone to Ground, smoke and night each add 1. A 7 takes a 6 and then a 5 or 6, and an ${HARDEST_HIT} takes two sixes. Nothing harder can hit.`,
    certainty: 'BORROWED',
    explains: { steps: ['to-hit', 'to-hit-confirm', 'SHOOTING:to-hit-reroll', 'cannot-hit'] },
  }),
  coreRule({
    name: 'Long Range',
    searchTerms: ['over 16 inches', 'range penalty', 'far away'],
    text: `Over ${LONG_RANGE}" a shot needs 1 more to hit, and a tank adds 1 to its armour. Exactly ${LONG_RANGE}" is short range.`,
    certainty: 'BORROWED',
    explains: { modifiers: ['Range over'] },
  }),
  coreRule({
    name: 'Allocating Hits',
    aliases: ['Hit Allocation'],
    searchTerms: ['assign hits', 'spread hits', 'who gets hit', 'valid targets'],
    text: `The first hit goes on the team aimed at. The rest are shared among the teams that can be hit, so that none takes a second before each has one. By default the deadliest weapons' hits are shared out first.`,
    certainty: 'BORROWED',
    conventions: [hitOrder],
    explains: { steps: ['allocate-hits'], prompts: ['aim-at', 'valid-targets'] },
  }),
  coreRule({
    name: 'Armour Save',
    aliases: ['Anti-tank'],
    searchTerms: ['penetration', 'penetrate', 'tank save', 'equal armour', 'AT'],
    text: `A tank that is hit rolls a die and adds its Front, Side or Top armour. More than the weapon's Anti-tank does no harm. On a tie, a passed Firepower test bails the crew out. On less, a pass destroys the tank and a failure bails it out.`,
    certainty: 'BORROWED',
    explains: { steps: ['no-harm', 'no-save'] },
  }),
  coreRule({
    name: 'Side Armour',
    aliases: ['Armour Facing'],
    searchTerms: ['flank', 'rear', 'facing', 'front armour', 'top armour'],
    text: `By default a shot meets Side armour when the shooter is wholly behind the line across the front of the target's hull. Side covers the rear too. Defensive fire always meets Side armour, and a bombardment Top.`,
    certainty: 'ASSUMED',
    conventions: [sideArmour],
    explains: { prompts: ['facing'] },
  }),
  coreRule({
    name: 'Saves',
    aliases: ['Infantry Save', 'Gun Save'],
    searchTerms: ['saving throw', 'soft targets', 'survive a hit'],
    text: `A team that is hit rolls to save. A tank takes an armour save; any other team needs the save on its card, which for infantry is nearly always ${USUAL.save}+. A failure destroys the team, but in bulletproof cover or in an aircraft only if a Firepower test is passed too.`,
    certainty: 'BORROWED',
    conventions: [rerollStacking],
    explains: { steps: ['save', 'save-reroll'] },
  }),
  coreRule({
    name: 'Firepower Test',
    aliases: ['Firepower'],
    searchTerms: ['FP', 'kill roll', 'dig out'],
    text: `The shooter rolls a die, and passes on the weapon's Firepower rating or more; AUTO always passes. It decides whether a hit that armour did not beat destroys a tank or bails it out. It is also needed to destroy a team in bulletproof cover, or an aircraft, that has failed its save.`,
    certainty: 'BORROWED',
    explains: { steps: ['firepower', 'firepower-reroll'] },
  }),
  coreRule({
    name: 'Ranging In',
    aliases: ['Range In', 'Spotter'],
    searchTerms: ['spotting', 'call in artillery', 'aiming point', 'arty'],
    text: `A spotter that sees the aiming point has ${ORDINALS.length} attempts a turn, shared among the batteries that it spots for. Each is a roll on the worse Skill of spotter and battery, needing 1 more over terrain or smoke and 1 more at night. Each failed attempt makes the bombardment need 1 more to hit.`,
    certainty: 'BORROWED',
    conventions: [rangeInOverSix],
    explains: { steps: ['range-in'], prompts: ['spotter'], modifiers: ['Ranged in', 'Template over', 'The spotter'] },
  }),
  coreRule({
    name: 'Artillery Template',
    aliases: ['Template'],
    searchTerms: ['danger close', 'number of guns', 'under the template', 'blast'],
    text: `A bombardment rolls one die for each team under its template, on the team's Is Hit On number, with nothing added for range or concealment. Up to ${FEW_GUNS} weapons reroll their hits, and ${MANY_GUNS} or more reroll their misses. An aircraft's template must be over ${CLEAR_OF_AIRCRAFT}" from friends.`,
    certainty: 'BORROWED',
    explains: {
      steps: ['template', 'BOMBARDMENT:to-hit', 'to-hit-confirm-reroll', 'to-hit-reroll', 'to-hit-reroll-confirm'],
      topics: ['BOMBARDMENT'],
      prompts: ['under-template', 'teams-under-template'],
    },
  }),
  coreRule({
    name: 'Assault Step',
    aliases: ['Winning an Assault'],
    searchTerms: ['melee', 'close combat', 'hand to hand', 'who wins the assault'],
    text: `Each team that gets into contact rolls its Assault rating. A hit destroys anything but an armoured tank, with no save. The attacker wins once no defender that can fight is within ${CHARGE}"; until then the defenders counterattack or break off.`,
    certainty: 'BORROWED',
    explains: {
      steps: ['MELEE:to-hit', 'assault-result'],
      topics: ['MELEE'],
      prompts: ['assault', 'teams-in-contact', 'defenders-in-contact', 'teams-in-reach', 'charge-from', 'within'],
    },
  }),
  coreRule({
    name: 'Assaulting Tanks',
    searchTerms: ['infantry against tanks', 'grenades', 'top armour'],
    text: `A team that hits an armoured tank in an assault either fires its own weapon at the Side armour, or attacks the Top with Anti-tank ${GRENADES.weapon.antiTank} and Firepower ${GRENADES.weapon.firepower}+. Tanks do not assault tanks.`,
    certainty: 'BORROWED',
    explains: { steps: ['tank-attack'] },
  }),
  coreRule({
    name: 'Defensive Fire',
    searchTerms: ['shoot at chargers', 'overwatch', 'stop a charge', 'reaction fire'],
    text: `Enemies within ${DEFENSIVE_RANGE}" of a charge fire at it first, at Halted ROF unless pinned down, and on Side armour. ${hitsToPin(1)} hits stop the charge, or ${hitsToPin(12)} against twelve teams or more; tanks are stopped when two are bailed out or destroyed. A stopped charge falls back. By default a counterattack meets none.`,
    certainty: 'BORROWED',
    conventions: [counterattackFire],
    explains: {
      steps: ['defensive-fire', 'defensive-fire-confirm', 'defensive-fire-reroll', 'charge-stopped'],
      prompts: ['defenders', 'defending-with', 'teams-defending'],
      topics: ['REACTION', 'FALL_BACK'],
    },
  }),
  coreRule({
    name: 'Sneaking Up',
    searchTerms: ['sneak up on tanks', 'charge from cover'],
    text: `A team that has not shot, and charges out of terrain, draws no defensive fire from the teams that it contacts. By default only infantry can do this, and only to tanks.`,
    certainty: 'ASSUMED',
    conventions: [sneakingUp],
  }),
  coreRule({
    name: 'Consolidate',
    aliases: ['Consolidation'],
    searchTerms: ['after the assault', 'move after winning'],
    text: `The winner of an assault may move up to ${CHARGE}", ending at least ${APPROACH_LIMIT}" from every enemy.`,
    certainty: 'BORROWED',
  }),
];
