import type { Objection } from '../../../engine/kit';
import { about, type Choice, choose, knownDistance, lift, pass, type Request, resolve } from '../../../engine/play';
import { LANDING_ZONE } from '../actions/transport';
import { loadingDistance } from '../conventions';
import type { Order } from '../inputs/kinds';
import { INCH } from '../movement/spacing';
import { ORDER_NAMES } from '../unit';
import { actNext } from './bag';
import { whileInMelee } from './contact';
import { noteDone } from './deeds';
import { askFigures } from './figures';
import { friendsNear } from './friends';
import { go, hasMoved } from './moving';
import type { Match, Played, Types } from './types';
import { isTransport } from './units';

const LANDING_ORDERS = ['CHARGE', 'FIRING_LINE'] as const;

export function loadRequest(match: Match, unit: Played, transport: Played): Request {
  return { action: 'load', input: { unit, target: transport, passengers: match.passengersOf(transport) } };
}

export function transportsFor(match: Match, unit: Played): Played[] {
  return isTransport(match, unit) ? [] : match.unitsOf(unit.player).filter((other) => isTransport(match, other));
}

/** Sets passengers down round their transport or its wreck, to act next. One that finds no room is left to the players. */
function land(match: Match, transport: Played, passengers: readonly Played[]): void {
  const { length } = match.referee;
  for (const unit of passengers) {
    const text = `Set ${unit.name} down wholly within ${length(LANDING_ZONE)} of ${transport.name}, and over ${length(INCH)} from enemies.`;
    if (!unit.inGame || go(match, unit, { kind: 'DISEMBARK', from: transport, text }, text)) continue;
    if (transport.destroyed) lift(match, unit, 'RESERVE');
    match.tell('refused', `${unit.name} has no room to get out. Place it with \`amend\`.`, { unit });
  }
  actNext(match, passengers);
}

function disgorge(match: Match, unit: Played): void {
  const aboard = match.passengersOf(unit);
  const leaving = aboard.flatMap((passenger) => {
    const orders = LANDING_ORDERS.map((order) => ({
      ...{ key: 'order', name: order, label: ORDER_NAMES[order], value: order },
      leadsTo: () => ({ action: 'disgorge', input: { unit, passengers: [passenger], order } }),
    }));
    const asked = about(passenger, 'disgorge', `Under which order does ${passenger.name} get out?`);
    const order = choose<Types, Order | undefined>(match, asked, [
      ...orders,
      aboard.length > 1 && pass('It stays inside'),
    ]);
    return order ? [passenger.with({ order })] : [];
  });
  if (leaving.length === 0 || !resolve(match, { action: 'disgorge', input: { unit, passengers: leaving } })) return;
  if (unit.input.spent.includes('ATTACKING')) noteDone(unit, 'attacked');
  land(
    match,
    unit,
    leaving.map((passenger) => passenger.unit),
  );
}

function loadChoice(match: Match, unit: Played, transport: Played): Choice {
  const reach = match.referee.choose(loadingDistance);
  const within = `within ${match.referee.length(reach)}`;
  const tooFar: Objection = { code: 'OUT_OF_RANGE', message: `A unit loads only into a transport ${within}.` };
  const value = (): void => {
    if (!resolve(match, loadRequest(match, unit, transport))) return;
    lift(match, unit, transport);
    hasMoved(match, unit);
  };
  return {
    ...{ key: 'act', name: 'LOAD', target: transport, value },
    label: `Get into ${transport.name}${match.measured ? '' : `, if it is ${within}`}`,
    objections: () => ((knownDistance(match, unit, transport) ?? 0) > reach ? [tooFar] : whileInMelee(match, unit)),
    leadsTo: () => loadRequest(match, unit, transport),
  };
}

export function transportChoices(match: Match, unit: Played): Choice[] {
  const passengers = match.passengersOf(unit);
  return [
    ...transportsFor(match, unit).map((transport) => transport.onTable && loadChoice(match, unit, transport)),
    passengers.length > 0 && {
      ...{ key: 'act', name: 'DISGORGE', label: 'Disgorge its passengers', value: () => disgorge(match, unit) },
      leadsTo: () => ({ action: 'disgorge', input: { unit, passengers, order: LANDING_ORDERS[0] } }),
    },
  ];
}

/** The opponent's attack on those inside a destroyed transport, and the survivors' getting out. */
export function abandon(match: Match, transport: Played): void {
  const passengers = match.passengersOf(transport);
  for (const target of passengers) {
    const request = (nearTarget: readonly object[]): Request => ({
      action: 'transportDestroyed',
      input: { unit: transport, target, nearTarget },
    });
    askFigures(match, request([]));
    resolve(match, request(friendsNear(match, target, false, request)), match.opponentOf(transport.player));
  }
  if (passengers.length > 0) land(match, transport, passengers);
}
