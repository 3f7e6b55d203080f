import { quoted } from '../../engine/core/refusal';
import type { Work } from '../../engine/core/work';
import { checkDepth, checkName, READING } from './limits';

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
  'description',
  'customNotes',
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

type Attributes = Readonly<Record<string, string | undefined>>;

/** For a list that is not laid out as a roster, and so is rebuilt as one. */
export function newPart(tag: Tag, attributes: Attributes, line: number): Part {
  const given = Object.entries(attributes).map(([name, value = '']): [string, string] => [name, value]);
  return { tag, line, column: 1, attributes: new Map(given), parts: [], text: '' };
}

export function addPart(owner: Part, tag: Tag, attributes: Attributes, line = owner.line): Part {
  const part = newPart(tag, attributes, line);
  owner.parts.push(part);
  return part;
}

const WITH_TEXT: readonly Tag[] = ['characteristic', 'description', 'customNotes'];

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
    checkDepth(this.depth, placeOf({ line, column }));
    this.work.spend(WORK_A_LEVEL, READING);
    const part: Part | undefined = tag && { tag, line, column, attributes: new Map(), parts: [], text: '' };
    if (part) this.innermost?.parts.push(part);
    if (tag === 'roster') this.roster ??= part;
    this.levels.push(part);
  }

  set(name: string, value: string): void {
    this.work.spend(WORK_AN_ATTRIBUTE, READING);
    const part = this.current;
    if (part && /name$/i.test(name)) checkName(value, placeOf(part));
    part?.attributes.set(name, value);
  }

  write(text: string): void {
    const part = this.current;
    if (part && WITH_TEXT.includes(part.tag)) part.text += text;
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
