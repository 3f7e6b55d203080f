import { armed, melee } from '../../examples';
import { rule } from '../../hooks';

export const shogunate = rule({
  name: 'Shogunate',
  searchTerms: ['faction', 'fight on death', 'simultaneous'],
  text: "In a melee, this faction's slain models still strike with their unit, and are taken off only afterwards.",
  belongsOn: ['FACTION', 'UNIT'],
  example: melee({ target: { ...armed(), faction: 'Shogunate' } }),
  effects: [{ hook: 'slainStrike', role: 'unit' }],
});
