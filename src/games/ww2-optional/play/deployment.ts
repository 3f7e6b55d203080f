import { along, type Base, clearance, directionAt } from '../../../engine/board/plane';
import { listOf } from '../../../engine/core/lists';
import { whollyInZone } from '../../../engine/kit';
import { tableOf } from '../../../engine/movement';
import {
  about,
  type Choice,
  choose,
  deploy,
  described,
  move,
  type MoveOrder,
  offer,
  overlaps,
  pass,
} from '../../../engine/play';
import { resolve, rollDice, rounded, tableFor, zoneOf } from '../../../engine/play';
import { parachuteDrop } from '../actions/transport';
import { scatterDie } from '../conventions';
import { hiddenUnits } from '../rules/set-up';
import { offerNext } from './activation';
import { hideOption } from './hiding';
import { goFreely } from './moving';
import { shotOptions } from './shooting';
import { emptyWrecks } from './transport';
import type { Match, Played, Types } from './types';
import { foundEnemies, has, isVehicle, mayTake, parsed, reveal } from './units';

const CLOCK = 12;

function hidingInWords(match: Match, unit: Played): string {
  const where = isVehicle(unit) ? 'behind a building or other terrain' : 'in woods, ruins or other cover';
  return match.measured
    ? `Set ${unit.name} down ${where}.`
    : `Put down two numbered markers ${where}, and note which it is under.`;
}

function setDown(match: Match, unit: Played, order: Omit<MoveOrder<Types>, 'kind'> = {}): void {
  if (has(match, unit, hiddenUnits)) {
    if (move(match, unit, { kind: 'DEPLOY', text: hidingInWords(match, unit), ...order })) return;
    reveal(match, unit, 'there is nowhere for it to hide');
  }
  if (!move(match, unit, { kind: 'DEPLOY', ...order })) deploy(match, unit);
}

/** Paratroopers who are to drop stay in reserve until everybody else is down. */
export function deployUnit(match: Match, unit: Played): void {
  if (!mayTake(match, unit, parachuteDrop)) {
    setDown(match, unit);
    return;
  }
  const drops = choose<Types, true | undefined>(match, about(unit, 'drop', `Does ${unit.name} land by parachute?`), [
    { key: 'act', name: 'PARACHUTE', label: 'Land by parachute', value: true },
    pass('Deploy with the rest'),
  ]);
  const zone = whollyInZone(zoneOf(match, unit.player));
  if (drops) unit.notes.set('drops', true);
  else setDown(match, unit, { adjust: (way) => ({ ...way, endIn: [...(way.endIn ?? []), zone] }) });
}

export function offerHiding(match: Match, unit: Played): void {
  offer(match, about(unit, 'hide', `Does ${unit.name} start hidden?`), () => [
    hideOption(match, unit),
    pass('Start in view'),
  ]);
}

/** Each model after the first goes where its dice send it, or as far that way as there is a place to stand. */
function scatter(match: Match, unit: Played, distances: readonly number[]): void {
  const [first] = unit.bases;
  const way = described(match, unit, { kind: 'DEPLOY' }).move;
  if (!first || !way || distances.length === 0) return;
  match.referee.choose(scatterDie);
  const hours = rollDice(
    match,
    about(unit, 'scatter-die', 'Roll a D12 for the direction of each model, as the hours of a clock.'),
    distances.length,
    CLOCK,
  );
  const { width, height, terrain, others } = tableOf(tableFor(match, unit), match.referee);
  const barred = terrain.filter((piece) => 'terrain' in way && way.terrain?.(piece)?.barred);
  distances.forEach((inches, index) => {
    const taken = [...others.map(({ at }) => at), ...unit.bases.filter((_, each) => each !== index + 1)];
    const isFree = (base: Base): boolean =>
      Math.min(base.x, base.y, width - base.x, height - base.y) >= base.radius &&
      !overlaps(base, taken) &&
      barred.every(({ outline }) => clearance(outline, base) >= base.radius);
    const direction = directionAt(Math.PI / 2 - (2 * Math.PI * (hours[index] ?? 0)) / CLOCK);
    const landed = listOf(2 * inches, (back) => ({
      ...first,
      ...rounded(along(first, direction, inches - back / 2)),
    })).find(isFree);
    if (landed && index + 1 < unit.bases.length) unit.bases = unit.bases.with(index + 1, landed);
  });
}

export function land(match: Match, unit: Played): void {
  setDown(match, unit, { text: `Put the first model of ${unit.name} down, anywhere on the table.` });
  if (!unit.onTable) return;
  const distances =
    resolve(match, { action: 'parachuteDrop', input: { unit } })?.moves.map(({ distance = 0 }) =>
      Math.round(distance),
    ) ?? [];
  const text = `Its other models land ${distances.map(match.referee.length).join(', ')} from the first, each where a scatter die points.`;
  if (match.measured) scatter(match, unit, distances);
  else move(match, unit, { kind: 'SCATTER', text });
  match.update(unit, { movesOwed: undefined });
}

/** Gives whether the unit may have more to fire. */
export function fireFreeRound(match: Match, unit: Played): boolean {
  const targets = (): Played[] => foundEnemies(match, unit).filter(({ notes }) => notes.flag('drops'));
  const asked = about(unit, 'free-round', `Does ${unit.name} fire at the paratroopers as they land?`);
  const choices = (): Choice[] => shotOptions(match, unit, targets(), { freeRound: true });
  return targets().length > 0 && offerNext(match, unit, asked, choices, 'Hold its fire');
}

export function makeFreeMove(match: Match, unit: Played): void {
  const own = parsed(match, unit);
  if (!match.referee.one('freeMove', own, { asUnit: own.keywords })) return;
  offer(match, about(unit, 'free-move', `Does ${unit.name} make its free move?`), () => [
    { key: 'move', name: 'FREE_MOVE', label: 'Move', value: () => goFreely(match, unit, { kind: 'FREE_MOVE' }) },
    pass('Stay where it is'),
  ]);
  emptyWrecks(match);
}
