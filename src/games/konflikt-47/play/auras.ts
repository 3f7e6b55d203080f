// Officers, medics, horrors and any other rule that reaches from one unit to another.
import { LIMITS } from '../../../engine/core/limits';
import { groupBy } from '../../../engine/core/lists';
import { askWhoIsNear, knownWithin, matters, type Request, standing } from '../../../engine/play';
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
  /** Its keywords' highest value, so that the best officer is listed first. */
  readonly rank: number;
  /** It does more than bear on morale. */
  readonly tends: boolean;
}

const FOR_FRIENDS = Object.keys(hooks)
  .filter((key): key is keyof Points => Object.hasOwn(hooks, key))
  .filter((point) => hooks[point].roles.some((role) => role === 'nearby'));

function aurasAt(match: Match, source: Played, points: readonly (keyof Points)[]): Aura[] {
  const referee = match.newReferee();
  const actsAt = (at: readonly (keyof Points)[], { rule }: RuleInstance): boolean =>
    at.some((point) =>
      referee.rulebook.listenersAt(point).some((each) => each.role === 'asNearby' && each.hooks.get(rule)?.length),
    );
  const reaching = parsed(match, source).keywords.filter((keyword) => actsAt(points, keyword));
  const reachOf = (keyword: RuleInstance): number =>
    referee.peek('aura', undefined, { asNearby: [keyword] })[0]?.value ?? AURA;
  return [...groupBy(reaching, reachOf)].map(([reach, some]) => {
    const rules = some.map(({ rule, value }) => (value === undefined ? rule.name : `${rule.name} (${value})`));
    const rank = Math.max(...some.map(({ value }) => Number(value) || 0));
    const tends = some.some((keyword) => actsAt(['heal'], keyword));
    return { source, reach, rank, tends, bearer: { name: source.input.name ?? source.id, models: 1, rules } };
  });
}

const READ = { friends: new WeakMap<object, Aura[]>(), foes: new WeakMap<object, Aura[]>() };

/** The auras that one unit has for another, wherever the two stand. An enemy's only one is its dread. */
export function aurasOf(match: Match, source: Played, unit: Played): Aura[] {
  if (source.input.rules.length === 0) return [];
  const isFriend = source.player === unit.player;
  const read = isFriend ? READ.friends : READ.foes;
  const auras = read.get(source.input) ?? aurasAt(match, source, isFriend ? FOR_FRIENDS : ['dread']);
  read.set(source.input, auras);
  return auras;
}

/**
 * The auras that reach a unit, other than those of `except`, which the request has already. On a real table the players
 * are asked about those that would change the ruling that `request` builds. Without `request`, nothing is asked, and
 * unless `mayTest` holds, nothing is asked about morale.
 */
export function aurasOn(
  match: Match,
  unit: Played,
  except?: Played,
  request?: (near: readonly Bearer[]) => Request,
  mayTest = (): boolean => true,
): Bearer[] {
  const place = standing(match, unit);
  const isAbout = (other: Played): boolean =>
    other.inGame && (standing(match, other) === place || (other.onTable && place.onTable));
  const auras = match.units
    .flatMap((other) => (other !== unit && other !== except && isAbout(other) ? aurasOf(match, other, unit) : []))
    .sort((a, b) => b.rank - a.rank);
  const those = (isNear: boolean | undefined): Aura[] =>
    auras.filter(({ source, reach }) => knownWithin(match, unit, source, reach) === isNear);
  // One place is left for an assaulting horror, which counts from any distance.
  const near = those(true)
    .slice(0, LIMITS.units - 1)
    .map(({ bearer }) => bearer);
  if (!request) return near;
  const inDoubt = [...groupBy(those(undefined), ({ bearer }) => bearer.rules.join()).values()]
    .filter(([{ tends, bearer }]) => (tends || mayTest()) && matters(match, request(near), request([...near, bearer])))
    .flat();
  if (inDoubt.length === 0) return near;
  askWhoIsNear(match, unit, inDoubt);
  return aurasOn(match, unit, except, request, mayTest);
}

/** A test of the unit's, with the auras that reach it. */
export function withAuras(match: Match, unit: Played, action: string, more: object, asks = true): Request {
  const request = (nearby: readonly Bearer[]): Request => ({ action, input: { unit, nearby, ...more } });
  return request(aurasOn(match, unit, undefined, asks ? request : undefined));
}
