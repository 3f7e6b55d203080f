import type { Terrain, TerrainEffect } from '../../../engine/movement';
import { difficultGround, terrainKinds } from '../conventions';
import type { Referee } from '../hooks';
import type { Ground, Unit } from '../types';

type Cover = ReturnType<Ground['cover']>;

const COVER: Partial<Record<Terrain['kind'], Cover>> = {
  ROUGH: 'LIGHT',
  OBSTACLE: 'LIGHT',
  TRENCH: 'LIGHT',
  BUILDING: 'HEAVY',
};

export const INCHES_PER_INCH_OF_HEIGHT = 2;

export function coverOf({ cover, kind }: Terrain, referee: Referee): Cover {
  return cover ?? referee.chooseIfItMatters(terrainKinds, (byKind) => (byKind ? COVER[kind] : undefined) ?? 'NONE');
}

/** What a piece does to a move of that allowance; Infinity for a unit that is set down. */
export function terrainEffectOf(
  piece: Terrain,
  unit: Unit,
  allowance: number,
  referee: Referee,
): TerrainEffect | undefined {
  const { kind, path } = piece;
  const holders = { asUnit: unit.keywords };
  const height = kind === 'SMOKE' || kind === 'BRIDGE' ? 0 : (piece.height ?? 0);
  const cover = (): Cover => coverOf(piece, referee);
  const ground = { impassable: kind === 'IMPASSABLE', difficult: kind === 'ROUGH', height, cover };
  const passages = referee.ask('terrainEffect', ground, holders);
  const [passage] = passages;
  const bar = passages.find(({ value }) => value === 'barred');
  const isBarred = ground.impassable || bar !== undefined;
  if (passage?.value === 'over') return { noEnding: isBarred, rule: bar?.rule };
  if (passage?.value === 'through' && allowance < Infinity) return { removed: true, rule: passage.rule };
  if (isBarred) return { barred: true, rule: (bar ?? passage)?.rule };
  if (allowance === Infinity) return undefined;

  if (piece.height === undefined && (kind === 'OBSTACLE' || kind === 'BUILDING'))
    referee.warn(`${path} has no \`height\`, so crossing it costs nothing here.`);
  const rate = height > 0 ? (referee.one('climbingRate', ground, holders) ?? INCHES_PER_INCH_OF_HEIGHT) : 0;
  const [slowed] = ground.difficult ? [] : referee.ask('findsDifficult', ground, holders);
  const share = ground.difficult || slowed ? referee.choose(difficultGround) : 1;
  return {
    toll: height > 0 ? rate * height : undefined,
    limit: share < 1 ? share * allowance : undefined,
    rule: slowed?.rule,
  };
}
