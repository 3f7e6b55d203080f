import { vehicleOf } from '../examples';
import { rule } from '../hooks';

export const heavyArmor = rule({
  name: 'Heavy Armor',
  searchTerms: ['armor slots', 'char b1', 'heavy tank', 'force selection'],
  text: 'This vehicle takes 2 Armor slots, where others take 1. Once it has been lost it cannot be taken in later missions.',
  belongsOn: ['UNIT'],
  example: {
    query: 'validateArmy',
    arguments: {
      army: {
        cruxEuropa: {
          armorSlots: 2,
          entries: [{ unit: vehicleOf(4.5, { rules: ['Heavy Armor'] }) }, { unit: vehicleOf(3) }],
        },
      },
    },
  },
  asUnit: { armorSlots: () => 2, irreplaceable: () => 'Heavy Armor that has been lost cannot be taken again.' },
});
