import type { Hex } from '../board/hexes';
import { isRecord, itemAt } from '../core/lists';
import type { Journey, MoveOption } from '../movement/answers';
import { judgeMove, moveOptions } from '../movement/moves';
import { Forbidden, Misfit, wrongAnswer } from './journal';
import type { Match, Types, UnitOf } from './match';
import { type Moved, movementOf, type MoveOrder } from './move-order';
import type { Answer } from './prompt';

/** A move as the state keeps it: each hex that the unit enters. */
export interface HexRoute {
  readonly hexes: readonly Hex[];
}

export function isHexRoute(stored: unknown): stored is HexRoute {
  const isHex = (hex: unknown): boolean => isRecord(hex) && Number.isInteger(hex.column) && Number.isInteger(hex.row);
  return isRecord(stored) && Array.isArray(stored.hexes) && stored.hexes.every(isHex);
}

/** One unit's move on a hex board: what it may do, what an answer comes to, and carrying that out. */
export class HexMoving<T extends Types> {
  private offered?: MoveOption;

  constructor(
    private readonly match: Match<T>,
    private readonly unit: UnitOf<T>,
    private readonly order: MoveOrder<T>,
  ) {}

  option(): MoveOption {
    if (this.offered) return this.offered;
    const referee = this.match.newReferee();
    const option = itemAt(
      moveOptions(movementOf(this.match, this.unit, this.order, referee), [this.order.kind], referee),
      0,
    );
    return (this.offered = { ...option, hexes: option.hexes?.filter((hex) => this.order.hexes?.(hex) ?? true) });
  }

  /** Null where there is nowhere to go, and the move itself where there is no choice. */
  unasked(): HexRoute | null | undefined {
    const [only, other] = this.option().hexes ?? [];
    if (!only) return null;
    const settled = other || this.order.optional ? undefined : this.accept({ hex: only });
    return settled instanceof Forbidden ? null : settled;
  }

  accept(answer: Answer): HexRoute | Forbidden {
    const given = answer.hex ? [answer.hex] : answer.route?.hexes;
    if (!given) throw wrongAnswer(answer, '`hex`, or a `route` with `hexes`');
    const referee = this.match.newReferee();
    const { hexes = [] } = this.journey(given, answer.hex !== undefined, referee);
    const end = given.at(-1);
    if (end && this.order.hexes?.(end) === false)
      referee.object({ code: 'OUTSIDE_ZONE', message: 'This move may not end there.' });
    return referee.legal ? { hexes: hexes.map(({ column, row }) => ({ column, row })) } : new Forbidden(referee.raised);
  }

  carryOut({ hexes }: HexRoute): Moved<T> {
    const { referee } = this.match;
    const { value, objections } = referee.dryRun(() => this.journey(hexes, false, referee));
    if (objections.length > 0) throw new Misfit();
    const from = { bases: [], hex: this.unit.hex };
    this.unit.hex = hexes.at(-1) ?? this.order.from?.hex ?? from.hex;
    return { from, hexes, distance: value.cost, tests: value.tests, crossed: [], enemies: [] };
  }

  private journey(hexes: readonly Hex[], find: boolean, referee: T['referee']): Journey {
    const movement = movementOf(this.match, this.unit, this.order, referee);
    return itemAt(judgeMove(movement, { kind: this.order.kind, hexes, bases: [] }, find, referee), 0);
  }
}
