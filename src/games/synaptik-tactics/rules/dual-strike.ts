import { armed, shooting } from '../examples';
import { rule, type Use } from '../hooks';
import { isAllOut } from '../units';

const doubling = { multiplier: ({ order }: Use) => (isAllOut(order) ? 2 : undefined) };

export const dualStrike = rule({
  name: 'Dual Strike',
  searchTerms: ['double attacks', 'twin', 'dual wield'],
  text: "Under a Firing Line or Charge order, each of the unit's weapons rolls twice as many attack dice.",
  belongsOn: ['UNIT', 'WEAPON'],
  example: shooting({ attacker: { ...armed('Dual Strike'), order: 'FIRING_LINE' } }),
  asAttacker: doubling,
  asWeapon: doubling,
});
