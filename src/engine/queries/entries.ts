import { games, type ListedGame } from '../../games';
import { recordOf } from '../core/lists';
import { capitalised, kebabCase } from '../core/names';
import { type Convention, type ConventionInForce, inForce } from '../rules/convention';
import { type CoreRule, type Entry, entryId, type EntryKind } from '../rules/entry';
import type { SpecialRule } from '../rules/special-rule';

/** An entry as an answer gives it, whatever its kind. */
export interface LookUpEntry extends Entry, Partial<Pick<CoreRule, 'source' | 'certainty'>> {
  readonly conventions: readonly ConventionInForce[];
  readonly rule?: SpecialRule;
}

export function entryOfCoreRule(rule: CoreRule): LookUpEntry {
  return { ...rule, conventions: rule.conventions.map((each) => inForce(each)) };
}

function entryOfSpecialRule(rule: SpecialRule): LookUpEntry {
  const { id, game, name, aliases, searchTerms, text, source } = rule;
  return { id, kind: 'SPECIAL_RULE', game, name, aliases, searchTerms, text, source, conventions: [], rule };
}

const inWords = (key: string): string => kebabCase(key).replaceAll('-', ' ');

/** A row of a weapon table as a line of text: `Range 12", shots 1, penetration 6. Shaped Charge, One-Shot.` */
function profileOf(row: object): string {
  const figures = Object.entries(row).flatMap(([key, value]: [string, unknown]) => {
    const isFigure = key !== 'name' && (typeof value === 'number' || typeof value === 'string');
    return isFigure ? `${inWords(key)} ${value}${/range$/i.test(key) ? '"' : ''}` : [];
  });
  const { rules } = recordOf(row);
  const parts = [figures.join(', '), Array.isArray(rules) ? rules.join(', ') : ''].filter(Boolean);
  return parts.map((part) => `${capitalised(part)}.`).join(' ');
}

function entriesOf({ id: game, rulebook, weapons, cards = [] }: ListedGame): LookUpEntry[] {
  const plain = (kind: EntryKind, name: string, text: string): LookUpEntry => {
    return { id: entryId(game, kind, name), kind, game, name, aliases: [], searchTerms: [], text, conventions: [] };
  };
  const open = (convention: Convention): LookUpEntry => {
    const { key, question, choice } = inForce(convention);
    const text = `${question} Unless the players choose otherwise: ${inWords(choice)}.`;
    return { ...plain('CONVENTION', capitalised(inWords(key)), text), conventions: [inForce(convention)] };
  };
  return [
    ...rulebook.rules.map(entryOfSpecialRule),
    ...rulebook.coreRules.map(entryOfCoreRule),
    ...(weapons?.rows ?? []).map((row) => plain('WEAPON', String(recordOf(row).name), profileOf(row))),
    ...cards.map(({ name, text }) => plain('UNIT', name, text)),
    ...rulebook.conventions.all.map(open),
  ];
}

/** Everything that can be looked up, by its id. */
export const entries: ReadonlyMap<string, LookUpEntry> = new Map(
  games.flatMap(entriesOf).map((entry) => [entry.id, entry]),
);
