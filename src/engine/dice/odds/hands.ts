import { itemAt, remembered } from '../../core/lists';
import type { Path } from '../path';
import type { Recipient, Step, Target } from '../procedure';
import type { State } from '../state';
import { addInto, type Distribution } from './distribution';
import { type Chances, type States, VISIT } from './states';

/** What hands need of the odds runner. */
interface Runner {
  from(state: State): Chances;
  after(steps: readonly Step[], from: Chances): Chances;
  afterDice(die: Path, byCount: ReadonlyMap<number, Chances>): Chances;
}

/** How what the targets give is added up: as the distribution of one total, or as the chances of the outer states. */
export interface Sums {
  /** `ZERO` is the sum of no targets. The order in which they are added makes no difference. */
  with(sum: Distribution, target: Target, ends: Chances): Distribution;
}

/** A target of a deal, with the hits that it has had so far. Like targets with like hits are one hand. */
export interface Hand {
  readonly number: number;
  readonly target: Recipient;
  readonly chances: Chances;
  /** By volley: the same hand with one more hit. */
  readonly more: (Hand | undefined)[];
  ends?: Chances;
}

/** Works out each hand once, however many ways of dealing lead to it. */
export class Hands {
  private readonly fresh = new Map<readonly Path[], Map<State, Hand[]>>();
  private made = 0;

  constructor(
    private readonly runner: Runner,
    readonly states: States,
  ) {}

  /** A target that is certainly in this state. */
  of(target: Recipient, state: State): Hand {
    const byState = remembered(this.fresh, target.takes, () => new Map<State, Hand[]>());
    const hands = remembered(byState, this.states.one(state), () => []);
    const like = hands.find((hand) => hand.target.steps === target.steps && hand.target.gives === target.gives);
    return like ?? itemAt(hands, hands.push(this.hand(target, this.runner.from(state))) - 1);
  }

  withHit({ target, chances, more }: Hand, volley: number): Hand {
    const known = more[volley];
    if (known) return known;
    const hit = this.runner.afterDice(itemAt(target.takes, volley), new Map([[1, chances]]));
    return (more[volley] = this.hand(target, target.settling ? this.after(target.settling, hit) : hit));
  }

  /** How the target ends up if it is dealt no more. */
  endsOf(hand: Hand): Chances {
    return (hand.ends ??= this.after(hand.target.steps, hand.chances));
  }

  /** State by state, since hands have the same few states with different chances. */
  private after(steps: readonly Step[], from: Chances): Chances {
    const total = new Map<State, number>();
    this.states.spend(4 * VISIT);
    for (const [state, chance] of from)
      this.states.pour(total, this.runner.after(steps, this.runner.from(state)), chance);
    return total;
  }

  private hand(target: Recipient, chances: Chances): Hand {
    return { number: this.made++, target, chances, more: [] };
  }
}

/** Adds up hands, and counts the work. */
export class Adding {
  constructor(
    private readonly sums: Sums,
    private readonly hands: Hands,
  ) {}

  with(sum: Distribution, hand: Hand): Distribution {
    this.hands.states.spend(VISIT / 3);
    return this.sums.with(sum, hand.target, this.hands.endsOf(hand));
  }

  /** Adds `weight` times `part` to `total`. */
  mixed(total: number[], part: Distribution, weight: number): number[] {
    this.hands.states.spend(part.length);
    addInto(total, part, weight);
    return total;
  }
}
