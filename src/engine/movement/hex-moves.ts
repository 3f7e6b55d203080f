import {
  type Footing,
  type HexCourse,
  hexesInReach,
  type HexFault,
  hexRoute,
  type HexStep,
  judgeHexes,
} from '../board/hex-reach';
import { type Hex, hexDistance, sameHex } from '../board/hexes';
import { remembered } from '../core/lists';
import type { ObjectionCode } from '../rules/objections';
import type { RulingLog } from '../rules/ruling-log';
import type { Objection } from '../rules/objections';
import { distinct, type Journey, MOST_FAULTS, limited, NO_JOURNEY, NOWHERE_TO_GO, type Reach } from './answers';
import type { Grounds, HexEffect, HexMove, HexMovement, MoveTest } from './description';
import type { Spot } from './hex-board';

interface Cause extends Grounds {
  readonly code: ObjectionCode;
}

interface Ground extends HexCourse<Cause> {
  readonly testsIn: (hexes: readonly Hex[]) => MoveTest[];
}

function groundOf(move: HexMove, { board, at }: HexMovement): Ground {
  const { allowance, placed, tests = [] } = move;
  const goings = new Map<Spot, HexEffect>();
  const goingIn = (spot: Spot): HexEffect => remembered(goings, spot, () => move.hex?.(spot) ?? {});
  const footing = (hex: Hex): Footing<Cause> => {
    const spot = board.spotAt(hex);
    const { cost = 1, barred, noEnding, stopsIn, reason, rule } = goingIn(spot);
    const code: ObjectionCode = spot.others.length > 0 ? 'BLOCKED_BY_BASE' : 'BLOCKED_BY_TERRAIN';
    const cause = barred || noEnding ? { code, reason, rule } : undefined;
    if (placed) return { cost: 1, noEnding: cause };
    const noLeaving = stopsIn ? { code, reason, rule } : undefined;
    return { cost, noEntry: barred ? cause : undefined, noEnding: cause, noLeaving };
  };
  return {
    grid: board,
    start: at,
    allowance,
    footing,
    testsIn: (hexes) => [...tests, ...hexes.flatMap((hex) => goingIn(board.spotAt(hex)).test ?? [])],
  };
}

export function hexReach(move: HexMove, movement: HexMovement, log: RulingLog): Reach {
  const ground = groundOf(move, movement);
  const open = (move.zone ?? (move.placed ? [movement.at] : [])).filter((hex) => !ground.footing(hex).noEnding);
  const settings = open.map(({ column, row }) => ({ column, row, cost: 0 }));
  log.work.spend(50 * settings.length, 'searching the board');
  const hexes = move.zone ? settings : [...settings, ...hexesInReach(ground, log.work)];
  if (hexes.length === 0) log.object(NOWHERE_TO_GO);
  return { hexes, tests: distinct(ground.testsIn(hexes)), enemies: [] };
}

function objectionTo(fault: HexFault<Cause>, steps: readonly HexStep[], move: HexMove): Objection {
  const step = steps[fault.index];
  const hex = `Column ${step?.column ?? 0}, row ${step?.row ?? 0}`;
  switch (fault.kind) {
    case 'OFF_BOARD':
      return { code: 'OFF_TABLE', message: `${hex} is off the board.` };
    case 'NOT_ADJACENT':
      return { code: 'NOT_ADJACENT', message: `${hex} is not next to the hex before it.` };
    case 'TOO_FAR': {
      const [limit, actual = 0] = [move.allowance, steps.at(-1)?.cost];
      const message = `The route costs ${actual}, and this move allows ${limit}.`;
      return { code: 'TOO_FAR', message, limit, actual, rule: move.rule };
    }
    default: {
      const { code, reason = '', rule } = fault.tag;
      const barred = {
        ENTERS: 'cannot be entered',
        ENDS_IN: 'is not a hex where this move can end',
        LEAVES: 'cannot be passed through',
      }[fault.kind];
      return { code, message: `${hex} ${barred}. ${reason}`.trim(), rule };
    }
  }
}

/** What is wrong with a move that goes straight to a hex, whatever lies between. */
function leapTo(end: Hex, ground: Ground): { steps: HexStep[]; faults: HexFault<Cause>[] } {
  const cost = hexDistance(ground.start, end);
  const footing = (hex: Hex): Footing<Cause> => ({ ...ground.footing(hex), cost });
  const { steps, faults } = judgeHexes({ ...ground, footing }, [end]);
  return { steps, faults: faults.filter(({ kind }) => kind !== 'NOT_ADJACENT') };
}

/** The move by the hexes given, or with `find` by the cheapest route to the last of them. */
export function hexJourney(
  move: HexMove,
  movement: HexMovement,
  given: readonly Hex[],
  find: boolean,
  log: RulingLog,
): Journey {
  const ground = groundOf(move, movement);
  const end = given.at(-1) ?? movement.at;
  const searching = find && !move.placed;
  const stays = searching && sameHex(end, movement.at);
  const leap = leapTo(end, ground);
  const isHopeless = leap.faults.some(({ kind }) => kind !== 'TOO_FAR');
  const found = searching && !stays && !isHopeless ? hexRoute(ground, end, log.work) : undefined;
  const lost = searching && !stays && !found;
  const { steps, faults } = move.placed || lost ? leap : judgeHexes(ground, stays ? [] : (found ?? given));
  for (const fault of faults.slice(0, MOST_FAULTS)) log.object(objectionTo(fault, steps, move));
  if (move.zone && !move.zone.some((hex) => sameHex(hex, end)))
    log.object({ code: 'OUTSIDE_ZONE', message: 'The unit must be set down in its deployment zone.' });
  const allowance = limited(move.allowance);
  if (lost) {
    if (faults.length === 0) log.object({ code: 'NO_ROUTE', message: 'No legal route reaches that hex.' });
    return { ...NO_JOURNEY, allowance };
  }
  return { ...NO_JOURNEY, cost: steps.at(-1)?.cost ?? 0, allowance, hexes: steps, tests: ground.testsIn(steps) };
}
