import {
  about,
  deployNext,
  move,
  nextTurn,
  pass,
  type PlayRules,
  type Request,
  resolve,
  rollOff,
  yesOrNo,
} from '../../../engine/play';
import { upkeepAt } from '../actions/upkeep';
import { firstTurn } from '../conventions';
import type { Moment, Weapon } from '../types';
import { standing } from '../unit';
import { pick } from './ability';
import { activateNext } from './activation';
import { isUrban } from './board';
import { detonateNext, lookForMines } from './charges';
import { clockOf, fortificationOf, markersOf, noteKey, noteOn, removeMarker } from './markers';
import { makeOwedMoves } from './moving';
import { giveUp } from './rulings';
import type { Match, Played, Types } from './types';
import { enlist, read } from './units';

/** The manual leaves a game's length to its mission. */
export const USUAL_TURNS = 6;

const sideOf = (match: Match): string => match.notes.oneOf('side', match.players) ?? match.players[0];

/** Those that are down have their upkeep too, since they may be healed. */
const unitsOfSide = (match: Match): Played[] => match.units.filter(({ player }) => player === sideOf(match));

/** Runs one unit's part of a phase in each step, and gives false once all have had theirs. */
function eachInTurn(match: Match, units: readonly Played[], run: (unit: Played) => void): boolean {
  const unit = units.find(({ index }) => index >= (match.notes.number('next unit') ?? 0));
  match.notes.set('next unit', unit && unit.index + 1);
  if (unit) run(unit);
  return unit !== undefined;
}

function setDown(match: Match, unit: Played): void {
  if (move(match, unit, { kind: 'DEPLOY', position: { urban: isUrban(match) } })) return;
  giveUp({ match, unit }, `${unit.name} has no room in its zone, and waits in reserve.`);
}

function beginSideTurn(match: Match, player: string): void {
  match.notes.set('side', player);
  match.notes.add('clock');
  match.known.forget((key) => key.startsWith('smoke'));
  match.tell('side-began', `It is the turn of ${player}.`, { player });
  match.phase = 'start-of-turn';
}

function beginRound(match: Match): void {
  if (nextTurn(match)) beginSideTurn(match, match.notes.oneOf('first', match.players) ?? match.players[0]);
}

/** Makes the upkeep ruling. One that only gives actions back, or is for a unit that is down, is not worth an event. */
function upkeep(match: Match, unit: Played, moment: Moment): void {
  const { input } = unit;
  const { unit: after = input, moves = [] } = upkeepAt(moment)(read(match, unit), match.newReferee());
  const isQuiet =
    moves.length === 0 &&
    after.effects.length === input.effects.length &&
    standing(after).length === standing(input).length;
  if (isQuiet || unit.destroyed) {
    match.replace(unit, after);
    return;
  }
  makeOwedMoves(match, resolve(match, { action: moment === 'START' ? 'startOfTurn' : 'endOfTurn', input: { unit } }));
}

function shellsOf(match: Match, unit: Played): Weapon[] {
  return read(match, unit).weapons.filter(({ breech }) => breech === 'main gun');
}

function preload(match: Match, unit: Played): void {
  const request = (weapon: string): Request => ({ action: 'preloadBreech', input: { unit, weapon } });
  const options = shellsOf(match, unit).map(({ name }) => ({
    key: 'act',
    name,
    label: name,
    value: name,
    leadsTo: () => request(name),
  }));
  const shell = pick<string | undefined>(
    { match, unit },
    'preload',
    `Which shell does ${unit.name} start with in its gun?`,
    [...options, pass('Load none')],
  );
  if (shell !== undefined) resolve(match, request(shell));
}

function startOfTurnFor(match: Match, unit: Played): void {
  const arrives = about(unit, 'reserve', `${unit.name} is in reserve. Does the mission bring it on now?`);
  if (unit.where === 'RESERVE' && !unit.destroyed && yesOrNo(match, arrives)) setDown(match, unit);
  for (const marker of markersOf(match, 'vanish'))
    if (match.notes.text(noteKey(marker, 'unit')) === unit.id) removeMarker(match, marker);
  if (unit.where === 'TABLE') upkeep(match, unit, 'START');
  if (unit.onTable) lookForMines(match, unit);
}

function endOfTurnFor(match: Match, unit: Played): void {
  for (const note of ['done', 'moved', 'attacked', 'tried', 'by', 'used free']) unit.notes.set(note, undefined);
  if (unit.where === 'TABLE') upkeep(match, unit, 'END');
}

function ageMarkers(match: Match): void {
  for (const wall of markersOf(match, 'fortification')) {
    const fortification = { ...fortificationOf(match, wall), facings: undefined };
    const resolved = fortification.struck
      ? resolve(match, { action: 'wearFortification', input: { fortification } }, wall.player)
      : undefined;
    const [worn] = resolved?.details.fortifications ?? [];
    if (worn) noteOn(match, wall, { strength: worn.fortification.strength, struck: undefined });
  }
  for (const marker of match.markers.filter(
    (each) => (match.notes.number(noteKey(each, 'until')) ?? Infinity) <= clockOf(match),
  )) {
    removeMarker(match, marker);
    match.tell('expired', `${marker.label} is taken off the board.`, { player: marker.player });
  }
}

export const phases: PlayRules<Types>['phases'] = {
  deployment(match) {
    if (!deployNext(match, (unit) => setDown(match, unit))) match.phase = 'preparation';
  },
  preparation(match) {
    for (const unit of match.units) enlist(match, unit);
    if (
      eachInTurn(
        match,
        match.units.filter((unit) => unit.inGame && shellsOf(match, unit).length > 0),
        (unit) => preload(match, unit),
      )
    )
      return;
    if (match.referee.choose(firstTurn))
      match.notes.set('first', rollOff(match, 'first-turn', 'Roll off for the first turn.'));
    beginRound(match);
  },
  'start-of-turn'(match) {
    if (!eachInTurn(match, unitsOfSide(match), (unit) => startOfTurnFor(match, unit))) match.phase = 'timers';
  },
  timers(match) {
    if (!detonateNext(match, 'START_OF_TURN')) match.phase = 'actions';
  },
  actions(match) {
    if (!activateNext(match, sideOf(match))) match.phase = 'end-of-turn';
  },
  'end-of-turn'(match) {
    const side = sideOf(match);
    for (const unit of unitsOfSide(match)) endOfTurnFor(match, unit);
    ageMarkers(match);
    if (clockOf(match) % 2 === 1) beginSideTurn(match, match.opponentOf(side));
    else match.phase = 'end-of-round';
  },
  'end-of-round'(match) {
    if (!detonateNext(match, 'END_OF_ROUND')) beginRound(match);
  },
};
