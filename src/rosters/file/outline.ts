import { overLimit, quoted } from '../../engine/core/refusal';
import type { Work } from '../../engine/core/work';
import { LONGEST_NAME, MOST_LEVELS, READING } from './limits';

const TAGS = [
  'roster',
  'force',
  'selection',
  'profile',
  'characteristic',
  'rule',
  'category',
  'cost',
  'costLimit',
] as const;
export type Tag = (typeof TAGS)[number];

export function tagNamed(name: string): Tag | undefined {
  return TAGS.find((tag) => tag === name);
}

/** A piece of a roster, whether it came as XML or as JSON. */
export interface Part {
  readonly tag: Tag;
  readonly line: number;
  readonly column: number;
  readonly attributes: Map<string, string>;
  readonly parts: Part[];
  text: string;
}

export function placeOf({ line, column }: Pick<Part, 'line' | 'column'>): string {
  return `line ${line}, column ${column}`;
}

const WORK_A_LEVEL = 60;
const WORK_AN_ATTRIBUTE = 10;

/** Collects the parts that a parser meets. Any other level, such as a list wrapper, is looked through. */
export class Outline {
  roster?: Part;
  private readonly levels: (Part | undefined)[] = [];

  constructor(private readonly work: Work) {}

  get depth(): number {
    return this.levels.length;
  }

  /** The part being read, unless the innermost level is not one. */
  get current(): Part | undefined {
    return this.levels.at(-1);
  }

  get innermost(): Part | undefined {
    return this.levels.findLast((level) => level !== undefined);
  }

  open(tag: Tag | undefined, line: number, column: number): void {
    if (this.depth >= MOST_LEVELS) {
      const place = placeOf({ line, column });
      throw overLimit('rosterDepth', `the roster is nested over ${MOST_LEVELS} levels deep (at ${place})`, 'file');
    }
    this.work.spend(WORK_A_LEVEL, READING);
    const part: Part | undefined = tag && { tag, line, column, attributes: new Map(), parts: [], text: '' };
    if (part) this.innermost?.parts.push(part);
    if (tag === 'roster') this.roster ??= part;
    this.levels.push(part);
  }

  set(name: string, value: string): void {
    this.work.spend(WORK_AN_ATTRIBUTE, READING);
    const part = this.current;
    if (part && /name$/i.test(name) && value.length > LONGEST_NAME) {
      throw overLimit('rosterName', `a name is over ${LONGEST_NAME} characters long (at ${placeOf(part)})`, 'file');
    }
    part?.attributes.set(name, value);
  }

  write(text: string): void {
    const part = this.current;
    if (part?.tag === 'characteristic') part.text += text;
  }

  close(): void {
    this.levels.pop();
  }

  /** For a file that ends early. */
  cutOff(): string {
    const name = this.innermost?.attributes.get('name');
    const inside = this.innermost ? ` inside ${this.innermost.tag}${name ? ` ${quoted(name)}` : ''}` : '';
    return `the file is cut off${inside}; export it again`;
  }
}
