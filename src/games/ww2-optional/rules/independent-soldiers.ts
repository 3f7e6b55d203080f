import { note } from '../../../engine/dice';
import { melee } from '../examples';
import { rule } from '../hooks';
import { cavalryUnderHighExplosive } from './cavalry-under-high-explosive';

export const independentSoldiers = rule({
  name: 'Independent Soldiers',
  aliases: ['Independent'],
  searchTerms: ['lone model', 'character', 'cannot be pinned', 'courage'],
  text: 'An independent soldier is never pinned and cannot be charged. He tests his courage only to shake off suppression. In every other way he is an ordinary unit.',
  belongsOn: ['UNIT'],
  related: ['Sniper'],
  example: melee({ models: 5 }, { target: { models: 1, rules: ['Independent Soldiers'] } }),
  asTarget: {
    unchargeable: () => 'An independent soldier cannot be charged.',
    remark: () =>
      note('independent', 'The target cannot be pinned, and tests its courage only to shake off suppression.'),
    sequel: (_, { cancel }) => cancel(cavalryUnderHighExplosive),
  },
});
