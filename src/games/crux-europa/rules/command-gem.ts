import { itemAt } from '../../../engine/core/lists';
import { holds } from '../../../engine/kit';
import { ability, onAlly } from '../actions/ability';
import type { Done } from '../actions/action';
import { actionExample } from '../examples';
import { CruxEuropaAllyInput } from '../inputs/actions';
import type { Role } from '../inputs/unit';
import { rule } from '../hooks';
import { type Member, membersWho, type Squad, withMember } from '../squad';
import { clayGolems } from './clay-golems';
import { isLeader } from './mob';

/** The leader has more health than his golems, and is listed after them. */
export function rolesInMob(members: readonly Member[]): (Role | undefined)[] {
  const healths = members.map(({ health, maxHealth = health }) => maxHealth);
  const leader = healths.at(-1) === 0 ? healths.length - 1 : healths.lastIndexOf(Math.max(...healths));
  return members.map((_, index) => (index === leader ? 'GEISTFUHRER' : undefined));
}

export const commandGem = rule({
  name: 'Command Gem',
  searchTerms: ['resurrect', 'raise', 'revive golem'],
  text: 'The Geistfuhrer spends his action to raise one fallen golem, in his own mob or in one next to it, even if it was killed. The gem does nothing for him or for any other soldier.',
  belongsOn: ['UNIT'],
  roles: rolesInMob,
  example: actionExample({
    raiseGolem: {
      unit: { members: [{ health: 0, status: 'KILLED' }, { health: 1.5 }], rules: ['Clay Golems', 'Command Gem'] },
    },
  }),
});

const GOLEM_HEALTH = 1;

export const raiseGolem = ability(
  {
    key: 'raiseGolem',
    input: CruxEuropaAllyInput,
    rule: commandGem,
    role: 'GEISTFUHRER',
    cost: 1,
    description: 'Command Gem: raise one golem.',
  },
  (given, doing) => {
    const raise = ({ unit, path, abilities }: Squad): Done | null => {
      if (given.target && !holds(abilities, clayGolems))
        return doing.refuse('CANNOT_TARGET', 'The gem raises only Clay Golems.', path);
      const fallen = membersWho(unit, (member) => member.health === 0 && !isLeader(member)).at(-1);
      if (fallen === undefined) return doing.refuse('CANNOT_TARGET', 'No golem has fallen.', path);
      const maxHealth = itemAt(unit.members, fallen).maxHealth ?? GOLEM_HEALTH;
      const health = Math.min(maxHealth, GOLEM_HEALTH);
      return {
        unit: withMember(unit, fallen, { health, maxHealth, status: 'STANDING' }),
        recovered: health,
        summary: 'One golem rises.',
      };
    };
    return onAlly(given, doing, raise, 1);
  },
);
