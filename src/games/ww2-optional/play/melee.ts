import { Refusal } from '../../../engine/core/refusal';
import type { Objection } from '../../../engine/kit';
import { about, type Choice, choose, distanceBetween, knownDistance, objectionsTo } from '../../../engine/play';
import { objectionsToMove, rememberDistance, type Request, resolve, tellRefused } from '../../../engine/play';
import { handWeaponsOf } from '../attack/hand-weapons';
import { CANNOT_WOUND } from '../inputs/unit';
import { speedsOf } from '../movement/speeds';
import { ANY_ROLL, ask, askSpeeds, type Figure, fillIn, known, toWoundInMelee } from './figures';
import { shelterOf, TOUCHING } from './ground';
import { go, makeMoves } from './moving';
import { cannotWound } from './shooting';
import type { Attack, Match, Played } from './types';
import { allows, isNearVehicle, objectionsToMoving, parsed } from './units';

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

function askHandWeapon(match: Match, unit: Played): string[] | undefined {
  const options = handWeapons(match, unit).map((name) => ({ key: 'answer', name, label: name, value: [name] }));
  return choose(match, about(unit, 'hand-weapon', `What does ${unit.name} fight with?`), options);
}

function woundFigure(match: Match, unit: Played, target: Played): Figure {
  const own = parsed(match, unit);
  return toWoundInMelee(match, unit, target, match.newReferee().one('strength', own, { asUnit: own.keywords }));
}

/** The charge as far as it is known, and as favourable as it could be where it is not. */
function approachOf(
  match: Match,
  unit: Played,
  target: Played,
): Pick<Attack, 'distance' | 'shelter' | 'attackerShelter'> {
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

function disruptionOf(match: Match, unit: Played, target: Played, more: Attack = {}): Request {
  const { distance, shelter } = { ...approachOf(match, unit, target), ...more };
  return { action: 'disruptFormation', input: { unit, target, distance, shelter } };
}

function chargeRange(match: Match, unit: Played): number | undefined {
  return speedsOf(parsed(match, unit), match.newReferee()).charge;
}

/** A charge takes the unit's move, unless it is in contact already. The ground is searched last, as that is costly. */
function objectionsToCharge(match: Match, unit: Played, target: Played, request: Request): readonly Objection[] {
  const ruled = objectionsTo(match, request);
  if (ruled.length > 0) return ruled;
  const apart = knownDistance(match, unit, target);
  if (apart !== undefined && apart <= TOUCHING) return [];
  const spent = objectionsToMoving(match, unit);
  if (spent.length > 0 || chargeRange(match, unit) === undefined) return spent;
  return objectionsToMove(match, unit, { kind: 'CHARGE', onto: target });
}

/** Brings the unit into contact, and gives the charge as its ruling takes it. Undefined if it never gets there. */
function close(match: Match, unit: Played, target: Played, requestOf: typeof fightOf): Attack | undefined {
  for (const each of [unit, target]) shelterOf(match, each, true);
  if (allows(match, requestOf(match, unit, target)) && distanceBetween(match, unit, target) > TOUCHING) {
    if (chargeRange(match, unit) === undefined) fillIn(match, unit, 'chargeMove', 'charge range');
    if (match.measured) askSpeeds(match, unit);
  }
  const objections = objectionsToCharge(match, unit, target, requestOf(match, unit, target));
  if (objections.length > 0) {
    tellRefused(match, objections, unit, target);
    return undefined;
  }
  const approach = approachOf(match, unit, target);
  unit.notes.set('retreated', undefined);
  if (approach.distance && !go(match, unit, { kind: 'CHARGE', onto: target })) return undefined;
  // Mines or a trench may have ended the charge, or the riders' nerve.
  const hasArrived = unit.onTable && !unit.input.stuck && !unit.notes.flag('retreated');
  unit.notes.set('spent', true);
  if (!hasArrived) return undefined;
  rememberDistance(match, unit, target, 0);
  return approach;
}

function fight(match: Match, unit: Played, target: Played): void {
  if (ask(match, woundFigure(match, unit, target)) === CANNOT_WOUND) {
    return tellRefused(match, cannotWound(unit.name, target.name), unit, target);
  }
  const approach = close(match, unit, target, fightOf);
  if (!approach) return;
  for (const each of [unit, target]) match.update(each, { nearVehicle: isNearVehicle(match, each, true) });
  const woundOn = Math.min(ask(match, woundFigure(match, unit, target)), CANNOT_WOUND - 1);
  const targetWoundOn = ask(match, woundFigure(match, target, unit));
  const [using, targetUsing] = [unit, target].map((each) => askHandWeapon(match, each));
  const ruling = resolve(
    match,
    fightOf(match, unit, target, { ...approach, woundOn, targetWoundOn, using, targetUsing }),
  );
  makeMoves(match, ruling, { staying: ruling?.measure('CASUALTIES') });
}

function disrupt(match: Match, unit: Played, target: Played): void {
  const approach = close(match, unit, target, disruptionOf);
  if (approach) makeMoves(match, resolve(match, disruptionOf(match, unit, target, approach)));
}

export function chargeOptions(match: Match, unit: Played): Choice[] {
  return match.enemiesOf(unit).flatMap((target): Choice[] => {
    const [woundOn, targetWoundOn] = [woundFigure(match, unit, target), woundFigure(match, target, unit)].map((each) =>
      known(match, each),
    );
    return [
      {
        key: 'fight',
        name: 'CHARGE',
        label: `Charge ${target.name}`,
        target,
        value: () => fight(match, unit, target),
        objections: () =>
          woundOn === CANNOT_WOUND
            ? cannotWound(unit.name, target.name)
            : objectionsToCharge(match, unit, target, fightOf(match, unit, target)),
        leadsTo: () =>
          woundOn && targetWoundOn ? fightOf(match, unit, target, { woundOn, targetWoundOn }) : undefined,
      },
      unit.input.type === 'CAVALRY' && {
        key: 'fight',
        name: 'DISRUPT',
        label: `Ride through ${target.name}`,
        target,
        value: () => disrupt(match, unit, target),
        objections: () => objectionsToCharge(match, unit, target, disruptionOf(match, unit, target)),
      },
    ];
  });
}
