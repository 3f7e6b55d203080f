import { takes } from '../../../engine/kit';
import type { Hooks } from '../../../engine/rules/hooks';
import { action, riflemen, shooting, tank } from '../examples';
import { barred, onPage, type Points, rule } from '../hooks';

export const officer = rule({
  name: 'Officer',
  aliases: ['Morale Bonus'],
  searchTerms: ['lieutenant', 'captain', 'major', 'leader', 'leadership', 'HQ'],
  text: 'Friends within 6", and his own team, add his bonus to their morale: 1 for a second lieutenant, 2 for a first, 3 for a captain and 4 for a major. Only the best officer in reach counts.',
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
  text: 'Infantry and gun crews within 6" roll a D6 for each man lost to small arms, and keep him on a 6. There is no roll against exceptional damage, heavy weapons or close quarters. Medics cannot shoot, assault or hold objectives, but fight back if assaulted.',
  belongsOn: ['UNIT'],
  source: onPage(76),
  example: shooting(riflemen(10), { models: 10 }, 10, { nearTarget: [{ models: 1, rules: ['Medic'] }] }),
  asNearby: tends,
  asTarget: tends,
  effects: [
    barred('cannotAct', 'ASSAULT', 'Medics cannot assault.'),
    { hook: 'cannotFire', role: 'attacker', reason: 'Medics cannot shoot.', when: [{ fact: 'melee', is: false }] },
  ],
});
