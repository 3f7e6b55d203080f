import { itemAt, remembered, sum } from '../../core/lists';
import { type Distribution, ZERO } from './distribution';
import type { TargetAdder, HitTarget, HitTargets } from './hit-targets';
import { VISIT } from './states';

/** By volley: the most hits that it and the later ones can bring. */
function toComeOf(hits: readonly Distribution[]): number[] {
  return hits.map((_, volley) => sum(hits.slice(volley), ({ length }) => length - 1));
}

/** A lower bound on the work of `SplitBySplit`. Splits multiply with each volley, while there are hits to go round. */
export function costOfSplits(hits: readonly Distribution[], targets: number): number {
  const toCome = toComeOf(hits);
  const unshared = hits.filter((_, volley) => itemAt(toCome, volley) >= targets);
  const ways = unshared.reduce((product, { length }) => product * length, 1);
  const hitSets = hits.reduce((product, { length }) => product * Math.ceil(length / targets), 1);
  return (ways / 3 + hitSets * 8) * VISIT;
}

/** An allocation worked out by trying each way that the hits can be split, and adding up the targets for each. */
export class SplitBySplit {
  private readonly toCome: readonly number[];
  private readonly known = new Map<string, Distribution>();

  constructor(
    private readonly hits: readonly Distribution[],
    private readonly cache: HitTargets,
    private readonly adder: TargetAdder,
  ) {
    this.toCome = toComeOf(hits);
  }

  /** `queue` begins with the target that takes the next hit. Those that no more hits can reach are set aside. */
  allocated(queue: HitTarget[], volley: number): Distribution {
    const reach = itemAt(this.toCome, volley);
    if (reach >= queue.length) return this.allocatedRound(queue, volley);
    const open = queue.slice(0, reach);
    this.cache.states.spend(2 * VISIT + 8 * reach);
    const key = `${volley}:${open.map(({ number }) => number).join()}`;
    const allocated = reach === 0 ? ZERO : remembered(this.known, key, () => this.allocatedRound(open, volley));
    return queue.slice(reach).reduce((soFar, struck) => this.adder.with(soFar, struck), allocated);
  }

  private allocatedRound(queue: HitTarget[], volley: number): Distribution {
    if (volley === this.hits.length - 1) return this.allocatedLast(queue, volley);
    const total: number[] = [];
    itemAt(this.hits, volley).forEach((chance, count) => {
      const first = count > 0 && queue.shift();
      if (first) queue.push(this.cache.withHit(first, volley));
      if (chance > 0) this.adder.mixed(total, this.allocated([...queue], volley + 1), chance);
    });
    return total;
  }

  /**
   * Horner's rule, a round at a time. `hit` adds up the targets that have had this round's hit; `stopped` gathers every
   * place at which the hits could have run out, and each further target is added to all of those at once.
   */
  private allocatedLast(queue: HitTarget[], volley: number): Distribution {
    const { cache, adder } = this;
    const hits = itemAt(this.hits, volley);
    const total: number[] = [];
    for (let round = 0; round < hits.length; round += queue.length) {
      let hit = ZERO;
      let stopped: Distribution | undefined;
      queue.forEach((struck, place) => {
        const chance = hits[round + place] ?? 0;
        if (chance > 0) stopped = adder.mixed(stopped?.slice() ?? [], hit, chance);
        stopped &&= adder.with(stopped, struck);
        if (round + place + 1 >= hits.length) return;
        const next = (queue[place] = cache.withHit(struck, volley));
        if (place + 1 < queue.length) hit = adder.with(hit, next);
      });
      if (stopped) adder.mixed(total, stopped, 1);
    }
    return total;
  }
}
