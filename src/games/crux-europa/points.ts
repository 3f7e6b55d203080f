import { type Combining, every, first, highest, lowest, type Point, rulesOf, type SpecialRule } from '../../rulebook';
import type * as rulebook from '../../rulebook';
import type { Done } from './actions/action';
import type { CruxEuropaAttackInput, Exposure } from './inputs/attack';
import type { CruxEuropaMemberInput, Role } from './inputs/unit';
import type { Squad } from './squad';
import type { Profile, Weapon } from './weapons';

/** A unit that an attack may strike, and how it stands. */
export interface Mark {
  readonly squad: Squad;
  readonly exposure: Exposure;
  /** What the request's paths to its exposure begin with: nothing, or `others.0.`. */
  readonly at: string;
}

/** A weapon in a unit's hands. */
export interface Wielding {
  readonly attacker: Squad;
  readonly weapon: Weapon;
}

/** One weapon against one target. */
export interface Aim extends Wielding, Mark {
  readonly attack: CruxEuropaAttackInput;
  readonly marks: readonly Mark[];
  readonly melee: boolean;
  /** Shot by the attacker here and now: neither a blow nor a charge left lying. */
  readonly shot: boolean;
  readonly distance: number;
  /** How far the target is from where the attack lands. */
  readonly fromImpact: number;
}

/** What each user of a weapon rolls against one target. */
export interface Throw {
  readonly dice: number;
  readonly rating: number;
  readonly damage: number;
  /** Tells it from the weapon's other throws: `the blast`. */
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

export interface Moving {
  readonly squad: Squad;
  readonly running: boolean;
  readonly inBuilding: boolean;
}

export type Moment = 'START' | 'END';

/** A unit as its own side's turn begins or ends. */
export interface Turning {
  readonly squad: Squad;
  readonly moment: Moment;
}

/** Where special rules have a say in Crux Europa. A prohibition answers with its reason. */
export interface Points {
  readonly mayAct: Point<Squad, string>;
  /** The actions that each member has in a turn. */
  readonly actions: Point<Squad, number>;
  /** Whether an attack comes in the enemy's turn, and was paid for beforehand. */
  readonly reacting: Point<Squad, true>;
  readonly mayFire: Point<Wielding, string>;
  /** The only members who may use a weapon. */
  readonly wielders: Point<Wielding, readonly number[]>;
  readonly mayTarget: Point<Aim, string>;
  readonly hitsAircraft: Point<Aim, true>;
  readonly firesUnseen: Point<Aim, true>;
  /** The distance that counts, in place of the target's own. */
  readonly distance: Point<Aim, number>;
  /** The furthest that a weapon reaches, whatever range it is given. */
  readonly reach: Point<Aim, number>;
  /** The modifier at which a weapon fires `past` hexes beyond its range. With no answer it may not. */
  readonly pastRange: Point<{ readonly past: number }, number>;
  /** The dice of each user, in place of the weapon's `attacks`. */
  readonly dice: Point<Aim, number>;
  /** How many times over the attack is made. */
  readonly repeats: Point<Aim, number>;
  readonly throws: Point<Aim & { readonly plain: Throw }, readonly Throw[]>;
  readonly cover: Point<Aim, number>;
  readonly toHit: Point<Aim & { readonly cover: number }, number>;
  /** A modifier to whatever the unit rolls, in an attack or not. */
  readonly ownRolls: Point<Squad, number>;
  /** Damage Reduction. Falling rubble has no aim. */
  readonly reduction: Point<{ readonly aim?: Aim }, number>;
  readonly wounding: Point<Squad, Wounding>;
  /** An effect that the target gains, hit or not. */
  readonly inflicts: Point<Aim, SpecialRule>;
  /** Whether this effect ends with the attack. */
  readonly usedUp: Point<Aim, true>;
  /** Whether this effect ends now. */
  readonly expires: Point<Turning, true>;
  readonly upkeep: Point<Turning, Done>;
  readonly mayMove: Point<Moving, string>;
  /** Hexes added after any doubling. */
  readonly allowance: Point<Moving, number>;
  /** What a player should know before moving. */
  readonly moveNote: Point<Squad, string>;
  readonly barredFromBuildings: Point<Squad, string>;
  /** How far from its marker a unit that is off the board comes back. */
  readonly reappears: Point<Squad, number>;
  readonly armorSlots: Point<Squad, number>;
  /** Why a unit that was lost in an earlier mission may not be taken again. */
  readonly irreplaceable: Point<Squad, string>;
}

export const combining: Combining<Points> = {
  mayAct: every,
  actions: highest,
  reacting: first,
  mayFire: every,
  wielders: first,
  mayTarget: every,
  hitsAircraft: first,
  firesUnseen: first,
  distance: highest,
  pastRange: highest,
  dice: first,
  repeats: highest,
  throws: first,
  cover: lowest,
  toHit: every,
  ownRolls: every,
  reduction: every,
  wounding: first,
  inflicts: every,
  usedUp: every,
  expires: every,
  upkeep: every,
  mayMove: every,
  allowance: every,
  barredFromBuildings: first,
  reappears: first,
  armorSlots: highest,
  irreplaceable: first,
  reach: lowest,
  moveNote: every,
};

export type Referee = rulebook.Referee<Points>;
export type Keywords = rulebook.Keywords<Points>;

/** The figures that the manual prints for a rule. They are read with the unit, and cited only when they are used. */
interface Printed {
  readonly profile?: Profile;
  /** The members' roles, where the request names none. */
  readonly roles?: (members: readonly CruxEuropaMemberInput[]) => readonly (Role | undefined)[];
}

export type CruxRule = rulebook.Rule<Points> & Printed;

const plainRule = rulesOf<Points>('CRUX_EUROPA', 'Crux Europa rules manual');

/**
 * The first place in `belongsOn` is the rule's home. One whose home is EFFECT does nothing while it is only in a unit's
 * `rules`; one that is named on the unit but is at home on a weapon, or the other way about, is moved there.
 */
export const rule: (entry: Parameters<typeof plainRule>[0] & Printed) => CruxRule = plainRule;
