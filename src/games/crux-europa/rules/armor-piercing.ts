import { piercing } from '../conventions';
import { attackExample, riflemen, squadOf } from '../examples';
import { rule } from '../hooks';
import { block } from './block';
import { braceForImpact } from './brace-for-impact';
import { damageReduction } from './damage-reduction';
import { ironWill } from './iron-will';
import { standFirm } from './stand-firm';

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
