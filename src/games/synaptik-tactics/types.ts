import type { Keywords, UnitBase } from '../../engine/kit';
import type { Order } from './inputs/kinds';
import type { SynaptikTacticsUnitInput as UnitInput } from './inputs/unit';
import type { SynaptikTacticsWeaponInput } from './inputs/weapon';

export type { UnitInput };

export interface Weapon {
  readonly name: string;
  readonly path: string;
  readonly input: SynaptikTacticsWeaponInput;
  readonly keywords: Keywords;
}

/** A unit of the request. Its faction is one of its keywords. */
export interface Unit extends UnitBase<UnitInput> {
  readonly weapons: readonly Weapon[];
}

/** One weapon profile being used, in shooting or in melee. */
export interface Shot {
  readonly user: Unit;
  readonly keywords: Keywords;
  readonly melee: boolean;
  readonly order?: Order;
  readonly target?: Unit;
  readonly distance?: number;
  /** How many more times a Firing Line adds it to the pool. Left out, it was not chosen for one. */
  readonly extraTimes?: number;
  /** The user has a friend within 3 inches. */
  readonly hasFriend: boolean;
}

/** What any unit may do unless a rule forbids it. */
export const ACTIVITIES = ['ORDER', 'SHOOT', 'FIGHT', 'ACTIVATE_OTHERS'] as const;
/** What no unit may do unless a rule permits it. */
export const ABILITIES = ['EMPLACE', 'SHAKE_OFF', 'RALLY', 'ENCOURAGE', 'DISGORGE_FREELY', 'DEPLOY_LATE'] as const;
export type Ability = (typeof ABILITIES)[number];

export interface Attempt {
  readonly unit: Unit;
  readonly activity: (typeof ACTIVITIES)[number] | Ability;
  readonly order?: Order;
}

export type CoverSource = 'occupied' | 'intervening' | 'units';

/** The two ways of activating friends out of turn. */
export type Means = 'command' | 'tactical';

/** How many friends a unit may activate, and how far off in inches. */
export interface Activations {
  readonly count: number;
  readonly range: number;
}

/** A piece of terrain, in this game's terms. */
export interface Ground {
  readonly impassable: boolean;
  readonly difficult: boolean;
  readonly height: number;
  /** Asked for only where it matters, since it may lean on a convention. */
  readonly cover: () => 'NONE' | 'LIGHT' | 'HEAVY';
}

/** A figure that the request may lack, with its path and what to give for it. */
export type Figure<T> = readonly [value: T | undefined, path: string, accepted: string];
