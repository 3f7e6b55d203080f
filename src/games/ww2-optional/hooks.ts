import type { Need } from '../../engine/core/refusal';
import type { Step } from '../../engine/dice';
import { answers, coreRulesOf, every, fact, first, highest, hookPoint, lowest, rulesOf, told } from '../../engine/kit';
import type { PointsOf } from '../../engine/kit';
import type { Area, Terrain, TerrainEffect, Way } from '../../engine/movement';
import { Shelter } from './inputs/attack';
import { UnitType } from './inputs/unit';
import { ACTIVITIES, WEAPON_CLASSES } from './types';
import type {
  Activity,
  Aim,
  Approach,
  AttackInProgress,
  Crossing,
  Engagement,
  Fighter,
  FollowUp,
  Mover,
  Sheltering,
  Shot,
  Speeds,
  Unit,
  UnitInput,
  Weapon,
  WeaponClass,
} from './types';
import type * as kit from '../../engine/kit';

export type Referee = kit.Referee<Points>;
export type Rule = kit.Rule<Points>;

const { amount, code, length, reason, whole, yes } = answers;

const typeOf = <Context>(read: (context: Context) => Unit): kit.Facts<Context>[string] =>
  fact.oneOf(UnitType.values, (context) => read(context).input.type);

/** The facts of whichever unit a context is about. */
function unitFacts<Context>(read: (context: Context) => Unit): kit.Facts<Context> {
  return {
    type: typeOf(read),
    models: fact.number((context) => read(context).input.models),
    moved: fact.flag((context) => read(context).input.moved),
  };
}

const UNIT = unitFacts((unit: Unit) => unit);
const AIM = told<Aim>({
  distance: fact.length(({ distance }) => distance),
  melee: fact.flag(({ kind }) => kind === 'MELEE'),
  shelter: fact.oneOf(Shelter.values, ({ shelter }) => shelter),
});
const ATTACK = told<Engagement>({
  ...AIM,
  cover: fact.number(({ coverPenalty = 0 }) => coverPenalty),
  moved: fact.flag(({ attacker }) => attacker.input.moved),
  'attacker-type': typeOf(({ attacker }) => attacker),
  'target-type': typeOf(({ target }) => target),
  'aim-at': fact.oneOf(['HORSE', 'WAGON'], ({ aimAt }) => aimAt),
});
const SHOT = told<Shot>(ATTACK);
const FIGHTER = told<Fighter>({ ...ATTACK, ...unitFacts(({ unit }: Fighter) => unit) });
const ACTING = told<{ readonly unit: Unit; readonly activity: Activity }>({
  ...unitFacts(({ unit }) => unit),
  activity: fact.oneOf(ACTIVITIES, ({ activity }) => activity),
});
const CLASS = told<WeaponClass>({ class: fact.oneOf(WEAPON_CLASSES, (asked) => asked) });
const ANYONE = ['attacker', 'weapon', 'target', 'always'] as const;

/** Where special rules have a say in WW2 Optional Rules. */
// prettier-ignore
export const hooks = {
  cannotAct: hookPoint('The unit may not do something.',
    { roles: ['unit', 'always'], answer: reason, combine: every, facts: ACTING }),
  cannotHave: hookPoint('A unit of this type may not have this rule.',
    { roles: ['unit'], answer: reason, combine: every, facts: UNIT }),
  handsFull: hookPoint('How many models have their hands full, and neither shoot nor charge.',
    { roles: ['unit'], answer: whole(1, 20), combine: highest, facts: UNIT }),
  shelterForbids: hookPoint('The unit may not be in this shelter, or may not charge out of it.',
    { roles: ['always'], answer: reason, combine: every, facts: told<Sheltering>() }),
  unseen: hookPoint('The target has not been found.',
    { roles: ['attacker', 'target'], answer: reason, combine: every, facts: told<{ readonly distance?: number }>({ distance: fact.length(({ distance }) => distance) }) }),
  cannotTarget: hookPoint('This target may not be shot at or charged.',
    { roles: ['attacker', 'target', 'always'], answer: reason, combine: every, facts: AIM }),
  firesOutOfTurn: hookPoint("The weapon may fire in the enemy's action phase.",
    { roles: ['attacker', 'weapon'], answer: yes, combine: first, facts: UNIT }),
  countsAs: hookPoint('The weapon is of the class that is asked about.',
    { roles: ['weapon'], answer: yes, combine: first, facts: CLASS }),
  cannotFire: hookPoint('This weapon may not fire, whatever the target.',
    { roles: ['unit', 'weapon', 'always'], answer: reason, combine: every, facts: told<{ readonly unit: Unit; readonly weapon: Weapon }>(unitFacts(({ unit }) => unit)) }),
  cannotReach: hookPoint('The weapon could fire, but not at this target.',
    { roles: ANYONE, answer: reason, combine: every, facts: SHOT }),
  needsNoSight: hookPoint('The weapon may fire at a target that is out of sight.',
    { roles: ['attacker', 'weapon'], answer: yes, combine: first, facts: SHOT }),
  needs: hookPoint('A figure that the rule cannot do without, so that all that are missing are asked for at once.',
    { roles: ['always'], answer: code<Need>(), combine: every, facts: ATTACK }),
  range: hookPoint("What a weapon's range is multiplied by.",
    { roles: ['unit', 'weapon', 'always'], answer: amount(0.1, 4), combine: every, facts: UNIT }),
  toHit: hookPoint('Added to the roll to hit.',
    { roles: ANYONE, answer: whole(-5, 5), combine: every, facts: SHOT }),
  rerollMisses: hookPoint('A shot that misses is rolled again, once.',
    { roles: ['attacker', 'weapon', 'target'], answer: yes, combine: first, facts: SHOT }),
  penetration: hookPoint("Added to a shot's roll to wound.",
    { roles: ['attacker', 'weapon', 'target'], answer: whole(-5, 5), combine: every, facts: SHOT }),
  ignoresCover: hookPoint("The target's cover takes nothing off the roll to hit.",
    { roles: ['attacker', 'weapon'], answer: yes, combine: first, facts: SHOT }),
  hitsAll: hookPoint('The weapon hits every model of the target, without a roll.',
    { roles: ['weapon'], answer: code<true>(), combine: first, facts: SHOT }),
  modelsHit: hookPoint('How many models each hit strikes.',
    { roles: ['weapon'], answer: whole(1, 10), combine: highest, facts: SHOT }),
  save: hookPoint('The D6 score of a save against shooting. The best counts.',
    { roles: ANYONE, answer: whole(2, 6), combine: lowest, facts: SHOT }),
  deniesSpecialSave: hookPoint('The target does not get the special save that the core game gives it.',
    { roles: ['attacker', 'weapon'], answer: yes, combine: first, facts: SHOT }),
  woundSlays: hookPoint('What a single wound on this unit does away with.',
    { roles: ['attacker', 'weapon', 'target'], answer: code<'MODEL' | 'UNIT'>(), combine: first, facts: UNIT }),
  attacks: hookPoint("A model's attacks in a melee, in place of its own. The fewest count.",
    { roles: ['unit', 'weapon', 'always'], answer: whole(1, 12), combine: lowest, facts: FIGHTER }),
  secondRank: hookPoint('Of so many models with no opponent, how many could fight from a second rank.',
    { roles: ['weapon'], answer: code<number>(), combine: highest, facts: told<number>() }),
  combatBonus: hookPoint("Added to the unit's combat rolls in a melee.",
    { roles: ['unit', 'weapon', 'always'], answer: whole(-5, 5), combine: every, facts: FIGHTER }),
  strength: hookPoint('Added to strength in a melee. The wound table is lost, so the ruling only warns of it.',
    { roles: ['unit'], answer: code<number>(), combine: highest, facts: UNIT }),
  chargeRange: hookPoint('How far the unit charges, in place of its own figure.',
    { roles: ['unit', 'always'], answer: length(1, 48), combine: highest, facts: UNIT }),
  afterAttack: hookPoint('Tells, from the unit as an attack leaves it, whether it loses this rule.',
    { roles: ['attacker', 'weapon', 'target'], answer: code<(after: UnitInput) => boolean>(), combine: every, facts: told<Approach>() }),
  afterDamage: hookPoint('Tells, from the unit as its casualties leave it, whether it loses this rule.',
    { roles: ['unit'], answer: code<(after: UnitInput) => boolean>(), combine: every }),
  testsCourage: hookPoint('The unit tests its courage when high explosive hits it, and retreats if it fails.',
    { roles: ['unit', 'always'], answer: code<true>(), combine: first, facts: UNIT }),
  morale: hookPoint("Added to the unit's side of a courage test, so +1 is easier.",
    { roles: ['unit'], answer: whole(-6, 6), combine: every, facts: UNIT }),
  remark: hookPoint('A step that only explains.',
    { roles: ANYONE, answer: code<Step>(), combine: every, facts: ATTACK }),
  warning: hookPoint('A warning that comes with the ruling on an attack.',
    { roles: ANYONE, answer: reason, combine: every, facts: ATTACK }),
  followUp: hookPoint('Steps and consequences that are added to the end of an attack.',
    { roles: ANYONE, answer: code<(attack: AttackInProgress) => FollowUp>(), combine: every, facts: ATTACK }),
  weaponLimit: hookPoint('The most weapons of a class that one squad of a list may have.',
    { roles: ['unit', 'weapon'], answer: whole(0, 20), combine: highest, facts: CLASS }),
  speeds: hookPoint("The unit's speeds, in place of its own.",
    { roles: ['unit', 'always'], answer: code<Speeds>(), combine: first, facts: UNIT }),
  move: hookPoint("Added to the unit's move, on every kind of ground. Its charge is unchanged.",
    { roles: ['unit'], answer: length(-24, 24), combine: every, facts: UNIT }),
  moveMultiplier: hookPoint("What the unit's move is multiplied by.",
    { roles: ['unit'], answer: amount(0.1, 4), combine: every, facts: UNIT }),
  cohesion: hookPoint("How near the unit's bases must stay to each other.",
    { roles: ['unit', 'always'], answer: length(0.5, 12), combine: lowest, facts: UNIT }),
  terrainEffect: hookPoint('What a piece does to a move, in place of what the core game would have it do.',
    { roles: ['unit', 'always'], answer: code<TerrainEffect>(), combine: first, facts: told<Crossing>() }),
  keepsTo: hookPoint('The only ground that the unit can be on.',
    { roles: ['unit'], answer: code<Terrain['kind']>(), combine: first, facts: UNIT }),
  otherWay: hookPoint('A further way of making the ordinary move.',
    { roles: ['always'], answer: code<(ordinary: Way) => Partial<Way>>(), combine: every, facts: told<Mover>() }),
  moveWarning: hookPoint("A warning that comes with the unit's moves.",
    { roles: ['unit'], answer: reason, combine: every, facts: UNIT }),
  freeMove: hookPoint('The unit has a free move once both forces are set up.',
    { roles: ['unit'], answer: yes, combine: first, facts: UNIT }),
  deploysIn: hookPoint('An area in which the unit must be set up.',
    { roles: ['unit'], answer: code<Area>(), combine: every, facts: told<Mover>() }),
  deploysAnywhere: hookPoint('The unit may be set up outside its deployment zone.',
    { roles: ['unit'], answer: yes, combine: first, facts: UNIT }),
};

export type Points = PointsOf<typeof hooks>;

const SOURCE = 'Optional Rules v1.0';
export const rule = rulesOf<Points>('WW2_OPTIONAL', SOURCE);
export const coreRule = coreRulesOf('WW2_OPTIONAL', SOURCE);
