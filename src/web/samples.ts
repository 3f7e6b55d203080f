import type * as Api from '../client';
import type { Fields } from './json';

// Made-up units to begin from. Only the Konflikt '47 weapon names bring published figures.

interface Sample {
  readonly attack: Fields;
  /** The unit that the board begins with. */
  readonly mover: object;
}

const squad: Api.Konflikt47UnitInput = { models: 10, weapons: [{ name: 'Rifle', count: 10 }] };
const tanks: Api.ColdWarUnitInput = { type: 'TANK', teams: 3, hitOn: 3, front: 13, side: 9, top: 2, remount: 4 };
const members = [{ health: 1.5 }, { health: 1.5 }, { health: 1.5 }];

export const SAMPLES: Readonly<Record<Api.GameId, Sample>> = {
  KONFLIKT_47: {
    attack: {
      attacker: squad,
      target: { models: 6, rules: ['Tough'] },
      distance: 10,
      cover: 'SOFT',
    } satisfies Api.Konflikt47AttackInput,
    mover: { type: 'INFANTRY', models: 10, rules: ['Fast'] } satisfies Api.Konflikt47UnitInput,
  },
  COLD_WAR: {
    attack: {
      attacker: {
        type: 'TANK',
        teams: 3,
        weapons: [{ name: 'Main gun', count: 3, range: 40, haltedRof: 2, movingRof: 2, antiTank: 17, firepower: 2 }],
      },
      target: tanks,
      distance: 20,
      facing: 'FRONT',
    } satisfies Api.ColdWarAttackInput,
    mover: {
      type: 'TANK',
      teams: 1,
      speeds: { tactical: 10, terrainDash: 14, crossCountryDash: 20, roadDash: 24 },
    } satisfies Api.ColdWarUnitInput,
  },
  CRUX_EUROPA: {
    attack: {
      attacker: { members, weapons: [{ name: 'Rifle', count: 3, rating: 6, damage: 1, range: 8 }] },
      target: { members },
      distance: 4,
      cover: 'NORMAL',
    } satisfies Api.CruxEuropaAttackInput,
    mover: { type: 'INFANTRY', members, move: 3 } satisfies Api.CruxEuropaUnitInput,
  },
  SYNAPTIK_TACTICS: {
    attack: {
      attacker: { models: 5, weapons: [{ name: 'Carbine', count: 5, attacks: 2, rules: ['AP'] }] },
      target: { models: 8, saveDie: 8, rules: ['Shield (1)'] },
      band: 'STANDARD',
    } satisfies Api.SynaptikTacticsAttackInput,
    mover: { models: 5, move: 10 } satisfies Api.SynaptikTacticsUnitInput,
  },
  WW2_OPTIONAL: {
    attack: {
      attacker: { models: 8, weapons: [{ name: 'Rifle', count: 8, range: 24 }] },
      target: { models: 6 },
      distance: 5,
      hitOn: 4,
      woundOn: 3,
      shelter: 'PILLBOX',
    } satisfies Api.Ww2OptionalAttackInput,
    mover: { type: 'CAVALRY', models: 5 } satisfies Api.Ww2OptionalUnitInput,
  },
};

const outline = (...corners: (readonly [number, number])[]): Api.PointInput[] => corners.map(([x, y]) => ({ x, y }));

export const TABLE = {
  width: 36,
  height: 28,
  deploymentZone: outline([0, 22], [36, 22], [36, 28], [0, 28]),
  enemyDeploymentZone: outline([0, 0], [36, 0], [36, 3], [0, 3]),
  terrain: [
    { kind: 'ROAD', outline: outline([0, 18], [36, 20], [36, 23], [0, 21]) },
    { kind: 'ROUGH', outline: outline([3, 4], [8, 2], [11, 6], [9, 11], [4, 10]) },
    { kind: 'IMPASSABLE', outline: outline([17, 8], [23, 8], [23, 10], [19, 10], [19, 16], [17, 16]) },
    { kind: 'OBSTACLE', height: 1, outline: outline([7, 23.5], [17, 24], [17, 24.5], [7, 24]) },
    { kind: 'BUILDING', height: 3, outline: outline([25, 13], [30, 13], [30, 17], [25, 17]) },
  ],
  others: [
    { side: 'FRIEND', type: 'INFANTRY', at: { x: 7, y: 15, radius: 0.6 } },
    { side: 'ENEMY', type: 'INFANTRY', at: { x: 23, y: 4, radius: 0.6 } },
  ],
} satisfies Api.TableInput;

const hexes = (kind: Api.HexTerrainKind, ...places: (readonly [number, number])[]): Api.HexTerrainInput[] =>
  places.map(([column, row]) => ({ kind, column, row }));

/** Some pieces on a 72 by 48 table. Each has a twin in the other half, so that neither side is favoured. */
const HALF_A_TABLE: readonly Api.TerrainInput[] = [
  { kind: 'ROUGH', outline: outline([7, 15], [14, 13], [19, 17], [16, 22], [8, 21]) },
  { kind: 'BUILDING', height: 3, outline: outline([30, 15], [35, 15], [35, 19], [30, 19]) },
  { kind: 'ROUGH', outline: outline([50, 14], [57, 13], [59, 18], [52, 20]) },
];

/** A table to play on, at a fraction of the usual size. */
export function playTable(scale: number): Api.TableInput {
  const [width, height] = [72 * scale, 48 * scale];
  const road = outline(
    [0, height / 2 - 1.5],
    [width, height / 2 - 1.5],
    [width, height / 2 + 1.5],
    [0, height / 2 + 1.5],
  );
  const pieces = HALF_A_TABLE.flatMap(({ outline: corners, ...piece }) => [
    { ...piece, outline: corners.map(({ x, y }) => ({ x: x * scale, y: y * scale })) },
    { ...piece, outline: corners.map(({ x, y }) => ({ x: width - x * scale, y: height - y * scale })) },
  ]);
  return { width, height, terrain: [{ kind: 'ROAD', outline: road }, ...pieces] };
}

export const HEX_BOARD = {
  columns: 14,
  rows: 12,
  terrain: [
    ...hexes('IMPASSABLE', [7, 2], [7, 3], [7, 4], [7, 5], [8, 6], [7, 7]),
    ...hexes('BUILDING', [3, 8], [4, 8], [10, 8], [10, 9]),
    ...hexes('COVER', [2, 2], [3, 2], [2, 3]),
  ],
  deploymentZone: Array.from({ length: 28 }, (_, index) => ({ column: index % 14, row: 10 + Math.floor(index / 14) })),
  others: [{ side: 'ENEMY', at: { column: 6, row: 8 } }],
} satisfies Api.HexBoardInput;

export const PLAY_BOARD = {
  columns: 13,
  rows: 14,
  terrain: [
    ...hexes('BUILDING', [3, 5], [4, 5], [8, 8], [9, 8]),
    ...hexes('COVER', [9, 4], [10, 4], [9, 5], [2, 9], [3, 9], [3, 8]),
    ...hexes('RUBBLE', [6, 6], [6, 7]),
  ],
} satisfies Api.HexBoardInput;
