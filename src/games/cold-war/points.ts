import { best, type Combining, every, first, highest, lowest, type Point, rulesOf } from '../../rulebook';
import type * as rulebook from '../../rulebook';
import type { ColdWarTeamTypeInput, ColdWarUnitInput } from './inputs/unit';
import type { ColdWarWeaponInput } from './inputs/weapon';

export type Card = ColdWarUnitInput;

export interface Weapon extends ColdWarWeaponInput {
  readonly name: string;
  readonly path: string;
  /** Its own, and those of the teams that carry it. */
  readonly keywords: Keywords;
}

/** What like teams of a unit share. */
export interface TeamKind {
  readonly type?: ColdWarTeamTypeInput;
  readonly weapons: readonly Weapon[];
  /** Its weapons', its own and its unit's. */
  readonly keywords: Keywords;
}

export interface Team {
  readonly name: string;
  readonly kind: TeamKind;
  readonly bailed: boolean;
}

/**
 * MOVE is any movement, and SET_OFF the move of the Movement Step, at one of the card's speeds. CHARGE is launching an
 * assault; CLOSE is moving into contact, as a counterattack does too; FIGHT is striking.
 */
export type Deed =
  'MOVE' | 'SET_OFF' | 'DASH' | 'ORDER' | 'SHOOT' | 'SHOOT_UP' | 'BOMBARD' | 'DEFEND' | 'CHARGE' | 'CLOSE' | 'FIGHT';

export interface Attempt {
  readonly unit: Card;
  readonly team: Team;
  readonly to: (...deeds: Deed[]) => boolean;
}

/** What lies between a shooter and its target. */
export interface View {
  readonly distance: number;
  readonly concealed?: boolean;
  readonly night?: boolean;
  readonly throughSmoke?: boolean;
  readonly throughSmokeScreen?: boolean;
  readonly outOfArc?: boolean;
  readonly overFriends?: boolean;
  readonly firingSmoke?: boolean;
}

export interface Shot extends View {
  readonly attacker: Card;
  readonly weapon: Weapon;
  readonly target: Card;
  /** It really moved, as against being held to Moving ROF. */
  readonly moved: boolean;
  readonly atMovingRof: boolean;
}

/** A weapon's hit, before it is known which team takes it. */
export interface Blow {
  readonly weapon: Pick<Weapon, 'name' | 'antiTank' | 'firepower' | 'keywords'>;
  /** The request's path to whoever struck it. */
  readonly from: string;
  readonly by: 'SHOT' | 'BOMBARDMENT' | 'REPEAT' | 'ASSAULT';
  readonly armour: 'front' | 'side' | 'top';
  readonly longRange?: boolean;
  readonly inCover?: boolean;
}

export interface Hit extends Blow {
  readonly target: Card;
}

export interface Template {
  readonly side: number;
  readonly clearOfFriends: number;
  readonly salvo: boolean;
}

/** Where special rules have a say in Cold War. */
export interface Points {
  /** Why a team may not do something. */
  readonly forbids: Point<Attempt, string>;
  /** Why a weapon may not fire. A bombardment has no target. */
  readonly cannotFire: Point<{ readonly outOfArc?: boolean; readonly target?: Card }, string>;
  readonly machineGun: Point<undefined, true>;
  readonly firesOverFriends: Point<undefined, true>;
  readonly firesSmoke: Point<undefined, true>;
  /** The weapon may fire at this aircraft, with all its dice or with one. */
  readonly atAircraft: Point<Shot & { readonly targetKeywords: Keywords }, 'FULL_ROF' | 'ROF_1'>;
  readonly rateOfFire: Point<Shot, number>;
  /** Added to the score needed. */
  readonly toHit: Point<Shot, number>;
  readonly ignoresLongRange: Point<Shot, true>;
  readonly heat: Point<Hit, true>;
  /** An armour rating in place of the tank's own. */
  readonly armour: Point<Hit & { readonly own: number }, number>;
  readonly bulletproof: Point<Hit, true>;
  /** A passed save is rolled again. */
  readonly rerollsSave: Point<Hit, true>;
  /** A passed Firepower test is rolled again. */
  readonly rerollsFirepower: Point<Hit, true>;
  /** A failed Remount, Rally, Counterattack or Last Stand test is rolled again. */
  readonly rerollsTest: Point<Card, true>;
  readonly seats: Point<undefined, number>;
  readonly template: Point<undefined, Template>;
  readonly laysSmokeScreen: Point<undefined, true>;
  /** Added to the score needed. */
  readonly rangeIn: Point<{ readonly night: boolean }, number>;
  readonly assaultRating: Point<undefined, number>;
  readonly mustBreakOff: Point<Card, true>;
  readonly nightDice: Point<undefined, number>;
  readonly seenAtNight: Point<undefined, true>;
  readonly hidesWhileMoving: Point<undefined, true>;
  /** Added to the score needed. */
  readonly cross: Point<Card, number>;
  readonly tacticalSpeed: Point<number, number>;
  readonly movesAtDeployment: Point<undefined, true>;
}

export const combining: Combining<Points> = {
  forbids: every,
  cannotFire: every,
  machineGun: first,
  firesOverFriends: first,
  firesSmoke: first,
  atAircraft: best((rate) => Number(rate === 'FULL_ROF')),
  rateOfFire: lowest,
  toHit: every,
  ignoresLongRange: first,
  heat: first,
  armour: highest,
  bulletproof: first,
  rerollsSave: every,
  rerollsFirepower: first,
  rerollsTest: first,
  seats: highest,
  template: best<Template>(({ side }) => side),
  laysSmokeScreen: first,
  rangeIn: every,
  assaultRating: lowest,
  mustBreakOff: first,
  nightDice: highest,
  seenAtNight: first,
  hidesWhileMoving: first,
  cross: every,
  tacticalSpeed: highest,
  movesAtDeployment: first,
};

export type Referee = rulebook.Referee<Points>;
export type Keywords = rulebook.Keywords<Points>;
export type Rule = rulebook.Rule<Points>;

/** A hook's answer at a yes-or-no point, where no means having no say. */
export function only(condition: boolean | undefined): true | undefined {
  return condition ? true : undefined;
}

export const rule = rulesOf<Points>('COLD_WAR', 'Flames of War, fourth edition: the core of the 2018 Cold War rules');

/** Where the game's own index of special rules puts one. */
export function onPage(page: number): Rule['source'] {
  return { title: "Battlefront's 2018 Cold War rulebook ('Nam or Fate of a Nation)", page };
}

export const TEAM_YANKEE = { title: 'Team Yankee, the sister game' };
