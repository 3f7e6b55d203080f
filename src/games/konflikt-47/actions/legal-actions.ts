import { availability, type Availability, availableActions } from '../../../engine/kit';
import { checkMayShoot } from '../attack/shooting';
import { readyWeapon } from '../attack/weapons';
import type { Referee } from '../hooks';
import { type Konflikt47SituationInput, Reaction } from '../inputs/actions';
import { Order } from '../inputs/unit';
import { checkStanding, readUnit, readUnits } from '../unit';
import { actions } from '.';
import { keywordsOf, moraleTest } from './morale';
import { checkMayBeOrdered, takesOrderTest } from './orders';
import { checkReaction } from './reactions';

export function legalActions(situation: Konflikt47SituationInput, referee: Referee): Availability[] {
  const unit = readUnit(situation.unit, 'unit', referee);
  const around = { ...situation, friends: keywordsOf(readUnits(situation.nearby, 'nearby', referee)) };
  const might = (kind: Availability['kind'], name: string, check: () => unknown): Availability =>
    availability(referee, kind, name, () => checkStanding(unit, referee) && check());
  const cost = (tested: boolean, order?: Order): string =>
    tested
      ? `It takes a test: ${moraleTest(unit, around, { key: 'order-test', text: '', order }, referee)().needs} or less on 2D6.`
      : 'It takes no test.';

  const orders = Order.values.map((order) =>
    might('ORDER', order, () => {
      checkMayBeOrdered(unit, order, referee);
      if (!referee.legal) return undefined;
      if (order === 'ASSAULT') return 'It takes a RUN order; resolve it as a MELEE attack.';
      return `${unit.input.order ? 'It shows this order already. ' : ''}${cost(takesOrderTest(unit, order, referee), order)}`;
    }),
  );
  const reactions = Reaction.values.map((reaction) =>
    might('REACTION', reaction, () => {
      const tested = checkReaction(unit, reaction, situation, referee);
      return referee.legal && cost(tested);
    }),
  );
  const { order = 'FIRE' } = unit.input;
  const weapons = unit.weapons.map((weapon) =>
    might('WEAPON', weapon.name, () => {
      checkMayShoot(unit, order, referee);
      if (!referee.legal) return undefined;
      const { range } = readyWeapon({ unit, weapon, order }, situation.distance, referee).weapon;
      return `It reaches ${referee.length(range)}.`;
    }),
  );
  return [...orders, ...reactions, ...weapons, ...availableActions(actions, unit, referee, situation)];
}
