// One volley: whether it may be fired, what must be asked first, and its ruling.
import { sum } from '../../../engine/core/lists';
import { highestOf } from '../../../engine/dice';
import type { Objection } from '../../../engine/kit';
import {
  about,
  choose,
  distanceBetween,
  knownDistance,
  objectionsTo,
  type Option,
  pass,
  type Request,
  type Settle,
  tellRefused,
} from '../../../engine/play';
import { asSent } from '../../../engine/play/requests';
import { hasNco } from '../attack/damage/troops';
import { holdersFor } from '../attack/weapons';
import { open } from '../conventions';
import type { Konflikt47UnitInput } from '../inputs/unit';
import { aurasOn, type Bearer } from './auras';
import { harming } from './harm';
import type { Attack, Match, Played, Types } from './types';
import { parsed } from './units';
import { askView, isSpotted, knownView, revealHidden } from './view';
import { firingWeapons, type Volley, volleysAt } from './volleys';

/** A unit that means to shoot at another. */
export interface Aim {
  readonly unit: Played;
  readonly target: Played;
  /** The unit as the shot takes it, where that is not as it stands. */
  readonly as?: Partial<Konflikt47UnitInput>;
  /** Fields that the occasion settles: that it is a reaction, or the round that an Ambush has loaded. */
  readonly more?: Attack;
  /** In place of the view as the two units stand. */
  readonly view?: () => Attack;
  /** Enough of the view to say whether the shot may be made. */
  readonly glance?: () => Attack;
}

export interface Fire extends Aim {
  readonly volley: Volley;
}

export function darkness(match: Match): Attack {
  const visibility = match.notes.number('visibility');
  return visibility === undefined ? {} : { night: true, visibility };
}

function shotWith(match: Match, { unit, target, as, more, volley }: Fire, view: Attack): Attack {
  const { using, needs = [], round, indirect } = volley;
  const shot = { attacker: as ? unit.with(as) : unit, target, round, indirect, ...darkness(match), ...view, ...more };
  const mayFire = (name: string): boolean =>
    using?.length === 1 ||
    needs.includes(name) ||
    objectionsTo(match, { input: { ...shot, using: [name] } }).length === 0;
  const able = using?.filter(mayFire);
  return { ...shot, using: able?.length ? able : using };
}

/** Sight is not worked out for a target that is out of range anyway. */
function viewOf(match: Match, aim: Aim, closely = true): Attack {
  const { unit, target, view } = aim;
  if (view) return view();
  const distance = knownDistance(match, unit, target) ?? 0;
  const weapons = firingWeapons(parsed(match, unit));
  const isBeyond = ({ name, range }: (typeof weapons)[number]): boolean =>
    distance > range &&
    objectionsTo(match, { input: shotWith(match, { ...aim, volley: { words: '', using: [name] } }, { distance }) })
      .length > 0;
  return match.measured && weapons.every(isBeyond) ? { distance } : knownView(match, unit, target, closely);
}

/** For several volleys at one target, which share the work of looking at it. */
export function looking(match: Match, aim: Aim): Aim {
  let view: Attack | undefined;
  return { ...aim, glance: aim.glance ?? (() => (view ??= viewOf(match, aim, false))) };
}

export function objectionsToFire(match: Match, fire: Fire): readonly Objection[] {
  const view = fire.glance?.() ?? viewOf(match, fire);
  // Until the players give the distance and the arc, the volley is judged at those that suit it.
  const nearest = new Set(firingWeapons(parsed(match, fire.unit)).map(({ minimumRange }) => minimumRange));
  const guesses = [...(view.distance === undefined ? nearest.add(0) : [view.distance])].map((distance) => ({
    ...view,
    distance,
  }));
  const judged = (guess: Attack): readonly Objection[] => objectionsTo(match, { input: shotWith(match, fire, guess) });
  const [first = view, ...others] = guesses;
  const found = judged(first);
  const mayBear = !match.measured && view.outOfArc === undefined && found.some(({ code }) => code === 'CANNOT_FIRE');
  const hopes: Attack[] = found.length > 0 ? [...others, ...(mayBear ? [{ ...first, outOfArc: true }] : [])] : [];
  const objections = hopes.some((guess) => judged(guess).length === 0) ? [] : found;
  return objections.length === 0 && view.outOfSight && !isSpotted(match, fire.unit, fire.target)
    ? [{ code: 'NO_LINE_OF_SIGHT', message: 'Nobody sees the target, to spot for the shot.' }]
    : objections;
}

/** The parts of an option that leads to a volley. It has odds once the distance is known. */
export function leadingTo(match: Match, fire: Fire): Pick<Option<unknown>, 'objections' | 'oddsFrom'> {
  const oddsFrom = (): Request | undefined => {
    const view = viewOf(match, fire);
    if (view.distance === undefined) return undefined;
    return { input: { ...shotWith(match, fire, view), nearTarget: aurasOn(match, fire.target, fire.unit) } };
  };
  return { objections: () => objectionsToFire(match, fire), oddsFrom };
}

/** Why no volley at all could be fired. */
export function objectionsToAim(match: Match, aim: Aim): readonly Objection[] {
  const looked = looking(match, aim);
  let first: readonly Objection[] | undefined;
  for (const volley of volleysAt(match, aim.unit, aim.target)) {
    const objections = objectionsToFire(match, { ...looked, volley });
    if (objections.length === 0) return objections;
    first ??= objections;
  }
  return first ?? [{ code: 'NO_WEAPON', message: 'It has nothing to shoot with.' }];
}

/** Asks what a real table must tell, and gives whatever then bars the volley. */
export function examine(match: Match, fire: Fire): readonly Objection[] {
  const { unit, target } = fire;
  if (!match.measured) {
    distanceBetween(match, unit, target);
    revealHidden(match);
    askView(match, unit, target, shotWith(match, fire, viewOf(match, fire)));
    if (viewOf(match, fire).outOfSight && objectionsToFire(match, fire).length === 0)
      isSpotted(match, unit, target, true);
  }
  return objectionsToFire(match, fire);
}

/** It gives false, and tells the players why, if the volley proves impossible. */
export function confirm(match: Match, fire: Fire): boolean {
  const objections = examine(match, fire);
  if (objections.length > 0) tellRefused(match, objections, fire.unit, fire.target);
  return objections.length === 0;
}

/** The player picks among the volleys at a target that is settled. Undefined where none proves possible. */
export function chooseFire(match: Match, aim: Aim): Fire | undefined {
  const { unit, target } = aim;
  if (objectionsToAim(match, aim).length === 0) distanceBetween(match, unit, target);
  const volley = choose(match, about(unit, 'weapons', `What does ${unit.name} fire at ${target.name}?`), () => {
    const looked = looking(match, aim);
    return volleysAt(match, unit, target).map((each) => ({
      key: 'shoot',
      name: each.name,
      label: `Shoot${each.words}`,
      target,
      value: each,
      ...leadingTo(match, { ...looked, volley: each }),
    }));
  });
  if (!volley) return undefined;
  return confirm(match, { ...aim, volley }) ? { ...aim, volley } : chooseFire(match, aim);
}

function carriedBy(match: Match, unit: Played): string[] {
  return [...new Set(parsed(match, unit).weapons.flatMap(({ name, count }) => (count > 0 ? [name] : [])))];
}

/** Whom a firer who picks every casualty, as a sniper does, aims at. */
function askAim(match: Match, { unit, target, as }: Fire, shot: Attack): string | undefined {
  const [own, theirs] = [parsed(match, unit), parsed(match, target)];
  const { order = 'FIRE' } = { ...unit.input, ...as };
  const attack = { facing: 'FRONT', inBuilding: false, targetMoved: false } as const;
  const picks = firingWeapons(own).some((weapon) => {
    const firing = { unit: own, weapon, order, reaction: shot.reaction };
    const context = { ...firing, target: theirs, attack, cover: 'NONE', longRange: false, atArmour: false } as const;
    return (
      (shot.using?.includes(weapon.name) ?? true) && match.referee.peek('aimed', context, holdersFor(firing)).length > 0
    );
  });
  if (!picks || target.input.type !== 'INFANTRY' || theirs.models < 2) return undefined;
  return choose(match, about(unit, 'aim', `Whom in ${target.name} does ${unit.name} aim at?`), [
    hasNco(theirs, match.referee) && { key: 'answer', name: 'leader', label: 'The leader', value: 'leader' },
    ...carriedBy(match, target).map((name) => ({ key: 'answer', name, label: `A man with: ${name}`, value: name })),
  ]);
}

/** The weapon whose bearers a unit's owner gives up first, where the players have agreed to say. */
export function askLosses(match: Match, unit: Played): string[] | undefined {
  const names = unit.input.type === 'INFANTRY' && unit.input.models > 1 ? carriedBy(match, unit) : [];
  if (names.length < 2 || !match.referee.choose(open.casualties)) return undefined;
  return choose<Types, string[] | undefined>(match, about(unit, 'casualties', `Who in ${unit.name} falls first?`), [
    pass('The most plainly armed'),
    ...names.map((name) => ({ key: 'answer', name, label: `Men with: ${name}`, value: [name] })),
  ]);
}

/** A few shots at many men cannot kill half of them. The odds are asked only then, since they are then cheap. */
function mayForceCheck(match: Match, { unit, target }: Fire, shot: Attack): boolean {
  const weapons = firingWeapons(parsed(match, unit)).filter(({ name }) => shot.using?.includes(name) ?? true);
  if (2 * sum(weapons, ({ count, shots }) => count * highestOf(shots)) >= target.input.models) return true;
  const [odds] = match.sitting.rule(asSent(match, { input: shot })).odds({ measures: ['MORALE_CHECK'] });
  return (odds?.mean ?? 0) > 0;
}

/** The whole request for a volley that has been confirmed. */
export function prepare(match: Match, fire: Fire): Attack {
  // An amendment since then makes a real table forget what it was told.
  if (!fire.view && knownDistance(match, fire.unit, fire.target) === undefined) examine(match, fire);
  const plain = shotWith(match, fire, viewOf(match, fire));
  const shot = { ...plain, aimAt: askAim(match, fire, plain), targetLoses: askLosses(match, fire.target) };
  let checks: boolean | undefined;
  const request = (near: readonly Bearer[]): Request => ({ input: { ...shot, nearTarget: near } });
  const nearTarget = aurasOn(
    match,
    fire.target,
    fire.unit,
    request,
    () => (checks ??= mayForceCheck(match, fire, shot)),
  );
  return { ...shot, nearTarget };
}

export function discharge(match: Match, fire: Fire, shot = prepare(match, fire), settle?: Settle<Types>): boolean {
  return harming(match, fire.target, { input: shot }, settle) !== undefined;
}
