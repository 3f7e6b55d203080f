import { facing } from '../examples';
import { rule } from '../hooks';

export const climb = rule({
  name: 'Climb',
  searchTerms: ['scale walls', 'vertical', 'wall crawler'],
  text: 'Going up costs the unit no more than going along: one inch of its move for each inch of height, in place of two.',
  belongsOn: ['UNIT'],
  example: facing('Climb', { kind: 'OBSTACLE', height: 2 }),
  effects: [{ hook: 'climbingRate', role: 'unit', value: 1 }],
});
