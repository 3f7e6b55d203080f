import { melee, tank } from '../examples';
import { onPage, rule } from '../hooks';
import { isArmoured } from '../unit';

export const AGAINST_TROOPS = [{ fact: 'vehicle', is: false }];

export const toughFighters = rule({
  name: 'Tough Fighters',
  aliases: ['Tough Fighters (Paragon)'],
  searchTerms: ['two attacks', 'extra attack', 'melee', 'close combat', 'hand to hand'],
  text: "Each model rolls two dice in hand-to-hand combat with infantry or a gun's crew, however it is armed. On a weapon, the keyword goes for the models that carry it.",
  belongsOn: ['UNIT', 'WEAPON'],
  related: ['Tooth and Claw', 'Assault'],
  editionNote:
    'Resurgence replaces the two attacks with a second damage roll for each kill. Umpire rules by the 2016 text.',
  example: melee({ models: 5, rules: ['Tough Fighters'] }, { models: 10 }),
  effects: [
    { hook: 'attacks', role: 'unit', value: 2, when: AGAINST_TROOPS },
    { hook: 'attacks', role: 'weapon', value: 2, when: AGAINST_TROOPS },
  ],
});

export const toothAndClaw = rule({
  name: 'Tooth and Claw',
  aliases: ['Teeth and Claws'],
  searchTerms: ['three attacks', 'beasts', 'fangs', 'melee', 'close combat'],
  text: "Each model rolls three dice in hand-to-hand combat, and gains nothing there from a weapon's rules.",
  belongsOn: ['UNIT'],
  source: onPage(82),
  example: melee({ models: 3, rules: ['Tooth and Claw'] }, { models: 10 }),
  effects: [
    { hook: 'attacks', role: 'unit', value: 3 },
    { hook: 'ignoresWeapons', role: 'unit' },
  ],
});

export const tankHunters = rule({
  name: 'Tank Hunters',
  aliases: ['Tank Hunters (Paragon)'],
  searchTerms: ['anti-tank grenades', 'sticky bombs', 'molotov', 'satchel charges', 'assault a tank'],
  text: 'When the unit wins an assault on an armoured vehicle by damaging it, the result is rolled for as that of a penetrating shot is, where other troops do only superficial damage. It takes no test at -3 to make that assault.',
  belongsOn: ['UNIT', 'WEAPON'],
  source: onPage(81),
  example: melee({ models: 10, rules: ['Tank Hunters'] }, tank(8)),
  effects: [
    { hook: 'huntsTanks', role: 'unit' },
    { hook: 'huntsTanks', role: 'weapon' },
  ],
});

export const strong = rule({
  name: 'Strong',
  searchTerms: ['strength', 'melee penetration', 'rip open tanks'],
  text: 'Its hand-to-hand blows have Pen +1; its point blank fire does not. Against an armoured vehicle, each hit instead adds 2 to the roll to penetrate, and not 1. The unit also has Tank Hunters.',
  belongsOn: ['UNIT'],
  related: ['Tank Hunters'],
  source: onPage(84),
  grants: [tankHunters],
  example: melee({ models: 4, rules: ['Strong'] }, { models: 10 }),
  effects: [{ hook: 'perHit', role: 'unit', value: 2 }],
  asAttacker: {
    penetration: ({ shot, striker, target }) => (shot || striker.vehicle || isArmoured(target) ? undefined : 1),
  },
});
