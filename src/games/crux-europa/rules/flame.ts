import { attackExample, riflemen } from '../examples';
import { rule } from '../hooks';
import { braceForImpact } from './brace-for-impact';
import { buildingCover } from './building-cover';

export const flame = rule({
  name: 'Flame',
  aliases: ['Flame Weapon'],
  searchTerms: ['flamethrower', 'fire', 'ignores cover'],
  text: 'This weapon ignores the -2 of Building Cover. Other cover counts against it as usual. Even with an area of effect it is not explosive, so Brace for Impact is no help against it.',
  belongsOn: ['WEAPON', 'UNIT'],
  related: ['Brace for Impact'],
  example: attackExample({ attacker: riflemen({}, ['Flame']), urban: true, cover: 'BUILDING' }),
  asWeapon: {
    cover: (_, { cancel }) => cancel(buildingCover),
    reduction: (_, { cancel }) => cancel(braceForImpact),
  },
});
