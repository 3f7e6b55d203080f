import { attackExample, riflemen } from '../examples';
import { rule } from '../hooks';
import { indirect } from './weapon-properties';

const RANGE = 4;

export const rifleGrenades = rule({
  name: 'Rifle Grenades',
  aliases: ['R. Grenades'],
  searchTerms: ['sturmgrenadier', 'grenade'],
  text: 'An area weapon that, unlike most grenades, is not Indirect: it needs a line of sight. It can never be fired further than 4 hexes. Each trooper has one.',
  belongsOn: ['WEAPON', 'UNIT'],
  profile: { range: RANGE, area: true, magazine: 1, reloads: 0 },
  example: attackExample({ attacker: riflemen({}, ['Rifle Grenades']), distance: 5 }),
  asWeapon: {
    firesUnseen: (_, { cancel }) => cancel(indirect),
    reach: () => RANGE,
  },
});
