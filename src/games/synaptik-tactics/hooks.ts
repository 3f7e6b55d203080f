import { answers, every, first, highest, lowest, hookPoint, type PointsOf, told, rulesOf } from '../../engine/kit';
import type * as kit from '../../engine/kit';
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

/** A piece of terrain, in this game's terms. */
export interface Ground {
  readonly impassable: boolean;
  readonly difficult: boolean;
  readonly height: number;
  /** Asked for only where it matters, since it may lean on a convention. */
  readonly cover: () => 'NONE' | 'LIGHT' | 'HEAVY';
}

const { code, reason, whole, yes } = answers;

/** Where special rules have a say in Synaptik Tactics. */
// prettier-ignore
export const hooks = {
  cannotAttack: hookPoint('Why the unit may not attack in this way.',
    { roles: ['attacker', 'always'], answer: reason, combine: every, facts: told<{ readonly unit: Unit; readonly melee: boolean }>() }),
  cannotUse: hookPoint('Why the weapon may not be used.',
    { roles: ['weapon'], answer: reason, combine: every, facts: told<Use>() }),
  needsNoSight: hookPoint('TODO',
    { roles: ['weapon'], answer: yes, combine: first, facts: told<Use>() }),
  paints: hookPoint('TODO',
    { roles: ['attacker', 'weapon'], answer: yes, combine: first, facts: told<Use>() }),
  gains: hookPoint('A keyword that the weapon has for this attack alone.',
    { roles: ['attacker'], answer: code<Rule>(), combine: every, facts: told<Use>() }),
  attacks: hookPoint("Attacks in place of the profile's: a number, or the size of a die to roll for it.",
    { roles: ['weapon'], answer: code<{ readonly fixed?: number; readonly die?: number }>(), combine: first, facts: told<{ readonly use: Use; readonly models: number }>() }),
  extraAttacks: hookPoint('TODO',
    { roles: ['weapon'], answer: whole(0, 0), combine: highest, facts: told<{ readonly saveDie: () => number }>() }),
  multiplier: hookPoint('TODO',
    { roles: ['attacker', 'weapon'], answer: whole(0, 0), combine: highest, facts: told<Use>() }),
  attackDie: hookPoint("A ranged attack die in place of the band's own.",
    { roles: ['target'], answer: whole(0, 0), combine: lowest, facts: told<{ readonly band: Band }>() }),
  rerollsMisses: hookPoint('TODO',
    { roles: ['weapon'], answer: yes, combine: first, facts: told<Use>() }),
  sharedRerolls: hookPoint('How many misses of the whole attack may be rolled again.',
    { roles: ['always'], answer: whole(0, 0), combine: highest, facts: told<{ readonly attacker: Unit; readonly target: Unit }>() }),
  doubleHitOn: hookPoint('The natural roll from which an attack die is two hits.',
    { roles: ['weapon'], answer: whole(0, 0), combine: lowest, facts: told<{ readonly sides: number }>() }),
  marks: hookPoint('Each hit leaves a suppression marker.',
    { roles: ['weapon'], answer: yes, combine: first, facts: told<Use>() }),
  losesHits: hookPoint("The attacker's markers cancel its hits.",
    { roles: ['always'], answer: yes, combine: first, facts: told<{ readonly mayHaveMarkers: boolean }>() }),
  woundsToUser: hookPoint('TODO',
    { roles: ['weapon'], answer: whole(0, 0), combine: highest, facts: told<Use>() }),
  woundsToFriend: hookPoint('TODO',
    { roles: ['weapon'], answer: whole(0, 0), combine: highest, facts: told<Use>() }),
  moveAfterShooting: hookPoint('Inches that the unit may move once it has fired.',
    { roles: ['attacker'], answer: whole(0, 0), combine: highest, facts: told<Unit>() }),
  passesHitsOn: hookPoint('A nearby Troop may take the hits.',
    { roles: ['attacker', 'weapon', 'target'], answer: yes, combine: first, facts: told<Unit>() }),
  saveDie: hookPoint('A save die in place of the usual one.',
    { roles: ['weapon'], answer: whole(0, 0), combine: lowest, facts: told<{ readonly usual: number; readonly against: (damageType?: string) => number }>() }),
  ownCover: hookPoint('A cover bonus that the unit brings with it, as cover that it is in.',
    { roles: ['weapon', 'target'], answer: whole(0, 0), combine: highest, facts: told<Unit>() }),
  ignoresCover: hookPoint('TODO',
    { roles: ['attacker', 'weapon'], answer: yes, combine: first, facts: told<CoverSource>() }),
  terrainCover: hookPoint('What cover from terrain is multiplied by.',
    { roles: ['target'], answer: whole(0, 0), combine: highest, facts: told<Unit>() }),
  extraSaves: hookPoint('TODO',
    { roles: ['target'], answer: whole(0, 0), combine: highest, facts: told<{ readonly melee: boolean }>() }),
  doubleSaveOn: hookPoint('The natural roll from which a save die cancels two hits.',
    { roles: ['weapon', 'target'], answer: whole(0, 0), combine: lowest, facts: told<{ readonly sides: number }>() }),
  saveRerolls: hookPoint('TODO',
    { roles: ['weapon', 'target'], answer: whole(0, 0), combine: highest, facts: told<Unit>() }),
  shieldTokens: hookPoint('The Shield tokens that it has now.',
    { roles: ['target'], answer: whole(0, 0), combine: highest, facts: told<Unit>() }),
  stripsShields: hookPoint('TODO',
    { roles: ['weapon'], answer: yes, combine: first, facts: told<Use>() }),
  woundsPerHit: hookPoint('TODO',
    { roles: ['weapon'], answer: whole(0, 0), combine: highest, facts: told<Use>() }),
  carriesWoundsOn: hookPoint('TODO',
    { roles: ['weapon'], answer: yes, combine: first, facts: told<Use>() }),
  cancelsWound: hookPoint('The D6 score on which this friend cancels a wound to the unit.',
    { roles: ['nearby'], answer: whole(0, 0), combine: lowest, facts: told<Unit>() }),
  remains: hookPoint('TODO',
    { roles: ['target'], answer: code<Remains>(), combine: first, facts: told<Unit>() }),
  escapesReply: hookPoint('TODO',
    { roles: ['attacker'], answer: yes, combine: first, facts: told<{ readonly charging: boolean; readonly foe: Unit }>() }),
  slainStrike: hookPoint('TODO',
    { roles: ['unit'], answer: yes, combine: first, facts: told<Unit>() }),
  gainsModels: hookPoint('Models that the winner gains from this foe.',
    { roles: ['unit'], answer: whole(0, 0), combine: highest, facts: told<Unit>() }),
  feedsOn: hookPoint('Wounds dealt to this foe heal the unit.',
    { roles: ['unit'], answer: yes, combine: first, facts: told<Unit>() }),
  refusesOrder: hookPoint('Why the unit may not be given the order.',
    { roles: ['always'], answer: reason, combine: every, facts: told<{ readonly unit: Unit; readonly order: Order }>() }),
  emplaces: hookPoint('TODO',
    { roles: ['unit'], answer: yes, combine: first, facts: told<Unit>() }),
  shakesOff: hookPoint('On activation it may shed its markers, at a price.',
    { roles: ['unit'], answer: yes, combine: first, facts: told<Unit>() }),
  activations: hookPoint('TODO',
    { roles: ['unit'], answer: code<Activations>(), combine: first, facts: told<'command' | 'tactical'>() }),
  cannotActivateOthers: hookPoint('TODO',
    { roles: ['always'], answer: reason, combine: every, facts: told<Unit>() }),
  drawsIntoRange: hookPoint('TODO',
    { roles: ['unit'], answer: yes, combine: first, facts: told<'command' | 'tactical'>() }),
  clearsDisorder: hookPoint('TODO',
    { roles: ['unit'], answer: yes, combine: first, facts: told<'command' | 'tactical'>() }),
  newShieldTokens: hookPoint('Its Shield tokens once a turn has started.',
    { roles: ['unit'], answer: whole(0, 0), combine: highest, facts: told<Unit>() }),
  armyPlaces: hookPoint('Places for non-Troop units that it brings to an army.',
    { roles: ['unit'], answer: whole(0, 0), combine: highest, facts: told<Unit>() }),
  capacity: hookPoint('Models that each of its models carries.',
    { roles: ['unit'], answer: whole(0, 0), combine: highest, facts: told<Unit>() }),
  bulk: hookPoint('The room that each of its models takes.',
    { roles: ['unit'], answer: whole(0, 0), combine: highest, facts: told<Unit>() }),
  exposesPassengers: hookPoint('Passengers can shoot, and be shot at.',
    { roles: ['unit'], answer: yes, combine: first, facts: told<Unit>() }),
  disgorgesFreely: hookPoint('TODO',
    { roles: ['unit'], answer: yes, combine: first, facts: told<Unit>() }),
  sparesPassengers: hookPoint('TODO',
    { roles: ['unit'], answer: yes, combine: first, facts: told<Unit>() }),
  cannotMove: hookPoint('TODO',
    { roles: ['unit', 'always'], answer: yes, combine: first, facts: told<Unit>() }),
  passage: hookPoint('The unit goes over the piece, or through it and takes it off the table, or cannot enter it.',
    { roles: ['unit'], answer: code<'over' | 'through' | 'barred'>(), combine: first, facts: told<Ground>() }),
  findsDifficult: hookPoint('TODO',
    { roles: ['unit'], answer: yes, combine: first, facts: told<Ground>() }),
  climbingRate: hookPoint('Inches paid for each inch of height.',
    { roles: ['unit'], answer: whole(0, 0), combine: lowest, facts: told<Ground>() }),
  deploysBeyond: hookPoint('Inches beyond its deployment zone.',
    { roles: ['unit'], answer: whole(0, 0), combine: highest, facts: told<Unit>() }),
  makesZone: hookPoint('The radius of the deployment zone that this friend makes.',
    { roles: ['nearby'], answer: whole(0, 0), combine: highest, facts: told<Unit>() }),
  deploysLate: hookPoint('TODO',
    { roles: ['unit'], answer: yes, combine: first, facts: told<Unit>() }),
  deploysAnywhere: hookPoint('It may deploy anywhere, at this distance from enemies.',
    { roles: ['unit'], answer: whole(0, 0), combine: first, facts: told<{ readonly unit: Unit; readonly turn?: number }>() }),
};

export type Points = PointsOf<typeof hooks>;

export type Referee = kit.Referee<Points>;
export type Keywords = kit.Keywords;
export type Holders = kit.Holders;
export type Rule = kit.Rule<Points>;

export const rule = rulesOf<Points>('SYNAPTIK_TACTICS', 'Synaptik Tactics, Special Rules');
