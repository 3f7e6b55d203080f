import { shooting, squad } from '../examples';
import { rule } from '../hooks';
import { isMounted } from '../troop';

export const cavalryShooting = rule({
  name: 'Cavalry Shooting',
  searchTerms: ['half range', 'mounted fire', 'from the saddle', 'move and fire'],
  text: 'From the saddle every weapon has half its range. A rider who moves in the same turn may fire only a carbine, a sub-machine gun or a pistol, and a light support weapon fires only on foot. A horse and its rider are one model.',
  belongsOn: ['SITUATION'],
  example: shooting({ attacker: { ...squad(5), type: 'CAVALRY' }, distance: 12 }),
  always: {
    range: (troop) => (isMounted(troop) ? 0.5 : undefined),
    barred: ({ troop, from }) =>
      from === 'MOVE' && troop.unit.shotHalted
        ? 'Riders both move and shoot only with a Carbine, Sub-machine Gun or Pistol.'
        : undefined,
    cannotFire: ({ troop }) =>
      isMounted(troop) && troop.unit.moved
        ? 'After moving, riders fire only a Carbine, Sub-machine Gun or Pistol.'
        : undefined,
  },
});
