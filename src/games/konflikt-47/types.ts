import type { Counter, Notation, Outcome, State, Step, Total } from '../../engine/dice';
import type { Facing } from '../../engine/inputs';
import type { Convention, Keywords, MoveOwed, SpecialRule, UnitBase } from '../../engine/kit';
import type { Cover, Konflikt47AttackInput, Round } from './inputs/attack';
import type { Konflikt47UnitInput, Order, OwedMove, Quality } from './inputs/unit';
import type { GunWeight, Konflikt47WeaponInput } from './inputs/weapon';

/** A unit of the request, with its keywords and weapons read. */
export interface Unit extends UnitBase<Konflikt47UnitInput> {
  readonly models: number;
  /** 0 for a unit that ignores them. */
  readonly pins: number;
  readonly quality: Quality;
  readonly morale: number;
  readonly unshakeable: boolean;
  readonly vehicle: boolean;
  readonly weaponTeam: boolean;
  readonly weapons: readonly Weapon[];
  /** Its keywords, and those of the weapons that it still has. */
  readonly allKeywords: Keywords;
  /** Those of its keywords that go with its leader, if he is picked off. */
  readonly leaderKeywords: Keywords;
  /** Its keywords as they were written, less those for rules that it has lost. */
  rulesWithout(...lost: SpecialRule[]): string[];
}

/** A line of the weapon table. */
export interface WeaponRow extends Omit<Konflikt47WeaponInput, 'count'> {
  readonly aliases: readonly string[];
}

export interface Weapon {
  readonly name: string;
  /** Its place in the unit's `weapons`. */
  readonly index: number;
  readonly path: string;
  readonly row?: WeaponRow;
  readonly count: number;
  readonly range: number;
  readonly minimumRange: number;
  readonly shots: Notation;
  /** Left out where it fires only HE. */
  readonly pen?: number;
  readonly vehiclePen?: number;
  /** The caller's own Pen for a weapon that fires only HE. */
  readonly shellPen?: number;
  readonly smallArm: boolean;
  readonly team: boolean;
  /** Left out for a heavy weapon that one man carries, which a rider might have. */
  readonly sidecar?: boolean;
  readonly weight?: GunWeight;
  /** How wide its smoke is. */
  readonly smoke?: number;
  /** Shared by weapons of which only one can fire. */
  readonly oneOf?: string;
  readonly keywords: Keywords;
  /** Where the sources differ on a figure that the caller has left to the table. */
  readonly disputed?: Convention<Partial<Weapon>>;
}

/** A unit that tests its morale, and what the request says is near it without listing it. */
export interface Testing {
  readonly unit: Unit;
  readonly officerBonus: number;
  readonly nearHorror: boolean;
}

/** A roll of 2D6 against morale, by the key of its step. */
export interface MoraleRoll {
  readonly unit: Unit;
  readonly key: string;
  /** For an order test. */
  readonly order?: Order;
}

/** An order as it is given. A Run that ends in an assault is ASSAULT. */
export interface Ordering {
  readonly unit: Unit;
  readonly order: Order;
  readonly fromReserve?: boolean;
  readonly outflanking?: boolean;
  readonly towardsEnemy?: boolean;
  readonly enemyNear?: boolean;
}

/** A unit of an army list, and what else the list holds. */
export interface Listed {
  readonly unit: Unit;
  readonly armouredPlatoon: boolean;
  /** The names of its platoon's fighting vehicles. */
  readonly vehicles: readonly (string | undefined)[];
  /** The keywords of the units that are listed before it. */
  readonly before: Keywords;
}

/** A weapon about to be fired, whatever at. */
export interface Firing {
  readonly unit: Unit;
  readonly weapon: Weapon;
  readonly order: Order;
  readonly pointBlank?: boolean;
  readonly reaction?: boolean;
  readonly indirect?: boolean;
  readonly round?: Round;
  readonly outOfArc?: boolean;
  readonly aircraft?: boolean;
  /** Every weapon that is asked to fire in the same attack. */
  readonly alongside?: readonly Weapon[];
}

export interface Shot extends Firing {
  readonly target: Unit;
  readonly attack: Pick<Konflikt47AttackInput, 'distance' | 'facing' | 'inBuilding' | 'targetMoved'>;
  readonly cover: Cover;
  readonly longRange: boolean;
  readonly atArmour: boolean;
}

/** A hit about to be rolled for damage. */
export interface Hit {
  readonly striker: Unit;
  readonly target: Unit;
  /** Left out in hand-to-hand combat. */
  readonly shot?: Shot;
  readonly warhead?: Warhead;
  readonly facing: Facing;
  readonly printedPen: number;
  readonly pen: number;
}

/** What a hit brings, where that is more than one roll to damage and one pin. */
export interface Warhead {
  readonly pen?: number;
  /** What each hit becomes. */
  readonly hits?: Notation;
  /** What is then done to their sum. */
  readonly trim?: { readonly text: string; readonly to: (hits: number) => number };
  readonly pins?: Notation;
  /** Neither range nor a building's walls take anything from it. */
  readonly explodes?: boolean;
  readonly forcesCheck?: boolean;
  /** A vehicle is stunned, with no roll to damage. */
  readonly stuns?: boolean;
}

/** What a rule adds to a ruling: steps of its own, and a change to the unit that comes back. */
export interface FollowUp {
  readonly steps?: readonly Step[];
  readonly after: (unit: Konflikt47UnitInput, outcome: Outcome) => Konflikt47UnitInput;
  /** A sentence for the summary. */
  readonly summary?: (outcome: Outcome) => string | false;
  /** Above 0 where it removes the unit. */
  readonly removes?: Total;
}

/** The counters of what a ruling does to one unit, for a rule to read and move. */
export interface HarmSoFar extends Readonly<
  Record<'lost' | 'morePins' | 'down' | 'promoted' | 'ncoReplaced', Counter>
> {
  readonly unit: Unit;
  readonly alive: (state: State) => boolean;
  readonly may: { readonly bePicked: boolean };
  ncoPicked(state: State): boolean;
}

/** How far a unit moves, and on what if that is not as its type does. */
export interface Speeds {
  readonly advance: number;
  readonly run: number;
  readonly ground?: 'HOOVES' | 'WHEELS' | 'AIR';
  /** The rule that sets them, if its type does not. */
  readonly rule?: SpecialRule;
}

/** A move outside an order, which the unit remembers. */
export type Owed = MoveOwed & { readonly kind: OwedMove };
