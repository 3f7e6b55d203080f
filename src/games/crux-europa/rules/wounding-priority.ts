import { attackExample, gunWith, riflemen, squadOf } from '../examples';
import { rule } from '../hooks';
import { type Member, membersWho } from '../squad';

const [REST, LIEUTENANT, MEDIC] = [0, 1, 2];

export const woundingPriority = rule({
  name: 'Wounding Priority',
  searchTerms: ['wound allocation', 'officier', 'adjutant', 'casualty order'],
  text: 'In an Officier squad the Adjutant takes hits until he is down. After that, a hit that would kill goes to the Medic, and any other to the Lieutenant. Members with no roles are taken to be listed as Adjutant, Lieutenant, Medic.',
  belongsOn: ['UNIT'],
  related: ['Flank!', 'First Aid'],
  example: attackExample({
    attacker: riflemen({ weapons: [gunWith([], { count: 2, rating: 9, damage: 2 })] }),
    target: squadOf(3, 1, { rules: ['Wounding Priority'] }),
  }),
  roles: (members) =>
    members.map((_, index) => (['MEDIC', 'LIEUTENANT'] as const)[members.length - 1 - index] ?? 'ADJUTANT'),
  asTarget: {
    wounding({ unit }) {
      const queueOf = ({ role }: Member): number =>
        role === 'MEDIC' ? MEDIC : role === 'LIEUTENANT' ? LIEUTENANT : REST;
      return {
        text: 'the Adjutant until he is down, and then on the Medic if it would kill and the Lieutenant if not',
        queues: [REST, LIEUTENANT, MEDIC].map((queue) =>
          membersWho(unit, (member) => member.health > 0 && queueOf(member) === queue),
        ),
        pick([rest = 0, lieutenant = 0, medic = 0], wouldKill) {
          if (rest > 0) return REST;
          return medic > 0 && (lieutenant === 0 || wouldKill(lieutenant)) ? MEDIC : LIEUTENANT;
        },
      };
    },
  },
});
