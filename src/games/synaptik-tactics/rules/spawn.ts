import { takes } from '../../../engine/kit';
import { moving, strip } from '../examples';
import { rule } from '../hooks';

export const spawn = rule({
  name: 'Spawn',
  value: takes.whole(1, 99),
  searchTerms: ['beacon', 'portal', 'summon'],
  text: 'The ground within X inches of this unit is a deployment zone for its side.',
  belongsOn: ['UNIT'],
  example: moving(undefined, {
    deploymentZone: strip(0, 12),
    others: [{ side: 'FRIEND', at: { x: 40, y: 24 }, rules: ['Spawn (4)'] }],
  }),
  effects: [{ hook: 'deploysIn', role: 'nearby', value: 'X' }],
});
