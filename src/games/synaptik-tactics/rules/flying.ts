import { flyingOverImpassable } from '../conventions';
import { facing } from '../examples';
import { rule } from '../hooks';
import { vehicle } from './vehicle';

export const flying = rule({
  name: 'Flying',
  aliases: ['Fly'],
  searchTerms: ['jump pack', 'hover', 'flight'],
  text: 'The unit pays nothing for the height of terrain that it crosses, and Difficult Terrain does not slow it.',
  belongsOn: ['UNIT'],
  related: ['Climb'],
  example: facing('Flying', { kind: 'OBSTACLE', height: 2 }),
  asUnit: {
    terrainEffect: ({ impassable, difficult, height }, { choose }) =>
      (impassable ? choose(flyingOverImpassable) : difficult || height > 0) ? 'over' : undefined,
    findsDifficult: (_, { cancel }) => cancel(vehicle),
  },
});
