import { gapBetween } from '../../../engine/board/plane';
import { type KeepAway, type Movement, type MoveTest, type Piece, type Table } from '../../../engine/movement';
import { type TableMove, tableOf, type Way } from '../../../engine/movement';
import { walkerPivots } from '../conventions';
import type { Konflikt47PositionInput } from '../inputs/position';
import type { UnitType } from '../inputs/unit';
import { moraleTest, type Surroundings } from '../morale';
import { objectIfOrdered, objectToAssault, objectToOrder, takesOrderTest } from '../orders';
import type { Keywords, Referee } from '../hooks';
import { reachOf } from '../rules/support';
import { objectIfDestroyed, readUnit, type Unit } from '../units';
import { doublesOnRoads, going, overhead, type Stride } from './ground';
import { type Pace, paceOf } from './pace';

type Rate = 'advance' | 'run';

const APART = 1;
const PIVOTS: Readonly<Partial<Record<UnitType, Record<Rate, number>>>> = {
  TRACKED: { advance: 1, run: 0 },
  HALF_TRACK: { advance: 2, run: 1 },
  WHEELED: { advance: 2, run: 1 },
};

interface Mover {
  readonly input: Konflikt47PositionInput;
  readonly unit: Unit;
  readonly pace: Pace;
  readonly table: Table;
  /** The keywords of other bases that reach it. */
  readonly near: Pick<Surroundings, 'friends' | 'foes'>;
}

function pivotsOf({ unit }: Mover, rate: Rate, referee: Referee): number | undefined {
  if (!unit.vehicle) return undefined;
  const pivots = PIVOTS[unit.given.type] ?? referee.choose(walkerPivots);
  return pivots[rate] + (referee.one('extraPivots', undefined, { asUnit: unit.keywords }) ?? 0);
}

/** A base whose type is not given is taken for infantry. */
function berths({ unit, pace }: Mover, airborne = pace.ground === 'AIR'): (piece: Piece) => KeepAway {
  const onFoot = unit.given.type === 'INFANTRY' && pace.ground !== 'WHEELS';
  return ({ side, type, ownUnit }) => ({
    passable: airborne || ownUnit === true || (onFoot && side === 'FRIEND' && type !== 'VEHICLE'),
    endAway: ownUnit ? undefined : APART,
  });
}

function orderTests({ unit, input, near }: Mover, order: 'ADVANCE' | 'RUN', referee: Referee): MoveTest[] {
  if (unit.given.order === order || !takesOrderTest(unit, order, referee)) return [];
  const around = { officerBonus: input.officerBonus, nearHorror: false, ...near };
  const described = {
    key: 'order-test',
    text: 'Roll 2D6 at or under morale, or the unit goes Down and does not move.',
  };
  const { needs } = moraleTest(unit, around, described, referee)();
  return [{ ...described, count: 2, sides: 6, needs, action: 'orderTest' }];
}

function moveAt(mover: Mover, stride: Exclude<Stride, 'DEPLOY'>, referee: Referee): TableMove | undefined {
  const { unit, pace, table } = mover;
  const [order, rate] = stride === 'ADVANCE' ? (['ADVANCE', 'advance'] as const) : (['RUN', 'run'] as const);
  if (unit.given.order !== order) objectIfOrdered(unit, referee);
  if (stride === 'CHARGE') objectToAssault(unit, 'CANNOT_ATTACK', referee);
  else objectToOrder(unit, order, 'CANNOT_MOVE', referee);
  if (!referee.legal) return undefined;

  const allowance = pace[rate];
  const move = {
    allowance,
    terrain: going(unit, pace, stride, referee),
    others: berths(mover),
    cohesion: { within: APART },
    tests: orderTests(mover, order, referee),
  };
  // A tank charges dead ahead, and a walker after one turn.
  const charging = unit.vehicle && { straight: true, pivots: unit.given.type === 'WALKER' ? 1 : 0 };
  if (stride === 'CHARGE') return { ...move, ...charging, charge: { within: 0 } };

  const or: Partial<Way>[] = [];
  if (table.terrain.some(({ kind }) => kind === 'ROAD') && doublesOnRoads(unit, pace, referee)) {
    or.push({ allowance: 2 * allowance, keepTo: ({ kind }) => kind === 'ROAD' || kind === 'BRIDGE' });
  }
  if (stride === 'ADVANCE' && unit.vehicle) or.push({ allowance: allowance / 2, reverse: true });
  const [jump] = stride === 'RUN' ? referee.ask('jumps', unit, { asUnit: unit.keywords }) : [];
  if (jump)
    or.push({ straight: true, pivots: 0, terrain: (piece) => overhead(piece, jump.rule), others: berths(mover, true) });
  return { ...move, or, pivots: pivotsOf(mover, rate, referee) };
}

function deployment(mover: Mover, referee: Referee): TableMove | undefined {
  const { unit, pace, table } = mover;
  if (!table.deploymentZone) {
    const message = "Give the outline of the unit's deployment zone.";
    referee.object({ code: 'NO_DEPLOYMENT_ZONE', message, path: 'table.deploymentZone' });
    return undefined;
  }
  return {
    allowance: Infinity,
    endIn: [{ name: 'its deployment zone', wholly: true, shapes: [{ outline: table.deploymentZone, grow: 0 }] }],
    terrain: going(unit, pace, 'DEPLOY', referee),
    others: berths(mover),
    cohesion: { within: APART },
  };
}

export function movement(input: Konflikt47PositionInput, referee: Referee): Movement {
  const unit = readUnit(input.unit, 'unit', referee);
  const table = tableOf(input.table, referee);
  objectIfDestroyed(unit, referee);
  const on = (side: Piece['side']): Keywords =>
    table.others
      .filter((piece) => piece.side === side)
      .flatMap(({ rules, path, at }) =>
        referee.keywords(rules, 'UNIT', path).filter(({ rule }) => gapBetween(input.at, at) <= reachOf(rule)),
      );
  const mover = { input, unit, table, pace: paceOf(unit, referee), near: { friends: on('FRIEND'), foes: on('ENEMY') } };
  return {
    table,
    at: input.at,
    moves: {
      ADVANCE: () => moveAt(mover, 'ADVANCE', referee),
      RUN: () => moveAt(mover, 'RUN', referee),
      CHARGE: () => moveAt(mover, 'CHARGE', referee),
      DEPLOY: () => deployment(mover, referee),
    },
  };
}
