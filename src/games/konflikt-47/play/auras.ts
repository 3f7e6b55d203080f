// Officers, medics, horrors and any other rule that reaches from one unit to another.
import { LIMITS } from '../../../engine/core/limits';
import { groupBy } from '../../../engine/core/lists';
import { isWithin, knownDistance, matters, type Request, standing } from '../../../engine/play';
import type { RuleInstance } from '../../../engine/rules/keywords';
import { AURA } from '../actions/morale';
import { hooks, type Points } from '../hooks';
import type { Konflikt47UnitInput } from '../inputs/unit';
import type { Match, Played } from './types';
import { parsed } from './units';

/** What a request lists as near: a unit's name, and only those of its keywords that reach. */
export type Bearer = Pick<Konflikt47UnitInput, 'name' | 'models' | 'rules'>;

interface Aura {
  readonly source: Played;
  readonly reach: number;
  readonly bearer: Bearer;
  /** Its keywords' highest value, so that the best officer is asked about first. */
  readonly rank: number;
}

const FROM_FRIENDS = Object.keys(hooks).filter((key): key is keyof Points => Object.hasOwn(hooks, key));
const FROM_FOES = ['dread'] as const;

/** The auras that one unit has for another, wherever the two stand. */
export function aurasOf(match: Match, source: Played, unit: Played): Aura[] {
  const { keywords } = parsed(match, source);
  if (keywords.length === 0) return [];
  const { referee } = match;
  const listeners = (source.player === unit.player ? FROM_FRIENDS : FROM_FOES)
    .filter((point) => hooks[point].roles.some((role) => role === 'nearby'))
    .flatMap((point) => referee.rulebook.listenersAt(point).filter(({ role }) => role === 'asNearby'));
  const reaching = keywords.filter(({ rule }) => listeners.some((each) => each.hooks.get(rule)?.length));
  const reachOf = (keyword: RuleInstance): number =>
    referee.peek('aura', undefined, { asNearby: [keyword] })[0]?.value ?? AURA;
  return [...groupBy(reaching, reachOf)].map(([reach, some]) => {
    const rules = some.map(({ rule, value }) => (value === undefined ? rule.name : `${rule.name} (${value})`));
    const rank = Math.max(...some.map(({ value }) => Number(value) || 0));
    return { source, reach, rank, bearer: { name: source.name, models: 1, rules } };
  });
}

/**
 * The auras that reach a unit, other than those of `except`, which the request has already. On a real table the players
 * are asked about each that would change the ruling that `request` builds. Without `request`, nothing is asked.
 */
export function aurasOn(
  match: Match,
  unit: Played,
  except?: Played,
  request?: (near: readonly Bearer[]) => Request,
): Bearer[] {
  const place = standing(match, unit);
  const isAbout = (other: Played): boolean =>
    other.inGame && (standing(match, other) === place || (other.onTable && place.onTable));
  const auras = match.units
    .flatMap((other) => (other !== unit && other !== except && isAbout(other) ? aurasOf(match, other, unit) : []))
    .sort((a, b) => b.rank - a.rank);
  const near: Bearer[] = [];
  for (const { source, reach, bearer } of auras) {
    const apart = knownDistance(match, unit, source);
    const isTold = (): boolean =>
      request !== undefined &&
      matters(match, request(near), request([...near, bearer])) &&
      isWithin(match, unit, source, reach);
    // One place is left for an assaulting horror, which counts from any distance.
    if (near.length < LIMITS.units - 1 && (apart === undefined ? isTold() : apart <= reach)) near.push(bearer);
  }
  return near;
}

/** A test of the unit's, with the auras that reach it. */
export function withAuras(match: Match, unit: Played, action: string, more: object, asks = true): Request {
  const request = (nearby: readonly Bearer[]): Request => ({ action, input: { unit, nearby, ...more } });
  return request(aurasOn(match, unit, undefined, asks ? request : undefined));
}
