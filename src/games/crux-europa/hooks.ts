import {
  answers,
  every,
  first,
  highest,
  lowest,
  hookPoint,
  type PointsOf,
  told,
  rulesOf,
  type SpecialRule,
} from '../../engine/kit';
import type * as kit from '../../engine/kit';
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

const { code, reason, whole, yes } = answers;

/** Where special rules have a say in Crux Europa. */
// prettier-ignore
export const hooks = {
  mayAct: hookPoint('TODO',
    { roles: ['unit'], answer: reason, combine: every, facts: told<Squad>() }),
  actions: hookPoint('The actions that each member has in a turn.',
    { roles: ['unit'], answer: whole(0, 0), combine: highest, facts: told<Squad>() }),
  reacting: hookPoint("Whether an attack comes in the enemy's turn, and was paid for beforehand.",
    { roles: ['attacker'], answer: yes, combine: first, facts: told<Squad>() }),
  mayFire: hookPoint('TODO',
    { roles: ['attacker', 'weapon'], answer: reason, combine: every, facts: told<Wielding>() }),
  wielders: hookPoint('The only members who may use a weapon.',
    { roles: ['attacker', 'weapon'], answer: code<readonly number[]>(), combine: first, facts: told<Wielding>() }),
  mayTarget: hookPoint('TODO',
    { roles: ['weapon', 'target'], answer: reason, combine: every, facts: told<Aim>() }),
  hitsAircraft: hookPoint('TODO',
    { roles: ['weapon'], answer: yes, combine: first, facts: told<Aim>() }),
  firesUnseen: hookPoint('TODO',
    { roles: ['weapon'], answer: yes, combine: first, facts: told<Aim>() }),
  distance: hookPoint("The distance that counts, in place of the target's own.",
    { roles: ['weapon'], answer: whole(0, 0), combine: highest, facts: told<Aim>() }),
  reach: hookPoint('The furthest that a weapon reaches, whatever range it is given.',
    { roles: ['weapon'], answer: whole(0, 0), combine: lowest, facts: told<Aim>() }),
  pastRange: hookPoint('The modifier at which a weapon fires `past` hexes beyond its range. With no answer it may not.',
    { roles: ['weapon'], answer: whole(0, 0), combine: highest, facts: told<{ readonly past: number }>() }),
  dice: hookPoint("The dice of each user, in place of the weapon's `attacks`.",
    { roles: ['weapon'], answer: whole(0, 0), combine: first, facts: told<Aim>() }),
  repeats: hookPoint('How many times over the attack is made.',
    { roles: ['weapon'], answer: whole(0, 0), combine: highest, facts: told<Aim>() }),
  throws: hookPoint('TODO',
    { roles: ['weapon'], answer: code<readonly Throw[]>(), combine: first, facts: told<Aim & { readonly plain: Throw }>() }),
  cover: hookPoint('TODO',
    { roles: ['weapon', 'nearby', 'always'], answer: whole(0, 0), combine: lowest, facts: told<Aim>() }),
  toHit: hookPoint('TODO',
    { roles: ['attacker', 'weapon', 'target', 'nearby', 'always'], answer: whole(0, 0), combine: every, facts: told<Aim & { readonly cover: number }>() }),
  ownRolls: hookPoint('A modifier to whatever the unit rolls, in an attack or not.',
    { roles: ['unit'], answer: whole(0, 0), combine: every, facts: told<Squad>() }),
  reduction: hookPoint('Damage Reduction. Falling rubble has no aim.',
    { roles: ['weapon', 'target'], answer: whole(0, 0), combine: every, facts: told<{ readonly aim?: Aim }>() }),
  wounding: hookPoint('TODO',
    { roles: ['target'], answer: code<Wounding>(), combine: first, facts: told<Squad>() }),
  inflicts: hookPoint('An effect that the target gains, hit or not.',
    { roles: ['attacker', 'weapon'], answer: code<SpecialRule>(), combine: every, facts: told<Aim>() }),
  usedUp: hookPoint('Whether this effect ends with the attack.',
    { roles: ['attacker', 'target'], answer: yes, combine: every, facts: told<Aim>() }),
  expires: hookPoint('Whether this effect ends now.',
    { roles: ['unit'], answer: yes, combine: every, facts: told<Turning>() }),
  upkeep: hookPoint('TODO',
    { roles: ['unit'], answer: code<Done>(), combine: every, facts: told<Turning>() }),
  mayMove: hookPoint('TODO',
    { roles: ['unit', 'always'], answer: reason, combine: every, facts: told<Moving>() }),
  allowance: hookPoint('Hexes added after any doubling.',
    { roles: ['unit', 'nearby'], answer: whole(0, 0), combine: every, facts: told<Moving>() }),
  moveNote: hookPoint('What a player should know before moving.',
    { roles: ['unit'], answer: reason, combine: every, facts: told<Squad>() }),
  barredFromBuildings: hookPoint('TODO',
    { roles: ['nearby'], answer: reason, combine: first, facts: told<Squad>() }),
  reappears: hookPoint('How far from its marker a unit that is off the board comes back.',
    { roles: ['unit'], answer: whole(0, 0), combine: first, facts: told<Squad>() }),
  armorSlots: hookPoint('TODO',
    { roles: ['unit'], answer: whole(0, 0), combine: highest, facts: told<Squad>() }),
  irreplaceable: hookPoint('Why a unit that was lost in an earlier mission may not be taken again.',
    { roles: ['unit'], answer: reason, combine: first, facts: told<Squad>() }),
};

export type Points = PointsOf<typeof hooks>;

export type Referee = kit.Referee<Points>;
export type Keywords = kit.Keywords;

/** The figures that the manual prints for a rule. They are read with the unit, and cited only when they are used. */
interface Printed {
  readonly profile?: Profile;
  /** The members' roles, where the request names none. */
  readonly roles?: (members: readonly CruxEuropaMemberInput[]) => readonly (Role | undefined)[];
}

export type CruxRule = kit.Rule<Points> & Printed;

const plainRule = rulesOf<Points>('CRUX_EUROPA', 'Crux Europa rules manual');

/**
 * The first place in `belongsOn` is the rule's home. One whose home is EFFECT does nothing while it is only in a unit's
 * `rules`; one that is named on the unit but is at home on a weapon, or the other way about, is moved there.
 */
export const rule: (entry: Parameters<typeof plainRule>[0] & Printed) => CruxRule = plainRule;
