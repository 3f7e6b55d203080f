import type { Counters, Outcome, Path, State, Step } from '../../dice';
import { type Combining, type Conclusion, every, first, highest, lowest, type Measured } from '../../rulebook';
import { type Point, rulesOf } from '../../rulebook';
import type * as rulebook from '../../rulebook';
import type { Area, Base, Going, Table, Terrain, Way } from '../../rulebook/movement';
import type { Ww2OptionalAttackInput } from './inputs/attack';
import type { Ww2OptionalUnitInput, Ww2OptionalWeaponInput } from './inputs/unit';

export type Unit = Ww2OptionalUnitInput;
export type Keywords = rulebook.Keywords<Points>;
export type Referee = rulebook.Referee<Points>;
export type Rule = rulebook.Rule<Points>;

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
  readonly rule?: rulebook.SpecialRule;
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

/** Where special rules have a say. A point whose answer is a sentence gives the reason why something may not be. */
export interface Points {
  readonly barred: Point<{ readonly troop: Troop; readonly from: Activity }, string>;
  /** How many models have their hands full, and neither shoot nor charge. */
  readonly handsFull: Point<Troop, number>;
  readonly cannotOccupy: Point<{ readonly unit: Unit; readonly shelter: Approach['shelter'] }, string>;
  /** A unit in this shelter may not charge out of it. */
  readonly cannotSally: Point<Approach['shelter'], string>;
  /** The target has not been found. */
  readonly unseen: Point<{ readonly distance?: number }, string>;
  readonly untargetable: Point<Approach, string>;
  readonly unchargeable: Point<undefined, string>;
  readonly outOfTurn: Point<Shot, true>;
  /** The weapon is only for a melee. */
  readonly handWeapon: Point<undefined, true>;
  readonly cannotFire: Point<{ readonly troop: Troop; readonly arm: Arm }, string>;
  /** The weapon could fire, but not at this target. */
  readonly cannotReach: Point<Shot, string>;
  /** What a weapon's range is multiplied by. */
  readonly range: Point<Troop, number>;
  /** The weapon fires from off the table, and so needs no range. */
  readonly offTable: Point<undefined, true>;
  readonly toHit: Point<Shot, number>;
  /** What the attacker ignores, in a sentence. */
  readonly ignoresCover: Point<Shot, string>;
  /** The weapon hits every model of the target, without a roll. */
  readonly hitsAll: Point<Shot, true>;
  /** How many models each hit strikes. */
  readonly modelsHit: Point<Shot, number>;
  /** The D6 score of a save. */
  readonly save: Point<Shot, number>;
  readonly deniesSpecialSave: Point<Shot, true>;
  /** What a single wound does away with. */
  readonly woundSlays: Point<Engagement, 'MODEL' | 'UNIT'>;
  /** A model's attacks, in place of its own. */
  readonly attacks: Point<Fighter, number>;
  /** Of so many models with no opponent, how many could fight from a second rank. */
  readonly secondRank: Point<number, number>;
  readonly combatBonus: Point<Fighter, number>;
  /** Added to strength in a melee. */
  readonly strength: Point<Troop, number>;
  readonly chargeRange: Point<Troop, number>;
  /** How taking part in an attack leaves a unit. */
  readonly leaves: Point<Approach, (unit: Unit, referee: Referee) => Unit>;
  /** A step that only explains. */
  readonly remark: Point<Engagement, Step>;
  /** A warning. */
  readonly caution: Point<Engagement, string>;
  readonly sequel: Point<Engagement, (stage: Stage) => Sequel>;
  /** The most weapons of a sort that one squad of a list may have. */
  readonly ration: Point<Sort, number>;
  readonly isOfSort: Point<Sort, true>;
  readonly speeds: Point<Troop, Speeds>;
  /** What a unit's move is multiplied by. */
  readonly pace: Point<Troop, number>;
  readonly cohesion: Point<Troop, number>;
  /** What a piece does to a move, in place of what the core game would have it do. */
  readonly going: Point<Trek, Going>;
  /** The only ground that the unit can be on. */
  readonly keepsTo: Point<Troop, Terrain['kind']>;
  /** A further way of making the ordinary move. */
  readonly otherWay: Point<March, (ordinary: Way) => Partial<Way>>;
  readonly moveCaution: Point<Troop, string>;
  readonly freeMove: Point<Troop, true>;
  readonly setsUpIn: Point<March, Area>;
  readonly setsUpAnywhere: Point<Troop, true>;
}

export const combining: Combining<Points> = {
  barred: every,
  handsFull: highest,
  cannotOccupy: every,
  cannotSally: every,
  unseen: every,
  untargetable: every,
  unchargeable: every,
  outOfTurn: first,
  handWeapon: first,
  cannotFire: every,
  cannotReach: every,
  range: lowest,
  offTable: first,
  toHit: every,
  ignoresCover: first,
  hitsAll: first,
  modelsHit: highest,
  save: lowest,
  deniesSpecialSave: first,
  woundSlays: first,
  attacks: lowest,
  secondRank: highest,
  combatBonus: every,
  strength: highest,
  chargeRange: first,
  leaves: every,
  remark: every,
  caution: every,
  sequel: every,
  ration: highest,
  isOfSort: first,
  speeds: first,
  pace: lowest,
  cohesion: lowest,
  going: first,
  keepsTo: first,
  otherWay: every,
  moveCaution: every,
  freeMove: first,
  setsUpIn: every,
  setsUpAnywhere: first,
};

export const rule = rulesOf<Points>('WW2_OPTIONAL', 'Optional Rules v1.0');
