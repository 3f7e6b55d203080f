import { counted, sum } from '../../../engine/core/lists';
import { needed } from '../../../engine/core/refusal';
import { checkQuota, type MoveOwed } from '../../../engine/kit';
import type { Referee } from '../hooks';
import { SynaptikTacticsDisgorgeInput, SynaptikTacticsLoadInput } from '../inputs/actions';
import { NO_DETAILS } from '../inputs/details';
import type { Order } from '../inputs/kinds';
import type { Unit } from '../types';
import { checkAlive, hasAttacked, permits, readUnit, readUnits, withSpent } from '../unit';
import { action, after, instantPlan } from './action';
import { checkOrder } from './orders';

export const LANDING_ZONE = 6;
export const LANDED = { embarked: false, disgorged: true, activated: true } as const;

/** Models that the unit can carry. Raises an objection if it is no transport. */
export function capacityOf(referee: Referee, transport: Unit): number | undefined {
  const { input, keywords, path } = transport;
  const each = referee.one('capacity', transport, { asUnit: keywords });
  if (each === undefined) referee.object({ code: 'NOT_A_TRANSPORT', message: 'It does not have Transport.', path });
  return each && each * input.models;
}

/** Raises an objection for whatever keeps these units from being inside the transport together. */
export function checkRoom(referee: Referee, transport: Unit, passengers: readonly Unit[]): void {
  const most = capacityOf(referee, transport);
  if (most === undefined) return;
  const actual = sum(passengers, (unit) => {
    const [{ path }, holders] = [unit, { asUnit: unit.keywords }];
    for (const { rule } of referee.ask('capacity', unit, holders))
      referee.object({ code: 'CANNOT_BE_CARRIED', message: 'A transport cannot be inside another.', path, rule });
    return unit.input.models * (referee.one('bulk', unit, holders) ?? 1);
  });
  const what = 'places taken in the transport';
  checkQuota(referee, { code: 'OVER_CAPACITY', path: transport.path, what, actual, most });
}

/** As `checkRoom`, for units that are inside already: they got in before the transport lost any models. */
export function checkAboard(referee: Referee, transport: Unit, passengers: readonly Unit[]): void {
  const { models, startingModels = models } = transport.input;
  checkRoom(
    referee,
    { ...transport, input: { ...transport.input, models: Math.max(models, startingModels) } },
    passengers,
  );
}

function checkAttackToSpend(referee: Referee, { input, path }: Unit): void {
  if (hasAttacked(input) || input.spent.includes('ATTACKING'))
    referee.object({ code: 'ALREADY_USED', message: 'It has no attack left to spend this turn.', path });
}

export function checkLandingOrder(referee: Referee, unit: Unit, order: Order): void {
  checkOrder(referee, { ...unit, input: { ...unit.input, ...LANDED } }, order);
}

export function landing({ path }: Unit, referee: Referee): MoveOwed {
  const reason = `Place it wholly within ${referee.length(LANDING_ZONE)} of the transport.`;
  return { path, forced: true, kind: 'DISEMBARK', direction: 'ANY', distance: LANDING_ZONE, reason };
}

export const load = action({
  input: SynaptikTacticsLoadInput,
  kind: 'ACTION',
  check(unit, referee, { target, transport = target, passengers = [] }) {
    const object = (message: string, path: string): void => referee.object({ code: 'CANNOT_ACT', message, path });
    if (!transport) {
      object('There is no transport to get into.', 'transport');
      return undefined;
    }
    const carrier = readUnit(transport, target ? 'target' : 'transport', referee);
    for (const each of [unit, carrier]) checkAlive(each, referee);
    if (unit.input.embarked) object('It is inside a transport already.', unit.path);
    checkAttackToSpend(referee, unit);
    checkRoom(referee, carrier, [unit, ...readUnits(passengers, 'passengers', referee)]);
    return 'Costs its attack.';
  },
  plan: (unit, _, { target, passengers }) =>
    instantPlan('load', {
      summary: 'The unit spends its attack to get in. While inside, it takes no orders and puts no token in the bag.',
      units: [
        after(unit, { ...withSpent(unit.input, 'ATTACKING'), activated: true, embarked: true }),
        { path: 'target', unit: target },
        ...passengers.map((each, index) => ({ path: `passengers.${index}`, unit: each })),
      ],
    }),
});

export const disgorge = action({
  input: SynaptikTacticsDisgorgeInput,
  kind: 'ACTION',
  check(unit, referee, { transport, passengers = [] }) {
    const aboard = transport ? [] : readUnits(passengers, 'passengers', referee);
    if (aboard.length === 0)
      referee.object({ code: 'CANNOT_ACT', message: 'Nobody is inside it.', path: 'passengers' });
    for (const each of [unit, ...aboard]) checkAlive(each, referee);
    checkAboard(referee, unit, aboard);
    if (permits(referee, unit, 'DISGORGE_FREELY')) return 'Costs nothing.';
    checkAttackToSpend(referee, unit);
    return 'Costs its attack.';
  },
  plan(transport, referee, request) {
    const passengers = readUnits(request.passengers, 'passengers', referee);
    const isFree = permits(referee, transport, 'DISGORGE_FREELY');
    const landed = passengers.map((unit) => {
      const order = needed(request.order ?? unit.input.order, 'order', 'CHARGE or FIRING_LINE');
      checkLandingOrder(referee, unit, order);
      return after(unit, { ...LANDED, order });
    });
    const price = isFree ? 'It keeps its attack.' : 'This takes the place of its attack.';
    const spent = !isFree && withSpent(transport.input, 'ATTACKING');
    return instantPlan('disgorge', {
      summary: `The transport puts down ${counted(passengers.length, 'unit')} wholly within ${referee.length(LANDING_ZONE)}, to act at once. ${price}`,
      units: [after(transport, { activated: true, ...spent }), ...landed],
      moves: passengers.map((unit) => landing(unit, referee)),
      details: { ...NO_DETAILS, actNow: passengers.map(({ path }) => path) },
    });
  },
});
