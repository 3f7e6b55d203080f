import type { Modifier as DieModifier } from '../../engine/dice/roll';
import {
  anyNumber,
  anyText,
  anyWhole,
  enumeration,
  flag,
  list,
  nested,
  optional,
  output,
  required,
} from '../../engine/inputs';
import type { ValueOf } from '../../engine/inputs';
import { type EntryReference, explainedBy } from '../lookup/entries';
import { specialRule } from '../lookup/types';

const Reading = enumeration('DiceReading', 'How dice are turned into scores.', {
  EACH: 'Each die is a score of its own.',
  SUM: 'Every `dicePerScore` dice, in order, are added up.',
  HIGHEST: 'Of every `dicePerScore` dice, in order, the highest counts.',
  OPPOSED: "Of every `dicePerScore` dice, the last `opposingDice` are the opponent's; each side's highest counts.",
});

@output('Something that makes a roll easier or harder. The step has already allowed for it.')
class Modifier implements DieModifier {
  @required(anyNumber, 'Signed as the game prints it.')
  readonly value!: number;

  @required(flag, 'Whether it favours whoever rolls.')
  readonly helps!: boolean;

  @required(anyText, 'Its cause.')
  readonly reason!: string;

  @explainedBy
  readonly explainedBy?: EntryReference;

  @optional(specialRule, 'The special rule behind it, if any.')
  readonly rule?: DieModifier['rule'];
}

@output("A player's decision in mid-ruling. Table dice stop to ask; seeded dice take `byDefault` unless told.")
export class Choice {
  @required(anyText, 'Stable within a game.')
  readonly key!: string;

  @required(anyText, 'What is to be decided.')
  readonly question!: string;

  @required(anyText, "The request's path to the unit whose player decides.")
  readonly chooser!: string;

  @required(list(anyText), 'What may be answered.')
  readonly answers!: readonly string[];

  @required(anyText, 'The answer that odds and seeded dice take unless told.')
  readonly byDefault!: string;
}

@output('One line of a ruling: a roll, a choice, or a remark.')
export class Step {
  @required(anyText, 'Stable within a game: `to-hit`.')
  readonly key!: string;

  @required(anyText, 'What to do, for the players.')
  readonly text!: string;

  @optional(anyText, 'What must be so for the step to be reached; null if it always is.')
  readonly when?: string;

  @optional(anyText, 'The key of the roll whose dice lead to this one.')
  readonly follows?: string;

  @optional(anyText, "The request's path to the unit whose player rolls: `attacker`, `target`, `unit`.")
  readonly roller?: string;

  @optional(anyText, 'The weapon that the roll is for.')
  readonly weapon?: string;

  @optional(anyWhole, 'The size of the dice; null where nothing is rolled. For a D2 or D3, give the halved score.')
  readonly sides?: number;

  @optional(anyWhole, 'How many dice. Null while the number depends on an earlier roll.')
  readonly count?: number;

  @optional(Reading, 'How the dice are read.')
  readonly reading?: ValueOf<typeof Reading>;

  @optional(anyWhole, 'How many dice make one score: 2 for 2D6.')
  readonly dicePerScore?: number;

  @optional(anyWhole, 'In a roll-off: how many of the dice in each score the opponent throws.')
  readonly opposingDice?: number;

  @optional(anyWhole, 'The natural roll to reach, or not to exceed where low rolls are good.')
  readonly needs?: number;

  @required(flag, 'Whether `needs` is a roll not to exceed.')
  readonly lowIsGood!: boolean;

  @required(flag, 'Whether earlier rolls can change `needs`, as `text` explains. `next` always has the exact figure.')
  readonly varies!: boolean;

  @required(flag, 'Whether `successes` may be refused in place of `faces`. Exact in `next`.')
  readonly facesMatter!: boolean;

  @optional(list(anyText), 'In `next` and `rolls`, where one handful is for several targets: whom each score is for.')
  readonly owners?: readonly string[];

  @required(list(nested(() => Modifier)), 'What went into `needs`.')
  readonly modifiers!: readonly DieModifier[];

  @explainedBy
  readonly explainedBy?: EntryReference;

  @optional(nested(() => Choice), 'Set where the step is a decision.')
  readonly choice?: Choice;
}
