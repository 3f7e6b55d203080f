import type { Notation, Outcome, Step, Total } from '../../engine/dice';
import type { Facing } from '../../engine/inputs';
import { answers, every, first, highest, lowest, hookPoint, type PointsOf, told, rulesOf } from '../../engine/kit';
import type * as kit from '../../engine/kit';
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

const { code, reason, whole, yes } = answers;

/** Where special rules have a say in Konflikt '47. */
// prettier-ignore
export const hooks = {
  quality: hookPoint('TODO',
    { roles: ['unit'], answer: code<Quality>(), combine: first }),
  unshakeable: hookPoint('It ignores pins and morale checks.',
    { roles: ['unit'], answer: yes, combine: first }),
  hasNoNco: hookPoint('TODO',
    { roles: ['target'], answer: yes, combine: first }),
  pinPenalty: hookPoint('What each pin counts as, in place of -1.',
    { roles: ['unit'], answer: whole(0, 0), combine: lowest, facts: told<'TEST' | 'SHOOTING'>() }),
  leadership: hookPoint('TODO',
    { roles: ['unit', 'nearby', 'always'], answer: whole(0, 0), combine: highest, facts: told<{ readonly unit: Unit; readonly officerBonus: number }>() }),
  dread: hookPoint('One answer for each source of -1 to morale.',
    { roles: ['unit', 'nearby', 'always'], answer: yes, combine: every, facts: told<{ readonly nearHorror: boolean }>() }),
  alwaysTests: hookPoint('TODO',
    { roles: ['unit'], answer: yes, combine: every }),
  cannotTake: hookPoint('Why it may not be given this order.',
    { roles: ['unit'], answer: reason, combine: every, facts: told<Order | 'ASSAULT'>() }),
  cannotReact: hookPoint('TODO',
    { roles: ['unit'], answer: reason, combine: every, facts: told<Reaction>() }),
  extraReaction: hookPoint('It may make this reaction although it has an order.',
    { roles: ['unit'], answer: code<'TESTED' | 'UNTESTED'>(), combine: first, facts: told<Reaction>() }),
  places: hookPoint('Places that each model takes in a transport.',
    { roles: ['unit'], answer: whole(0, 0), combine: highest }),
  mounted: hookPoint('TODO',
    { roles: ['unit'], answer: yes, combine: every }),
  gait: hookPoint('TODO',
    { roles: ['unit'], answer: code<Gait>(), combine: first, facts: told<Unit>() }),
  jumps: hookPoint('TODO',
    { roles: ['unit'], answer: yes, combine: first, facts: told<Unit>() }),
  extraPivots: hookPoint('TODO',
    { roles: ['unit'], answer: whole(0, 0), combine: highest }),
  indirect: hookPoint('TODO',
    { roles: ['weapon'], answer: code<boolean>(), combine: first, facts: told<{ readonly asked: boolean }>() }),
  cannotFire: hookPoint('Why this weapon may not fire.',
    { roles: ['attacker', 'weapon', 'always'], answer: reason, combine: every, facts: told<Firing>() }),
  range: hookPoint('TODO',
    { roles: ['attacker', 'weapon'], answer: whole(0, 0), combine: lowest, facts: told<Firing>() }),
  hitsAircraft: hookPoint('TODO',
    { roles: ['weapon'], answer: yes, combine: first }),
  seesClearly: hookPoint('Smoke and darkness are nothing to it.',
    { roles: ['attacker', 'weapon'], answer: yes, combine: first }),
  fixedToHit: hookPoint('A roll to hit that the usual modifiers leave alone; 0 where there is no roll.',
    { roles: ['weapon', 'always'], answer: whole(0, 0), combine: lowest, facts: told<Shot>() }),
  toHit: hookPoint('TODO',
    { roles: ['attacker', 'weapon', 'always'], answer: whole(0, 0), combine: every, facts: told<Shot>() }),
  firesOnTheMove: hookPoint('TODO',
    { roles: ['attacker', 'weapon'], answer: yes, combine: first, facts: told<Shot>() }),
  ignoresCover: hookPoint('TODO',
    { roles: ['attacker', 'weapon'], answer: yes, combine: first, facts: told<Shot>() }),
  warhead: hookPoint('TODO',
    { roles: ['weapon'], answer: code<Warhead>(), combine: first, facts: told<Shot>() }),
  afterFiring: hookPoint('TODO',
    { roles: ['weapon', 'always'], answer: code<Sequel>(), combine: every, facts: told<Shot & { readonly landed: Total }>() }),
  penetration: hookPoint('TODO',
    { roles: ['weapon'], answer: whole(0, 0), combine: every, facts: told<Shot>() }),
  keepsPen: hookPoint('TODO',
    { roles: ['weapon'], answer: yes, combine: first }),
  evenArmour: hookPoint('Its side, top and rear are as strong as its front.',
    { roles: ['always'], answer: yes, combine: first, facts: told<Unit>() }),
  damageValue: hookPoint('A damage value in place of the one that quality gives.',
    { roles: ['attacker', 'weapon', 'target', 'always'], answer: whole(0, 0), combine: highest, facts: told<Hit>() }),
  shrugOff: hookPoint('The D6 score on which damage is ignored.',
    { roles: ['target'], answer: whole(0, 0), combine: lowest, facts: told<Hit>() }),
  aimed: hookPoint('The firer picks every casualty.',
    { roles: ['attacker', 'weapon'], answer: yes, combine: first, facts: told<Shot>() }),
  heal: hookPoint('The D6 score on which an ordinary casualty is saved.',
    { roles: ['target', 'nearby'], answer: whole(0, 0), combine: lowest, facts: told<Hit>() }),
  diesWithGunner: hookPoint('TODO',
    { roles: ['always'], answer: yes, combine: first, facts: told<Unit>() }),
  afterDamage: hookPoint('Told a total of the hits that do damage.',
    { roles: ['weapon'], answer: code<Sequel>(), combine: first, facts: told<Total>() }),
  afterCasualties: hookPoint('TODO',
    { roles: ['target'], answer: code<Sequel>(), combine: every, facts: told<Fortunes>() }),
  standsFast: hookPoint('With at least this many men left, losses to fire force no check.',
    { roles: ['target'], answer: whole(0, 0), combine: lowest }),
  openTopped: hookPoint('TODO',
    { roles: ['target'], answer: yes, combine: first }),
  damageResult: hookPoint('TODO',
    { roles: ['target'], answer: whole(0, 0), combine: every, facts: told<Hit>() }),
  attacks: hookPoint('Hand-to-hand dice for each model that has the rule or the weapon. Told the foe.',
    { roles: ['unit', 'weapon'], answer: whole(0, 0), combine: highest, facts: told<Unit>() }),
  handToHandPen: hookPoint('TODO',
    { roles: ['unit'], answer: whole(0, 0), combine: every }),
  perHit: hookPoint('What each hit adds to the roll to penetrate a vehicle, in place of 1.',
    { roles: ['unit'], answer: whole(0, 0), combine: highest }),
  huntsTanks: hookPoint('TODO',
    { roles: ['unit'], answer: yes, combine: first }),
  hitAsVehicle: hookPoint('TODO',
    { roles: ['target'], answer: yes, combine: first }),
  terrifies: hookPoint('The target checks morale, and strikes second.',
    { roles: ['attacker', 'target'], answer: yes, combine: first }),
  neverBeaten: hookPoint('TODO',
    { roles: ['unit'], answer: yes, combine: first }),
  walkerAssaults: hookPoint('TODO',
    { roles: ['unit'], answer: yes, combine: first }),
  fists: hookPoint('TODO',
    { roles: ['unit', 'weapon'], answer: whole(0, 0), combine: highest, facts: told<{ readonly count: number }>() }),
};

export type Points = PointsOf<typeof hooks>;

export type Referee = kit.Referee<Points>;
export type Keywords = kit.Keywords;
export type Holders = kit.Holders;
export type Rule = kit.Rule<Points>;

const BOOK = "Konflikt '47 rulebook, first edition (2016)";

export const rule = rulesOf<Points>('KONFLIKT_47', BOOK);

export function onPage(page: number): Rule['source'] {
  return { title: BOOK, page };
}
