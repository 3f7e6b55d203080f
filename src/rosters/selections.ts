import { sum } from '../engine/core/lists';
import { quoted } from '../engine/core/refusal';
import { unreadable } from './file/limits';
import { type Part, placeOf, type Tag } from './file/outline';

export interface Profile {
  readonly name: string;
  readonly type: string;
  readonly characteristics: readonly { readonly name: string; readonly value: string }[];
}

/** A rule in the file's own words. */
export interface RuleText {
  readonly name: string;
  readonly text: string;
}

/** Something that the player picked: a unit, a model, a weapon or an option. */
export interface Selection {
  readonly id?: string;
  readonly name: string;
  readonly customName?: string;
  readonly notes?: string;
  readonly type: string;
  /** Already multiplied through the parents: three troopers with a rifle each hold one selection of 3 rifles. */
  readonly number: number;
  /** With everything under it. */
  readonly points: number;
  readonly profiles: readonly Profile[];
  readonly rules: readonly string[];
  readonly ruleTexts: readonly RuleText[];
  /** The primary one first. */
  readonly categories: readonly string[];
  readonly selections: readonly Selection[];
}

export interface Force {
  readonly name: string;
  readonly customName?: string;
  readonly notes?: string;
  /** The army that it is picked from. */
  readonly catalogue?: string;
  readonly ruleTexts: readonly RuleText[];
  /** What the force costs by itself. */
  readonly ownPoints: number;
  readonly rules: readonly string[];
  readonly selections: readonly Selection[];
}

/** The first of these attributes that the part has, without stray spaces. */
export function attribute(part: Part, ...names: string[]): string | undefined {
  return names.map((name) => part.attributes.get(name)?.trim()).find((value) => value);
}

export function partsOf(part: Part, tag: Tag): Part[] {
  return part.parts.filter((child) => child.tag === tag);
}

export const nameOf = (part: Part): string => attribute(part, 'name') ?? '';

const LARGEST_NUMBER = 1e9;

export function numberIn(part: Part, name: string): number | undefined {
  const written = attribute(part, name);
  if (written === undefined) return undefined;
  const value = /^[+-]?[\d.]+(e[+-]?\d+)?$/i.test(written) ? Number(written) : NaN;
  const isCount = name === 'number';
  if (Math.abs(value) <= LARGEST_NUMBER && (!isCount || (Number.isInteger(value) && value >= 0))) return value;
  const wanted = isCount ? 'a whole number such as 3' : 'a number such as 12.5';
  const owner = `${part.tag} ${quoted(nameOf(part))}`;
  throw unreadable(placeOf(part), `the ${name} of ${owner} is ${quoted(written)}, where ${wanted} belongs`);
}

/** Sums of decimal costs, without the dust that binary fractions leave. */
export function totalPoints(points: readonly number[]): number {
  return Number(sum(points, (each) => each).toFixed(6));
}

/** A part's own cost in one currency. Before version 2.00 it was an attribute. */
export function costOf(part: Part, currency: string | undefined, tag: Tag = 'cost'): number | undefined {
  const cost = partsOf(part, tag).find((each) => nameOf(each) === currency);
  return cost ? numberIn(cost, 'value') : numberIn(part, tag === 'cost' ? 'points' : 'pointsLimit');
}

const shown = (part: Part, tag: Tag): Part[] =>
  partsOf(part, tag).filter((each) => attribute(each, 'hidden') !== 'true');

function profileOf(part: Part): Profile {
  return {
    name: nameOf(part),
    // Version 2.01 has other attribute names, and a characteristic's value in an attribute.
    type: attribute(part, 'typeName', 'profileTypeName') ?? '',
    characteristics: partsOf(part, 'characteristic').map((each) => ({
      name: nameOf(each),
      value: attribute(each, 'value') ?? each.text.trim(),
    })),
  };
}

/** XML has such a text as an element, and JSON as a field. */
export function textOf(part: Part, tag: 'description' | 'customNotes'): string | undefined {
  return attribute(part, tag) ?? (partsOf(part, tag)[0]?.text.trim() || undefined);
}

/** What a force and a selection both have in words: the player's, and the catalogue's. */
function wordsOf(part: Part): Pick<Force, 'name' | 'customName' | 'notes' | 'rules' | 'ruleTexts'> {
  const rules = shown(part, 'rule')
    .map((rule) => ({ name: nameOf(rule), text: textOf(rule, 'description') ?? '' }))
    .filter(({ name }) => name);
  return {
    name: nameOf(part),
    customName: attribute(part, 'customName'),
    notes: textOf(part, 'customNotes'),
    rules: rules.map(({ name }) => name),
    ruleTexts: rules.filter(({ text }) => text),
  };
}

/** Version 2.00 keeps a force's selections under its categories. */
function selectionsOf(owner: Part, currency: string | undefined, under: readonly string[] = []): Selection[] {
  return owner.parts.flatMap((part): Selection[] => {
    if (part.tag === 'category') return selectionsOf(part, currency, [nameOf(part)]);
    if (part.tag !== 'selection') return [];
    const selections = selectionsOf(part, currency);
    const isPrimary = (category: Part): number => Number(attribute(category, 'primary') === 'true');
    const categories = partsOf(part, 'category').sort((a, b) => isPrimary(b) - isPrimary(a));
    return [
      {
        id: attribute(part, 'id'),
        ...wordsOf(part),
        type: attribute(part, 'type') ?? '',
        number: numberIn(part, 'number') ?? 1,
        points: totalPoints([costOf(part, currency) ?? 0, ...selections.map(({ points }) => points)]),
        profiles: shown(part, 'profile').map(profileOf),
        categories: [...under, ...categories.map(nameOf)],
        selections,
      },
    ];
  });
}

/** Every force under a roster or another force, each followed by those nested in it. */
export function forcesOf(owner: Part, currency: string | undefined): Force[] {
  return partsOf(owner, 'force').flatMap((force) => [
    {
      ...wordsOf(force),
      catalogue: attribute(force, 'catalogueName'),
      ownPoints: costOf(force, currency) ?? 0,
      selections: selectionsOf(force, currency),
    },
    ...forcesOf(force, currency),
  ]);
}

/** A selection and everything under it that was taken at least once. */
export function within(selection: Selection, found: Selection[] = []): Selection[] {
  found.push(selection);
  for (const inner of selection.selections) if (inner.number > 0) within(inner, found);
  return found;
}

/** One of the copies that a selection stands for, since its numbers and points count them all. */
export function oneCopy(selection: Selection, copies = selection.number): Selection {
  return {
    ...selection,
    number: Math.ceil(selection.number / copies),
    points: selection.points / copies,
    selections: selection.selections.map((inner) => oneCopy(inner, copies)),
  };
}

export function profilesOf({ profiles }: Selection, type: RegExp): Profile[] {
  return profiles.filter((profile) => type.test(profile.type));
}
