import { melee } from '../examples';
import { type Firing, onPage, rule } from '../hooks';

const isCarbine = ({ weapon }: Firing): boolean => weapon.row?.name === 'Carbine';

export const cavalry = rule({
  name: 'Cavalry',
  searchTerms: ['horses', 'mounted', 'riders', 'dismount', 'sabres'],
  text: 'Mounted infantry who advance 9" and run 18", and cannot enter buildings. Each has three attacks in hand-to-hand combat, whatever he carries. From the saddle only a pistol fires, or a carbine counted as one; on foot a carbine is a rifle. They cannot react by going Down, but may run to cover. They may dismount during an Advance, and are then plain infantry for good.',
  belongsOn: ['UNIT'],
  related: ['Motorbikes'],
  source: onPage(82),
  example: melee({ models: 5, rules: ['Cavalry'] }, { models: 10 }),
  asUnit: {
    mounted: () => true,
    gait: () => ({ advance: 9, run: 18, ground: 'HOOVES' }),
    cannotReact: (reaction) => (reaction === 'GO_DOWN' ? 'Cavalry cannot react by going Down.' : undefined),
    attacks: () => 3,
  },
  asAttacker: {
    cannotFire: (firing) =>
      firing.weapon.row?.name === 'Pistol' || isCarbine(firing)
        ? undefined
        : `${firing.weapon.name} cannot be fired from the saddle.`,
    range: (firing) => (isCarbine(firing) ? 6 : undefined),
    firesOnTheMove: (shot) => isCarbine(shot) || undefined,
  },
});
