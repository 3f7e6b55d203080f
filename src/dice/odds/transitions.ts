import { itemAt } from '../../core/lists';
import type { Fate, Path } from '../path';
import type { State } from '../state';
import { type Chances, type States, VISIT } from './states';

/** One way that a die can end up. */
export interface Ending {
  readonly chance: number;
  readonly fates: readonly Fate[];
}

const MOST_ENDINGS = 24;

/** All the endings of a path, or undefined where there are too many to list. */
export function endingsOf(path: Path, known: Map<Path, Ending[] | undefined>): Ending[] | undefined {
  if (path.kind === 'fate') return [{ chance: 1, fates: [path] }];
  if (!known.has(path))
    known.set(path, path.kind === 'stage' ? ofStage(path.branches) : ofChain(path.parts, path.repeats));
  return known.get(path);

  function ofStage(branches: readonly { path: Path; chance: number }[]): Ending[] | undefined {
    const endings: Ending[] = [];
    for (const branch of branches) {
      const further = endingsOf(branch.path, known);
      if (!further || endings.length + further.length > MOST_ENDINGS) return undefined;
      for (const { chance, fates } of further) endings.push({ chance: chance * branch.chance, fates });
    }
    return endings;
  }

  function ofChain(parts: readonly Path[], repeats: number): Ending[] | undefined {
    if (repeats > MOST_ENDINGS) return undefined;
    let endings: Ending[] = [{ chance: 1, fates: [] }];
    for (let index = 0; index < parts.length * repeats; index++) {
      const further = endingsOf(itemAt(parts, index % parts.length), known);
      if (!further || endings.length * further.length > MOST_ENDINGS) return undefined;
      const joined: Ending[] = [];
      for (const a of endings)
        for (const b of further) joined.push({ chance: a.chance * b.chance, fates: a.fates.concat(b.fates) });
      endings = joined;
    }
    return endings;
  }
}

/** Adds dice one at a time over numbered states. Game code is asked once for each state and ending. */
export class Transitions {
  private readonly numbers = new Map<State, number>();
  private readonly numbered: State[] = [];
  /** Each state's row is `targets` and `weights` from its start to its end; a start of -1 is a row not yet made. */
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];
  private readonly targets: number[] = [];
  private readonly weights: number[] = [];
  private now: number[] = [];
  private next: number[] = [];

  constructor(
    private readonly endings: readonly Ending[],
    private readonly states: States,
  ) {}

  /** States with fewer dice to roll join in later, so that pools of every size share one pass. */
  roll(byCount: ReadonlyMap<number, Chances>): Chances {
    for (let left = Math.max(...byCount.keys()); left >= 0; left--) {
      for (const [state, chance] of byCount.get(left) ?? []) {
        const number = this.numberOf(state);
        this.now[number] = (this.now[number] ?? 0) + chance;
      }
      if (left > 0) this.rollOne();
    }
    const result = new Map<State, number>();
    this.now.forEach((chance, number) => chance > 0 && result.set(itemAt(this.numbered, number), chance));
    this.states.spend((result.size * VISIT) / 3);
    this.now.fill(0);
    return result;
  }

  private rollOne(): void {
    const { now, next, starts, ends, targets, weights } = this;
    const known = now.length;
    let moved = 0;
    for (let from = 0; from < known; from++) {
      const chance = now[from] ?? 0;
      if (chance === 0) continue;
      now[from] = 0;
      if (starts[from] === -1) this.makeRow(from);
      const start = starts[from] ?? 0;
      const end = ends[from] ?? 0;
      for (let at = start; at < end; at++) {
        const to = targets[at] ?? 0;
        next[to] = (next[to] ?? 0) + chance * (weights[at] ?? 0);
      }
      moved += end - start;
    }
    this.states.spend(known / 4 + moved);
    this.now = next;
    this.next = now;
  }

  private makeRow(from: number): void {
    const { targets, weights } = this;
    const state = itemAt(this.numbered, from);
    const start = targets.length;
    this.states.spend(this.endings.length * VISIT);
    for (const { chance, fates } of this.endings) {
      const after = this.states.after(state, fates);
      const to = after === state ? from : this.numberOf(after);
      const at = targets.indexOf(to, start);
      if (at >= 0) {
        weights[at] = (weights[at] ?? 0) + chance;
      } else {
        targets.push(to);
        weights.push(chance);
      }
    }
    this.starts[from] = start;
    this.ends[from] = targets.length;
  }

  private numberOf(state: State): number {
    const known = this.numbers.get(state);
    if (known !== undefined) return known;
    this.numbers.set(state, this.numbered.length);
    this.starts.push(-1);
    this.ends.push(-1);
    this.now.push(0);
    this.next.push(0);
    return this.numbered.push(state) - 1;
  }
}
