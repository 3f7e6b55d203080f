import { note } from '../../../engine/dice';
import { holds } from '../../../engine/kit';
import type { GivenTerrain } from '../../../engine/movement/table';
import { actionExample, moves, shooting, squad } from '../examples';
import { rule, type Rule } from '../hooks';

export const infiltrators = rule({
  name: 'Infiltrators',
  aliases: ['Infiltrate'],
  searchTerms: ['free move', 'forward deployment', 'commandos'],
  text: 'Elite units that the scenario names. They can move while hidden, and each gets one move for free once both forces have been set up.',
  belongsOn: ['UNIT'],
  related: ['Recon'],
  example: moves({ models: 5, move: 6, rules: ['Infiltrators'] }),
  effects: [{ hook: 'freeMove', role: 'unit' }],
});

const SPOTS_WITHIN = 6;

export const recon = rule({
  name: 'Recon',
  aliases: ['Scouts', 'Reconnaissance', 'Recce'],
  searchTerms: ['spot hidden', 'evade', 'dodge fire', 'free move'],
  text: 'A Recon unit gets one move for free once both forces have been set up, and reveals hidden units whose markers are within 6 inches. If it is fired on before it has moved, it may move after the first shot. That is its activation for the turn, and the enemy then fires the rest.',
  explains: { topics: ['evade', 'RECCE'], steps: ['evade'] },
  belongsOn: ['UNIT'],
  example: shooting({ attacker: { ...squad(6), rules: ['Recon'] }, target: { models: 10, rules: ['Hidden Units'] } }),
  effects: [{ hook: 'freeMove', role: 'unit' }],
  asAttacker: {
    unseen: ({ distance = Infinity }, { cancel }) => (distance <= SPOTS_WITHIN ? cancel(hiddenUnits) : undefined),
  },
  asTarget: {
    remark: ({ kind, volley, target: { input } }) =>
      kind === 'MELEE' || volley === 'REST' || input.moved || input.spentOn || input.work || input.stuck
        ? undefined
        : note(
            'evade',
            'The target may move after the first shot. If it will, rule on that shot with `volley: FIRST_SHOT`, ask for `evade`, and fire the others with `volley: REST`.',
          ),
  },
  always: {
    cannotAct: ({ unit, activity }) =>
      unit.input.spentOn === 'EVADING' && activity !== 'FIGHT'
        ? "Evading was the unit's activation for this turn."
        : undefined,
  },
});

export const parachuteUnits: Rule = rule({
  name: 'Parachute Units',
  aliases: ['Paratroopers', 'Paratroops', 'Parachute'],
  searchTerms: ['airborne', 'air drop', 'deep strike', 'scatter', 'landing'],
  text: 'Where the scenario allows, paratroopers land after everything else is set up. Put one model down; each of the others lands 2D6 inches from it, where a scatter die points. The defender then has one free round of fire at the paratroopers alone, with s-class and a-class weapons and no others.',
  explains: { topics: ['parachuteDrop', 'SCATTER'], prompts: ['drop', 'scatter-die', 'free-round'] },
  belongsOn: ['UNIT'],
  related: ['S-class', 'A-class'],
  example: actionExample({ parachuteDrop: { unit: { models: 4, rules: ['Parachute Units'] } } }),
  effects: [{ hook: 'deploysAnywhere', role: 'unit' }],
  always: {
    cannotTarget: ({ freeRound, target }) =>
      freeRound && !holds(target.keywords, parachuteUnits)
        ? 'The free round is fired only at paratroopers.'
        : undefined,
    cannotReach: ({ freeRound }) =>
      freeRound ? 'Only S-class and A-class weapons fire in the free round.' : undefined,
  },
});

const SEEN_WITHIN = 3;

export function conceals({ kind, cover }: GivenTerrain): boolean {
  return cover ? cover !== 'NONE' : kind === 'ROUGH' || kind === 'BUILDING';
}

export const hiddenUnits: Rule = rule({
  name: 'Hidden Units',
  aliases: ['Hidden'],
  searchTerms: ['concealed', 'ambush', 'camouflage', 'dummy markers', 'blinds', 'reveal', 'spotting'],
  text: "Where a scenario allows, a camouflaged unit starts as a numbered marker in concealing terrain, or behind it if a vehicle. Put out two markers for each such unit. It cannot be targeted until it shoots or an enemy comes within 3 inches of the marker. If a template strays onto it, its owner rolls the wounds in secret. A spare marker may be bought as a minefield, at ten times a regular soldier's cost. A unit has this keyword for as long as it is hidden.",
  explains: { topics: ['revealHidden', 'strayTemplate'], prompts: ['stray-template'] },
  belongsOn: ['UNIT'],
  related: ['Recon', 'Sniper', 'Infiltrators'],
  example: shooting({ target: { models: 10, rules: ['Hidden Units'] } }),
  asUnit: {
    // A vehicle hides behind a piece, and which side is behind is for the players to judge.
    deploysIn: ({ unit, table }) => {
      const shapes = table.terrain.filter(conceals).map(({ outline }) => ({ outline, grow: 0 }));
      return unit.input.type === 'VEHICLE' ? undefined : { name: 'terrain that conceals it', shapes };
    },
  },
  asAttacker: { afterAttack: () => () => true },
  asTarget: {
    unseen: ({ distance = Infinity }, { length }) =>
      distance > SEEN_WITHIN
        ? `The target stays hidden until it shoots, or an enemy is within ${length(SEEN_WITHIN)} of its marker (a Recon unit, ${length(SPOTS_WITHIN)}).`
        : undefined,
    afterAttack: () => () => true,
  },
});
