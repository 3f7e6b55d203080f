import { type Availability, availability } from '../../engine/kit';
import { weighReaction } from './actions/reactions';
import { planDisembark, planDismount, weighBoarding } from './actions/riding';
import { type Konflikt47SituationInput, Reaction } from './inputs/actions';
import { Order } from './inputs/unit';
import { keywordsOf, moraleTest } from './morale';
import { objectIfOrdered, objectToAssault, objectToOrder, takesOrderTest } from './orders';
import type { Referee } from './hooks';
import { objectUnlessShooting } from './shooting';
import { readyWeapon } from './shooting/weapons-firing';
import { objectIfDestroyed, readUnit, readUnits } from './units';

export function legalActions(situation: Konflikt47SituationInput, referee: Referee): Availability[] {
  const unit = readUnit(situation.unit, 'unit', referee);
  const around = { ...situation, friends: keywordsOf(readUnits(situation.nearby, 'nearby', referee)) };
  const might = (kind: Availability['kind'], name: string, weigh: () => unknown): Availability =>
    availability(referee, kind, name, () => {
      objectIfDestroyed(unit, referee);
      return referee.legal && weigh();
    });
  const cost = (tested: boolean): string =>
    tested
      ? `It takes a test: ${moraleTest(unit, around, { key: 'order-test', text: '' }, referee)().needs} or less on 2D6.`
      : 'It takes no test.';

  const orders = Order.values.map((order) =>
    might('ORDER', order, () => {
      objectIfOrdered(unit, referee);
      objectToOrder(unit, order, 'CANNOT_ACT', referee);
      return referee.legal && cost(takesOrderTest(unit, order, referee));
    }),
  );
  const assault = might('ORDER', 'ASSAULT', () => {
    if (unit.given.order !== 'RUN') objectIfOrdered(unit, referee);
    objectToAssault(unit, 'CANNOT_ATTACK', referee);
    return 'It takes a RUN order; resolve it as a MELEE attack.';
  });
  const reactions = Reaction.values.map((reaction) =>
    might('REACTION', reaction, () => {
      const tested = weighReaction(unit, reaction, situation, referee);
      return referee.legal && cost(tested);
    }),
  );
  const { order = 'FIRE' } = unit.given;
  const weapons = unit.weapons.map((weapon) =>
    might('WEAPON', weapon.name, () => {
      objectUnlessShooting(unit, order, referee);
      return (
        referee.legal &&
        `It reaches ${referee.length(readyWeapon({ unit, weapon, order }, situation.distance, referee).weapon.range)}.`
      );
    }),
  );
  return [
    ...orders,
    assault,
    ...reactions,
    ...weapons,
    might('ACTION', 'dismount', () => planDismount(situation, referee)),
    might('ACTION', 'board', () => weighBoarding(unit, referee)),
    might('ACTION', 'disembark', () => planDisembark(situation, referee)),
  ];
}
