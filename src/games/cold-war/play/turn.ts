import type { Objection } from '../../../engine/kit';
import {
  about,
  type Choice,
  finish,
  knownDistance,
  lift,
  nextTurn,
  objectionsOf,
  offer,
  pass,
  resolve,
  rollOff,
  standing,
  USUAL_ZONE_DEPTH,
} from '../../../engine/play';
import { afterItsTurn } from '../actions/upkeep';
import { CHARGE } from '../attack/melee/counterattack';
import { timeOfDay } from '../conventions';
import { teamsAbleTo } from '../unit';
import { deployOne } from './deployment';
import { completeCard, judged } from './figures';
import { antiAircraft, fireOnce, objectionsToFiring } from './fire';
import { counterattackRound, fightOption, objectionsToAssault } from './melee';
import { followingOn, moveUnit, orderOption } from './moving';
import { hasFormation, takeObjectives } from './scenarios';
import { arrivals, formations, starting } from './starting';
import { activePlayer, enter, firstPlayer, inMission, isOpeningFire } from './state';
import { dismount, objectionsToDismounting, settlePassengers } from './transport';
import type { Match, Played } from './types';
import { isStrikeAircraft, parsed } from './units';

type Phase = (match: Match) => void;

/** One of the steps in which a player's units act one after another. */
interface Step {
  readonly name: string;
  readonly takesPart: (unit: Played) => boolean;
  readonly objections: (unit: Played) => readonly Objection[];
  readonly act: (unit: Played) => void;
  readonly besides?: () => Choice;
}

/** The player picks a unit that has yet to act in this step. It gives false if they end the step instead. */
function activate(match: Match, { name, takesPart, objections, act, besides }: Step): boolean {
  const player = activePlayer(match);
  const begin = (unit: Played): void => {
    unit.notes.set('done', true);
    match.notes.set('has just moved', undefined);
    match.tell('activated', `${unit.name} acts in the ${name} Step.`, { unit });
    act(unit);
  };
  return offer(match, { player, key: 'activate', text: `${name} Step: which unit is next?` }, () => [
    ...match
      .unitsOf(player)
      .filter((unit) => !unit.notes.flag('done') && takesPart(unit))
      .map((unit) => ({
        key: 'activate',
        label: unit.name,
        unit,
        value: () => begin(unit),
        objections: () => objections(unit),
      })),
    besides?.(),
    pass(`End the ${name} Step`),
  ]);
}

function beginTurnOf(match: Match, player: string): void {
  match.notes.set('active', player);
  match.notes.set('fire opened', undefined);
  // A roll for night sight that was made to fire at aircraft does not stand for the unit's own turn.
  for (const unit of match.unitsOf(player))
    if (unit.input.nightSight !== undefined) match.update(unit, { nightSight: undefined });
  const opens = isOpeningFire(match, { player })
    ? ' Its units shoot as if moving, with no aircraft or bombardments.'
    : '';
  match.tell('player-turn', `It is the turn of ${player}.${opens}`, { player });
  enter(match, 'starting');
}

function cards(match: Match): void {
  for (const unit of match.units) completeCard(match, unit);
  const { night, changes } = match.referee.choose(timeOfDay);
  match.notes.set('night', night || undefined);
  match.notes.set('light changes', changes || undefined);
  if (night) match.tell('night', 'It is night.');
  if (!match.measured) {
    const depth = match.referee.length(USUAL_ZONE_DEPTH);
    match.tell('zones', `Each player deploys within ${depth} of their own long edge.`);
  }
  match.phase = 'deployment';
}

function deployment(match: Match): void {
  if (deployOne(match)) return;
  if (inMission(match)) match.notes.set('first', rollOff(match, 'first-turn', 'Roll for the first turn.'));
  if (nextTurn(match)) beginTurnOf(match, firstPlayer(match));
}

function movement(match: Match): void {
  const takesPart = (unit: Played): boolean => standing(match, unit).onTable && !isStrikeAircraft(match, unit);
  const objections = (unit: Played): readonly Objection[] =>
    unit.aboard === undefined
      ? objectionsOf(match, (referee) => teamsAbleTo(parsed(match, unit), ['MOVE'], 'CANNOT_MOVE', referee))
      : objectionsToDismounting(match, unit);
  const act = (unit: Played): void => (unit.aboard === undefined ? moveUnit : dismount)(match, unit);
  if (!activate(match, { name: 'Movement', takesPart, objections, act, besides: () => followingOn(match) }))
    enter(match, 'anti-aircraft');
}

function antiAircraftStep(match: Match): void {
  if (!antiAircraft(match, activePlayer(match))) enter(match, 'shooting');
}

/** A unit that has begun to fire goes on, a volley at a time, until it has done. */
function shooting(match: Match): void {
  const takesPart = ({ onTable, input }: Played): boolean => onTable && input.weapons.length > 0;
  const act = (unit: Played): void => match.notes.set('firing', fireOnce(match, unit) ? unit.id : undefined);
  const firing = match.find(match.notes.text('firing'));
  if (firing) {
    act(firing);
    return;
  }
  if (activate(match, { name: 'Shooting', takesPart, objections: (unit) => objectionsToFiring(match, unit), act }))
    return;
  for (const each of match.unitsOf(activePlayer(match))) {
    if (each.onTable && isStrikeAircraft(match, each)) lift(match, each, 'RESERVE');
  }
  enter(match, 'assault');
}

function assault(match: Match): void {
  if (match.notes.has('assault')) {
    counterattackRound(match);
    return;
  }
  const targetsOf = (unit: Played): Played[] =>
    match.enemiesOf(unit).filter((enemy) => !match.measured || (knownDistance(match, unit, enemy) ?? 0) <= 2 * CHARGE);
  const objections = (unit: Played): readonly Objection[] => {
    const scooting = judged(match, { action: 'shootAndScoot', input: { unit } });
    return scooting.length > 0 &&
      targetsOf(unit).some((target) => objectionsToAssault(match, unit, target).length === 0)
      ? []
      : scooting;
  };
  const act = (unit: Played): boolean =>
    offer(match, about(unit, 'assault', `What does ${unit.name} do?`), () => [
      ...targetsOf(unit).map((target) =>
        fightOption(match, unit, target, false, () => unit.notes.set('done', undefined)),
      ),
      orderOption(match, unit, 'shootAndScoot'),
      pass('Nothing'),
    ]);
  const takesPart = ({ onTable, input }: Played): boolean => onTable && input.type !== 'AIRCRAFT';
  if (!activate(match, { name: 'Assault', takesPart, objections, act })) enter(match, 'end-of-turn');
}

/** Clears what the turn has left on a unit. The players hear of that only if it goes to ground. */
function endTurnOf(match: Match, unit: Played): void {
  const after = afterItsTurn(parsed(match, unit), match.referee);
  if (after.goneToGround && !unit.input.goneToGround && unit.onTable)
    resolve(match, { action: 'endOfTurn', input: { unit } });
  else match.replace(unit, after);
}

function endOfTurnStep(match: Match): void {
  const player = activePlayer(match);
  takeObjectives(match, player);
  if (inMission(match) && !hasFormation(match, match.opponentOf(player))) finish(match);
  if (match.outcome) return;
  for (const unit of match.unitsOf(player)) endTurnOf(match, unit);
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
