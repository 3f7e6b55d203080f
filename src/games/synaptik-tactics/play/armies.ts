// Two small armies for trying the game. Their figures are made up: none is from a card.
import type { Written } from '../../../engine/kit';
import type { ReadyArmy } from '../../../engine/play';
import type { UnitInput } from '../types';

type Card = Written<UnitInput>;
type Weapon = NonNullable<Card['weapons']>[number];

/** Its three range bands are equally deep. */
export function gun(name: string, count: number, attacks: number, range: number, ...rules: string[]): Weapon {
  return {
    name,
    count,
    attacks,
    rules,
    usedFor: 'SHOOTING',
    bands: { hot: range / 3, standard: (2 * range) / 3, cold: range },
  };
}

export function blade(name: string, count: number, attacks: number, ...rules: string[]): Weapon {
  return { name, count, attacks, rules, usedFor: 'MELEE' };
}

function army(
  name: string,
  faction: string,
  cards: readonly (readonly [id: string, points: number, Card])[],
): ReadyArmy {
  return { name, units: cards.map(([id, points, card]) => ({ id, points, unit: { faction, ...card } })) };
}

const ON_FOOT = { move: 6, chargeMove: 9 };

const lineSquad = (name: string): Card => ({
  ...{ name, role: 'TROOP', models: 5, saveDie: 8, ...ON_FOOT },
  weapons: [gun('Pulse rifle', 5, 1, 24), blade('Bayonet', 5, 1)],
});

const pack = (name: string): Card => ({
  ...{ name, role: 'TROOP', models: 6, saveDie: 6, ...ON_FOOT },
  weapons: [gun('Scattergun', 6, 1, 18), blade('Hatchet', 6, 2)],
});

// prettier-ignore
export const armies: readonly ReadyArmy[] = [
  army('Khalifate patrol', 'Khalifate', [
    ['marshal', 60, { name: 'Marshal', role: 'COMMANDER', models: 1, wounds: 4, saveDie: 8, ...ON_FOOT,
      rules: ['Command (3)', 'Shield (1)', 'Get Down Sir'], weapons: [gun('Sidearm', 1, 2, 12), blade('Sabre', 1, 3, 'AP')] }],
    ['first-line', 50, lineSquad('First Line')],
    ['second-line', 50, lineSquad('Second Line')],
    ['spotters', 40, { name: 'Spotters', role: 'SUPPORT', models: 2, wounds: 2, saveDie: 6, ...ON_FOOT,
      rules: ['Paint the Target', 'Stealth', 'Advanced Deploy'], weapons: [gun('Long rifle', 2, 2, 36), blade('Knife', 2, 1)] }],
    ['strider', 100, { name: 'Strider', role: 'HEAVY', models: 1, wounds: 6, saveDie: 10, move: 8, chargeMove: 8,
      rules: ['Vehicle', 'Heavy Armor'], weapons: [gun('Lance cannon', 1, 3, 36, 'AP', 'Impact (2)'), blade('Stomp', 1, 3)] }],
  ]),
  army('Warhound raiders', 'Warhounds', [
    ['packmaster', 60, { name: 'Packmaster', role: 'COMMANDER', models: 1, wounds: 4, saveDie: 8, ...ON_FOOT,
      rules: ['Command (3)', 'Encourage', 'Medic'], weapons: [gun('Hand cannon', 1, 2, 12), blade('Great axe', 1, 3, 'Impact (2)', 'Cleave')] }],
    ['red-pack', 50, pack('Red Pack')],
    ['grey-pack', 50, pack('Grey Pack')],
    ['outriders', 60, { name: 'Outriders', role: 'VANGUARD', models: 3, wounds: 2, saveDie: 6, move: 10, chargeMove: 12,
      rules: ['Hit and Run (3)', 'Delayed Deploy'], weapons: [gun('Autogun', 3, 2, 18, 'Suppressing'), blade('Chain', 3, 1)] }],
    ['war-truck', 80, { name: 'War Truck', role: 'HEAVY', models: 1, wounds: 6, saveDie: 8, move: 10, chargeMove: 10,
      rules: ['Vehicle', 'Transport (7)', 'Open Topped'], weapons: [gun('Mortar', 1, 1, 30, 'Blast (4)', 'Volley'), blade('Ram', 1, 3)] }],
  ]),
];
