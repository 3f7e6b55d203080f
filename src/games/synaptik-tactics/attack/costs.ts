import { withinDiceLimit } from '../../../engine/core/limits';
import { counted, groupBy, sum } from '../../../engine/core/lists';
import { change, choice, note, pool, type State, type Step } from '../../../engine/dice';
import { isOnTheTable, nameOf, sentence } from '../unit';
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

interface Price {
  readonly used: UsedWeapon;
  readonly wounds: number;
}

function wounds(scene: Scene, key: string, prices: readonly Price[], victim: Fighter, paying: Paying): Step[] {
  const { user, friends, strikers } = paying;
  const wounding = new Wounding(scene, victim, [user, ...friends]);
  const owed = (models?: number): number =>
    sum(prices, ({ used, wounds: each }) => each * used.owner.carries(used.weapon, models ?? used.user.input.models));
  if (wounding.tended) withinDiceLimit(owed(), `${user.unit.path}.weapons`);
  const listed = prices
    .map(({ used, wounds: each }) => `${counted(each, 'wound')} for each use of ${used.name}`)
    .join(' and ');
  const count = (state: State): number => owed(strikers?.(state));
  return [
    note(key, sentence(`${nameOf(victim.unit)} suffers ${listed}`)),
    wounding.tended
      ? pool(strikers ? count : owed(), wounding.path(ONE_WOUND))
      : change((state) => victim.struck(state, count(state), ONE_WOUND)),
  ];
}

/** The wounds that weapons deal to their own side, once the attack is over. */
export function costsOf(scene: Scene, paying: Paying): Step[] {
  const { user, weapons, friends, strikers } = paying;
  const pricesAt = (point: 'woundsToUser' | 'woundsToFriend'): Price[] =>
    weapons.flatMap((used) =>
      scene.referee.ask(point, used, used.holders).map(({ value }) => ({ used, wounds: value })),
    );
  const toUsers = [...groupBy(pricesAt('woundsToUser'), ({ used }) => used.owner)].flatMap(([owner, prices]) =>
    wounds(scene, 'costly', prices, owner, paying),
  );
  const prices = pricesAt('woundsToFriend');
  const victims = prices.length > 0 ? friends.filter(({ unit }) => isOnTheTable(unit)) : [];
  const branches = victims.map(
    (victim) => [victim.unit.path, wounds(scene, 'mortal', prices, victim, paying)] as const,
  );
  const [byDefault, steps = []] = branches[0] ?? [];
  if (byDefault === undefined || branches.length === 1) return [...steps, ...toUsers];
  const key = strikers ? 'mortal-in-reply' : 'mortal';
  const question = { key, question: 'Which friend suffers the wounds of Mortal?', chooser: user.unit.path, byDefault };
  return [choice(question, Object.fromEntries(branches)), ...toUsers];
}
