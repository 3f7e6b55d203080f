import { LIMITS } from '../engine/core/limits';
import { remembered } from '../engine/core/lists';
import { quoted, Refusal } from '../engine/core/refusal';
import type { Work } from '../engine/core/work';
import { checked } from '../engine/inputs/validate';
import type { Shape } from '../engine/rules/question';
import { type LineKeyword, readKeywordLine } from '../engine/rules/keyword-line';
import type { Place, SpecialRule } from '../engine/rules/special-rule';
import type { Book } from '../engine/rules/book';
import { READING } from './file/limits';
import { Notices } from './notices';
import { type Profile, type Selection, within } from './selections';
import { Stats } from './stats';

const WORK_A_SELECTION = 2500;
const WORK_A_PROFILE = 1500;
const WORK_AN_INPUT = 3000;

/** Reads a roster's keywords, each spelling once. Without a rulebook, they are only listed. */
export class Glossary {
  private readonly lines = new Map<string, LineKeyword[]>();

  constructor(
    readonly work: Work,
    private readonly book?: Book,
    /** The name that Umpire knows a rule by, where catalogues write it in some way of their own. */
    private readonly respell: (written: string) => string = (written) => written,
  ) {}

  read(line: string): LineKeyword[] {
    return remembered(this.lines, line, () => {
      const keywords: Omit<LineKeyword, 'start' | 'end'>[] = this.book
        ? readKeywordLine(this.book, line, this.work)
        : [{ written: line, suggestions: [] }];
      return keywords.map((keyword) => {
        const written = shortened(keyword.written);
        const spelt = this.respell(written);
        const known = spelt === written ? undefined : this.book?.read(spelt);
        return { ...keyword, ...known, ...(known && { suggestions: [] }), start: 0, end: keyword.written.length };
      });
    });
  }
}

export const listed = (names: readonly string[]): string => [...new Set(names)].map(quoted).join(', ');

/** Names are the user's, and may be longer than an input takes. */
export const shortened = (name: string): string => name.slice(0, LIMITS.text - 10);

/** The record of reading one entry: the keywords that it has, and whatever had to be assumed or left out. */
export class EntryNotes extends Notices {
  readonly keywords = new Map<string, LineKeyword>();
  private readonly accountedFor = new Set<SpecialRule | string>();

  constructor(private readonly glossary: Glossary) {
    super();
  }

  spend(units: number): void {
    this.glossary.work.spend(units, READING);
  }

  /** Everything in a selection that a unit is about to be made of, paid for in advance. */
  unpack(selection: Selection): Selection[] {
    const all = within(selection);
    this.spend(WORK_A_SELECTION * all.length);
    return all;
  }

  stats(profile: Profile): Stats {
    this.spend(WORK_A_PROFILE + 200 * profile.characteristics.length);
    return new Stats(profile, this.warn);
  }

  /** Reads a rule's name or a line of keywords, and lists them with the entry. */
  readonly read = (line: string): LineKeyword[] => {
    const keywords = this.glossary.read(line);
    this.spend(100 * (1 + keywords.length));
    for (const keyword of keywords) this.keywords.set(keyword.written, keyword);
    return keywords;
  };

  readonly rulesOn = ({ rules }: Selection): LineKeyword[] => rules.flatMap(this.read);

  /** As `read`, for an option that is named after a rule. Any other name gives nothing. */
  readOption(name: string): LineKeyword[] {
    return this.glossary.read(name).every(({ rule }) => rule) ? this.read(name) : [];
  }

  /** For a keyword that needs no warning, because it was read in some other way. */
  excuse(keyword: SpecialRule | string): void {
    this.accountedFor.add(keyword);
  }

  /** For the keywords of something that is itself left out, with a notice of its own if anything is lost by it. */
  passOver(keywords: readonly LineKeyword[]): void {
    for (const { rule, written } of keywords) this.excuse(rule ?? written);
  }

  /** Those of the keywords that a ruling would accept in this place, each rule once and under its proper name. */
  usable(keywords: readonly LineKeyword[], place: Place): string[] {
    const usable = new Map<SpecialRule, string>();
    for (const { rule, value } of keywords) {
      if (!rule?.belongsOn.includes(place)) continue;
      const plain = value === undefined ? undefined : rule.value?.read(value);
      // A score to reach may be optional in a request, but a ruling that came to need it would be refused.
      const needsValue = (value ?? '#') !== '#' || rule.value?.required === true || rule.value?.kind === 'ROLL';
      if (needsValue && plain === undefined) continue;
      if (plain !== undefined && (usable.get(rule) ?? rule.name) === rule.name)
        usable.set(rule, `${rule.name} (${plain})`);
      else if (!usable.has(rule)) usable.set(rule, rule.name);
      this.excuse(rule);
    }
    return [...usable.values()];
  }

  /** The value, if the game's input takes it. */
  accepted<T extends object>(shape: Shape<T>, value: object, what: string): T | undefined {
    this.spend(WORK_AN_INPUT);
    try {
      return checked(shape, value);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.warn('NOT_ACCEPTED', `${what} is left out. Its ${error.message}.`);
      return undefined;
    }
  }

  /** Once the units are made: says which keywords they had to go without, and which may not mean what the player expects. */
  close(): void {
    const keywords = [...this.keywords.values()].filter(({ written }) => !this.accountedFor.has(written));
    for (const { written, suggestions } of keywords.filter(({ rule }) => !rule)) {
      const hint = suggestions[0] ? ` The nearest that it knows is ${quoted(suggestions[0].name)}.` : '';
      this.warn(
        'UNKNOWN_RULE',
        `${quoted(written)} is not a rule that Umpire knows for this game, and is left out.${hint}`,
      );
    }
    for (const { written, rule } of keywords) {
      if (!rule || rule.belongsOn.includes('SITUATION')) continue;
      if (!this.accountedFor.has(rule)) {
        const value = rule.value ? `, or what its value is (${rule.value.accepted})` : '';
        this.warn(
          'RULE_LEFT_OUT',
          `${quoted(written)} is left out: the roster does not show which unit or weapon has it${value}.`,
        );
      } else if (rule.notEnforced) {
        this.warn('RULE_NOT_ENFORCED', `${rule.name} is not enforced. ${rule.notEnforced}`);
      } else if (rule.editionNote) {
        this.warn(
          'EDITION_DIFFERS',
          `${rule.name} is ruled by Umpire's text, and the roster's may differ. ${rule.editionNote}`,
        );
      }
    }
  }
}
