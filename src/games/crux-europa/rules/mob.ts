import { holds } from '../../../engine/kit';
import { attackExample, squadOf } from '../examples';
import { rule, type Wielding } from '../hooks';
import { type Member, membersWho } from '../squad';
import { fear } from './fear';

export const isLeader = ({ role }: Member): boolean => role === 'GEISTFUHRER';

export const mob = rule({
  name: 'Mob',
  searchTerms: ['swarm', 'golem attack', 'overwhelm'],
  text: 'The only attack of Clay Golems, made at close quarters or from Overwatch. Their leader takes no part in it. The unit attacked suffers Fear!, whether it is hit or not.',
  belongsOn: ['WEAPON', 'UNIT'],
  profile: { melee: true },
  example: attackExample({
    kind: 'MELEE',
    distance: 1,
    attacker: squadOf(6, 1, {
      rules: ['Clay Golems'],
      weapons: [{ count: 6, rating: 4, damage: 0.5, rules: ['Mob'] }],
    }),
  }),
  asWeapon: {
    inflicts: () => fear,
    wielders: ({ attacker }) => membersWho(attacker.unit, (member) => !isLeader(member)),
  },
});

/** In a mob, whatever is not the Mob attack is the leader's own. */
export function leaderOnly({ attacker, weapon }: Wielding): number[] | undefined {
  return holds(weapon.keywords, mob) ? undefined : membersWho(attacker.unit, isLeader);
}
