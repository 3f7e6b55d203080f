import { isRecord } from '../core/lists';
import { Refusal } from '../core/refusal';
import { outline } from '../dice/outline';
import { fromInches } from '../inputs/lengths';
import { checked } from '../inputs/validate';
import { written } from '../inputs/written';
import type { Availability } from '../kit/availability';
import { topicsOf } from '../rules/explanations';
import type { Objection } from '../rules/objections';
import type { Plan } from '../rules/plan';
import type { Question } from '../rules/question';
import type { Example } from '../rules/special-rule';
import type { Match, Types, UnitOf } from './match';
import { PlayedUnit, Supposed, type UnitInput } from './played-unit';

/** One of a game's inputs as play writes it: a unit in play stands wherever the input takes a unit. */
export type Bound<Input, U extends UnitInput> = Input extends U
  ? PlayedUnit<U> | Supposed<U> | Partial<U>
  : Input extends readonly (infer Item)[]
    ? readonly Bound<Item, U>[]
    : Input extends object
      ? { readonly [K in keyof Input]?: Bound<Input[K], U> }
      : Input;

/** A ruling to be asked for, with its lengths in inches. */
export interface Request {
  /** The field of the game's action input. Left out, it is an attack. */
  readonly action?: string;
  readonly input: object;
  /** Decisions within the ruling that are settled already, and are not to be asked. */
  readonly choices?: Readonly<Record<string, string>>;
  /** The words before the summary in its event, where the names of its units would not say what happened. */
  readonly opening?: string;
}

/** An input with each unit in play replaced by its own input, and the path at which each stood. */
export function bind<T extends Types>(
  match: Match<T>,
  input: object,
): { plain: object; paths: Map<string, UnitOf<T>> } {
  const paths = new Map<string, UnitOf<T>>();
  const fieldsOf = (value: object, prefix: string): object =>
    Object.fromEntries(Object.entries(value).map(([key, each]) => [key, plainOf(each, prefix + key)]));
  function plainOf(value: unknown, path: string): unknown {
    if (Array.isArray(value)) return value.map((each, index) => plainOf(each, `${path}.${index}`));
    const played: unknown = value instanceof Supposed ? value.unit : value;
    const unit = played instanceof PlayedUnit ? match.units[played.index] : undefined;
    if (!unit) return isRecord(value) ? fieldsOf(value, `${path}.`) : value;
    paths.set(path, unit);
    return value instanceof Supposed ? { ...unit.input, ...value.changes } : unit.input;
  }
  return { plain: fieldsOf(input, ''), paths };
}

function questionOf<T extends Types>(
  match: Match<T>,
  { action, input }: Request,
): { readonly question: Question<Plan | undefined, T['referee']>; readonly given: object } {
  const { game } = match.terms;
  const { plain } = bind(match, input);
  if (action === undefined) return { question: game.attack, given: plain };
  if (!game.action) throw new Error('This game has no actions');
  return { question: game.action, given: { [action]: plain } };
}

/** The request as an app would send it. */
export function asSent<T extends Types>(match: Match<T>, request: Request, more: object = {}): Example {
  const { question, given } = questionOf(match, request);
  const { game, options } = match.terms;
  const input = { [game.field]: written(question.input, fromInches(question.input, given, match.referee.perInch)) };
  const choices = Object.entries(request.choices ?? {}).map(([key, answer]) => ({ key, answer }));
  const rest = { ...(choices.length > 0 && { choices }), ...more, ...(Object.keys(options).length > 0 && { options }) };
  return request.action === undefined
    ? { query: 'resolveAttack', arguments: { attack: input, ...rest } }
    : { query: 'resolveAction', arguments: { action: input, ...rest } };
}

/** A request that cannot be judged, for want of a figure say, bars the option that would make it. It stops no game. */
export function objectionsOfRefusal(error: unknown): Objection[] {
  if (!(error instanceof Refusal) || error.details.limit === 'work') throw error;
  return [{ code: 'CANNOT_ACT', message: `It cannot be ruled on as it stands: ${error.message}` }];
}

function dryRun<T extends Types, Answer>(
  match: Match<T>,
  question: Question<Answer, T['referee']>,
  given: object,
): { readonly answer?: Answer; readonly objections: readonly Objection[]; readonly refusedAt?: string } {
  const referee = match.newReferee();
  const argument = question.input === match.terms.game.attack.input ? 'attack' : 'action';
  for (const topic of topicsOf(argument, given)) referee.turnTo(topic);
  try {
    const answer = question.answer(checked(question.input, given, match.sitting.work), referee);
    return { answer, objections: referee.raised };
  } catch (error) {
    return {
      objections: objectionsOfRefusal(error),
      refusedAt: error instanceof Refusal ? error.details.path : undefined,
    };
  }
}

/** Why the single query would not allow it; empty if it would. Nothing is rolled or changed. */
export function objectionsTo<T extends Types>(match: Match<T>, request: Request): readonly Objection[] {
  const { question, given } = questionOf(match, request);
  return dryRun(match, question, given).objections;
}

/** What one of the single rulings' own checks objects to. */
export function objectionsOf<T extends Types>(
  match: Match<T>,
  check: (referee: T['referee']) => unknown,
): readonly Objection[] {
  const referee = match.newReferee();
  check(referee);
  return referee.raised;
}

/** Tells the players why something that they began has proved impossible. */
export function tellRefused<T extends Types>(
  match: Match<T>,
  objections: readonly Objection[],
  unit?: UnitOf<T>,
  target?: UnitOf<T>,
): void {
  match.tell('refused', objections.map(({ message }) => message).join(' '), { unit, target });
}

/** As `objectionsTo`. If the request is refused over a unit's field, such as a missing figure, `fault` says which. */
export function trial<T extends Types>(
  match: Match<T>,
  request: Request,
): {
  readonly objections: readonly Objection[];
  readonly fault?: { readonly unit: UnitOf<T>; readonly field: string };
} {
  const { question, given } = questionOf(match, request);
  const { objections, refusedAt } = dryRun(match, question, given);
  if (refusedAt === undefined) return { objections };
  const prefix = request.action === undefined ? '' : `${request.action}.`;
  const faults = [...bind(match, request.input).paths].flatMap(([path, unit]) =>
    refusedAt.startsWith(`${prefix}${path}.`)
      ? [{ unit, field: refusedAt.slice(prefix.length + path.length + 1) }]
      : [],
  );
  return { objections, fault: faults[0] };
}

/** Whether these requests would be ruled differently from each other, so that it is worth asking which holds. */
export function matters<T extends Types>(match: Match<T>, ...requests: readonly Request[]): boolean {
  const outlineOf = (request: Request): string => {
    const { question, given } = questionOf(match, request);
    const { answer, objections } = dryRun(match, question, given);
    if (!answer || objections.length > 0) return 'illegal';
    const lines = outline(answer.steps).map(({ says, count, conditions }) =>
      'kind' in says ? [says.key, 'text' in says && says.text] : [says.text, says.needs, says.sides, count, conditions],
    );
    return JSON.stringify(lines);
  };
  let first: string | undefined;
  return requests.some((request) => {
    const ruling = outlineOf(request);
    return ruling !== (first ??= ruling);
  });
}

/** What `legalActions` says, given the game's situation input. */
export function available<T extends Types>(match: Match<T>, situation: object): readonly Availability[] {
  const question = match.terms.game.situation;
  return (question && dryRun(match, question, bind(match, situation).plain).answer) ?? [];
}
