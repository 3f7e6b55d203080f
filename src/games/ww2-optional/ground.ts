import type { TerrainEffect, Terrain } from '../../engine/movement';
import { buildings, mixedGround, obstacles, water } from './conventions';
import type { Referee, Speeds, Trek } from './hooks';

/** What the core game would say of a piece, as far as conventions stand in for it. */
function natureOf({ troop: { unit }, piece }: Trek, referee: Referee): 'OPEN' | 'DIFFICULT' | 'BARRED' {
  const onFoot = unit.type === 'INFANTRY' || unit.type === 'LIGHT_SUPPORT';
  switch (piece.kind) {
    case 'ROUGH':
      return 'DIFFICULT';
    case 'OBSTACLE':
      return (piece.tankProof && unit.type === 'VEHICLE') || !referee.choose(obstacles) ? 'BARRED' : 'DIFFICULT';
    case 'BUILDING':
      return referee.chooseIfItMatters(buildings, (mayEnter) => (mayEnter(onFoot) ? 'DIFFICULT' : 'BARRED'));
    case 'WATER':
      return referee.choose(water) ? 'DIFFICULT' : 'BARRED';
    case 'IMPASSABLE':
      return 'BARRED';
    case 'ROAD':
    case 'BRIDGE':
    case 'TRENCH':
    case 'MINEFIELD':
    case 'SMOKE':
      return 'OPEN';
  }
}

export function goingOver(trek: Trek, { rough, rule }: Speeds, referee: Referee): TerrainEffect | undefined {
  const [special] = referee.ask('going', trek, { asUnit: trek.troop.keywords });
  if (special) return { ...special.value, rule: special.rule, except: ['BRIDGE'] };
  const nature = natureOf(trek, referee);
  if (nature === 'OPEN') return undefined;
  if (nature === 'BARRED') return { barred: true, except: ['BRIDGE'] };
  if (rough === undefined) {
    referee.warn(
      "Difficult ground is not slowing the unit, as the core game's rate is not known: give `unit.roughMove`.",
    );
    return undefined;
  }
  referee.choose(mixedGround);
  return { limit: rough, rule, except: trek.piece.kind === 'ROUGH' ? ['BRIDGE', 'ROAD'] : ['BRIDGE'] };
}

export function isRoad({ kind }: Terrain): boolean {
  return kind === 'ROAD';
}
