// The figures are made up. Between them the armies have every type of unit, every keyword and every faction.
import { rectangle } from '../../../../src/engine/board/plane';
import { blade, gun } from '../../../../src/games/synaptik-tactics/play/armies';

export { blade, gun };

export const entry = (id, card = {}, more = {}) => ({
  id,
  unit: { synaptikTactics: { role: 'TROOP', models: 1, saveDie: 6, move: 6, ...card } },
  ...more,
});

const squad = (id, role, faction, [models, wounds], rules, weapons, more) =>
  entry(
    id,
    { role, faction, models, wounds, rules, weapons, saveDie: wounds > 2 ? 10 : 8, move: 8, chargeMove: 14 },
    more,
  );

// prettier-ignore
export const HOST = [
  squad('lord', 'COMMANDER', 'Khalifate', [1, 4], ['Command (4)', 'Rally', 'Encourage', 'Get Down Sir', 'Shield (2)'], [gun('Pistol', 1, 2, 18), blade('Sword', 1, 3, 'Impact (2)', 'Cleave')]),
  squad('line', 'TROOP', 'Highborn', [4, 1], ['Tactical (1)', 'Deployable Cover (1)'], [gun('Rifle', 4, 1, 30, 'Repeating'), gun('Launcher', 1, 1, 24, 'Blast (3)', 'Volley'), blade('Butt', 4, 1)]),
  squad('healers', 'SUPPORT', 'Florna', [2, 1], ['Medic', 'Engineer', 'Spawn (5)'], [gun('Thorn', 2, 1, 24, 'Mortal (1)')]),
  squad('rig', 'HEAVY', 'Crashers', [1, 3], ['Vehicle', 'Transport (6)', 'Open Topped'], [gun('Cannon', 1, 1, 30, 'Charge (6)', 'AP'), blade('Ram', 1, 2)]),
  squad('brutes', 'ELITE', 'Warhounds', [2, 2], ['Bulky (2)', 'Dual Strike', 'Feeding'], [gun('Burner', 2, 1, 18, 'Burnthrough', 'Costly (1)'), blade('Maul', 2, 2)], { aboard: 'rig' }),
  squad('eyes', 'SCOUT', undefined, [2, 1], ['Advanced Deploy', 'Stealth', 'Paint the Target', 'Climb'], [gun('Long rifle', 2, 2, 36, 'Headhunter', 'High Calibre'), gun('Carbine', 2, 1, 24)]),
];

// prettier-ignore
export const HIVE = [
  squad('queen', 'COMMANDER', 'Swarm', [1, 4], ['Command (2)', 'Get Down Sir', 'Duplicate Plate (1)'], [gun('Spit', 1, 3, 24, 'Suppressing'), blade('Claw', 1, 3)]),
  squad('brood', 'TROOP', 'Swarm', [5, 1], ['Consume (2)'], [blade('Fang', 5, 2)]),
  squad('wings', 'VANGUARD', 'Pterrodii', [3, 1], ['Flying', 'Hit and Run (3)', 'Deep Deploy', 'Delayed Deploy'], [gun('Dart', 3, 1, 18, 'Disruptor', 'Variable (Heat)'), blade('Talon', 3, 2)]),
  squad('pod', 'HEAVY', undefined, [2, 2], ['Vehicle', 'Transport (2)', 'Safe and Sound', 'Deep Deploy'], []),
  squad('ronin', 'TROOP', 'Shogunate', [3, 1], ['Emplacement'], [gun('Bow', 3, 2, 36), blade('Katana', 3, 2, 'AP', 'Costly (1)')]),
  squad('giant', 'HEAVY', undefined, [1, 5], ['Titan', 'Heavy Armor'], [gun('Beam', 1, 3, 30, 'Impact (2)'), blade('Foot', 1, 4)]),
];

/** Cards with nothing but their models and the names of their weapons, so that every figure is asked for. */
export const bare = (units) =>
  units.map(({ unit: { synaptikTactics: card }, ...rest }) => {
    const weapons = card.weapons.map(({ name, count, rules }) => ({ name, count, rules }));
    return {
      ...rest,
      unit: { synaptikTactics: { models: card.models, wounds: card.wounds, rules: card.rules, weapons } },
    };
  });

export const TABLE = {
  width: 36,
  height: 30,
  terrain: [
    { kind: 'ROUGH', outline: rectangle(3, 11, 10, 18) },
    { kind: 'BUILDING', height: 3, outline: rectangle(13, 12, 17, 16) },
    { kind: 'IMPASSABLE', outline: rectangle(27, 13, 30, 16) },
    { kind: 'OBSTACLE', height: 1, outline: rectangle(19, 19, 26, 19.5) },
  ],
};

export const setupOf = (red, blue, more = {}) => ({
  game: 'SYNAPTIK_TACTICS',
  players: [
    { id: 'red', units: red },
    { id: 'blue', units: blue },
  ],
  ...more,
});
