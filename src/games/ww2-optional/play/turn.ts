import { choose, deployNext, nextTurn, pass, type PlayRules, resolve, standing } from '../../../engine/play';
import { FRESH } from '../actions/upkeep';
import { turnSequence } from '../conventions';
import type { UnitInput } from '../types';
import { act } from './activation';
import { deployUnit, fireFreeRound, land, makeFreeMove, offerHiding } from './deployment';
import { openBridges } from './fieldworks';
import { settleAfloat, surveyTable } from './ground';
import { snipe, snipersOf } from './reactions';
import { emptyWrecks, settleCargo } from './transport';
import type { Match, Played, Types } from './types';

const TURN_NOTES = ['done', 'spent', 'stood under', 'retreated', 'hand weapon', 'drops', 'fired free', 'taken'];

/** A phase in which each of some units acts, a step at a time, for as long as `step` gives true. */
function eachUnit(takesPart: (unit: Played) => boolean, step: (match: Match, unit: Played) => unknown, next: string) {
  return (match: Match): void => {
    const unit = match.units.find((each) => takesPart(each) && !each.notes.flag('done'));
    unit?.notes.set('done', step(match, unit) !== true);
    if (unit) return;
    for (const each of match.units) each.notes.set('done', undefined);
    match.phase = next;
  };
}

function settle(match: Match, unit: Played): void {
  offerHiding(match, unit);
  settleAfloat(match, unit);
  if (unit.input.cargoMounted === undefined || match.passengersOf(unit).length > 0) settleCargo(match, unit);
}

/** The one squadron that bears on a player's roll for priority. */
function bestSquadron(match: Match, player: string): UnitInput[] {
  const strength = ({ models, startingModels = models }: UnitInput): number => models / startingModels;
  const squadrons = match
    .unitsOf(player)
    .flatMap(({ input }) =>
      input.type === 'CAVALRY' ? [{ ...input, startingModels: input.startingModels ?? input.models }] : [],
    );
  return squadrons.sort((a, b) => strength(b) - strength(a)).slice(0, 1);
}

function priority(match: Match): void {
  for (const unit of match.units) {
    if (unit.inGame && unit.input.disruptedTurns > 0 && match.turn > 0)
      resolve(match, { action: 'endOfTurn', input: { unit } });
    else if (unit.inGame) match.update(unit, FRESH);
    unit.notes.forget((note) => TURN_NOTES.includes(note));
  }
  if (!nextTurn(match)) return;
  openBridges(match);
  // Priority changes hands only on a win, so a tie that stands leaves it where it was.
  const holder = match.notes.oneOf('priority', match.players) ?? match.players[1];
  const roller = match.opponentOf(holder);
  const input = { own: bestSquadron(match, roller), enemy: bestSquadron(match, holder) };
  const first = resolve(
    match,
    { action: 'priorityRoll', input, opening: `${roller} asks for priority against ${holder}.` },
    roller,
  )?.measure('SUCCESS')
    ? roller
    : holder;
  for (const note of ['priority', 'acting']) match.notes.set(note, first);
  match.tell('priority', `${first} has priority.`, { player: first });
  match.phase = 'action';
}

function unactivated(match: Match, player: string): Played[] {
  const isReady = (unit: Played): boolean => !unit.notes.flag('done') && unit.input.spentOn !== 'EVADING';
  return match.unitsOf(player).filter((unit) => standing(match, unit).onTable && isReady(unit));
}

const actingPlayer = (match: Match): string => match.notes.oneOf('acting', match.players) ?? match.players[0];

function action(match: Match): void {
  emptyWrecks(match);
  const acting = actingPlayer(match);
  const player = [acting, match.opponentOf(acting)].find((each) => unactivated(match, each).length > 0);
  if (player === undefined) {
    match.phase = 'priority';
    return;
  }
  const unit = choose<Types, Played | undefined>(
    match,
    { player, key: 'activate', text: 'Which unit acts next?' },
    () => [
      ...unactivated(match, player).map((each) => ({ key: 'activate', label: each.name, unit: each, value: each })),
      unactivated(match, player).length > 1 && pass('Leave the rest as they are'),
    ],
  );
  for (const each of unit ? [unit] : unactivated(match, player)) each.notes.set('done', true);
  if (unit) match.tell('activated', `${unit.name} is activated.`, { unit });
  match.notes.set('acting', player);
  match.notes.set('active', unit?.id);
  match.phase = 'activation';
}

function activation(match: Match): void {
  const unit = match.find(match.notes.text('active'));
  if (!unit || !act(match, unit)) match.phase = 'reaction';
}

function reaction(match: Match): void {
  const waiting = match.opponentOf(actingPlayer(match));
  for (const unit of snipersOf(match, waiting)) snipe(match, unit);
  if (match.referee.choose(turnSequence)) match.notes.set('acting', waiting);
  match.phase = 'action';
}

const isOnTable = ({ onTable }: Played): boolean => onTable;

export const USUAL_TURNS = 6;

export const phases: PlayRules<Types>['phases'] = {
  survey(match) {
    surveyTable(match);
    for (const unit of match.units) {
      unit.notes.set('vehicle', unit.aboard);
      match.update(unit, { startingModels: unit.input.startingModels ?? unit.input.models });
    }
    match.phase = 'deployment';
  },
  deployment(match) {
    if (!deployNext(match, (unit) => deployUnit(match, unit))) match.phase = 'landing';
  },
  landing: eachUnit(({ notes, where }) => notes.flag('drops') && where === 'RESERVE', land, 'settling'),
  settling: eachUnit(isOnTable, settle, 'free-round'),
  'free-round': eachUnit(isOnTable, fireFreeRound, 'free-moves'),
  'free-moves': eachUnit(isOnTable, makeFreeMove, 'priority'),
  priority,
  action,
  activation,
  reaction,
};
