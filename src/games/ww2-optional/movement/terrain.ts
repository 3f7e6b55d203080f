import { encloses, type Point } from '../../../engine/board/plane';
import type { TerrainEffect } from '../../../engine/movement';
import type { GivenTerrain } from '../../../engine/movement/table';
import { buildings, mixedGround, obstacles, water } from '../conventions';
import type { Referee } from '../hooks';
import type { Shelter } from '../inputs/attack';
import type { Crossing, Speeds } from '../types';
import { isOnFoot } from '../unit';

/** What the core game would say of a piece, as far as conventions stand in for it. */
function natureOf({ unit, piece }: Crossing, referee: Referee): 'OPEN' | 'DIFFICULT' | 'BARRED' {
  const { input } = unit;
  const onFoot = isOnFoot(unit);
  switch (piece.kind) {
    case 'ROUGH':
      return 'DIFFICULT';
    case 'OBSTACLE':
      return (piece.tankProof && input.type === 'VEHICLE') || !referee.choose(obstacles) ? 'BARRED' : 'DIFFICULT';
    case 'BUILDING':
      return referee.chooseIfItMatters(buildings, (mayEnter) => (mayEnter(onFoot) ? 'DIFFICULT' : 'BARRED'));
    case 'WATER':
      return referee.choose(water) ? 'DIFFICULT' : 'BARRED';
    case 'IMPASSABLE':
      return 'BARRED';
    default:
      return 'OPEN';
  }
}

export function terrainEffectOf(
  crossing: Crossing,
  { rough, rule }: Speeds,
  referee: Referee,
): TerrainEffect | undefined {
  const [special] = referee.ask('terrainEffect', crossing, { asUnit: crossing.unit.keywords });
  if (special) return { ...special.value, rule: special.rule, except: ['BRIDGE'] };
  const nature = natureOf(crossing, referee);
  if (nature === 'OPEN') return undefined;
  // Men who are in the water have come from a boat, and may wade out.
  const mayLeave = crossing.piece.kind === 'WATER' && crossing.unit.input.type !== 'VEHICLE';
  if (nature === 'BARRED') return { barred: true, mayLeave, except: ['BRIDGE'] };
  if (rough === undefined) {
    referee.warn(
      "Difficult ground is not slowing the unit, as the core game's rate is not known: give `unit.roughMove`.",
    );
    return undefined;
  }
  referee.choose(mixedGround);
  return { limit: rough, rule, except: crossing.piece.kind === 'ROUGH' ? ['BRIDGE', 'ROAD'] : ['BRIDGE'] };
}

export function isRoad({ kind }: GivenTerrain): boolean {
  return kind === 'ROAD';
}

/** The shelter that a piece gives to those who stand in it. */
export function shelterIn({ kind, fortification }: GivenTerrain): Shelter {
  return fortification ?? (kind === 'TRENCH' ? 'TRENCH' : 'NONE');
}

export function shelterAt(terrain: readonly GivenTerrain[], at: Point): Shelter {
  const piece = terrain.find((each) => shelterIn(each) !== 'NONE' && encloses(each.outline, at));
  return piece ? shelterIn(piece) : 'NONE';
}
