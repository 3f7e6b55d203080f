// Weapons that go on to other units: a shockwave along its line, and rockets round their target.
import { along, clearance, directionTo, distance, gapTo } from '../../../engine/board/plane';
import { about, distanceBetween, knownDistance, pickUnits } from '../../../engine/play';
import { holdersFor } from '../attack/weapons';
import type { Weapon } from '../types';
import { discharge, type Fire, objectionsToFire } from './fire';
import type { Attack, Match, Played } from './types';
import { parsed } from './units';
import { askCover, knownView } from './view';
import { firingWeapons } from './volleys';

function underLine(match: Match, { unit, target }: Fire, others: readonly Played[], { range }: Weapon): Played[] {
  if (!match.measured) {
    const asked = about(unit, 'further-targets', `Is another unit, friend or foe, under the line of ${unit.name}?`);
    return pickUnits(match, asked, others, 'No more');
  }
  const [from] = unit.bases.toSorted((a, b) => gapTo(a, target.bases) - gapTo(b, target.bases));
  const [to] = from ? target.bases.toSorted((a, b) => distance(a, from) - distance(b, from)) : [];
  if (!from || !to) return [];
  const line = [from, along(from, directionTo(from, to), range + from.radius)];
  return others.filter(({ bases }) => bases.some((base) => Math.abs(clearance(line, base)) < base.radius));
}

function underBurst(
  match: Match,
  { unit, target }: Fire,
  others: readonly Played[],
  { minimumRange }: Weapon,
  reach: number,
): Played[] {
  const near = others.filter((other) => (knownDistance(match, target, other) ?? 0) <= reach);
  if (match.measured) return near.filter(({ bases }) => bases.some((base) => gapTo(base, unit.bases) >= minimumRange));
  const { length } = match.referee;
  const text = `Is another unit, friend or foe, within ${length(reach)} of ${target.name}, and not wholly within ${length(minimumRange)} of ${unit.name}?`;
  return pickUnits(match, about(unit, 'further-targets', text), near, 'No more');
}

/** Rules on each further unit that a weapon of this shot strikes. Neither sight nor arc shelters those. */
export function strikeFurther(match: Match, fire: Fire, shot: Attack, firedBefore: readonly string[] = []): void {
  const { unit } = fire;
  const own = parsed(match, unit);
  const hasJustFired = ({ name }: Weapon): boolean =>
    (unit.input.fired?.includes(name) ?? false) && !firedBefore.includes(name);
  for (const weapon of firingWeapons(own).filter(hasJustFired)) {
    const holders = holdersFor({ unit: own, weapon, order: 'FIRE' });
    if (!unit.onTable || match.referee.peek('firesAgain', undefined, holders).length === 0) continue;
    const reach = match.referee.one('splash', undefined, holders);
    const others = match.units.filter((other) => other.onTable && other !== unit && other !== fire.target);
    const struck =
      reach === undefined ? underLine(match, fire, others, weapon) : underBurst(match, fire, others, weapon, reach);
    for (const target of struck) {
      if (!target.onTable) continue;
      const apart = reach === undefined ? distanceBetween(match, unit, target) : shot.distance;
      const plain = { attacker: unit, target, using: [weapon.name], distance: apart };
      if (!match.measured) askCover(match, unit, target, plain, false);
      const { facing, inBuilding } = knownView(match, unit, target);
      const volley = { words: '', using: plain.using, indirect: fire.volley.indirect };
      const further = { ...fire, target, volley, view: () => ({ distance: apart, facing, inBuilding }) };
      if (objectionsToFire(match, further).length === 0) discharge(match, further);
    }
  }
}
