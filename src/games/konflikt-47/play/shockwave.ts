import { along, clearance, directionTo, distance, gapTo } from '../../../engine/board/plane';
import { about, distanceBetween, pickUnits } from '../../../engine/play';
import { holdersFor } from '../attack/weapons';
import { discharge, type Fire, objectionsToFire } from './fire';
import type { Attack, Match, Played } from './types';
import { parsed } from './units';
import { firingWeapons } from './volleys';

function underLine(match: Match, { unit, target }: Fire, range: number): Played[] {
  const others = match.units.filter((other) => other.onTable && other !== unit && other !== target);
  if (!match.measured) {
    const asked = about(unit, 'under-line', `Is another unit, friend or foe, under the line of ${unit.name}?`);
    return pickUnits(match, asked, others, 'No more');
  }
  const [from] = unit.bases.toSorted((a, b) => gapTo(a, target.bases) - gapTo(b, target.bases));
  const [to] = from ? target.bases.toSorted((a, b) => distance(a, from) - distance(b, from)) : [];
  if (!from || !to) return [];
  const line = [from, along(from, directionTo(from, to), range + from.radius)];
  return others.filter(({ bases }) => bases.some((base) => Math.abs(clearance(line, base)) < base.radius));
}

/** A weapon that strikes along a line goes on to every other unit under it, once `shot` has been fired. */
export function strikeAlongLine(match: Match, fire: Fire, shot: Attack): void {
  const own = parsed(match, fire.unit);
  const weapon = firingWeapons(own).find(
    (each) =>
      (shot.using?.includes(each.name) ?? true) &&
      (shot.distance ?? 0) <= each.range &&
      match.referee.peek('firesAgain', undefined, holdersFor({ unit: own, weapon: each, order: 'FIRE' })).length > 0,
  );
  if (!weapon || !fire.unit.onTable) return;
  for (const target of underLine(match, fire, weapon.range)) {
    if (!target.onTable) continue;
    const view = { distance: distanceBetween(match, fire.unit, target) };
    const further = { ...fire, target, view: () => view, volley: { words: '', using: [weapon.name] } };
    if (objectionsToFire(match, further).length === 0) discharge(match, further);
  }
}
