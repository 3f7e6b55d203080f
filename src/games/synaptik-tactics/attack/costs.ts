import { withinDiceLimit } from '../../../engine/core/limits';
import { clamp, counted, groupBy, sum } from '../../../engine/core/lists';
import { change, choice, note, pool, type State, type Step } from '../../../engine/dice';
import { mortalPayment, ownWounds } from '../conventions';
import type { Referee } from '../hooks';
import { isOnTheTable, nameOf, sentence, total } from '../unit';
import { Wounding } from './damage';
import { type Fighter, ONE_WOUND } from './fighter';
import type { Scene } from './scene';
import type { UsedWeapon } from './weapons';

/** Weapons that have been used, and the side that pays for them. */
interface Paying {
  readonly user: Fighter;
  readonly weapons: readonly UsedWeapon[];
  readonly friends: readonly Fighter[];
  /** In a reply: the models that struck. */
  readonly strikers?: (state: State) => number;
}

/** The wounds that each use of a weapon deals to its own side. */
interface Price {
  readonly used: UsedWeapon;
  readonly wounds: number;
}

function pricesAt(referee: Referee, point: 'woundsToUser' | 'woundsToFriend', weapons: readonly UsedWeapon[]): Price[] {
  const prices = weapons.map((used) => ({ used, wounds: total(referee.ask(point, used, used.holders)) }));
  return prices.filter(({ wounds }) => wounds > 0);
}

function withCount(used: UsedWeapon, count: number): UsedWeapon {
  return { ...used, weapon: { ...used.weapon, input: { ...used.weapon.input, count } } };
}

/** Gives each use to the first friend that still has a wound to lose. Uses that nobody can pay for are left out. */
function sharedOut(
  prices: readonly Price[],
  friends: readonly Fighter[],
): (Price & { victim: Fighter; uses: number })[] {
  const unpaid = new Map(prices.map((price) => [price, price.used.weapon.input.count]));
  return friends.flatMap((victim) => {
    const { models, wounds, woundsTaken } = victim.unit.input;
    let left = models * wounds - woundsTaken;
    return [...unpaid].flatMap(([price, count]) => {
      const uses = clamp(Math.ceil(left / price.wounds), 0, count);
      unpaid.set(price, count - uses);
      left -= uses * price.wounds;
      return uses > 0 ? [{ ...price, victim, uses }] : [];
    });
  });
}

/** Whether the friends must pay weapon by weapon. It is asked only if one of them could not pay for all. */
function paysByWeapon(referee: Referee, prices: readonly Price[], friends: readonly Fighter[]): boolean {
  const uses = sum(prices, ({ used }) => used.weapon.input.count);
  const isShort = (friend: Fighter): boolean => sum(sharedOut(prices, [friend]), (share) => share.uses) < uses;
  return prices.some(({ used }) => !used.melee) && friends.some(isShort) && referee.choose(mortalPayment);
}

/** The weapons that fire, once those are left out whose wounds no friend could suffer. */
export function affordable(
  referee: Referee,
  weapons: readonly UsedWeapon[],
  nearby: readonly Fighter[],
): readonly UsedWeapon[] {
  const friends = nearby.filter(({ unit }) => isOnTheTable(unit));
  const prices = pricesAt(referee, 'woundsToFriend', weapons);
  if (!paysByWeapon(referee, prices, friends)) return weapons;
  const shares = sharedOut(prices, friends);
  return weapons.flatMap((used) => {
    const { input, path } = used.weapon;
    const paid = sum(shares, (share) => (share.used === used ? share.uses : 0));
    if (paid === input.count || !prices.some((price) => price.used === used)) return [used];
    referee.warn(`${path}: the friends in reach have wounds for ${paid} of ${input.count}, and the rest cannot fire.`);
    return paid > 0 ? [withCount(used, paid)] : [];
  });
}

function wounds(scene: Scene, key: string, prices: readonly Price[], victim: Fighter, paying: Paying): Step[] {
  const { user, friends, strikers } = paying;
  const wounding = new Wounding(scene, victim, [user, ...friends]);
  const owed = (models?: number): number =>
    sum(prices, ({ used, wounds: each }) => each * used.owner.carries(used.weapon, models ?? used.user.input.models));
  if (wounding.tended) withinDiceLimit(owed(), `${user.unit.path}.weapons`);
  scene.referee.choose(ownWounds);
  const listed = prices.map(({ used, wounds: each }) => `${counted(each, 'wound')} for each use of ${used.name}`);
  const count = (state: State): number => owed(strikers?.(state));
  return [
    note(key, sentence(`${nameOf(victim.unit)} suffers ${listed.join(' and ')}`)),
    wounding.tended
      ? pool(strikers ? count : owed(), wounding.path(ONE_WOUND))
      : change((state) => victim.struck(state, count(state), ONE_WOUND)),
  ];
}

/** The wounds that weapons deal to their own side, once the attack is over. */
export function costsOf(scene: Scene, paying: Paying): Step[] {
  const [{ referee }, { user, weapons, friends, strikers }] = [scene, paying];
  const byUser = groupBy(pricesAt(referee, 'woundsToUser', weapons), ({ used }) => used.owner);
  const toUsers = [...byUser].flatMap(([owner, prices]) => wounds(scene, 'costly', prices, owner, paying));
  const prices = pricesAt(referee, 'woundsToFriend', weapons);
  const victims = prices.length > 0 ? friends.filter(({ unit }) => isOnTheTable(unit)) : [];
  const isShared = paysByWeapon(referee, prices, victims);
  const beginningWith = (first: Fighter): Step[] => {
    if (!isShared) return wounds(scene, 'mortal', prices, first, paying);
    const shares = sharedOut(prices, [...new Set([first, ...victims])]);
    const owed = shares.map((share) => ({ ...share, used: withCount(share.used, share.uses) }));
    return [...groupBy(owed, ({ victim }) => victim)].flatMap(([victim, own]) =>
      wounds(scene, 'mortal', own, victim, paying),
    );
  };
  const branches = victims.map((victim) => [victim.unit.path, beginningWith(victim)] as const);
  const [byDefault, steps = []] = branches[0] ?? [];
  if (byDefault === undefined || branches.length === 1) return [...steps, ...toUsers];
  const key = strikers ? 'mortal-in-reply' : 'mortal';
  const question = { key, question: 'Which friend suffers the wounds of Mortal?', chooser: user.unit.path, byDefault };
  return [choice(question, Object.fromEntries(branches)), ...toUsers];
}
