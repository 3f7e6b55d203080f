import type { Objection } from '../../../engine/kit';
import { about, choose, type Option } from '../../../engine/play';
import { gameFigure, HEXES, knownFigure } from './figures';
import { MOST_MARKERS } from './markers';
import { because } from './rulings';
import type { Actor } from './types';

/** How one field of the action input is played. The action's own check decides whether the unit may use it at all. */
export interface PlayedAbility {
  readonly label: string;
  /** Whether it is listed, for one that every unit has. */
  readonly isListed?: (actor: Actor) => boolean;
  /** What the state of the game has against it. */
  readonly objections?: (actor: Actor, action: string) => readonly Objection[];
  /** Asks for whatever its ruling takes, and acts on what comes of it. */
  readonly perform: (actor: Actor, action: string) => unknown;
}

export type PlayedAbilities = Readonly<Record<string, PlayedAbility>>;

/** Asks the unit's own player. */
export function pick<Value>(
  { match, unit }: Actor,
  key: string,
  text: string,
  options: readonly (Option<Value> | false)[],
): Value | undefined {
  return choose(match, about(unit, key, text), options);
}

export function answer<Value>(name: string, label: string, value: Value): Option<Value> {
  return { key: 'answer', name, label, value };
}

export function roomForMarker({ match }: Actor): Objection[] {
  return because('TOO_MANY', match.markers.length >= MOST_MARKERS && `A game holds at most ${MOST_MARKERS} markers.`);
}

export function reachFigure({ match, unit }: Actor, name: string): number {
  return gameFigure(match, unit, `reach of ${name}`, `the reach of ${name} in hexes`, HEXES);
}

/** A reach that has not been given yet rules nothing out. */
export function knownReach({ match }: Actor, name: string): number {
  return knownFigure(match, `reach of ${name}`) ?? Infinity;
}
