import { sum } from '../../../engine/core/lists';
import type { KeepAway, MoveTest, Piece, Terrain, TerrainEffect, Way } from '../../../engine/movement';
import { minefields, vehiclesInBuildings } from '../conventions';
import type { Referee } from '../hooks';
import { minefield } from '../rules/minefields';
import { pinnedDown } from '../rules/morale';
import { crossCheckRule, dash } from '../rules/moving';
import type { Unit } from '../types';
import { ratingOrInfantry } from '../unit';

const GROUND: Readonly<Record<Terrain['kind'], 'OPEN' | 'DIFFICULT' | 'IMPASSABLE'>> = {
  ROAD: 'OPEN',
  BRIDGE: 'OPEN',
  SMOKE: 'OPEN',
  ROUGH: 'DIFFICULT',
  OBSTACLE: 'DIFFICULT',
  BUILDING: 'DIFFICULT',
  TRENCH: 'DIFFICULT',
  MINEFIELD: 'DIFFICULT',
  WATER: 'IMPASSABLE',
  IMPASSABLE: 'IMPASSABLE',
};

export const APPROACH_LIMIT = 2;
export const DASH_LIMIT = 8;

function crossing(unit: Unit, referee: Referee): MoveTest {
  const { cross } = unit.input;
  const eased = sum(
    referee.ask('test', { unit: unit.input, test: 'CROSS' }, { asUnit: unit.keywords }),
    ({ value }) => value,
  );
  const text = 'Roll the Cross number for this piece of terrain: a failure ends the move.';
  const needs = cross && cross + eased;
  return { key: 'cross-check', text, count: 1, sides: 6, needs, action: 'crossCheck', rule: crossCheckRule };
}

function amongMines({ input }: Unit): MoveTest {
  const text = 'Test Skill for this minefield: a failure is a hit.';
  return { key: 'minefield', text, count: 1, sides: 6, needs: input.skill, action: 'crossMinefield', rule: minefield };
}

/** What terrain does to a team. Over open ground only, all difficult terrain bars its way. */
export function terrainFor(unit: Unit, referee: Referee, openOnly = false): NonNullable<Way['terrain']> {
  const walks = unit.input.type === 'INFANTRY';
  return ({ kind, tankProof }): TerrainEffect | undefined => {
    if (GROUND[kind] === 'OPEN') return undefined;
    const swims = kind === 'WATER' && referee.one('swims', undefined, { asUnit: unit.keywords });
    if (GROUND[kind] === 'IMPASSABLE' && !swims) return { barred: true, except: ['BRIDGE'] };
    if (kind === 'MINEFIELD' && referee.choose(minefields)) return { test: () => amongMines(unit) };
    const except = ['ROAD', 'BRIDGE'] as const;
    if (openOnly) return { barred: true, except, reason: 'A Cross-country Dash is over open ground only.' };
    if (!walks && (tankProof === true || (kind === 'BUILDING' && referee.choose(vehiclesInBuildings))))
      return { barred: true };
    if ((walks ? ratingOrInfantry(unit, 'cross', referee) : unit.input.cross) === 1) return undefined;
    const test = crossing(unit, referee);
    return { except, test: () => test };
  };
}

/** A base of no stated type is taken to be a vehicle. */
export function othersFor({ input }: Unit, dashing = false): (piece: Piece) => KeepAway {
  const walks = input.type === 'INFANTRY';
  return ({ side, type, unseen }) => {
    if (type === 'AIRCRAFT') return { ignored: true };
    if (side === 'FRIEND') return { passable: walks || type === 'INFANTRY' };
    if (input.pinned && !unseen)
      return { keepAway: Infinity, rule: pinnedDown, reason: 'A pinned team moves no nearer to an enemy in sight.' };
    if (dashing && !unseen) return { keepAway: DASH_LIMIT, notFromWithin: true, rule: dash };
    return walks ? {} : { keepAway: APPROACH_LIMIT, atLeast: true };
  };
}
