import {
  anyNumber,
  anyText,
  anyWhole,
  computed,
  enumeration,
  list,
  nested,
  optional,
  output,
  required,
} from '../../engine/inputs';
import type { SpecialRule } from '../../engine/rules/special-rule';
import { type Highlight, HIGHLIGHTED } from '../../engine/rules/search/highlights';
import { FOUND_REASONS, type FoundReason, MATCH_REASONS, type MatchReason } from '../../engine/rules/search/match';
import { Entry } from './entries';
import { specialRule } from './types';

@output('A stretch of text that a search matched.', { name: 'Highlight' })
class HighlightType implements Highlight {
  @required(enumeration('HighlightField', 'A text that a search looks in.', HIGHLIGHTED), 'The text that it is in.')
  readonly field!: Highlight['field'];

  @required(anyWhole, 'Where it starts, in UTF-16 code units from 0.')
  readonly start!: number;

  @required(anyWhole, 'Just past where it ends.')
  readonly end!: number;
}

@output('A rule that a search found.')
export class RuleMatch {
  @required(specialRule, 'The rule.')
  readonly rule!: SpecialRule;

  @required(anyNumber, 'Higher is better. Only the order has a meaning.')
  readonly score!: number;

  @required(enumeration('MatchReason', 'Why a rule was found, best first.', MATCH_REASONS), 'Why it was found.')
  readonly reason!: MatchReason;

  @optional(anyText, 'The alias that matched, where it was not the name.')
  readonly alias?: string;

  @required(anyText, "The rule's text, here too since REST shortens `rule`.")
  readonly text!: string;

  @computed(list(nested(() => HighlightType)), "What to light up, in order. A match on players' words may have none.")
  readonly highlights!: () => Highlight[];
}

@output('An entry that a search found.')
export class Found extends Entry {
  @required(anyNumber, 'Higher is better. Only the order has a meaning.')
  readonly score!: number;

  @required(enumeration('FoundReason', 'Why an entry was found.', FOUND_REASONS), 'Why it was found.')
  readonly reason!: FoundReason;

  @optional(anyText, 'The alias that matched, where it was not the name.')
  readonly alias?: string;

  @computed(list(nested(() => HighlightType)), "What to light up, in order. A match on players' words may have none.")
  readonly highlights!: () => Highlight[];
}
