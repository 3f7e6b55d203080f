import { sum } from '../../../engine/core/lists';
import { checkQuota } from '../../../engine/kit';
import type { Referee } from '../hooks';
import type { Unit } from '../units';

/** Models that the unit can carry. Raises an objection if it is no transport. */
export function capacityOf(referee: Referee, transport: Unit): number | undefined {
  const { card, keywords, path } = transport;
  const each = referee.one('capacity', transport, { asUnit: keywords });
  if (each === undefined) referee.object({ code: 'NOT_A_TRANSPORT', message: 'It does not have Transport.', path });
  return each === undefined ? undefined : each * card.models;
}

/** Raises an objection for whatever keeps these units from being inside the transport together. */
export function checkRoom(referee: Referee, transport: Unit, passengers: readonly Unit[]): void {
  const most = capacityOf(referee, transport);
  if (most === undefined) return;
  for (const unit of passengers) {
    for (const { rule } of referee.ask('capacity', unit, { asUnit: unit.keywords }))
      referee.object({
        code: 'CANNOT_BE_CARRIED',
        message: 'A transport cannot be inside another.',
        path: unit.path,
        rule,
      });
  }
  const actual = sum(
    passengers,
    (unit) => unit.card.models * (referee.one('bulk', unit, { asUnit: unit.keywords }) ?? 1),
  );
  checkQuota(referee, {
    code: 'OVER_CAPACITY',
    path: transport.path,
    what: 'places taken in the transport',
    actual,
    most,
  });
}
