import { takes } from '../../../engine/kit';
import { chargeAfterShooting, gunsCharge } from '../conventions';
import { action, assault, infantry, tanks } from '../examples';
import { bars, onPage, rule } from '../hooks';

export const assaultRating = rule({
  name: 'Assault',
  searchTerms: ['melee', 'close combat', 'hand to hand'],
  text: "In an assault this team hits on the number that follows the name, in place of its card's Assault rating. On a weapon, it applies to the teams that carry it.",
  belongsOn: ['UNIT', 'WEAPON'],
  value: takes.maybe(takes.roll(6)),
  related: ['Charge into Contact'],
  source: onPage(67),
  example: assault(infantry({ rules: ['Assault 3+'] })),
  effects: [{ hook: 'fixedToHit', role: 'unit', value: 'X' }],
});

export const heavyWeapon = rule({
  name: 'Heavy Weapon',
  searchTerms: ['cannot charge', 'crew served', 'melee'],
  text: 'This team never moves into contact. If it already touches an enemy, it fights in the assault like any other. On a weapon, it applies to the teams that carry it.',
  belongsOn: ['UNIT', 'WEAPON'],
  related: ['Charge into Contact'],
  source: onPage(65),
  example: assault(infantry({ rules: ['Heavy Weapon'] })),
  effects: [bars('CLOSE', 'A Heavy Weapon team cannot move into contact.')],
});

export const independent = rule({
  name: 'Independent',
  searchTerms: ['cannot charge'],
  text: 'This team never moves into contact, and cannot hold an objective.',
  belongsOn: ['UNIT'],
  related: ['Charge into Contact'],
  example: assault(infantry({ rules: ['Independent'] })),
  effects: [
    bars('CLOSE', 'An Independent team cannot move into contact.'),
    bars('HOLD', 'An Independent team holds no objective.'),
  ],
});

const NO_ARMOUR = 'An unarmoured vehicle cannot assault.';

export const unarmoured = rule({
  name: 'Unarmoured',
  searchTerms: ['truck', 'jeep', 'soft skin'],
  text: 'This vehicle cannot assault, and must break off when it is assaulted. Every unit of type UNARMOURED_TANK has the rule; it takes a plain save, which cover does not help.',
  belongsOn: ['UNIT'],
  example: assault({ type: 'UNARMOURED_TANK', teams: 2, assault: 5 }),
  effects: (['FIGHT', 'COUNTERATTACK'] as const).flatMap((activity) => [
    bars(activity, NO_ARMOUR),
    bars(activity, NO_ARMOUR, { fact: 'type', is: 'UNARMOURED_TANK' }),
  ]),
});

export const LONGEST_APPROACH = 10;

export const chargeIntoContact = rule({
  name: 'Charge into Contact',
  explains: { topics: ['CHARGE'] },
  aliases: ['Charge'],
  searchTerms: ['melee', 'close combat', 'who may assault'],
  text: 'A unit that moved no more than 10" (25 cm), and shot only at Moving ROF and at the unit that it assaults, may charge 4" (10 cm); guns may not. Enemies within 8" (20 cm) give defensive fire at Halted ROF, on Side armour. Five hits stop the charge (eight for twelve teams or more), or for tanks two bailed out or destroyed. Each team then rolls its Assault rating. A hit destroys anything but an armoured tank, which is struck on its Side by a weapon or on its Top by Anti-tank 2, Firepower 1+. Tanks do not assault tanks.',
  belongsOn: ['SITUATION'],
  related: ['Counterattack'],
  example: assault(tanks({ distanceMoved: 12 })),
  always: {
    cannotAct({ unit, activity, among }, { choose, length }) {
      if (among?.includes('CLOSE') && unit.type === 'GUN' && !choose(gunsCharge))
        return 'Guns cannot move into contact.';
      if (activity === 'DEFEND' && unit.type === 'AIRCRAFT') return 'Aircraft give no defensive fire.';
      if (activity !== 'CHARGE') return undefined;
      if ((unit.distanceMoved ?? 0) > LONGEST_APPROACH)
        return `A team that moved over ${length(LONGEST_APPROACH)} cannot charge.`;
      return unit.shotHalted && !choose(chargeAfterShooting)
        ? 'A team that shot at Halted ROF cannot charge.'
        : undefined;
    },
  },
});

export const counterattack = rule({
  name: 'Counterattack',
  explains: { steps: ['counterattack-reroll'], prompts: ['teams-caught'], topics: ['breakOff', 'BREAK_OFF'] },
  aliases: ['Break Off'],
  searchTerms: ['fight back', 'retreat', 'fall back', 'captured'],
  text: 'After a round of an assault the defender rolls one die for all its units. Each whose Counterattack rating it reaches becomes the attacker, and meets no defensive fire. The rest break off: they move at Tactical speed to more than 6" (15 cm) from the attackers and are pinned down, and a team that cannot get that far is destroyed.',
  belongsOn: ['SITUATION'],
  example: action({ counterattack: { unit: infantry() } }),
});
