import { itemAt, sum } from '../../core/lists';
import type { Work } from '../../core/work';
import { type Odds, summarised } from '../odds/distribution';
import { addChance } from '../odds/states';
import type { Path, Stage } from '../path';
import type { Answers, Procedure } from '../procedure';
import type { Gauge } from '../state';
import { DiceSource } from './dice-source';
import { type Dice, type Lane, Playthrough } from './playthrough';
import { seededChance } from './seed';

export interface Estimate extends Odds {
  readonly standardError: number;
}

const [FEWEST_SAMPLES, SAMPLES_A_CHECK, MOST_SAMPLES] = [100, 1000, 50_000];
const [COST_OF_A_SAMPLE, COST_OF_A_ROLL, COST_OF_AN_EFFECT] = [500, 4, 15];
const SEED = 'estimate';

/** A fiftieth of the mean is the aim. No number of samples would reach that for a mean of next to nothing. */
const isCloseEnough = ({ mean, standardError }: Estimate): boolean => standardError <= Math.max(mean / 50, 0.0005);

/** A playthrough that nobody watches. Each die goes straight to the end of its path, with no handfuls and no faces. */
class Sample extends Playthrough {
  cost = COST_OF_A_SAMPLE;

  constructor(
    private readonly chance: () => number,
    ...rest: ConstructorParameters<typeof Playthrough>
  ) {
    super(...rest);
  }

  protected override throw(pool: readonly Dice[]): undefined {
    for (const [lane, path, count] of pool) {
      this.cost += COST_OF_AN_EFFECT;
      for (let left = count; left > 0; left--) this.follow(path, lane);
    }
  }

  private follow(path: Path, lane: Lane): void {
    this.cost += COST_OF_A_ROLL;
    if (path.kind === 'stage') {
      this.follow(this.branchOf(path), lane);
    } else if (path.kind === 'chain') {
      for (let left = path.repeats; left > 0; left--) for (const part of path.parts) this.follow(part, lane);
    } else {
      this.cost += path.change ? COST_OF_AN_EFFECT : 0;
      this.apply(path, lane);
    }
  }

  private branchOf({ branches }: Stage): Path {
    let left = this.chance();
    for (const { path, chance } of branches) if ((left -= chance) < 0) return path;
    return itemAt(branches, branches.length - 1).path;
  }
}

function estimateOf(counts: ReadonlyMap<number, number>, samples: number): Estimate {
  const odds = summarised(counts);
  const variance = sum(odds.outcomes, ({ value, probability }) => probability * (value - odds.mean) ** 2);
  // One sample is imagined to have differed by one, so that samples which all agree do not claim to be exact.
  return { ...odds, standardError: Math.sqrt((variance + 1 / samples) / samples) };
}

/** Plays a procedure over and over from a fixed seed, until every gauge is known well enough or `effort` is spent. */
export function sampledOdds(
  procedure: Procedure,
  gauges: readonly Gauge[],
  answers: Answers,
  effort: number,
  work: Work,
): Estimate[] {
  const [chance, source] = [seededChance(SEED), new DiceSource([], SEED)];
  const counts = gauges.map(() => new Map<number, number>());
  const until = work.spent + effort;
  for (let samples = 1; ; samples++) {
    const sample = new Sample(chance, procedure, source, answers, work);
    sample.run();
    gauges.forEach((gauge, index) => addChance(itemAt(counts, index), sample.read(gauge), 1));
    work.spend(sample.cost, 'estimating the odds');
    const isSpent = samples === MOST_SAMPLES || (samples >= FEWEST_SAMPLES && work.spent >= until);
    if (!isSpent && samples % SAMPLES_A_CHECK !== 0) continue;
    const estimates = counts.map((each) => estimateOf(each, samples));
    if (isSpent || estimates.every(isCloseEnough)) return estimates;
  }
}
