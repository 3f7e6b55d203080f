import type { Notation, Outcome, Step, Total } from '../../dice';
import type { Facing } from '../../inputs';
import { type Combining, every, first, highest, lowest, type Point, rulesOf } from '../../rulebook';
import type * as rulebook from '../../rulebook';
import type { Fortunes } from './fortunes';
import type { Reaction } from './inputs/actions';
import type { Konflikt47AttackInput, Round } from './inputs/attack';
import type { Konflikt47UnitInput, Order, Quality } from './inputs/unit';
import type { Unit } from './units';
import type { Weapon } from './weapons';

/** A weapon about to be fired, whatever at. */
export interface Firing {
  readonly unit: Unit;
  readonly weapon: Weapon;
  readonly order: Order;
  readonly pointBlank?: boolean;
  readonly reaction?: boolean;
  readonly indirect?: boolean;
  readonly round?: Round;
  readonly outOfArc?: boolean;
  readonly aircraft?: boolean;
}

export interface Shot extends Firing {
  readonly target: Unit;
  readonly attack: Konflikt47AttackInput;
  readonly longRange: boolean;
  readonly atArmour: boolean;
}

/** A hit about to be rolled for damage. */
export interface Hit {
  readonly striker: Unit;
  readonly target: Unit;
  /** Left out in hand-to-hand combat. */
  readonly shot?: Shot;
  readonly warhead?: Warhead;
  readonly facing: Facing;
  readonly printedPen: number;
  readonly pen: number;
}

/** What a hit brings, where that is more than one roll to damage and one pin. */
export interface Warhead {
  readonly pen?: number;
  /** What each hit becomes. */
  readonly hits?: Notation;
  /** What is then done to their sum. */
  readonly trim?: { readonly text: string; readonly to: (hits: number) => number };
  readonly pins?: Notation;
  /** Neither range nor a building's walls take anything from it. */
  readonly explodes?: boolean;
  readonly forcesCheck?: boolean;
  /** A vehicle is stunned, with no roll to damage. */
  readonly stuns?: boolean;
}

/** What a rule adds to a ruling: steps of its own, and a change to the unit that comes back. */
export interface Sequel {
  readonly steps?: readonly Step[];
  readonly after: (unit: Konflikt47UnitInput, outcome: Outcome) => Konflikt47UnitInput;
  /** A sentence for the summary. */
  readonly told?: (outcome: Outcome) => string | false;
  /** Above 0 where it removes the unit. */
  readonly removes?: Total;
}

/** How a unit moves, where that is not as its type does. */
export interface Gait {
  readonly advance: number;
  readonly run: number;
  readonly ground?: 'HOOVES' | 'WHEELS' | 'AIR';
}

interface UnitPoints {
  readonly quality: Point<undefined, Quality>;
  /** It ignores pins and morale checks. */
  readonly unshakeable: Point<undefined, true>;
  readonly hasNoNco: Point<undefined, true>;
  /** What each pin counts as, in place of -1. */
  readonly pinPenalty: Point<'TEST' | 'SHOOTING', number>;
  readonly leadership: Point<{ readonly unit: Unit; readonly officerBonus: number }, number>;
  /** One answer for each source of -1 to morale. */
  readonly dread: Point<{ readonly nearHorror: boolean }, true>;
  readonly alwaysTests: Point<undefined, true>;
  /** Why it may not be given this order. */
  readonly cannotTake: Point<Order | 'ASSAULT', string>;
  readonly cannotReact: Point<Reaction, string>;
  /** It may make this reaction although it has an order. */
  readonly extraReaction: Point<Reaction, 'TESTED' | 'UNTESTED'>;
  /** Places that each model takes in a transport. */
  readonly places: Point<undefined, number>;
  readonly mounted: Point<undefined, true>;
  readonly gait: Point<Unit, Gait>;
  readonly jumps: Point<Unit, true>;
  readonly extraPivots: Point<undefined, number>;
}

interface ShootingPoints {
  readonly indirect: Point<{ readonly asked: boolean }, boolean>;
  /** Why this weapon may not fire. */
  readonly cannotFire: Point<Firing, string>;
  readonly range: Point<Firing, number>;
  readonly hitsAircraft: Point<undefined, true>;
  /** Smoke and darkness are nothing to it. */
  readonly seesClearly: Point<undefined, true>;
  /** A roll to hit that the usual modifiers leave alone; 0 where there is no roll. */
  readonly fixedToHit: Point<Shot, number>;
  readonly toHit: Point<Shot, number>;
  readonly firesOnTheMove: Point<Shot, true>;
  readonly ignoresCover: Point<Shot, true>;
  readonly warhead: Point<Shot, Warhead>;
  readonly afterFiring: Point<Shot & { readonly landed: Total }, Sequel>;
}

interface DamagePoints {
  readonly penetration: Point<Shot, number>;
  readonly keepsPen: Point<undefined, true>;
  /** Its side, top and rear are as strong as its front. */
  readonly evenArmour: Point<Unit, true>;
  /** A damage value in place of the one that quality gives. */
  readonly damageValue: Point<Hit, number>;
  /** The D6 score on which damage is ignored. */
  readonly shrugOff: Point<Hit, number>;
  /** The firer picks every casualty. */
  readonly aimed: Point<Shot, true>;
  /** The D6 score on which an ordinary casualty is saved. */
  readonly heal: Point<Hit, number>;
  readonly diesWithGunner: Point<Unit, true>;
  /** Told a total of the hits that do damage. */
  readonly afterDamage: Point<Total, Sequel>;
  readonly afterCasualties: Point<Fortunes, Sequel>;
  /** With at least this many men left, losses to fire force no check. */
  readonly standsFast: Point<undefined, number>;
  readonly openTopped: Point<undefined, true>;
  readonly damageResult: Point<Hit, number>;
}

interface MeleePoints {
  /** Hand-to-hand dice for each model that has the rule or the weapon. Told the foe. */
  readonly attacks: Point<Unit, number>;
  readonly handToHandPen: Point<undefined, number>;
  /** What each hit adds to the roll to penetrate a vehicle, in place of 1. */
  readonly perHit: Point<undefined, number>;
  readonly huntsTanks: Point<undefined, true>;
  readonly hitAsVehicle: Point<undefined, true>;
  /** The target checks morale, and strikes second. */
  readonly terrifies: Point<undefined, true>;
  readonly neverBeaten: Point<undefined, true>;
  readonly walkerAssaults: Point<undefined, true>;
  readonly fists: Point<{ readonly count: number }, number>;
}

/** Where special rules have a say in Konflikt '47. */
export interface Points extends UnitPoints, ShootingPoints, DamagePoints, MeleePoints {}

// prettier-ignore
export const combining: Combining<Points> = {
  quality: first, unshakeable: first, hasNoNco: first, pinPenalty: lowest, leadership: highest, dread: every,
  alwaysTests: every, cannotTake: every, cannotReact: every, extraReaction: first, places: highest, mounted: every,
  gait: first, jumps: first, extraPivots: highest,
  indirect: first, cannotFire: every, range: lowest, hitsAircraft: first, seesClearly: first, fixedToHit: lowest,
  toHit: every, firesOnTheMove: first, ignoresCover: first, warhead: first, afterFiring: every,
  penetration: every, keepsPen: first, evenArmour: first, damageValue: highest, shrugOff: lowest, aimed: first,
  heal: lowest, diesWithGunner: first, afterDamage: first, afterCasualties: every, standsFast: lowest,
  openTopped: first, damageResult: every,
  attacks: highest, handToHandPen: every, perHit: highest, huntsTanks: first, hitAsVehicle: first,
  terrifies: first, neverBeaten: first, walkerAssaults: first, fists: highest,
};

export type Referee = rulebook.Referee<Points>;
export type Keywords = rulebook.Keywords<Points>;
export type Holders = rulebook.Holders<Points>;
export type Rule = rulebook.Rule<Points>;

const BOOK = "Konflikt '47 rulebook, first edition (2016)";

export const rule = rulesOf<Points>('KONFLIKT_47', BOOK);

export function onPage(page: number): Rule['source'] {
  return { title: BOOK, page };
}
