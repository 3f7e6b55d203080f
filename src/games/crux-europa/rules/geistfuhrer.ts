import { actionExample } from '../examples';
import { rule } from '../hooks';
import { standing, withMember } from '../squad';
import { commandGem, rolesInMob } from './command-gem';
import { fear, FEAR_REACH } from './fear';
import { isLeader, leaderOnly } from './mob';

export const geistfuhrer = rule({
  name: 'Geistfuhrer',
  searchTerms: ['golem leader', 'crumble', 'pistol'],
  text: "The leader of a mob of Clay Golems. He alone has the Command Gem, and a pistol that is better than most and causes Fear! within 3 hexes. If he is killed or incapacitated while golems still stand, they crumble when their side's next turn begins. Where no member has a role, he is the one with the most health.",
  belongsOn: ['UNIT', 'WEAPON'],
  related: ['Command Gem'],
  grants: [commandGem],
  roles: rolesInMob,
  example: actionExample({
    startOfTurn: {
      unit: {
        members: [{ health: 1 }, { health: 1 }, { health: 0, maxHealth: 1.5 }],
        rules: ['Clay Golems', 'Geistfuhrer'],
      },
    },
  }),
  asAttacker: {
    wielders: leaderOnly,
    inflicts: (aim) => (leaderOnly(aim) && aim.shot && aim.distance <= FEAR_REACH ? fear : undefined),
  },
  asUnit: {
    upkeep({ squad: { unit }, moment }) {
      const leaders = unit.members.filter(isLeader);
      const golems = standing(unit);
      if (moment !== 'START' || golems.length === 0 || leaders.length === 0 || leaders.some(({ health }) => health > 0))
        return undefined;
      return {
        unit: golems.reduce((left, golem) => withMember(left, golem, { health: 0, status: 'KILLED' }), unit),
        summary: 'With the Geistfuhrer down, the golems crumble.',
      };
    },
  },
});
