import { takes } from '../../../engine/kit';
import { armed, melee } from '../examples';
import { rule } from '../hooks';

export const hitAndRun = rule({
  name: 'Hit and Run',
  value: takes.whole(1, 99),
  searchTerms: ['shoot and scoot', 'move after shooting', 'skirmish'],
  text: 'Straight after shooting, the unit may move as far as X inches. In a melee it adds X dice to its saves.',
  belongsOn: ['UNIT'],
  example: melee({ target: armed('Hit and Run (2)') }),
  effects: [
    { hook: 'freeMove', role: 'unit', value: 'X' },
    { hook: 'extraSaves', role: 'target', value: 'X', when: [{ fact: 'melee', is: true }] },
  ],
});
