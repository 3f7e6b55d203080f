import { hash } from 'node:crypto';
import type { Hex } from '../board/hexes';
import type { Point, Ring, TableSize } from '../board/plane';
import { itemAt } from '../core/lists';
import { badInput, quoted } from '../core/refusal';
import type { Work } from '../core/work';
import { checked } from '../inputs/validate';
import { written } from '../inputs/written';
import type { Game } from '../kit/game';
import type { GivenHexBoard } from '../movement/hex-board';
import type { GivenPiece, GivenTable, TerrainKind } from '../movement/table';
import type { Objection } from '../rules/objections';
import type { Shape } from '../rules/question';
import type { Options, RulingLog, Verdict } from '../rules/ruling-log';
import type { Example } from '../rules/special-rule';
import type { Journal } from './journal';
import { Notes } from './notes';
import type { PlayedUnit, UnitInput } from './played-unit';
import type { Ruling } from './ruling';
import { standingRound } from './spacing';

/** A game's own types. */
export interface Types {
  readonly unit: UnitInput;
  readonly referee: RulingLog;
  readonly details: object;
}

export type UnitOf<T extends Types> = PlayedUnit<T['unit']>;

export interface Badge {
  readonly key: string;
  readonly label: string;
  readonly value?: string;
}

/** What play must know of a game's units. */
export interface UnitRules<T extends Types> {
  readonly shape: Shape<T['unit']>;
  /** Reads the unit's keywords, so that one which the game does not accept is refused when the unit joins. */
  read(input: T['unit'], path: string, referee: T['referee']): unknown;
  isDestroyed(input: T['unit']): boolean;
  /** How many bases it has on a measured table. */
  bases(input: T['unit']): number;
  /** In inches, where the set-up gives none. */
  baseRadius(input: T['unit']): number;
  /** What its bases are to other units' moves and sight. Undefined where they are in nobody's way. */
  piece(unit: UnitOf<T>): Partial<Pick<GivenPiece, 'type' | 'rules' | 'concealed' | 'unseen'>> | undefined;
  badges(unit: UnitOf<T>): readonly (Badge | false | undefined)[];
  /** Why a transport could not hold the passengers that the set-up puts in it. */
  carrying?(match: Match<T>, transport: UnitOf<T>): readonly Objection[];
  /** The game measures between the centres of bases, and not their edges. */
  readonly measuresFromCentres?: boolean;
  /** The game is played on hexes, and takes a `board` in place of a `table`. */
  readonly onHexes?: boolean;
  /** Adds to the board of one unit's move what the game keeps itself: its markers, the unit's deployment zone. */
  boardOf?(match: Match<T>, unit: UnitOf<T>, board: GivenHexBoard): GivenHexBoard;
}

export interface Scenario<T extends Types> {
  readonly key: string;
  readonly name: string;
  readonly text: string;
  readonly turns: number;
  /** Runs once, as a step of its own before the game's first phase. It may ask the players. */
  setUp?(match: Match<T>): void;
  /** A player's deployment zone, where the set-up gives none. Left out, it is a strip along one long edge. */
  zone?(match: Match<T>, player: string, table: TableSize): Ring;
  /** Runs as each turn ends. It may ask, score and finish the game. */
  endOfTurn?(match: Match<T>): void;
  /** Asked once the turns are played out: whether there is another. Never asked where the set-up gave `turns`. */
  goesOn?(match: Match<T>): boolean;
  points(match: Match<T>, player: string): number;
  /** Who has won a game that is over; undefined for a draw. Left out, whoever has more points. */
  winner?(match: Match<T>): string | undefined;
}

/** An objective, smoke, a mine or a wreck. */
export interface Marker {
  readonly id: string;
  readonly key: string;
  readonly label: string;
  readonly player?: string;
  readonly at?: Point;
  readonly outline?: Ring;
  readonly hexes?: readonly Hex[];
  /** On a measured table its outline counts as terrain of this kind. */
  readonly terrain?: TerrainKind;
}

export interface PlayEvent {
  readonly key: string;
  readonly text: string;
  readonly turn: number;
  readonly player?: string;
  readonly unitId?: string;
  readonly targetId?: string;
  readonly ruling?: Ruling;
  readonly request?: Example;
}

export interface Happening<T extends Types> extends Pick<PlayEvent, 'player' | 'ruling' | 'request'> {
  readonly unit?: UnitOf<T>;
  readonly target?: UnitOf<T>;
}

/** What a request brings to a game, none of which is stored. */
export interface Sitting {
  readonly work: Work;
  readonly journal: Journal;
  /** Answers a `resolveAttack` or `resolveAction` request as an app would have sent it. */
  readonly rule: (request: Example) => Ruling;
}

/** What is settled when a game is set up. */
export interface Terms<T extends Types> {
  readonly game: Game<T['referee']>;
  readonly unitRules: UnitRules<T>;
  readonly details: Shape<T['details']>;
  readonly scenario: Scenario<T>;
  readonly players: readonly [string, string];
  readonly turns?: number;
  readonly options: Options;
  readonly seed?: string;
}

/** A game in progress. Everything on it that can change is saved between steps. */
export class Match<T extends Types = Types> {
  /** 0 until the first turn begins. */
  turn = 0;
  /** The name of the step that runs next. */
  phase = '';
  /** Set once the game is over. */
  outcome?: { readonly winner?: string };
  /** At most one of these two is set. With neither, the game is on a real table. */
  table?: GivenTable & TableSize;
  board?: GivenHexBoard;
  units: readonly UnitOf<T>[] = [];
  markers: readonly Marker[] = [];
  notes = new Notes();
  /** What the players have said about a real table, until the units concerned move. */
  known = new Notes();
  /** How many seeds the game has drawn. */
  seeds = 0;
  /** Each player's points as the events last gave them. */
  pointsTold: readonly number[] = [];
  readonly events: PlayEvent[] = [];
  /** For conventions, hook points, warnings and lengths in the players' unit. What it cites is in the answer. */
  readonly referee: T['referee'];
  readonly players: readonly [string, string];

  constructor(
    readonly terms: Terms<T>,
    readonly sitting: Sitting,
  ) {
    this.players = terms.players;
    this.referee = this.newReferee();
  }

  /** Whether Umpire knows where the units stand. */
  get measured(): boolean {
    return this.table !== undefined || this.board !== undefined;
  }

  /** For working something out without its showing in the answer. */
  newReferee(): T['referee'] {
    return this.terms.game.rulebook.open(this.terms.options, this.sitting.work);
  }

  opponentOf(player: string): string {
    return itemAt(this.players, this.players[0] === player ? 1 : 0);
  }

  find(id: string | undefined): UnitOf<T> | undefined {
    return this.units.find((unit) => unit.id === id);
  }

  unit(id: string, path: string): UnitOf<T> {
    const unit = this.find(id);
    if (unit) return unit;
    const ids = this.units.map((each) => quoted(each.id)).join(', ');
    throw badInput(path, `${quoted(id)} is no unit of this game: give one of ${ids}`);
  }

  /** A player's units that are still in the game, wherever they are. */
  unitsOf(player: string): UnitOf<T>[] {
    return this.units.filter((unit) => unit.player === player && unit.inGame);
  }

  /** The others of its side that stand on the table. */
  friendsOf(unit: UnitOf<T>): UnitOf<T>[] {
    return this.units.filter((other) => other !== unit && other.player === unit.player && other.onTable);
  }

  enemiesOf(unit: UnitOf<T>): UnitOf<T>[] {
    return this.units.filter((other) => other.player !== unit.player && other.onTable);
  }

  passengersOf(transport: UnitOf<T>): UnitOf<T>[] {
    return this.units.filter((unit) => unit.aboard === transport.id && unit.inGame);
  }

  /** Changes some fields of a unit. One that is set to undefined goes back to its default. */
  update(unit: UnitOf<T>, changes: Partial<T['unit']>): void {
    this.replace(unit, { ...unit.input, ...changes });
  }

  /** Gives a unit a whole new input, with as many bases as that has. */
  replace(unit: UnitOf<T>, input: object): void {
    const { unitRules } = this.terms;
    const stood = !unit.destroyed;
    unit.input = checked(unitRules.shape, written(unitRules.shape, input), this.sitting.work);
    if (unit.destroyed) {
      if (stood) this.tell('destroyed', `${unit.name} is destroyed.`, { unit });
    } else if (this.table && unit.bases.length > 0) {
      const count = Math.max(unitRules.bases(unit.input), 1);
      const others = this.units.flatMap((other) => (other !== unit && other.onTable ? other.bases : []));
      unit.bases = standingRound(unit.bases.slice(0, count), count, this.table, others, this.sitting.work);
    }
  }

  /** Reports something that happened. `key` is one of the API's wherever one fits. */
  tell(key: string, text: string, { unit, target, player = unit?.player, ...more }: Happening<T> = {}): void {
    if (!this.sitting.journal.live) return;
    this.events.push({ key, text, turn: this.turn, player, unitId: unit?.id, targetId: target?.id, ...more });
  }

  /** A seed that no other ruling of the game has; undefined where the players throw the dice. */
  nextSeed(): string | undefined {
    const { seed } = this.terms;
    return seed === undefined ? undefined : hash('sha256', `${this.seeds++} ${seed}`, 'base64url').slice(0, 16);
  }

  /** The answer's verdict: what the game itself and this request's rulings leaned on. */
  verdict(): Omit<Verdict, 'legal' | 'objections'> {
    const own = this.referee.close();
    const all = [own, ...this.events.flatMap(({ ruling }) => ruling ?? [])];
    return {
      rulesVersion: own.rulesVersion,
      rulesApplied: [
        ...new Map(all.flatMap(({ rulesApplied }) => rulesApplied).map((each) => [each.id, each])).values(),
      ],
      conventions: [...new Map(all.flatMap(({ conventions }) => conventions).map((each) => [each.key, each])).values()],
      warnings: own.warnings,
      mayEstimate: own.mayEstimate,
    };
  }
}
