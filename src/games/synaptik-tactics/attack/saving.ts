import { counted } from '../../../engine/core/lists';
import { all, change, check, effect, note, nothing, pool, roll, spending } from '../../../engine/dice';
import type { Counter, Counters, Path, Roll, State, Step } from '../../../engine/dice';
import { blowInWords, type Wounding } from './damage';
import type { Defence } from './defence';
import { Rerolls } from './rerolls';
import { doubledInWords, type Test } from './to-hit';

/** The hits of the weapons that are saved against together. */
export interface Batch {
  readonly weapon: string;
  readonly defence: Defence;
}

function readingOf(defence: Defence): string {
  const doubled = doubledInWords(defence, 'cancels two');
  return `${defence.needs} or more cancels a hit${doubled}. Each hit left deals ${blowInWords(defence)}.`;
}

function saveRoll({ weapon, defence }: Batch, roller: string, isFirst = true, isLast = true): Roll & Test {
  const { sides, needs, modifiers, perHit, extraDice } = defence;
  const dice = perHit
    ? `a D${sides} for each hit${extraDice > 0 ? `, and ${extraDice} more` : ''}`
    : `${extraDice} D${sides}`;
  const text = [
    `${extraDice > 0 ? 'If there are any hits, roll' : 'Roll'} ${dice}. ${readingOf(defence)}`,
    !isFirst &&
      extraDice > 0 &&
      'Dice that are not for a hit come once in the whole attack: leave out any already rolled.',
    !isLast &&
      (extraDice > 0 || defence.doubleOn) &&
      'Until the unit is wounded, spare saves count against the hits still to come.',
  ]
    .filter(Boolean)
    .join(' ');
  return { key: 'save', text, roller, weapon, sides, needs, modifiers };
}

/** One hit and its own save die, where nothing looks at the pool as a whole. */
export function savedAlone(batch: Batch, wounding: Wounding): Path {
  return check(saveRoll(batch, wounding.victim.unit.path), nothing, wounding.path(batch.defence));
}

/**
 * Saves that are rolled as a pool, batch after batch. Extra dice, rerolls and tokens are used as soon as they can be,
 * and successes that a batch does not need pass on to the next, until the unit has been wounded.
 */
export class Saving {
  /** Those that `rolls` uses, besides the hits and the Shield tokens. */
  readonly counters: readonly Counter[];
  private readonly rerolls: Rerolls;
  private readonly extraRolled: Counter;
  private readonly blockedSoFar: Counter;
  /** Successes beyond the hits of this batch, and of the earlier ones. */
  private readonly surplus: Counter;
  private readonly spare: Counter;
  /** Counted only where there may be fewer failed saves for Shield to turn than there are hits. */
  private readonly failures: Counter;

  constructor(
    counters: Counters,
    private readonly batches: readonly Batch[],
    private readonly hits: Counter,
    private readonly wounding: Wounding,
  ) {
    const most = (read: (defence: Defence) => number): number =>
      Math.max(...batches.map(({ defence }) => read(defence)));
    const carried = (ceiling: number): Counter => counters.add(batches.length > 1 ? ceiling : 0);
    const rerolls = most((defence) => defence.rerolls);
    this.rerolls = new Rerolls(counters, rerolls);
    this.extraRolled = carried(most(({ extraDice }) => extraDice));
    this.blockedSoFar = carried(most(({ blocked }) => blocked));
    this.surplus = carried(hits.ceiling);
    this.spare = carried(hits.ceiling);
    this.failures = counters.add(
      wounding.victim.shields ? most(({ perHit, extraDice }) => (perHit ? 0 : extraDice)) : 0,
    );
    this.counters = [...this.rerolls.counters, this.extraRolled, this.blockedSoFar, this.surplus, this.failures];
  }

  /** Cover, the save dice and their rerolls. */
  rolls(batch: Batch): Step[] {
    const { hits, rerolls, extraRolled, failures, batches } = this;
    const { perHit, extraDice, blocked, needs, doubleOn = Infinity } = batch.defence;
    const later = batches.slice(batches.indexOf(batch) + 1);
    const thrown = saveRoll(batch, this.wounding.victim.unit.path, batch === batches[0], later.length === 0);
    const cancelling = (saves: number, wasFailure: boolean): Path =>
      effect((state) => {
        const kept = later.length > 0 ? this.surplus.add(state, Math.max(0, saves - hits.of(state))) : state;
        return failures.add(hits.add(kept, -saves), wasFailure ? -1 : 0);
      });
    const die = (described: Roll, failed: Path, isReroll = false): Path => {
      const [one, two] = [cancelling(1, isReroll), cancelling(2, isReroll)];
      return roll(described, (face) => (face < needs ? failed : face < doubleOn ? one : two));
    };
    const mayReroll = batch.defence.rerolls > 0;
    const failed = effect((state) => failures.add(mayReroll ? rerolls.claim(state) : state));
    const save = die(thrown, failed);
    const spendExtra = effect((state) => extraRolled.set(state, Math.max(extraDice, extraRolled.of(state))));
    const dice = (state: State): number =>
      hits.of(state) && (perHit ? hits.of(state) : 0) + Math.max(0, extraDice - extraRolled.of(state));
    const steps = [...this.blocking(blocked), pool(dice, all(spendExtra, save))];
    if (!mayReroll) return steps;
    const text = `If any hits are left, roll failed saves once more (${rerolls.limit} at most in the whole attack). ${readingOf(batch.defence)}`;
    return [
      ...steps,
      change((state) => (hits.of(state) === 0 ? rerolls.release(state) : state)),
      ...rerolls.roll(
        die({ ...thrown, key: 'reroll-save', text }, nothing, true),
        later.every(({ defence }) => defence.rerolls === 0),
      ),
    ];
  }

  /** `rolled` leaves the hits in their counter. Then come spare saves, Shield tokens and the wounds. */
  settling(batch: Batch, laterHits: number, rolled: (then: (state: State) => State) => Step[]): Step[] {
    const { hits, surplus, spare, failures, batches, wounding } = this;
    const { victim } = wounding;
    const { shields } = victim;
    const { defence } = batch;
    // Saves owed to cover or armour that these weapons ignore are no use against them.
    const takesSpare = batches
      .slice(0, batches.indexOf(batch))
      .every(
        ({ defence: earlier }) =>
          earlier.extraDice <= defence.extraDice && (earlier.doubleOn ?? defence.doubleOn) === defence.doubleOn,
      );
    const settled = (before: State): State => {
      const cancelled = takesSpare ? Math.min(spare.of(before), hits.of(before)) : 0;
      const kept =
        victim.damage(before) > 0 ? 0 : Math.min(spare.of(before) - cancelled + surplus.of(before), laterHits);
      const state = surplus.set(spare.set(hits.add(before, -cancelled), kept), 0);
      if (!shields) return state;
      const turned = Math.min(shields.of(state), hits.of(state), defence.perHit ? Infinity : failures.of(state));
      return failures.add(shields.add(hits.add(state, -turned), -turned), laterHits > 0 ? -turned : -Infinity);
    };
    const turning = 'For each hit left, a Shield token must be spent to turn a failed save into a success';
    const shielding = shields
      ? [note('shield', `${turning} (${counted(shields.ceiling, 'token')} before this attack).`)]
      : [];

    if (wounding.tended) return [...rolled(settled), ...shielding, spending(hits, wounding.path(defence))];
    const wounded = (state: State): State => hits.set(victim.struck(state, hits.of(state), defence), 0);
    return [...rolled((state) => wounded(settled(state))), ...shielding];
  }

  private blocking(blocked: number): Step[] {
    const { hits, blockedSoFar } = this;
    const block = (state: State): State => {
      const now = Math.min(hits.of(state), Math.max(0, blocked - blockedSoFar.of(state)));
      return blockedSoFar.add(hits.add(state, -now), now);
    };
    return blocked > 0
      ? [note('cover', `Cover cancels ${counted(blocked, 'hit')} of the whole attack.`), change(block)]
      : [];
  }
}
