import type { Line } from '../dice/outline';
import type { Choice } from '../dice/procedure';
import type { Modifier, Roll } from '../dice/roll';
import { diceIn, type Handful, needsFaces } from '../dice/rolled/dice-source';
import type { EntryReference } from '../rules/entry';
import { referenceTo } from '../rules/explanations';
import type { RulingLog } from '../rules/ruling-log';

/** Where a step stands in its ruling. */
interface Placing {
  readonly when?: string;
  readonly follows?: string;
  readonly count?: number;
  readonly owners?: readonly string[];
  readonly varies: boolean;
  readonly facesMatter: boolean;
}

interface Explained {
  readonly explainedBy?: EntryReference;
}

/** One line of a ruling: a roll, a choice, or a remark. */
export interface Step extends Placing, Explained, Partial<Pick<Roll, 'roller' | 'weapon' | 'sides' | 'needs'>> {
  readonly key: string;
  readonly text: string;
  readonly reading?: 'EACH' | 'SUM' | 'HIGHEST' | 'OPPOSED';
  readonly dicePerScore?: number;
  readonly opposingDice?: number;
  readonly lowIsGood: boolean;
  readonly modifiers: readonly (Modifier & Explained)[];
  readonly choice?: Choice;
}

const explaining = (key: string, { book, topics }: RulingLog): EntryReference | undefined =>
  book.explanations.of('steps', key, topics);

function explained(modifier: Modifier, { book, topics, options }: RulingLog): Modifier & Explained {
  const { rule, reason } = modifier;
  if (rule) return { ...modifier, explainedBy: referenceTo(rule) };
  const isCallers = options.modifiers?.some((own) => own.reason === reason);
  return isCallers ? modifier : { ...modifier, explainedBy: book.explanations.ofModifier(reason, topics) };
}

function stepOfRoll(roll: Roll, placing: Placing, log: RulingLog): Step {
  const { when, follows, count, owners, varies, facesMatter } = placing;
  const { key, text, roller, weapon, sides, needs, dice = 1, lowIsGood = false } = roll;
  const modifiers = roll.modifiers?.map((modifier) => explained(modifier, log)) ?? [];
  const explainedBy = explaining(key, log);
  const several = roll.opposing ? 'OPPOSED' : roll.keepHighest ? 'HIGHEST' : 'SUM';
  const reading = dice === 1 ? 'EACH' : several;
  const read = { reading, dicePerScore: dice, opposingDice: roll.opposing, needs, lowIsGood, modifiers } as const;
  return { key, text, when, follows, roller, weapon, sides, count, varies, facesMatter, owners, explainedBy, ...read };
}

export function stepOfHandful(handful: Handful, log: RulingLog): Step {
  const { roll, owners } = handful;
  return stepOfRoll(roll, { count: diceIn(handful), owners, varies: false, facesMatter: needsFaces(handful) }, log);
}

export function stepOfLine(line: Line, log: RulingLog): Step {
  const { says, conditions, count, follows, varies = false, facesMatter = false } = line;
  const when = conditions.length > 0 ? conditions.join(', and ') : undefined;
  if (!('kind' in says)) return stepOfRoll(says, { when, follows, count, varies, facesMatter }, log);
  const explainedBy = explaining(says.key, log);
  const unrolled = { key: says.key, explainedBy, when, lowIsGood: false, varies, facesMatter, modifiers: [] };
  return says.kind === 'note' ? { ...unrolled, text: says.text } : { ...unrolled, text: says.question, choice: says };
}
