import { takes } from '../../../engine/kit';
import type { Hooks } from '../../../engine/rules/hooks';
import { open } from '../conventions';
import { action, riflemen, shooting, tank } from '../examples';
import { barred, onPage, type Points, rule } from '../hooks';

export const officer = rule({
  name: 'Officer',
  aliases: ['Morale Bonus'],
  searchTerms: ['lieutenant', 'captain', 'major', 'leader', 'leadership', 'HQ'],
  text: 'Friends within 6", and his own team, add his bonus to their morale: 1 for a second lieutenant, 2 for a first, 3 for a captain and 4 for a major. Only the best officer in reach counts. The bonus ends when he is picked off.',
  belongsOn: ['UNIT'],
  value: takes.whole(1, 4),
  editionNote: 'Later army data gives captains and majors a reach of 12".',
  example: action({
    orderTest: { unit: { models: 10, pins: 3 }, order: 'FIRE', nearby: [{ models: 2, rules: ['Officer (2)'] }] },
  }),
  effects: [
    { hook: 'leadership', role: 'unit', value: 'X' },
    { hook: 'leadership', role: 'nearby', value: 'X' },
  ],
  asUnit: { oneMan: () => 'LEADER' },
  always: { leadership: ({ officerBonus }) => officerBonus || undefined },
});

export const commandVehicle = rule({
  name: 'Command Vehicle',
  searchTerms: ['command tank', 'radio'],
  text: 'It has +1 morale, and so have friendly armoured vehicles within 12". This does not add to the bonus of an officer.',
  belongsOn: ['UNIT'],
  related: ['Officer'],
  source: onPage(104),
  example: action({ orderTest: { unit: tank(9, { pins: 2, rules: ['Command Vehicle'] }), order: 'FIRE' } }),
  effects: [
    { hook: 'leadership', role: 'unit', value: 1 },
    { hook: 'aura', role: 'nearby', value: 12 },
  ],
  asNearby: { leadership: ({ unit }) => (unit.vehicle && unit.input.damageValue !== 6 ? 1 : undefined) },
});

const tends: Hooks<Points, 'target'> & Hooks<Points, 'nearby'> = {
  heal: ({ shot }) => (shot?.weapon.smallArm ? 6 : undefined),
};

export const medic = rule({
  name: 'Medic',
  searchTerms: ['heal', 'first aid', 'doctor', 'save casualties'],
  text: 'Infantry and gun crews within 6" roll a D6 for each man lost to small arms, and keep him on a 6. There is no roll against exceptional damage, heavy weapons or close quarters. Medics cannot shoot, assault or hold objectives, but fight back if assaulted. A team whose medic is picked off loses the rule.',
  belongsOn: ['UNIT'],
  source: onPage(76),
  explains: { steps: ['medic'] },
  example: shooting(riflemen(10), { models: 10 }, 10, { nearTarget: [{ models: 1, rules: ['Medic'] }] }),
  asUnit: { oneMan: () => 'SPECIALIST' },
  asNearby: tends,
  asTarget: tends,
  effects: [
    { hook: 'cannotHold', role: 'unit' },
    barred('cannotAct', 'ASSAULT', 'Medics cannot assault.'),
    { hook: 'cannotFire', role: 'attacker', reason: 'Medics cannot shoot.', when: [{ fact: 'melee', is: false }] },
  ],
});

/** A sniper or an observer: one man of his team, who may set up ahead of his side. */
export const SPECIALIST: Hooks<Points, 'unit'> = {
  oneMan: () => 'SPECIALIST',
  deploysIn: (_, { choose }) => (choose(open.forwardDeployment) ? 'OWN_HALF' : undefined),
};

export const artilleryObserver = rule({
  name: 'Artillery Observer',
  aliases: [
    'Forward Observer',
    'Artillery Forward Observer',
    'Forward Artillery Observer',
    'Forward Observer (Artillery)',
  ],
  searchTerms: ['barrage', 'call in artillery', 'off-table guns', 'smoke screen', 'FOO'],
  text: 'Once in a game, on a Fire order, he names a point that he can see for a barrage or for smoke. Roll a D6 at the start of each later turn: on a 1 it lands astray, on a 2 or 3 it is late and the point may be moved 12", and on 4 or more it lands. A barrage reaches D6+6": each unit under it takes D3 pins, or on a 6 a direct hit at Pen +4 and D6 pins. Smoke reaches 6".',
  belongsOn: ['UNIT'],
  related: ['Air Observer'],
  example: action({ callSupport: { unit: { models: 2, rules: ['Artillery Observer'] } } }),
  asUnit: { ...SPECIALIST, calls: () => ['BARRAGE', 'SMOKE_BARRAGE'] },
});

export const airObserver = rule({
  name: 'Air Observer',
  aliases: ['Air Force Forward Observer', 'Forward Air Observer', 'Forward Observer (Air)'],
  searchTerms: ['air strike', 'call in aircraft', 'fighter-bomber', 'strafing'],
  text: 'Once in a game, on a Fire order, he names an enemy unit that he can see. Roll a D6 at the start of each later turn: on a 1 the opponent picks the target, on a 2 or 3 the aircraft is late, and on 4 or more it attacks. Units within 12" of the target take D3-1 pins. Flak then fires, and three hits drive it off. Otherwise a D6 decides what it is: a strafing fighter, a fighter-bomber or a ground-attack aircraft.',
  belongsOn: ['UNIT'],
  related: ['Flak'],
  example: action({ callSupport: { unit: { models: 2, rules: ['Air Observer'] } } }),
  asUnit: { ...SPECIALIST, calls: () => ['AIR_STRIKE'] },
});
