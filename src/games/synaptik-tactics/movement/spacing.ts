import type { Base, KeepAway, Piece, Table, TableMove } from '../../../engine/movement';
import { oneInchGaps, passingFriends, wideBases } from '../conventions';
import type { Referee } from '../hooks';
import type { Unit } from '../types';

export const INCH = 1;
export const WIDEST_UNIT = 6;
/** Two bases of 25 mm or more have their centres all but an inch apart even when they touch. */
const WIDE = 0.98;

/** The distances that a base keeps from the others. */
export class Spacing {
  constructor(
    private readonly at: Base,
    private readonly table: Table,
    private readonly referee: Referee,
  ) {}

  get enemies(): Piece[] {
    return this.table.others.filter(({ side }) => side === 'ENEMY');
  }

  /** Coming within an inch of an enemy starts a melee, which only a charge may do. */
  readonly keepAway = (piece: Piece): KeepAway => {
    if (piece.side === 'ENEMY') return { keepAway: INCH, byCentre: this.byCentre([piece]) };
    return { passable: piece.ownUnit === true || this.widest([piece]) === 0 || this.referee.choose(passingFriends) };
  };

  /** Bases too wide for their centres to come within an inch fight when they touch. */
  get charge(): TableMove['charge'] {
    const byCentre = this.byCentre(this.enemies);
    return byCentre && this.widest(this.enemies) > INCH ? { within: 0 } : { within: INCH, byCentre };
  }

  /** A unit of two models has only one neighbour to keep. */
  cohesion({ input: { models } }: Unit): TableMove['cohesion'] {
    const own = [...this.table.others.filter(({ ownUnit }) => ownUnit), ...(models > 1 ? [{ at: this.at }] : [])];
    const byCentre = this.byCentre(own);
    const bonds = { neighbours: models === 2 ? 1 : 2, span: WIDEST_UNIT };
    if (!byCentre || this.widest(own) < WIDE) return { ...bonds, within: INCH, byCentre };
    return { ...bonds, within: this.referee.choose(wideBases) };
  }

  private widest(others: readonly Pick<Piece, 'at'>[]): number {
    return Math.max(0, ...others.map(({ at }) => at.radius + this.at.radius));
  }

  private byCentre(others: readonly Pick<Piece, 'at'>[]): boolean {
    return this.widest(others) === 0 || this.referee.choose(oneInchGaps).byCentre;
  }
}
