import type { Keywords, UnitBase } from '../../engine/kit';
import type { ColdWarTeamTypeInput, ColdWarUnitInput } from './inputs/unit';
import type { ColdWarWeaponInput } from './inputs/weapon';

export type UnitInput = ColdWarUnitInput;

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

/** A unit of the request, with its teams told apart. Its keywords are all that it has, on any team or weapon. */
export interface Unit extends UnitBase<UnitInput> {
  readonly weapons: readonly Weapon[];
  readonly teams: readonly Team[];
}

/**
 * MOVE is any movement, and SET_OFF the move of the Movement Step, at one of the card's speeds. CHARGE is launching an
 * assault; CLOSE is moving into contact, as a counterattack does too; FIGHT is striking. HOLD is holding or
 * contesting an objective.
 */
export const ACTIVITIES = [
  ...(['MOVE', 'SET_OFF', 'DASH', 'ORDER', 'SHOOT', 'SHOOT_UP', 'BOMBARD'] as const),
  ...(['DEFEND', 'CHARGE', 'CLOSE', 'FIGHT', 'COUNTERATTACK', 'MOUNT', 'HOLD'] as const),
];
export type Activity = (typeof ACTIVITIES)[number];

export interface Attempt {
  readonly unit: UnitInput;
  /** Left out, the whole unit is meant. */
  readonly team?: Team;
  readonly activity: Activity;
  /** All that is being tried at once, this activity included. */
  readonly among?: readonly Activity[];
}

/** WITH_MGS is firing together with a vehicle's other machine-guns. */
export const FIRE_MODES = ['OVER_FRIENDS', 'SMOKE', 'SMOKE_SCREEN', 'WITH_MGS', 'MINES'] as const;
export type FireMode = (typeof FIRE_MODES)[number];

export interface Testing {
  readonly unit: UnitInput;
  readonly test: 'RANGE_IN' | 'CROSS' | 'ARRIVAL';
  readonly night?: boolean;
}

/** What lies between a shooter and its target. */
export interface View {
  readonly distance: number;
  readonly outOfSight?: boolean;
  readonly concealed?: boolean;
  readonly night?: boolean;
  readonly throughSmoke?: boolean;
  readonly throughSmokeScreen?: boolean;
  readonly outOfArc?: boolean;
  readonly overFriends?: boolean;
  readonly firingSmoke?: boolean;
}

export interface Shot extends View {
  readonly attacker: UnitInput;
  readonly weapon: Weapon;
  readonly target: UnitInput;
  /** It really moved, as against being held to Moving ROF. */
  readonly moved: boolean;
  readonly atMovingRof: boolean;
  readonly atHelicopter: boolean;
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
  readonly target: UnitInput;
}

export interface Template {
  readonly side: number;
  readonly clearOfFriends: number;
  readonly salvo: boolean;
}
