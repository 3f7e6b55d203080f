import type { Objection } from '../../../engine/kit';
import { type Choice, described, forgetPlaceOf, move } from '../../../engine/play';
import { difficultGround } from '../conventions';
import { INCH } from '../movement/spacing';
import { INCHES_PER_INCH_OF_HEIGHT } from '../movement/terrain';
import type { Ground } from '../types';
import { endMelees, whileInMelee } from './contact';
import { forgetLinesOfFire } from './cover';
import { forgetDeeds, hasDone, noteDone } from './deeds';
import type { Match, MoveOrder, Played } from './types';
import { parsed } from './units';

/** A piece on which every rule about terrain has something to say. */
const WORST_GROUND: Ground = { impassable: false, difficult: true, height: 99, cover: () => 'HEAVY' };

/** What players who move a unit by hand must know about terrain. */
export function groundRules(match: Match, unit: Played): string {
  const { referee } = match;
  const holders = { asUnit: parsed(match, unit).keywords };
  const heard = (['terrainEffect', 'findsDifficult', 'climbingRate'] as const).flatMap((point) =>
    referee.peek(point, WORST_GROUND, holders).map(({ rule }) => `${rule.name}: ${rule.text}`),
  );
  const slowed = referee.choose(difficultGround) < 1 ? ', and touching Difficult Terrain halves the move' : '';
  return [`Crossing terrain costs ${INCHES_PER_INCH_OF_HEIGHT} times its height${slowed}.`, ...new Set(heard)].join(
    ' ',
  );
}

/** What follows any change of a unit's place. */
export function hasMoved(match: Match, unit: Played): void {
  forgetPlaceOf(match, unit);
  forgetLinesOfFire(match);
  endMelees(match, unit);
}

/** Moves a unit, and says whether it went. `advice` is for players who move it by hand. */
export function go(match: Match, unit: Played, order: MoveOrder, advice?: string): boolean {
  const went = move(match, unit, match.measured ? order : { ...order, text: advice }) !== undefined;
  if (went) hasMoved(match, unit);
  return went;
}

/** How far a unit may move in some way, and why it may not. */
export function reachOf(
  match: Match,
  unit: Played,
  order: MoveOrder,
): { allowance: number; objections: readonly Objection[] } {
  const { move: way, objections } = described(match, unit, order);
  const allowance = way?.allowance ?? 0;
  if (objections.length > 0) return { allowance, objections };
  return {
    allowance,
    objections: allowance > 0 ? whileInMelee(match, unit) : [{ code: 'CANNOT_MOVE', message: 'Its Move is 0.' }],
  };
}

function moving(match: Match, unit: Played, kind: MoveOrder['kind'], label: string, done: () => void): Choice {
  const { allowance, objections } = reachOf(match, unit, { kind });
  const { length } = match.referee;
  const value = (): void => {
    const order = { kind, optional: true, text: `Move ${unit.name} up to ${length(allowance)}.` };
    done();
    go(match, unit, order, `It stays over ${length(INCH)} from enemies. ${groundRules(match, unit)}`);
  };
  return { key: 'move', name: kind, label: `${label} up to ${length(allowance)}`, value, objections: () => objections };
}

export function moveChoices(match: Match, unit: Played): Choice[] {
  const walk = (): void => {
    noteDone(unit, 'moved');
    forgetDeeds(unit, 'tried');
  };
  const run = (): void => {
    noteDone(unit, 'may run', false);
    noteDone(unit, 'ceased fire');
  };
  return [
    !hasDone(unit, 'moved') && !hasDone(unit, 'attacked') && moving(match, unit, 'MOVE', 'Move', walk),
    hasDone(unit, 'may run') && moving(match, unit, 'HIT_AND_RUN', 'Hit and Run: move', run),
  ];
}
