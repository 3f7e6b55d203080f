import type { Conclusion, Measure, MoveOwed } from '../rules/plan';
import type { Verdict } from '../rules/ruling-log';

export interface RulingChoice {
  readonly key: string;
  readonly question: string;
  readonly chooser: string;
  readonly answers: readonly string[];
}

/** What play reads of the answer to `resolveAttack` or `resolveAction`. Its lengths are in the players' unit. */
export interface Ruling extends Verdict {
  readonly steps: readonly { readonly choice?: RulingChoice }[];
  readonly odds: (args: { readonly measures?: readonly Measure[] }) => readonly { readonly mean: number }[];
  readonly result?: {
    readonly summary: string;
    readonly next?: { readonly key: string; readonly roller?: string };
    readonly choice?: RulingChoice;
    readonly choices: readonly { readonly key: string; readonly answer: string }[];
    readonly measures: readonly { readonly measure: Measure; readonly unitId?: string; readonly value: number }[];
    readonly units: Conclusion['units'];
    readonly winner?: Conclusion['winner'];
    readonly moves: readonly MoveOwed[];
    readonly details?: object;
  };
}
