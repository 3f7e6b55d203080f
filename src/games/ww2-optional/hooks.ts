import type { Counters, Outcome, Path, State, Step } from '../../engine/dice';
import { answers, type Conclusion, every, first, highest, lowest, type Measured } from '../../engine/kit';
import { hookPoint, type PointsOf, told, rulesOf } from '../../engine/kit';
import type * as kit from '../../engine/kit';
import type { Area, Base, TerrainEffect, Table, Terrain, Way } from '../../engine/movement';
import type { Ww2OptionalAttackInput } from './inputs/attack';
import type { Ww2OptionalUnitInput, Ww2OptionalWeaponInput } from './inputs/unit';

export type Unit = Ww2OptionalUnitInput;
export type Keywords = kit.Keywords;
export type Referee = kit.Referee<Points>;
export type Rule = kit.Rule<Points>;

/** A weapon whose keywords have been read. */
export interface Arm extends Ww2OptionalWeaponInput {
  readonly name: string;
  readonly path: string;
  readonly keywords: Keywords;
}

/** A unit whose keywords have been read, and where the request had it. */
export interface Troop {
  readonly path: string;
  readonly unit: Unit;
  readonly keywords: Keywords;
  readonly arms: readonly Arm[];
}

/** To FIGHT is to roll in a melee, on either side; to CHARGE is to start one. */
export type Activity = 'MOVE' | 'SHOOT' | 'CHARGE' | 'FIGHT' | 'WORK' | 'DIG_IN';

export const SORTS = ['grenades', 'machine guns', 'heavy weapons'] as const;
export type Sort = (typeof SORTS)[number];

/** One unit going for another. */
export interface Approach extends Pick<Ww2OptionalAttackInput, 'kind' | 'distance' | 'shelter' | 'using'> {
  readonly freeRound?: boolean;
  readonly attacker: Troop;
  readonly target: Troop;
}

export interface Engagement extends Approach, Omit<Ww2OptionalAttackInput, keyof Approach | 'passengers'> {
  readonly passengers: readonly Troop[];
}

export interface Shot extends Engagement {
  readonly arm: Arm;
}

export interface Fighter extends Engagement {
  readonly troop: Troop;
}

export type Sides = Readonly<Record<'attacker' | 'target', Unit>>;

/** What a rule adds to the end of an attack. */
export interface Sequel {
  readonly steps: readonly Step[];
  /** What a hit from this weapon does besides. */
  onHit?(arm: Arm): Path | undefined;
  readonly measures?: readonly Measured[];
  conclude(outcome: Outcome, after: Sides): Partial<Conclusion>;
}

export interface Stage {
  readonly referee: Referee;
  readonly counters: Counters;
  readonly targetDestroyed: (state: State) => boolean;
}

/** In inches; one that is left out is not known. */
export interface Speeds {
  readonly open?: number;
  readonly road?: number;
  readonly rough?: number;
  readonly charge?: number;
  readonly rule?: kit.SpecialRule;
}

export interface March {
  readonly troop: Troop;
  readonly table: Table;
  readonly at: Base;
  readonly charging: boolean;
}

/** A march, as it meets one piece of terrain. */
export interface Trek extends March {
  readonly piece: Terrain;
}

const { code, reason, whole, yes } = answers;

/** Where special rules have a say in WW2 Optional Rules. */
// prettier-ignore
export const hooks = {
  barred: hookPoint('TODO',
    { roles: ['unit', 'always'], answer: reason, combine: every, facts: told<{ readonly troop: Troop; readonly from: Activity }>() }),
  handsFull: hookPoint('How many models have their hands full, and neither shoot nor charge.',
    { roles: ['unit'], answer: whole(0, 0), combine: highest, facts: told<Troop>() }),
  cannotOccupy: hookPoint('TODO',
    { roles: ['always'], answer: reason, combine: every, facts: told<{ readonly unit: Unit; readonly shelter: Approach['shelter'] }>() }),
  cannotSally: hookPoint('A unit in this shelter may not charge out of it.',
    { roles: ['always'], answer: reason, combine: every, facts: told<Approach['shelter']>() }),
  unseen: hookPoint('The target has not been found.',
    { roles: ['attacker', 'target'], answer: reason, combine: every, facts: told<{ readonly distance?: number }>() }),
  untargetable: hookPoint('TODO',
    { roles: ['always'], answer: reason, combine: every, facts: told<Approach>() }),
  unchargeable: hookPoint('TODO',
    { roles: ['target'], answer: reason, combine: every }),
  outOfTurn: hookPoint('TODO',
    { roles: ['attacker', 'weapon'], answer: yes, combine: first, facts: told<Shot>() }),
  handWeapon: hookPoint('The weapon is only for a melee.',
    { roles: ['weapon'], answer: yes, combine: first }),
  cannotFire: hookPoint('TODO',
    { roles: ['weapon', 'always'], answer: reason, combine: every, facts: told<{ readonly troop: Troop; readonly arm: Arm }>() }),
  cannotReach: hookPoint('The weapon could fire, but not at this target.',
    { roles: ['attacker', 'weapon', 'always'], answer: reason, combine: every, facts: told<Shot>() }),
  range: hookPoint("What a weapon's range is multiplied by.",
    { roles: ['always'], answer: whole(0, 0), combine: lowest, facts: told<Troop>() }),
  offTable: hookPoint('The weapon fires from off the table, and so needs no range.',
    { roles: ['weapon'], answer: yes, combine: first }),
  toHit: hookPoint('TODO',
    { roles: ['target'], answer: whole(0, 0), combine: every, facts: told<Shot>() }),
  ignoresCover: hookPoint('What the attacker ignores, in a sentence.',
    { roles: ['attacker', 'weapon'], answer: reason, combine: first, facts: told<Shot>() }),
  hitsAll: hookPoint('The weapon hits every model of the target, without a roll.',
    { roles: ['weapon'], answer: yes, combine: first, facts: told<Shot>() }),
  modelsHit: hookPoint('How many models each hit strikes.',
    { roles: ['weapon'], answer: whole(0, 0), combine: highest, facts: told<Shot>() }),
  save: hookPoint('The D6 score of a save.',
    { roles: ['attacker', 'weapon', 'always'], answer: whole(0, 0), combine: lowest, facts: told<Shot>() }),
  deniesSpecialSave: hookPoint('TODO',
    { roles: ['attacker', 'weapon'], answer: yes, combine: first, facts: told<Shot>() }),
  woundSlays: hookPoint('What a single wound does away with.',
    { roles: ['attacker', 'weapon', 'target'], answer: code<'MODEL' | 'UNIT'>(), combine: first, facts: told<Engagement>() }),
  attacks: hookPoint("A model's attacks, in place of its own.",
    { roles: ['weapon', 'always'], answer: whole(0, 0), combine: lowest, facts: told<Fighter>() }),
  secondRank: hookPoint('Of so many models with no opponent, how many could fight from a second rank.',
    { roles: ['weapon'], answer: whole(0, 0), combine: highest, facts: told<number>() }),
  combatBonus: hookPoint('TODO',
    { roles: ['unit', 'always'], answer: whole(0, 0), combine: every, facts: told<Fighter>() }),
  strength: hookPoint('Added to strength in a melee.',
    { roles: ['unit'], answer: whole(0, 0), combine: highest, facts: told<Troop>() }),
  chargeRange: hookPoint('TODO',
    { roles: ['always'], answer: whole(0, 0), combine: first, facts: told<Troop>() }),
  leaves: hookPoint('How taking part in an attack leaves a unit.',
    { roles: ['attacker', 'weapon', 'target'], answer: code<(unit: Unit, referee: Referee) => Unit>(), combine: every, facts: told<Approach>() }),
  remark: hookPoint('A step that only explains.',
    { roles: ['weapon', 'target', 'always'], answer: code<Step>(), combine: every, facts: told<Engagement>() }),
  caution: hookPoint('A warning.',
    { roles: ['attacker', 'weapon', 'target', 'always'], answer: reason, combine: every, facts: told<Engagement>() }),
  sequel: hookPoint('TODO',
    { roles: ['weapon', 'target', 'always'], answer: code<(stage: Stage) => Sequel>(), combine: every, facts: told<Engagement>() }),
  ration: hookPoint('The most weapons of a sort that one squad of a list may have.',
    { roles: ['unit', 'weapon'], answer: whole(0, 0), combine: highest, facts: told<Sort>() }),
  isOfSort: hookPoint('TODO',
    { roles: ['weapon'], answer: yes, combine: first, facts: told<Sort>() }),
  speeds: hookPoint('TODO',
    { roles: ['unit', 'always'], answer: code<Speeds>(), combine: first, facts: told<Troop>() }),
  pace: hookPoint("What a unit's move is multiplied by.",
    { roles: ['unit'], answer: whole(0, 0), combine: lowest, facts: told<Troop>() }),
  cohesion: hookPoint('TODO',
    { roles: ['always'], answer: whole(0, 0), combine: lowest, facts: told<Troop>() }),
  going: hookPoint('What a piece does to a move, in place of what the core game would have it do.',
    { roles: ['unit', 'always'], answer: code<TerrainEffect>(), combine: first, facts: told<Trek>() }),
  keepsTo: hookPoint('The only ground that the unit can be on.',
    { roles: ['unit'], answer: code<Terrain['kind']>(), combine: first, facts: told<Troop>() }),
  otherWay: hookPoint('A further way of making the ordinary move.',
    { roles: ['always'], answer: code<(ordinary: Way) => Partial<Way>>(), combine: every, facts: told<March>() }),
  moveCaution: hookPoint('TODO',
    { roles: ['unit'], answer: reason, combine: every, facts: told<Troop>() }),
  freeMove: hookPoint('TODO',
    { roles: ['unit'], answer: yes, combine: first, facts: told<Troop>() }),
  setsUpIn: hookPoint('TODO',
    { roles: ['unit'], answer: code<Area>(), combine: every, facts: told<March>() }),
  setsUpAnywhere: hookPoint('TODO',
    { roles: ['unit'], answer: yes, combine: first, facts: told<Troop>() }),
};

export type Points = PointsOf<typeof hooks>;

export const rule = rulesOf<Points>('WW2_OPTIONAL', 'Optional Rules v1.0');
