import type { Keywords, MoveOwed, UnitBase } from '../../engine/kit';
import type { CruxEuropaAttackInput, Exposure } from './inputs/attack';
import type { CruxEuropaDetails } from './inputs/details';
import type { CruxEuropaMemberInput, CruxEuropaUnitInput } from './inputs/unit';
import type { CruxEuropaWeaponInput } from './inputs/weapon';

export type UnitInput = CruxEuropaUnitInput;
export type Member = CruxEuropaMemberInput;

/** A squad or a vehicle, which is a squad of one. Its `keywords` are its effects and the abilities that always work. */
export interface Unit extends UnitBase<UnitInput> {
  /** All that it has, in use or not, its weapons' keywords among them. */
  readonly abilities: Keywords;
  readonly effects: Keywords;
  readonly used: Keywords;
  readonly weapons: readonly Weapon[];
}

/** What a keyword says of the weapon that has it. */
export interface Profile {
  readonly attacks?: number;
  readonly rating?: number;
  readonly damage?: number;
  readonly range?: number;
  readonly radius?: number;
  readonly magazine?: number;
  readonly reloads?: number;
  readonly actionCost?: number;
  /** It strikes every unit near where it lands. */
  readonly area?: boolean;
  readonly melee?: boolean;
  /** It was put on the board earlier, and goes off without its owner doing anything. */
  readonly planted?: boolean;
  /** It is used through an action of its own, and attacks nobody. */
  readonly harmless?: boolean;
  /** It is used in an attack only when `using` names it, or when the unit has nothing else. */
  readonly special?: boolean;
  /** Weapons with the same breech are kinds of round for one barrel, which holds one at a time. */
  readonly breech?: 'main gun' | 'launcher';
  readonly unlimited?: boolean;
  /** It is a tool, used on the target by hand: nothing that hinders shooting hinders it, and a failure spends nothing. */
  readonly tool?: boolean;
  /** Where it divides its dice, it does so between exactly this many connected hexes. */
  readonly sweeps?: number;
  /** An ammo cache cannot restock it. */
  readonly rare?: boolean;
  /** It is a spell, whose keyword gives its cost in Essence. */
  readonly spell?: boolean;
}

export interface Weapon extends Profile {
  readonly name: string;
  readonly path: string;
  readonly index: number;
  readonly attacks: number;
  readonly actionCost: number;
  readonly keywords: Keywords;
  /** One for each that can be carried. */
  readonly copies: readonly number[];
  readonly input: CruxEuropaWeaponInput;
}

/** A unit that an attack may strike, and how it stands. */
export interface Targeted {
  readonly target: Unit;
  readonly exposure: Exposure;
  /** What the request's paths to its exposure begin with: nothing, or `others.0.`. */
  readonly at: string;
  /** The weapons that are kept for this target. */
  readonly reserved?: readonly Weapon[];
}

/** A weapon in a unit's hands. */
export interface WeaponInHand {
  readonly attacker: Unit;
  readonly weapon: Weapon;
}

/** One weapon against one target. */
export interface Shot extends WeaponInHand, Targeted {
  readonly attack: CruxEuropaAttackInput;
  /** All that this weapon is aimed at. */
  readonly targets: readonly Targeted[];
  readonly melee: boolean;
  /** It comes in the target's own turn, from Overwatch. */
  readonly outOfTurn: boolean;
  /** Shot by the attacker here and now: neither a blow nor a charge left lying. */
  readonly ranged: boolean;
  readonly distance: number;
  /** How far the target is from where the attack lands. */
  readonly fromImpact: number;
}

/** What each user of a weapon rolls against one target. */
export interface HitProfile {
  readonly dice: number;
  readonly rating: number;
  readonly damage: number;
  /** Tells it from the weapon's other hitProfiles: `the blast`. */
  readonly part?: string;
  readonly critical?: { readonly rating: number; readonly damage: number };
}

/** Members stand in queues, and each hit goes to the front of one. */
export interface Wounding {
  readonly queues: readonly (readonly number[])[];
  /** Finishes "Each hit goes on…". */
  readonly text: string;
  /** Is told the health at the front of each queue, 0 where it is empty, and gives a queue that is not. */
  pick(fronts: readonly number[], wouldKill: (health: number) => boolean): number;
}

export const ACTIVITIES = ['ATTACK', 'ABILITY', 'MOVE', 'RUN'] as const;

/** A unit that is about to do something. */
export interface Acting {
  readonly unit: Unit;
  readonly activity: (typeof ACTIVITIES)[number];
  readonly inBuilding?: boolean;
}

export type Moment = 'START' | 'END';

/** A unit as its own side's turn begins or ends. */
export interface TurnMoment {
  readonly unit: Unit;
  readonly moment: Moment;
}

/** What an action without dice comes to. */
export interface ActionResult {
  readonly summary: string;
  readonly unit?: UnitInput;
  readonly target?: UnitInput;
  readonly recovered?: number;
  readonly moves?: readonly MoveOwed[];
  readonly details?: CruxEuropaDetails;
}
