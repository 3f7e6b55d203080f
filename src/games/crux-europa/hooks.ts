import type * as kit from '../../engine/kit';
import {
  answers,
  coreRulesOf,
  every,
  fact,
  type Facts,
  first,
  highest,
  hookPoint,
  lowest,
  type PointsOf,
  rulesOf,
  type SpecialRule,
  told,
} from '../../engine/kit';
import type { MoveTest, Spot } from '../../engine/movement';
import { Cover } from './inputs/attack';
import { type CruxEuropaMemberInput, type Role, UnitType } from './inputs/unit';
import {
  type Acting,
  type ActionResult,
  ACTIVITIES,
  type HitProfile,
  type Profile,
  type Shot,
  type TurnMoment,
  type Unit,
  type WeaponInHand,
  type Wounding,
} from './types';

const { amount, code, reason, whole, yes } = answers;

const typeOf = <Context>(unitOf: (context: Context) => Unit): Facts<Context>[string] =>
  fact.oneOf(UnitType.values, (context: Context) => unitOf(context).input.type);

const UNIT = told<Unit>({ type: typeOf((unit) => unit), models: fact.number(({ input }) => input.members.length) });
const WEAPON = told<WeaponInHand>({ 'attacker-type': typeOf(({ attacker }) => attacker) });
const ACTING = told<Acting>({
  type: typeOf(({ unit }) => unit),
  activity: fact.oneOf(ACTIVITIES, ({ activity }) => activity),
  'in-building': fact.flag(({ inBuilding }) => inBuilding),
});
const SHOT = told<Shot>({
  ...WEAPON,
  'target-type': typeOf(({ target }) => target),
  distance: fact.number(({ distance }) => distance),
  cover: fact.oneOf(Cover.values, ({ exposure }) => exposure.cover),
  melee: fact.flag(({ melee }) => melee),
  area: fact.flag(({ weapon }) => weapon.area),
  overwatch: fact.flag(({ outOfTurn }) => outOfTurn),
});
const STRUCK = told<{ readonly shot?: Shot }>({
  melee: fact.flag(({ shot }) => shot?.melee),
  area: fact.flag(({ shot }) => shot?.weapon.area),
  overwatch: fact.flag(({ shot }) => shot?.outOfTurn),
});
const MOMENT = told<TurnMoment>({ moment: fact.oneOf(['START', 'END'], ({ moment }) => moment) });
const ARMED = ['attacker', 'weapon'] as const;
const ANY_SIDE = [...ARMED, 'target', 'nearby', 'always'] as const;

/** Where special rules have a say in Crux Europa. Every distance is in hexes. */
// prettier-ignore
export const hooks = {
  cannotAct: hookPoint('Keeps the unit from attacking, using an ability, moving or running.',
    { roles: ['unit', 'always'], answer: reason, combine: every, facts: ACTING }),
  actions: hookPoint('The actions that each member has in a turn.',
    { roles: ['unit'], answer: whole(1, 10), combine: highest, facts: UNIT }),
  firesOutOfTurn: hookPoint("The attack comes in the enemy's turn, and was paid for beforehand.",
    { roles: ['attacker'], answer: yes, combine: first, facts: UNIT }),
  cannotFire: hookPoint('Keeps this weapon from being used.',
    { roles: ARMED, answer: reason, combine: every, facts: WEAPON }),
  wielders: hookPoint('The only members who may use a weapon.',
    { roles: ARMED, answer: code<readonly number[]>(), combine: first, facts: WEAPON }),
  cannotTarget: hookPoint('Keeps this weapon from this target.',
    { roles: ANY_SIDE, answer: reason, combine: every, facts: SHOT }),
  hitsAircraft: hookPoint('The weapon counts as anti-air.',
    { roles: ARMED, answer: yes, combine: first, facts: SHOT }),
  needsNoSight: hookPoint('The weapon may attack a target that is out of sight.',
    { roles: ARMED, answer: yes, combine: first, facts: SHOT }),
  rangeDistance: hookPoint("The distance that counts against the weapon's range, in place of the target's own.",
    { roles: ['weapon'], answer: code<number>(), combine: highest, facts: SHOT }),
  maxRange: hookPoint('The furthest that a weapon reaches, whatever range it is given.',
    { roles: ARMED, answer: whole(0, 100), combine: lowest, facts: SHOT }),
  pastRange: hookPoint('The modifier at which a weapon fires beyond its range. With no answer it may not.',
    { roles: ARMED, answer: whole(-9, 0), combine: highest, facts: told<{ readonly past: number }>() }),
  attacks: hookPoint("The dice of each user, in place of the weapon's `attacks`.",
    { roles: ARMED, answer: whole(1, 20), combine: first, facts: SHOT }),
  attackMultiplier: hookPoint('How many times over the attack is made. The added dice all go at the first target.',
    { roles: ARMED, answer: whole(1, 4), combine: highest, facts: SHOT }),
  hitProfiles: hookPoint("The rolls that a weapon makes, in place of its one Hit Rating.",
    { roles: ['weapon'], answer: code<readonly HitProfile[]>(), combine: first, facts: told<Shot & { readonly plain: HitProfile }>() }),
  cover: hookPoint("The target's cover, as a modifier to the Hit Rating. Only the best counts.",
    { roles: ANY_SIDE, answer: whole(-9, 0), combine: lowest, facts: SHOT }),
  toHit: hookPoint('Added to the Hit Rating, so a plus helps the attacker.',
    { roles: ANY_SIDE, answer: whole(-9, 9), combine: every, facts: told<Shot & { readonly cover: number }>(SHOT) }),
  rerollMisses: hookPoint('Attack dice that miss are rolled once more.',
    { roles: ANY_SIDE, answer: yes, combine: first, facts: SHOT }),
  ownRolls: hookPoint('Added to the rating of whatever the unit rolls, in an attack or not.',
    { roles: ['unit'], answer: whole(-9, 9), combine: every, facts: UNIT }),
  reduction: hookPoint('Damage Reduction, to the nearest half, against attacks and falling rubble.',
    { roles: ['weapon', 'target'], answer: amount(0, 10), combine: every, facts: STRUCK }),
  wounding: hookPoint("The order in which the target's members take hits.",
    { roles: ['target'], answer: code<Wounding>(), combine: first, facts: UNIT }),
  afterAttack: hookPoint('An effect that the target gains, hit or not.',
    { roles: ARMED, answer: code<SpecialRule>(), combine: every, facts: SHOT }),
  usedUp: hookPoint('This effect ends with the attack.',
    { roles: ['attacker', 'target'], answer: yes, combine: every, facts: SHOT }),
  expires: hookPoint("This effect ends as its unit's turn begins or ends.",
    { roles: ['unit'], answer: yes, combine: every, facts: MOMENT }),
  upkeep: hookPoint("What happens to the unit as its side's turn begins or ends.",
    { roles: ['unit'], answer: code<ActionResult>(), combine: every, facts: MOMENT }),
  move: hookPoint('Hexes added to a move, after any doubling for a run.',
    { roles: ['unit', 'nearby'], answer: whole(-20, 20), combine: every, facts: ACTING }),
  warning: hookPoint('What a player should know before moving the unit.',
    { roles: ['unit'], answer: code<string>(), combine: every, facts: UNIT }),
  cannotEnterBuildings: hookPoint('Keeps the unit out of intact buildings.',
    { roles: ['unit', 'nearby'], answer: reason, combine: first, facts: UNIT }),
  terrainEffect: hookPoint('The roll that entering a piece of terrain calls for.',
    { roles: ['always'], answer: code<MoveTest>(), combine: first, facts: told<{ readonly unit: Unit; readonly piece: Spot['terrain'][number] }>() }),
  offBoard: hookPoint('Why the unit is not on the board, so that it can neither act nor be seen, attacked or helped.',
    { roles: ['unit'], answer: code<string>(), combine: first, facts: UNIT }),
  hidden: hookPoint('In a whole game, the referee must say that the unit has been found before it is attacked directly.',
    { roles: ['unit'], answer: yes, combine: every, facts: UNIT }),
  reappears: hookPoint('How far from its marker a unit that is off the board comes back.',
    { roles: ['unit', 'always'], answer: code<number>(), combine: first, facts: UNIT }),
  armorSlots: hookPoint('The Armor slots that the unit takes in a force.',
    { roles: ['unit'], answer: whole(0, 10), combine: highest, facts: UNIT }),
  irreplaceable: hookPoint('A unit that was lost in an earlier mission may not be taken again.',
    { roles: ['unit'], answer: reason, combine: first, facts: UNIT }),
};

export type Points = PointsOf<typeof hooks>;

export type Referee = kit.Referee<Points>;

/** The figures that the manual prints for a rule. They are read with the unit, and cited only when they are used. */
interface Printed {
  readonly profile?: Profile;
  /** The members' roles, where the request names none. */
  readonly roles?: (members: readonly CruxEuropaMemberInput[]) => readonly (Role | undefined)[];
}

export type CruxRule = kit.Rule<Points> & Printed;

const MANUAL = 'Crux Europa rules manual';
const plainRule = rulesOf<Points>('CRUX_EUROPA', MANUAL);

export const coreRule = coreRulesOf('CRUX_EUROPA', MANUAL);

/**
 * The first place in `belongsOn` is the rule's home. One whose home is EFFECT does nothing while it is only in a unit's
 * `rules`; one that is named on the unit but is at home on a weapon, or the other way about, is moved there.
 */
export const rule: (entry: Parameters<typeof plainRule>[0] & Printed) => CruxRule = plainRule;
