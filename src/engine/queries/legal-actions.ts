import { Work } from '../core/work';
import type { Availability } from '../kit/availability';
import type { Verdict } from '../rules/ruling-log';
import { LegalActionsArgs, situations } from './inputs/legal-actions';

export interface LegalActions extends Verdict {
  readonly options: readonly Availability[];
}

export function legalActions({ situation, options }: LegalActionsArgs, work: Work): LegalActions {
  const { log, answer } = situations.ask('situation', situation, options, work);
  return { ...log.close(), options: answer };
}
