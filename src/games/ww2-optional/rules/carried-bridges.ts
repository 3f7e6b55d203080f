import { type RuleInstance, takes, withoutDice } from '../../../engine/kit';
import { changed, unitAction } from '../actions';
import { checkSpan } from '../bridging';
import { shooting, squad } from '../examples';
import { Ww2OptionalBridgingInput } from '../inputs/actions';
import { type Rule, rule, type Troop } from '../hooks';
import { checkFree, checkHolds, without } from '../troop';

const [FEWEST, MOST] = [2, 4];

/** A unit small enough to be all carriers need not say how many they are. */
function carriers({ unit: { models } }: Troop, keyword: RuleInstance): number {
  return keyword.value === undefined && models <= MOST ? models : Math.min(keyword.amount, models);
}

export const carriedBridges: Rule = rule({
  name: 'Carried Bridges',
  aliases: ['Bridge Carriers', 'Bridge Team'],
  searchTerms: ['footbridge', 'ladder', 'assault bridge', 'swamp', 'barbed wire'],
  text: 'Two to four infantrymen carry a bridge; with only two they move at half speed. Carriers do not shoot or fight, and drop the bridge when charged or killed. A new carrier joins only after the team has moved. Once the leaders touch wire, a trench, an anti-tank ditch, a gap or swamp, the bridge goes across and troops use it freely. A unit has the keyword while it carries one, with the number of carriers if it has more than four models.',
  belongsOn: ['UNIT'],
  value: takes.maybe(takes.whole(FEWEST, MOST)),
  example: shooting({ attacker: { ...squad(6), rules: ['Carried Bridges (4)'] } }),
  asUnit: {
    handsFull: (troop, { keyword }) => carriers(troop, keyword),
    pace: (troop, { keyword }) => (carriers(troop, keyword) === FEWEST ? 0.5 : undefined),
    barred: ({ troop, from }, { keyword }) => {
      if (from === 'MOVE') return troop.unit.models < FEWEST ? 'One man cannot carry a bridge.' : undefined;
      const allCarry = (from === 'SHOOT' || from === 'CHARGE') && carriers(troop, keyword) === troop.unit.models;
      return allCarry ? 'Men who carry a bridge neither shoot nor fight.' : undefined;
    },
  },
  asTarget: {
    leaves:
      ({ kind }) =>
      (unit, referee) =>
        kind === 'MELEE' || unit.models < FEWEST ? without(carriedBridges, unit, referee) : unit,
  },
});

export const throwBridge = unitAction(
  Ww2OptionalBridgingInput,
  {
    description: 'Throws a carried bridge across.',
    check: (troop, referee) => {
      checkHolds(carriedBridges, troop, referee);
      checkFree(troop, ['MOVE'], 'CANNOT_ACT', referee);
    },
  },
  (troop, referee, site) => {
    checkSpan(carriedBridges, ['BARBED_WIRE', 'TRENCH', 'ANTI_TANK_DITCH', 'GAP', 'SWAMP'], site, referee);
    return withoutDice('throw-bridge', {
      summary: 'The bridge is across, and troops may use it without penalty.',
      units: changed(troop, without(carriedBridges, troop.unit, referee)),
      details: { bridgeOpen: true },
    });
  },
);
