import { type RuleInstance, takes } from '../../../engine/kit';
import { actionExample, shooting, squad } from '../examples';
import { rule, type Rule } from '../hooks';
import type { Unit } from '../types';
import { isOnFoot } from '../unit';

export const bridgeLayers = rule({
  name: 'Bridge Layers',
  searchTerms: ['avlb', 'bridging vehicle', 'river crossing', 'anti-tank ditch'],
  text: 'A vehicle that touches a river, trench or anti-tank ditch may lay its bridge over it, and neither moves nor shoots that turn. The bridge spans no more than its own length, and is open from the next turn. The vehicle picks it up again in the same way.',
  explains: { topics: ['layBridge', 'liftBridge'], prompts: ['bridge'] },
  belongsOn: ['UNIT'],
  related: ['Carried Bridges', 'Trenches'],
  example: actionExample({
    layBridge: {
      unit: { type: 'VEHICLE', models: 1, rules: ['Bridge Layers'] },
      over: 'RIVER',
      distance: 0,
      width: 3,
      bridgeLength: 4,
    },
  }),
  asUnit: { cannotHave: ({ input }) => (input.type === 'VEHICLE' ? undefined : 'Only a vehicle lays a bridge.') },
  always: {
    cannotAct: ({ unit, activity }) =>
      unit.input.spentOn === 'BRIDGING' && (activity === 'MOVE' || activity === 'SHOOT')
        ? "Laying or lifting a bridge takes the place of the vehicle's move and fire."
        : undefined,
  },
});

const [FEWEST, MOST] = [2, 4];

/** A unit small enough to be all carriers need not say how many they are. */
function carriers({ input: { models } }: Unit, keyword: RuleInstance): number {
  return keyword.value === undefined && models <= MOST ? models : Math.min(keyword.amount, models);
}

export const carriedBridges: Rule = rule({
  name: 'Carried Bridges',
  aliases: ['Bridge Carriers', 'Bridge Team'],
  searchTerms: ['footbridge', 'ladder', 'assault bridge', 'swamp', 'barbed wire'],
  text: 'Two to four infantrymen carry a bridge; with only two they move at half speed. Carriers do not shoot or fight, and drop the bridge when charged or killed. A new carrier joins only after the team has moved. Once the leaders touch wire, a trench, an anti-tank ditch, a gap or swamp, the bridge goes across and troops use it freely. A unit has the keyword while it carries one, with the number of carriers if it has more than four models.',
  explains: { topics: ['throwBridge'] },
  belongsOn: ['UNIT'],
  value: takes.maybe(takes.whole(FEWEST, MOST)),
  example: shooting({ attacker: { ...squad(6), rules: ['Carried Bridges (4)'] } }),
  asUnit: {
    cannotHave: (unit) => (isOnFoot(unit) ? undefined : 'Only infantrymen carry a bridge.'),
    afterDamage: () => (after) => after.models < FEWEST,
    handsFull: (unit, { keyword }) => carriers(unit, keyword),
    moveMultiplier: (unit, { keyword }) => (carriers(unit, keyword) === FEWEST ? 0.5 : undefined),
    cannotAct: ({ unit, activity }, { keyword }) => {
      if (activity === 'MOVE' && !isOnFoot(unit)) return 'Only infantrymen carry a bridge.';
      if (activity === 'MOVE') return unit.input.models < FEWEST ? 'One man cannot carry a bridge.' : undefined;
      const allCarry = (activity === 'SHOOT' || activity === 'CHARGE') && carriers(unit, keyword) === unit.input.models;
      return allCarry ? 'Men who carry a bridge neither shoot nor fight.' : undefined;
    },
  },
  asTarget: {
    afterAttack:
      ({ kind }) =>
      (after) =>
        kind === 'MELEE' || after.models < FEWEST,
  },
});
