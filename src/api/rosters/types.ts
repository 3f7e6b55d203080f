import {
  anyNumber,
  anyText,
  enumeration,
  id,
  list,
  nested,
  optional,
  output,
  required,
  returned,
} from '../../engine/inputs';
import { gameId } from '../../engine/queries/inputs/lookup';
import { ROSTER_GAMES } from '../../rosters';
import { SEVERITIES, type Severity } from '../../rosters/notices';
import type { GameId } from '../../engine/rules/game-id';
import { Keyword } from '../lookup/keywords';
import { outputPerGame, Unit } from '../per-game';

const Army = outputPerGame('Army', 'An army, ready to be sent to `validateArmy`.', (game) =>
  game.army && ROSTER_GAMES.includes(game.id) ? returned(game.army.input) : undefined,
);

const severity = enumeration('Severity', 'How much a notice matters.', SEVERITIES);

@output(
  'Something that the reading of a roster left out, assumed or found worth saying. Each is in `warnings` too, as its message.',
)
class Notice {
  @required(anyText, 'What kind of thing it is: `UNKNOWN_RULE`, `COUNT_ASSUMED`. A later release may add codes.')
  readonly code!: string;

  @required(severity, 'The same for every notice with this code.')
  readonly severity!: Severity;

  @required(anyText, 'A sentence for the player.')
  readonly message!: string;
}

@output("A rule in the file's own words, which may be another edition's than Umpire's.")
class RosterRuleText {
  @required(anyText, 'Its name in the file.')
  readonly name!: string;

  @required(anyText, 'Its description in the file.')
  readonly text!: string;
}

const notices = list(nested(() => Notice));
const ruleTexts = list(nested(() => RosterRuleText));

/** What anything in a roster is called, by the catalogue and by the player. */
class Named {
  @required(anyText, 'Its name in the catalogue.')
  readonly name!: string;

  @optional(anyText, 'The name that the player gave it.')
  readonly customName?: string;

  @optional(anyText, "The player's notes on it.")
  readonly notes?: string;
}

@output('A model, weapon or unit inside an entry, which the player has named or written notes on.')
class RosterPart extends Named {}

@output('A platoon, formation or other force of a roster.')
class RosterForce extends Named {
  @optional(anyText, 'The army that it is picked from.')
  readonly catalogue?: string;

  @required(ruleTexts, 'Its own rules, such as the national ones.')
  readonly ruleTexts!: readonly RosterRuleText[];
}

@output('One top-level selection of a roster.')
export class RosterEntry extends Named {
  @optional(id, "The army builder's id for it.")
  readonly id?: string;

  @required(anyText, 'The name of the force that it is in.')
  readonly force!: string;

  @optional(anyText, 'The army that its force is picked from.')
  readonly catalogue?: string;

  @required(list(anyText), 'Its categories in the catalogue, the primary one first.')
  readonly categories!: readonly string[];

  @required(ruleTexts, 'The text that the file gives for each rule in it.')
  readonly ruleTexts!: readonly RosterRuleText[];

  @required(list(nested(() => RosterPart)), "Whatever in it has a name or notes of the player's.")
  readonly namedParts!: readonly RosterPart[];

  @required(anyNumber, 'What it costs, with everything under it.')
  readonly points!: number;

  @required(list(nested(() => Keyword)), 'The rules named anywhere in it, known to Umpire or not.')
  readonly keywords!: readonly Keyword[];

  @optional(nested(() => Unit), 'The first of `units`; null if there is none.')
  readonly unit?: object;

  @required(
    list(nested(() => Unit)),
    'Ready for `resolveAttack`. A formation has several, and so has infantry that comes with its transports.',
  )
  readonly units!: readonly object[];

  @required(list(anyNumber), "What each of `units` costs, for `newGame`. A transport's cost is in that of its teams.")
  readonly unitPoints!: readonly number[];

  @required(notices, 'What could not be read of this entry, or had to be assumed.')
  readonly notices!: readonly Notice[];

  @required(list(anyText), 'The messages of its `notices`.')
  readonly warnings!: readonly string[];
}

@output("An army builder's roster.")
export class Roster {
  @required(anyText, 'Its name.')
  readonly name!: string;

  @optional(anyText, "The player's notes on it.")
  readonly notes?: string;

  @optional(gameId, 'Null for a game that Umpire does not know; the entries are listed all the same.')
  readonly game?: GameId;

  @required(anyText, "The game, by the army builder's name for it.")
  readonly gameSystem!: string;

  @required(anyNumber, 'The sum of its costs.')
  readonly points!: number;

  @optional(anyNumber, 'The limit that the player set, if any.')
  readonly pointsLimit?: number;

  @required(list(nested(() => RosterForce)), 'Every force, nested ones too.')
  readonly forces!: readonly RosterForce[];

  @required(list(nested(() => RosterEntry)), 'Every top-level selection of every force, nested forces too.')
  readonly entries!: readonly RosterEntry[];

  @optional(nested(() => Army), 'Null for a game that Umpire does not know, or with a warning that says why.')
  readonly army?: object;

  @required(notices, "What could not be read or had to be assumed: the roster's own, then each entry's under its name.")
  readonly notices!: readonly Notice[];

  @required(list(anyText), 'The messages of its `notices`.')
  readonly warnings!: readonly string[];
}
