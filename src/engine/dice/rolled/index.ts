import type { Work } from '../../core/work';
import type { Answers, Procedure } from '../procedure';
import type { DiceSource } from './dice-source';
import { type Outcome, type Owed, Playthrough } from './playthrough';

export type { Outcome };

/** Follows one branch with seeded dice or the players' own, and stops at the first roll or choice still owed. */
export function play(procedure: Procedure, source: DiceSource, answers: Answers, work: Work): Owed | Outcome {
  const playthrough = new Playthrough(procedure, source, answers, work);
  const owed = playthrough.run();
  if (owed) return owed;
  source.refuseLeftovers();
  const { state, trail, targets, answers: taken } = playthrough;
  return { state, trail, targets, answers: taken, read: (gauge) => playthrough.read(gauge) };
}
