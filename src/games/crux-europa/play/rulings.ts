import { capitalised, kebabCase } from '../../../engine/core/names';
import { Refusal } from '../../../engine/core/refusal';
import { checked } from '../../../engine/inputs/validate';
import type { Objection, ObjectionCode } from '../../../engine/kit';
import { bind, objectionsOfRefusal, type Request, resolve, type Resolved, tellRefused } from '../../../engine/play';
import { askingFor, type Bounds, gameFigure, knownFigure } from './figures';
import type { Actor, Match, Offer, Party, Played, Types } from './types';
import { spentBy } from './units';

/** More figures than any one ruling can lack. */
const MOST_FIGURES = 100;

const ACTION_COST: Bounds = { least: 0, most: 2 };

interface Judged {
  /** With the figures that the game has been given already. */
  readonly request: Request;
  readonly objections: readonly Objection[];
  /** Asks for a figure that the ruling lacks. */
  readonly ask?: () => unknown;
}

export const costOf = (action: string): string => `cost of ${action}`;

/** Until an ability's cost has been given, it is judged as if it were free. */
function judgedAtCost(match: Match, request: Request, action: string, unit: Played): Judged {
  const known = knownFigure(match, costOf(action));
  const verdict = judged(match, { action, input: { ...request.input, actionCost: known ?? 0 } });
  if (known !== undefined) return verdict;
  const what = `the cost in actions of "${capitalised(kebabCase(action).replaceAll('-', ' '))}"`;
  return { ...verdict, request, ask: () => gameFigure(match, unit, costOf(action), what, ACTION_COST) };
}

/** What the single query makes of a request. A missing card figure is no objection. Nothing is asked or changed. */
export function judged(match: Match, request: Request): Judged {
  const { game } = match.terms;
  const { action, input } = request;
  const { plain, paths } = bind(match, input);
  const question = (action !== undefined && game.action) || game.attack;
  const referee = match.newReferee();
  referee.turnTo(action === undefined ? 'attack' : 'action');
  try {
    question.answer(
      checked(question.input, action === undefined ? plain : { [action]: plain }, match.sitting.work),
      referee,
    );
    return { request, objections: referee.raised };
  } catch (error) {
    const objections = objectionsOfRefusal(error);
    const path =
      (error instanceof Refusal && error.details.path?.slice(action === undefined ? 0 : action.length + 1)) || '';
    const actor = paths.get('unit');
    if (path === 'actionCost' && action !== undefined && actor && !('actionCost' in input))
      return judgedAtCost(match, request, action, actor);
    const [prefix = '', unit] = [...paths].find(([each]) => path.startsWith(`${each}.`)) ?? [];
    const ask = unit && askingFor(match, unit, path.slice(prefix.length + 1));
    return { request, objections: ask ? referee.raised : objections, ask };
  }
}

/** The parts of an option that come from its ruling. It has odds only if no figure is missing and `isExact` holds. */
export function leadingTo(
  match: Match,
  build: () => Request,
  isExact = (): boolean => true,
): Pick<Offer, 'objections' | 'oddsFrom'> {
  let exact: Request | undefined;
  let found: Judged | undefined;
  return {
    objections() {
      found ??= judged(match, build());
      exact = isExact() && !found.ask ? found.request : undefined;
      return found.objections;
    },
    oddsFrom: () => exact,
  };
}

/** The request with its figures supplied. If the rules forbid it, the players are told why and it is undefined. */
export function completed({ match, unit }: Party, given: Request): Request | undefined {
  let verdict = judged(match, given);
  for (let asked = 0; verdict.ask && verdict.objections.length === 0 && asked < MOST_FIGURES; asked++) {
    verdict.ask();
    verdict = judged(match, given);
  }
  if (verdict.objections.length === 0) return verdict.request;
  tellRefused(match, verdict.objections, unit);
  return undefined;
}

export function carryOut(party: Party, given: Request): Resolved<Types> | undefined {
  const request = completed(party, given);
  return request && resolve(party.match, request);
}

export function abilityRequest({ unit, by }: Actor, action: string, more: object = {}): Request {
  return { action, input: { unit, by, ...more } };
}

/** An ability that proves to cost no action is noted, since it may be used only once a turn. */
export function useAbility(actor: Actor, action: string, more?: object): Resolved<Types> | undefined {
  const { unit } = actor;
  const spent = spentBy(unit);
  const resolved = carryOut(actor, abilityRequest(actor, action, more));
  if (resolved && spentBy(unit) <= spent) unit.notes.set('used free', [...unit.notes.list('used free'), action]);
  return resolved;
}

export function because(code: ObjectionCode, message: string | false): Objection[] {
  return message ? [{ code, message }] : [];
}

/** Tells the players why what a unit began has come to nothing. */
export function giveUp({ match, unit }: Actor, reason: string): void {
  match.tell('refused', reason, { unit });
}
