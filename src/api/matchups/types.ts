import { anyNumber, anyText, anyWhole, flag, id, list, nested, optional, output, required } from '../../engine/inputs';
import type { ConventionInForce } from '../../engine/rules/convention';
import type { Objection } from '../../engine/rules/objections';
import type { SpecialRule } from '../../engine/rules/special-rule';
import { Convention, specialRule } from '../lookup/types';
import { MeanFields } from '../rulings/odds';
import { objections } from '../verdict';

@output('The mean of one measure. It is exact unless it has a `standardError`.')
class Mean extends MeanFields {}

@output('Why one cell could not be judged: what `resolveAttack` would have refused it with.')
class MatchupError {
  @required(anyText, 'One of the error codes: `UNKNOWN_RULE`.')
  readonly code!: string;

  @required(anyText, 'What is wrong, and what would be accepted.')
  readonly message!: string;

  @optional(anyText, 'Where in the request: `matchups.konflikt47.targets.2.rules.0`.')
  readonly path?: string;
}

@output('One attacker against one target at one distance. A choice in mid-ruling takes its default.')
export class Matchup {
  @required(anyWhole, "The attacker's place in `attackers`, from 0.")
  readonly attacker!: number;

  @required(anyWhole, "The target's place in `targets`, from 0.")
  readonly target!: number;

  @optional(id, "The attacker's own `id`, if it has one.")
  readonly attackerId?: unknown;

  @optional(id, "The target's own `id`, if it has one.")
  readonly targetId?: unknown;

  @optional(anyNumber, 'The distance, as it was given.')
  readonly distance?: unknown;

  @optional(anyText, 'The range band, in a game that has bands.')
  readonly band?: unknown;

  @optional(nested(() => MatchupError), 'Set if this cell could not be judged. The other cells are unaffected.')
  readonly error?: MatchupError;

  @optional(
    list(anyText),
    'Where the attacker had to choose among its weapons and named none: those that are best against this target.',
  )
  readonly using?: readonly string[];

  @optional(flag, 'Whether the rules allow the attack. Null where there is an `error`.')
  readonly legal?: boolean;

  @required(objections, 'Every reason why not.')
  readonly objections!: readonly Objection[];

  @required(list(nested(() => Mean)), 'The means of the measures asked for. Empty unless the attack is legal.')
  readonly means!: readonly Mean[];

  @optional(
    anyNumber,
    'The chance that the whole target is destroyed. Null unless the attack is legal and counts DESTROYED.',
  )
  readonly killChance?: number;

  @required(list(anyNumber), 'The chances of at least 1 casualty, at least 2, and so on, as far as is possible.')
  readonly casualtiesAtLeast!: readonly number[];

  @required(list(specialRule), 'The rules that shaped this cell.')
  readonly rulesApplied!: readonly SpecialRule[];

  @required(list(nested(() => Convention)), 'The conventions that it leaned on.')
  readonly conventions!: readonly ConventionInForce[];

  @required(list(anyText), 'What was left out or assumed.')
  readonly warnings!: readonly string[];
}

@output('Several attackers against several targets at several distances.')
export class Matchups {
  @required(list(nested(() => Matchup)), 'In order of attacker, then target, then distance.')
  readonly cells!: readonly Matchup[];

  @required(anyText, "The game's rulesVersion when this answer was given.")
  readonly rulesVersion!: string;
}
