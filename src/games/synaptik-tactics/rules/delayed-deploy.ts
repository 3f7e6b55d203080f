import { moving, strip } from '../examples';
import { rule } from '../hooks';

export const delayedDeploy = rule({
  name: 'Delayed Deploy',
  aliases: ['Delayed Deployment'],
  searchTerms: ['reserves', 'reinforcements', 'arrive later'],
  text: 'The unit may stay off the table until the second turn or any after it. On the turn chosen, put its token in the bag; when that is drawn, set the unit up and give it an order.',
  belongsOn: ['UNIT'],
  example: moving('Delayed Deploy', { deploymentZone: strip(0, 12) }, { turn: 2 }),
  effects: [{ hook: 'permits', role: 'unit', when: [{ fact: 'activity', is: 'DEPLOY_LATE' }] }],
});
