import { type Movement, type TableMove, tableOf } from '../../../engine/movement';
import { ordering, orderTest } from '../actions/orders';
import { assaultingTeams } from '../attack/melee';
import { CHARGE } from '../attack/melee/counterattack';
import type { Referee } from '../hooks';
import type { ColdWarPositionInput } from '../inputs/position';
import type { Order, OwedMove } from '../inputs/unit';
import { checkStanding, ORDER_MOVE, readUnit, teamsAbleTo } from '../unit';
import { deployment, spearheadMove } from './deployment';
import { breakingOff, dismounting, drawingClear } from './owed';
import { atSpeed, checkRoomToDash, checkSpeed, command, type Mover, type Speed } from './speeds';
import { othersFor, terrainFor } from './terrain';

function ordinary(speed: Speed, mover: Mover, referee: Referee): TableMove | undefined {
  const { unit } = mover;
  const dashing = speed !== 'tactical';
  checkSpeed(speed, unit, referee);
  if (unit.input.type === 'AIRCRAFT')
    return dashing ? undefined : { allowance: Infinity, others: ({ type }) => ({ ignored: type !== 'AIRCRAFT' }) };
  const way = atSpeed(speed, mover, referee);
  if (dashing) checkRoomToDash(mover, referee);
  if (dashing && unit.input.outOfCommand)
    referee.warn('A team that is Out of Command dashes only towards its leader, which is not checked.');
  return { ...way, command: command(mover) };
}

/** The move of an order that the unit has passed its test for, or could still be given. */
function ordered(order: Order, action: string, mover: Mover, referee: Referee): TableMove | undefined {
  const { unit } = mover;
  const given = unit.input.order === order && !unit.input.orderFailed;
  if (given) teamsAbleTo(unit, ['MOVE'], 'CANNOT_MOVE', referee);
  else ordering(order).check?.(unit, referee, {});
  if (!referee.legal) return undefined;
  return {
    allowance: ORDER_MOVE,
    terrain: terrainFor(unit, referee),
    others: othersFor(unit),
    command: command(mover),
    tests: given ? [] : [{ ...orderTest(order, unit, referee), action }],
    ...(order === 'FOLLOW_ME' && { straight: true, pivots: mover.at.heading === undefined ? undefined : 0 }),
  };
}

function charge({ unit }: Mover, counterattacking: boolean, referee: Referee): TableMove {
  assaultingTeams(unit, { counterattacking }, referee);
  const others = othersFor({ ...unit, input: { ...unit.input, pinned: false } });
  return {
    allowance: CHARGE,
    terrain: terrainFor(unit, referee),
    others: (piece) => (piece.side === 'ENEMY' && piece.type !== 'AIRCRAFT' ? {} : others(piece)),
    charge: { within: 0, targets: ({ type }) => type !== 'AIRCRAFT' },
  };
}

export function movement(input: ColdWarPositionInput, referee: Referee): Movement {
  const table = tableOf(input.table, referee);
  const mover = { unit: readUnit(input.unit, 'unit', referee), at: input.at, table, night: input.night };
  for (const { rules, path } of table.others) referee.keywords(rules, 'UNIT', path);
  checkStanding(mover.unit, referee);
  const owed = (kind: OwedMove, move: () => TableMove) => (): TableMove | undefined => {
    if (input.unit.moveOwed === kind) return move();
    referee.object({ code: 'CANNOT_MOVE', message: 'No ruling has given the unit this move.', path: 'unit.moveOwed' });
    return undefined;
  };
  return {
    table,
    at: input.at,
    moves: {
      TACTICAL: () => ordinary('tactical', mover, referee),
      TERRAIN_DASH: () => ordinary('terrainDash', mover, referee),
      CROSS_COUNTRY_DASH: () => ordinary('crossCountryDash', mover, referee),
      ROAD_DASH: () => ordinary('roadDash', mover, referee),
      BLITZ: () => ordered('BLITZ', 'blitz', mover, referee),
      FOLLOW_ME: () => ordered('FOLLOW_ME', 'followMe', mover, referee),
      SHOOT_AND_SCOOT: () => ordered('SHOOT_AND_SCOOT', 'shootAndScoot', mover, referee),
      CHARGE: () => charge(mover, false, referee),
      DEPLOY: () => deployment(mover, input, referee),
      SPEARHEAD: () => spearheadMove(mover, referee),
      COUNTERATTACK: owed('COUNTERATTACK', () => charge(mover, true, referee)),
      BREAK_OFF: owed('BREAK_OFF', () => breakingOff(mover, referee)),
      FALL_BACK: owed('FALL_BACK', () => drawingClear(mover, referee)),
      CONSOLIDATE: owed('CONSOLIDATE', () => drawingClear(mover, referee)),
      DISEMBARK: owed('DISEMBARK', () => dismounting(mover, referee)),
      BAIL_OUT: owed('BAIL_OUT', () => dismounting(mover, referee)),
    },
  };
}
