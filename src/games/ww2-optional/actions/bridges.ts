import { withoutDice } from '../../../engine/kit';
import type { Referee, Rule } from '../hooks';
import { type Gap, Ww2OptionalBridgeSiteInput, Ww2OptionalBridgingInput } from '../inputs/actions';
import { bridgeLayers, carriedBridges } from '../rules/bridges';
import type { Unit } from '../types';
import { changed, checkFree, without } from '../unit';
import { action, checkFresh, checkHolds, checkThat } from './action';

export const VEHICLE_SPANS: readonly Gap[] = ['RIVER', 'TRENCH', 'ANTI_TANK_DITCH'];
export const CARRIED_SPANS: readonly Gap[] = ['BARBED_WIRE', 'TRENCH', 'ANTI_TANK_DITCH', 'GAP', 'SWAMP'];

function checkContact(rule: Rule, distance: number, referee: Referee): void {
  const apart = distance > 0 && `The unit must touch the site, and is ${referee.length(distance)} from it.`;
  checkThat(rule, { code: 'OUT_OF_RANGE', path: 'distance' }, apart, referee);
}

function checkSpan(rule: Rule, spans: readonly Gap[], site: Ww2OptionalBridgingInput, referee: Referee): void {
  const { over, distance, width, bridgeLength } = site;
  checkContact(rule, distance, referee);
  const unfit = !spans.includes(over) && `This bridge is only for ${spans.join(', ')}.`;
  checkThat(rule, { code: 'CANNOT_SPAN', path: 'over' }, unfit, referee);
  if (width === undefined || bridgeLength === undefined) {
    referee.warn('The bridge is taken to be long enough: give `width` and `bridgeLength` to have that checked.');
  } else if (width > bridgeLength) {
    const message = `A bridge of ${referee.length(bridgeLength)} cannot span ${referee.length(width)}.`;
    referee.object({ code: 'CANNOT_SPAN', message, path: 'width', rule });
  }
}

function checkLayer(unit: Unit, fault: string | false, referee: Referee): void {
  checkHolds(bridgeLayers, unit, referee);
  checkFree(unit, ['MOVE'], 'CANNOT_ACT', referee);
  checkFresh(bridgeLayers, unit, 'Laying or lifting a bridge', referee);
  checkThat(bridgeLayers, unit, fault, referee);
}

export const layBridge = action({
  input: Ww2OptionalBridgingInput,
  description: "Lays a vehicle's bridge.",
  kind: 'ACTION',
  check: (unit, referee) => checkLayer(unit, unit.input.bridgeLaid && 'Its bridge is already laid.', referee),
  plan: (unit, referee, site) => {
    checkSpan(bridgeLayers, VEHICLE_SPANS, site, referee);
    return withoutDice('lay-bridge', {
      summary: 'The bridge is laid, and may be crossed from the next turn.',
      units: changed(unit, { bridgeLaid: true, spentOn: 'BRIDGING' }),
      details: { bridgeOpen: false },
    });
  },
});

export const liftBridge = action({
  input: Ww2OptionalBridgeSiteInput,
  description: "Picks a vehicle's bridge up again.",
  kind: 'ACTION',
  check: (unit, referee) => checkLayer(unit, !unit.input.bridgeLaid && 'It already has its bridge.', referee),
  plan: (unit, referee, { distance }) => {
    checkContact(bridgeLayers, distance, referee);
    return withoutDice('lift-bridge', {
      summary: 'The vehicle picks its bridge up.',
      units: changed(unit, { bridgeLaid: false, spentOn: 'BRIDGING' }),
    });
  },
});

export const throwBridge = action({
  input: Ww2OptionalBridgingInput,
  description: 'Throws a carried bridge across.',
  kind: 'ACTION',
  check: (unit, referee) => {
    checkHolds(carriedBridges, unit, referee);
    checkFree(unit, ['MOVE'], 'CANNOT_ACT', referee);
  },
  plan: (unit, referee, site) => {
    checkSpan(carriedBridges, CARRIED_SPANS, site, referee);
    return withoutDice('throw-bridge', {
      summary: 'The bridge is across, and troops may use it without penalty.',
      units: changed(unit, without(carriedBridges, unit.input, referee)),
      details: { bridgeOpen: true },
    });
  },
});
