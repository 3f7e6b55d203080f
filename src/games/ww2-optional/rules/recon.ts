import { note } from '../../../engine/dice';
import { withoutDice } from '../../../engine/kit';
import { changed, unitAction } from '../actions';
import { shooting, squad } from '../examples';
import { Ww2OptionalUnitActionInput } from '../inputs/actions';
import { rule } from '../hooks';
import { checkFree, checkHolds, checkThat } from '../troop';
import { hiddenUnits } from './hidden-units';

const SPOTS_WITHIN = 6;

export const recon = rule({
  name: 'Recon',
  aliases: ['Scouts', 'Reconnaissance', 'Recce'],
  searchTerms: ['spot hidden', 'evade', 'dodge fire', 'free move'],
  text: 'A Recon unit gets one move for free once both forces have been set up, and reveals hidden units whose markers are within 6 inches. If it is fired on before it has moved, it may move after the first shot. That is its activation for the turn, and the enemy then fires the rest.',
  belongsOn: ['UNIT'],
  example: shooting({ attacker: { ...squad(6), rules: ['Recon'] }, target: { models: 10, rules: ['Hidden Units'] } }),
  asUnit: { freeMove: () => true },
  asAttacker: {
    unseen: ({ distance = Infinity }, { cancel }) => (distance <= SPOTS_WITHIN ? cancel(hiddenUnits) : undefined),
  },
  asTarget: {
    remark: ({ kind, volley, target: { unit } }) =>
      kind === 'MELEE' || volley === 'REST' || unit.moved || unit.spentOn
        ? undefined
        : note(
            'evade',
            'The target may move after the first shot. If it will, rule on that shot with `volley: FIRST_SHOT`, ask for `evade`, and fire the others with `volley: REST`.',
          ),
  },
  always: {
    barred: ({ troop, from }) =>
      troop.unit.spentOn === 'EVADING' && from !== 'FIGHT'
        ? "Evading was the unit's activation for this turn."
        : undefined,
  },
});

export const evade = unitAction(
  Ww2OptionalUnitActionInput,
  {
    description: "Moves a Recon unit after the enemy's first shot at it.",
    reaction: true,
    check: (troop, referee) => {
      checkHolds(recon, troop, referee);
      checkFree(troop, ['MOVE'], 'CANNOT_MOVE', referee);
      checkThat(recon, troop, troop.unit.moved && 'The unit has already moved this turn.', referee);
    },
  },
  (troop) =>
    withoutDice('evade', {
      summary: 'The unit makes one move, and counts as activated. The enemy may then go on firing.',
      units: changed(troop, { moved: true, spentOn: 'EVADING' }),
      moves: [{ path: 'unit', forced: false, direction: 'ANY', reason: 'It evades.' }],
    }),
);
