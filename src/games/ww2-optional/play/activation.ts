import type { Objection } from '../../../engine/kit';
import { about, type Asked, type Choice, objectionsOf, offer, pass, resolve } from '../../../engine/play';
import { activation, diggingIn } from '../conventions';
import { speedsOf } from '../movement/speeds';
import { checkFree } from '../unit';
import { bombardingOptions } from './bombarding';
import { fieldworkOptions } from './fieldworks';
import { askChargeRange, askRanges } from './figures';
import { settleAfloat } from './ground';
import { hideOption, revealOptions } from './hiding';
import { chargeOptions } from './melee';
import { moveOptions } from './moving';
import { shotOptions } from './shooting';
import { boardOptions, emptyWrecks, getOutOption } from './transport';
import type { Match, Played } from './types';
import { actOption, foundEnemies, isVehicle, objectionsToMoving, parsed } from './units';

/**
 * Offers a unit's choices, and gives false once its player passes or none is left. Each is offered once from any one
 * place, so that one which came to nothing cannot be taken for ever.
 */
export function offerNext(
  match: Match,
  unit: Played,
  asked: Asked,
  choices: () => readonly Choice[],
  done: string,
): boolean {
  const taken = unit.notes.list('taken');
  const once = (choice: Choice): Choice => {
    if (!choice) return undefined;
    const id = [choice.label, choice.target?.index, unit.input.moved].join();
    const take = (): void => {
      unit.notes.set('taken', [...taken, id]);
      choice.value?.();
    };
    return !taken.includes(id) && { ...choice, value: take };
  };
  askRanges(match, unit);
  const goesOn = unit.inGame && offer(match, asked, () => [...choices().map(once), pass(done)]);
  if (!goesOn) unit.notes.set('taken', undefined);
  emptyWrecks(match);
  return goesOn;
}

/** A speed that was given as the mounted one is forgotten with the horses, and asked for again on foot. */
function dismountOption(match: Match, unit: Played): Choice {
  const request = { action: 'dismount', input: { unit } };
  const dismount = (): void => {
    const { open, road, rough, charge } = speedsOf(parsed(match, unit), match.newReferee());
    if (!resolve(match, request) || unit.input.move !== open) return;
    const onFoot = (given?: number, mounted?: number): number | undefined => (given === mounted ? undefined : given);
    const { roadMove, roughMove, chargeMove } = unit.input;
    match.update(unit, {
      move: undefined,
      roadMove: onFoot(roadMove, road),
      roughMove: onFoot(roughMove, rough),
      chargeMove: onFoot(chargeMove, charge),
    });
  };
  return { ...actOption(match, 'DISMOUNT', 'Dismount, for good', request), value: dismount };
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
  const objections = (): Objection[] => [
    ...objectionsOf(match, (referee) => checkFree(parsed(match, unit), ['DIG_IN'], 'CANNOT_ACT', referee)),
    ...objectionsToMoving(match, unit),
  ];
  return { key: 'order', name: 'DIG_IN', label: 'Dig in', value: digIn, objections };
}

function choicesOf(match: Match, unit: Played): Choice[] {
  const vehicle = match.find(unit.aboard);
  if (vehicle) return [getOutOption(match, unit, vehicle)];
  if (!unit.onTable || unit.notes.flag('spent')) return [];
  return [
    ...(unit.input.moved ? [] : moveOptions(match, unit)),
    ...shotOptions(match, unit, foundEnemies(match, unit)),
    ...chargeOptions(match, unit),
    ...bombardingOptions(match, unit),
    ...fieldworkOptions(match, unit),
    ...revealOptions(match, unit),
    ...(unit.input.moved ? [] : boardOptions(match, unit)),
    unit.input.type === 'CAVALRY' && dismountOption(match, unit),
    hideOption(match, unit),
    digInOption(match, unit),
  ];
}

/** One thing that an activated unit does. Gives false once it has finished. */
export function act(match: Match, unit: Played): boolean {
  match.referee.choose(activation);
  if (match.measured && unit.onTable) {
    settleAfloat(match, unit);
    // Without it, every enemy on the table would have to be offered as a charge.
    askChargeRange(match, unit);
  }
  const asked = about(unit, 'act', `What does ${unit.name} do?`);
  return offerNext(match, unit, asked, () => choicesOf(match, unit), 'End its activation');
}
