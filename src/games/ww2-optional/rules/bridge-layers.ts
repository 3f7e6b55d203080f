import { withoutDice } from '../../../engine/kit';
import { changed, unitAction } from '../actions';
import { checkContact, checkSpan } from '../bridging';
import { action } from '../examples';
import { Ww2OptionalBridgeSiteInput, Ww2OptionalBridgingInput } from '../inputs/actions';
import { type Referee, rule, type Troop } from '../hooks';
import { checkFree, checkFresh, checkHolds, checkThat } from '../troop';

export const bridgeLayers = rule({
  name: 'Bridge Layers',
  searchTerms: ['avlb', 'bridging vehicle', 'river crossing', 'anti-tank ditch'],
  text: 'A vehicle that touches a river, trench or anti-tank ditch may lay its bridge over it, and neither moves nor shoots that turn. The bridge spans no more than its own length, and is open from the next turn. The vehicle picks it up again in the same way.',
  belongsOn: ['UNIT'],
  related: ['Carried Bridges', 'Trenches'],
  example: action({
    layBridge: {
      unit: { type: 'VEHICLE', models: 1, rules: ['Bridge Layers'] },
      over: 'RIVER',
      distance: 0,
      width: 3,
      bridgeLength: 4,
    },
  }),
  always: {
    barred: ({ troop, from }) =>
      troop.unit.spentOn === 'BRIDGING' && (from === 'MOVE' || from === 'SHOOT')
        ? "Laying or lifting a bridge takes the place of the vehicle's move and fire."
        : undefined,
  },
});

function checkLayer(troop: Troop, fault: string | false, referee: Referee): void {
  checkHolds(bridgeLayers, troop, referee);
  checkFree(troop, ['MOVE'], 'CANNOT_ACT', referee);
  checkFresh(bridgeLayers, troop, 'Laying or lifting a bridge', referee);
  checkThat(bridgeLayers, troop, fault, referee);
}

export const layBridge = unitAction(
  Ww2OptionalBridgingInput,
  {
    description: "Lays a vehicle's bridge.",
    check: (troop, referee) => checkLayer(troop, troop.unit.bridgeLaid && 'Its bridge is already laid.', referee),
  },
  (troop, referee, site) => {
    checkSpan(bridgeLayers, ['RIVER', 'TRENCH', 'ANTI_TANK_DITCH'], site, referee);
    return withoutDice('lay-bridge', {
      summary: 'The bridge is laid, and may be crossed from the next turn.',
      units: changed(troop, { bridgeLaid: true, spentOn: 'BRIDGING' }),
      details: { bridgeOpen: false },
    });
  },
);

export const liftBridge = unitAction(
  Ww2OptionalBridgeSiteInput,
  {
    description: "Picks a vehicle's bridge up again.",
    check: (troop, referee) => checkLayer(troop, !troop.unit.bridgeLaid && 'It already has its bridge.', referee),
  },
  (troop, referee, { distance }) => {
    checkContact(bridgeLayers, distance, referee);
    return withoutDice('lift-bridge', {
      summary: 'The vehicle picks its bridge up.',
      units: changed(troop, { bridgeLaid: false, spentOn: 'BRIDGING' }),
    });
  },
);
