import { LIMITS } from '../core/limits';
import type { Work } from '../core/work';
import { WORK_OF_NEAR_MISSES } from './keywords';
import type { SpecialRule } from './special-rule';
import type { Book } from './book';

interface Span {
  readonly start: number;
  readonly end: number;
}

/** One keyword of a line. `written` is the line from `start` up to `end`. */
export interface LineKeyword extends Span {
  readonly written: string;
  readonly rule?: SpecialRule;
  readonly value?: string;
  readonly suggestions: readonly SpecialRule[];
}

/** Separators are looked for outside these: a value in brackets, and the one known name that has a comma. */
const KEPT_WHOLE = /\([^()\n]{0,60}\)|\[[^[\]\n]{0,60}\]|seek, strike,? (?:and|&) destroy/gi;
/** A full stop ends a keyword, unless it is in `0.5` or `A.P.`. */
const SEPARATORS = /[,;，；•·●▪◦‣∙|\n\r\t]|(?<=[\p{Ll})+]|\p{L}{2})\.(?!\d)|\.(?=\s|$)/gu;
/** These stand inside some names too, so they part only what is not a name as a whole. */
const LOOSE_SEPARATORS = /\s[-–—+*/]\s|(?<=!)\s/g;
/** And these only where everything that they part is a name: `Fast and Tough`, but not `Cloak and Dagger`. */
const CONJUNCTIONS = /\sand\s|[&/]/gi;
const LEAD_IN =
  /^(?:[\s*–—-]|(?:and|&)\s|(?:(?:special|unit|weapon) )?(?:rules?|keywords?|notes?|abilities|special):)*/i;
const NOTHING = /^(?:n\/a|none|[^\p{L}\p{N}]*)$/iu;
const BRACKETED = /^(?:\([^()]*\)|\[[^[\]]*\])$/;
/** The most pieces that one name is parted into by mistake. */
const LONGEST_RUN = 3;

const WORK_A_LOOKUP = 1500;

class Line {
  constructor(
    private readonly book: Book,
    private readonly text: string,
    private readonly work: Work,
  ) {}

  keywordsIn(span: Span): LineKeyword[] {
    return this.split(span, SEPARATORS).flatMap((piece) => {
      const runs = this.runs(this.split(piece, LOOSE_SEPARATORS));
      return runs.flatMap((run) => (run.rule ? [run] : this.unknown(run)));
    });
  }

  private unknown(keyword: LineKeyword): LineKeyword[] {
    const { written, start, end } = keyword;
    if (BRACKETED.test(written)) return this.keywordsIn({ start: start + 1, end: end - 1 });
    const joined = this.runs(this.split(keyword, CONJUNCTIONS));
    if (joined.length > 1 && joined.every(({ rule }) => rule)) return joined;
    this.work.spend(WORK_OF_NEAR_MISSES, 'reading keywords');
    return [{ ...keyword, suggestions: written.length > LIMITS.text ? [] : this.book.nearMisses(written) }];
  }

  /** Reads the pieces in order, each time taking as many as make one name. */
  private runs(pieces: readonly Span[]): LineKeyword[] {
    const keywords: LineKeyword[] = [];
    pieces.forEach(({ start, end }, index) => {
      if (start < (keywords.at(-1)?.end ?? 0)) return;
      const longer = pieces.slice(index + 1, index + LONGEST_RUN).map((last) => this.read({ start, end: last.end }));
      keywords.push(longer.findLast(({ rule }) => rule) ?? this.read({ start, end }));
    });
    return keywords;
  }

  private read({ start, end }: Span): LineKeyword {
    this.work.spend(WORK_A_LOOKUP, 'reading keywords');
    const written = this.text.slice(start, end);
    const keyword = written.length > LIMITS.text ? undefined : this.book.read(written);
    return { written, start, end, ...keyword, suggestions: [] };
  }

  private split({ start, end }: Span, separators: RegExp): Span[] {
    const masked = this.text.slice(start, end).replace(KEPT_WHOLE, (kept) => 'x'.repeat(kept.length));
    const pieces: Span[] = [];
    let from = start;
    for (const { index, 0: separator } of [...masked.matchAll(separators), { index: masked.length, 0: '' }]) {
      const piece = this.text.slice(from, start + index).trimEnd();
      const written = piece.replace(LEAD_IN, '');
      if (!NOTHING.test(written))
        pieces.push({ start: from + piece.length - written.length, end: from + piece.length });
      from = start + index + separator.length;
    }
    return pieces;
  }
}

/** Reads a line as army lists print it: `Team, Fixed, HE (D2)`. What is not a rule is kept, with its near misses. */
export function readKeywordLine(book: Book, text: string, work: Work): LineKeyword[] {
  work.spend(50 * text.length, 'reading keywords');
  return new Line(book, text, work).keywordsIn({ start: 0, end: text.length });
}
