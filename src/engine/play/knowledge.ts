import { counted } from '../core/lists';
import { measure, standing } from './board';
import { type Asked, askNumber, choose, type Range, yesOrNo } from './choose';
import type { Match, Types, UnitOf } from './match';
import type { Notes } from './notes';
import { matters, type Request } from './requests';

const FURTHEST = 120;

/** A fact's key names the units that it is about, so that it can be forgotten when one of them moves. */
function keyOf<T extends Types>(match: Match<T>, key: string, about: readonly UnitOf<T>[]): string {
  return `${key}${about.map((unit) => `|${standing(match, unit).index}`).join('')}|`;
}

function pairKey<T extends Types>(match: Match<T>, key: string, a: UnitOf<T>, b: UnitOf<T>): string {
  return keyOf(match, key, standing(match, a).index < standing(match, b).index ? [a, b] : [b, a]);
}

/** Forgets what the players said about a unit's place. `move` does this itself. */
export function forgetPlaceOf<T extends Types>(match: Match<T>, unit: UnitOf<T>): void {
  match.known.forget((key) => key.includes(`|${unit.index}|`));
}

/** The distance between two units if it is measured, or the players have given it since either moved. Never asks. */
export function knownDistance<T extends Types>(match: Match<T>, a: UnitOf<T>, b: UnitOf<T>): number | undefined {
  if (standing(match, a) === standing(match, b)) return 0;
  return match.measured ? (measure(match, a, b) ?? Infinity) : match.known.number(pairKey(match, 'distance', a, b));
}

/** For a distance that follows from what happened: two units that have just fought are in contact. */
export function rememberDistance<T extends Types>(match: Match<T>, a: UnitOf<T>, b: UnitOf<T>, apart: number): void {
  if (!match.measured) match.known.set(pairKey(match, 'distance', a, b), apart);
}

/** The distance between two units, in inches or hexes. On a real table `a`'s player is asked, once until either moves. */
export function distanceBetween<T extends Types>(match: Match<T>, a: UnitOf<T>, b: UnitOf<T>): number {
  const known = knownDistance(match, a, b);
  if (known !== undefined) return known;
  const hexes = match.terms.unitRules.onHexes;
  const unit = hexes ? 'hexes' : match.referee.perInch === 1 ? 'inches' : 'centimetres';
  const asked = {
    player: a.player,
    unit: a,
    key: 'distance',
    text: `How far is ${b.name} from ${a.name}, in ${unit}?`,
  };
  const given = askNumber(match, asked, { least: 0, most: FURTHEST, whole: hexes, length: !hexes });
  rememberDistance(match, a, b, given);
  return given;
}

/** Whether two units are within a distance, if that is measured or earlier answers settle it. Never asks. */
export function knownWithin<T extends Types>(
  match: Match<T>,
  a: UnitOf<T>,
  b: UnitOf<T>,
  reach: number,
): boolean | undefined {
  const known = knownDistance(match, a, b);
  if (known !== undefined) return known <= reach;
  if ((match.known.number(pairKey(match, 'within', a, b)) ?? Infinity) <= reach) return true;
  return (match.known.number(pairKey(match, 'beyond', a, b)) ?? -1) >= reach ? false : undefined;
}

function reachOf<T extends Types>(match: Match<T>, reach: number): string {
  return match.terms.unitRules.onHexes ? counted(reach, 'hex', 'hexes') : match.referee.length(reach);
}

/** Whether two units are within a distance. On a real table it is a yes or no, unless earlier answers settle it. */
export function isWithin<T extends Types>(match: Match<T>, a: UnitOf<T>, b: UnitOf<T>, reach: number): boolean {
  const known = knownWithin(match, a, b, reach);
  if (known !== undefined) return known;
  const text = `Is ${b.name} within ${reachOf(match, reach)} of ${a.name}?`;
  const isNear = yesOrNo(match, { player: a.player, unit: a, key: 'within', text });
  match.known.set(pairKey(match, isNear ? 'within' : 'beyond', a, b), reach);
  return isNear;
}

/** Asks in one question whether any of several units is within its reach of this one. `knownWithin` has the answer. */
export function askWhoIsNear<T extends Types>(
  match: Match<T>,
  unit: UnitOf<T>,
  candidates: readonly { readonly source: UnitOf<T>; readonly reach: number }[],
): void {
  const [only, other] = candidates;
  if (only && !other) return void isWithin(match, unit, only.source, only.reach);
  const options = candidates.map((each) => ({
    key: 'yes',
    label: `${each.source.name} is within ${reachOf(match, each.reach)}`,
    target: each.source,
    value: [each],
  }));
  const asked = { player: unit.player, unit, key: 'within', text: `Is any of these near ${unit.name}?` };
  const near = choose(match, asked, [{ key: 'no', label: 'None of them', value: [] }, ...options]) ?? [];
  const [fact, told] =
    near.length > 0 ? ['within', near] : ['beyond', candidates.toSorted((a, b) => a.reach - b.reach)];
  for (const { source, reach } of told) match.known.set(pairKey(match, fact, unit, source), reach);
}

/**
 * Those of the candidates that are within reach of a unit. `request` builds the ruling from a list of them, and a
 * candidate who would not change that ruling is left out unasked.
 */
export function nearby<T extends Types>(
  match: Match<T>,
  unit: UnitOf<T>,
  candidates: readonly UnitOf<T>[],
  reach: (candidate: UnitOf<T>) => number,
  request: (near: readonly UnitOf<T>[]) => Request,
): UnitOf<T>[] {
  const near: UnitOf<T>[] = [];
  for (const candidate of candidates) {
    const counts = match.measured || matters(match, request(near), request([...near, candidate]));
    if (counts && isWithin(match, unit, candidate, reach(candidate))) near.push(candidate);
  }
  return near;
}

/** Something about a real table that only the players can see. */
export interface TableFact<T extends Types, Value extends string> extends Omit<Asked, 'unit'> {
  /** The answer is kept until one of these moves. */
  readonly about: readonly UnitOf<T>[];
  /** Each answer with its label, the usual one first. */
  readonly answers: Readonly<Record<Value, string>>;
  /** The ruling that each answer would lead to. If they are all alike, the first answer is taken unasked. */
  readonly request?: (answer: Value) => Request;
}

function valuesOf<Value extends string>(answers: Readonly<Record<Value, string>>): Value[] {
  return Object.keys(answers).filter((value): value is Value => value in answers);
}

/** The answer that the players have given already, if any. Never asks. */
export function knownFact<T extends Types, Value extends string>(
  match: Match<T>,
  { key, about, answers }: Pick<TableFact<T, Value>, 'key' | 'about' | 'answers'>,
): Value | undefined {
  return match.known.oneOf(keyOf(match, key, about), valuesOf(answers));
}

/** For a fact that follows from another answer, or from what happened. */
export function rememberFact<T extends Types, Value extends string>(
  match: Match<T>,
  { key, about }: TableFact<T, Value>,
  answer: NoInfer<Value>,
): void {
  match.known.set(keyOf(match, key, about), answer);
}

export function askFact<T extends Types, Value extends string>(match: Match<T>, fact: TableFact<T, Value>): Value {
  const { key, answers, request } = fact;
  const values = valuesOf(answers);
  const [usual] = values;
  if (usual === undefined) throw new Error(`${key} has no answers`);
  const known = knownFact(match, fact);
  if (known !== undefined) return known;
  if (request && !matters(match, ...values.map(request))) return usual;
  const options = values.map((value) => ({ key: 'answer', name: value, label: answers[value], value }));
  const given = choose(match, { ...fact, unit: fact.about[0] }, options) ?? usual;
  rememberFact(match, fact, given);
  return given;
}

/** A figure that only the players have. It is asked for once a game, and kept under its key in these notes. */
export function figure<T extends Types>(
  match: Match<T>,
  asked: Asked,
  range: Range,
  notes: Notes = match.notes,
): number {
  const known = notes.number(asked.key) ?? askNumber(match, asked, range);
  notes.set(asked.key, known);
  return known;
}

/** A question about what lies between two units on a real table: each answer's label, and its fields of the attack. */
export interface TableQuestion<Attack extends object> {
  readonly key: string;
  readonly text: string;
  readonly answers: Readonly<Record<string, readonly [string, Attack]>>;
}

function factOf<T extends Types>(
  { key, text, answers }: TableQuestion<object>,
  unit: UnitOf<T>,
  target: UnitOf<T>,
): TableFact<T, string> {
  const labels = Object.fromEntries(Object.entries(answers).map(([name, [label]]) => [name, label]));
  return { player: unit.player, key, text, about: [unit, target], answers: labels };
}

/** The fields of the attack that an earlier answer has settled, if there was one. Never asks. */
export function knownAbout<T extends Types, Attack extends object>(
  match: Match<T>,
  unit: UnitOf<T>,
  target: UnitOf<T>,
  question: TableQuestion<Attack>,
): Attack | undefined {
  return question.answers[knownFact(match, factOf(question, unit, target)) ?? '']?.[1];
}

/** Asks a question unless no answer would change the attack, and gives the attack with that answer in it. */
export function askAbout<T extends Types, Attack extends object>(
  match: Match<T>,
  unit: UnitOf<T>,
  target: UnitOf<T>,
  question: TableQuestion<NoInfer<Attack>>,
  attack: Attack,
): Attack {
  const answered = (name: string): Attack => ({ ...attack, ...question.answers[name]?.[1] });
  const request = (name: string): Request => ({ input: answered(name) });
  return answered(askFact(match, { ...factOf(question, unit, target), request }));
}
