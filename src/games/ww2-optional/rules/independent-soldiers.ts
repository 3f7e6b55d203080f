import { note } from '../../../engine/dice';
import { holds } from '../../../engine/kit';
import { sniperSaves, sniperShelter } from '../conventions';
import { melee, shooting, squad } from '../examples';
import { rule, type Rule } from '../hooks';
import { isOf } from './cavalry';
import { bunkers, isClose, pillboxes } from './pillboxes';
import { hiddenUnits } from './set-up';
import { cavalryUnderHighExplosive } from './templates';
import { trenches } from './trenches';

export const independentSoldiers = rule({
  name: 'Independent Soldiers',
  aliases: ['Independent'],
  searchTerms: ['lone model', 'character', 'cannot be pinned', 'courage'],
  text: 'An independent soldier is never pinned and cannot be charged. He tests his courage only to shake off suppression. In every other way he is an ordinary unit.',
  explains: { steps: ['independent'] },
  belongsOn: ['UNIT'],
  related: ['Sniper'],
  example: melee({ models: 5 }, { target: { models: 1, rules: ['Independent Soldiers'] } }),
  effects: [
    {
      hook: 'cannotTarget',
      role: 'target',
      reason: 'An independent soldier cannot be charged.',
      when: [{ fact: 'melee', is: true }],
    },
  ],
  asUnit: { testsCourage: (_, { cancel }) => cancel(cavalryUnderHighExplosive) },
  asTarget: {
    remark: () =>
      note('independent', 'The target cannot be pinned, and tests its courage only to shake off suppression.'),
    followUp: (_, { cancel }) => cancel(cavalryUnderHighExplosive),
  },
});

const marksman: Rule['asAttacker'] & Rule['asWeapon'] = {
  firesOutOfTurn: () => true,
  ignoresCover: () => true,
  deniesSpecialSave: () => true,
  save: ({ shelter }, { cancel, choose }) =>
    (shelter === 'PILLBOX' || shelter === 'BUNKER') && choose(sniperSaves) ? cancel(pillboxes, bunkers) : undefined,
  cannotReach: (shot, { choose, cancel }) =>
    shot.shelter !== 'NONE' && !isClose(shot) && choose(sniperShelter)
      ? cancel(trenches, pillboxes, bunkers)
      : undefined,
  woundSlays: ({ input }) => (input.wounds > 1 && input.type !== 'VEHICLE' ? 'MODEL' : undefined),
};

export const sniper: Rule = rule({
  name: 'Sniper',
  searchTerms: ['marksman', 'sharpshooter', 'ignore cover', 'instant kill'],
  text: "A sniper is an independent soldier whose shots ignore cover and allow no special save. One wound from him kills a soldier, however many that soldier has. He may start hidden at no cost, stays hidden when he fires, and may hide again once found. He may take his shot in the enemy's action phase.",
  explains: { topics: ['hide'], steps: ['ignore-cover'], prompts: ['hide', 'react'] },
  belongsOn: ['UNIT', 'WEAPON'],
  example: shooting({ attacker: { ...squad(1), rules: ['Sniper'] }, target: { models: 1, wounds: 3 }, distance: 12 }),
  grants: [independentSoldiers],
  effects: [isOf('direct-fire weapons')],
  asAttacker: {
    ...marksman,
    afterAttack: ({ kind }, { cancel }) => (kind === 'MELEE' ? undefined : cancel(hiddenUnits)),
  },
  asWeapon: {
    ...marksman,
    // Any other weapon that fires beside it gives the unit away.
    afterAttack: ({ firing = [] }, { cancel }) =>
      firing.every(({ keywords }) => holds(keywords, sniper)) ? cancel(hiddenUnits) : undefined,
  },
});
