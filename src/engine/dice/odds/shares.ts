import { itemAt, remembered, sum } from '../../core/lists';
import { type Distribution, ZERO } from './distribution';
import type { Adding, Hand, Hands } from './hands';
import { VISIT } from './states';

/** By volley: the most hits that it and the later ones can bring. */
function toComeOf(hits: readonly Distribution[]): number[] {
  return hits.map((_, volley) => sum(hits.slice(volley), ({ length }) => length - 1));
}

/** The least that `Shares` will spend: the ways multiply with each volley, until too few hits are left to go round. */
export function costOfShares(hits: readonly Distribution[], targets: number): number {
  const toCome = toComeOf(hits);
  const unshared = hits.filter((_, volley) => itemAt(toCome, volley) >= targets);
  const ways = unshared.reduce((product, { length }) => product * length, 1);
  const hands = hits.reduce((product, { length }) => product * Math.ceil(length / targets), 1);
  return (ways / 3 + hands * 8) * VISIT;
}

/** A deal worked out by walking each way of sharing out the hits, and adding up the targets for it. */
export class Shares {
  private readonly toCome: readonly number[];
  private readonly known = new Map<string, Distribution>();

  constructor(
    private readonly hits: readonly Distribution[],
    private readonly hands: Hands,
    private readonly adding: Adding,
  ) {
    this.toCome = toComeOf(hits);
  }

  /** `queue` begins with the target that takes the next hit. Those that no more hits can reach are set aside. */
  dealt(queue: Hand[], volley: number): Distribution {
    const reach = itemAt(this.toCome, volley);
    if (reach >= queue.length) return this.dealtRound(queue, volley);
    const open = queue.slice(0, reach);
    this.hands.states.spend(2 * VISIT + 8 * reach);
    const key = `${volley}:${open.map(({ number }) => number).join()}`;
    const dealt = reach === 0 ? ZERO : remembered(this.known, key, () => this.dealtRound(open, volley));
    return queue.slice(reach).reduce((soFar, hand) => this.adding.with(soFar, hand), dealt);
  }

  private dealtRound(queue: Hand[], volley: number): Distribution {
    if (volley === this.hits.length - 1) return this.dealtLast(queue, volley);
    const total: number[] = [];
    itemAt(this.hits, volley).forEach((chance, count) => {
      const first = count > 0 && queue.shift();
      if (first) queue.push(this.hands.withHit(first, volley));
      if (chance > 0) this.adding.mixed(total, this.dealt([...queue], volley + 1), chance);
    });
    return total;
  }

  /**
   * Horner's rule, a round at a time. `hit` adds up the targets that have had this round's hit; `stopped` gathers every
   * place at which the hits could have run out, and each further target is added to all of those at once.
   */
  private dealtLast(queue: Hand[], volley: number): Distribution {
    const { hands, adding } = this;
    const hits = itemAt(this.hits, volley);
    const total: number[] = [];
    for (let round = 0; round < hits.length; round += queue.length) {
      let hit = ZERO;
      let stopped: Distribution | undefined;
      queue.forEach((hand, place) => {
        const chance = hits[round + place] ?? 0;
        if (chance > 0) stopped = adding.mixed(stopped?.slice() ?? [], hit, chance);
        stopped &&= adding.with(stopped, hand);
        if (round + place + 1 >= hits.length) return;
        const next = (queue[place] = hands.withHit(hand, volley));
        if (place + 1 < queue.length) hit = adding.with(hit, next);
      });
      if (stopped) adding.mixed(total, stopped, 1);
    }
    return total;
  }
}
