import { holds, takes } from '../../../engine/kit';
import { blastWithCharge } from '../conventions';
import { gunner, shooting } from '../examples';
import { rule } from '../hooks';
import { blast } from './blast';

export const charge = rule({
  name: 'Charge',
  value: takes.die(2, 3, 4, 6, 8, 10, 12, 20),
  searchTerms: ['random attacks', 'variable shots'],
  text: 'The weapon has no fixed attacks: roll a die with X sides, and it makes that many. One roll serves every weapon of the same profile in the unit. This keyword has nothing to do with the Charge order.',
  belongsOn: ['WEAPON'],
  example: shooting({ attacker: gunner('Charge (6)') }),
  asWeapon: {
    attacks: ({ keywords }, { keyword, cancel, choose }) => {
      if (holds(keywords, blast) && choose(blastWithCharge).rolled) cancel(blast);
      return { die: keyword.amount };
    },
  },
});
