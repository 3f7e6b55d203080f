import { type Hex, hexDistance } from '../../../engine/board/hexes';
import { capitalised } from '../../../engine/core/names';
import type { Objection } from '../../../engine/kit';
import {
  about,
  askFact,
  askCount,
  choose,
  described,
  forgetPlaceOf,
  type Marker,
  move,
  type Moved,
  pass,
  type Resolved,
} from '../../../engine/play';
import { Crew } from '../actions/crew';
import { runCost } from '../conventions';
import type { Referee } from '../hooks';
import { CACHE_REACH } from '../rules/ammo-drop';
import type { Unit, UnitInput } from '../types';
import { checkActive, standing } from '../unit';
import { isUrban } from './board';
import { minesAgainst, trigger } from './charges';
import { gameFigure, HEXES, moveFigure } from './figures';
import { groundFact } from './ground';
import { liesIn, markersOf, noteOn } from './markers';
import { declareReaction, react, watchersOf } from './reactions';
import { because, giveUp } from './rulings';
import type { Actor, Match, Offer, Played, Types } from './types';
import { objectionsToUnit, read } from './units';

function acrossBoard(match: Match, unit: Played, route: readonly Hex[], watchers: readonly Played[]): void {
  const end = unit.hex;
  const reactions = watchers.flatMap((watcher) => declareReaction(match, watcher, unit, route) ?? []);
  let expected = end;
  for (const [step, hex] of route.entries()) {
    // The unit stays where it fell, or where an amendment has put it.
    if (!unit.onTable || unit.hex !== expected) return;
    unit.hex = expected = hex;
    const caches = markersOf(match, 'ammo-cache').filter(({ hexes = [] }) =>
      hexes.some((each) => hexDistance(each, hex) <= CACHE_REACH),
    );
    for (const cache of caches) noteOn(match, cache, { [`passed by ${unit.index}`]: true });
    for (const mine of minesAgainst(match, unit)) if (liesIn(mine, hex)) trigger(match, mine, unit);
    for (const reaction of reactions) if (reaction.step === step) react(match, reaction, unit);
  }
}

function acrossTable(match: Match, unit: Played, watchers: readonly Played[]): void {
  while (unit.onTable) {
    const options = minesAgainst(match, unit).map((mine) => ({
      key: 'answer',
      name: mine.id,
      label: mine.label,
      value: mine,
    }));
    const text = `Did ${unit.name} enter the hex of a mine? Name them in the order that it did.`;
    const mine = choose<Types, Marker | undefined>(match, about(unit, 'mine', text), [pass('No'), ...options]);
    if (!mine) break;
    trigger(match, mine, unit);
  }
  for (const watcher of watchers) {
    const reaction = unit.onTable ? declareReaction(match, watcher, unit, [undefined]) : undefined;
    if (!reaction) continue;
    react(match, reaction, unit);
    // What the players said was of a point on the way.
    forgetPlaceOf(match, unit);
  }
}

/** What a unit meets on a move that it has made: mines and, unless it was only set down, Overwatch. */
export function meetHazards(match: Match, unit: Played, { hexes }: Moved<Types>, isSetDown = false): void {
  const watchers = isSetDown ? [] : watchersOf(match, unit);
  if (match.board) acrossBoard(match, unit, hexes, watchers);
  else acrossTable(match, unit, watchers);
}

/** Makes the moves that a ruling has given. */
export function makeOwedMoves(match: Match, resolved: Resolved<Types> | undefined): void {
  for (const { unit, kind, forced } of resolved?.moves ?? []) {
    const moved = move(match, unit, { kind, optional: !forced, position: { urban: isUrban(match) } });
    if (moved) meetHazards(match, unit, moved, kind === 'VANISH');
  }
}

/** The unit with a run paid for. It objects if some member cannot pay. */
function afterRunning(match: Match, unit: Unit, referee: Referee): UnitInput {
  const crew = new Crew(unit, referee);
  const cost = match.referee.choose(runCost);
  if (standing(unit.input).some((member) => crew.take(cost, [member]) === undefined))
    referee.object({ code: 'CANNOT_MOVE', message: 'A run takes an action from every member who is standing.' });
  return crew.paid();
}

function objectionsToMoving({ match, unit }: Actor, kind: 'MOVE' | 'RUN'): readonly Objection[] {
  if (unit.notes.has('moved')) return because('ALREADY_USED', 'It has moved this turn.');
  return objectionsToUnit(match, unit, (parsed, referee) => {
    referee.turnTo(kind);
    checkActive(parsed, referee, kind);
    if (kind === 'RUN') afterRunning(match, parsed, referee);
  });
}

/** A vehicle that redlines has a Move of its own, which the manual does not give. */
function redlineFigure({ match, unit }: Actor): number {
  const name = `redline move of ${unit.input.name ?? unit.index}`;
  return gameFigure(match, unit, name, `the Move of ${unit.name} while it redlines`, { ...HEXES, least: 1 });
}

function moveOrRun(actor: Actor, kind: 'MOVE' | 'RUN'): void {
  const { match, unit } = actor;
  const speed = unit.input.hexesMoved === undefined ? undefined : redlineFigure(actor);
  if (speed === undefined) moveFigure(match, unit);
  const urban = isUrban(match);
  if (urban && !match.board && unit.input.type === 'INFANTRY') askFact(match, groundFact(unit));
  const position = { urban, ...(speed && { unit: unit.with({ move: speed }) }) };
  const moved = unit.onTable ? move(match, unit, { kind, position }) : undefined;
  if (!moved) {
    giveUp(actor, `${unit.name} has nowhere to go.`);
    return;
  }
  unit.notes.set('moved', kind);
  if (kind === 'RUN') match.replace(unit, afterRunning(match, read(match, unit), match.newReferee()));
  if (speed) {
    const asked = about(unit, 'hexes-moved', `How many hexes did ${unit.name} move?`);
    const most = described(match, unit, { kind, position }).move?.allowance ?? speed;
    match.update(unit, { hexesMoved: match.board ? moved.hexes.length : askCount(match, asked, 1, most) });
  }
  meetHazards(match, unit, moved);
}

export function moveOffers(actor: Actor): Offer[] {
  return (['MOVE', 'RUN'] as const).map((kind) => ({
    ...{ key: 'move', name: kind, label: capitalised(kind.toLowerCase()) },
    value: () => moveOrRun(actor, kind),
    objections: () => objectionsToMoving(actor, kind),
  }));
}
