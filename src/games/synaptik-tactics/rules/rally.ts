import { action, squad } from '../examples';
import { rule } from '../hooks';

export const rally = rule({
  name: 'Rally',
  searchTerms: ['regroup', 'pull into range'],
  text: 'When it uses Command, the unit may pick a friend that is too far away: that friend is first moved to within Command range, and then takes its order.',
  belongsOn: ['UNIT'],
  example: action({ command: { unit: squad('Command (2)', 'Rally'), recipients: [{ unit: squad(), distance: 14 }] } }),
  effects: [{ hook: 'permits', role: 'unit', when: [{ fact: 'activity', is: 'RALLY' }] }],
});
