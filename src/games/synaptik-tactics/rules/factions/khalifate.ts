import { holds } from '../../../../engine/kit';
import { armed, shooting } from '../../examples';
import { rule } from '../../hooks';
import { repeating } from '../repeating';

export const khalifate = rule({
  name: 'Khalifate',
  searchTerms: ['faction', 'caliphate'],
  text: 'When a unit of this faction takes a Firing Line order, the weapons chosen for it have Repeating.',
  belongsOn: ['FACTION', 'UNIT'],
  example: shooting({ attacker: { ...armed(), faction: 'Khalifate', order: 'FIRING_LINE' } }),
  asAttacker: {
    gains: ({ extraTimes, keywords }) =>
      extraTimes !== undefined && !holds(keywords, repeating) ? repeating : undefined,
  },
});
