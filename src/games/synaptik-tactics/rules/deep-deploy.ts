import { holds } from '../../../engine/kit';
import { moving } from '../examples';
import { rule } from '../hooks';
import { isAllOut } from '../unit';
import { delayedDeploy } from './delayed-deploy';

export const deepDeploy = rule({
  name: 'Deep Deploy',
  aliases: ['Deep Deployment'],
  searchTerms: ['deep strike', 'drop', 'teleport', 'ambush'],
  text: 'The unit may be set up anywhere on the table, subject to a distance of 6" from enemies (see the convention deep-deploy-distance). That turn, its order must be Charge or Firing Line. A unit that also has Delayed Deploy can arrive like this only by delaying.',
  belongsOn: ['UNIT'],
  related: ['Delayed Deploy'],
  example: moving('Deep Deploy', { others: [{ side: 'ENEMY', at: { x: 50, y: 24 } }] }),
  asUnit: { deploysAnywhere: ({ unit, turn }) => (turn === 1 && holds(unit.keywords, delayedDeploy) ? undefined : 6) },
  always: {
    cannotAct: ({ unit, activity, order }) =>
      activity === 'ORDER' && unit.input.deepDeployed && !isAllOut(order)
        ? 'On the turn of a Deep Deploy, its order must be Charge or Firing Line.'
        : undefined,
  },
});
