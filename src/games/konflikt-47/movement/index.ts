import { gapBetween } from '../../../engine/board/plane';
import type { Keywords } from '../../../engine/kit';
import { tableOf } from '../../../engine/movement';
import type { Movement, MoveTest, Piece, Table, TableMove, Way } from '../../../engine/movement';
import { moraleTest, type Surroundings, withinAura } from '../actions/morale';
import { checkAssault, checkHasNoOrder, checkHasNotFired, checkOrder, faceOf, takesOrderTest } from '../actions/orders';
import { open } from '../conventions';
import type { Referee } from '../hooks';
import type { Konflikt47PositionInput } from '../inputs/position';
import { type Order, OwedMove, type UnitType } from '../inputs/unit';
import type { Speeds, Unit } from '../types';
import { checkStanding, readUnit } from '../unit';
import { deployment } from './deployment';
import { owedMoves } from './owed';
import { speedsOf } from './speeds';
import { APART, doublesOnRoads, keepAway, type Manner, overhead, terrainEffects } from './terrain';

type Rate = 'advance' | 'run';

const PIVOTS: Readonly<Partial<Record<UnitType, Record<Rate, number>>>> = {
  TRACKED: { advance: 1, run: 0 },
  HALF_TRACK: { advance: 2, run: 1 },
  WHEELED: { advance: 2, run: 1 },
};

interface Mover {
  readonly input: Konflikt47PositionInput;
  readonly unit: Unit;
  readonly speeds: Speeds;
  readonly table: Table;
  /** The keywords of other bases that reach it. */
  readonly near: Pick<Surroundings, 'friends' | 'foes'>;
}

function pivotsOf({ unit }: Mover, rate: Rate, referee: Referee): number | undefined {
  if (!unit.vehicle) return undefined;
  const pivots = PIVOTS[unit.input.type] ?? referee.choose(open.walkerPivots);
  return pivots[rate] + (referee.one('extraPivots', undefined, { asUnit: unit.keywords }) ?? 0);
}

function orderTests({ unit, input, near }: Mover, order: Order, referee: Referee): MoveTest[] {
  if (unit.input.order === faceOf(order) || !takesOrderTest(unit, faceOf(order), referee)) return [];
  if (referee.one('passesTest', { unit, order }, { asUnit: unit.keywords })) return [];
  const around = { officerBonus: input.officerBonus, nearHorror: false, ...near };
  const text = 'Roll 2D6 at or under morale, or the unit goes Down and does not move.';
  const described = { key: 'order-test', text };
  const { needs } = moraleTest(unit, around, { ...described, order }, referee)();
  return [{ ...described, count: 2, sides: 6, needs, action: 'orderTest' }];
}

function moveAt(mover: Mover, manner: Exclude<Manner, 'DEPLOY'>, referee: Referee): TableMove | undefined {
  const { unit, speeds, table } = mover;
  const [order, rate] = manner === 'ADVANCE' ? (['ADVANCE', 'advance'] as const) : (['RUN', 'run'] as const);
  if (unit.input.order !== order) checkHasNoOrder(unit, referee);
  checkHasNotFired(unit, referee);
  if (manner === 'CHARGE') checkAssault(unit, 'CANNOT_ATTACK', referee);
  else checkOrder(unit, order, 'CANNOT_MOVE', referee);
  if (!referee.legal) return undefined;

  const allowance = speeds[rate];
  const move = {
    allowance,
    terrain: terrainEffects({ unit, speeds, manner }, referee),
    others: keepAway(mover),
    cohesion: { within: APART },
    tests: orderTests(mover, manner === 'CHARGE' ? 'ASSAULT' : order, referee),
  };
  // A tank charges dead ahead, and a walker after one turn.
  const charging = unit.vehicle && { straight: true, pivots: unit.input.type === 'WALKER' ? 1 : 0 };
  if (manner === 'CHARGE') return { ...move, ...charging, charge: { within: 0 } };

  const or: Partial<Way>[] = [];
  if (table.terrain.some(({ kind }) => kind === 'ROAD') && doublesOnRoads(unit, speeds, referee)) {
    or.push({ allowance: 2 * allowance, keepTo: ({ kind }) => kind === 'ROAD' || kind === 'BRIDGE' });
  }
  if (manner === 'ADVANCE' && unit.vehicle) or.push({ allowance: allowance / 2, reverse: true });
  const holders = { asUnit: unit.vehicle ? unit.keywords : [] };
  if (manner === 'RUN' && referee.one('reversesAtRun', 'RUN', holders)) or.push({ reverse: true });
  if (
    manner === 'ADVANCE' &&
    table.terrain.some(({ kind }) => kind === 'WATER') &&
    referee.one('swims', undefined, holders)
  ) {
    const afloat: Way['terrain'] = (piece) => (piece.kind === 'WATER' ? undefined : move.terrain(piece));
    or.push({ allowance: allowance / 2, straight: true, pivots: 0, terrain: afloat });
  }
  const [jump] = manner === 'RUN' ? referee.ask('jumps', unit, { asUnit: unit.keywords }) : [];
  const leap = { straight: true, pivots: 0, others: keepAway(mover, true) };
  if (jump) or.push({ ...leap, terrain: (piece) => overhead(piece, jump.rule) });
  return { ...move, or, pivots: pivotsOf(mover, rate, referee) };
}

export function movement(input: Konflikt47PositionInput, referee: Referee): Movement {
  const unit = readUnit(input.unit, 'unit', referee);
  const table = tableOf(input.table, referee);
  checkStanding(unit, referee);
  const on = (side: Piece['side']): Keywords =>
    table.others
      .filter((piece) => piece.side === side)
      .flatMap(({ rules, path, at }) =>
        withinAura(referee.keywords(rules, 'UNIT', path), gapBetween(input.at, at), referee),
      );
  const near = { friends: on('FRIEND'), foes: on('ENEMY') };
  const mover = { input, unit, table, near, speeds: speedsOf(unit, referee) };
  return {
    table,
    at: input.at,
    unlisted: OwedMove.values.filter((kind) => kind !== unit.input.owedMove),
    moves: {
      ADVANCE: () => moveAt(mover, 'ADVANCE', referee),
      RUN: () => moveAt(mover, 'RUN', referee),
      CHARGE: () => moveAt(mover, 'CHARGE', referee),
      DEPLOY: () => deployment(mover, referee),
      ...owedMoves({ ...mover, at: input.at }, referee),
    },
  };
}
