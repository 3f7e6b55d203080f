import { facing } from '../examples';
import { rule } from '../hooks';

export const vehicle = rule({
  name: 'Vehicle',
  searchTerms: ['tank', 'wreck'],
  text: 'Terrain that gives cover is Difficult for the unit, and Heavy Cover more than 2" tall is Impassable. Once destroyed, it stays on the table as Heavy Cover. Engineers help it where Medics cannot, and it gives nothing to Consume or Feeding.',
  belongsOn: ['UNIT'],
  example: facing('Vehicle', { kind: 'BUILDING', height: 2.5, cover: 'HEAVY' }),
  asUnit: {
    terrainEffect: ({ height, cover }) => (height > 2 && cover() === 'HEAVY' ? 'barred' : undefined),
    findsDifficult: ({ cover }) => cover() !== 'NONE' || undefined,
  },
  asTarget: { remains: () => 'HEAVY_COVER' },
});
