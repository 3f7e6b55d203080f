import { readNotation } from '../../../engine/dice';
import { crew, riflemen, shooting, tank } from '../examples';
import { onPage, rule } from '../hooks';
import { damageValueOf } from '../unit';

const D3 = readNotation('D3');
const gun = { type: 'ARTILLERY' } as const;

export const tesla = rule({
  name: 'Tesla',
  searchTerms: ['lightning', 'arc', 'rift-tech', 'electric'],
  text: 'The weapon uses its lower Pen against troops and its higher against vehicles. A hit on troops arcs for D6 more, up to as many hits as the unit has models.',
  belongsOn: ['WEAPON'],
  source: onPage(66),
  editionNote: 'From Resurgence on, a Tesla weapon loses no Pen beyond half range. In the 2016 book it does.',
  example: shooting(crew('M17 Tesla cannon', gun), { models: 10 }, 12),
  asWeapon: {
    warhead: ({ target: { vehicle, models } }) => {
      const trim = { text: `No more than ${models} count in all.`, to: (hits: number) => Math.min(hits, models) };
      return vehicle ? {} : { hits: readNotation('D6+1'), trim };
    },
  },
});

export const gravityPulse = rule({
  name: 'Gravity Pulse',
  searchTerms: ['schwerefeld', 'rift-tech', 'cannot run'],
  text: 'The weapon has 1 more Pen against damage value 8 or 9, and 2 more against 10 or above. A unit that it damages cannot Run when it is next activated.',
  belongsOn: ['WEAPON'],
  source: onPage(66),
  example: shooting(crew('Schwerefeld Projektor', gun), tank(8), 20),
  asWeapon: {
    penetration: ({ target }) => {
      const value = damageValueOf(target);
      return value >= 10 ? 2 : value >= 8 ? 1 : undefined;
    },
    afterDamage: (damaging) => ({
      after: (unit, outcome) => ({ ...unit, cannotRun: unit.cannotRun || outcome.read(damaging) > 0 }),
      summary: (outcome) => outcome.read(damaging) > 0 && 'It cannot Run on its next order.',
    }),
  },
});

export const shockwave = rule({
  name: 'Shockwave',
  searchTerms: ['sonic', 'zvukovoy', 'rift-tech', 'line attack', 'stun'],
  text: 'Draw a line from the muzzle to full range. Every unit under it is hit on a 4+, with no modifiers, and takes D3 pins. Troops also take D3 hits at Pen +1; a vehicle is stunned. Ask for each unit under the line in a request of its own.',
  belongsOn: ['WEAPON'],
  source: onPage(66),
  example: shooting(crew('Zvukovoy Proyektor', gun), { models: 10 }, 20),
  effects: [
    { hook: 'fixedToHit', role: 'weapon', value: 4 },
    { hook: 'firesAgain', role: 'weapon' },
  ],
  asWeapon: {
    warhead: ({ target }) => (target.vehicle ? { pins: D3, stuns: true } : { pins: D3, hits: D3, pen: 1 }),
  },
});

export const irVision = rule({
  name: 'IR Vision',
  aliases: ['Infrared (IR) Vision', 'Infrared Vision', 'IR'],
  searchTerms: ['see through smoke', 'night vision', 'night fighting', 'see in the dark', 'thermal'],
  text: 'Smoke does not hinder the unit, and it fights at night as it does by day.',
  belongsOn: ['UNIT', 'WEAPON'],
  source: onPage(84),
  example: shooting(riflemen(5, 'IR Vision'), { models: 10 }, 10, { throughSmoke: true }),
  effects: [
    { hook: 'seesClearly', role: 'attacker' },
    { hook: 'seesClearly', role: 'weapon' },
  ],
});
