import { holds } from '../../../engine/kit';
import { gunner, shooting } from '../examples';
import { rule } from '../hooks';
import { vehicle } from './vehicle';

export const engineer = rule({
  name: 'Engineer',
  searchTerms: ['repair', 'mechanic', 'ignore wounds'],
  text: 'Roll a D6 for each wound about to fall on a Vehicle no more than 3" away: a 6 cancels it. An Engineer cannot help its own unit.',
  belongsOn: ['UNIT'],
  related: ['Vehicle'],
  example: shooting({ target: { ...gunner(), rules: ['Vehicle'] }, nearTarget: [{ models: 1, rules: ['Engineer'] }] }),
  asNearby: { cancelsWound: ({ keywords }) => (holds(keywords, vehicle) ? 6 : undefined) },
});
