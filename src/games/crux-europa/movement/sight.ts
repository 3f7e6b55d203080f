import { type HexSide, type HexView, lookAcross, type Sight, type Spot } from '../../../engine/movement';
import { sightBlockers } from '../conventions';
import type { Referee } from '../hooks';
import type { Cover, CruxEuropaAttackInput } from '../inputs/attack';
import type { CruxEuropaSightInput } from '../inputs/position';
import type { UnitInput } from '../types';
import { readUnit } from '../unit';
import { holdsTerrain } from '.';

export const SETTLED = [
  'distance',
  'cover',
  'direction',
  'throughSmoke',
  'outOfSight',
  'sameBuilding',
  'urban',
  'elevated',
] as const;

/** Where the line meets a corner, the target has the better of the two sides. */
function shelterOf({ targetIn, sides }: HexView, { blockFacing }: UnitInput): { cover: Cover; direction?: HexSide } {
  const guarded = sides.filter((side) =>
    targetIn.terrain.some(({ kind, facings }) => kind === 'FORTIFICATION' && (facings?.includes(side) ?? true)),
  );
  const best = guarded.length > 0 ? guarded : sides;
  const direction = best.find((side) => side === blockFacing) ?? best[0];
  if (guarded.length > 0) return { cover: 'FORTIFICATION', direction };
  if (holdsTerrain(targetIn, 'BUILDING')) return { cover: 'BUILDING', direction };
  return { cover: holdsTerrain(targetIn, 'COVER', 'RUBBLE') ? 'NORMAL' : 'NONE', direction };
}

function isElevated({ attackerIn }: HexView, referee: Referee): boolean {
  const building = attackerIn.terrain.find(({ kind }) => kind === 'BUILDING');
  if (building && building.storeys === undefined) {
    referee.warn("The attacker's building has no `storeys`, and is taken to have several, as Urban Combat expects.");
  }
  return building !== undefined && (building.storeys ?? 2) >= 2;
}

export function sight(given: CruxEuropaSightInput, referee: Referee): Sight {
  const { attacker, target, urban } = given;
  readUnit(attacker, 'attacker', referee);
  readUnit(target, 'target', referee);
  const airborne = attacker.type === 'AIRCRAFT' || target.type === 'AIRCRAFT';
  const view = lookAcross(given, () => false);
  const visible = referee.chooseIfItMatters(
    sightBlockers,
    (kinds) => airborne || !view.crosses((spot) => holdsTerrain(spot, ...kinds)),
  );
  const smoky = (spot: Spot): boolean => holdsTerrain(spot, 'SMOKE');
  const attack: Pick<CruxEuropaAttackInput, (typeof SETTLED)[number]> = {
    ...(target.type === 'AIRCRAFT' ? { cover: 'NONE' } : shelterOf(view, target)),
    distance: view.distance,
    throughSmoke: smoky(view.attackerIn) || smoky(view.targetIn) || view.crosses(smoky),
    outOfSight: !visible,
    sameBuilding: urban && !airborne && view.distance === 0 && holdsTerrain(view.targetIn, 'BUILDING'),
    urban,
    elevated: urban && attacker.type === 'INFANTRY' && isElevated(view, referee),
  };
  return { view: { ...view, visible }, distance: view.distance, visible, attack };
}
