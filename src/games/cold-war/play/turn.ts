import { isDeepStrictEqual } from 'node:util';
import { recordOf } from '../../../engine/core/lists';
import type { Objection } from '../../../engine/kit';
import {
  about,
  choose,
  finish,
  knownDistance,
  lift,
  nextTurn,
  objectionsOf,
  objectionsTo,
  offer,
  type Option,
  pass,
  resolve,
  rollOff,
  standing,
} from '../../../engine/play';
import { FRESH } from '../actions/upkeep';
import { CHARGE } from '../attack/melee/counterattack';
import { goingToGround, timeOfDay } from '../conventions';
import { teamsAbleTo } from '../unit';
import { formationLastStands, startingTests } from './command';
import { arrive, callAircraft, deployOne, inReserve, RESERVES_FROM, springAmbush } from './deployment';
import { completeCard, judged } from './figures';
import { antiAircraft, fireOnce, objectionsToFiring } from './fire';
import { counterattackRound, fightOption, objectionsToAssault } from './melee';
import { moveUnit, orderOption } from './moving';
import { claimObjectives, hasFormation, takeObjectives } from './scenarios';
import { isOpeningFire } from './shooting';
import { activePlayer, firstPlayer, inMission } from './state';
import { objectionsToDismounting, settlePassengers } from './transport';
import type { Match, Played } from './types';
import { isStrikeAircraft, parsed } from './units';
import { changeSmoke } from './view';

type Phase = (match: Match) => void;

/** The notes that a unit keeps for one step, and those that it keeps for one turn. */
const OF_A_STEP = ['done', 'engaged', 'refusals'];
const OF_A_TURN = ['attempts', 'spearhead'];

function enter(match: Match, phase: string, forgotten = OF_A_STEP): void {
  for (const { notes } of match.units) notes.forget((key) => forgotten.includes(key));
  match.phase = phase;
}

/** Gives one unit of the player whose turn it is its part in a step. It gives false once each has had it. */
function withNext(match: Match, needs: (unit: Played) => boolean, act: (unit: Played) => void): boolean {
  const waiting = match.unitsOf(activePlayer(match)).filter((unit) => !unit.notes.flag('done') && needs(unit));
  // A commander's own Last Stand comes after the tests that he helps others with.
  const unit = waiting.find(({ input }) => !input.commander) ?? waiting[0];
  unit?.notes.set('done', true);
  if (unit) act(unit);
  return unit !== undefined;
}

/** The player picks a unit that has yet to act in this step, or ends the step. */
function activate(
  match: Match,
  step: string,
  takesPart: (unit: Played) => boolean,
  objections: (unit: Played) => readonly Objection[],
): Played | undefined {
  const player = activePlayer(match);
  const options = (): Option<Played | undefined>[] => [
    ...match
      .unitsOf(player)
      .filter((unit) => !unit.notes.flag('done') && takesPart(unit))
      .map((unit) => ({ key: 'activate', label: unit.name, unit, value: unit, objections: () => objections(unit) })),
    pass(`End the ${step} Step`),
  ];
  const unit = choose(match, { player, key: 'activate', text: `${step} Step: which unit is next?` }, options);
  unit?.notes.set('done', true);
  if (unit) match.tell('activated', `${unit.name} acts in the ${step} Step.`, { unit });
  return unit;
}

function beginTurnOf(match: Match, player: string): void {
  match.notes.set('active', player);
  match.notes.set('fire opened', undefined);
  match.tell('player-turn', `It is the turn of ${player}.`, { player });
  enter(match, 'starting', [...OF_A_STEP, ...OF_A_TURN]);
}

function cards(match: Match): void {
  for (const unit of match.units) completeCard(match, unit);
  const { night, changes } = match.referee.choose(timeOfDay);
  match.notes.set('night', night || undefined);
  match.notes.set('light changes', changes || undefined);
  match.phase = 'deployment';
}

function deployment(match: Match): void {
  if (deployOne(match)) return;
  if (inMission(match)) {
    const first = rollOff(match, 'first-turn', 'Roll for the first turn.');
    for (const key of ['first', 'opens']) match.notes.set(key, first);
  }
  if (nextTurn(match)) beginTurnOf(match, firstPlayer(match));
}

function starting(match: Match): void {
  const isShaken = ({ input }: Played): boolean => input.pinned || input.bailedOut + input.teamsLost > 0;
  const isPresent = (unit: Played): boolean => standing(match, unit).onTable;
  if (
    !withNext(
      match,
      (unit) => isShaken(unit) && isPresent(unit),
      (unit) => startingTests(match, unit),
    )
  )
    enter(match, 'formations');
}

/** The rest of the Starting Step, as far as it concerns the whole force. */
function formations(match: Match): void {
  const player = activePlayer(match);
  const { turn, notes } = match;
  formationLastStands(match, player, inMission(match));
  if (inMission(match) && !match.players.every((each) => hasFormation(match, each))) return finish(match);
  claimObjectives(match, player);
  if (notes.flag('light changes') && player !== firstPlayer(match)) {
    const request = { action: 'changeOfLight', input: { turn: Math.min(turn, LAST_ROLL) } };
    if (objectionsTo(match, request).length === 0 && resolve(match, request, player)?.measure('SUCCESS')) {
      notes.set('night', !notes.flag('night'));
      notes.set('light changes', undefined);
    }
  }
  if (notes.flag('reserves') && turn >= RESERVES_FROM && inReserve(match, player).length > 0) {
    const input = { turn: Math.min(turn, LAST_ROLL), firstTurn: RESERVES_FROM, atLeastOne: true };
    notes.set('arriving', resolve(match, { action: 'reserves', input }, player)?.details.unitsArriving);
  }
  enter(match, 'arrivals');
}

/** The last turn that the rolls for reserves and the light know of. */
const LAST_ROLL = 30;

function arrivals(match: Match): void {
  const player = activePlayer(match);
  if (
    withNext(
      match,
      ({ notes, where }) => where === 'RESERVE' && notes.flag('ambush'),
      (unit) => springAmbush(match, unit),
    )
  )
    return;
  if ((match.notes.number('arriving') ?? 0) > 0) {
    const options = inReserve(match, player).map((unit) => ({ key: 'activate', label: unit.name, unit, value: unit }));
    const unit = choose(match, { player, key: 'arrive', text: 'Which unit arrives from reserve?' }, options);
    match.notes.add('arriving', -1);
    return unit ? arrive(match, unit) : match.notes.set('arriving', undefined);
  }
  const mayCome = (unit: Played): boolean =>
    unit.where === 'RESERVE' && !isOpeningFire(match, unit) && isStrikeAircraft(match, unit);
  if (withNext(match, mayCome, (unit) => callAircraft(match, unit))) return;
  const kept = match.markers.filter((marker) => marker.terrain !== 'SMOKE' || marker.player !== player);
  if (kept.length < match.markers.length) {
    match.tell('smoke-lifts', `The smoke that ${player} fired is removed.`, { player });
    changeSmoke(match, kept);
  }
  enter(match, 'movement');
}

function movement(match: Match): void {
  const takesPart = (unit: Played): boolean => standing(match, unit).onTable && !isStrikeAircraft(match, unit);
  const objections = (unit: Played): readonly Objection[] =>
    unit.aboard === undefined
      ? objectionsOf(match, (referee) => teamsAbleTo(parsed(match, unit), ['MOVE'], 'CANNOT_MOVE', referee))
      : objectionsToDismounting(match, unit);
  const unit = activate(match, 'Movement', takesPart, objections);
  if (unit) moveUnit(match, unit);
  else enter(match, 'anti-aircraft');
}

function antiAircraftStep(match: Match): void {
  if (!antiAircraft(match, activePlayer(match))) enter(match, 'shooting');
}

/** A unit that has begun to fire goes on, a volley at a time, until it has done. */
function shooting(match: Match): void {
  const isArmed = ({ onTable, input }: Played): boolean => onTable && input.weapons.length > 0;
  const unit =
    match.find(match.notes.text('firing')) ??
    activate(match, 'Shooting', isArmed, (each) => objectionsToFiring(match, each));
  if (unit) return match.notes.set('firing', fireOnce(match, unit) ? unit.id : undefined);
  for (const each of match.unitsOf(activePlayer(match))) {
    if (each.onTable && isStrikeAircraft(match, each)) lift(match, each, 'RESERVE');
  }
  enter(match, 'assault');
}

function assault(match: Match): void {
  if (match.notes.has('assault')) return counterattackRound(match);
  const targetsOf = (unit: Played): Played[] =>
    match.enemiesOf(unit).filter((enemy) => !match.measured || (knownDistance(match, unit, enemy) ?? 0) <= 2 * CHARGE);
  const objections = (unit: Played): readonly Objection[] => {
    const scooting = judged(match, { action: 'shootAndScoot', input: { unit } });
    return scooting.length > 0 &&
      targetsOf(unit).some((target) => objectionsToAssault(match, unit, target).length === 0)
      ? []
      : scooting;
  };
  const unit = activate(match, 'Assault', ({ onTable, input }) => onTable && input.type !== 'AIRCRAFT', objections);
  if (!unit) return enter(match, 'end-of-turn');
  offer(match, about(unit, 'assault', `What does ${unit.name} do?`), () => [
    ...targetsOf(unit).map((target) =>
      fightOption(match, unit, target, false, () => unit.notes.set('done', undefined)),
    ),
    orderOption(match, unit, 'shootAndScoot'),
    pass('Nothing'),
  ]);
}

/** Whether the end of the turn would leave the unit as it is. */
function isAtRest(match: Match, unit: Played): boolean {
  const { input } = unit;
  const isFresh = Object.entries(FRESH).every(([key, value]) => isDeepStrictEqual(recordOf(input)[key], value));
  const staysDown =
    input.goneToGround ||
    !unit.onTable ||
    input.type === 'AIRCRAFT' ||
    !match.newReferee().choose(goingToGround)(input);
  return isFresh && staysDown && !input.dashedLastTurn && !input.shotLastTurn;
}

function endOfTurnStep(match: Match): void {
  const player = activePlayer(match);
  takeObjectives(match, player);
  if (inMission(match) && !hasFormation(match, match.opponentOf(player))) finish(match);
  if (match.outcome) return;
  for (const unit of match.unitsOf(player))
    if (!isAtRest(match, unit)) resolve(match, { action: 'endOfTurn', input: { unit } });
  match.markers = match.markers.filter(
    ({ key, id }) =>
      key !== 'ranged-in' ||
      match.units.some(({ index, input, inGame }) => id === `ranged-in-${index}` && input.rangedIn && inGame),
  );
  if (player === firstPlayer(match) || nextTurn(match)) beginTurnOf(match, match.opponentOf(player));
}

const STEPS = {
  cards,
  deployment,
  starting,
  formations,
  arrivals,
  movement,
  'anti-aircraft': antiAircraftStep,
  shooting,
  assault,
  'end-of-turn': endOfTurnStep,
};

/** Each step first sees to passengers whom the set-up, an amendment or a lost formation has left in an odd place. */
export const phases: Readonly<Record<string, Phase>> = Object.fromEntries(
  Object.entries(STEPS).map(([name, step]) => [
    name,
    (match: Match): void => {
      settlePassengers(match);
      step(match);
    },
  ]),
);
