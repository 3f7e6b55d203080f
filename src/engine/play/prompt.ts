import type { Hex } from '../board/hexes';
import type { Base } from '../board/plane';
import type { GivenMove, MoveOption } from '../movement/answers';
import type { Objection } from '../rules/objections';
import type { Example } from '../rules/special-rule';

export const PROMPT_KINDS = {
  CHOOSE: 'Answer with `choose`, and the id of an option.',
  PLACE: 'Answer with `at` or `route` on a table, `hex` on a board, or `choose` for one of the options.',
  ROLL: 'Throw the dice that `roll` describes and answer with `roll`, or answer with a `seed`.',
  NUMBER: 'Answer with a `number` from `least` to `most`.',
} as const;

export interface PromptOption {
  readonly id: string;
  readonly key: string;
  readonly name?: string;
  readonly label: string;
  readonly unitId?: string;
  readonly targetId?: string;
  readonly legal: boolean;
  readonly objections: readonly Objection[];
  /** The attack or test that it leads to, for its odds. */
  readonly request?: () => Example | undefined;
}

/** One question for one player. */
export interface Prompt {
  readonly player: string;
  readonly kind: keyof typeof PROMPT_KINDS;
  readonly key: string;
  readonly text: string;
  readonly unitId?: string;
  readonly options: readonly PromptOption[];
  /** In inches. */
  readonly move?: MoveOption;
  /** A step, as a ruling gives it. */
  readonly roll?: object;
  readonly least?: number;
  readonly most?: number;
  readonly whole?: boolean;
}

export interface Handful {
  readonly faces?: readonly number[];
  readonly successes?: number;
}

/** A correction by the players, with its lengths in inches and its unit in the game's own shape. */
export interface Amendment {
  readonly reason: string;
  readonly unitId?: string;
  readonly unit?: object;
  readonly at?: Base;
  readonly hex?: Hex;
  readonly whereabouts?: string;
  readonly aboard?: string;
  readonly player?: string;
  readonly points?: number;
}

/** Exactly one field is set. Places are in inches, and a `number` is as the player gave it. */
export interface Answer {
  readonly choose?: string;
  readonly at?: Base;
  readonly hex?: Hex;
  readonly route?: GivenMove;
  readonly roll?: Handful;
  readonly seed?: string;
  readonly number?: number;
  readonly amend?: Amendment;
}
