import { shooting, squad } from '../../examples';
import { rule } from '../../hooks';

export const highborn = rule({
  name: 'Highborn',
  searchTerms: ['faction', 'harder to hit', 'smaller dice'],
  text: 'Shots at a unit of this faction roll D8s at Hot range and D6s at Standard range. Nothing changes at Cold range or in melee.',
  belongsOn: ['FACTION', 'UNIT'],
  example: shooting({ target: { ...squad(), faction: 'Highborn' } }),
  effects: [
    { hook: 'attackDie', role: 'target', value: 8, when: [{ fact: 'band', is: 'HOT' }] },
    { hook: 'attackDie', role: 'target', value: 6, when: [{ fact: 'band', is: 'STANDARD' }] },
  ],
});
