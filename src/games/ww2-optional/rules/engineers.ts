import { actionExample, army, melee } from '../examples';
import { rule } from '../hooks';
import { isMounted } from '../unit';

export const TOOLS_WITHIN = 6;

const example = actionExample({
  engineerWorks: { unit: { models: 5, rules: ['Engineer Works'], nearVehicle: true }, job: 'CLEAR_WIRE' },
});

export const engineerVehicles = rule({
  name: 'Engineer Vehicles',
  searchTerms: ['tools', 'truck', 'half-track', 'pioneer transport'],
  text: "Engineers keep their tools on their vehicle, and can clear or build defences only while it is no more than 6 inches away. Farther off, each has only his personal weapon and demolition charges. Set the unit's `nearVehicle` when it is close enough.",
  explains: { prompts: ['tools'] },
  belongsOn: ['SITUATION'],
  related: ['Engineer Works', 'Engineers in Combat', 'Bridge Layers'],
  example,
});

export const engineerWorks = rule({
  name: 'Engineer Works',
  aliases: ['Engineering'],
  searchTerms: ['clear mines', 'cut wire', 'barbed wire', 'dig', 'build wall', 'barrier', 'beach obstacle', 'defences'],
  text: 'Five or more engineers may work on a defence, and do no moving, shooting or fighting meanwhile. Clearing takes 3 turns for a minefield of 7 by 2 inches, and 2 turns for 7 inches of wall or wire or for one beach obstacle. Building takes 3 turns for 7 inches of wall and 4 turns for 7 inches of trench.',
  belongsOn: ['UNIT'],
  related: ['Minefields', 'Trenches', 'Shock Troops'],
  example,
  always: {
    cannotAct: ({ unit: { input }, activity }) =>
      (input.work || input.spentOn === 'WORKING') && activity !== 'WORK'
        ? 'Engineers at work do not move, shoot or fight. In a later turn, leave out `work` to give the job up.'
        : undefined,
  },
});

export const engineersInCombat = rule({
  name: 'Engineers in Combat',
  searchTerms: ['hth', 'hand to hand', 'melee', 'shovels', 'pioneer tools', 'strength'],
  text: 'Engineers and pioneers add 1 to every combat roll in a melee. While their vehicle is within 6 inches, their strength is 1 higher too.',
  belongsOn: ['UNIT'],
  related: ['Shock Troops'],
  example: melee({ models: 5, rules: ['Engineers in Combat'] }),
  effects: [{ hook: 'combatBonus', role: 'unit', value: 1 }],
  asUnit: { strength: ({ input }) => (input.nearVehicle ? 1 : undefined) },
});

export const engineers = rule({
  name: 'Engineers',
  aliases: ['Pioneers'],
  searchTerms: ['sappers'],
  text: 'A unit of engineers or pioneers. It has both Engineer Works and Engineers in Combat.',
  belongsOn: ['UNIT'],
  related: ['Engineer Works', 'Engineers in Combat', 'Engineer Vehicles'],
  example: melee({ models: 5, rules: ['Engineers'] }),
  grants: [engineerWorks, engineersInCombat],
});

export const shockTroops = rule({
  name: 'Shock Troops',
  searchTerms: ['assault engineers', 'stormtroopers', 'grenades'],
  text: 'Engineers fielded as shock troops move 8 inches, and two of the squad may have grenades where other squads have one. They take no machine guns or heavy weapons, get nothing from their tools in a melee, and neither clear nor build defences.',
  belongsOn: ['UNIT'],
  example: army({
    entries: [{ points: 90, unit: { models: 8, rules: ['Shock Troops'], weapons: [{ name: 'Grenade', count: 2 }] } }],
  }),
  asUnit: {
    cannotAct: ({ activity }) => (activity === 'WORK' ? 'Shock troops neither clear nor build defences.' : undefined),
    speeds: (unit) => (isMounted(unit) ? undefined : { open: 8 }),
    combatBonus: (_, { cancel }) => cancel(engineersInCombat),
    strength: (_, { cancel }) => cancel(engineersInCombat),
    weaponLimit: (sort) => (sort === 'grenades' ? 2 : 0),
  },
});
