import { open } from '../conventions';
import { melee } from '../examples';
import { barred, onPage, type Referee, rule } from '../hooks';
import type { Firing } from '../types';

const isCarbine = ({ weapon }: Firing): boolean => weapon.row?.name === 'Carbine';

export const cavalry = rule({
  name: 'Cavalry',
  searchTerms: ['horses', 'mounted', 'riders', 'dismount', 'sabres'],
  text: 'Mounted infantry who advance 9" and run 18", and cannot enter buildings. Each has three attacks in hand-to-hand combat, whatever he carries. From the saddle only a pistol fires, or a carbine counted as one; on foot a carbine is a rifle. They cannot react by going Down, but may run to cover. They may dismount during an Advance, and are then plain infantry for good.',
  belongsOn: ['UNIT'],
  related: ['Motorbikes'],
  source: onPage(82),
  example: melee({ models: 5, rules: ['Cavalry'] }, { models: 10 }),
  effects: [
    { hook: 'mounted', role: 'unit' },
    { hook: 'attacks', role: 'unit', value: 3 },
    barred('cannotReact', 'GO_DOWN', 'Cavalry cannot react by going Down.'),
  ],
  asUnit: { speeds: () => ({ advance: 9, run: 18, ground: 'HOOVES' }) },
  asAttacker: {
    cannotFire: (firing) =>
      firing.weapon.row?.name === 'Pistol' || isCarbine(firing)
        ? undefined
        : `${firing.weapon.name} cannot be fired from the saddle.`,
    range: (firing) => (isCarbine(firing) ? 6 : undefined),
    firesOnTheMove: (shot) => isCarbine(shot) || undefined,
  },
});

function whyNot({ weapon, order, pointBlank }: Firing, { choose }: Pick<Referee, 'choose'>): string | undefined {
  const { name, sidecar, smallArm } = weapon;
  if (pointBlank) return undefined;
  if (!(sidecar ?? choose(open.ridersHeavyWeapons)))
    return `A rider cannot fire his ${name} while mounted; one in a sidecar can.`;
  return !smallArm && order !== 'FIRE'
    ? `${name} can be fired only from a halted motorbike, on a Fire order.`
    : undefined;
}

export const motorbikes = rule({
  name: 'Motorbikes',
  aliases: ['Motorcycles', 'Bikes'],
  searchTerms: ['bikers', 'sidecar', 'dispatch riders', 'dismount', 'mounted'],
  text: 'Mounted infantry who advance 12" and run 24" over the ground that wheeled vehicles can cross, turning freely. Riders cannot shoot. A sidecar fires small arms even on an Advance, and anything heavier only on a Fire order. Bikes cannot assault or react by going Down, but may run to cover; when assaulted they may Escape for free, even if they have an order. At close quarters they are hit on 4+ if still, on a 6 after an Advance and never after a Run, but take damage and fight as infantry. They may dismount during an Advance, and are then plain infantry for good.',
  belongsOn: ['UNIT'],
  source: onPage(82),
  example: melee({ models: 10 }, { models: 5, order: 'ADVANCE', rules: ['Motorbikes'] }),
  effects: [
    { hook: 'mounted', role: 'unit' },
    { hook: 'hitAsVehicle', role: 'target' },
    barred('cannotAct', 'ASSAULT', 'Motorbikes cannot assault.'),
    barred('cannotReact', 'GO_DOWN', 'Motorbikes cannot react by going Down.'),
  ],
  asUnit: {
    speeds: () => ({ advance: 12, run: 24, ground: 'WHEELS' }),

    extraReaction: (reaction) => (reaction === 'ESCAPE' ? 'UNTESTED' : undefined),
  },
  asAttacker: { cannotFire: whyNot },
});
