import { itemAt } from '../../core/lists';
import type { Effect, Path } from '../path';
import type { State } from '../state';
import type { Distribution } from './distribution';
import { type Chances, type States, VISIT } from './states';

/** One way that a die can end up. */
export interface Ending {
  readonly chance: number;
  readonly effects: readonly Effect[];
}

const MOST_ENDINGS = 24;

/** Ways that meet the same effects are one ending. */
function addEnding(endings: Ending[], chance: number, effects: readonly Effect[]): void {
  const at = endings.findIndex(
    (other) => other.effects.length === effects.length && other.effects.every((each, index) => each === effects[index]),
  );
  if (at < 0) endings.push({ chance, effects });
  else endings[at] = { chance: chance + itemAt(endings, at).chance, effects };
}

/** All the endings of a path, or undefined where there are too many to list. */
export function endingsOf(
  path: Path,
  known: Map<Path, Ending[] | undefined>,
  most = MOST_ENDINGS,
): Ending[] | undefined {
  if (path.kind === 'effect') return [{ chance: 1, effects: path.change || path.scores.length > 0 ? [path] : [] }];
  if (!known.has(path))
    known.set(path, path.kind === 'stage' ? ofStage(path.branches) : ofChain(path.parts, path.repeats));
  return known.get(path);

  function ofStage(branches: readonly { path: Path; chance: number }[]): Ending[] | undefined {
    const endings: Ending[] = [];
    for (const branch of branches) {
      const further = endingsOf(branch.path, known, most);
      if (!further) return undefined;
      for (const { chance, effects } of further) addEnding(endings, chance * branch.chance, effects);
      if (endings.length > most) return undefined;
    }
    return endings;
  }

  function ofChain(parts: readonly Path[], repeats: number): Ending[] | undefined {
    if (repeats > MOST_ENDINGS) return undefined;
    let endings: Ending[] = [{ chance: 1, effects: [] }];
    for (let index = 0; index < parts.length * repeats; index++) {
      const further = endingsOf(itemAt(parts, index % parts.length), known, most);
      if (!further || endings.length * further.length > most) return undefined;
      const joined: Ending[] = [];
      for (const a of endings)
        for (const b of further) addEnding(joined, a.chance * b.chance, a.effects.concat(b.effects));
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
  /** The lowest number in each row, and the lowest that the present roll has reached: no state below that is looked at. */
  private readonly lows: number[] = [];
  private lowest = 0;
  private rows = 0;
  private now: number[] = [];
  private next: number[] = [];

  constructor(
    private readonly endings: readonly Ending[],
    private readonly states: States,
  ) {}

  /** States with fewer dice to roll join in later, so that pools of every size share one pass. */
  roll(byCount: ReadonlyMap<number, Chances>): Chances {
    return this.rolled(Math.max(...byCount.keys()), (left) =>
      byCount.get(left)?.forEach((chance, state) => this.join(this.numberOf(state), chance)),
    );
  }

  /** `sizes` is the chance of each number of dice. */
  rollSome(sizes: Distribution, from: Chances): Chances {
    const joining = [...from].map(([state, chance]) => ({ number: this.numberOf(state), chance }));
    return this.rolled(sizes.length - 1, (left) => {
      const weight = sizes[left] ?? 0;
      this.states.spend(joining.length / 2);
      for (const { number, chance } of joining) this.join(number, chance * weight);
    });
  }

  private join(number: number, chance: number): void {
    this.lowest = Math.min(this.lowest, number);
    this.now[number] = (this.now[number] ?? 0) + chance;
  }

  private rolled(most: number, joinWith: (left: number) => void): Chances {
    this.lowest = this.now.length;
    for (let left = most; left >= 0; left--) {
      joinWith(left);
      if (left === 0) break;
      if (this.rows < this.numbered.length) this.makeRows();
      this.rollOne();
    }
    const result = new Map<State, number>();
    for (let number = this.lowest; number < this.now.length; number++) {
      const chance = this.now[number] ?? 0;
      if (chance > 0) result.set(itemAt(this.numbered, number), chance);
    }
    this.states.spend((result.size * VISIT) / 3);
    this.now.fill(0, this.lowest);
    return result;
  }

  /** The hottest loop of the odds. It calls no function, so that the compiler need check each list's type only once. */
  private rollOne(): void {
    const { now, next, starts, ends, targets, weights, lows, lowest } = this;
    const known = now.length;
    let moved = 0;
    let low = lowest;
    for (let from = lowest; from < known; from++) {
      const chance = now[from] ?? 0;
      if (chance === 0) continue;
      now[from] = 0;
      low = Math.min(low, lows[from] ?? 0);
      const start = starts[from] ?? 0;
      const end = ends[from] ?? 0;
      for (let at = start; at < end; at++) {
        const to = targets[at] ?? 0;
        next[to] = (next[to] ?? 0) + chance * (weights[at] ?? 0);
      }
      moved += end - start;
    }
    this.states.spend((known - lowest) / 4 + moved);
    this.lowest = low;
    this.now = next;
    this.next = now;
  }

  private makeRows(): void {
    const { now, starts } = this;
    for (let from = this.lowest; from < now.length; from++)
      if (starts[from] === -1 && now[from] !== 0) this.makeRow(from);
  }

  private makeRow(from: number): void {
    const { targets, weights } = this;
    const state = itemAt(this.numbered, from);
    const start = targets.length;
    this.states.spend(this.endings.length * VISIT);
    for (const { chance, effects } of this.endings) {
      const after = this.states.after(state, effects);
      const to = after === state ? from : this.numberOf(after);
      this.lows[from] = Math.min(this.lows[from] ?? 0, to);
      const at = targets.indexOf(to, start);
      if (at >= 0) {
        weights[at] = (weights[at] ?? 0) + chance;
      } else {
        targets.push(to);
        weights.push(chance);
      }
    }
    this.rows++;
    this.starts[from] = start;
    this.ends[from] = targets.length;
  }

  private numberOf(state: State): number {
    const known = this.numbers.get(state);
    if (known !== undefined) return known;
    this.numbers.set(state, this.numbered.length);
    this.lows.push(this.numbered.length);
    this.starts.push(-1);
    this.ends.push(-1);
    this.now.push(0);
    this.next.push(0);
    return this.numbered.push(state) - 1;
  }
}
