import { holds, takes } from '../../../rulebook';
import { moving, strip } from '../examples';
import { rule } from '../points';

// Rules about where and when a unit arrives.

const deploymentZone = strip(0, 12);

const advancedDeploy = rule({
  name: 'Advanced Deploy',
  aliases: ['Advanced Deployment'],
  searchTerms: ['scout', 'infiltrate', 'forward deployment'],
  text: 'The unit may be set up as far as 6" outside its deployment zone. The zones made by Spawn are not stretched in this way.',
  belongsOn: ['UNIT'],
  related: ['Spawn'],
  example: moving('Advanced Deploy', { deploymentZone }),
  asUnit: { deploysBeyond: () => 6 },
});

const delayedDeploy = rule({
  name: 'Delayed Deploy',
  aliases: ['Delayed Deployment'],
  searchTerms: ['reserves', 'reinforcements', 'arrive later'],
  text: 'The unit may stay off the table until the second turn or any after it. On the turn chosen, put its token in the bag; when that is drawn, set the unit up and give it an order.',
  belongsOn: ['UNIT'],
  example: moving('Delayed Deploy', { deploymentZone }, { turn: 2 }),
  asUnit: { deploysLate: () => true },
});

const deepDeploy = rule({
  name: 'Deep Deploy',
  aliases: ['Deep Deployment'],
  searchTerms: ['deep strike', 'drop', 'teleport', 'ambush'],
  text: 'The unit may be set up anywhere on the table, subject to a distance of 6" from enemies (see the convention deep-deploy-distance). That turn, its order must be Charge or Firing Line. A unit that also has Delayed Deploy can arrive like this only by delaying.',
  belongsOn: ['UNIT'],
  related: ['Delayed Deploy'],
  example: moving('Deep Deploy', { others: [{ side: 'ENEMY', at: { x: 50, y: 24 } }] }),
  asUnit: { deploysAnywhere: ({ unit, turn }) => (turn === 1 && holds(unit.keywords, delayedDeploy) ? undefined : 6) },
  always: {
    refusesOrder: ({ unit, order }) =>
      unit.card.deepDeployed && order !== 'CHARGE' && order !== 'FIRING_LINE'
        ? 'On the turn of a Deep Deploy, its order must be Charge or Firing Line.'
        : undefined,
  },
});

const spawn = rule({
  name: 'Spawn',
  value: takes.whole(1, 99),
  searchTerms: ['beacon', 'portal', 'summon'],
  text: 'The ground within X inches of this unit is a deployment zone for its side.',
  belongsOn: ['UNIT'],
  example: moving(undefined, {
    deploymentZone,
    others: [{ side: 'FRIEND', at: { x: 40, y: 24 }, rules: ['Spawn (4)'] }],
  }),
  asNearby: { makesZone: (_, { keyword }) => keyword.amount },
});

export const deployingRules = [advancedDeploy, delayedDeploy, deepDeploy, spawn];
