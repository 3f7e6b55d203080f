import type { Objection } from '../../../engine/kit';
import {
  about,
  type Choice,
  distanceBetween,
  knownDistance,
  measure,
  type MoveOrder,
  offer,
  pass,
  rememberDistance,
  type Resolved,
  tellRefused,
} from '../../../engine/play';
import { CHARGE } from '../attack/melee/counterattack';
import { chargeAfterShooting } from '../conventions';
import { chargeIntoContact } from '../rules/assault';
import { breakOff, drawClear } from './breaking-off';
import { findCommander } from './command';
import { approach, IN_CONTACT, otherDefenders, teamsFighting, withDefenders } from './contact';
import { askCounterattack, askFigures, judged, leadingTo, ruleOn } from './figures';
import { strike } from './strike';
import { go, objectionsToGoing } from './terrain';
import { losingVehicles } from './transport';
import type { Attack, Match, Played, Types } from './types';

const NO_RATING: Objection = { code: 'CANNOT_ATTACK', message: 'Its card has a dash for its Assault rating.' };

function roundOf(match: Match, unit: Played, target: Played, counterattacking: boolean): Attack {
  const apart = knownDistance(match, unit, target);
  const distance = apart === undefined || apart > IN_CONTACT ? apart : 0;
  return { kind: 'MELEE', attacker: unit, target, counterattacking, distance, night: match.notes.flag('night') };
}

function closing(target: Played, counterattacking: boolean): MoveOrder<Types> {
  return { kind: counterattacking ? 'COUNTERATTACK' : 'CHARGE', onto: target };
}

function shotElsewhere(match: Match, unit: Played, target: Played): Objection[] {
  const shotAt = unit.notes.list('shot at');
  if (shotAt.length === 0 || shotAt.includes(target.id) || match.newReferee().choose(chargeAfterShooting)) return [];
  return [
    {
      code: 'CANNOT_TARGET',
      message: 'A unit that has shot charges only a unit that it shot at.',
      rule: chargeIntoContact,
    },
  ];
}

/** Why the unit could not strike at this enemy, or could not get to it. */
export function objectionsToAssault(
  match: Match,
  unit: Played,
  target: Played,
  counterattacking = false,
): readonly Objection[] {
  const round = roundOf(match, unit, target, counterattacking);
  const objections = [
    ...judged(match, { input: { ...round, distance: round.distance ?? CHARGE } }),
    ...(counterattacking ? [] : shotElsewhere(match, unit, target)),
    ...(unit.notes.flag('no assault') && unit.input.assault === undefined ? [NO_RATING] : []),
  ];
  if (objections.length > 0 || !match.measured || round.distance === 0) return objections;
  return objectionsToGoing(
    match,
    unit,
    closing(target, counterattacking),
    counterattacking ? { moveOwed: 'COUNTERATTACK' } : {},
  );
}

/** On a real table the distance is asked for only now. If that or a figure of the card bars the assault, the player may try again. */
export function fightOption(
  match: Match,
  unit: Played,
  target: Played,
  counterattacking: boolean,
  tryAgain: () => void,
): Choice {
  const value = (): void => {
    distanceBetween(match, unit, target);
    askFigures(match, { input: roundOf(match, unit, target, counterattacking) });
    const refused = objections();
    if (refused.length === 0) fightRound(match, unit, target, counterattacking);
    else {
      tellRefused(match, refused, unit, target);
      tryAgain();
    }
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
  const ids = [unit, ...fighting].map(({ id }) => id);
  if (fighting.length > 0 && unit.onTable) match.notes.set('assault', ids);
  else drawClear(match, unit, 'CONSOLIDATE');
}

/** One round of an assault: the move into contact, defensive fire, the blows and the defenders' test. */
function fightRound(match: Match, unit: Played, target: Played, counterattacking: boolean): void {
  const round = approach(match, unit, target, roundOf(match, unit, target, counterattacking));
  if (round.distance !== 0) {
    if (counterattacking) match.update(unit, { moveOwed: 'COUNTERATTACK' });
    const moved = go(match, unit, closing(target, counterattacking));
    if (!moved || (measure(match, unit, target) ?? 0) > IN_CONTACT) {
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
  const defenders = [target, ...otherDefenders(match, unit, target)];
  const fighting = teamsFighting(match, unit, target, round);
  for (const defender of defenders) {
    askCounterattack(match, defender);
    if (defender.input.counterattack !== undefined) findCommander(match, defender);
  }
  const attack = withDefenders(match, unit, defenders, { ...round, ...fighting });
  const result = losingVehicles(match, unit, () => strike(match, unit, target, attack));
  if (!result || result.details.chargeStopped) {
    drawClear(match, unit, 'FALL_BACK');
    return;
  }
  const answered = result.winner === 'ATTACKER' ? { ...result, details: { counterattacking: [] } } : result;
  goOn(match, unit, reply(match, unit, defenders, answered));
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
