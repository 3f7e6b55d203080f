import { shooting } from '../../examples';
import { rule } from '../../hooks';
import { medic } from '../medic';

export const florna = rule({
  name: 'Florna',
  searchTerms: ['faction', 'better healing'],
  text: "This faction's Medics cancel a wound on a 5 as well as on a 6.",
  belongsOn: ['FACTION', 'UNIT'],
  example: shooting({ nearTarget: [{ models: 1, faction: 'Florna', rules: ['Medic'] }] }),
  asNearby: { cancelsWound: (_, { retune }) => retune(medic, () => 5) },
});
