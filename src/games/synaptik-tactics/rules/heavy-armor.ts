import { shooting, squad } from '../examples';
import { rule } from '../hooks';

export const heavyArmor = rule({
  name: 'Heavy Armor',
  searchTerms: ['double saves', 'plate'],
  text: 'A save die that shows 8 or more cancels two hits. A D6 can never do so.',
  belongsOn: ['UNIT'],
  example: shooting({ target: { ...squad('Heavy Armor'), saveDie: 10 } }),
  effects: [{ hook: 'doubleSaveOn', role: 'target', value: 8, when: [{ fact: 'sides', above: 7 }] }],
});
