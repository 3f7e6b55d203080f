import { type HexSide, type HexView, lookAcross, type Sight, type Spot } from '../../../engine/movement';
import { sightBlockers } from '../conventions';
import type { Referee } from '../hooks';
import type { CruxEuropaAttackInput, Exposure } from '../inputs/attack';
import type { CruxEuropaSightInput } from '../inputs/position';
import { FULL_STRENGTH } from '../rules/fortifications';
import { readUnit } from '../unit';
import { holdsTerrain } from '.';

export const SETTLED = [
  'distance',
  'cover',
  'fortification',
  'direction',
  'throughSmoke',
  'outOfSight',
  'sameBuilding',
  'urban',
  'elevated',
] as const;

/** The fields of an attack that a board settles. */
export type Sighting = Pick<CruxEuropaAttackInput, (typeof SETTLED)[number]>;

/** Where the line meets a corner, the target has the better of the two sides. */
function shelterOf(
  { targetIn, sides }: HexView,
  { target, urban }: CruxEuropaSightInput,
): Pick<Exposure, 'cover' | 'fortification' | 'direction'> {
  const walls = targetIn.terrain.filter(({ kind, strength }) => kind === 'FORTIFICATION' && strength !== 0);
  const wallAt = (side: HexSide): (typeof walls)[number] | undefined =>
    walls.find(({ facings }) => facings?.includes(side) ?? true);
  const guarded = sides.filter(wallAt);
  const best = guarded.length > 0 ? guarded : sides;
  const direction = best.find((side) => side === target?.blockFacing) ?? best[0];
  const wall = direction && wallAt(direction);
  const cover = holdsTerrain(targetIn, 'BUILDING')
    ? 'BUILDING'
    : holdsTerrain(targetIn, 'COVER', 'RUBBLE')
      ? 'NORMAL'
      : 'NONE';
  if (!wall) return { cover, direction };
  const isGarrison = urban && cover === 'BUILDING' && target?.type !== 'ARMOR';
  if (!isGarrison && wall.strength === undefined) return { cover: 'FORTIFICATION', direction };
  return { cover, direction, fortification: { strength: wall.strength ?? FULL_STRENGTH, struck: false } };
}

function isElevated({ attackerIn }: HexView, referee: Referee): boolean {
  const building = attackerIn.terrain.find(({ kind }) => kind === 'BUILDING');
  if (building && building.storeys === undefined) {
    referee.warn("The attacker's building has no `storeys`, and is taken to have several, as Urban Combat expects.");
  }
  return building !== undefined && (building.storeys ?? 2) >= 2;
}

export function sight(given: CruxEuropaSightInput, referee: Referee): Sight & { readonly attack: Sighting } {
  const { attacker, target, urban } = given;
  const units = [readUnit(attacker, 'attacker', referee), ...(target ? [readUnit(target, 'target', referee)] : [])];
  const absent = units.some((unit) => referee.one('offBoard', unit, { asUnit: unit.keywords }));
  const airborne = attacker.type === 'AIRCRAFT' || target?.type === 'AIRCRAFT';
  const view = lookAcross(given, () => false);
  const visible =
    !absent &&
    referee.chooseIfItMatters(
      sightBlockers,
      (kinds) => airborne || !view.crosses((spot) => holdsTerrain(spot, ...kinds)),
    );
  const smoky = (spot: Spot): boolean => holdsTerrain(spot, 'SMOKE');
  const attack: Sighting = {
    ...(target?.type === 'AIRCRAFT' ? { cover: 'NONE' } : shelterOf(view, given)),
    distance: view.distance,
    throughSmoke: smoky(view.attackerIn) || smoky(view.targetIn) || view.crosses(smoky),
    outOfSight: !visible,
    sameBuilding: urban && !airborne && view.distance === 0 && holdsTerrain(view.targetIn, 'BUILDING'),
    urban,
    elevated: urban && attacker.type === 'INFANTRY' && isElevated(view, referee),
  };
  return { view: { ...view, visible }, distance: view.distance, visible, attack };
}
