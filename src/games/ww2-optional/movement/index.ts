import { gapBetween } from '../../../engine/board/plane';
import { type Movement, type Piece, type TableMove, tableOf } from '../../../engine/movement';
import { checkChargeOut } from '../attack/engagement';
import type { Referee } from '../hooks';
import type { Ww2OptionalPositionInput } from '../inputs/position';
import type { Mover } from '../types';
import { checkFree, checkUnmoved, readUnit } from '../unit';
import { deployment } from './deployment';
import { owedMoves } from './owed';
import { hasFreeMove, moveOf, ordinaryMove, speedsOf } from './speeds';
import { shelterAt } from './terrain';

function charge(mover: Mover, referee: Referee): TableMove | undefined {
  const { unit, table, at } = mover;
  checkFree(unit, ['MOVE', 'CHARGE', 'FIGHT'], 'CANNOT_MOVE', referee);
  checkChargeOut(unit, mover.shelter ?? shelterAt(table.terrain, at), 'shelter', referee);
  if (!referee.legal) return undefined;
  const speeds = speedsOf(unit, referee);
  if (speeds.charge === undefined) {
    const message = "The core game's charge range is not known: give `unit.chargeMove`.";
    referee.object({ code: 'NO_CHARGE_RANGE', message, path: 'unit.chargeMove' });
    return undefined;
  }
  const targets = (piece: Piece): boolean => {
    const asTarget = referee.keywords(piece.rules, 'UNIT', piece.path);
    const aim = {
      kind: 'MELEE',
      shelter: shelterAt(table.terrain, piece.at),
      distance: gapBetween(at, piece.at),
      target: { keywords: asTarget },
    } as const;
    const holders = { asAttacker: unit.keywords, asTarget };
    return referee.ask('unseen', aim, holders).length + referee.ask('cannotTarget', aim, holders).length === 0;
  };
  return { ...moveOf({ ...mover, charging: true }, speeds.charge, speeds, referee), charge: { within: 0, targets } };
}

export function movement({ at, ...given }: Ww2OptionalPositionInput, referee: Referee): Movement {
  const table = tableOf(given.table, referee);
  for (const { rules, path } of table.others) referee.keywords(rules, 'UNIT', path);
  const unit = readUnit(given.unit, 'unit', referee);
  const mover = { unit, table, at, charging: false, shelter: given.shelter };
  return {
    table,
    at,
    moves: {
      MOVE: () => {
        checkUnmoved(unit, referee);
        return ordinaryMove(mover, referee);
      },
      CHARGE: () => charge(mover, referee),
      FREE_MOVE: () => {
        if (!hasFreeMove(mover, referee)) {
          const message = 'Only Infiltrators and Recon units get a free move after set-up.';
          referee.object({ code: 'CANNOT_MOVE', message, path: 'unit' });
        }
        return ordinaryMove(mover, referee);
      },
      DEPLOY: () => deployment(mover, referee),
      ...owedMoves(mover, given.distance, referee),
    },
  };
}
