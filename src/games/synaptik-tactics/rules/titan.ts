import { facing } from '../examples';
import { rule } from '../hooks';

export const titan = rule({
  name: 'Titan',
  searchTerms: ['crush terrain', 'giant', 'super-heavy', 'colossal'],
  text: 'The unit can walk through Heavy Cover and Impassable Terrain, and each such piece that it crosses is taken off the table. Once destroyed, it stays where it fell as Impassable Terrain.',
  belongsOn: ['UNIT'],
  related: ['Vehicle'],
  example: facing('Titan', { kind: 'IMPASSABLE' }),
  asUnit: { terrainEffect: ({ impassable, cover }) => (impassable || cover() === 'HEAVY' ? 'through' : undefined) },
  asTarget: { remains: () => 'IMPASSABLE' },
});
