import { gapBetween } from '../../../engine/board/plane';
import type { KeepAway, Moves, Piece, TableMove } from '../../../engine/movement';
import { forcedMoves } from '../conventions';
import type { Referee } from '../hooks';
import type { Mover, OwedMove } from '../types';
import { checkStanding } from '../unit';
import { atOwnSpeed, moveOf } from './speeds';

/** A rolled or fixed distance is not shortened by difficult ground. */
function exactly(mover: Mover, distance: number, referee: Referee): TableMove {
  return moveOf({ ...mover, charging: true }, distance, { rough: Infinity }, referee);
}

function away(mover: Mover, distance: number, referee: Referee): TableMove {
  const enemies = mover.table.others.filter(({ side }) => side === 'ENEMY');
  const [nearest] = enemies.toSorted((a, b) => gapBetween(mover.at, a.at) - gapBetween(mover.at, b.at));
  referee.choose(forcedMoves);
  referee.warn(`The unit must go the whole ${referee.length(distance)} if it can. That is not checked.`);
  const others = (piece: Piece): KeepAway => (piece === nearest ? { keepAway: Infinity } : { passable: piece.ownUnit });
  return { ...exactly(mover, distance, referee), others, cohesion: undefined };
}

/** Men who have left a vehicle afloat wade through the water. */
function gettingOut(mover: Mover, referee: Referee): TableMove | undefined {
  const move = atOwnSpeed(mover, referee);
  return { ...move, terrain: (piece) => (piece.kind === 'WATER' ? undefined : move.terrain?.(piece)) };
}

function owedMove({ kind, distance = 0 }: OwedMove, mover: Mover, referee: Referee): TableMove | undefined {
  switch (kind) {
    case 'RECCE':
      return atOwnSpeed(mover, referee);
    case 'DISEMBARK':
      return gettingOut(mover, referee);
    case 'PANIC':
    case 'BREAK_OFF':
      return away(mover, distance, referee);
    case 'RIDE_ON':
      return { ...exactly(mover, distance, referee), straight: true, others: () => ({ passable: true }) };
    case 'CONSOLIDATE':
      return exactly(mover, Math.max(distance, 2 * mover.at.radius), referee);
    case 'SCATTER': {
      const landing = { name: 'reach of the first model', shapes: [{ outline: [mover.at], grow: distance }] };
      return { allowance: Infinity, endIn: [landing] };
    }
  }
}

/** The moves that the unit's last ruling gave it. They are made whatever else it has done this turn. */
export function owedMoves(mover: Mover, scattered: number | undefined, referee: Referee): Moves<TableMove> {
  const { unit } = mover;
  const describe = (owed: OwedMove) => (): TableMove | undefined => {
    checkStanding(unit, referee);
    const distance = owed.kind === 'SCATTER' ? (scattered ?? owed.distance) : owed.distance;
    return owedMove({ ...owed, distance }, mover, referee);
  };
  return Object.fromEntries((unit.input.movesOwed ?? []).map((owed) => [owed.kind, describe(owed)]));
}
