import type { Hex } from '../board/hexes';
import type { Base } from '../board/plane';
import { Notes } from './notes';

/** What play needs of every game's unit input. */
export interface UnitInput {
  readonly id?: string;
  readonly name?: string;
  readonly rules: readonly string[];
}

export const WHEREABOUTS = ['RESERVE', 'TABLE', 'GONE'] as const;

/** RESERVE is also a unit that has yet to deploy. GONE has left the table for good without being destroyed. */
export type Whereabouts = (typeof WHEREABOUTS)[number];

export interface Enlisted {
  readonly id: string;
  readonly player: string;
  readonly points?: number;
  readonly radius: number;
}

/** A unit as a request is to have it, with changes that are not yet its own. */
export class Supposed<U extends UnitInput> {
  constructor(
    readonly unit: PlayedUnit<U>,
    readonly changes: Partial<U>,
  ) {}
}

/** One unit in a game. Change its `input` through `Match.update`, which keeps its bases and the events in step. */
export class PlayedUnit<U extends UnitInput = UnitInput> implements Enlisted {
  readonly id: string;
  readonly player: string;
  readonly points?: number;
  readonly radius: number;
  where: Whereabouts = 'RESERVE';
  /** The id of the transport that it rides in. */
  aboard?: string;
  /** On a measured table. A destroyed unit keeps its last ones, to mark where it fell. */
  bases: readonly Base[] = [];
  hex?: Hex;
  notes = new Notes();
  /** Another unit of the game has its name, so the players are told its id too. */
  hasNamesake = false;

  constructor(
    { id, player, points, radius }: Enlisted,
    /** Its place among all the game's units, which never changes. */
    readonly index: number,
    /** As the single queries take it, with its lengths in inches. */
    public input: U,
    private readonly isDestroyed: (input: U) => boolean,
  ) {
    this.id = id;
    this.player = player;
    this.points = points;
    this.radius = radius;
  }

  get name(): string {
    const { name = this.id } = this.input;
    return this.hasNamesake && name !== this.id ? `${name} (${this.id})` : name;
  }

  get destroyed(): boolean {
    return this.isDestroyed(this.input);
  }

  /** It is on the table, in reserve or aboard a transport. */
  get inGame(): boolean {
    return this.where !== 'GONE' && !this.destroyed;
  }

  /** It stands on the table itself, whether or not Umpire can see that table. */
  get onTable(): boolean {
    return this.where === 'TABLE' && this.aboard === undefined && !this.destroyed;
  }

  /** For a request that asks what would happen if: `unit.with({ order: 'FIRE' })`. */
  with(changes: Partial<U>): Supposed<U> {
    return new Supposed(this, changes);
  }
}
