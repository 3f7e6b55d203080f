import { riflemen, shooting } from '../examples';
import { onPage, rule } from '../hooks';
import { medic } from './support';

export const animatedCorpse = rule({
  name: 'Animated Corpse',
  aliases: ['Undead'],
  searchTerms: ['zombies', 'totenkorps', 'cannot be pinned', 'ignore pins'],
  text: 'The unit takes no pins and no morale checks, and a medic can do nothing for it.',
  belongsOn: ['UNIT'],
  source: onPage(131),
  example: shooting(riflemen(10), { models: 6, quality: 'INEXPERIENCED', rules: ['Animated Corpse'] }, 10),
  asUnit: { unshakeable: () => true },
  asTarget: { heal: (_, { cancel }) => cancel(medic) },
});
