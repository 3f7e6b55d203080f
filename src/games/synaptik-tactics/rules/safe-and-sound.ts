import { action, carrier, squad } from '../examples';
import { rule } from '../hooks';

export const safeAndSound = rule({
  name: 'Safe and Sound',
  searchTerms: ['escape hatch', 'bail out', 'wreck'],
  text: 'If this transport is destroyed, its passengers are disgorged at once, suffering no attack and gaining no Disorder.',
  belongsOn: ['UNIT'],
  example: action({ transportDestroyed: { unit: carrier('Safe and Sound'), target: squad() } }),
  effects: [{ hook: 'sparesPassengers', role: 'unit' }],
});
