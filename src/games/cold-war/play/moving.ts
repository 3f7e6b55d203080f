import { clearance } from '../../../engine/board/plane';
import type { Objection } from '../../../engine/kit';
import { about, askNumber, type Choice, described, type Moved, offer, pass, terrainOf } from '../../../engine/play';
import { MOVE_AT } from '../movement/speeds';
import { DASH_LIMIT } from '../movement/terrain';
import { LONGEST_APPROACH } from '../rules/assault';
import { askSpeeds, leadingTo, ruleOn } from './figures';
import { clearingOptions } from './minefields';
import { go, objectionsToGoing, orderFor } from './terrain';
import { mountOptions, MOVE_NAMES } from './transport';
import type { Match, Played, Types } from './types';

const ORDER_NAMES = {
  blitz: 'Blitz',
  crossHere: 'Cross Here',
  digIn: 'Dig In',
  followMe: 'Follow Me',
  shootAndScoot: 'Shoot and Scoot',
};

/** Giving an order: its test, any move that it allows, and `then`. */
export function orderOption(match: Match, unit: Played, action: keyof typeof ORDER_NAMES, then?: () => void): Choice {
  const request = { action, input: { unit } };
  const label = ORDER_NAMES[action];
  const give = (): void => {
    for (const { kind } of ruleOn(match, request)?.moves ?? []) go(match, unit, { kind, optional: true });
    then?.();
  };
  return {
    key: 'order',
    name: label.toUpperCase().replaceAll(' ', '_'),
    label,
    value: give,
    ...leadingTo(match, () => request),
  };
}

/** How far it went matters only past its card's speed or the longest approach to a charge, so only then is it asked. */
function distanceMoved(match: Match, unit: Played, moved: Moved<Types>, allowance: number): number | undefined {
  if (moved.distance !== undefined) return Math.min(allowance, Math.floor(moved.distance * 100) / 100);
  if (allowance <= Math.min(LONGEST_APPROACH, unit.input.speeds?.tactical ?? 0) || allowance === Infinity)
    return undefined;
  return askNumber(match, about(unit, 'distance-moved', `How far did ${unit.name} go?`), {
    least: 0,
    most: allowance,
    length: true,
  });
}

function moveAt(match: Match, unit: Played, kind: keyof typeof MOVE_NAMES): void {
  askSpeeds(match, unit);
  const dashed = kind !== 'TACTICAL';
  const clear = `It stays over ${match.referee.length(DASH_LIMIT)} from enemies in sight.`;
  const limit = unit.input.pinned ? 'It goes no nearer to an enemy in sight.' : dashed && clear;
  const allowance = described(match, unit, orderFor(match, unit, { kind })).move?.allowance ?? 0;
  const moved = go(match, unit, { kind, optional: true, text: match.measured || !limit ? undefined : limit });
  if (moved) {
    const far = dashed || unit.input.type === 'AIRCRAFT' ? undefined : distanceMoved(match, unit, moved, allowance);
    match.update(unit, { moved: true, dashed, distanceMoved: far, dugIn: false, goneToGround: false });
    match.notes.set('has just moved', unit.id);
  }
}

/** The unit that has just moved may go on with Follow Me. That is offered beside the next unit's move, to save a question. */
export function followingOn(match: Match): Choice {
  const unit = match.find(match.notes.text('has just moved'));
  const option =
    unit?.onTable && unit.input.type !== 'AIRCRAFT' && !unit.input.order && orderOption(match, unit, 'followMe');
  return option && { ...option, unit, label: `${unit.name} goes on with Follow Me` };
}

/** A Road Dash is offered on a measured table only to a unit that stands on a road. */
function offRoad(match: Match, unit: Played): Objection[] {
  const [first] = unit.bases;
  const onRoad =
    !first ||
    terrainOf(match).some(
      ({ kind, outline }) => (kind === 'ROAD' || kind === 'BRIDGE') && clearance(outline, first) <= 0,
    );
  return onRoad ? [] : [{ code: 'OFF_ITS_GROUND', message: 'A Road Dash starts on a road.' }];
}

/** One unit's part in the Movement Step. After an order, or a transport that proves too far, it may still move. */
export function moveUnit(match: Match, unit: Played, again = false): void {
  if (!unit.onTable) return;
  const goOn = (): void => moveUnit(match, unit, true);
  const orders = again || unit.input.order ? [] : (['blitz', 'crossHere', 'digIn', 'followMe'] as const);
  offer(match, about(unit, 'move', `How does ${unit.name} move?`), () => [
    ...Object.values(MOVE_AT).map((kind) => ({
      key: 'move',
      name: kind,
      label: MOVE_NAMES[kind],
      value: () => moveAt(match, unit, kind),
      objections: () => [
        ...objectionsToGoing(match, unit, { kind }),
        ...(kind === 'ROAD_DASH' ? offRoad(match, unit) : []),
      ],
    })),
    ...orders.map((action) => orderOption(match, unit, action, goOn)),
    ...clearingOptions(match, unit),
    ...mountOptions(match, unit, again ? () => undefined : goOn),
    pass('Stay where it is'),
  ]);
}
