/** What the hooks at a point may answer. */
export interface AnswerKind<Answer> {
  /** How a row of data gives such an answer. Left out, only code can, and the point is closed to house rules. */
  readonly row?: {
    /** The bounds of the row's `value`. Left out, the row takes none. */
    readonly value?: {
      readonly least: number;
      readonly most: number;
      readonly whole: boolean;
      readonly length: boolean;
    };
    /** `reason` is the sentence to give where the answer is a prohibition. */
    readonly answer: (value: number, reason: string) => Answer;
  };
}

function numeric(least: number, most: number, whole: boolean, length = false): AnswerKind<number> {
  return { row: { value: { least, most, whole, length }, answer: (value) => value } };
}

const yes: AnswerKind<true> = { row: { answer: () => true } };
const reason: AnswerKind<string> = { row: { answer: (_, sentence) => sentence } };

export const answers = {
  whole: (least: number, most: number): AnswerKind<number> => numeric(least, most, true),
  /** A table distance in inches. A house rule gives it in the caller's unit. */
  length: (least: number, most: number): AnswerKind<number> => numeric(least, most, false, true),
  /** A factor, or another figure that need not be whole. */
  amount: (least: number, most: number): AnswerKind<number> => numeric(least, most, false),
  /** The rule holds or has no say: a reroll, an exemption. */
  yes,
  /** A sentence that says why something may not be done. */
  reason,
  /** Anything that takes code to build, such as a step. */
  code: <Answer>(): AnswerKind<Answer> => ({}),
};
