import { action, squad } from '../examples';
import { rule } from '../hooks';

export const encourage = rule({
  name: 'Encourage',
  searchTerms: ['morale', 'inspire', 'remove disorder'],
  text: 'Friends that this unit activates with Command lose all their Disorder tokens.',
  belongsOn: ['UNIT'],
  example: action({
    command: {
      unit: squad('Command (2)', 'Encourage'),
      recipients: [{ unit: { ...squad(), disorder: 1 }, distance: 4 }],
    },
  }),
  effects: [{ hook: 'permits', role: 'unit', when: [{ fact: 'activity', is: 'ENCOURAGE' }] }],
});
