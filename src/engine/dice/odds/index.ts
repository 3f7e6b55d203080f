import { remembered } from '../../core/lists';
import type { Work } from '../../core/work';
import type { Answers, Procedure } from '../procedure';
import { type Gauge, Total } from '../state';
import { Branches } from './branches';
import { type Distribution, type Odds, summarised } from './distribution';
import { addChance, States } from './states';
import { TotalOdds } from './total-odds';

/** The odds runner: the exact distribution of any gauge. Nothing is worked out until a gauge needs it. */
export function oddsOf({ counters, steps }: Procedure, answers: Answers, work: Work): (gauge: Gauge) => Odds {
  const branches = new Branches(new States(counters, work), answers);
  const start = branches.from(counters.start);
  const tallied = new Map<Total, Distribution>();
  return (gauge) => {
    const chances = new Map<number, number>();
    if (typeof gauge === 'function') {
      for (const [state, chance] of branches.after(steps, start)) addChance(chances, gauge(state), chance);
    } else {
      const { total, read } = gauge instanceof Total ? { total: gauge, read: Number } : gauge;
      const amounts = remembered(tallied, total, () => new TotalOdds(total, branches, work).of(steps, start));
      amounts.forEach((chance, amount) => chance > 0 && addChance(chances, read(amount), chance));
    }
    branches.states.spend(100 * chances.size);
    return summarised(chances);
  };
}
