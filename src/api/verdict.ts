import { anyNumber, anyText, flag, list, nested, optional, output, required } from '../engine/inputs';
import { derived } from '../engine/inputs/fields';
import { outputInterface } from '../engine/inputs/shapes';
import type { ConventionInForce } from '../engine/rules/convention';
import type { Objection as ObjectionData, ObjectionCode } from '../engine/rules/objections';
import type * as log from '../engine/rules/ruling-log';
import type { SpecialRule } from '../engine/rules/special-rule';
import { type EntryReference, explainedBy } from './lookup/entries';
import { Convention, specialRule } from './lookup/types';

@output('A reason why the rules forbid something.')
export class Objection implements ObjectionData {
  @required(anyText, 'Stable, for programs: `OUT_OF_RANGE`.')
  readonly code!: ObjectionCode;

  @required(anyText, 'For the players.')
  readonly message!: string;

  @optional(anyText, "Points into the game's own input: `platoons.0.entries.4`.")
  readonly path?: string;

  @optional(specialRule, 'The special rule that forbids it; null for a core rule.')
  readonly rule?: SpecialRule;

  @explainedBy
  readonly explainedBy?: EntryReference;

  @optional(anyNumber, 'Where a count is at fault: the bound that it breaks.')
  readonly limit?: number;

  @optional(anyNumber, 'Where a count is at fault: what it came to.')
  readonly actual?: number;
}

export const objections = list(nested(() => Objection));

/** What every judgement says. Extend it, and name `Verdict` as the interface that the type implements. */
export class VerdictFields implements log.Verdict {
  @required(flag, 'Whether the rules allow it.')
  readonly legal!: boolean;

  @required(objections, 'Every reason why not.')
  readonly objections!: readonly ObjectionData[];

  @required(
    list(specialRule),
    'The rules that shaped this answer on any branch, whatever the dice; not all that the units have.',
  )
  readonly rulesApplied!: readonly SpecialRule[];

  @required(list(nested(() => Convention)), 'The conventions that this answer leaned on.')
  readonly conventions!: readonly ConventionInForce[];

  @derived(list(anyText), 'What was left out, assumed or estimated.', ({ warnings, mayEstimate }: log.Verdict) =>
    // A promise is read only once every other field has been, the odds among them.
    mayEstimate ? Promise.resolve(warnings) : warnings,
  )
  readonly warnings!: readonly string[];

  @required(anyText, "The game's rulesVersion when this answer was given.")
  readonly rulesVersion!: string;
}

@outputInterface('A judgement. What the rules forbid is an answer with objections, not an error.')
export class Verdict extends VerdictFields {}
