import { anyText, enumeration, id, list, nested, optional, output, required } from '../../engine/inputs';
import { gameId } from '../../engine/queries/inputs/lookup';
import type { ConventionInForce } from '../../engine/rules/convention';
import { CERTAINTIES, type Certainty, ENTRY_KINDS, type EntryKind } from '../../engine/rules/entry';
import type { GameId } from '../../engine/rules/game-id';
import type { SpecialRule } from '../../engine/rules/special-rule';
import { Convention, RuleSource, specialRule } from './types';

@output('An entry that an answer points to. The query `entry` and the rulebook bundle have its text.')
export class EntryReference {
  @required(id, 'Unique across games: `konflikt-47/core-rule/pins`.')
  readonly id!: string;

  @required(enumeration('FoundKind', 'A sort of thing that can be looked up.', ENTRY_KINDS), 'What it is.')
  readonly kind!: EntryKind;

  @required(anyText, 'Its name.')
  readonly name!: string;
}

/** The field by which a step, a modifier, an objection or a prompt answers "why?". */
export const explainedBy = optional(
  nested(() => EntryReference),
  'The special rule or core rule that explains it.',
);

@output("Something that a player might look up, in Umpire's own words.")
export class Entry extends EntryReference {
  @required(gameId, 'The game that it belongs to.')
  readonly game!: GameId;

  @required(list(anyText), 'Its other names.')
  readonly aliases!: readonly string[];

  @required(anyText, 'What it is or does. Distances are in inches, or in hexes on a hex board.')
  readonly text!: string;

  @optional(nested(() => RuleSource), 'Where a special rule or a core rule is published.')
  readonly source?: RuleSource;

  @optional(enumeration('Certainty', 'How sure a core rule is.', CERTAINTIES), 'For a core rule: how sure it is.')
  readonly certainty?: Certainty;

  @required(list(nested(() => Convention)), "A core rule's open questions, or the convention itself.")
  readonly conventions!: readonly ConventionInForce[];

  @optional(specialRule, 'Set for a special rule.')
  readonly rule?: SpecialRule;
}
