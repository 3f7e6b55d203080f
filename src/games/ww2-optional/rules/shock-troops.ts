import { army } from '../examples';
import { rule } from '../hooks';
import { isMounted } from '../troop';
import { engineersInCombat } from './engineers-in-combat';

export const shockTroops = rule({
  name: 'Shock Troops',
  searchTerms: ['assault engineers', 'stormtroopers', 'grenades'],
  text: 'Engineers fielded as shock troops move 8 inches, and two of the squad may have grenades where other squads have one. They take no machine guns or heavy weapons, get nothing from their tools in a melee, and neither clear nor build defences.',
  belongsOn: ['UNIT'],
  example: army({
    entries: [{ points: 90, unit: { models: 8, rules: ['Shock Troops'], weapons: [{ name: 'Grenade', count: 2 }] } }],
  }),
  asUnit: {
    barred: ({ from }) => (from === 'WORK' ? 'Shock troops neither clear nor build defences.' : undefined),
    speeds: (troop) => (isMounted(troop) ? undefined : { open: 8 }),
    combatBonus: (_, { cancel }) => cancel(engineersInCombat),
    strength: (_, { cancel }) => cancel(engineersInCombat),
    ration: (sort) => (sort === 'grenades' ? 2 : 0),
  },
});
