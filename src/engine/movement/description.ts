import type { Hex } from '../board/hexes';
import type { Base, Shape } from '../board/plane';
import type { MoveKind } from '../rules/move-kinds';
import type { SpecialRule } from '../rules/special-rule';
import type { HexBoard, Spot } from './hex-board';
import type { Piece, Table, Terrain, TerrainKind } from './table';

/** What an objection says, where the stock words will not do, and the special rule behind it. */
export interface Grounds {
  readonly reason?: string;
  readonly rule?: SpecialRule;
}

/** A roll that a move calls for. */
export interface MoveTest {
  readonly key: string;
  readonly text: string;
  readonly count?: number;
  readonly sides?: number;
  readonly needs?: number;
  /** The field of the game's action input that rolls it. */
  readonly action?: string;
  readonly rule?: SpecialRule;
  /** The piece that calls for it. */
  readonly path?: string;
}

/** Distances to be kept from something, from the edge of the moving base unless `byCentre`. */
export interface Clearance extends Grounds {
  /** Never within this. A base that starts within it may come no nearer, so Infinity means no moving nearer at all. */
  readonly keepAway?: number;
  /** Does not end within this. */
  readonly endAway?: number;
  /** Exactly that far is far enough. Otherwise "within" includes the distance itself. */
  readonly atLeast?: boolean;
  /** A base that starts within `keepAway` cannot make this move. */
  readonly notFromWithin?: boolean;
  /** Measured from the centre of the moving base, and to the centre of another. */
  readonly byCentre?: boolean;
}

/** What a piece of terrain does to a move. Left out, it is open ground. */
export interface TerrainEffect extends Clearance {
  /** The base may not touch it. One whose centre starts inside cannot make the move, unless it `mayLeave`. */
  readonly barred?: boolean;
  readonly mayLeave?: boolean;
  readonly noEnding?: boolean;
  /** A base that enters it cannot leave it in the same move. */
  readonly stopsIn?: boolean;
  /** Paid on entering. */
  readonly toll?: number;
  /** The allowance of a whole move that touches it, or starts in it. */
  readonly limit?: number;
  /** Crossing it takes it off the table. */
  readonly removed?: boolean;
  /** `length` is how far the route runs in it, and is undefined while there is no route yet. */
  readonly test?: (length: number | undefined) => MoveTest | undefined;
  /** The pieces that say so call for one test between them, by the length of the route in any of them. */
  readonly sharesTest?: boolean;
  /** It is open ground wherever a piece of these kinds lies over it: a bridge, a road. */
  readonly except?: readonly TerrainKind[];
}

/** What another base does to a move. Left out, it can be touched, but not passed through or ended on. */
export interface KeepAway extends Clearance {
  readonly passable?: boolean;
  /** It can even be ended on. */
  readonly ignored?: boolean;
}

/** Shapes taken together: an outline, or one point, and everything within `grow` of it. */
export interface Area extends Grounds {
  readonly shapes: readonly Shape[];
  /** Finishes "must end in…": `its deployment zone`. */
  readonly name: string;
  /** The whole base must be inside, and not just its centre. */
  readonly wholly?: boolean;
}

/** One way of making a move on a measured table. */
export interface Way extends Grounds {
  /** Infinity for a base that is set down, not moved: only where it ends is judged. */
  readonly allowance: number;
  readonly terrain?: (piece: Terrain) => TerrainEffect | undefined;
  readonly others?: (piece: Piece) => KeepAway | undefined;
  /** The centre stays on these pieces for the whole move: roads, water. */
  readonly keepTo?: (piece: Terrain) => boolean;
  /** It ends in every one of these. */
  readonly endIn?: readonly Area[];
  /** Places that are neither terrain nor bases: objectives, the enemy's zone. */
  readonly keepFrom?: readonly (Clearance & { readonly shape: Shape; readonly name: string })[];
  /** The route is one straight line. */
  readonly straight?: boolean;
  /** It goes where it is heading, and has this many turns of up to 90 degrees. Left out, it turns freely. */
  readonly pivots?: number;
  /** It goes straight backwards. */
  readonly reverse?: boolean;
  readonly tests?: readonly MoveTest[];
}

export interface Cohesion extends Grounds {
  readonly within: number;
  readonly byCentre?: boolean;
  /** How many others each base must be that near; one, if left out. The bases must also form one group. */
  readonly neighbours?: number;
  /** The furthest that any two bases may be apart. */
  readonly span?: number;
}

export interface TableMove extends Way {
  /** Other ways of making the same move, each given by how it differs: on a road, in reverse, on foot. */
  readonly or?: readonly Partial<Way>[];
  /** It must end this near an enemy that `targets` accepts (any, if left out); 0 is base contact. */
  readonly charge?: {
    readonly within: number;
    readonly byCentre?: boolean;
    readonly targets?: (piece: Piece) => boolean;
    /** It may fall short: it has the charge's freedom to close with the enemy, and no duty to. */
    readonly following?: boolean;
  };
  /** Judged where a request has more than one of the unit's bases. */
  readonly cohesion?: Cohesion;
  /** How near the leader each base should end. Unless it is `compulsory`, those further off are only listed. */
  readonly command?: Grounds & { readonly within: number; readonly compulsory?: boolean };
}

export interface HexEffect extends Grounds {
  /** To enter; 1 if left out. */
  readonly cost?: number;
  readonly barred?: boolean;
  readonly noEnding?: boolean;
  /** A unit that enters it cannot leave it in the same move. */
  readonly stopsIn?: boolean;
  readonly test?: MoveTest;
}

export interface HexMove extends Grounds {
  /** Infinity where there is no limit. */
  readonly allowance: number;
  /** Asked once for all the empty hexes, and for each other hex that the search comes to. */
  readonly hex?: (spot: Spot) => HexEffect | undefined;
  /** The unit is set down within its allowance, its own hex included: only where it ends is judged. */
  readonly placed?: boolean;
  /** The only hexes in which a unit that is `placed` may be set down. */
  readonly zone?: readonly Hex[];
  readonly tests?: readonly MoveTest[];
}

/**
 * Each kind of move that the game has. One is described only when it is asked about, and whatever the referee is
 * told meanwhile counts against that kind alone. A forbidden one need not be described.
 */
export type Moves<Move> = Readonly<Partial<Record<MoveKind, () => Move | undefined>>>;

export interface TableMovement {
  readonly table: Table;
  readonly at: Base;
  readonly moves: Moves<TableMove>;
  /** Kinds that are judged only when asked for by name, such as forced moves that the unit does not owe. */
  readonly unlisted?: readonly MoveKind[];
}

export interface HexMovement {
  readonly board: HexBoard;
  readonly at: Hex;
  readonly moves: Moves<HexMove>;
}

/** All that `legalMoves`, `checkMove` and `findRoute` know of a game. */
export type Movement = TableMovement | HexMovement;
