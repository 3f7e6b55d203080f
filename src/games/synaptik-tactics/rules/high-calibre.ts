import { gunner, shooting, squad } from '../examples';
import { rule } from '../hooks';
import { duplicatePlate } from './duplicate-plate';

export const highCalibre = rule({
  name: 'High Calibre',
  searchTerms: ['no rerolls'],
  text: "The defender gets no rerolls against this weapon's hits.",
  belongsOn: ['WEAPON'],
  example: shooting({ attacker: gunner('High Calibre'), target: squad('Duplicate Plate (2)') }),
  asWeapon: { rerollSaves: (_, { cancel }) => cancel(duplicatePlate) },
});
