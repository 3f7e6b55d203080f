// The rules of driving, towing and crewing that the army lists print.
import { highestOf } from '../../../engine/dice';
import { holds } from '../../../engine/kit';
import { action, crew, moving, shooting, tank } from '../examples';
import { listRule, onPage, type Rule } from '../hooks';
import type { Weapon } from '../types';
import { isGun, linkedWeapon } from './list-weapons';

const RIVER = [
  { x: 38, y: 0 },
  { x: 41, y: 0 },
  { x: 41, y: 48 },
  { x: 38, y: 48 },
];
const shoots = ({ shots }: Weapon): true | undefined => highestOf(shots) > 0 || undefined;

/** A tank with two guns and a machine gun, which fires one gun. */
function firingOneGun(name: string): Rule['example'] {
  const weapons = ['Medium AT gun', 'Light howitzer', 'MMG'].map((each) => ({ name: each, count: 1 }));
  return shooting(tank(8, { weapons, rules: [name] }), tank(8), 20, { using: ['Medium AT gun'] });
}

export const listVehicleRules: readonly Rule[] = [
  listRule({
    name: 'Single Crew',
    searchTerms: ['one weapon a turn', 'lone pilot'],
    text: 'The vehicle fires one weapon in a turn. Linked weapons of one kind count as one.',
    belongsOn: ['UNIT'],
    related: ['Linked Weapon'],
    example: firingOneGun('Single Crew'),
    asUnit: { exclusive: shoots },
    asAttacker: {
      refit: ({ weapon }) => (weapon.count > 1 && !holds(weapon.keywords, linkedWeapon) ? { count: 1 } : undefined),
    },
  }),
  listRule({
    name: 'Multiple Weapons',
    aliases: ['Crew Carried Weapon'],
    text: "The same men serve the main weapon and the other one, so only one of the unit's weapons fires in a turn.",
    belongsOn: ['UNIT'],
    example: firingOneGun('Multiple Weapons'),
    asUnit: { exclusive: shoots },
  }),
  listRule({
    name: 'Busy Turret',
    searchTerms: ['Calliope'],
    text: 'The vehicle fires its main gun or its launcher in a turn, never both. Its machine guns fire as usual.',
    belongsOn: ['UNIT'],
    example: firingOneGun('Busy Turret'),
    asUnit: { exclusive: (weapon) => isGun(weapon) || undefined },
  }),
  listRule({
    name: 'Versatile',
    searchTerms: ['ZiS-3'],
    text: 'The gun is listed twice, as an anti-tank gun and as a light howitzer, and fires as one of them in a turn.',
    belongsOn: ['UNIT'],
    example: firingOneGun('Versatile'),
    asUnit: { exclusive: (weapon) => isGun(weapon) || undefined },
  }),
  listRule({
    name: 'One Man Turret',
    aliases: ['1-Man Turret'],
    text: 'The vehicle takes an order test to Advance, pinned or not.',
    belongsOn: ['UNIT'],
    example: action({ orderTest: { unit: tank(7, { rules: ['One Man Turret'] }), order: 'ADVANCE' } }),
    effects: [{ hook: 'alwaysTests', role: 'unit', when: [{ fact: 'activity', is: 'ADVANCE' }] }],
  }),
  listRule({
    name: 'Dual Direction Drive',
    searchTerms: ['rear driver', 'reverse at full speed'],
    text: 'The vehicle may go straight backwards as far as it can Run: on a Run order, or in a Recce reaction.',
    belongsOn: ['UNIT'],
    related: ['Recce'],
    example: moving(tank(7, { type: 'WHEELED', rules: ['Dual Direction Drive'] })),
    effects: [{ hook: 'reversesAtRun', role: 'unit' }],
  }),
  listRule({
    name: 'Turn on the Spot',
    searchTerms: ['Bren carrier', 'about turn'],
    text: 'On a Run the vehicle may go straight back the way it came, at its full rate. Turn the model round afterwards: it ends facing the way it went.',
    belongsOn: ['UNIT'],
    example: moving(tank(7, { rules: ['Turn on the Spot'] })),
    effects: [{ hook: 'reversesAtRun', role: 'unit', when: [{ fact: 'activity', is: 'RUN' }] }],
  }),
  listRule({
    name: 'Amphibious',
    searchTerms: ['swim', 'cross a river', 'float'],
    text: 'The vehicle may cross water on an Advance, dead ahead and at half its rate, and may fire as it does. Afloat it can make no other move. The players see to the rest: it then ignores any result that would send it Down, and sinks with all aboard if it is immobilised.',
    belongsOn: ['UNIT'],
    source: onPage(105),
    example: moving(tank(7, { rules: ['Amphibious'] }), { terrain: [{ kind: 'WATER', outline: RIVER }] }),
    effects: [{ hook: 'swims', role: 'unit' }],
  }),
  listRule({
    name: 'Tesla Towing',
    aliases: ['Towed Schwerefeld Projektor', 'Towed ZP Gun'],
    text: 'The gun is moved and towed as a medium one, whatever its weapon.',
    belongsOn: ['UNIT'],
    example: action({
      limber: {
        unit: crew('Heavy rail gun', { type: 'ARTILLERY', rules: ['Tesla Towing'] }),
        target: tank(7, { tows: 'MEDIUM' }),
      },
    }),
    asUnit: { gunWeight: () => 'MEDIUM' },
  }),
  listRule({
    name: 'ARV',
    aliases: ['Armoured Recovery Vehicle'],
    text: 'A vehicle that is built to recover others.',
    notEnforced: 'The army lists print only its name, so what it does is not known.',
    belongsOn: ['UNIT'],
  }),
];
