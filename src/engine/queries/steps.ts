import type { Line } from '../dice/outline';
import type { Choice } from '../dice/procedure';
import type { Modifier, Roll } from '../dice/roll';
import { diceIn, type Handful, needsFaces } from '../dice/rolled/dice-source';

/** Where a step stands in its ruling. */
interface Placing {
  readonly when?: string;
  readonly follows?: string;
  readonly count?: number;
  readonly owners?: readonly string[];
  readonly varies: boolean;
  readonly facesMatter: boolean;
}

/** One line of a ruling: a roll, a choice, or a remark. */
export interface Step extends Placing, Partial<Pick<Roll, 'roller' | 'weapon' | 'sides' | 'needs'>> {
  readonly key: string;
  readonly text: string;
  readonly reading?: 'EACH' | 'SUM' | 'HIGHEST' | 'OPPOSED';
  readonly dicePerScore?: number;
  readonly opposingDice?: number;
  readonly lowIsGood: boolean;
  readonly modifiers: readonly Modifier[];
  readonly choice?: Choice;
}

function stepOfRoll(roll: Roll, { when, follows, count, owners, varies, facesMatter }: Placing): Step {
  const { key, text, roller, weapon, sides, needs, dice = 1, lowIsGood = false, modifiers = [] } = roll;
  const several = roll.opposing ? 'OPPOSED' : roll.keepHighest ? 'HIGHEST' : 'SUM';
  const reading = dice === 1 ? 'EACH' : several;
  const read = { reading, dicePerScore: dice, opposingDice: roll.opposing, needs, lowIsGood, modifiers } as const;
  return { key, text, when, follows, roller, weapon, sides, count, varies, facesMatter, owners, ...read };
}

export function stepOfHandful(handful: Handful): Step {
  const { roll, owners } = handful;
  return stepOfRoll(roll, { count: diceIn(handful), owners, varies: false, facesMatter: needsFaces(handful) });
}

export function stepOfLine({ says, conditions, count, follows, varies = false, facesMatter = false }: Line): Step {
  const when = conditions.length > 0 ? conditions.join(', and ') : undefined;
  if (!('kind' in says)) return stepOfRoll(says, { when, follows, count, varies, facesMatter });
  const unrolled = { key: says.key, when, lowIsGood: false, varies, facesMatter, modifiers: [] };
  return says.kind === 'note' ? { ...unrolled, text: says.text } : { ...unrolled, text: says.question, choice: says };
}
