import type { Counters, Outcome, Path, State, Step } from '../../engine/dice';
import type { Conclusion, Keywords, Measured, MoveOwed, RulingLog, SpecialRule, UnitBase } from '../../engine/kit';
import type { Base, Table, Terrain } from '../../engine/movement';
import type { Shelter, Ww2OptionalAttackInput } from './inputs/attack';
import type { Ww2OptionalOwedMoveInput, Ww2OptionalUnitInput, Ww2OptionalWeaponInput } from './inputs/unit';

export type UnitInput = Ww2OptionalUnitInput;

/** A weapon whose keywords have been read. */
export interface Weapon extends Ww2OptionalWeaponInput {
  readonly name: string;
  readonly path: string;
  readonly keywords: Keywords;
  /** It is known to be no mortar, off-board gun or aircraft, even in a bombardment. */
  readonly direct: boolean;
}

/** A unit whose keywords have been read, and where the request had it. */
export interface Unit extends UnitBase<UnitInput> {
  readonly weapons: readonly Weapon[];
  /** Takes off the unit whatever its casualties have cost it, however they were caused. */
  readonly afterLosses: (after: UnitInput) => UnitInput;
}

/** To FIGHT is to roll in a melee, on either side; to CHARGE is to start one. */
export const ACTIVITIES = ['MOVE', 'SHOOT', 'CHARGE', 'FIGHT', 'WORK', 'DIG_IN'] as const;
export type Activity = (typeof ACTIVITIES)[number];

/** The classes of weapon that an army list limits. */
export const LIMITED_CLASSES = ['grenades', 'machine guns', 'heavy weapons'] as const;
export const WEAPON_CLASSES = [
  ...LIMITED_CLASSES,
  'hand weapons',
  'off-table weapons',
  'direct-fire weapons',
  'plunging weapons',
  'h-class weapons',
  'flame weapons',
] as const;
export type WeaponClass = (typeof WEAPON_CLASSES)[number];

export interface Sheltering {
  readonly unit: Unit;
  readonly shelter: Shelter;
  readonly activity: 'OCCUPY' | 'CHARGE';
}

/** What is known of an attack as its target is chosen. Of a base on the table, only its keywords are known. */
export interface Aim extends Pick<Ww2OptionalAttackInput, 'kind' | 'distance' | 'shelter'> {
  readonly freeRound?: boolean;
  readonly target: Pick<Unit, 'keywords'>;
}

/** One unit going for another. */
export interface Approach extends Aim {
  /** The weapons that fire, once they are chosen. */
  readonly firing?: readonly Weapon[];
  readonly attacker: Unit;
  readonly target: Unit;
}

export interface Engagement extends Approach, Omit<Ww2OptionalAttackInput, keyof Approach | 'passengers'> {
  readonly passengers: readonly Unit[];
}

export interface Shot extends Engagement {
  readonly weapon: Weapon;
}

export interface Fighter extends Engagement {
  readonly unit: Unit;
}

export type Sides = Readonly<Record<'attacker' | 'target', UnitInput>>;

/** What a rule adds to the end of an attack. */
export interface FollowUp {
  readonly steps: readonly Step[];
  /** What a hit from this weapon does besides. */
  onHit?(weapon: Weapon): Path | undefined;
  readonly measures?: readonly Measured[];
  conclude(
    outcome: Outcome,
    after: Sides,
  ): Partial<Omit<Conclusion, 'moves'>> & { readonly moves?: readonly (MoveOwed & OwedMove)[] };
}

export interface AttackInProgress {
  readonly log: RulingLog;
  readonly counters: Counters;
  readonly targetDestroyed: (state: State) => boolean;
}

export type OwedMove = Ww2OptionalOwedMoveInput;

/** In inches; one that is left out is not known. */
export interface Speeds {
  readonly open?: number;
  readonly road?: number;
  readonly rough?: number;
  readonly charge?: number;
  readonly rule?: SpecialRule;
}

export interface Mover {
  readonly unit: Unit;
  readonly table: Table;
  readonly at: Base;
  readonly charging: boolean;
  readonly shelter?: Shelter;
}

/** A moving unit, as it meets one piece of terrain. */
export interface Crossing extends Mover {
  readonly piece: Terrain;
}
