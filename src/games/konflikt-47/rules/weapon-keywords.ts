import { spending } from '../attack/losses';
import { crew, shooting, tank } from '../examples';
import { onPage, rule } from '../hooks';
import { AGAINST_TROOPS } from './close-quarters';

const squad = { models: 10 };

export const assault = rule({
  name: 'Assault',
  aliases: ['Assault (Vehicle)', 'Assault Weapon'],
  searchTerms: ['move and shoot', 'no moving penalty', 'walker assault'],
  text: 'The weapon has no -1 to hit on an Advance, and gives its bearer two dice in hand-to-hand combat, except against a vehicle. On a walker, the keyword lets it assault.',
  belongsOn: ['WEAPON', 'UNIT'],
  source: onPage(63),
  example: shooting({ models: 5, order: 'ADVANCE', weapons: [{ name: 'SMG', count: 5 }] }, squad, 6),
  effects: [
    { hook: 'firesOnTheMove', role: 'weapon' },
    { hook: 'attacks', role: 'weapon', value: 2, when: AGAINST_TROOPS },
    { hook: 'walkerAssaults', role: 'unit' },
  ],
});

export const team = rule({
  name: 'Team',
  aliases: ['Team Weapon', 'Weapon Team'],
  searchTerms: ['crew served', 'loader', 'gunner killed'],
  text: 'Served by one man, the weapon is at -1 to hit, and a team that is down to one man has -1 morale. A team other than artillery is wiped out when its gunner is picked off; a squad loses only the weapon.',
  belongsOn: ['WEAPON', 'UNIT'],
  source: onPage(63),
  example: shooting(crew('MMG', { models: 1 }), squad, 10),
  asWeapon: { weaponClass: () => 'TEAM', toHit: ({ unit }) => (unit.models === 1 && !unit.vehicle ? -1 : undefined) },
  always: { diesWithGunner: ({ weaponTeam, input }) => (weaponTeam && input.type === 'INFANTRY') || undefined },
});

export const fixed = rule({
  name: 'Fixed',
  aliases: ['Fixed Weapon'],
  searchTerms: ['move or fire', 'tripod', 'front arc'],
  text: 'The weapon cannot fire on an Advance, nor at a target outside its front arc. A table weapon on a vehicle is not Fixed unless the request says so.',
  belongsOn: ['WEAPON', 'UNIT'],
  source: onPage(63),
  example: shooting(crew('MMG', { order: 'ADVANCE' }), squad, 10),
  asWeapon: {
    cannotFire: ({ weapon, order, outOfArc }) => {
      if (outOfArc) return `${weapon.name} is Fixed, and fires only into its front arc.`;
      const moving = order === 'ADVANCE' || order === 'RUN';
      return moving ? `${weapon.name} is Fixed, and cannot fire on the move.` : undefined;
    },
  },
});

export const shapedCharge = rule({
  name: 'Shaped Charge',
  searchTerms: ['hollow charge', 'HEAT', 'bazooka', 'panzerfaust'],
  text: 'The weapon is at -1 to hit, and loses no Pen beyond half range.',
  belongsOn: ['WEAPON'],
  source: onPage(64),
  example: shooting(crew('Bazooka', { models: 2 }), tank(9), 20),
  effects: [
    { hook: 'toHit', role: 'weapon', value: -1 },
    { hook: 'keepsPen', role: 'weapon' },
  ],
});

export const oneShot = rule({
  name: 'One-Shot',
  aliases: ['One Use', 'Single Use'],
  searchTerms: ['disposable', 'once per game', 'panzerfaust'],
  text: 'The weapon fires once in a game. It may pick a vehicle as its target while the rest of its unit shoots at something else: ask for each target in a request of its own, with `using`.',
  belongsOn: ['WEAPON'],
  source: onPage(63),
  example: shooting(crew('Panzerfaust', { models: 5 }), tank(9), 6),
  effects: [{ hook: 'ownTarget', role: 'weapon' }],
  asWeapon: { afterAttack: ({ weapon: { name, count } }) => ({ after: (unit) => spending(unit, name, count) }) },
});

export const flak = rule({
  name: 'Flak',
  searchTerms: ['anti-aircraft', 'AA', 'shoot at planes'],
  text: 'The weapon may fire at an attacking aircraft, at -2 to hit, unless its unit is Down. Doing so takes no order, but turns Ambush to Down.',
  belongsOn: ['WEAPON', 'UNIT'],
  source: onPage(79),
  example: shooting(crew('HMG', { rules: ['Flak'] }), { models: 1 }, 12, { aircraft: true }),
  effects: [{ hook: 'hitsAircraft', role: 'weapon' }],
  always: { toHit: ({ aircraft }) => (aircraft ? -2 : undefined) },
});
