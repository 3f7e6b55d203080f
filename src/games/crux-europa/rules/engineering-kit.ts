import { actionExample, engineers } from '../examples';
import { rule } from '../hooks';
import { ammoDrop } from './ammo-drop';
import { fortifications } from './fortifications';
import { repairSabotageArmor } from './repair-sabotage-armor';

export const engineeringKit = rule({
  name: 'Engineering Kit',
  aliases: ['E. Kit'],
  searchTerms: ['engineer', 'tools', 'charges'],
  text: 'Each Engineer has 2 kits, for Ammo Drop!, Fortifications! and Repair/Sabotage Armor. All three reach 1 hex. A use spends a kit, except for a repair or sabotage that fails. An ammo cache cannot replace kits. List the kit as a weapon to have them counted.',
  belongsOn: ['WEAPON', 'UNIT'],
  grants: [ammoDrop, fortifications, repairSabotageArmor],
  profile: { magazine: 2, reloads: 0, rare: true },
  example: actionExample({ fortify: { unit: engineers(), distance: 1, facings: ['WEST', 'SOUTH_WEST'] } }),
});
