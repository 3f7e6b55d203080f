import { quoted } from '../../engine/core/refusal';
import type { Work } from '../../engine/core/work';
import type { Warn } from '../notices';
import { ACCEPTED, checkDepth, checkName, READING, unreadable } from './limits';
import { addPart, newPart, type Part, placeOf } from './outline';

const WORK_A_LINE = 1500;
const WORK_AN_OPTION = 500;

/** `[50 points]`, `[7 PL, 1,250pts]`, `(50 pts)`. */
const COST = /[[(](?:[^[\]()]{0,40}?, )?(-?\d[\d,. ]{0,12}?) ?(?:points?|pts?)\.?(?:, [^[\]()]{0,40})?[\])]/i;
const OTHER_COST = /\[-?\d[^[\]]{0,40}\]/;
const COLON = /:(?= |$)/g;
/** `4 with Rifle, Knife`. */
const WITH = /^(\d{1,3}) with /;
const BULLETS = /^(?:[.•◦·*-] +|[•◦]| )*/;
const SIGNATURE = /^(?:created|exported|generated) (?:with|by)\b|^data version:|^[-=_+`]{3,}$/i;
/** Lines under an entry that list its profiles by name. Their figures are not in the text. */
const SUMMARY = /^(?:profiles?|weapons?|vehicle|rank|crew|(?:troop|vehicle|unit) quality|\w+ (?:unit|team)|aircraft)$/i;

function amountOf(written: string): number {
  // A comma, stop or space before exactly three digits parts the thousands; any other comma is a decimal one.
  return Number(written.replace(/[, .](?=\d{3}(?!\d))/g, '').replace(',', '.'));
}

/** A heading or a name, apart from its cost. */
function priced(text: string): { name: string; points?: number } {
  const cost = COST.exec(text)?.[1];
  const name = text.replace(COST, '').replace(OTHER_COST, '').replace(/\s+/g, ' ');
  return {
    name: name.replace(/^[ #+*-]+|(?<![ #+*:-])[ #+*:-]+$/g, ''),
    points: cost === undefined ? undefined : amountOf(cost),
  };
}

/** Parts a line at a mark that stands outside any brackets. */
function splitOutside(text: string, mark: RegExp): string[] {
  const masked = text.replace(/\([^()]*\)|\[[^[\]]*\]/g, (kept) => 'x'.repeat(kept.length));
  let from = 0;
  return [...masked.matchAll(mark), { index: text.length, 0: '' }].map(({ index, 0: found }) => {
    const piece = text.slice(from, index).trim();
    from = index + found.length;
    return piece;
  });
}

/** `Reinforced Platoon (Germany)` is a name, and the army or game that it is from. */
function withSource(heading: string): [name: string, source: string] {
  const [, name = heading, source = ''] = /^(.*?) \(([^()]*)\)$/.exec(heading) ?? [];
  return [name, source];
}

/** Builds, line by line, the roster that the builder would have saved. */
class PastedList {
  readonly roster = newPart('roster', {}, 1);
  entries = 0;
  private force?: Part;
  private category?: string;
  /** The selections that a further line may stand under, outermost first. */
  private open: { readonly indent: number; readonly part: Part }[] = [];

  constructor(
    private readonly work: Work,
    private readonly warn: Warn,
  ) {}

  read(text: string, line: number): void {
    const indent = BULLETS.exec(text)?.[0].length ?? 0;
    const rest = text.slice(indent).replace(/^Char\d+: /, '');
    const { name, points } = priced(rest);
    if (SIGNATURE.test(rest) || !name) return;
    const [, banner] = /^\+ TOTAL [A-Z ]*POINTS: (.*)/.exec(rest) ?? [];
    if (banner !== undefined) this.setTotal(priced(`[${banner}]`).points);
    else if (/^total\b[^a-z]*$/i.test(name)) this.setTotal(points);
    else if (/^\+ [A-Z ]+:/.test(rest)) this.readBanner(name);
    else if (rest.startsWith('+++')) this.readTitle(name, points);
    else if (/^(?:# ?)?\+\+|^# /.test(rest)) this.startForce(name, line);
    else if (/^(?:\+|##)/.test(rest)) this.category = name;
    else if (!this.force && this.entries === 0 && / - [[(]\d|\([\d,. ]+ Points\)$/.test(rest))
      this.readTitle(name, points);
    else if (indent > 0 && this.open.length > 0) this.readUnder(rest, indent, line);
    else if (points !== undefined || this.category !== undefined) this.startEntry(rest, line);
    else this.warn('LINE_LEFT_OUT', `Line ${line}, ${quoted(rest)}, is no part of an entry, and is left out.`);
  }

  private setTotal(points: number | undefined): void {
    this.roster.attributes.delete('points');
    if (points !== undefined) this.roster.attributes.set('points', String(points));
    this.open = [];
    this.category = undefined;
  }

  /** BattleScribe writes `+++ Name (Game) [cost] +++`, and New Recruit `Army - Name - [cost]`. */
  private readTitle(title: string, points: number | undefined): void {
    if (this.roster.attributes.has('name')) return;
    const [name, game] = withSource(title);
    const [army, ...own] = name.split(' - ');
    this.roster.attributes.set('name', game || own.length === 0 ? name : own.join(' - '));
    this.roster.attributes.set(game ? 'gameSystemName' : 'catalogueName', game || (own.length > 0 && army) || '');
    this.setTotal(points);
  }

  /** New Recruit's tournament form opens with a box of `+ LABEL: value` lines. */
  private readBanner(text: string): void {
    const [, army] = /^FACTION[A-Z ]*: (.*)/.exec(text) ?? [];
    if (army) this.roster.attributes.set('catalogueName', army);
  }

  private startForce(heading: string, line: number): Part {
    const [name, army] = withSource(heading);
    const catalogueName = army || this.roster.attributes.get('catalogueName');
    this.open = [];
    this.category = undefined;
    return (this.force = addPart(this.roster, 'force', { name, catalogueName }, line));
  }

  private startEntry(text: string, line: number): void {
    const { category } = this;
    const force = this.force ?? this.startForce('', line);
    // Where costs are in round brackets, an entry's count is of its models, and not of copies of it.
    const [, unit] = /^\d{1,3} ?x ([^:]+\(\d[^()]*\))/i.exec(text) ?? [];
    const part = this.addLine(force, unit ?? text, 'unit', line);
    if (unit && splitOutside(text, COLON)[1]) this.addLine(part, text, 'model', line);
    if (category !== undefined) addPart(part, 'category', { name: category });
    const points = priced(splitOutside(text, COLON)[0] ?? '').points;
    if (Number.isNaN(points)) throw unreadable(placeOf(part), `the cost in ${quoted(text)} is not a number`);
    if (points !== undefined) part.attributes.set('points', String(points));
    this.category = category;
    this.entries += 1;
    this.open = [{ indent: 0, part }];
  }

  private readUnder(text: string, indent: number, line: number): void {
    this.open = this.open.filter((each) => each.indent < indent);
    const owner = this.open.at(-1)?.part ?? this.roster;
    const [label = '', ...listed] = splitOutside(text, COLON);
    const names = splitOutside(listed.join(': '), /,/g).filter((name) => name);
    this.work.spend(WORK_AN_OPTION * names.length, READING);
    if (/^(?:special )?rules$/i.test(label)) for (const name of names) addPart(owner, 'rule', { name });
    else if (/^categories$/i.test(label)) addPart(owner, 'category', { name: names.join(', ') });
    else if (/^selections$/i.test(label)) for (const name of names) this.addSelection(owner, name, 'upgrade', line);
    else if (/^(?:custom )?notes?$/i.test(label)) owner.attributes.set('customNotes', listed.join(': '));
    else if (WITH.test(text)) this.addOptions(owner, text, line);
    else if (SUMMARY.test(label) && names.length > 0)
      for (const name of names) addPart(owner, 'profile', { name, typeName: label });
    else {
      checkDepth(this.open.length, placeOf({ line, column: 1 }));
      this.open.push({ indent, part: this.addLine(owner, text, this.open.length === 1 ? 'model' : 'upgrade', line) });
    }
  }

  /** A selection, and the options that follow its colon. */
  private addLine(owner: Part, text: string, type: string, line: number): Part {
    const [head = '', ...rest] = splitOutside(text, COLON);
    const part = this.addSelection(owner, head, type, line);
    this.addOptions(part, rest.join(': '), line);
    return part;
  }

  private addOptions(owner: Part, text: string, line: number): void {
    const [lead = '', holders] = WITH.exec(text) ?? [];
    for (const option of splitOutside(text.slice(lead.length), /,/g).filter((name) => name))
      this.addSelection(owner, option, 'upgrade', line, holders === undefined ? undefined : Number(holders));
  }

  /** An entry's cost takes in everything under it, so the costs of its parts are passed over. */
  private addSelection(owner: Part, text: string, type: string, line: number, holders?: number): Part {
    this.work.spend(WORK_AN_OPTION, READING);
    const { name: written } = priced(text);
    const [, number = '1', name = written] = /^(\d{1,3}) ?[x×] (.+)$/i.exec(written) ?? [];
    // BattleScribe counts what all the models have between them, and New Recruit what each of them has.
    const models = holders ?? Number(owner.attributes.get('number') ?? 1);
    const total = holders === undefined && Number(number) % models === 0 ? number : String(Number(number) * models);
    return addPart(owner, 'selection', { name, number: total, type }, line);
  }
}

/** The lines without what a chat or a mail program puts round them: marks of quotation, an indent, odd spaces. */
function linesOf(text: string, work: Work): string[] {
  const lines = text.split(/\r\n?|\n/).map((line, index) => {
    work.spend(line.trim() ? WORK_A_LINE + 20 * line.length : 10, READING);
    checkName(line.trim(), placeOf({ line: index + 1, column: 1 }), 'line');
    return line
      .trimEnd()
      .replace(/\s/g, ' ')
      .replace(/(?<=^| )[–—](?= )/g, '-')
      .replace(/^(?:> ?){1,9}|\u200b/g, '');
  });
  const margin = lines.reduce((least, line) => (line ? Math.min(least, line.search(/\S|$/)) : least), Infinity);
  return lines.map((line) => line.slice(margin));
}

/** A list as BattleScribe and New Recruit share it as text. It has names, counts and costs, and no figures. */
export function readPastedText(text: string, work: Work, warn: Warn): Part {
  // A picture or a PDF may hold what looks like a cost, by chance.
  if (/^%PDF|(?:\0[^\0]*){9}/.test(text.slice(0, 2000)))
    throw unreadable('the start', `the file is not text, XML, JSON or a zip; ${ACCEPTED}`);
  if (!/\d\s?(?:points?|pts?)\b/i.test(text)) {
    const found = `starts with ${quoted(text.trimStart().slice(0, 20))}, which is not XML, JSON or a zip`;
    throw unreadable('the start', `the file ${found}, and it has no costs as a list in text would; ${ACCEPTED}`);
  }
  const list = new PastedList(work, warn);
  linesOf(text, work).forEach((line, index) => list.read(line, index + 1));
  if (list.entries > 0) return list.roster;
  throw unreadable('the start', 'the list has no entries, such as "Rifle Squad [50 points]"; paste the whole of it');
}
