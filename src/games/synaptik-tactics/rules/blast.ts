import { takes } from '../../../engine/kit';
import { gunner, shooting } from '../examples';
import { rule } from '../hooks';
import { deployableCover } from './deployable-cover';

export const blast = rule({
  name: 'Blast',
  value: takes.whole(1, 99),
  searchTerms: ['template', 'explosive', 'area of effect', 'grenade'],
  text: 'The weapon makes one attack for each model in the target unit, to a limit of X. Cover that the target stands in does not count against it; cover in between still does.',
  belongsOn: ['WEAPON'],
  related: ['Deployable Cover', 'Open Topped', 'Volley'],
  example: shooting({ attacker: gunner('Blast (3)') }),
  asWeapon: {
    attacks: ({ target }, { keyword }) => ({ fixed: Math.min(target.input.models, keyword.amount) }),
    ignoresCover: ({ source }) => source === 'occupied' || undefined,
    cover: (_, { cancel }) => cancel(deployableCover),
  },
});
