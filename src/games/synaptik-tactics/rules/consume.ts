import { holds, takes } from '../../../engine/kit';
import { armed, melee } from '../examples';
import { rule } from '../hooks';
import { vehicle } from './vehicle';

export const consume = rule({
  name: 'Consume',
  value: takes.whole(1, 99),
  searchTerms: ['grow', 'zombie', 'add models', 'devour'],
  text: 'Winning a melee adds X models to the unit, which can never pass double the size that it started at. Beating a Vehicle adds none.',
  belongsOn: ['UNIT'],
  related: ['Feeding', 'Vehicle'],
  example: melee({ attacker: armed('Consume (2)') }),
  asUnit: { gainsModels: (foe, { keyword }) => (holds(foe.keywords, vehicle) ? undefined : keyword.amount) },
});
