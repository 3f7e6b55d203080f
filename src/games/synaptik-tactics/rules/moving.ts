import { flyingOverImpassable } from '../conventions';
import { facing } from '../examples';
import { type Rule, rule } from '../points';

// Rules about crossing terrain. Where two of them answer for one piece, the earlier in the list at the foot counts.

const flying: Rule = rule({
  name: 'Flying',
  aliases: ['Fly'],
  searchTerms: ['jump pack', 'hover', 'flight'],
  text: 'The unit pays nothing for the height of terrain that it crosses, and Difficult Terrain does not slow it.',
  belongsOn: ['UNIT'],
  related: ['Climb'],
  example: facing('Flying', { kind: 'OBSTACLE', height: 2 }),
  asUnit: {
    passage: ({ impassable, difficult, height }, { choose }) =>
      (impassable ? choose(flyingOverImpassable) : difficult || height > 0) ? 'over' : undefined,
    findsDifficult: (_, { cancel }) => cancel(vehicle),
  },
});

const titan = rule({
  name: 'Titan',
  searchTerms: ['crush terrain', 'giant', 'super-heavy', 'colossal'],
  text: 'The unit can walk through Heavy Cover and Impassable Terrain, and each such piece that it crosses is taken off the table. Once destroyed, it stays where it fell as Impassable Terrain.',
  belongsOn: ['UNIT'],
  related: ['Vehicle'],
  example: facing('Titan', { kind: 'IMPASSABLE' }),
  asUnit: { passage: ({ impassable, cover }) => (impassable || cover() === 'HEAVY' ? 'through' : undefined) },
  asTarget: { remains: () => 'IMPASSABLE' },
});

export const vehicle = rule({
  name: 'Vehicle',
  searchTerms: ['tank', 'wreck'],
  text: 'Terrain that gives cover is Difficult for the unit, and Heavy Cover more than 2" tall is Impassable. Once destroyed, it stays on the table as Heavy Cover. Engineers help it where Medics cannot, and it gives nothing to Consume or Feeding.',
  belongsOn: ['UNIT'],
  example: facing('Vehicle', { kind: 'BUILDING', height: 2.5, cover: 'HEAVY' }),
  asUnit: {
    passage: ({ height, cover }) => (height > 2 && cover() === 'HEAVY' ? 'barred' : undefined),
    findsDifficult: ({ cover }) => cover() !== 'NONE' || undefined,
  },
  asTarget: { remains: () => 'HEAVY_COVER' },
});

const climb = rule({
  name: 'Climb',
  searchTerms: ['scale walls', 'vertical', 'wall crawler'],
  text: 'Going up costs the unit no more than going along: one inch of its move for each inch of height, in place of two.',
  belongsOn: ['UNIT'],
  example: facing('Climb', { kind: 'OBSTACLE', height: 2 }),
  asUnit: { climbingRate: () => 1 },
});

export const movingRules = [flying, titan, vehicle, climb];
