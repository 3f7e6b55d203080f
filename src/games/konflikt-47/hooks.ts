import type { Total } from '../../engine/dice';
import { Facing } from '../../engine/inputs';
import { answers, coreRulesOf, every, fact, first, highest, hookPoint, lowest, rulesOf, told } from '../../engine/kit';
import type { PointsOf } from '../../engine/kit';
import type { Row } from '../../engine/rules/rows';
import type * as kit from '../../engine/kit';
import { Reaction } from './inputs/actions';
import { Cover } from './inputs/attack';
import type { Support } from './inputs/support';
import { type Konflikt47UnitInput, Order, Quality, UnitType } from './inputs/unit';
import type { GunWeight } from './inputs/weapon';
import type { Firing, FollowUp, HarmSoFar, Hit, Listed, MoraleRoll, Ordering, Shot } from './types';
import type { Speeds, Testing, Unit, Warhead, Weapon } from './types';

const { code, length, reason, whole, yes } = answers;

const UNIT = told<{ readonly unit: Unit }>({
  type: fact.oneOf(UnitType.values, ({ unit }) => unit.input.type),
  quality: fact.oneOf(Quality.values, ({ unit }) => unit.quality),
  pins: fact.number(({ unit }) => unit.pins),
  models: fact.number(({ unit }) => unit.models),
});
const FIRING = told<Firing>({
  order: fact.oneOf(Order.values, ({ order }) => order),
  moved: fact.flag(({ order }) => order === 'ADVANCE' || order === 'RUN'),
  melee: fact.flag(({ pointBlank }) => pointBlank),
  'attacker-type': fact.oneOf(UnitType.values, ({ unit }) => unit.input.type),
});
const TARGET_TYPE = fact.oneOf(UnitType.values, ({ target }: { readonly target: Unit }) => target.input.type);
const SHOT = told<Shot>({
  ...FIRING,
  distance: fact.length(({ attack }) => attack.distance),
  cover: fact.oneOf(Cover.values, ({ cover }) => cover),
  'target-type': TARGET_TYPE,
});
const HIT = told<Omit<Hit, 'pen'>>({
  distance: fact.length(({ shot }) => shot?.attack.distance),
  melee: fact.flag(({ shot }) => !shot || shot.pointBlank),
  facing: fact.oneOf(Facing.values, ({ facing }) => facing),
  indirect: fact.flag(({ shot }) => shot?.indirect),
  'printed-pen': fact.number(({ printedPen }) => printedPen),
  'target-type': TARGET_TYPE,
});
const ACTIVITY = told<Order>({ activity: fact.oneOf(Order.values, (activity) => activity) });
const REACTION = told<Reaction>({ activity: fact.oneOf(Reaction.values, (activity) => activity) });
const PINNED_AT = told<'TEST' | 'SHOOTING'>({ activity: fact.oneOf(['TEST', 'SHOOTING'], (activity) => activity) });
const VEHICLE = told<Unit>({ vehicle: fact.flag(({ vehicle }) => vehicle) });

const MORALE_ROLL = told<MoraleRoll>({
  ...UNIT,
  vehicle: fact.flag(({ unit }) => unit.vehicle),
  test: fact.oneOf(['order-test', 'reaction-test', 'morale-check', 'horror-check'], ({ key }) => key),
  order: fact.oneOf(Order.values, ({ order }) => order),
});
const ORDERING = told<Ordering>({
  ...UNIT,
  order: fact.oneOf(Order.values, ({ order }) => order),
  outflanking: fact.flag(({ outflanking }) => outflanking),
  'towards-enemy': fact.flag(({ towardsEnemy }) => towardsEnemy),
});
const BEST_OF = ['RALLY', 'PREPARATORY', 'BARRAGE'] as const;
const REVERSING = ['RUN', 'RECCE'] as const;

const STRIKERS = ['attacker', 'weapon', 'target', 'always'] as const;

/** Where special rules have a say in Konflikt '47. */
// prettier-ignore
export const hooks = {
  quality: hookPoint('The quality of a unit that is given none.',
    { roles: ['unit'], answer: code<Quality>(), combine: first }),
  voids: hookPoint("Those of the unit's rules that do nothing for it.",
    { roles: ['unit'], answer: code<readonly kit.SpecialRule[]>(), combine: every, facts: told<Konflikt47UnitInput>() }),
  promoted: hookPoint('The unit counts as one quality better.',
    { roles: ['unit'], answer: yes, combine: first, facts: told<Konflikt47UnitInput>() }),
  basicMorale: hookPoint('Added to its morale before any modifier, up to 10. Pins must reach this too, to destroy it.',
    { roles: ['unit'], answer: whole(1, 2), combine: highest, facts: told<Konflikt47UnitInput>() }),
  weaponClass: hookPoint('The weapon is served by a team, or fires shells.',
    { roles: ['weapon'], answer: code<'TEAM' | 'SHELL'>(), combine: every }),
  unshakeable: hookPoint('The unit ignores pins and morale checks.',
    { roles: ['unit'], answer: yes, combine: first }),
  pinPenalty: hookPoint('What each pin counts as, in place of -1.',
    { roles: ['unit'], answer: whole(-3, 0), combine: lowest, facts: PINNED_AT }),
  leadership: hookPoint("A leader's bonus to morale. Only the best counts.",
    { roles: ['unit', 'nearby', 'always'], answer: whole(1, 4), combine: highest, facts: told<Testing>(UNIT) }),
  dread: hookPoint('It is a horror to the unit that tests: -1 to morale, for friend or foe.',
    { roles: ['unit', 'nearby', 'always'], answer: yes, combine: every, facts: told<Testing>(UNIT) }),
  sparesFriends: hookPoint('Its horror takes nothing from the morale of its own side.',
    { roles: ['nearby'], answer: yes, combine: every }),
  morale: hookPoint('Added to morale, for every test and check.',
    { roles: ['unit', 'nearby'], answer: whole(-6, 6), combine: every, facts: UNIT }),
  oneMan: hookPoint("The rule is one man's, and is lost when he is picked off: any unit's leader, or a team's specialist.",
    { roles: ['unit'], answer: code<'LEADER' | 'SPECIALIST'>(), combine: every }),
  aura: hookPoint('How far the rule reaches other units from, in place of 6.',
    { roles: ['nearby'], answer: length(0, 48), combine: highest }),
  alwaysTests: hookPoint('The unit tests for this order, pinned or not.',
    { roles: ['unit'], answer: yes, combine: every, facts: ACTIVITY }),
  ignoredPins: hookPoint('How many of its pins do not count against this roll.',
    { roles: ['unit'], answer: whole(1, 99), combine: highest, facts: MORALE_ROLL }),
  rerollTest: hookPoint('A failed order test or morale check is taken again, once.',
    { roles: ['unit', 'nearby'], answer: yes, combine: first, facts: MORALE_ROLL }),
  executes: hookPoint('A failed order test costs the unit a man, and is taken again.',
    { roles: ['nearby'], answer: yes, combine: first, facts: MORALE_ROLL }),
  passesTest: hookPoint('Any test for this order is passed without a roll.',
    { roles: ['unit'], answer: yes, combine: first, facts: ORDERING }),
  shedsPinOn: hookPoint('The D6 score on which it sheds a pin as it is given this order, before any test; 1 takes no roll.',
    { roles: ['unit'], answer: whole(1, 6), combine: lowest, facts: ORDERING }),
  arrivesReadily: hookPoint('Its test to come on from reserve has no -1.',
    { roles: ['unit'], answer: yes, combine: first, facts: ORDERING }),
  orderedAtSetUp: hookPoint('It may be given this order before the first turn.',
    { roles: ['unit'], answer: yes, combine: first, facts: ORDERING }),
  extraOrders: hookPoint('Once it obeys this order, so many dice may be taken from the bag for friends within so far.',
    { roles: ['unit'], answer: code<{ dice: number; within: number }>(), combine: first, facts: ORDERING }),
  secondOrder: hookPoint('Once a turn it may test to put its order die back in the bag.',
    { roles: ['unit'], answer: yes, combine: first }),
  betterOfTwo: hookPoint("It rolls two dice and keeps the higher: to Rally, on a preparatory bombardment's chart, or for a barrage's reach.",
    { roles: ['unit', 'nearby'], answer: yes, combine: first,
      facts: told<(typeof BEST_OF)[number]>({ activity: fact.oneOf(BEST_OF, (activity) => activity) }) }),
  barsReaction: hookPoint('Its enemy may not answer it with this reaction.',
    { roles: ['attacker'], answer: reason, combine: every, facts: told<{ unit: Unit; reaction: Reaction }>({
      ...UNIT, activity: fact.oneOf(Reaction.values, ({ reaction }) => reaction) }) }),
  startsOnTable: hookPoint('In a whole game it is set up before the first turn, whatever the scenario holds back.',
    { roles: ['unit'], answer: yes, combine: first }),
  listFault: hookPoint('The army list may not have this unit as it is.',
    { roles: ['unit', 'always'], answer: reason, combine: every, facts: told<Listed>(UNIT) }),
  freeUnit: hookPoint('An army may have one such unit for no points, on top of its slots.',
    { roles: ['unit'], answer: yes, combine: first, facts: UNIT }),
  cannotAct: hookPoint('The unit may not be given this order, or may not assault.',
    { roles: ['unit'], answer: reason, combine: every, facts: ACTIVITY }),
  cannotReact: hookPoint('The unit may not make this reaction.',
    { roles: ['unit'], answer: reason, combine: every, facts: REACTION }),
  extraReaction: hookPoint('The unit may make this reaction although it has an order.',
    { roles: ['unit'], answer: code<'TESTED' | 'UNTESTED'>(), combine: first, facts: REACTION }),
  cannotHold: hookPoint('In a whole game, the unit neither takes nor contests objectives.',
    { roles: ['unit'], answer: yes, combine: first }),
  scouts: hookPoint('The vehicle sees hidden units from as far off as troops do.',
    { roles: ['unit'], answer: yes, combine: first }),
  deploysIn: hookPoint("Where a scenario lets the unit set up, in place of its side's zone.",
    { roles: ['unit'], answer: code<'OWN_HALF'>(), combine: first }),
  bulk: hookPoint('The places that each model fills in a transport.',
    { roles: ['unit'], answer: whole(0, 10), combine: highest }),
  mounted: hookPoint('The unit rides: it cannot board a transport, and loses this rule when it dismounts.',
    { roles: ['unit'], answer: yes, combine: every }),
  speeds: hookPoint('Its Advance and Run, in place of those of its type.',
    { roles: ['unit'], answer: code<Speeds>(), combine: first, facts: told<Unit>() }),
  move: hookPoint('Added to the length of an Advance.',
    { roles: ['unit'], answer: length(-12, 12), combine: every, facts: UNIT }),
  jumps: hookPoint('Its Run may be one straight leap over terrain and units.',
    { roles: ['unit'], answer: yes, combine: first, facts: VEHICLE }),
  extraPivots: hookPoint("Added to a vehicle's pivots, at an Advance or a Run.",
    { roles: ['unit'], answer: whole(0, 4), combine: highest }),
  reversesAtRun: hookPoint('The vehicle may go backwards as far as it can Run, in this kind of move.',
    { roles: ['unit'], answer: yes, combine: first,
      facts: told<(typeof REVERSING)[number]>({ activity: fact.oneOf(REVERSING, (activity) => activity) }) }),
  swims: hookPoint('The vehicle may cross water straight ahead, at half its Advance.',
    { roles: ['unit'], answer: yes, combine: first }),
  rerollMines: hookPoint('A minefield that hits the unit at an Advance rolls again.',
    { roles: ['unit'], answer: yes, combine: first }),
  gunWeight: hookPoint("The class of the unit's gun, in place of its weapon's.",
    { roles: ['unit'], answer: code<GunWeight>(), combine: first }),
  exclusive: hookPoint('Of the weapons for which this holds, only one fires in a turn.',
    { roles: ['unit'], answer: yes, combine: first, facts: told<Weapon>() }),
  linked: hookPoint('The weapons for which this holds have all fired once any of them has.',
    { roles: ['weapon'], answer: yes, combine: first }),
  refit: hookPoint("Figures that take the place of the weapon's own as it fires.",
    { roles: ['attacker', 'weapon'], answer: code<Partial<Weapon>>(), combine: every, facts: FIRING }),
  extraShotEvery: hookPoint('One more die is rolled for every so many of this weapon that fire.',
    { roles: ['attacker'], answer: whole(1, 10), combine: lowest, facts: FIRING }),
  splash: hookPoint('Every unit within this distance of its target is shot at too, each in a ruling of its own.',
    { roles: ['weapon'], answer: length(0, 12), combine: highest }),
  indirect: hookPoint('Whether the weapon fires indirectly, given whether it was asked to.',
    { roles: ['weapon'], answer: code<boolean>(), combine: first, facts: told<{ readonly asked: boolean }>() }),
  cannotFire: hookPoint('This weapon may not fire.',
    { roles: ['attacker', 'weapon', 'always'], answer: reason, combine: every, facts: FIRING }),
  cannotTarget: hookPoint('This weapon may not fire at this target.',
    { roles: STRIKERS, answer: reason, combine: every, facts: SHOT }),
  ownTarget: hookPoint('The weapon may fire at a vehicle while the rest of its unit fires at something else.',
    { roles: ['weapon'], answer: yes, combine: first }),
  range: hookPoint("The weapon's range, in place of its profile's.",
    { roles: ['attacker', 'weapon'], answer: length(0, 120), combine: lowest, facts: FIRING }),
  firesAgain: hookPoint('The weapon may be asked for again in a turn, at a further target.',
    { roles: ['attacker', 'weapon'], answer: yes, combine: first }),
  calls: hookPoint('The fire support that the unit may call, once in a game.',
    { roles: ['unit'], answer: code<readonly Support[]>(), combine: every }),
  hitsAircraft: hookPoint('The weapon may fire at aircraft.',
    { roles: ['attacker', 'weapon'], answer: yes, combine: first }),
  seesClearly: hookPoint('Neither smoke nor darkness hinders the shot.',
    { roles: ['attacker', 'weapon'], answer: yes, combine: first }),
  fixedToHit: hookPoint('The score that hits, with no modifiers; 0 where there is no roll.',
    { roles: STRIKERS, answer: whole(0, 6), combine: lowest, facts: SHOT }),
  toHit: hookPoint("Added to a shot's roll to hit, unless that is fixed or at point blank in a melee.",
    { roles: STRIKERS, answer: whole(-6, 6), combine: every, facts: SHOT }),
  rerollMisses: hookPoint('A shot that misses is rolled again, once.',
    { roles: ['attacker', 'weapon', 'target'], answer: yes, combine: first, facts: SHOT }),
  rerollOnes: hookPoint('A natural 1 to hit is rolled again, once.',
    { roles: ['attacker', 'weapon'], answer: yes, combine: first, facts: SHOT }),
  allHit: hookPoint("What follows if all of one weapon's shots hit: more shots, unless a D6 first wrecks the target.",
    { roles: ['weapon'], answer: code<{ shots: number; wrecksOn?: number }>(), combine: first, facts: SHOT }),
  dugIn: hookPoint('It is in hard cover wherever it stands.',
    { roles: ['target'], answer: yes, combine: first }),
  firesOnTheMove: hookPoint('The shot has no -1 for an Advance.',
    { roles: ['attacker', 'weapon'], answer: yes, combine: first, facts: SHOT }),
  ignoresCover: hookPoint("The target's cover takes nothing from the roll to hit.",
    { roles: STRIKERS, answer: yes, combine: first, facts: SHOT }),
  warhead: hookPoint('What a hit brings, where that is more than one roll to damage and one pin.',
    { roles: ['weapon'], answer: code<Warhead>(), combine: first, facts: SHOT }),
  afterAttack: hookPoint('What firing does to the attacker, told a total of the shots that hit.',
    { roles: ['weapon', 'always'], answer: code<FollowUp>(), combine: every, facts: told<Shot & { landed: Total }>() }),
  penetration: hookPoint('Added to the roll to damage.',
    { roles: STRIKERS, answer: whole(-6, 6), combine: every, facts: HIT }),
  keepsPen: hookPoint('The weapon loses no Pen beyond half range.',
    { roles: ['attacker', 'weapon'], answer: yes, combine: first }),
  evenArmour: hookPoint("The vehicle's side, top and rear are as strong as its front.",
    { roles: ['target', 'always'], answer: yes, combine: first, facts: told<Unit>() }),
  armour: hookPoint("Troops' damage value, in place of the one that their quality gives.",
    { roles: STRIKERS, answer: whole(2, 11), combine: highest, facts: told<Hit>(HIT) }),
  vehicleArmour: hookPoint("A vehicle's damage value against a shot or a fist, in place of its own.",
    { roles: ['target'], answer: whole(7, 14), combine: highest, facts: told<Hit>(HIT) }),
  neverImmobilised: hookPoint('A damage result that would immobilise the vehicle stuns it instead.',
    { roles: ['target'], answer: yes, combine: first }),
  save: hookPoint('The D6 score on which damage is ignored.',
    { roles: ['target'], answer: whole(2, 6), combine: lowest, facts: told<Hit>(HIT) }),
  aimed: hookPoint('The firer picks every casualty.',
    { roles: ['attacker', 'weapon'], answer: yes, combine: first, facts: SHOT }),
  heal: hookPoint('The D6 score that saves a casualty of shooting whom the firer did not pick.',
    { roles: ['target', 'nearby'], answer: whole(2, 6), combine: lowest, facts: told<Hit>(HIT) }),
  hasNoNco: hookPoint('The unit has no NCO for a firer to pick off.',
    { roles: ['target'], answer: yes, combine: first }),
  diesWithGunner: hookPoint('The whole unit is removed when its gunner is picked off.',
    { roles: ['target', 'always'], answer: yes, combine: first, facts: told<Unit>() }),
  afterDamage: hookPoint('What else a weapon does to its target, told a total of the hits that do damage.',
    { roles: ['attacker', 'weapon', 'target'], answer: code<FollowUp>(), combine: every, facts: told<Total>() }),
  afterCasualties: hookPoint('What follows once the casualties are known.',
    { roles: ['target'], answer: code<FollowUp>(), combine: every, facts: told<HarmSoFar>() }),
  standsFast: hookPoint('With at least this many men left, losses to fire force no morale check.',
    { roles: ['target'], answer: whole(1, 50), combine: lowest }),
  openTopped: hookPoint('Small arms pin this armoured vehicle, and any damage from an infantry assault destroys it.',
    { roles: ['target'], answer: yes, combine: first }),
  damageResult: hookPoint("Added to the roll for a vehicle's damage result.",
    { roles: STRIKERS, answer: whole(-3, 3), combine: every, facts: told<Hit>(HIT) }),
  attacks: hookPoint('Hand-to-hand dice for each model that has the rule or the weapon. `vehicle` is said of the foe.',
    { roles: ['unit', 'weapon'], answer: whole(1, 6), combine: highest, facts: VEHICLE }),
  extraAttackEvery: hookPoint('In hand-to-hand combat, one more die is rolled for every so many men.',
    { roles: ['unit'], answer: whole(1, 10), combine: lowest, facts: UNIT }),
  ignoresWeapons: hookPoint("In hand-to-hand combat it gains nothing from its weapons' rules.",
    { roles: ['unit'], answer: yes, combine: first }),
  perHit: hookPoint("What each of infantry's hits adds to the roll to penetrate armour, in place of 1.",
    { roles: ['unit'], answer: whole(1, 4), combine: highest }),
  huntsTanks: hookPoint('Its assault can do full damage to closed armour, and takes no test at -3.',
    { roles: ['unit', 'weapon'], answer: yes, combine: first }),
  hitAsVehicle: hookPoint('At close quarters it must be hit first, as a vehicle is.',
    { roles: ['target'], answer: yes, combine: first }),
  terrifies: hookPoint('The target of the assault checks morale, and strikes second.',
    { roles: ['attacker', 'target', 'always'], answer: yes, combine: first, facts: told<{ declared: boolean }>() }),
  neverBeaten: hookPoint('A round of melee that it loses is a draw, and it must offer to fight on.',
    { roles: ['unit'], answer: yes, combine: first }),
  walkerAssaults: hookPoint('The walker may assault.',
    { roles: ['unit'], answer: yes, combine: first }),
  fists: hookPoint("A walker's fists, told how many of the weapon it has.",
    { roles: ['unit', 'weapon'], answer: code<number>(), combine: highest, facts: told<{ count: number }>() }),
};

export type Points = PointsOf<typeof hooks>;
export type Referee = kit.Referee<Points>;
export type Rule = kit.Rule<Points>;

const BOOK = "Konflikt '47 rulebook, first edition (2016)";

export const rule = rulesOf<Points>('KONFLIKT_47', BOOK);

/** A rule from the army lists, which mix the first book with its supplements. */
export const listRule: typeof rule = (entry) =>
  rule({ source: { title: "Konflikt '47 army lists" }, addedLater: true, ...entry });

export const coreRule = coreRulesOf('KONFLIKT_47', BOOK);

/** For a core rule that is known only from the game that this one is built on. */
export const BOLT_ACTION = {
  certainty: 'BORROWED',
  source: { title: 'Bolt Action, first and second editions' },
} as const;

export function onPage(page: number): Rule['source'] {
  return { title: BOOK, page };
}

/** The row that keeps a unit from one order or reaction. */
export function barred(hook: 'cannotAct' | 'cannotReact', activity: Order | Reaction, why: string): Row<Points> {
  return { hook, role: 'unit', reason: why, when: [{ fact: 'activity', is: activity }] };
}
