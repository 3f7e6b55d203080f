import { moving, tank } from '../examples';
import { onPage, rule } from '../hooks';

export const flight = rule({
  name: 'Flight',
  searchTerms: ['fly', 'flying', 'jump packs', 'jump troops', 'wings', 'ignore terrain'],
  text: 'The unit bounds up to 12" at an Advance and 18" at a Run, over any terrain, but cannot land where the ground is impassable. It may choose to walk as plain infantry for an activation.',
  belongsOn: ['UNIT'],
  related: ['Jump'],
  editionNote: 'Resurgence denies cover to a unit that is ambushed in flight. Umpire rules by the 2016 text.',
  example: moving({ models: 5, rules: ['Flight'] }),
  asUnit: { speeds: ({ vehicle }) => (vehicle ? undefined : { advance: 12, run: 18, ground: 'AIR' }) },
});

const SLOW_VEHICLE = { advance: 6, run: 12 };

export const slow = rule({
  name: 'Slow',
  searchTerms: ['reduced movement', 'lumbering', 'speed'],
  text: 'The squad advances 4" and runs 8". On a vehicle the keyword is read as Slow (Vehicle).',
  belongsOn: ['UNIT'],
  related: ['Fast', 'Slow (Vehicle)'],
  source: onPage(84),
  example: moving({ models: 5, rules: ['Slow'] }),
  asUnit: { speeds: ({ vehicle }) => (vehicle ? SLOW_VEHICLE : { advance: 4, run: 8 }) },
});

export const fast = rule({
  name: 'Fast',
  searchTerms: ['extra movement', 'quick', 'speed'],
  text: 'The squad advances 8" and runs 16".',
  belongsOn: ['UNIT'],
  source: onPage(84),
  example: moving({ models: 5, rules: ['Fast'] }),
  asUnit: { speeds: ({ vehicle }) => (vehicle ? undefined : { advance: 8, run: 16 }) },
});

export const slowVehicle = rule({
  name: 'Slow (Vehicle)',
  searchTerms: ['slow tank'],
  text: 'The vehicle advances 6" and runs 12", with the pivots of its type.',
  belongsOn: ['UNIT'],
  source: onPage(104),
  example: moving(tank(9, { rules: ['Slow (Vehicle)'] })),
  asUnit: { speeds: ({ vehicle }) => (vehicle ? SLOW_VEHICLE : undefined) },
});

export const agile = rule({
  name: 'Agile',
  searchTerms: ['extra turn', 'nimble'],
  text: 'The vehicle has one more pivot of up to 90 degrees, at an Advance or a Run.',
  belongsOn: ['UNIT'],
  source: onPage(106),
  example: moving(tank(8, { rules: ['Agile'] })),
  effects: [{ hook: 'extraPivots', role: 'unit', value: 1 }],
});

export const jump = rule({
  name: 'Jump',
  searchTerms: ['jump walker', 'leap'],
  text: 'The vehicle may leap in a straight line, as far as it can Run, over terrain and other units.',
  belongsOn: ['UNIT'],
  source: { title: "Konflikt '47: Resurgence", page: 34 },
  example: moving(tank(7, { type: 'WALKER', rules: ['Jump'] })),
  effects: [{ hook: 'jumps', role: 'unit', when: [{ fact: 'vehicle', is: true }] }],
});
