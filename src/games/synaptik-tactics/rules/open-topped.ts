import { armed, carrier, shooting } from '../examples';
import { rule } from '../hooks';

export const openTopped = rule({
  name: 'Open Topped',
  aliases: ['Open Top'],
  searchTerms: ['firing deck', 'shoot from transport'],
  text: 'When this transport has a Standard or Firing Line order, its passengers may join their shooting to its own. They can be shot at in turn, but have Heavy Cover, which even Blast does not take away.',
  belongsOn: ['UNIT'],
  example: shooting({ attacker: carrier('Open Topped'), passengers: [armed()] }),
  effects: [{ hook: 'exposesPassengers', role: 'unit' }],
});
