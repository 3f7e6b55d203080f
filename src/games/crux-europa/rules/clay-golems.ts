import { itemAt } from '../../../engine/core/lists';
import { holds } from '../../../engine/kit';
import { ability, onAlly } from '../actions/ability';
import { actionExample, attackExample, gunWith, squadOf } from '../examples';
import { rule } from '../hooks';
import { CruxEuropaAllyInput } from '../inputs/actions';
import type { Role } from '../inputs/unit';
import type { ActionResult, Member, Unit, WeaponInHand } from '../types';
import { membersWho, standing, withMember } from '../unit';
import { fear, FEAR_REACH } from './fear';

const isLeader = ({ role }: Member): boolean => role === 'GEISTFUHRER';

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
    afterAttack: () => fear,
    wielders: ({ attacker }) => membersWho(attacker.input, (member) => !isLeader(member)),
  },
});

/** In a mob, whatever is not the Mob attack is the leader's own. */
function leaderOnly({ attacker, weapon }: WeaponInHand): number[] | undefined {
  return holds(weapon.keywords, mob) ? undefined : membersWho(attacker.input, isLeader);
}

export const clayGolems = rule({
  name: 'Clay Golems',
  aliases: ['Golems'],
  searchTerms: ['Untermenschen', 'constructs', 'mindless'],
  text: 'Golems have no ordinary melee or pistol attack. They can only Mob, at once or from Overwatch. They cannot work machines or make careful observations, though they can do simple labour such as clearing a road.',
  belongsOn: ['UNIT'],
  related: ['Mob', 'Geistfuhrer', 'Command Gem'],
  example: attackExample({
    attacker: squadOf(6, 1, { rules: ['Clay Golems'], weapons: [gunWith([], { name: 'Pistol', count: 6 })] }),
  }),
  asAttacker: {
    wielders: leaderOnly,
    cannotFire: (wielding) =>
      leaderOnly(wielding)?.length === 0
        ? `Clay Golems may only Mob, and cannot use ${wielding.weapon.name}.`
        : undefined,
  },
});

/** The leader has more health than his golems, and is listed after them. */
function rolesInMob(members: readonly Member[]): (Role | undefined)[] {
  const healths = members.map(({ health, maxHealth = health }) => maxHealth);
  const leader = healths.at(-1) === 0 ? healths.length - 1 : healths.lastIndexOf(Math.max(...healths));
  return members.map((_, index) => (index === leader ? 'GEISTFUHRER' : undefined));
}

export const commandGem = rule({
  name: 'Command Gem',
  explains: { topics: ['raiseGolem'] },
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
const NONE_FALLEN = 'No golem has fallen.';
const lastFallen = ({ input }: Unit): number | undefined =>
  membersWho(input, (member) => member.health === 0 && !isLeader(member)).at(-1);

export const raiseGolem = ability(
  {
    input: CruxEuropaAllyInput,
    rule: commandGem,
    role: 'GEISTFUHRER',
    cost: 1,
    reach: 1,
    wastedOn: (ally) =>
      (lastFallen(ally) === undefined || !(holds(ally.abilities, clayGolems) || holds(ally.abilities, commandGem))) &&
      NONE_FALLEN,
    description: 'Command Gem: raise one golem.',
  },
  (given, use) => {
    const raise = (ally: Unit): ActionResult | null => {
      const { input, path, abilities } = ally;
      if (given.target && !holds(abilities, clayGolems))
        return use.refuse('CANNOT_TARGET', 'The gem raises only Clay Golems.', path);
      const fallen = lastFallen(ally);
      if (fallen === undefined) return use.refuse('CANNOT_TARGET', NONE_FALLEN, path);
      const maxHealth = itemAt(input.members, fallen).maxHealth ?? GOLEM_HEALTH;
      const health = Math.min(maxHealth, GOLEM_HEALTH);
      return {
        unit: withMember(input, fallen, { health, maxHealth, status: 'STANDING' }),
        recovered: health,
        summary: 'One golem rises.',
      };
    };
    return onAlly(given, use, raise);
  },
);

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
    afterAttack: (shot) => (leaderOnly(shot) && shot.ranged && shot.distance <= FEAR_REACH ? fear : undefined),
  },
  asUnit: {
    upkeep({ unit: { input }, moment }) {
      const leaders = input.members.filter(isLeader);
      const golems = standing(input);
      if (moment !== 'START' || golems.length === 0 || leaders.length === 0 || leaders.some(({ health }) => health > 0))
        return undefined;
      return {
        unit: golems.reduce((left, golem) => withMember(left, golem, { health: 0, status: 'KILLED' }), input),
        summary: 'With the Geistfuhrer down, the golems crumble.',
      };
    },
  },
});
