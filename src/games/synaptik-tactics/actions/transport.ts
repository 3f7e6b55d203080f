import { counted } from '../../../engine/core/lists';
import { needed } from '../../../engine/core/refusal';
import type { MoveOwed, Plan } from '../../../engine/kit';
import type { SynaptikTacticsDisgorgeInput, SynaptikTacticsLoadInput } from '../inputs/actions';
import { NO_DETAILS } from '../inputs/details';
import type { Order } from '../inputs/kinds';
import type { Referee } from '../hooks';
import { mustBeAlive, readUnit, readUnits, type Unit, withSpent } from '../units';
import { checkOrder } from './orders';
import { after, outright } from './outright';
import { checkRoom } from './room';

const LANDING_ZONE = 6;

function checkAttackToSpend(referee: Referee, { card, path }: Unit): void {
  if (card.attacked || card.spent.includes('ATTACKING'))
    referee.object({ code: 'ALREADY_USED', message: 'It has no attack left to spend this turn.', path });
}

export function checkLoading(referee: Referee, unit: Unit, transport: Unit, aboard: readonly Unit[]): void {
  mustBeAlive(unit, referee);
  mustBeAlive(transport, referee);
  if (unit.card.embarked)
    referee.object({ code: 'CANNOT_ACT', message: 'It is inside a transport already.', path: unit.path });
  checkAttackToSpend(referee, unit);
  checkRoom(referee, transport, [unit, ...aboard]);
}

export function load(input: SynaptikTacticsLoadInput, referee: Referee): Plan | undefined {
  const unit = readUnit(input.unit, 'unit', referee);
  const transport = readUnit(input.target, 'target', referee);
  const aboard = readUnits(input.passengers, 'passengers', referee);
  checkLoading(referee, unit, transport, aboard);
  if (!referee.legal) return undefined;
  return outright('load', {
    summary: 'The unit spends its attack to get in. While inside, it takes no orders and puts no token in the bag.',
    units: [
      after(unit, { ...withSpent(unit.card, 'ATTACKING'), activated: true, embarked: true }),
      after(transport),
      ...aboard.map((each) => after(each)),
    ],
  });
}

/** True if it costs the transport its attack. */
export function checkDisgorging(referee: Referee, transport: Unit, passengers: readonly Unit[]): boolean {
  for (const unit of [transport, ...passengers]) mustBeAlive(unit, referee);
  checkRoom(referee, transport, passengers);
  if (referee.one('disgorgesFreely', transport, { asUnit: transport.keywords })) return false;
  checkAttackToSpend(referee, transport);
  return true;
}

export const LANDED = { embarked: false, disgorged: true, activated: true } as const;

export function checkLandingOrder(referee: Referee, unit: Unit, order: Order): void {
  checkOrder(referee, { ...unit, card: { ...unit.card, ...LANDED } }, order);
}

export function landing({ path }: Unit, referee: Referee): MoveOwed {
  const reason = `Place it wholly within ${referee.length(LANDING_ZONE)} of the transport.`;
  return { path, forced: true, direction: 'ANY', distance: LANDING_ZONE, reason };
}

export function disgorge(input: SynaptikTacticsDisgorgeInput, referee: Referee): Plan | undefined {
  const transport = readUnit(input.unit, 'unit', referee);
  const passengers = readUnits(input.passengers, 'passengers', referee);
  const costsAttack = checkDisgorging(referee, transport, passengers);
  const landed = passengers.map((unit) => {
    const order = needed(input.order ?? unit.card.order, 'order', 'CHARGE or FIRING_LINE');
    checkLandingOrder(referee, unit, order);
    return after(unit, { ...LANDED, order });
  });
  if (!referee.legal) return undefined;
  const price = costsAttack ? 'This takes the place of its attack.' : 'It keeps its attack.';
  return outright('disgorge', {
    summary: `The transport puts down ${counted(passengers.length, 'unit')} wholly within ${referee.length(LANDING_ZONE)}, to act at once. ${price}`,
    units: [
      after(transport, { activated: true, ...(costsAttack && withSpent(transport.card, 'ATTACKING')) }),
      ...landed,
    ],
    moves: passengers.map((unit) => landing(unit, referee)),
    details: { ...NO_DETAILS, actNow: passengers.map(({ path }) => path) },
  });
}
