import { clearance } from '../../../engine/board/plane';
import type { Objection } from '../../../engine/kit';
import { tableOf, type TableMove } from '../../../engine/movement';
import {
  about,
  awaitsDeployment,
  type Choice,
  deploy,
  deployNext,
  drawFromBag,
  edgeStrip,
  lift,
  move,
  objectionsTo,
  offer,
  pass,
  pickUnits,
  resolve,
  sees,
  standing,
  USUAL_TABLE,
} from '../../../engine/play';
import { coverOf } from '../movement/sight';
import { APART } from '../movement/terrain';
import { loadRound } from './ambush';
import { type Mission, missionOf } from './mission';
import { go } from './moving';
import type { Arrival } from './reserves';
import { transportsFor } from './transport';
import type { Match, Played } from './types';
import { boarding, parsed } from './units';

/** Units that set up ahead of their side keep so far from the enemy's that have done so. */
export const FORWARD_GAP = 12;

/** A unit that never moves is set up so near to its own edge. */
const EMPLACED_WITHIN = 12;

function isHeldBack(match: Match, unit: Played): boolean {
  const { notes } = standing(match, unit);
  return notes.has('arrives') && notes.text('arrives') !== 'FIRST_WAVE';
}

/** Why the unit and its passengers may not be kept back as well. */
function overHalf(match: Match, unit: Played): Objection[] {
  const force = match.unitsOf(unit.player);
  const held = force.filter((other) => standing(match, other) === unit || isHeldBack(match, other));
  return 2 * held.length > force.length
    ? [{ code: 'TOO_MANY', message: 'At most half of the units start in reserve.' }]
    : [];
}

function deployForward(match: Match, unit: Played): void {
  const rivals = match.enemiesOf(unit).filter(({ notes }) => notes.flag('forward'));
  const adjust = (way: TableMove): TableMove => ({
    ...way,
    others: (piece) => (rivals.some(({ id }) => id === piece.id) ? { endAway: FORWARD_GAP } : way.others?.(piece)),
  });
  const zone = edgeStrip(match, unit.player, (match.table ?? USUAL_TABLE).height / 2);
  const text = `Set ${unit.name} down in its own half, over ${match.referee.length(FORWARD_GAP)} from enemies that have done so.`;
  if (move(match, unit, { kind: 'DEPLOY', zone, adjust, text })) unit.notes.set('forward', true);
  else deploy(match, unit);
}

function missionOptions(match: Match, unit: Played, { firstWave }: Mission): Choice[] {
  const keepBack = (name: Arrival, label: string): Choice => ({
    key: 'act',
    name,
    label,
    value: () => unit.notes.set('arrives', name),
    objections: () => (name === 'FIRST_WAVE' ? [] : overHalf(match, unit)),
  });
  const goesForward = match.referee.one('deploysIn', undefined, { asUnit: parsed(match, unit).keywords }) !== undefined;
  return [
    firstWave.includes(unit.player) && keepBack('FIRST_WAVE', 'In the first wave'),
    goesForward && {
      key: 'move',
      name: 'FORWARD',
      label: 'Anywhere in its own half',
      value: () => deployForward(match, unit),
    },
    keepBack('RESERVE', 'In reserve'),
    keepBack('LEFT', 'Outflanking on the left'),
    keepBack('RIGHT', 'Outflanking on the right'),
  ];
}

function place(match: Match, unit: Played): void {
  if (match.referee.one('startsOnTable', undefined, { asUnit: parsed(match, unit).keywords })) {
    const text = `Set ${unit.name} down within ${match.referee.length(EMPLACED_WITHIN)} of its own edge.`;
    if (move(match, unit, { kind: 'DEPLOY', zone: edgeStrip(match, unit.player, EMPLACED_WITHIN), text })) return;
  }
  const mission = missionOf(match);
  const aboard = (transport: Played): Choice => ({
    key: 'act',
    name: 'BOARD',
    label: `With ${transport.name}`,
    target: transport,
    value: () => lift(match, unit, transport),
    objections: () => [
      ...objectionsTo(match, boarding(match, unit, transport)),
      ...(isHeldBack(match, transport) ? overHalf(match, unit) : []),
    ],
  });
  offer(match, about(unit, 'set-up', `Where does ${unit.name} start?`), () => [
    !mission?.firstWave.includes(unit.player) && {
      key: 'move',
      name: 'DEPLOY',
      label: 'In its zone',
      value: () => deploy(match, unit),
    },
    ...(mission ? missionOptions(match, unit, mission) : []),
    ...transportsFor(match, unit).map(aboard),
  ]);
}

/** One unit's deployment. It gives false once every unit has had its turn. */
export function deployOne(match: Match): boolean {
  const waiting = (player: string): Played[] => match.unitsOf(player).filter(awaitsDeployment);
  const drawn = missionOf(match)?.byDraw ? drawFromBag(match, (player) => waiting(player).length) : undefined;
  return deployNext(match, (unit) => place(match, unit), undefined, drawn === undefined ? match.units : waiting(drawn));
}

/** On a measured table: half of its bases are in or against cover, or the enemy is there and sees none of them. */
function mayHide(match: Match, unit: Played): boolean {
  const referee = match.newReferee();
  const cover = tableOf(match.table, referee).terrain.filter((piece) => coverOf(piece, referee) !== 'NONE');
  const covered = unit.bases.filter((base) =>
    cover.some(({ outline }) => clearance(outline, base) <= base.radius + APART),
  );
  const enemies = match.enemiesOf(unit);
  return (
    2 * covered.length >= unit.bases.length ||
    (enemies.length > 0 && !enemies.some((enemy) => sees(match, enemy, unit)))
  );
}

export function hideUnits(match: Match): void {
  for (const player of missionOf(match)?.hiding ?? []) {
    const able = match
      .unitsOf(player)
      .filter((unit) => unit.onTable && !unit.input.hidden && (!match.measured || mayHide(match, unit)));
    const asked = { player, key: 'hide', text: 'Which units, in cover or out of sight, start hidden?' };
    for (const unit of pickUnits(match, asked, able, 'No more')) match.update(unit, { hidden: true });
  }
}

const OPENINGS = { RUN: 'Make a Run move', AMBUSH: 'Start on Ambush' } as const;

/** Offers one unit the order that a rule gives it before the first turn. It gives false once none is left. */
export function openingOrder(match: Match): boolean {
  const ordersOf = (unit: Played): (keyof typeof OPENINGS)[] => {
    const own = parsed(match, unit);
    return (['RUN', 'AMBUSH'] as const).filter(
      (order) => match.referee.peek('orderedAtSetUp', { unit: own, order }, { asUnit: own.keywords }).length > 0,
    );
  };
  const unit = match.units.find((each) => each.onTable && !each.notes.flag('opened') && ordersOf(each).length > 0);
  if (!unit) return false;
  unit.notes.set('opened', true);
  const option = (order: keyof typeof OPENINGS): Choice => {
    const request = { action: 'orderTest', input: { unit, order, beforeGame: true } };
    const value = (): void => {
      if (!resolve(match, request)) return;
      if (order === 'AMBUSH') loadRound(match, unit);
      else {
        go(match, unit, { kind: order, optional: true });
        match.update(unit, { order: undefined });
      }
    };
    return { key: 'order', name: order, label: OPENINGS[order], value, leadsTo: () => request };
  };
  const asked = about(unit, 'opening-order', `What does ${unit.name} do before the first turn?`);
  offer(match, asked, () => [...ordersOf(unit).map(option), pass('Nothing')]);
  return true;
}
