import { counted } from '../core/lists';
import type { Match, Scenario, Types, UnitOf } from './match';
import { move } from './move';

/** How many of the enemy's units have been destroyed. */
export function kills<T extends Types>(match: Match<T>, player: string): number {
  return match.units.filter((unit) => unit.player !== player && unit.destroyed).length;
}

/** The scenario that every game has. */
export function skirmish<T extends Types>(turns: number): Scenario<T> {
  return {
    key: 'skirmish',
    name: 'Skirmish',
    text: `A plain fight of ${turns} turns, unless the set-up gives another number, or until one player has nothing left. Each enemy unit destroyed is a point, and most points wins.`,
    turns,
    points: kills,
  };
}

/** A player's points: the scenario's, and whatever the players have added by amendment. */
export function pointsOf<T extends Types>(match: Match<T>, player: string): number {
  const amended = match.notes.number(`amended points ${match.players.indexOf(player)}`) ?? 0;
  return match.terms.scenario.points(match, player) + amended;
}

export function tellScores<T extends Types>(match: Match<T>): void {
  match.pointsTold = match.players.map((player, side) => {
    const points = pointsOf(match, player);
    if (points !== match.pointsTold[side])
      match.tell('scored', `${player} has ${counted(points, 'point')}.`, { player });
    return points;
  });
}

/** The player who leads by at least this many points. */
export function leader<T extends Types>(match: Match<T>, margin = Number.MIN_VALUE): string | undefined {
  return match.players.find((player) => pointsOf(match, player) - pointsOf(match, match.opponentOf(player)) >= margin);
}

/** Ends the game once this step is done. Left to itself, the scenario says who has won. */
export function finish<T extends Types>(match: Match<T>, outcome?: { readonly winner?: string }): void {
  const { scenario } = match.terms;
  match.outcome ??= outcome ?? { winner: scenario.winner ? scenario.winner(match) : leader(match) };
}

/** Ends the turn that is under way, if any, and begins the next. It gives false if the game is over instead. */
export function nextTurn<T extends Types>(match: Match<T>): boolean {
  const { scenario, turns } = match.terms;
  if (match.turn > 0) scenario.endOfTurn?.(match);
  tellScores(match);
  const isPlayedOut = !match.outcome && match.turn >= (turns ?? scenario.turns);
  if (isPlayedOut && (turns !== undefined || !scenario.goesOn?.(match))) finish(match);
  if (match.outcome) return false;
  match.turn++;
  match.tell('turn-began', `Turn ${match.turn} begins.`);
  return true;
}

export function awaitsDeployment<T extends Types>(unit: UnitOf<T>): boolean {
  return unit.inGame && unit.where === 'RESERVE' && unit.aboard === undefined && !unit.notes.flag('offered');
}

/**
 * Deploys one unit, the players taking turns, and gives false once none is left. A deployment phase calls it once a
 * step. `place` may keep a unit back, or set it down in a way of its own; either way the unit is not offered again.
 * Each player's are taken in the order of `units`.
 */
export function deployNext<T extends Types>(
  match: Match<T>,
  place: (unit: UnitOf<T>) => unknown = (unit) => deploy(match, unit),
  first = match.players[0],
  units = match.units,
): boolean {
  const waiting = units.filter(awaitsDeployment);
  const player = match.notes.oneOf('deploys next', match.players) ?? first;
  const unit = waiting.find((each) => each.player === player) ?? waiting[0];
  match.notes.set('deploys next', unit && match.opponentOf(unit.player));
  if (!unit) {
    for (const each of match.units) each.notes.set('offered', undefined);
    return false;
  }
  unit.notes.set('offered', true);
  place(unit);
  return true;
}

/** Sets a unit down in its zone. One for which there is no room stays in reserve, and the players are told. */
export function deploy<T extends Types>(match: Match<T>, unit: UnitOf<T>): boolean {
  const isPlaced = move(match, unit, { kind: 'DEPLOY' }) !== undefined;
  if (!isPlaced)
    match.tell('refused', `${unit.name} cannot be set down in its zone. Place it with \`amend\`.`, { unit });
  return isPlaced;
}
