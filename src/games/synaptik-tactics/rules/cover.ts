import { takes } from '../../../rulebook';
import { armed, gunner, shooting, squad } from '../examples';
import { type Rule, rule } from '../points';

// Rules about cover, and about who takes the hits.

export const deployableCover = rule({
  name: 'Deployable Cover',
  value: takes.whole(1, 99),
  searchTerms: ['barricade', 'portable cover'],
  text: 'Wherever it stands, the unit has a cover bonus of X. It is treated as cover that the unit occupies, so Blast takes it away.',
  belongsOn: ['UNIT'],
  example: shooting({ target: squad('Deployable Cover (2)') }),
  asTarget: { ownCover: (_, { keyword }) => keyword.amount },
});

const stealth = rule({
  name: 'Stealth',
  searchTerms: ['camouflage', 'double cover', 'hidden'],
  text: 'Cover from terrain is worth double to the unit. Cover from other units or from Deployable Cover is not.',
  belongsOn: ['UNIT'],
  example: shooting({ target: squad('Stealth'), occupiedCover: 1 }),
  asTarget: { terrainCover: () => 2 },
});

const volley = rule({
  name: 'Volley',
  searchTerms: ['indirect fire', 'artillery', 'mortar', 'out of sight'],
  text: 'The weapon can fire at a target that its user cannot see, and terrain between the two gives no cover against it.',
  belongsOn: ['WEAPON'],
  example: shooting({ attacker: gunner('Volley'), lineOfSight: false, interveningCover: 2 }),
  asWeapon: { needsNoSight: () => true, ignoresCover: (source) => source === 'intervening' || undefined },
});

const getDownSir = rule({
  name: 'Get Down Sir',
  searchTerms: ['bodyguard', 'look out sir', 'redirect hits'],
  text: 'When the unit is shot at, its player may pass the hits to one of their Troop units no more than 3" away, which then saves against them.',
  belongsOn: ['UNIT'],
  related: ['Headhunter'],
  example: shooting({ target: { ...gunner(), rules: ['Get Down Sir'] }, nearTarget: [{ ...squad(), role: 'TROOP' }] }),
  asTarget: { passesHitsOn: () => true },
});

const hunting: Rule['asAttacker'] = {
  ignoresCover: (source) => source === 'units' || undefined,
  passesHitsOn: (_, { cancel }) => cancel(getDownSir),
};

const headhunter = rule({
  name: 'Headhunter',
  searchTerms: ['sniper', 'assassin', 'precision'],
  text: "Other units give the target no cover against this unit's attacks, and Get Down Sir cannot turn them aside.",
  belongsOn: ['UNIT', 'WEAPON'],
  example: shooting({ attacker: armed('Headhunter'), unitCover: 2 }),
  asAttacker: hunting,
  asWeapon: hunting,
});

export const coverRules = [deployableCover, stealth, volley, getDownSir, headhunter];
