import { encloses } from '../../../engine/board/plane';
import { type Choice, distanceBetween, knownDistance, type Request, resolve, terrainOf } from '../../../engine/play';
import { hide } from '../actions/hiding';
import { conceals, hiddenUnits } from '../rules/set-up';
import type { Match, Played } from './types';
import { actOption, has, mayTake } from './units';

export function revealOptions(match: Match, unit: Played): Choice[] {
  const request = (target: Played, distance = 0): Request => ({
    action: 'revealHidden',
    input: { unit, target, distance },
  });
  return match
    .enemiesOf(unit)
    .filter((enemy) => has(match, enemy, hiddenUnits))
    .map((target) => ({
      key: 'act',
      name: 'REVEAL',
      label: `Reveal ${target.name}`,
      target,
      value: () => resolve(match, request(target, distanceBetween(match, unit, target))),
      leadsTo: () => request(target, knownDistance(match, unit, target)),
    }));
}

/** A sniper hides only where any other unit could. */
export function hideOption(match: Match, unit: Played): Choice {
  const hiding = { action: 'hide', input: { unit } };
  if (!mayTake(match, unit, hide)) return undefined;
  const terrain = terrainOf(match).filter(conceals);
  const isConcealed = unit.bases.every((base) => terrain.some(({ outline }) => encloses(outline, base)));
  const message = 'It stands in no terrain that would conceal it.';
  return {
    ...actOption(match, 'HIDE', 'Hide in the woods, ruins or other cover where it stands', hiding),
    objections: () => (isConcealed ? [] : [{ code: 'CANNOT_ACT', message, rule: hiddenUnits }]),
  };
}
