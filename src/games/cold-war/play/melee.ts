import { gapTo } from '../../../engine/board/plane';
import { LIMITS } from '../../../engine/core/limits';
import { clamp, recordOf } from '../../../engine/core/lists';
import type { Objection } from '../../../engine/kit';
import {
  about,
  askAbout,
  askCount,
  type Choice,
  distanceBetween,
  isWithin,
  knownDistance,
  measure,
  type MoveOrder,
  offer,
  pass,
  rememberDistance,
  type Resolved,
  sight,
  tellRefused,
} from '../../../engine/play';
import { assaultingTeams } from '../attack/melee';
import { CHARGE, CLEAR } from '../attack/melee/counterattack';
import { DEFENSIVE_RANGE } from '../attack/melee/defensive-fire';
import { APPROACH_LIMIT } from '../movement/terrain';
import { findCommander, TOUCHING } from './command';
import { askCounterattack, askFigures, askSpeeds, judged, leadingTo, ruleOn } from './figures';
import { go, objectionsToGoing } from './terrain';
import { losingVehicles } from './transport';
import type { Attack, Match, Played, Types } from './types';
import { activeBases, parsed } from './units';
import { facingQuestion, strike } from './view';

const SETTING_OFF = {
  OPEN: ['From open ground', {}],
  TERRAIN: ['Out of terrain that conceals it', { fromTerrain: true }],
} as const;

function roundOf(match: Match, unit: Played, target: Played, counterattacking: boolean): Attack {
  const apart = knownDistance(match, unit, target);
  const distance = apart === undefined || apart > TOUCHING ? apart : 0;
  return { kind: 'MELEE', attacker: unit, target, counterattacking, distance, night: match.notes.flag('night') };
}

function closing(target: Played, counterattacking: boolean): MoveOrder<Types> {
  return { kind: counterattacking ? 'COUNTERATTACK' : 'CHARGE', onto: target };
}

/** Why the unit could not strike at this enemy, or could not get to it. */
export function objectionsToAssault(
  match: Match,
  unit: Played,
  target: Played,
  counterattacking = false,
): readonly Objection[] {
  const round = roundOf(match, unit, target, counterattacking);
  const objections = judged(match, { input: { ...round, distance: round.distance ?? CHARGE } });
  if (objections.length > 0 || !match.measured || round.distance === 0) return objections;
  return objectionsToGoing(
    match,
    unit,
    closing(target, counterattacking),
    counterattacking ? { moveOwed: 'COUNTERATTACK' } : {},
  );
}

/** On a real table the distance is asked for only now. If that bars the assault, the player may try again. */
export function fightOption(
  match: Match,
  unit: Played,
  target: Played,
  counterattacking: boolean,
  tryAgain: () => void,
): Choice {
  const value = (): void => {
    distanceBetween(match, unit, target);
    const refused = match.measured ? [] : objections();
    if (refused.length === 0) return fightRound(match, unit, target, counterattacking);
    tellRefused(match, refused, unit, target);
    tryAgain();
  };
  const round = roundOf(match, unit, target, counterattacking);
  const { leadsTo } =
    round.distance === undefined ? { leadsTo: undefined } : leadingTo(match, () => ({ input: round }));
  const label = counterattacking ? `${unit.name} counterattacks ${target.name}` : `Charge ${target.name}`;
  const objections = (): readonly Objection[] => objectionsToAssault(match, unit, target, counterattacking);
  return {
    key: 'fight',
    name: counterattacking ? 'COUNTERATTACK' : 'CHARGE',
    label,
    unit,
    target,
    value,
    leadsTo,
    objections,
  };
}

/** How many teams strike, how many they touch, and how many are near enough to fight on. */
function teamsFighting(match: Match, unit: Played, target: Played, round: Attack): Attack {
  const inContact = round.distance === 0;
  const able = assaultingTeams(
    parsed(match, unit),
    { counterattacking: round.counterattacking, inContact },
    match.newReferee(),
  ).length;
  const theirs = target.input.teams;
  if (!match.measured) {
    const ask = (key: string, text: string, least: number, most: number): number =>
      askCount(match, about(unit, key, text), least, most);
    const teamsInContact = ask(
      'teams-in-contact',
      `How many teams of ${unit.name} get into the fight?`,
      1,
      Math.max(1, able),
    );
    const validTargets = ask('defenders-in-contact', `How many teams of ${target.name} do they touch?`, 1, theirs);
    const reach = `How many teams of ${target.name} are within ${match.referee.length(CHARGE)} of them, those included?`;
    return { teamsInContact, validTargets, teamsInReach: ask('teams-in-reach', reach, validTargets, theirs) };
  }
  const own = activeBases(unit);
  const touching = own.filter((base) => gapTo(base, target.bases) <= TOUCHING);
  // Infantry fight through a friend who is in contact.
  const fighting = unit.input.type === 'INFANTRY' ? own.filter((base) => gapTo(base, touching) <= BESIDE) : touching;
  const within = (gap: number): number => Math.max(1, target.bases.filter((base) => gapTo(base, own) <= gap).length);
  return {
    teamsInContact: clamp(fighting.length, 1, Math.max(1, able)),
    validTargets: within(TOUCHING),
    teamsInReach: within(CHARGE),
  };
}

/** Bases that Umpire has gathered round a leader stand this near, and count as touching. */
const BESIDE = 0.15;

function breakOff(match: Match, unit: Played, from: Played): void {
  if (!unit.onTable) return;
  askSpeeds(match, unit);
  match.update(unit, { moveOwed: 'BREAK_OFF' });
  const clear = `over ${match.referee.length(CLEAR)} from ${from.name}`;
  if (unit.input.teams > unit.input.bailedOut)
    go(match, unit, { kind: 'BREAK_OFF', text: `${unit.name} breaks off, to ${clear}.` });
  const caught = unit.bases.filter((base) => from.onTable && gapTo(base, from.bases) < CLEAR - TOUCHING);
  const asked = about(unit, 'teams-caught', `How many teams of ${unit.name} could not get ${clear}?`);
  const teamsCaught = match.measured ? caught.length : askCount(match, asked, 0, unit.input.teams);
  unit.bases = [...unit.bases.filter((base) => !caught.includes(base)), ...caught];
  losingVehicles(match, unit, () => ruleOn(match, { action: 'breakOff', input: { unit, teamsCaught } }));
}

/** Falling back from a stopped charge, or consolidating after a win. */
function drawClear(match: Match, unit: Played, kind: 'FALL_BACK' | 'CONSOLIDATE'): void {
  if (!unit.onTable || unit.input.teams === unit.input.bailedOut) return;
  const make = (): void => {
    match.update(unit, { moveOwed: kind });
    const text = `${unit.name} ends at least ${match.referee.length(APPROACH_LIMIT)} from enemies.`;
    const moved = go(match, unit, { kind, optional: kind === 'CONSOLIDATE', text });
    match.update(unit, { moveOwed: undefined, dugIn: unit.input.dugIn && !moved });
  };
  if (match.measured || kind === 'FALL_BACK') return make();
  offer(match, about(unit, 'consolidate', `Does ${unit.name} consolidate?`), () => [
    { key: 'move', name: kind, label: 'Consolidate', value: make },
    pass('Stay where it is'),
  ]);
}

/** The defenders who will fight on. Any whose card has no Counterattack rating, or who fail, break off. */
function reply(match: Match, unit: Played, defenders: readonly Played[], result?: Resolved<Types>): Played[] {
  const standing = defenders.filter(({ onTable }) => onTable);
  let tested = result?.details.counterattacking === undefined ? undefined : result;
  let fighting = standing;
  if (!tested) {
    fighting = standing.filter(({ input }) => input.counterattack !== undefined && input.teams > input.bailedOut);
    const [first, ...nearby] = fighting;
    tested = first && ruleOn(match, { action: 'counterattack', input: { unit: first, nearby } });
  }
  const breaking = tested?.moves.filter(({ kind }) => kind === 'BREAK_OFF').map((owed) => owed.unit) ?? [];
  const staying = fighting.filter((each) => !breaking.includes(each));
  for (const each of standing) if (!staying.includes(each)) breakOff(match, each, unit);
  return staying;
}

/** Notes who fights the next round, or ends the assault with the attacker's win. */
function goOn(match: Match, unit: Played, fighting: readonly Played[]): void {
  if (fighting.length === 0 || !unit.onTable) return drawClear(match, unit, 'CONSOLIDATE');
  match.notes.set(
    'assault',
    [unit, ...fighting].map(({ id }) => id),
  );
}

/** One round of an assault: the move into contact, defensive fire, the blows and the defenders' test. */
function fightRound(match: Match, unit: Played, target: Played, counterattacking: boolean): void {
  let round = roundOf(match, unit, target, counterattacking);
  const seenBy = recordOf(sight(match, target, unit)?.attack);
  const seen = recordOf(sight(match, unit, target)?.attack);
  if (match.measured)
    round = {
      ...round,
      fromTerrain: seenBy.concealed === true,
      throughSmoke: seen.throughSmoke === true,
      facing: seen.facing === 'SIDE' ? 'SIDE' : 'FRONT',
    };
  else {
    askFigures(match, { input: round });
    round = askAbout(
      match,
      unit,
      target,
      { key: 'charge-from', text: `Where does ${unit.name} charge from?`, answers: SETTING_OFF },
      round,
    );
    round = askAbout(match, unit, target, facingQuestion(unit, target), round);
  }
  if (round.distance !== 0) {
    if (counterattacking) match.update(unit, { moveOwed: 'COUNTERATTACK' });
    const moved = go(match, unit, closing(target, counterattacking));
    if (!moved || (measure(match, unit, target) ?? 0) > TOUCHING) {
      match.update(unit, {
        moveOwed: undefined,
        moved: unit.input.moved || (moved !== undefined && !counterattacking),
      });
      match.tell('refused', `${unit.name} does not reach ${target.name}.`, { unit, target });
      if (counterattacking) breakOff(match, unit, target);
      return;
    }
    rememberDistance(match, unit, target, 0);
  }
  if (!unit.onTable || !target.onTable) return;
  const friends = match.friendsOf(target).filter(({ input }) => input.type !== 'AIRCRAFT' && input.weapons.length > 0);
  const nearTarget = friends.filter((friend) => isWithin(match, unit, friend, DEFENSIVE_RANGE)).slice(0, LIMITS.units);
  const defenders = [target, ...nearTarget];
  const fighting = teamsFighting(match, unit, target, round);
  for (const defender of defenders) {
    askCounterattack(match, defender);
    findCommander(match, defender);
  }
  const result = losingVehicles(match, unit, () => strike(match, unit, target, { ...round, ...fighting, nearTarget }));
  if (!result || result.details.chargeStopped) return drawClear(match, unit, 'FALL_BACK');
  goOn(
    match,
    unit,
    reply(
      match,
      unit,
      defenders,
      result.winner === 'ATTACKER' ? { ...result, details: { counterattacking: [] } } : result,
    ),
  );
}

/** The next round of the assault that is under way: one of the defenders strikes back, or they all break off. */
export function counterattackRound(match: Match): void {
  const [last, ...waiting] = match.notes.list('assault').map((id) => match.find(id));
  match.notes.set('assault', undefined);
  const defenders = waiting.flatMap((unit) => (unit?.onTable ? [unit] : []));
  const [first] = defenders;
  if (!last?.onTable || !first) return;
  // Defenders who cannot strike, such as Heavy Weapons out of contact, may stand while the attacker tests to come on again.
  const standFast = (): void => {
    askCounterattack(match, last);
    findCommander(match, last);
    goOn(match, first, reply(match, first, [last]));
  };
  const cannotStand = (): readonly Objection[] =>
    defenders.some((unit) => objectionsToAssault(match, unit, last, true).length === 0)
      ? [{ code: 'CANNOT_ACT', message: 'Defenders who can strike back must do so, or break off.' }]
      : objectionsToAssault(match, last, first, true);
  const fought = offer(match, about(first, 'counterattack', `Who strikes back at ${last.name}?`), () => [
    ...defenders.map((unit) => fightOption(match, unit, last, true, () => goOn(match, last, defenders))),
    { key: 'act', name: 'STAND', label: 'Stand without striking', value: standFast, objections: cannotStand },
    pass('Break off'),
  ]);
  if (fought) return;
  for (const unit of defenders) breakOff(match, unit, last);
  drawClear(match, last, 'CONSOLIDATE');
}
