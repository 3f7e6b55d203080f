// Rulings that may destroy a transport, and what then becomes of its passengers.
import { lift, type Request, resolve, type Resolved, type Settle } from '../../../engine/play';
import { forgoOwedMove, go } from './moving';
import type { Match, Played, Types } from './types';
import { isGun, parsed } from './units';

function bailOut(match: Match, unit: Played, wreck: Played): void {
  resolve(match, { action: 'bailOut', input: { unit } });
  if (!unit.destroyed && !go(match, unit, { kind: 'BAIL_OUT', from: wreck })) {
    match.tell('refused', `${unit.name} has no room to get out of ${wreck.name}.`, { unit });
    match.update(unit, { models: 0 });
  }
  forgoOwedMove(match, unit);
}

/** The fewest pins that can destroy a unit, which spares reading those that have fewer. */
const LOWEST_MORALE = 8;

/** Empties any wreck, and brings each unit's own fields into step with what the set-up or an amendment has done. */
export function settleUnits(match: Match): void {
  for (const unit of match.units.filter(({ inGame, input }) => inGame && input.pins >= LOWEST_MORALE))
    if (parsed(match, unit).destroyed) match.update(unit, { models: 0 });
  for (const unit of match.units.filter(({ inGame }) => inGame)) {
    const transport = match.find(unit.aboard);
    const [embarked, towing] = [transport !== undefined, match.passengersOf(unit).some(isGun) || undefined];
    if (unit.input.embarked !== embarked || unit.input.towing !== towing) match.update(unit, { embarked, towing });
    if (!transport?.destroyed) continue;
    if (transport.where === 'TABLE') bailOut(match, unit, transport);
    else lift(match, unit, 'RESERVE');
  }
}

/** As `resolve`, for a ruling that may harm this unit. Its passengers are pinned with it, and bail out of its wreck. */
export function harming(
  match: Match,
  unit: Played,
  { action, input }: Request,
  settle?: Settle<Types>,
): Resolved<Types> | undefined {
  const request = { action, input: { ...input, passengers: match.passengersOf(unit) } };
  const result = resolve(match, request, undefined, settle);
  settleUnits(match);
  return result;
}
