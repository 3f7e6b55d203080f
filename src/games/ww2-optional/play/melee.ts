import { Refusal } from '../../../engine/core/refusal';
import type { Objection } from '../../../engine/kit';
import { about, type Choice, choose, distanceBetween, knownDistance, matters } from '../../../engine/play';
import { objectionsOf, objectionsToMove, rememberDistance, type Request, resolve } from '../../../engine/play';
import type { Resolved } from '../../../engine/play';
import { checkOnFoot } from '../actions/cavalry';
import { checkChargeOut } from '../attack/engagement';
import { handWeaponsOf } from '../attack/hand-weapons';
import { checkCharge } from '../attack/melee';
import { contact } from '../conventions';
import { CANNOT_WOUND } from '../inputs/unit';

import type { Engagement } from '../types';
import { ANY_ROLL, ask, askChargeRange, askSpeeds, type Figure, known, toWoundInMelee } from './figures';
import { shelterOf, TOUCHING } from './ground';
import { go, makeMove, makeMoves } from './moving';
import { cannotWound } from './shooting';
import type { Attack, Match, Played, Types } from './types';
import { foundEnemies, isNearVehicle, objectionsToMoving, parsed, refuses } from './units';

type Approach = Pick<Engagement, 'distance' | 'shelter' | 'attackerShelter'>;
type Purpose = 'FIGHT' | 'DISRUPT';

/** The hand weapons that the unit must choose between, if it must. */
function handWeapons(match: Match, unit: Played): readonly string[] {
  try {
    handWeaponsOf(parsed(match, unit), unit.input.models, undefined, 'using', match.newReferee());
    return [];
  } catch (error) {
    if (error instanceof Refusal && error.details.choices) return error.details.choices;
    throw error;
  }
}

/** A rider with both lance and sabre picks one for the turn. */
function askHandWeapon(match: Match, unit: Played): string[] | undefined {
  const names = handWeapons(match, unit);
  const options = names.map((name) => ({ key: 'answer', name, label: name, value: name }));
  const asked = about(unit, 'hand-weapon', `What does ${unit.name} fight with this turn?`);
  const name = unit.notes.oneOf('hand weapon', names) ?? choose(match, asked, options);
  unit.notes.set('hand weapon', name);
  return name === undefined ? undefined : [name];
}

function woundFigure(match: Match, unit: Played, target: Played): Figure {
  const own = parsed(match, unit);
  return toWoundInMelee(match, unit, target, match.newReferee().one('strength', own, { asUnit: own.keywords }));
}

/** The charge as far as it is known, and as favourable as it could be where it is not. */
function approachOf(match: Match, unit: Played, target: Played): Approach {
  const apart = knownDistance(match, unit, target) ?? 0;
  const distance = apart <= TOUCHING ? 0 : apart;
  return { distance, shelter: shelterOf(match, target, false), attackerShelter: shelterOf(match, unit, false) };
}

function fightOf(match: Match, attacker: Played, target: Played, more: Attack = {}): Request {
  const [using, targetUsing] = [attacker, target]
    .map((unit) => handWeapons(match, unit))
    .map(([first]) => (first ? [first] : undefined));
  const input: Attack = {
    kind: 'MELEE',
    attacker,
    target,
    using,
    targetUsing,
    woundOn: ANY_ROLL,
    ...approachOf(match, attacker, target),
    ...more,
  };
  return { input };
}

/** A charge takes the unit's move, unless it is in contact already. The ground is searched last, as that is costly. */
function objectionsToCharge(match: Match, unit: Played, onto: Played, purpose: Purpose): readonly Objection[] {
  const isInContact = (knownDistance(match, unit, onto) ?? Infinity) <= TOUCHING;
  if (!isInContact && unit.input.moved) return objectionsToMoving(match, unit);
  const [attacker, target, approach] = [parsed(match, unit), parsed(match, onto), approachOf(match, unit, onto)];
  const ruled = objectionsOf(match, (referee) => {
    referee.turnTo('MELEE');
    // A distance that nobody has given is short, but still takes a move.
    const distance = isInContact ? 0 : Math.max(approach.distance ?? 0, TOUCHING);
    checkCharge({ kind: 'MELEE', attacker, target, ...approach, distance }, referee);
    checkChargeOut(attacker, approach.attackerShelter, 'attackerShelter', referee);
    if (purpose === 'DISRUPT') checkOnFoot(target, referee);
  });
  const isSettled = ruled.length > 0 || isInContact || !match.measured;
  return isSettled ? ruled : objectionsToMove(match, unit, { kind: 'CHARGE', onto });
}

/** Asks all that the charge hangs on, for as long as it is on. If it proves impossible, the players are told. */
function canCharge(match: Match, unit: Played, target: Played, purpose: Purpose): boolean {
  if (match.measured) {
    askSpeeds(match, unit);
    return true;
  }
  const objections = (): readonly Objection[] => objectionsToCharge(match, unit, target, purpose);
  for (const each of [unit, target]) shelterOf(match, each, objections().length === 0);
  if (objections().length === 0 && distanceBetween(match, unit, target) > TOUCHING) askChargeRange(match, unit);
  return !refuses(match, objections(), unit, target);
}

/** Brings the unit into contact, and gives the charge as its ruling takes it. Undefined if it never gets there. */
function close(match: Match, unit: Played, target: Played): Approach | undefined {
  const approach = approachOf(match, unit, target);
  unit.notes.set('retreated', undefined);
  if (approach.distance && !go(match, unit, { kind: 'CHARGE', onto: target })) return undefined;
  unit.notes.set('spent', true);
  // Mines or a trench may have ended the charge, or the riders' nerve.
  if (!unit.onTable || (approach.distance && unit.input.stuck) || unit.notes.flag('retreated')) return undefined;
  match.referee.choose(contact);
  rememberDistance(match, unit, target, 0);
  return approach;
}

/** At a trench, the foremost models are taken to be those who killed their men: they may step in, and the others go back. */
function giveGround(match: Match, ruling: Resolved<Types>, attacker: Played): void {
  for (const owed of ruling.moves) {
    const { unit, forced } = owed;
    const killed = ruling.measure(unit === attacker ? 'CASUALTIES' : 'ATTACKER_CASUALTIES');
    if (forced) unit.bases = unit.bases.toReversed();
    makeMove(match, owed, forced ? killed : Math.max(0, unit.input.models - killed));
    if (forced) unit.bases = unit.bases.toReversed();
  }
}

function fight(match: Match, unit: Played, target: Played): void {
  if (!canCharge(match, unit, target, 'FIGHT')) return;
  const woundRoll = (winner: Played, loser: Played): number => {
    match.update(winner, { nearVehicle: isNearVehicle(match, winner, true) });
    return ask(match, woundFigure(match, winner, loser));
  };
  const isFutile = ask(match, woundFigure(match, unit, target)) === CANNOT_WOUND;
  const approach =
    !refuses(match, isFutile ? cannotWound(unit.name, target.name) : [], unit, target) && close(match, unit, target);
  if (!approach) return;
  const request = (more: Attack): Request => fightOf(match, unit, target, { ...approach, ...more });
  const woundOn = Math.min(woundRoll(unit, target), CANNOT_WOUND - 1);
  const isKnown = known(match, woundFigure(match, target, unit)) !== undefined;
  const strikesBack =
    isKnown || matters(match, request({ targetWoundOn: ANY_ROLL }), request({ targetWoundOn: CANNOT_WOUND }));
  const targetWoundOn = strikesBack ? woundRoll(target, unit) : CANNOT_WOUND;
  const [using, targetUsing] = [unit, target].map((each) => askHandWeapon(match, each));
  const ruling = resolve(match, request({ woundOn, targetWoundOn, using, targetUsing }));
  if (ruling) giveGround(match, ruling, unit);
}

function disrupt(match: Match, unit: Played, target: Played): void {
  const approach = canCharge(match, unit, target, 'DISRUPT') && close(match, unit, target);
  if (!approach) return;
  const input = { unit, target, distance: approach.distance, shelter: approach.shelter };
  makeMoves(
    match,
    resolve(match, { action: 'disruptFormation', input, opening: `${unit.name} rides through ${target.name}:` }),
  );
}

export function chargeOptions(match: Match, unit: Played): Choice[] {
  return foundEnemies(match, unit).flatMap((target): Choice[] => {
    const roll = (winner: Played, loser: Played): number | undefined => known(match, woundFigure(match, winner, loser));
    const oddsFrom = (): Request | undefined => {
      const [woundOn, targetWoundOn] = [roll(unit, target), roll(target, unit)];
      return woundOn && targetWoundOn ? fightOf(match, unit, target, { woundOn, targetWoundOn }) : undefined;
    };
    return [
      {
        key: 'fight',
        name: 'CHARGE',
        label: `Charge ${target.name}`,
        target,
        value: () => fight(match, unit, target),
        objections: () =>
          roll(unit, target) === CANNOT_WOUND
            ? cannotWound(unit.name, target.name)
            : objectionsToCharge(match, unit, target, 'FIGHT'),
        oddsFrom,
      },
      unit.input.type === 'CAVALRY' && {
        key: 'fight',
        name: 'DISRUPT',
        label: `Ride through ${target.name}`,
        target,
        value: () => disrupt(match, unit, target),
        objections: () => objectionsToCharge(match, unit, target, 'DISRUPT'),
      },
    ];
  });
}
