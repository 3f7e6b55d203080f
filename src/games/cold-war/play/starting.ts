// The Starting Step, as three phases: each unit's tests, then the force's, then whatever arrives.
import { choose, finish, objectionsTo, resolve, standing } from '../../../engine/play';
import { formationLastStands, startingTests } from './command';
import { arrive, callAircraft, inReserve, RESERVES_FROM, springAmbush } from './deployment';
import { claimObjectives, hasFormation } from './scenarios';
import { activePlayer, enter, firstPlayer, inMission, isOpeningFire } from './state';
import type { Match, Played } from './types';
import { isStrikeAircraft } from './units';
import { changeSmoke } from './view';

/** The last turn that the rolls for reserves and the light know of. */
const LAST_ROLL = 30;

/** Gives one unit of the player whose turn it is its part in a step. It gives false once each has had it. */
function withNext(match: Match, needs: (unit: Played) => boolean, act: (unit: Played) => void): boolean {
  const waiting = match.unitsOf(activePlayer(match)).filter((unit) => !unit.notes.flag('done') && needs(unit));
  // A commander's own Last Stand comes after the tests that he helps others with.
  const unit = waiting.find(({ input }) => !input.commander) ?? waiting[0];
  unit?.notes.set('done', true);
  if (unit) act(unit);
  return unit !== undefined;
}

export function starting(match: Match): void {
  const isShaken = ({ input }: Played): boolean => input.pinned || input.bailedOut + input.teamsLost > 0;
  const mustTest = (unit: Played): boolean => isShaken(unit) && standing(match, unit).onTable;
  if (!withNext(match, mustTest, (unit) => startingTests(match, unit))) enter(match, 'formations');
}

/** The rest of the Starting Step, as far as it concerns the whole force. */
export function formations(match: Match): void {
  const player = activePlayer(match);
  const { turn, notes } = match;
  formationLastStands(match, player, inMission(match));
  if (inMission(match) && !match.players.every((each) => hasFormation(match, each))) {
    finish(match);
    return;
  }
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

export function arrivals(match: Match): void {
  const player = activePlayer(match);
  const isHidden = ({ notes, where }: Played): boolean => where === 'RESERVE' && notes.flag('ambush');
  if (withNext(match, isHidden, (unit) => springAmbush(match, unit))) return;
  if ((match.notes.number('arriving') ?? 0) > 0) {
    const options = inReserve(match, player).map((unit) => ({ key: 'activate', label: unit.name, unit, value: unit }));
    const unit = choose(match, { player, key: 'arrive', text: 'Which unit arrives from reserve?' }, options);
    match.notes.add('arriving', -1);
    if (unit) arrive(match, unit);
    else match.notes.set('arriving', undefined);
    return;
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
