import { moving, strip } from '../examples';
import { rule } from '../hooks';

export const advancedDeploy = rule({
  name: 'Advanced Deploy',
  aliases: ['Advanced Deployment'],
  searchTerms: ['scout', 'infiltrate', 'forward deployment'],
  text: 'The unit may be set up as far as 6" outside its deployment zone. The zones made by Spawn are not stretched in this way.',
  belongsOn: ['UNIT'],
  related: ['Spawn'],
  example: moving('Advanced Deploy', { deploymentZone: strip(0, 12) }),
  effects: [{ hook: 'deploysIn', role: 'unit', value: 6 }],
});
