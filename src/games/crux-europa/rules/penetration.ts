import { piercing } from '../conventions';
import { attackExample, riflemen, squadOf } from '../examples';
import { rule } from '../hooks';
import { block, braceForImpact, damageReduction } from './damage-reduction';
import { standFirm } from './officers';
import { ironWill } from './sturmgrenadier';
import { buildingCover } from './urban-combat';

export const flame = rule({
  name: 'Flame',
  aliases: ['Flame Weapon'],
  searchTerms: ['flamethrower', 'fire', 'ignores cover'],
  text: 'This weapon ignores the -2 of Building Cover. Other cover counts against it as usual. Even with an area of effect it is not explosive, so Brace for Impact is no help against it.',
  belongsOn: ['WEAPON', 'UNIT'],
  related: ['Brace for Impact'],
  example: attackExample({ attacker: riflemen({}, ['Flame']), urban: true, cover: 'BUILDING' }),
  asWeapon: { cover: (_, { cancel }) => cancel(buildingCover), reduction: (_, { cancel }) => cancel(braceForImpact) },
});

export const armorPiercing = rule({
  name: 'Armor Piercing',
  aliases: ['AP', 'AP-DS'],
  searchTerms: ['penetration', 'sabot', 'anti-tank'],
  text: 'Iron Will! takes nothing off the damage of this weapon. The manual says no more, so other Damage Reduction still counts unless the armor-piercing convention is changed.',
  belongsOn: ['WEAPON', 'UNIT'],
  example: attackExample({
    attacker: riflemen({}, ['Armor Piercing']),
    target: squadOf(3, 2, { effects: ['Iron Will!'] }),
  }),
  asWeapon: {
    reduction(_, { cancel, retune, choose }) {
      for (const other of [damageReduction, block, braceForImpact, standFirm])
        retune(other, (amount) => (choose(piercing) ? 0 : amount));
      cancel(ironWill);
    },
  },
});
