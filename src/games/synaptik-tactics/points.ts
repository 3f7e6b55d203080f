import { type Combining, every, first, highest, lowest, type Point, rulesOf } from '../../rulebook';
import type * as rulebook from '../../rulebook';
import type { Remains } from './inputs/details';
import type { Band, Order } from './inputs/kinds';
import type { Unit } from './units';

/** One weapon profile, being used. */
export interface Use {
  readonly user: Unit;
  readonly keywords: Keywords;
  readonly melee: boolean;
  readonly order?: Order;
  /** Chosen for a Firing Line. */
  readonly chosen: boolean;
  /** How many more times a Firing Line adds it to the pool. */
  readonly extraTimes: number;
  /** The user has a friend within 3 inches. */
  readonly hasFriend: boolean;
}

export type CoverSource = 'occupied' | 'intervening' | 'units';

/** How many friends a unit may activate, and how far off in inches. */
export interface Activations {
  readonly count: number;
  readonly range: number;
}

interface AttackPoints {
  /** Why the unit may not attack in this way. */
  readonly cannotAttack: Point<{ readonly unit: Unit; readonly melee: boolean }, string>;
  /** Why the weapon may not be used. */
  readonly cannotUse: Point<Use, string>;
  readonly needsNoSight: Point<Use, true>;
  readonly paints: Point<Use, true>;
  /** A keyword that the weapon has for this attack alone. */
  readonly gains: Point<Use, Rule>;
  /** Attacks in place of the profile's: a number, or the size of a die to roll for it. */
  readonly attacks: Point<
    { readonly use: Use; readonly models: number },
    { readonly fixed?: number; readonly die?: number }
  >;
  readonly extraAttacks: Point<{ readonly saveDie: () => number }, number>;
  readonly multiplier: Point<Use, number>;
  /** A ranged attack die in place of the band's own. */
  readonly attackDie: Point<{ readonly band: Band }, number>;
  readonly rerollsMisses: Point<Use, true>;
  /** How many misses of the whole attack may be rolled again. */
  readonly sharedRerolls: Point<{ readonly attacker: Unit; readonly target: Unit }, number>;
  /** The natural roll from which an attack die is two hits. */
  readonly doubleHitOn: Point<{ readonly sides: number }, number>;
  /** Each hit leaves a suppression marker. */
  readonly marks: Point<Use, true>;
  /** The attacker's markers cancel its hits. */
  readonly losesHits: Point<{ readonly mayHaveMarkers: boolean }, true>;
  readonly woundsToUser: Point<Use, number>;
  readonly woundsToFriend: Point<Use, number>;
  /** Inches that the unit may move once it has fired. */
  readonly moveAfterShooting: Point<Unit, number>;
}

interface DefencePoints {
  /** A nearby Troop may take the hits. */
  readonly passesHitsOn: Point<Unit, true>;
  /** A save die in place of the usual one. */
  readonly saveDie: Point<{ readonly usual: number; readonly against: (damageType?: string) => number }, number>;
  /** A cover bonus that the unit brings with it, as cover that it is in. */
  readonly ownCover: Point<Unit, number>;
  readonly ignoresCover: Point<CoverSource, true>;
  /** What cover from terrain is multiplied by. */
  readonly terrainCover: Point<Unit, number>;
  readonly extraSaves: Point<{ readonly melee: boolean }, number>;
  /** The natural roll from which a save die cancels two hits. */
  readonly doubleSaveOn: Point<{ readonly sides: number }, number>;
  readonly saveRerolls: Point<Unit, number>;
  /** The Shield tokens that it has now. */
  readonly shieldTokens: Point<Unit, number>;
  readonly stripsShields: Point<Use, true>;
  readonly woundsPerHit: Point<Use, number>;
  readonly carriesWoundsOn: Point<Use, true>;
  /** The D6 score on which this friend cancels a wound to the unit. */
  readonly cancelsWound: Point<Unit, number>;
  readonly remains: Point<Unit, Remains>;
}

interface MeleePoints {
  readonly escapesReply: Point<{ readonly charging: boolean; readonly foe: Unit }, true>;
  readonly slainStrike: Point<Unit, true>;
  /** Models that the winner gains from this foe. */
  readonly gainsModels: Point<Unit, number>;
  /** Wounds dealt to this foe heal the unit. */
  readonly feedsOn: Point<Unit, true>;
}

interface TurnPoints {
  /** Why the unit may not be given the order. */
  readonly refusesOrder: Point<{ readonly unit: Unit; readonly order: Order }, string>;
  readonly emplaces: Point<Unit, true>;
  /** On activation it may shed its markers, at a price. */
  readonly shakesOff: Point<Unit, true>;
  readonly activations: Point<'command' | 'tactical', Activations>;
  readonly cannotActivateOthers: Point<Unit, string>;
  readonly drawsIntoRange: Point<'command' | 'tactical', true>;
  readonly clearsDisorder: Point<'command' | 'tactical', true>;
  /** Its Shield tokens once a turn has started. */
  readonly newShieldTokens: Point<Unit, number>;
  /** Places for non-Troop units that it brings to an army. */
  readonly armyPlaces: Point<Unit, number>;
}

interface TransportPoints {
  /** Models that each of its models carries. */
  readonly capacity: Point<Unit, number>;
  /** The room that each of its models takes. */
  readonly bulk: Point<Unit, number>;
  /** Passengers can shoot, and be shot at. */
  readonly exposesPassengers: Point<Unit, true>;
  readonly disgorgesFreely: Point<Unit, true>;
  readonly sparesPassengers: Point<Unit, true>;
}

/** A piece of terrain, in this game's terms. */
export interface Ground {
  readonly impassable: boolean;
  readonly difficult: boolean;
  readonly height: number;
  /** Asked for only where it matters, since it may lean on a convention. */
  readonly cover: () => 'NONE' | 'LIGHT' | 'HEAVY';
}

interface MovementPoints {
  readonly cannotMove: Point<Unit, true>;
  /** The unit goes over the piece, or through it and takes it off the table, or cannot enter it. */
  readonly passage: Point<Ground, 'over' | 'through' | 'barred'>;
  readonly findsDifficult: Point<Ground, true>;
  /** Inches paid for each inch of height. */
  readonly climbingRate: Point<Ground, number>;
  /** Inches beyond its deployment zone. */
  readonly deploysBeyond: Point<Unit, number>;
  /** The radius of the deployment zone that this friend makes. */
  readonly makesZone: Point<Unit, number>;
  readonly deploysLate: Point<Unit, true>;
  /** It may deploy anywhere, at this distance from enemies. */
  readonly deploysAnywhere: Point<{ readonly unit: Unit; readonly turn?: number }, number>;
}

/** Where special rules have a say in Synaptik Tactics. */
export interface Points extends AttackPoints, DefencePoints, MeleePoints, TurnPoints, TransportPoints, MovementPoints {}

export const combining: Combining<Points> = {
  cannotAttack: every,
  cannotUse: every,
  needsNoSight: first,
  paints: first,
  gains: every,
  attacks: first,
  extraAttacks: highest,
  multiplier: highest,
  attackDie: lowest,
  rerollsMisses: first,
  sharedRerolls: highest,
  doubleHitOn: lowest,
  marks: first,
  losesHits: first,
  woundsToUser: highest,
  woundsToFriend: highest,
  moveAfterShooting: highest,
  passesHitsOn: first,
  saveDie: lowest,
  ownCover: highest,
  ignoresCover: first,
  terrainCover: highest,
  extraSaves: highest,
  doubleSaveOn: lowest,
  saveRerolls: highest,
  shieldTokens: highest,
  stripsShields: first,
  woundsPerHit: highest,
  carriesWoundsOn: first,
  cancelsWound: lowest,
  remains: first,
  escapesReply: first,
  slainStrike: first,
  gainsModels: highest,
  feedsOn: first,
  refusesOrder: every,
  emplaces: first,
  shakesOff: first,
  activations: first,
  cannotActivateOthers: every,
  drawsIntoRange: first,
  clearsDisorder: first,
  newShieldTokens: highest,
  armyPlaces: highest,
  capacity: highest,
  bulk: highest,
  exposesPassengers: first,
  disgorgesFreely: first,
  sparesPassengers: first,
  cannotMove: first,
  passage: first,
  findsDifficult: first,
  climbingRate: lowest,
  deploysBeyond: highest,
  makesZone: highest,
  deploysLate: first,
  deploysAnywhere: first,
};

export type Referee = rulebook.Referee<Points>;
export type Keywords = rulebook.Keywords<Points>;
export type Holders = rulebook.Holders<Points>;
export type Rule = rulebook.Rule<Points>;

export const rule = rulesOf<Points>('SYNAPTIK_TACTICS', 'Synaptik Tactics, Special Rules');
