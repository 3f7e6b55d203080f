import type { KeepAway, MoveTest, Piece, Terrain, TerrainEffect } from '../../../engine/movement';
import { open } from '../conventions';
import type { Referee } from '../hooks';
import type { Speeds, Unit } from '../types';
import { ROUGH_ASSAULT } from './speeds';

export type Manner = 'ADVANCE' | 'RUN' | 'CHARGE' | 'DEPLOY';
type Ground = 'ROUGH' | 'OBSTACLE' | 'BUILDING' | 'IMPASSABLE';

export interface Moving {
  readonly unit: Unit;
  readonly speeds: Speeds;
  readonly manner: Manner;
}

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

function onFoot(ground: Ground, { speeds, manner }: Moving, referee: Referee): TerrainEffect | undefined {
  const { ground: mount, rule } = speeds;
  if (ground === 'BUILDING') {
    if (mount === 'HOOVES') return { barred: true, rule, reason: 'Cavalry cannot enter buildings.' };
    if (manner === 'ADVANCE') return { barred: true, mayLeave: true, reason: 'Entering a building takes a Run.' };
    return manner === 'DEPLOY' || referee.choose(open.throughBuildings) ? undefined : { stopsIn: true };
  }
  if (manner === 'CHARGE') return ground === 'ROUGH' ? { limit: ROUGH_ASSAULT } : undefined;
  return manner === 'RUN' ? NO_RUN : undefined;
}

function manhandled(ground: Ground, manner: Manner): TerrainEffect | undefined {
  if (ground === 'OBSTACLE') return BARRED;
  return manner === 'DEPLOY' ? undefined : { barred: true, mayLeave: true };
}

function onTracks(
  ground: Ground,
  piece: Pick<Terrain, 'tankProof'>,
  moving: Moving,
  referee: Referee,
): TerrainEffect | undefined {
  const { unit, manner } = moving;
  const { type, damageValue } = unit.input;
  const strides = type === 'WALKER' && referee.choose(open.walkerTerrain);
  if (ground === 'OBSTACLE') return piece.tankProof ? BARRED : undefined;
  if (ground === 'ROUGH') return strides || manner === 'ADVANCE' || manner === 'DEPLOY' ? undefined : NO_RUN;
  if (strides || type === 'HALF_TRACK') return BARRED;
  const keptOut = `so it is kept out of buildings: it takes ${HEAVY_TANK} or more to enter one.`;
  if (damageValue === undefined) referee.warn(`unit.damageValue was not given, ${keptOut}`);
  return (damageValue ?? 0) >= HEAVY_TANK ? undefined : BARRED;
}

export function overhead(piece: Terrain, rule: Speeds['rule']): TerrainEffect | undefined {
  return GROUND[piece.kind] === 'IMPASSABLE' ? { noEnding: true, except: ['BRIDGE'], rule } : undefined;
}

function effectOf(
  piece: Pick<Terrain, 'kind' | 'tankProof'>,
  moving: Moving,
  referee: Referee,
): TerrainEffect | undefined {
  const { unit, speeds, manner } = moving;
  const ground = GROUND[piece.kind];
  if (!ground) return undefined;
  if (ground === 'IMPASSABLE') return BARRED;
  if (unit.input.type === 'WHEELED' || speeds.ground === 'WHEELS')
    return { barred: true, rule: speeds.ground && speeds.rule };
  if (unit.vehicle) return onTracks(ground, piece, moving, referee);
  return unit.input.type === 'ARTILLERY' ? manhandled(ground, manner) : onFoot(ground, moving, referee);
}

/** What a kind of ground does to a move, for a ruling that has no table. */
export function groundEffect(kind: Terrain['kind'], moving: Moving, referee: Referee): TerrainEffect | undefined {
  return moving.speeds.ground === 'AIR' ? undefined : effectOf({ kind }, moving, referee);
}

/** Why the unit cannot go into a building. Men on foot always can. */
export function barsBuildings(moving: Moving, referee: Referee): TerrainEffect | undefined {
  const effect = moving.unit.vehicle || moving.speeds.ground ? groundEffect('BUILDING', moving, referee) : undefined;
  return effect?.barred ? effect : undefined;
}

export const MINES_HIT_ON = { INEXPERIENCED: 3, REGULAR: 4, VETERAN: 5 };
export const RUNNING_DICE = 3;

function mineAttack({ unit, manner }: Moving): MoveTest {
  const [count, needs] = [manner === 'ADVANCE' ? 1 : RUNNING_DICE, MINES_HIT_ON[unit.quality]];
  const text = 'The enemy rolls for the mines to hit, once for the whole unit.';
  return { key: 'minefield', text, count, sides: 6, needs, action: 'crossMinefield' };
}

/** What each piece of terrain does to one kind of move. */
export function terrainEffects(moving: Moving, referee: Referee): (piece: Terrain) => TerrainEffect | undefined {
  const { speeds } = moving;
  return (piece) => {
    if (speeds.ground === 'AIR') return overhead(piece, speeds.rule);
    if (piece.kind === 'MINEFIELD' && moving.manner !== 'DEPLOY') return { test: () => mineAttack(moving) };
    const met = effectOf(piece, moving, referee);
    return met && { ...met, except: piece.kind === 'ROUGH' ? ['ROAD', 'BRIDGE'] : ['BRIDGE'] };
  };
}

export function doublesOnRoads(unit: Unit, { ground }: Speeds, referee: Referee): boolean {
  if (unit.input.type === 'WALKER') return !referee.choose(open.walkerTerrain);
  return unit.vehicle || ground === 'WHEELS';
}

/** How near a squad's bases keep to each other, and how far they keep from other units. */
export const APART = 1;

/** What other bases do to a move. One whose type is not given is taken for infantry. */
export function keepAway(
  { unit, speeds }: Omit<Moving, 'manner'>,
  airborne = speeds.ground === 'AIR',
): (piece: Piece) => KeepAway {
  const walks = unit.input.type === 'INFANTRY' && speeds.ground !== 'WHEELS';
  return ({ side, type, ownUnit }) => ({
    passable: airborne || ownUnit === true || (walks && side === 'FRIEND' && type !== 'VEHICLE'),
    endAway: ownUnit ? undefined : APART,
  });
}
