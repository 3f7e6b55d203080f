import { holds } from '../../../engine/kit';
import { shooting } from '../examples';
import { rule } from '../hooks';
import { vehicle } from './vehicle';

export const medic = rule({
  name: 'Medic',
  searchTerms: ['heal', 'feel no pain', 'apothecary', 'ignore wounds'],
  text: 'Roll a D6 for each wound about to fall on another unit no more than 3" away: a 6 cancels it. A Medic cannot help a Vehicle, or its own unit.',
  explains: { steps: ['cancel-wound'] },
  belongsOn: ['UNIT'],
  related: ['Engineer', 'Florna'],
  example: shooting({ nearTarget: [{ models: 1, rules: ['Medic'] }] }),
  asNearby: { cancelsWound: ({ keywords }) => (holds(keywords, vehicle) ? undefined : 6) },
});
