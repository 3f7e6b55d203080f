// The moves that follow an assault, or leave a transport. Being pinned down hinders none of them.
import { gapBetween } from '../../../engine/board/plane';
import type { KeepAway, Piece, TableMove } from '../../../engine/movement';
import { dismountingSpeed } from '../attack/damage/passengers';
import { CHARGE, CLEAR } from '../attack/melee/counterattack';
import type { Referee } from '../hooks';
import { chargeIntoContact, counterattack } from '../rules/assault';
import { speedsOf } from '../unit';
import { command, type Mover } from './speeds';
import { APPROACH_LIMIT, othersFor, terrainFor } from './terrain';

function atSpeedOf(
  allowance: number,
  mover: Mover,
  referee: Referee,
  fromEnemy: (piece: Piece) => KeepAway,
): TableMove {
  const { unit } = mover;
  const usual = othersFor({ ...unit, input: { ...unit.input, pinned: false } });
  const others = (piece: Piece): KeepAway =>
    piece.side === 'ENEMY' && piece.type !== 'AIRCRAFT' ? { ...usual(piece), ...fromEnemy(piece) } : usual(piece);
  return { allowance, terrain: terrainFor(unit, referee), others, command: command(mover) };
}

/** The enemies that a team starts that near are taken to be the attackers. */
export function breakingOff(mover: Mover, referee: Referee): TableMove {
  const { tactical } = speedsOf(mover.unit);
  const clear = { endAway: CLEAR, rule: counterattack };
  return atSpeedOf(tactical, mover, referee, ({ at }) => (gapBetween(at, mover.at) <= CLEAR ? clear : {}));
}

/** Falling back from a stopped charge, and consolidating. */
export function drawingClear(mover: Mover, referee: Referee): TableMove {
  return atSpeedOf(CHARGE, mover, referee, () => ({ endAway: APPROACH_LIMIT, atLeast: true, rule: chargeIntoContact }));
}

/** The team starts where its vehicle stands, so it passes through friends. */
export function dismounting(mover: Mover, referee: Referee): TableMove {
  const move = atSpeedOf(dismountingSpeed(speedsOf(mover.unit)), mover, referee, () => ({}));
  return {
    ...move,
    others: (piece) => ({ ...move.others?.(piece), ...(piece.side === 'FRIEND' && { passable: true }) }),
  };
}
