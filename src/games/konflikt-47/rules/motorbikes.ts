import { melee } from '../examples';
import { type Firing, onPage, rule } from '../hooks';

function whyNot({ weapon: { name, sidecar, smallArm }, order, pointBlank }: Firing): string | undefined {
  if (pointBlank) return undefined;
  if (smallArm && !sidecar) return `A rider cannot fire his ${name} while mounted; one in a sidecar can.`;
  return !smallArm && order === 'ADVANCE' ? `${name} can be fired only from a halted motorbike.` : undefined;
}

export const motorbikes = rule({
  name: 'Motorbikes',
  aliases: ['Motorcycles', 'Bikes'],
  searchTerms: ['bikers', 'sidecar', 'dispatch riders', 'dismount', 'mounted'],
  text: 'Mounted infantry who advance 12" and run 24" over the ground that wheeled vehicles can cross, turning freely. Riders cannot shoot. A sidecar fires small arms even on an Advance, and anything heavier only when halted. Bikes cannot assault or react by going Down, but may run to cover; when assaulted they may Escape for free, even if they have an order. At close quarters they are hit on 4+ if still, on a 6 after an Advance and never after a Run, but take damage and fight as infantry. They may dismount during an Advance, and are then plain infantry for good.',
  belongsOn: ['UNIT'],
  source: onPage(82),
  example: melee({ models: 10 }, { models: 5, order: 'ADVANCE', rules: ['Motorbikes'] }),
  asUnit: {
    mounted: () => true,
    gait: () => ({ advance: 12, run: 24, ground: 'WHEELS' }),
    cannotTake: (order) => (order === 'ASSAULT' ? 'Motorbikes cannot assault.' : undefined),
    cannotReact: (reaction) => (reaction === 'GO_DOWN' ? 'Motorbikes cannot react by going Down.' : undefined),
    extraReaction: (reaction) => (reaction === 'ESCAPE' ? 'UNTESTED' : undefined),
  },
  asAttacker: { cannotFire: whyNot },
  asTarget: { hitAsVehicle: () => true },
});
