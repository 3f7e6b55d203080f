import { gapBetween } from '../../../engine/board/plane';
import type { Base, Table, TableMove, Way } from '../../../engine/movement';
import type { Moves } from '../../../engine/movement/description';
import { open } from '../conventions';
import type { Referee } from '../hooks';
import { OwedMove } from '../inputs/unit';
import type { Speeds, Unit } from '../types';
import { coverOf } from './sight';
import { recceRate } from './speeds';
import { APART, keepAway, type Manner, terrainEffects } from './terrain';

interface Owing {
  readonly unit: Unit;
  readonly speeds: Speeds;
  readonly table: Table;
  readonly at: Base;
}

/** How far behind its tow a gun is set down, and how far a walker backs off. */
export const A_STEP = 1;

/** At a Run where the ground allows one, and else at an Advance. */
function hurried(mover: Owing, allowance: number, referee: Referee): TableMove {
  const terrain = (manner: Manner): Way['terrain'] => terrainEffects({ ...mover, manner }, referee);
  const slower = { allowance: Math.min(allowance, mover.speeds.advance), terrain: terrain('ADVANCE') };
  return { allowance, terrain: terrain('RUN'), or: slower.allowance > 0 ? [slower] : [] };
}

/** It may come no nearer to the nearest enemy that it sees. */
function fleeing(mover: Owing, referee: Referee): TableMove {
  const { table, at, speeds } = mover;
  const seen = table.others.filter(({ side, unseen }) => side === 'ENEMY' && !unseen);
  const [nearest] = seen.toSorted((a, b) => gapBetween(at, a.at) - gapBetween(at, b.at));
  const usual = keepAway(mover);
  const away = { keepAway: Infinity, reason: 'It must move away from the enemy.' };
  return {
    ...hurried(mover, speeds.run, referee),
    others: (piece) => ({ ...usual(piece), ...(piece === nearest && away) }),
  };
}

/** On a table that shows any cover, it must end in some or touching it. */
function toCover(mover: Owing, referee: Referee): TableMove {
  const { table, at, speeds } = mover;
  const cover = table.terrain.filter((piece) => piece.kind === 'OBSTACLE' || coverOf(piece, referee) !== 'NONE');
  const shapes = cover.map(({ outline }) => ({ outline, grow: at.radius + APART }));
  const endIn = shapes.length > 0 ? [{ name: 'cover, or right behind it', shapes }] : [];
  return { ...hurried(mover, speeds[referee.choose(open.runToCover)], referee), endIn };
}

/** Until its distance has been rolled, it has the most that the dice can give. */
function rolled({ unit }: Owing, action: string, dice: () => number): Pick<Way, 'allowance' | 'tests'> {
  const { owedDistance } = unit.input;
  if (owedDistance !== undefined) return { allowance: owedDistance };
  const count = dice();
  return {
    allowance: 6 * count,
    tests: [{ key: 'distance', text: 'Roll for how many inches it may go.', count, sides: 6, action }],
  };
}

/** The moves that rulings order or allow. A unit may make only the one that it came back owing. */
export function owedMoves(mover: Owing, referee: Referee): Moves<TableMove> {
  const { unit, speeds } = mover;
  const ground = (manner: Manner): Pick<Way, 'terrain'> => ({ terrain: terrainEffects({ ...mover, manner }, referee) });
  const described: Readonly<Record<OwedMove, () => TableMove>> = {
    REVERSE: () => ({ ...ground('ADVANCE'), allowance: speeds.advance / 2, reverse: true }),
    RECCE: () => ({ ...ground('ADVANCE'), allowance: speeds[recceRate(unit, referee)], reverse: true }),
    PANIC: () => fleeing(mover, referee),
    ESCAPE: () => fleeing(mover, referee),
    RUN_TO_COVER: () => toCover(mover, referee),
    CONSOLIDATE: () => ({
      ...ground('ADVANCE'),
      ...rolled(mover, 'consolidate', () => referee.choose(open.consolidation)),
    }),
    BREAK_OFF: () => ({ ...ground('ADVANCE'), allowance: A_STEP, straight: true, others: undefined }),
    DISEMBARK: () => ({
      ...ground('DEPLOY'),
      allowance: unit.input.owedDistance ?? A_STEP,
      others: () => ({ passable: true }),
    }),
    BAIL_OUT: () => ({
      ...ground('DEPLOY'),
      ...rolled(mover, 'bailOut', () => referee.choose(open.bailingOut)),
      others: keepAway(mover, true),
    }),
  };
  const ifOwed = (kind: OwedMove): TableMove | undefined => {
    if (unit.input.owedMove === kind)
      return { others: keepAway(mover), cohesion: { within: APART }, ...described[kind]() };
    const message = `No ruling has left the unit a ${kind} move. Send the unit as that ruling returned it.`;
    referee.object({ code: 'CANNOT_MOVE', message, path: 'unit.owedMove' });
    return undefined;
  };
  return Object.fromEntries(OwedMove.values.map((kind) => [kind, () => ifOwed(kind)]));
}
