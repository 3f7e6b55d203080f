import { Counters, note } from '../../../dice';
import { type Conclusion, measures, type Plan } from '../../../rulebook';
import { NO_DETAILS } from '../inputs/details';
import type { Card, Unit } from '../units';

export function after({ path, card }: Unit, changes: Partial<Card> = {}): Conclusion['units'][number] {
  return { path, unit: { ...card, ...changes } };
}

/** The plan of an action that takes no dice and no decision. */
export function outright(key: string, conclusion: Conclusion): Plan {
  return {
    counters: new Counters(),
    steps: [note(key, conclusion.summary)],
    measures: measures({ SUCCESS: () => 1 }),
    conclude: () => ({ details: NO_DETAILS, ...conclusion }),
  };
}
