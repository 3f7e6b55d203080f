import { sum } from '../../../engine/core/lists';
import { all, change, effect, isolated, note, nothing, once, sized, Total } from '../../../engine/dice';
import type { Counter, Gauge, Path, State, Step } from '../../../engine/dice';
import { suppressedHits, suppressingHits } from '../conventions';
import type { Unit } from '../types';
import { nameOf } from '../unit';
import type { Fighter } from './fighter';
import { type Handful, handfulsOf, Hitting } from './hitting';
import { Rerolls } from './rerolls';
import type { Scene } from './scene';
import { type Aim, mostDice, type PooledWeapon } from './to-hit';

export interface Attacking {
  readonly striker: Fighter;
  readonly weapons: readonly PooledWeapon[];
  readonly victim: Fighter;
  /** The unit aimed at, where another takes its hits. */
  readonly aimedAt?: Unit;
  /** The victim may strike back, and needs its new markers to do so. */
  readonly answered?: boolean;
  /** In a reply: the models that strike. */
  readonly strikers?: (state: State) => number;
}

export function mostHits(weapons: readonly PooledWeapon[]): number {
  return sum(weapons, (used) => mostDice(used) * (used.aim.doubleOn ? 2 : 1));
}

function hitsPerDie({ sides, needs, doubleOn = sides + 1 }: Aim): number {
  return (sides + 1 - needs + (sides + 1 - Math.max(needs, doubleOn))) / sides;
}

/** One unit's attack dice, with their rerolls and Suppression. Markers cancel the hits of Suppressing weapons first. */
export class AttackDice {
  /** After Suppression. */
  readonly hits: Gauge;
  readonly markers?: Gauge;
  /** Those that its steps touch. */
  readonly counters: readonly Counter[];
  /** Puts the number of strikers where the steps read it. */
  readonly countStrikers: readonly Step[] = [];
  readonly isPlain: boolean;
  private readonly scored: Total;
  private readonly marking: Total;
  private readonly paint?: Rerolls;
  private readonly strikers?: Counter;
  private readonly ownMarkers?: Counter;
  private readonly victimsMarkers?: Counter;

  constructor(
    { referee, counters, strikes }: Scene,
    private readonly attacking: Attacking,
    private readonly roller: string,
  ) {
    const { striker, victim, weapons, strikers, answered, aimedAt = victim.unit } = attacking;
    const { input } = striker.unit;
    const rerollable = sum(weapons, (used) => (used.aim.repeats ? 0 : mostDice(used)));
    const rerolls = rerollable > 0 && referee.one('sharedRerolls', { attacker: striker.unit, target: aimedAt });
    if (rerolls) this.paint = new Rerolls(counters, Math.min(rerolls, rerollable));
    if (referee.one('losesHits', { mayHaveMarkers: input.suppression > 0 || striker.markers !== undefined }))
      this.ownMarkers = striker.markers ?? counters.add(input.suppression, input.suppression);

    [this.scored, this.marking] = [new Total(this.paint?.counters), new Total(this.paint?.counters)];
    strikes.push({ striker, victim, hits: this.scored, markingHits: this.marking });
    const uncancelled = (hits: number): number => Math.max(0, hits - input.suppression);
    this.hits = this.scored.as(uncancelled);
    if (weapons.some(({ aim }) => aim.marks)) {
      const { suppression } = victim.unit.input;
      referee.choose(suppressingHits);
      if (this.ownMarkers && weapons.some(({ aim }) => !aim.marks)) referee.choose(suppressedHits);
      this.markers = this.marking.as(uncancelled);
      if (answered) this.victimsMarkers = victim.markers = counters.add(suppression + mostHits(weapons), suppression);
    }

    if (strikers) {
      const striking = (this.strikers = counters.add(input.models));
      this.countStrikers = [change((state) => striking.set(state, strikers(state)))];
    }
    const own = [this.strikers, this.ownMarkers, this.victimsMarkers].filter((counter) => counter !== undefined);
    this.counters = [...own, ...(this.paint?.counters ?? [])];
    this.isPlain = !this.paint && !this.ownMarkers;
  }

  get striker(): Fighter {
    return this.attacking.striker;
  }

  get isSuppressed(): boolean {
    return this.ownMarkers !== undefined;
  }

  /** Its markers were gained in this melee, and take so many values that the dice are worked out apart from them. */
  get hasFreshMarkers(): boolean {
    return this.striker.markers !== undefined;
  }

  /** Every die in one step, so that players roll all the attacks before any save. Each hit goes on to its `then`. */
  dieByDie(volleys: readonly { readonly weapons: readonly PooledWeapon[]; readonly then: Path }[]): Step {
    const hittings = volleys.flatMap(({ weapons, then }) =>
      handfulsOf(weapons).map((handful) => this.hitting(handful, (state) => state, then)),
    );
    return this.thrown(hittings, true);
  }

  /** Leaves the hits of these weapons in `hits`. */
  counted(weapons: readonly PooledWeapon[], hits: Counter, later: readonly PooledWeapon[]): Step[] {
    const { paint, strikers, ownMarkers } = this;
    const anyMarks = weapons.some(({ aim }) => aim.marks);
    // Beside Suppressing hits, the others meet the markers only once every die has been thrown.
    const waits = ([{ aim }]: Handful): boolean => this.hasFreshMarkers || (anyMarks && !aim.marks);
    const hitting = (handful: Handful): Hitting =>
      this.hitting(handful, (state) => hits.add(state), nothing, waits(handful) ? undefined : ownMarkers);
    const handfuls = handfulsOf(weapons);
    const sharing = handfuls.filter(([{ aim }]) => paint && !aim.repeats);
    // Shared rerolls go first to the best dice.
    const rerolled = sharing
      .toSorted(([a], [b]) => hitsPerDie(b.aim) - hitsPerDie(a.aim))
      .flatMap((handful, index) => {
        const dice = hitting(handful);
        const isLast = index === sharing.length - 1 && later.every(({ aim }) => aim.repeats);
        return [this.thrown([dice], false), ...(paint?.roll(dice.secondTry, isLast) ?? [])];
      });
    const others = handfuls.filter((handful) => !sharing.includes(handful)).map(hitting);
    const name = nameOf(this.striker.unit);
    const text = `Each suppression marker on ${name} cancels one of these hits, and is then removed.`;
    const suppressed = (state: State): State => {
      const cancelled = Math.min(ownMarkers?.of(state) ?? 0, hits.of(state));
      return ownMarkers?.add(hits.add(state, -cancelled), -cancelled) ?? state;
    };
    const spent = [strikers, later.length === 0 ? ownMarkers : undefined].filter((counter) => counter !== undefined);
    const finished = (state: State): State => spent.reduce((rest, counter) => counter.set(rest, 0), suppressed(state));
    const rolls = [...rerolled, ...(others.length > 0 ? [this.thrown(others, true)] : [])];
    const remarks = ownMarkers ? [note('suppression', text)] : [];
    const own = [hits, ...this.counters.filter((counter) => counter !== ownMarkers)];
    if (this.hasFreshMarkers) return [isolated(own, rolls, finished), ...remarks];
    return [...rolls, ...remarks, ...(ownMarkers || strikers ? [change(finished)] : [])];
  }

  private hitting(handful: Handful, count: (state: State) => State, then: Path, ownMarkers?: Counter): Hitting {
    const { victimsMarkers, strikers, roller } = this;
    const { marks } = handful[0].aim;
    const land = (state: State): State => {
      if (ownMarkers?.of(state)) return ownMarkers.add(state, -1);
      return count(marks && victimsMarkers ? victimsMarkers.add(state) : state);
    };
    const hit = all(effect(land, this.scored.plus(1), ...(marks ? [this.marking.plus(1)] : [])), then);
    return new Hitting(handful, { roller, isReply: strikers !== undefined }, hit, this.paint);
  }

  /** Forgetting the strikers as the last dice are picked up lets replies of every size share the rest of the work. */
  private thrown(hittings: readonly Hitting[], isLast: boolean): Step {
    const { strikers } = this;
    if (!strikers) return once(all(...hittings.map((each) => each.path())));
    const forget = isLast ? [effect((state) => strikers.set(state, 0))] : [];
    return sized(strikers.of, strikers.ceiling, (models) =>
      all(...forget, ...hittings.map((each) => each.path(models))),
    );
  }
}
