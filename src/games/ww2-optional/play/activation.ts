import { about, type Choice, distanceBetween, knownDistance, objectionsOf, offer, pass } from '../../../engine/play';
import { type Request, resolve } from '../../../engine/play';
import { activation, diggingIn } from '../conventions';
import { hiddenUnits } from '../rules/set-up';
import { checkFree } from '../unit';
import { bombardingOptions } from './bombarding';
import { fieldworkOptions } from './fieldworks';
import { askRanges } from './figures';
import { chargeOptions } from './melee';
import { moveOptions } from './moving';
import { shotOptions } from './shooting';
import { boardOptions, emptyWrecks, getOutOption } from './transport';
import type { Match, Played } from './types';
import { actOption, allows, has, isVehicle, objectionsToMoving, parsed } from './units';

/**
 * Offers a unit's choices until its player passes or none is left. Each is offered once from any one place, so that
 * one which came to nothing cannot be taken for ever.
 */
export function offerUntilDone(
  match: Match,
  unit: Played,
  text: string,
  choices: () => readonly Choice[],
  done: string,
): void {
  const taken = new Set<string>();
  const once = (choice: Choice): Choice => {
    if (!choice) return undefined;
    const id = [choice.label, choice.target?.id, unit.input.moved].join();
    const take = (): void => {
      taken.add(id);
      choice.value?.();
      emptyWrecks(match);
    };
    return !taken.has(id) && { ...choice, value: take };
  };
  const asked = about(unit, 'act', text);
  askRanges(match, unit);
  let goesOn = true;
  while (goesOn && unit.inGame) goesOn = offer(match, asked, () => [...choices().map(once), pass(done)]);
}

function revealOptions(match: Match, unit: Played): Choice[] {
  const request = (target: Played, distance = 0): Request => ({
    action: 'revealHidden',
    input: { unit, target, distance },
  });
  return match
    .enemiesOf(unit)
    .filter((enemy) => has(match, enemy, hiddenUnits))
    .map((target) => ({
      key: 'act',
      name: 'REVEAL',
      label: `Reveal ${target.name}`,
      target,
      value: () => resolve(match, request(target, distanceBetween(match, unit, target))),
      leadsTo: () => request(target, knownDistance(match, unit, target)),
    }));
}

function digInOption(match: Match, unit: Played): Choice {
  if (isVehicle(unit) || unit.notes.flag('dug in') || unit.input.shot || unit.input.moved) return undefined;
  const digIn = (): void => {
    match.referee.choose(diggingIn);
    unit.notes.set('dug in', true);
    unit.notes.set('spent', true);
    match.update(unit, { moved: true });
    match.tell('dug-in', `${unit.name} digs in, and is in cover until it moves.`, { unit });
  };
  const objections = () => [
    ...objectionsOf(match, (referee) => checkFree(parsed(match, unit), ['DIG_IN'], 'CANNOT_ACT', referee)),
    ...objectionsToMoving(match, unit),
  ];
  return { key: 'order', name: 'DIG_IN', label: 'Dig in', value: digIn, objections };
}

function choicesOf(match: Match, unit: Played): Choice[] {
  const vehicle = match.find(unit.aboard);
  if (vehicle) return [getOutOption(match, unit, vehicle)];
  if (!unit.onTable || unit.notes.flag('spent')) return [];
  const hiding = { action: 'hide', input: { unit } };
  return [
    ...(unit.input.moved ? [] : moveOptions(match, unit)),
    ...shotOptions(match, unit, match.enemiesOf(unit)),
    ...chargeOptions(match, unit),
    ...bombardingOptions(match, unit),
    ...fieldworkOptions(match, unit),
    ...revealOptions(match, unit),
    ...(unit.input.moved ? [] : boardOptions(match, unit)),
    unit.input.type === 'CAVALRY' &&
      actOption(match, 'DISMOUNT', 'Dismount, for good', { action: 'dismount', input: { unit } }),
    allows(match, hiding) && actOption(match, 'HIDE', 'Go into hiding', hiding),
    digInOption(match, unit),
  ];
}

export function activate(match: Match, unit: Played): void {
  match.referee.choose(activation);
  match.tell('activated', `${unit.name} is activated.`, { unit });
  offerUntilDone(match, unit, `What does ${unit.name} do?`, () => choicesOf(match, unit), 'End its activation');
}
