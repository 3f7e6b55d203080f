import {
  best,
  answers,
  every,
  first,
  highest,
  lowest,
  hookPoint,
  type PointsOf,
  told,
  rulesOf,
} from '../../engine/kit';
import type * as kit from '../../engine/kit';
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

const { code, reason, whole, yes } = answers;

/** Where special rules have a say in Cold War. */
// prettier-ignore
export const hooks = {
  forbids: hookPoint('Why a team may not do something.',
    { roles: ['unit', 'always'], answer: reason, combine: every, facts: told<Attempt>() }),
  cannotFire: hookPoint('Why a weapon may not fire. A bombardment has no target.',
    { roles: ['weapon'], answer: reason, combine: every, facts: told<{ readonly outOfArc?: boolean; readonly target?: Card }>() }),
  machineGun: hookPoint('TODO',
    { roles: ['weapon'], answer: yes, combine: first }),
  firesOverFriends: hookPoint('TODO',
    { roles: ['weapon'], answer: yes, combine: first }),
  firesSmoke: hookPoint('TODO',
    { roles: ['weapon'], answer: yes, combine: first }),
  atAircraft: hookPoint('The weapon may fire at this aircraft, with all its dice or with one.',
    { roles: ['weapon', 'target'], answer: code<'FULL_ROF' | 'ROF_1'>(), combine: best((rate) => Number(rate === 'FULL_ROF')), facts: told<Shot & { readonly targetKeywords: Keywords }>() }),
  rateOfFire: hookPoint('TODO',
    { roles: ['weapon'], answer: whole(0, 0), combine: lowest, facts: told<Shot>() }),
  toHit: hookPoint('Added to the score needed.',
    { roles: ['weapon', 'always'], answer: whole(0, 0), combine: every, facts: told<Shot>() }),
  ignoresLongRange: hookPoint('TODO',
    { roles: ['weapon'], answer: yes, combine: first, facts: told<Shot>() }),
  heat: hookPoint('TODO',
    { roles: ['weapon'], answer: yes, combine: first, facts: told<Hit>() }),
  armour: hookPoint("An armour rating in place of the tank's own.",
    { roles: ['weapon', 'target'], answer: whole(0, 0), combine: highest, facts: told<Hit & { readonly own: number }>() }),
  bulletproof: hookPoint('TODO',
    { roles: ['target', 'always'], answer: yes, combine: first, facts: told<Hit>() }),
  rerollsSave: hookPoint('A passed save is rolled again.',
    { roles: ['weapon', 'always'], answer: yes, combine: every, facts: told<Hit>() }),
  rerollsFirepower: hookPoint('A passed Firepower test is rolled again.',
    { roles: ['weapon'], answer: yes, combine: first, facts: told<Hit>() }),
  rerollsTest: hookPoint('A failed Remount, Rally, Counterattack or Last Stand test is rolled again.',
    { roles: ['always'], answer: yes, combine: first, facts: told<Card>() }),
  seats: hookPoint('TODO',
    { roles: ['unit'], answer: whole(0, 0), combine: highest }),
  template: hookPoint('TODO',
    { roles: ['weapon'], answer: code<Template>(), combine: best<Template>(({ side }) => side) }),
  laysSmokeScreen: hookPoint('TODO',
    { roles: ['weapon'], answer: yes, combine: first }),
  rangeIn: hookPoint('Added to the score needed.',
    { roles: ['unit', 'always'], answer: whole(0, 0), combine: every, facts: told<{ readonly night: boolean }>() }),
  assaultRating: hookPoint('TODO',
    { roles: ['unit'], answer: whole(0, 0), combine: lowest }),
  mustBreakOff: hookPoint('TODO',
    { roles: ['unit', 'always'], answer: yes, combine: first, facts: told<Card>() }),
  nightDice: hookPoint('TODO',
    { roles: ['unit'], answer: whole(0, 0), combine: highest }),
  seenAtNight: hookPoint('TODO',
    { roles: ['target'], answer: yes, combine: first }),
  hidesWhileMoving: hookPoint('TODO',
    { roles: ['unit'], answer: yes, combine: first }),
  cross: hookPoint('Added to the score needed.',
    { roles: ['always'], answer: whole(0, 0), combine: every, facts: told<Card>() }),
  tacticalSpeed: hookPoint('TODO',
    { roles: ['unit'], answer: whole(0, 0), combine: highest, facts: told<number>() }),
  movesAtDeployment: hookPoint('TODO',
    { roles: ['unit'], answer: yes, combine: first }),
};

export type Points = PointsOf<typeof hooks>;

export type Referee = kit.Referee<Points>;
export type Keywords = kit.Keywords;
export type Rule = kit.Rule<Points>;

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
