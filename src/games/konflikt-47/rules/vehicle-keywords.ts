import { takes } from '../../../engine/kit';
import { action, crew, melee, riflemen, shooting, tank } from '../examples';
import { onPage, rule } from '../hooks';

const gun = crew('Medium AT gun', { type: 'ARTILLERY' });

export const toughVehicle = rule({
  name: 'Tough (Vehicle)',
  searchTerms: ['tank save'],
  text: 'Roll a D6 for each hit that damages this vehicle: on a 5 or 6 it does nothing, whatever its Pen.',
  belongsOn: ['UNIT'],
  source: onPage(104),
  example: shooting(gun, tank(9, { rules: ['Tough (Vehicle)'] }), 20),
  asTarget: { save: ({ target }) => (target.vehicle ? 5 : undefined) },
});

export const openTopped = rule({
  name: 'Open-Topped',
  aliases: ['Open Top'],
  searchTerms: ['exposed crew', 'no roof'],
  text: 'Small arms pin this armoured vehicle, though they cannot damage it. Any damage from an infantry assault destroys it. Indirect fire adds 1 to its damage results.',
  belongsOn: ['UNIT'],
  source: onPage(105),
  example: shooting(riflemen(10), tank(7, { type: 'HALF_TRACK', rules: ['Open-Topped'] }), 10),
  effects: [{ hook: 'openTopped', role: 'target' }],
  asTarget: { damageResult: ({ shot }) => (shot?.indirect ? 1 : undefined) },
});

export const walker = rule({
  name: 'Walker',
  searchTerms: ['mech', 'legs', 'no rear armour bonus'],
  text: 'A shot gains no Pen for striking a walker\'s side, top or rear. A walker advances 12" and runs 18", and may assault if it has Assault.',
  belongsOn: ['SITUATION'],
  related: ['Assault', 'Fist'],
  source: onPage(97),
  example: shooting(gun, tank(9, { type: 'WALKER' }), 20, { facing: 'REAR' }),
  always: { evenArmour: ({ input }) => input.type === 'WALKER' || undefined },
});

export const fist = rule({
  name: 'Fist',
  searchTerms: ['walker melee', 'punch', 'power claw'],
  text: 'Each fist gives a walker one die against a vehicle, or adds one to its two against infantry. Its blows have Pen +2 if it is a scout walker, and one more for each class above. List fists as weapons, or write their number after the keyword.',
  belongsOn: ['UNIT', 'WEAPON'],
  value: takes.maybe(takes.whole(1, 4)),
  source: onPage(106),
  example: melee(tank(8, { type: 'WALKER', rules: ['Assault', 'Fist (2)'] }), { models: 10 }),
  asUnit: { fists: (_, { keyword }) => Number(keyword.value ?? 1) },
  asWeapon: { fists: ({ count }) => count },
});

export const recce = rule({
  name: 'Recce',
  aliases: ['Recce Vehicle'],
  searchTerms: ['recon', 'scout car', 'reverse out of sight'],
  explains: { topics: ['RECCE'] },
  text: 'Once a turn, when shot at or assaulted, the vehicle may take a reaction test even if it has an order. If it passes, it reverses up to its Advance rate and goes Down. It sees hidden units from as far off as troops do.',
  belongsOn: ['UNIT'],
  source: onPage(104),
  example: action({
    react: { unit: tank(7, { type: 'WHEELED', order: 'FIRE', rules: ['Recce'] }), reaction: 'RECCE' },
  }),
  effects: [{ hook: 'scouts', role: 'unit' }],
  asUnit: { extraReaction: (reaction) => (reaction === 'RECCE' ? 'TESTED' : undefined) },
});
