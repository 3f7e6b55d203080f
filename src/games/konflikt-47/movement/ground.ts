import type { TerrainEffect, Terrain } from '../../../engine/movement';
import { throughBuildings, walkerTerrain } from '../conventions';
import type { Referee } from '../hooks';
import type { Unit } from '../units';
import { type Pace, ROUGH_ASSAULT } from './pace';

export type Stride = 'ADVANCE' | 'RUN' | 'CHARGE' | 'DEPLOY';
type Ground = 'ROUGH' | 'OBSTACLE' | 'BUILDING' | 'IMPASSABLE';

const HEAVY_TANK = 10;
const BARRED: TerrainEffect = { barred: true };
const NO_RUN: TerrainEffect = { barred: true, reason: 'It can be crossed only at an Advance.' };

/** The game knows four kinds of ground that is not open. Water is taken as impassable, and a trench as an obstacle. */
const GROUND: Readonly<Record<Terrain['kind'], Ground | undefined>> = {
  ROUGH: 'ROUGH',
  OBSTACLE: 'OBSTACLE',
  TRENCH: 'OBSTACLE',
  BUILDING: 'BUILDING',
  IMPASSABLE: 'IMPASSABLE',
  WATER: 'IMPASSABLE',
  ROAD: undefined,
  BRIDGE: undefined,
  SMOKE: undefined,
  MINEFIELD: undefined,
};

function onFoot(
  ground: Ground,
  stride: Stride,
  { ground: mount, rule }: Pace,
  referee: Referee,
): TerrainEffect | undefined {
  if (ground === 'BUILDING') {
    if (mount === 'HOOVES') return { barred: true, rule, reason: 'Cavalry cannot enter buildings.' };
    if (stride === 'ADVANCE') return { barred: true, mayLeave: true, reason: 'Entering a building takes a Run.' };
    return stride === 'DEPLOY' || referee.choose(throughBuildings) ? undefined : { stopsIn: true };
  }
  if (stride === 'CHARGE') return ground === 'ROUGH' ? { limit: ROUGH_ASSAULT } : undefined;
  return stride === 'RUN' ? NO_RUN : undefined;
}

function manhandled(ground: Ground, stride: Stride): TerrainEffect | undefined {
  if (ground === 'OBSTACLE') return BARRED;
  return stride === 'DEPLOY' ? undefined : { barred: true, mayLeave: true };
}

function onTracks(
  ground: Ground,
  stride: Stride,
  { tankProof }: Terrain,
  unit: Unit,
  referee: Referee,
): TerrainEffect | undefined {
  const { type, damageValue } = unit.given;
  const strides = type === 'WALKER' && referee.choose(walkerTerrain);
  if (ground === 'OBSTACLE') return tankProof ? BARRED : undefined;
  if (ground === 'ROUGH') return strides || stride === 'ADVANCE' || stride === 'DEPLOY' ? undefined : NO_RUN;
  if (strides || type === 'HALF_TRACK') return BARRED;
  if (damageValue === undefined)
    referee.warn(
      `unit.damageValue was not given, so it is kept out of buildings: it takes ${HEAVY_TANK} or more to enter one.`,
    );
  return (damageValue ?? 0) >= HEAVY_TANK ? undefined : BARRED;
}

export function overhead(piece: Terrain, rule: Pace['rule']): TerrainEffect | undefined {
  return GROUND[piece.kind] === 'IMPASSABLE' ? { noEnding: true, except: ['BRIDGE'], rule } : undefined;
}

function goingOf(piece: Terrain, unit: Unit, pace: Pace, stride: Stride, referee: Referee): TerrainEffect | undefined {
  const ground = GROUND[piece.kind];
  if (!ground) return undefined;
  if (ground === 'IMPASSABLE') return BARRED;
  if (unit.given.type === 'WHEELED' || pace.ground === 'WHEELS')
    return { barred: true, rule: pace.ground && pace.rule };
  if (unit.vehicle) return onTracks(ground, stride, piece, unit, referee);
  return unit.given.type === 'ARTILLERY' ? manhandled(ground, stride) : onFoot(ground, stride, pace, referee);
}

/** What each piece of terrain does to one kind of move. */
export function going(
  unit: Unit,
  pace: Pace,
  stride: Stride,
  referee: Referee,
): (piece: Terrain) => TerrainEffect | undefined {
  return (piece) => {
    if (piece.kind === 'MINEFIELD')
      referee.warn("Konflikt '47's minefield rules are not known: mines count as open ground.");
    if (pace.ground === 'AIR') return overhead(piece, pace.rule);
    const met = goingOf(piece, unit, pace, stride, referee);
    return met && { ...met, except: piece.kind === 'ROUGH' ? ['ROAD', 'BRIDGE'] : ['BRIDGE'] };
  };
}

export function doublesOnRoads(unit: Unit, { ground }: Pace, referee: Referee): boolean {
  if (unit.given.type === 'WALKER') return !referee.choose(walkerTerrain);
  return unit.vehicle || ground === 'WHEELS';
}
