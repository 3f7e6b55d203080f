import { melee } from '../examples';
import { rule } from '../hooks';
import { isMounted } from '../troop';

export const cavalryInCombat = rule({
  name: 'Cavalry in Combat',
  searchTerms: ['double attacks', 'hth', 'hand to hand', 'melee', 'cavalry charge'],
  text: 'A mounted model has twice its usual number of attacks in a melee, whichever side charged.',
  belongsOn: ['SITUATION'],
  related: ['Lances', 'Sabre', 'Disrupt Formation'],
  example: melee({ type: 'CAVALRY', models: 5 }),
  always: { attacks: ({ troop }) => (isMounted(troop) ? 2 * troop.unit.attacks : undefined) },
});

export const lances = rule({
  name: 'Lances',
  aliases: ['Lancers'],
  searchTerms: ['second rank', 'two ranks', 'support', 'spear', 'uhlans'],
  text: 'A rider with a lance may fight from the second rank, behind a comrade whose base he touches. He never has more than 1 attack. One who also has a sabre picks one of the two each turn.',
  belongsOn: ['UNIT', 'WEAPON'],
  related: ['Sabre'],
  example: melee({ type: 'CAVALRY', models: 8, rules: ['Lances'] }),
  asWeapon: {
    handWeapon: () => true,
    attacks: () => 1,
    secondRank: (spare) => (spare > 0 ? spare : undefined),
  },
});

export const sabre = rule({
  name: 'Sabre',
  searchTerms: ['sword'],
  text: "A rider's ordinary hand weapon: he keeps his doubled attacks, and fights only from the front rank. It matters as the other choice of a rider who has a lance.",
  belongsOn: ['UNIT', 'WEAPON'],
  example: melee({ type: 'CAVALRY', models: 5, rules: ['Lances', 'Sabre'] }, { using: ['Sabre'] }),
  asWeapon: { handWeapon: () => true },
});
