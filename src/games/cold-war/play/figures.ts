// A figure that a card lacks is asked of its player when a ruling first needs it, and is written into the unit.
import { itemAt, listOf, recordOf } from '../../../engine/core/lists';
import { capitalised } from '../../../engine/core/names';
import type { Objection } from '../../../engine/kit';
import {
  askNumber,
  bind,
  objectionsTo,
  type Option,
  type Range,
  type Request,
  resolve,
  type Resolved,
  trial,
} from '../../../engine/play';
import { mustBreakOff } from '../attack/melee/counterattack';
import type { UnitInput } from '../types';
import { readUnit } from '../unit';
import { templateOf } from '../weapons';
import type { Attack, Match, Played, Types } from './types';

const RATINGS = [
  'hitOn',
  'save',
  'courage',
  'morale',
  'remount',
  'rally',
  'skill',
  'assault',
  'counterattack',
  'cross',
] as const;
const ARMOUR = ['front', 'side', 'top'] as const;
const FIGURES = [...RATINGS, ...ARMOUR];
type Figure = (typeof FIGURES)[number];
const ON_THE_GROUND = ['hitOn', 'courage', 'morale', 'skill', 'speeds'] as const;

/** Whether an option is legal never hangs on a rating, so any will do for judging it. */
const ANY_RATING = 4;
const ANY_SPEEDS = { tactical: 8, terrainDash: 8, crossCountryDash: 8, roadDash: 8 };

function askFigure(match: Match, unit: Played, name: string, range: Range): number {
  const text = `The card of ${unit.name} lacks a figure. What is its ${name}?`;
  return askNumber(match, { player: unit.player, unit, key: 'figure', text }, range);
}

/** Something to write in place of each unit of a request. */
function withUnits(request: Request, change: (unit: Played, input: UnitInput) => unknown, match: Match): Request {
  const { plain, paths } = bind(match, request.input);
  const placed = (value: unknown, path: string): unknown => {
    const unit = paths.get(path);
    if (unit) return change(unit, { ...unit.input, ...recordOf(value) });
    return Array.isArray(value) ? value.map((each, index) => placed(each, `${path}.${index}`)) : value;
  };
  return {
    ...request,
    input: Object.fromEntries(Object.entries(plain).map(([key, each]) => [key, placed(each, key)])),
  };
}

/** The unit's card with made-up figures for those that it lacks. */
export function completed(input: UnitInput): UnitInput {
  const standIns = Object.fromEntries(FIGURES.map((key) => [key, input[key] ?? ANY_RATING]));
  return { ...input, ...standIns, speeds: input.speeds ?? ANY_SPEEDS };
}

/** Why the single query would not allow a request once its players had given any figures that it lacks. */
export function judged(match: Match, request: Request): readonly Objection[] {
  return objectionsTo(
    match,
    withUnits(request, (_, input) => completed(input), match),
  );
}

export function isAllowed(match: Match, input: Attack): boolean {
  return judged(match, { input }).length === 0;
}

/** The figures that a ruling may read of each type of unit. */
const ON_THE_CARD: Readonly<Record<UnitInput['type'], readonly (Figure | 'speeds')[]>> = {
  TANK: [...ON_THE_GROUND, ...ARMOUR, 'remount', 'assault', 'counterattack', 'cross'],
  UNARMOURED_TANK: [...ON_THE_GROUND, 'save', 'rally', 'cross'],
  INFANTRY: [...ON_THE_GROUND, 'rally', 'assault', 'counterattack'],
  GUN: [...ON_THE_GROUND, 'save', 'rally', 'assault', 'counterattack', 'cross'],
  AIRCRAFT: ['hitOn', 'save', 'skill'],
};

function isComplete({ input }: Played): boolean {
  return ON_THE_CARD[input.type].every((key) => input[key] !== undefined);
}

/** The first figure that the request cannot be ruled on without. */
function lacking(match: Match, request: Request): { unit: Played; figure: Figure | 'speeds' } | undefined {
  if ([...bind(match, request.input).paths.values()].every(isComplete)) return undefined;
  const { unit, field } = trial(match, request).fault ?? {};
  const figure = [...FIGURES, 'speeds' as const].find((key) => key === field);
  return unit && figure && unit.input[figure] === undefined ? { unit, figure } : undefined;
}

/** The parts of an option that leads to a ruling. It has odds unless a figure is missing, and is never barred for that. */
export function leadingTo(match: Match, request: () => Request): Pick<Option<unknown>, 'objections' | 'leadsTo'> {
  let made: Request | undefined;
  const built = (): Request => (made ??= request());
  let lacks: boolean | undefined;
  const isLacking = (): boolean => (lacks ??= lacking(match, built()) !== undefined);
  return {
    objections: () => (isLacking() ? judged(match, built()) : []),
    leadsTo: () => (isLacking() ? undefined : built()),
  };
}

/** The request, for an option's odds, unless a figure is missing. */
export function ifComplete(match: Match, request: Request): Request | undefined {
  return lacking(match, request) ? undefined : request;
}

export function askSpeeds(match: Match, unit: Played): void {
  if (unit.input.speeds || unit.input.type === 'AIRCRAFT') return;
  const speed = (name: string): number =>
    askFigure(match, unit, `${name} speed (0 for a dash)`, { least: 0, most: 60, length: true });
  const [tactical, terrainDash] = [speed('Tactical'), speed('Terrain Dash')];
  match.update(unit, {
    speeds: { tactical, terrainDash, crossCountryDash: speed('Cross-country Dash'), roadDash: speed('Road Dash') },
  });
}

/** A card may have a dash for either of these ratings. That is noted, and gives false. */
function askRatingOrDash(match: Match, unit: Played, rating: 'assault' | 'counterattack'): boolean {
  if (unit.notes.flag(`no ${rating}`)) return false;
  const score = askFigure(match, unit, `${capitalised(rating)} rating (0 for a dash)`, {
    least: 0,
    most: 6,
    whole: true,
  });
  if (score > 0) match.update(unit, { [rating]: score });
  else unit.notes.set(`no ${rating}`, true);
  return score > 0;
}

/** Asks for whatever figures the request lacks. */
export function askFigures(match: Match, request: Request): void {
  for (let need = lacking(match, request); need; need = lacking(match, request)) {
    const { unit, figure } = need;
    if (figure === 'speeds') {
      askSpeeds(match, unit);
      if (!unit.input.speeds) return;
    } else if (figure === 'assault') {
      if (!askRatingOrDash(match, unit, figure)) return;
    } else {
      const isArmour = ARMOUR.some((key) => key === figure);
      const name = figure === 'hitOn' ? 'Is Hit On number' : `${capitalised(figure)} ${isArmour ? 'armour' : 'rating'}`;
      const range = isArmour ? { least: 0, most: 40 } : { least: figure === 'hitOn' ? 2 : 1, most: 6 };
      match.update(unit, { [figure]: askFigure(match, unit, name, { ...range, whole: true }) });
    }
  }
}

/** As `resolve`, but it first asks for any figures that are missing. */
export function ruleOn(match: Match, request: Request, player?: string): Resolved<Types> | undefined {
  askFigures(match, request);
  return resolve(match, request, player);
}

/** An assault is ruled on without the defenders' Counterattack ratings, so they are asked for apart. */
export function askCounterattack(match: Match, unit: Played): void {
  if (
    unit.input.counterattack === undefined &&
    !mustBreakOff(readUnit(unit.input, 'unit', match.referee), match.newReferee())
  )
    askRatingOrDash(match, unit, 'counterattack');
}

/** Asks for what any question about the unit may read: the values of its keywords, and a ROF for each weapon. */
export function completeCard(match: Match, unit: Played): void {
  const referee = match.newReferee();
  const valued = (rules: readonly string[], place: 'UNIT' | 'WEAPON'): string[] =>
    rules.map((text) => {
      const { rule, value } = referee.keyword(text, place, 'unit', 'unit') ?? {};
      const scores = listOf(51, (score) => score).filter((score) => rule?.value?.read(String(score)) !== undefined);
      const [least] = scores;
      if (!rule || value !== undefined || least === undefined) return text;
      return `${rule.name} (${askFigure(match, unit, `${rule.name} value`, { least, most: Math.max(...scores), whole: true })})`;
    });
  const { input } = unit;
  const rules = valued(input.rules, 'UNIT');
  const teamTypes = input.teamTypes.map((type) => ({ ...type, rules: valued(type.rules, 'UNIT') }));
  const weapons = readUnit(input, 'unit', referee).weapons.map((weapon, index) => {
    const given = { ...itemAt(input.weapons, index), rules: valued(weapon.rules, 'WEAPON') };
    if ((weapon.haltedRof ?? weapon.movingRof) !== undefined || templateOf(weapon, referee)) return given;
    const rof = (name: string): number =>
      askFigure(match, unit, `${name} ROF with ${weapon.name} (0 for a dash)`, { least: 0, most: 12, whole: true });
    return { ...given, haltedRof: rof('Halted'), movingRof: rof('Moving') };
  });
  const filled = { rules, teamTypes, weapons };
  if (JSON.stringify({ ...input, ...filled }) !== JSON.stringify(input)) match.update(unit, filled);
}
