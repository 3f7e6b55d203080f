import { clamp, itemAt, sum } from '../../../engine/core/lists';
import type { Counter, Counters, State } from '../../../engine/dice';
import { armorMeaning, damageCarry, killThreshold, reductionScope } from '../conventions';
import type { Referee } from '../hooks';
import type { Unit, UnitInput, Wounding } from '../types';
import { standing, withMember } from '../unit';

/** What one hit brings, in halves of a point. */
export interface Hit {
  readonly damage: number;
  readonly reduction: number;
}

/** A unit, and all that might fall on it. */
export interface Victim {
  readonly target: Unit;
  readonly aimAt?: number;
  /** The damage neither kills nor passes to another member. */
  readonly merciful?: boolean;
}

/** Members who take hits one after another. `taken` is how far along them the damage has got, in halves. */
interface Queue {
  readonly members: readonly number[];
  /** The value of `taken` at which each is down. */
  readonly ends: readonly number[];
  readonly taken: Counter;
}

/** Counting the killed multiplies the states, so it is left out for units far larger than any in the manual. */
const MOST_FOR_KILLS = 12;

/** Every amount by which these hits could pass a member's health, were there enough of them. */
function excessesOf(healths: readonly number[], damages: readonly number[], work: Referee['work']): Set<number> {
  const left = new Set(healths);
  const excesses = new Set<number>();
  for (const health of left) {
    work.spend(damages.length, 'weighing the damage');
    for (const damage of damages) {
      if (damage > health) excesses.add(damage - health);
      else if (damage < health) left.add(health - damage);
    }
  }
  return excesses;
}

/** How hits fall on one unit's members. */
export class Wounds {
  readonly killed: Counter | undefined;
  /** How to mark the hits off at the table. */
  readonly text: string;
  private readonly unit: Unit;
  private readonly queues: readonly Queue[];
  private readonly wounding: Wounding | undefined;
  /** Reduction used so far, where it comes off the attack's total. */
  private readonly soaked: Counter | undefined;
  private readonly carries: boolean;
  private readonly killsAt: number;

  /** `blows` are those that might fall, and `most` is all their damage together. */
  constructor(
    { target, aimAt, merciful }: Victim,
    blows: readonly Hit[],
    most: number,
    counters: Counters,
    referee: Referee,
  ) {
    const { input } = (this.unit = target);
    const upright = standing(input);
    const halvesOf = (member: number): number => 2 * itemAt(input.members, member).health;
    const struck = blows.length > 0;
    this.wounding =
      struck && aimAt === undefined ? referee.one('wounding', target, { asTarget: target.keywords }) : undefined;
    const orders = this.wounding?.queues ?? [upright.toSorted((a, b) => Number(b === aimAt) - Number(a === aimAt))];
    this.queues = orders.map((members) => {
      let end = 0;
      return { members, ends: members.map((member) => (end += halvesOf(member))), taken: counters.add(end) };
    });

    const reduction = Math.max(0, ...blows.map((blow) => blow.reduction));
    const several = blows.every(({ damage }) => damage < most);
    const offTotal = reduction > 0 && several && referee.choose(reductionScope) === 'attack';
    this.soaked = offTotal ? counters.add(reduction) : undefined;

    const healths = upright.map(halvesOf);
    const damages = offTotal
      ? [1, ...blows.map((blow) => blow.damage)]
      : blows.map((blow) => blow.damage - blow.reduction);
    const canPass = !merciful && most > Math.min(...healths);
    const harmful = [...new Set(damages)].filter((damage) => damage > 0);
    const excesses = excessesOf(canPass ? healths : [], harmful, referee.work);

    if (struck && input.type === 'ARMOR') referee.choose(armorMeaning);
    this.carries = upright.length > 1 && excesses.size > 0 && referee.choose(damageCarry);
    const narrow = this.carries || excesses.has(1) || (offTotal && excesses.size > 0);
    this.killsAt = merciful ? Infinity : narrow ? referee.choose(killThreshold) : 2;
    this.killed = input.members.length <= MOST_FOR_KILLS ? counters.add(upright.length) : undefined;

    const first =
      aimAt === undefined ? 'the first member standing' : `member ${aimAt}, and then on the first one standing`;
    const [falls, dies] =
      input.type === 'INFANTRY'
        ? ['Health 0 or less incapacitates', 'kills']
        : ['Armor 0 or less knocks it out', 'wrecks it'];
    this.text = [
      upright.length > 1 &&
        `Each hit goes on ${this.wounding?.text ?? first}; what is over ${this.carries ? 'carries on' : 'is lost'}.`,
      offTotal && 'Damage Reduction comes off the total once, and not off each hit.',
      merciful ? `${falls}.` : `${falls}, and ${-this.killsAt / 2} or less ${dies}.`,
    ]
      .filter(Boolean)
      .join(' ');
  }

  /** In halves. */
  readonly damage = (state: State): number => sum(this.queues, ({ taken }) => taken.of(state));

  readonly casualties = (state: State): number =>
    sum(this.queues, ({ ends, taken }) => ends.findLastIndex((end) => end <= taken.of(state)) + 1);

  readonly destroyed = (state: State): number =>
    Number(this.queues.every(({ taken }) => taken.of(state) === taken.ceiling));

  /** `slain` collects the members that the hit kills. */
  strike(before: State, { damage, reduction }: Hit, slain?: Set<number>): State {
    const soak = clamp(reduction - (this.soaked?.of(before) ?? 0), 0, damage);
    let state = this.soaked?.add(before, soak) ?? before;
    let left = damage - soak;
    while (left > 0 && !this.destroyed(state)) {
      const fronts = this.queues.map(({ ends, taken }) => {
        const reached = taken.of(state);
        return (ends.find((end) => end > reached) ?? reached) - reached;
      });
      const picked = this.wounding?.pick(fronts, (health) => left - health >= this.killsAt) ?? 0;
      const { members, ends, taken } = itemAt(this.queues, picked);
      const health = itemAt(fronts, picked);
      state = taken.add(state, Math.min(left, health));
      left -= health;
      if (this.carries && !this.destroyed(state)) continue;
      if (left < this.killsAt) break;
      slain?.add(itemAt(members, ends.indexOf(taken.of(state))));
      return this.killed?.add(state) ?? state;
    }
    return state;
  }

  unitAfter(state: State, slain: ReadonlySet<number>): UnitInput {
    let { input } = this.unit;
    for (const { members, ends, taken } of this.queues) {
      members.forEach((member, place) => {
        const health = clamp((itemAt(ends, place) - taken.of(state)) / 2, 0, itemAt(input.members, member).health);
        const down = slain.has(member) ? 'KILLED' : 'INCAPACITATED';
        input = withMember(input, member, { health, status: health > 0 ? 'STANDING' : down });
      });
    }
    return input;
  }
}
