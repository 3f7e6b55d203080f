import { attackExample, gunWith, vehicleOf } from '../examples';
import { rule } from '../hooks';
import { ballistic } from './weapon-properties';

export const arcing = rule({
  name: 'Arcing',
  aliases: ['Howitzer'],
  searchTerms: ['plunging fire', 'ignores cover', 'hull down', 'char b1'],
  text: "Whatever the shell, the target's cover is 1 weaker: normal cover is lost, and a fortification or building gives only -1. That goes for vehicles too. A target in the open is no easier to hit. The howitzer is not Ballistic, so it cannot fire past its range, and it loads as a Main Gun does.",
  belongsOn: ['WEAPON', 'UNIT'],
  related: ['Main Gun', 'Ballistic'],
  example: attackExample({ attacker: vehicleOf(4.5, { weapons: [gunWith(['Arcing'])] }), cover: 'FORTIFICATION' }),
  asWeapon: { toHit: ({ cover }) => (cover < 0 ? 1 : undefined), pastRange: (_, { cancel }) => cancel(ballistic) },
});
