// The rules of armour that the army lists print.
import { holds } from '../../../engine/kit';
import type { Row } from '../../../engine/rules/rows';
import { crew, shooting, tank } from '../examples';
import { barred, listRule, onPage, type Points, type Rule } from '../hooks';
import type { Hit } from '../types';
import { damageValueOf } from '../unit';
import { flamethrower } from './flamethrower';
import { tough } from './protection';
import { toughVehicle } from './vehicle-keywords';
import { shapedCharge } from './weapon-keywords';

const gun = crew('Heavy AT gun', { type: 'ARTILLERY' });
const struck = (name: string, damageValue: number, facing: Hit['facing'] = 'FRONT'): Rule['example'] =>
  shooting(gun, tank(damageValue, { rules: [name] }), 20, { facing });

/** Indirect fire strikes the top, from whichever side it comes. */
const isOn = (side: Hit['facing'], { facing, shot }: Omit<Hit, 'pen'>): boolean => facing === side && !shot?.indirect;

function weakerOn(facing: Hit['facing']): Row<Points> {
  const when = [
    { fact: 'facing', is: facing },
    { fact: 'indirect', is: false },
    { fact: 'melee', is: false },
  ];
  return { hook: 'penetration', role: 'target', value: 1, when };
}

function frontOf(name: string, value: number, ...aliases: string[]): Rule {
  return listRule({
    name,
    aliases,
    text: `Hits on the vehicle's front are rolled against damage value ${value}+.`,
    belongsOn: ['UNIT'],
    related: ['Heavy Frontal Armour'],
    example: struck(name, value - 1),
    asTarget: { vehicleArmour: (hit) => (isOn('FRONT', hit) && value > damageValueOf(hit.target) ? value : undefined) },
  });
}

export const listArmourRules: readonly Rule[] = [
  listRule({
    name: 'Heavy Frontal Armour',
    searchTerms: ['Panther', 'glacis', 'thick front'],
    text: "The vehicle's damage value is 1 higher against hits on its front.",
    belongsOn: ['UNIT'],
    example: struck('Heavy Frontal Armour', 9),
    asTarget: { vehicleArmour: (hit) => (isOn('FRONT', hit) ? damageValueOf(hit.target) + 1 : undefined) },
  }),
  frontOf('Reinforced Front Armour', 9),
  frontOf('Heavy Front Armour', 10),
  frontOf('Advanced Armour', 12),
  listRule({
    name: 'Vulnerable Sides',
    aliases: ['Vulnerable'],
    searchTerms: ['riveted'],
    text: "A shot at the vehicle's side or rear has 1 more Pen, on top of the usual bonus.",
    belongsOn: ['UNIT'],
    example: struck('Vulnerable Sides', 10, 'SIDE'),
    effects: [weakerOn('SIDE'), weakerOn('REAR')],
  }),
  listRule({
    name: 'Weak Side Armour',
    searchTerms: ['Hetzer'],
    text: "A shot at the vehicle's side has +2 Pen, as one at its rear does.",
    belongsOn: ['UNIT'],
    example: struck('Weak Side Armour', 10, 'SIDE'),
    effects: [weakerOn('SIDE')],
  }),
  listRule({
    name: 'Schuerzen Armoured Skirts',
    aliases: ['Schuerzen', 'Schürzen', 'Schürzen Armour Skirts'],
    searchTerms: ['side skirts', 'spaced armour'],
    text: "Anti-tank rifles and shaped charges gain no Pen for striking the vehicle's side.",
    belongsOn: ['UNIT'],
    related: ['Shaped Charge'],
    source: onPage(127),
    example: shooting(crew('Bazooka'), tank(9, { rules: ['Schuerzen Armoured Skirts'] }), 10, { facing: 'SIDE' }),
    asTarget: {
      penetration: (hit) => {
        const weapon = hit.shot?.weapon;
        const stopped = weapon && (weapon.row?.name === 'AT rifle' || holds(weapon.keywords, shapedCharge));
        return stopped && isOn('SIDE', hit) && hit.target.input.type !== 'WALKER' ? -1 : undefined;
      },
    },
  }),
  listRule({
    name: 'Tough Front Armour',
    aliases: ['Dozer Blade'],
    text: 'The vehicle is Tough against hits on its front, and against no others.',
    belongsOn: ['UNIT'],
    related: ['Tough (Vehicle)'],
    grants: [toughVehicle],
    example: struck('Tough Front Armour', 10),
    asTarget: { save: (hit, { cancel }) => (isOn('FRONT', hit) ? undefined : cancel(toughVehicle, tough)) },
  }),
  listRule({
    name: 'Jettison Fuel Trailer',
    searchTerms: ['Crocodile'],
    text: 'Its flamethrower adds nothing to damage results against it.',
    belongsOn: ['UNIT'],
    related: ['Flamethrower'],
    example: shooting(
      gun,
      tank(10, { rules: ['Jettison Fuel Trailer'], weapons: [{ name: 'Vehicle flamethrower', count: 1 }] }),
      20,
    ),
    asTarget: { damageResult: (_, { cancel }) => cancel(flamethrower) },
  }),
  listRule({
    name: 'Turret Emplacement',
    searchTerms: ['Pantherturm', 'fortification', 'dug-in turret'],
    text: 'A turret set in the ground. It is treated as a vehicle that never moves and always has hard cover, and a result that would immobilise it stuns it. It starts on the table in every scenario, within 12" of its own edge.',
    belongsOn: ['UNIT'],
    example: struck('Turret Emplacement', 9),
    effects: [
      { hook: 'dugIn', role: 'target' },
      { hook: 'neverImmobilised', role: 'target' },
      { hook: 'startsOnTable', role: 'unit' },
      barred('cannotAct', 'ADVANCE', 'An emplacement cannot move.'),
      barred('cannotAct', 'RUN', 'An emplacement cannot move.'),
    ],
  }),
];
