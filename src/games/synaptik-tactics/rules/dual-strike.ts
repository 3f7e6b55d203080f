import { armed, shooting } from '../examples';
import { rule } from '../hooks';
import type { Shot } from '../types';
import { isAllOut } from '../unit';

const doubling = { attackMultiplier: ({ order }: Shot) => (isAllOut(order) ? 2 : undefined) };

export const dualStrike = rule({
  name: 'Dual Strike',
  searchTerms: ['double attacks', 'twin', 'dual wield'],
  text: "Under a Firing Line or Charge order, each of the unit's weapons rolls twice as many attack dice.",
  belongsOn: ['UNIT', 'WEAPON'],
  example: shooting({ attacker: { ...armed('Dual Strike'), order: 'FIRING_LINE' } }),
  asAttacker: doubling,
  asWeapon: doubling,
});
