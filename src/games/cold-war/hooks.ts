import {
  answers,
  best,
  coreRulesOf,
  every,
  fact,
  type Facts,
  first,
  highest,
  hookPoint,
  type Keywords,
  lowest,
  type PointsOf,
  rulesOf,
  told,
} from '../../engine/kit';
import type * as kit from '../../engine/kit';
import { Order, UnitType } from './inputs/unit';
import {
  ACTIVITIES,
  type Activity,
  type Attempt,
  FIRE_MODES,
  type FireMode,
  type Hit,
  type Shot,
  type Template,
  type Testing,
  type UnitInput,
  type Weapon,
} from './types';

const { code, reason, whole, yes } = answers;

const typeOf = <C>(unit: (context: C) => UnitInput | undefined): Facts<C>[string] =>
  fact.oneOf(UnitType.values, (context) => unit(context)?.type);

const UNIT = told<UnitInput>({ type: typeOf((unit) => unit), 'near-commander': fact.flag((u) => u.nearCommander) });
const ATTEMPT = told<Attempt>({
  activity: fact.oneOf(ACTIVITIES, ({ activity }) => activity),
  type: typeOf(({ unit }) => unit),
  order: fact.oneOf(Order.values, ({ unit }) => unit.order),
  pinned: fact.flag(({ unit }) => unit.pinned),
});
const AIM = told<{ readonly outOfArc?: boolean; readonly target?: UnitInput }>({
  'out-of-arc': fact.flag(({ outOfArc }) => outOfArc),
  'target-type': typeOf(({ target }) => target),
});
const SHOT = told<Shot>({
  ...AIM,
  distance: fact.length(({ distance }) => distance),
  order: fact.oneOf(Order.values, ({ attacker }) => attacker.order),
  cover: fact.flag(({ concealed }) => concealed),
  moved: fact.flag(({ moved }) => moved),
  pinned: fact.flag(({ attacker }) => attacker.pinned),
  landed: fact.flag(({ attacker }) => attacker.landed),
  night: fact.flag(({ night }) => night),
  'attacker-type': typeOf(({ attacker }) => attacker),
  helicopter: fact.flag(({ atHelicopter }) => atHelicopter),
});
const MOVED = told<{ readonly unit: UnitInput; readonly machineGun: boolean }>({
  'machine-gun': fact.flag(({ machineGun }) => machineGun),
  'distance-moved': fact.length(({ unit }) => unit.distanceMoved),
  'beyond-tactical': fact.flag(({ unit }) => (unit.distanceMoved ?? 0) > (unit.speeds?.tactical ?? Infinity)),
});
const HIT = told<Hit>({
  'target-type': typeOf(({ target }) => target),
  armour: fact.oneOf(['front', 'side', 'top'], ({ armour }) => armour),
  melee: fact.flag(({ by }) => by === 'ASSAULT'),
});
const MOVING = told<{ readonly unit: UnitInput; readonly dashing: boolean }>({
  type: typeOf(({ unit }) => unit),
  dash: fact.flag(({ dashing }) => dashing),
});
const TESTING = told<Testing>({
  test: fact.oneOf(['RANGE_IN', 'CROSS', 'ARRIVAL'], ({ test }) => test),
  order: fact.oneOf(Order.values, ({ unit }) => unit.order),
  night: fact.flag(({ night }) => night),
});

const STRIKERS = ['attacker', 'weapon', 'target'] as const;

/** Where special rules have a say in Cold War. A weapon has the keywords of the teams that carry it too. */
// prettier-ignore
export const hooks = {
  cannotAct: hookPoint('Why a team may not do something.',
    { roles: ['unit', 'always'], answer: reason, combine: every, facts: ATTEMPT }),
  cannotFire: hookPoint('Why a weapon may not fire. A bombardment has no target.',
    { roles: ['weapon'], answer: reason, combine: every, facts: AIM }),
  cannotTarget: hookPoint('Why a weapon may not shoot at this target.',
    { roles: STRIKERS, answer: reason, combine: every, facts: SHOT }),
  cannotFireMoved: hookPoint("Why a weapon may not fire after its team's move.",
    { roles: ['attacker'], answer: reason, combine: every, facts: MOVED }),
  range: hookPoint("A shot's range in inches, in place of the weapon's.",
    { roles: ['weapon'], answer: answers.length(0, 200), combine: highest, facts: SHOT }),
  singleUse: hookPoint('A team that fires this weapon loses it at the end of the turn.',
    { roles: ['weapon'], answer: yes, combine: first }),
  passengerFired: hookPoint("The vehicle's weapon is fired by those of its passengers that have the one told.",
    { roles: ['weapon'], answer: yes, combine: first, facts: told<Weapon>() }),
  attackMultiplier: hookPoint('How many weapons each of these counts as in a bombardment.',
    { roles: ['weapon'], answer: whole(1, 4), combine: highest }),
  leastWeapons: hookPoint('A bombardment counts as made by at least this many weapons.',
    { roles: ['weapon'], answer: whole(1, 5), combine: highest }),
  bombardmentToHit: hookPoint('Added to the score that hits a team under the template, so +1 is harder.',
    { roles: ['weapon'], answer: whole(-6, 6), combine: every }),
  fireMode: hookPoint('The weapon may fire in a way that others may not.',
    { roles: ['weapon'], answer: yes, combine: first, facts: told<FireMode>({ mode: fact.oneOf(FIRE_MODES, (mode) => mode) }) }),
  hitsAircraft: hookPoint('The weapon may fire at this aircraft, with all its dice or with one.',
    { roles: ['weapon', 'target'], answer: code<'FULL_ROF' | 'ROF_1'>(), combine: best((rate) => Number(rate === 'FULL_ROF')), facts: told<Shot & { readonly targetKeywords: Keywords }>() }),
  attacks: hookPoint("Each team's dice, in place of a ROF of 2 or more.",
    { roles: ['weapon', 'target'], answer: whole(1, 20), combine: lowest, facts: SHOT }),
  toHit: hookPoint('Added to the score that a shot needs, so +1 is harder.',
    { roles: [...STRIKERS, 'always'], answer: whole(-6, 6), combine: every, facts: SHOT }),
  rerollMisses: hookPoint('A shot that misses is rolled again, once.',
    { roles: STRIKERS, answer: yes, combine: first, facts: SHOT }),
  fixedToHit: hookPoint('The score that a team needs in an assault, in place of its Assault rating.',
    { roles: ['unit'], answer: whole(1, 6), combine: lowest }),
  ignoresLongRange: hookPoint('The shot is no harder for being at long range.',
    { roles: ['weapon', 'target'], answer: yes, combine: first, facts: SHOT }),
  penetration: hookPoint('Added to the Anti-tank of a hit on an armoured tank.',
    { roles: STRIKERS, answer: whole(-20, 20), combine: every, facts: HIT }),
  keepsPenetration: hookPoint('Long range adds nothing to the armour that this hit meets.',
    { roles: ['weapon', 'target'], answer: yes, combine: first, facts: HIT }),
  armour: hookPoint("An armour rating in place of the tank's own.",
    { roles: ['weapon', 'target'], answer: whole(0, 40), combine: highest, facts: told<Hit & { readonly own: number }>(HIT) }),
  cover: hookPoint('An infantry or gun team is in bulletproof cover against this hit.',
    { roles: ['target', 'always'], answer: yes, combine: first, facts: HIT }),
  rerollSaves: hookPoint('A passed save is rolled again, unless it is an armour save.',
    { roles: ['weapon', 'always'], answer: yes, combine: every, facts: HIT }),
  rerollFirepower: hookPoint('A passed Firepower test is rolled again.',
    { roles: ['weapon'], answer: yes, combine: first, facts: HIT }),
  morale: hookPoint('Added to the score needed to remount, rally, counterattack or make a Last Stand, so +1 is harder.',
    { roles: ['unit'], answer: whole(-6, 6), combine: every, facts: UNIT }),
  rerollMorale: hookPoint('A failed Remount, Rally, Counterattack or Last Stand test is rolled again.',
    { roles: ['unit', 'always'], answer: yes, combine: first, facts: UNIT }),
  test: hookPoint('Added to the score needed to range in, to pass a Cross check or for aircraft to arrive, so +1 is harder.',
    { roles: ['unit', 'always'], answer: whole(-6, 6), combine: every, facts: TESTING }),
  capacity: hookPoint('How many teams each vehicle carries.',
    { roles: ['unit'], answer: whole(0, 50), combine: highest }),
  template: hookPoint('The template with which the weapon bombards.',
    { roles: ['weapon'], answer: code<Template>(), combine: best<Template>(({ side }) => side) }),
  nightDice: hookPoint('How many dice the unit rolls for its sight at night, keeping the highest.',
    { roles: ['unit'], answer: whole(1, 2), combine: highest }),
  seenAtNight: hookPoint('At night the unit is seen at any range.',
    { roles: ['target'], answer: yes, combine: first }),
  hidesWhileMoving: hookPoint('The unit goes to ground even in a turn in which it moved.',
    { roles: ['unit'], answer: yes, combine: first }),
  hidesWhileFiring: hookPoint('Firing this weapon does not keep the unit from going to ground.',
    { roles: ['weapon'], answer: yes, combine: first, facts: told<Weapon>() }),
  hidesBehindTerrain: hookPoint('Tall terrain within this many inches conceals the aircraft.',
    { roles: ['target'], answer: answers.length(0, 24), combine: highest }),
  swims: hookPoint('Water is difficult terrain to the unit, and not impassable.',
    { roles: ['unit'], answer: yes, combine: first }),
  clearsMines: hookPoint('The unit may clear a minefield that it stands in.',
    { roles: ['unit'], answer: yes, combine: first }),
  partOfHq: hookPoint("These vehicles belong to their formation's HQ, and are not counted as a unit.",
    { roles: ['unit'], answer: yes, combine: first }),
  move: hookPoint('Added to each speed that the card has.',
    { roles: ['unit'], answer: answers.length(-24, 24), combine: every, facts: MOVING }),
  speeds: hookPoint("A Tactical speed in place of the card's.",
    { roles: ['unit'], answer: answers.length(0, 100), combine: highest, facts: told<number>({ speed: fact.length((own) => own) }) }),
  freeMove: hookPoint('The unit may move as soon as it is deployed, and friends may deploy around it.',
    { roles: ['unit'], answer: yes, combine: first }),
};

export type Points = PointsOf<typeof hooks>;
export type Referee = kit.Referee<Points>;
export type Rule = kit.Rule<Points>;

/** A hook's answer at a yes-or-no point, where no means having no say. */
export function only(condition: boolean | undefined): true | undefined {
  return condition ? true : undefined;
}

const CORE = 'Flames of War, fourth edition: the core of the 2018 Cold War rules';
export const rule = rulesOf<Points>('COLD_WAR', CORE);
export const coreRule = coreRulesOf('COLD_WAR', CORE);

/** Where the game's own index of special rules puts one. */
export function onPage(page: number): Rule['source'] {
  return { title: "Battlefront's 2018 Cold War rulebook ('Nam or Fate of a Nation)", page };
}

export const TEAM_YANKEE = { title: 'Team Yankee, the sister game' };

/** A rule that is known from Team Yankee's army lists, as the BSData catalogues have them. */
export const listRule: typeof rule = (entry) => rule({ source: TEAM_YANKEE, addedLater: true, ...entry });

export type Row = NonNullable<Rule['effects']>[number];

export function mayFire(mode: FireMode): Row {
  return { hook: 'fireMode', role: 'weapon', when: [{ fact: 'mode', is: mode }] };
}

/** Forbids an activity to whoever has the rule or, given a condition, to every unit that meets it. */
export function bars(activity: Activity, reason: string, ...when: NonNullable<Row['when']>): Row {
  const role = when.length > 0 ? 'always' : 'unit';
  return { hook: 'cannotAct', role, reason, when: [{ fact: 'activity', is: activity }, ...when] };
}
