import type * as kit from '../../engine/kit';
import { answers, coreRulesOf, every, fact, first, highest, hookPoint, lowest, rulesOf, told } from '../../engine/kit';
import type { Remains } from './inputs/details';
import { Band, Order, Role } from './inputs/kinds';
import { ABILITIES, ACTIVITIES } from './types';
import type { Activations, Attempt, CoverSource, Ground, Means, Shot, Unit } from './types';

const { amount, code, reason, whole, yes } = answers;

const UNIT = told<Unit>({
  type: fact.oneOf(Role.values, ({ input }) => input.role),
  order: fact.oneOf(Order.values, ({ input }) => input.order),
  models: fact.number(({ input }) => input.models),
});
const SHOT = told<Shot>({
  distance: fact.length(({ distance, melee }) => (melee ? undefined : distance)),
  order: fact.oneOf(Order.values, ({ order }) => order),
  melee: fact.flag(({ melee }) => melee),
  'attacker-type': fact.oneOf(Role.values, ({ user }) => user.input.role),
  'target-type': fact.oneOf(Role.values, ({ target }) => target?.input.role),
  models: fact.number(({ user }) => user.input.models),
});
const DIE = told<Shot & { readonly sides: number }>({ ...SHOT, sides: fact.number(({ sides }) => sides) });
const attempt = (activities: readonly string[]): kit.Facts<Attempt> => ({
  activity: fact.oneOf(activities, ({ activity }) => activity),
  order: fact.oneOf(Order.values, ({ order, unit }) => order ?? unit.input.order),
});
const GROUND = told<Ground>({ height: fact.length(({ height }) => height) });

const ATTACKING = ['attacker', 'weapon'] as const;
const EITHER_SIDE = ['attacker', 'weapon', 'target'] as const;

/** Where special rules have a say in Synaptik Tactics. */
// prettier-ignore
export const hooks = {
  cannotAct: hookPoint('Why the unit may not take an order, attack or activate others.',
    { roles: ['unit', 'always'], answer: reason, combine: every, facts: attempt(ACTIVITIES) }),
  permits: hookPoint('The unit may do something that only a special rule allows.',
    { roles: ['unit'], answer: yes, combine: first, facts: attempt(ABILITIES) }),
  cannotFire: hookPoint('Why the weapon may not be used.',
    { roles: ATTACKING, answer: reason, combine: every, facts: SHOT }),
  cannotTarget: hookPoint('Why the weapon may not be used on this target.',
    { roles: EITHER_SIDE, answer: reason, combine: every, facts: SHOT }),
  needsNoSight: hookPoint('The weapon may fire at a target that is out of sight.',
    { roles: ATTACKING, answer: yes, combine: first, facts: SHOT }),
  paints: hookPoint('The weapon may place Paint tokens in place of doing damage.',
    { roles: ATTACKING, answer: yes, combine: first, facts: SHOT }),
  gains: hookPoint('A keyword that the weapon has for this attack alone.',
    { roles: ['attacker'], answer: code<kit.SpecialRule>(), combine: every, facts: SHOT }),
  attacks: hookPoint("Attacks in place of the profile's: a number, or the size of a die to roll for it.",
    { roles: ['weapon'], answer: code<{ fixed?: number; die?: number }>(), combine: first, facts: told<Shot & { target: Unit }>() }),
  extraAttacks: hookPoint('Attack dice added for each weapon.',
    { roles: ATTACKING, answer: whole(1, 20), combine: every, facts: told<Shot & { saveDie: () => number }>(SHOT) }),
  attackMultiplier: hookPoint("What the weapon's attack dice are multiplied by; the highest counts.",
    { roles: ATTACKING, answer: whole(1, 5), combine: highest, facts: SHOT }),
  attackDie: hookPoint("The size of a ranged attack die, in place of the band's own; the smallest counts.",
    { roles: EITHER_SIDE, answer: whole(6, 10), combine: lowest, facts: told<Shot & { band: Band }>({ ...SHOT, band: fact.oneOf(Band.values, ({ band }) => band) }) }),
  toHit: hookPoint('Added to each attack die.',
    { roles: EITHER_SIDE, answer: whole(-6, 6), combine: every, facts: DIE }),
  rerollMisses: hookPoint('Attack dice that miss are rolled once more.',
    { roles: ATTACKING, answer: yes, combine: first, facts: SHOT }),
  sharedRerolls: hookPoint('How many misses of the whole attack may be rolled again.',
    { roles: ['always'], answer: code<number>(), combine: highest, facts: told<{ attacker: Unit; target: Unit }>() }),
  doubleHitOn: hookPoint('The natural roll from which an attack die is two hits.',
    { roles: ATTACKING, answer: whole(5, 10), combine: lowest, facts: DIE }),
  marks: hookPoint('Each hit leaves a suppression marker.',
    { roles: ATTACKING, answer: yes, combine: first, facts: SHOT }),
  losesHits: hookPoint("The attacker's markers cancel its hits.",
    { roles: ['always'], answer: code<true>(), combine: first, facts: told<{ mayHaveMarkers: boolean }>() }),
  woundsToUser: hookPoint('Wounds that each use of the weapon deals to its own unit.',
    { roles: ['weapon'], answer: whole(1, 99), combine: every, facts: SHOT }),
  woundsToFriend: hookPoint('Wounds that each use of the weapon deals to a friend within 3 inches.',
    { roles: ['weapon'], answer: whole(1, 99), combine: every, facts: SHOT }),
  passesHitsOn: hookPoint('A Troop within 3 inches may take the hits of a ranged attack.',
    { roles: EITHER_SIDE, answer: yes, combine: first, facts: SHOT }),
  saveDie: hookPoint('The size of the save die, in place of the usual one; the smallest counts.',
    { roles: ATTACKING, answer: whole(6, 10), combine: lowest, facts: told<Shot & { usual: number; against: (damageType?: string) => number }>(SHOT) }),
  cover: hookPoint('A cover bonus that the target has wherever it is, as cover that it is in.',
    { roles: EITHER_SIDE, answer: whole(1, 99), combine: highest, facts: SHOT }),
  ignoresCover: hookPoint('Cover from one source does not count.',
    { roles: ATTACKING, answer: yes, combine: first, facts: told<Shot & { source: CoverSource }>({ ...SHOT, cover: fact.oneOf(['occupied', 'intervening', 'units'], ({ source }) => source) }) }),
  coverMultiplier: hookPoint('What cover from terrain is multiplied by.',
    { roles: EITHER_SIDE, answer: whole(0, 5), combine: highest, facts: SHOT }),
  extraSaves: hookPoint('Save dice added once for the whole attack.',
    { roles: EITHER_SIDE, answer: whole(1, 99), combine: every, facts: SHOT }),
  save: hookPoint('Added to each save die.',
    { roles: EITHER_SIDE, answer: whole(-6, 6), combine: every, facts: DIE }),
  doubleSaveOn: hookPoint('The natural roll from which a save die cancels two hits.',
    { roles: EITHER_SIDE, answer: whole(5, 10), combine: lowest, facts: DIE }),
  rerollSaves: hookPoint('How many failed saves may be rolled again in one attack.',
    { roles: EITHER_SIDE, answer: whole(1, 99), combine: every, facts: SHOT }),
  shieldTokens: hookPoint('The Shield tokens that the unit has now, or once a new turn has started.',
    { roles: ['unit'], answer: code<number>(), combine: highest, facts: told<{ unit: Unit; turnStarts?: true }>() }),
  stripsShields: hookPoint('The weapon takes as many Shield tokens from the target as one hit deals wounds.',
    { roles: ATTACKING, answer: yes, combine: first, facts: SHOT }),
  woundsPerHit: hookPoint('Wounds that each unsaved hit deals, in place of one.',
    { roles: ATTACKING, answer: whole(1, 99), combine: highest, facts: SHOT }),
  carriesWoundsOn: hookPoint('Wounds left over from killing one model pass to the next.',
    { roles: ATTACKING, answer: yes, combine: first, facts: SHOT }),
  cancelsWound: hookPoint('The D6 score on which this friend cancels a wound to the unit.',
    { roles: ['nearby'], answer: whole(2, 6), combine: lowest, facts: UNIT }),
  remains: hookPoint('The terrain that the unit becomes when it is destroyed.',
    { roles: ['target'], answer: code<Remains>(), combine: first, facts: UNIT }),
  escapesReply: hookPoint('The melee ends before the target can strike back.',
    { roles: ['attacker'], answer: yes, combine: first, facts: told<{ charging: boolean; foe: Unit }>({ charging: fact.flag(({ charging }) => charging) }) }),
  slainStrike: hookPoint('Models slain in a melee still strike back with their unit.',
    { roles: ['unit'], answer: yes, combine: first, facts: UNIT }),
  gainsModels: hookPoint('Models that the unit gains by winning a melee; the facts are those of its foe.',
    { roles: ['unit'], answer: whole(1, 99), combine: every, facts: UNIT }),
  heal: hookPoint('Wounds that the unit deals in a melee heal it; the facts are those of its foe.',
    { roles: ['unit'], answer: yes, combine: first, facts: UNIT }),
  activations: hookPoint('How many friends the unit may activate, and how far off.',
    { roles: ['unit'], answer: code<Activations>(), combine: first, facts: told<Means>() }),
  armyPlaces: hookPoint('Places that it brings to an army, for units that are neither Troops nor Commanders.',
    { roles: ['unit'], answer: whole(1, 99), combine: every, facts: UNIT }),
  capacity: hookPoint('Models that each of its models carries.',
    { roles: ['unit'], answer: whole(1, 99), combine: highest, facts: UNIT }),
  bulk: hookPoint('The places in a transport that each of its models takes.',
    { roles: ['unit'], answer: whole(1, 99), combine: highest, facts: UNIT }),
  exposesPassengers: hookPoint('Passengers can shoot, and be shot at.',
    { roles: ['unit'], answer: yes, combine: first, facts: UNIT }),
  sparesPassengers: hookPoint('Passengers get out of its wreck with no attack on them and no Disorder.',
    { roles: ['unit'], answer: yes, combine: first, facts: UNIT }),
  speeds: hookPoint('Inches that the unit moves or charges, in place of the figures on its card.',
    { roles: ['unit', 'always'], answer: answers.length(0, 99), combine: lowest, facts: UNIT }),
  move: hookPoint('Inches added to the move and the charge on its card.',
    { roles: ['unit'], answer: answers.length(-24, 24), combine: every, facts: UNIT }),
  freeMove: hookPoint('Inches that the unit may move once it has fired.',
    { roles: ['unit'], answer: answers.length(0, 99), combine: highest, facts: UNIT }),
  terrainEffect: hookPoint('The unit goes over the piece, or through it and takes it off the table, or cannot enter it.',
    { roles: ['unit'], answer: code<'over' | 'through' | 'barred'>(), combine: every, facts: GROUND }),
  findsDifficult: hookPoint('The piece is Difficult Terrain for the unit.',
    { roles: ['unit'], answer: yes, combine: first, facts: GROUND }),
  climbingRate: hookPoint('Inches paid for each inch of height, in place of two.',
    { roles: ['unit'], answer: amount(0, 10), combine: lowest, facts: GROUND }),
  deploysIn: hookPoint('Inches that the unit may deploy beyond its zone, or from a friend that has the rule.',
    { roles: ['unit', 'nearby'], answer: answers.length(0, 99), combine: highest, facts: UNIT }),
  deploysAnywhere: hookPoint('The unit may deploy anywhere, at this distance from enemies.',
    { roles: ['unit'], answer: answers.length(0, 99), combine: first, facts: told<{ unit: Unit; turn?: number }>({ turn: fact.number(({ turn }) => turn) }) }),
};

export type Points = kit.PointsOf<typeof hooks>;
export type Referee = kit.Referee<Points>;
export type Rule = kit.Rule<Points>;

export const rule = rulesOf<Points>('SYNAPTIK_TACTICS', 'Synaptik Tactics, Special Rules');
export const coreRule = coreRulesOf('SYNAPTIK_TACTICS', "Synaptik Tactics, the game's site");
