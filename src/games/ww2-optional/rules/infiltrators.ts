import { moves } from '../examples';
import { rule } from '../hooks';

export const infiltrators = rule({
  name: 'Infiltrators',
  aliases: ['Infiltrate'],
  searchTerms: ['free move', 'forward deployment', 'commandos'],
  text: 'Elite units that the scenario names. Each gets one move for free once both forces have been set up.',
  belongsOn: ['UNIT'],
  related: ['Recon'],
  example: moves({ models: 5, move: 6, rules: ['Infiltrators'] }),
  asUnit: { freeMove: () => true },
});
