import { fold } from '../../engine/core/names';

/** Words that say what sort of thing something is, and not which one. */
const COMMON_WORDS = new Set(
  `team with wth w and or missile rifle assault gun mg aa at anti tank antitank launcher company platoon hq
   transport optional add all cal`
    .split(/\s+/)
    .map(fold),
);

/** What tells one piece of equipment from another: the `ak74` of `AK-74 assault rifle team`. */
export interface Marks {
  readonly marks: ReadonlySet<string>;
  /** The words that a model number follows, with that number: `rpg` and `7`. */
  readonly models: ReadonlyMap<string, string>;
  readonly common: ReadonlySet<string>;
}

const WORD = /(\p{L}+)(?:(?:[-.] ?)?(\d[\p{L}\d]*)| (\d+)(?![\p{L}\d.,"]))?|[\d.]*\d\p{L}*/gu;

export function marksOf(name: string): Marks {
  const [marks, common, models] = [new Set<string>(), new Set<string>(), new Map<string, string>()];
  for (const [word, stem, joined, apart] of name.slice(0, 200).matchAll(WORD)) {
    const number = joined ?? apart;
    // In `w-66mm` the letter only means "with".
    const mark = fold(stem === 'w' ? (number ?? stem) : fold(word));
    (COMMON_WORDS.has(mark) ? common : marks).add(mark);
    if (stem && number && stem.length > 2 && !COMMON_WORDS.has(fold(stem))) models.set(fold(stem), mark);
  }
  return { marks, models, common };
}

/** The marks in both names. `Milan 2` has one in common with `Milan`, but `RPG-7` none with `RPG-18`. */
export function shared(a: Marks, b: Marks): string[] {
  const stems = (one: Marks, other: Marks): string[] => [...one.models.keys()].filter((stem) => other.marks.has(stem));
  return [...[...a.marks].filter((mark) => b.marks.has(mark)), ...stems(a, b), ...stems(b, a)];
}

/** Those of the things that score highest, if any scores at all. */
export function bestOf<T>(things: readonly T[], score: (thing: T) => number): T[] {
  const scores = things.map(score);
  const most = Math.max(0, ...scores);
  return most > 0 ? things.filter((_, index) => scores[index] === most) : [];
}

export function namedLike<T extends { readonly marks: Marks }>(marks: Marks, things: readonly T[]): T[] {
  return bestOf(things, (thing) => shared(marks, thing.marks).length);
}

export const saysTeam = (name: string): boolean => /\bteams?\b/i.test(name);

/** An option that changes the teams that there are, and so counts none itself. */
export const isRefit = (name: string): boolean =>
  /^(?:replace|swap|exchange|upgrade|equip|arm|fit|mount|give)\b|^add\b.*\b(?:to|for) (?:all|each|any|every|\d)/i.test(
    name,
  );

export interface Teams {
  readonly count: number;
  readonly name: string;
  /** It follows "with", and so may be a weapon of the teams before it. */
  readonly attached?: boolean;
}

const LEAD_IN = /^(?:\w{1,2}\) ?|add(?: up to)? |\+ ?)/i;
const COUNT = /(?:^|[\s,+&;])(\d{1,2}) ?[x×](?: |(?=[a-z]))/i;
const JOINER = /(?:[\s,+&;]|\b(?:and|with)$)+$/i;

/** Battlefront catalogues count teams in a selection's name: `4x AK-74 team, 3x RPG-7 team`, or `Huey x3`. */
export function teamsIn(written: string): Teams[] {
  const name = written.slice(0, 400).trim().replace(LEAD_IN, '');
  if (isRefit(written)) return [];
  const [before, ...pieces] = name.split(COUNT);
  const [, single, times] = /^(.*\S) [x×] ?(\d{1,2})$/i.exec(name) ?? [];
  if (before !== '') return single ? [{ name: single, count: Number(times) }] : [];
  const teams: Teams[] = [];
  for (let at = 0; at < pieces.length; at += 2) {
    const attached = /\bwith\s*$/i.test(pieces[at - 1] ?? '') || undefined;
    teams.push({ count: Number(pieces[at]), name: (pieces[at + 1] ?? '').replace(JOINER, '').trim(), attached });
  }
  return teams;
}
