// What the notes of a game say of the turn that is under way.
import type { Match } from './types';

export function firstPlayer(match: Match): string {
  return match.notes.oneOf('first', match.players) ?? match.players[0];
}

export function activePlayer(match: Match): string {
  return match.notes.oneOf('active', match.players) ?? firstPlayer(match);
}

/** Every scenario but the skirmish is a mission. */
export function inMission(match: Match): boolean {
  return match.notes.flag('mission');
}
