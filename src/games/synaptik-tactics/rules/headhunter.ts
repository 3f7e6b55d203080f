import type { Hooks } from '../../../engine/kit';
import { armed, shooting } from '../examples';
import { type Points, rule } from '../hooks';
import { getDownSir } from './get-down-sir';

const hunting: Hooks<Points, 'weapon'> & Hooks<Points, 'attacker'> = {
  ignoresCover: ({ source }) => source === 'units' || undefined,
  passesHitsOn: (_, { cancel }) => cancel(getDownSir),
};

export const headhunter = rule({
  name: 'Headhunter',
  searchTerms: ['sniper', 'assassin', 'precision'],
  text: "Other units give the target no cover against this unit's attacks, and Get Down Sir cannot turn them aside.",
  belongsOn: ['UNIT', 'WEAPON'],
  example: shooting({ attacker: armed('Headhunter'), unitCover: 2 }),
  asAttacker: hunting,
  asWeapon: hunting,
});
