// What the notes of a game say of the turn that is under way.
import type { Match, Played } from './types';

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

/** In a mission, the first player's first shots count as made on the move. */
export function isOpeningFire(match: Match, { player }: Pick<Played, 'player'>): boolean {
  return inMission(match) && match.turn === 1 && firstPlayer(match) === player && activePlayer(match) === player;
}

/** The notes that a unit keeps for one step, and those that it keeps for one turn. */
const OF_A_STEP = ['done', 'engaged', 'spent', 'refusals'];
const OF_A_TURN = ['attempts', 'shot at', 'spearhead'];

export function enter(match: Match, phase: string): void {
  const forgotten = phase === 'starting' ? [...OF_A_STEP, ...OF_A_TURN] : OF_A_STEP;
  for (const { notes } of match.units) notes.forget((key) => forgotten.includes(key));
  match.notes.set('has just moved', undefined);
  match.phase = phase;
}
