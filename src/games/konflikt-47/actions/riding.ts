import { needed } from '../../../engine/core/refusal';
import { all, Counters, effect, once, roll, times, Total, when } from '../../../engine/dice';
import { measures, type Plan, withoutDice } from '../../../engine/kit';
import { checkCapacity } from '../capacity';
import { bailingOut, boarding } from '../conventions';
import { damageToTroops } from '../damage/troops';
import { Fortunes } from '../fortunes';
import type { Konflikt47BoardInput, Konflikt47UnitActionInput } from '../inputs/actions';
import type { Order } from '../inputs/unit';
import { paceOf } from '../movement/pace';
import { objectToOrder } from '../orders';
import type { Referee } from '../hooks';
import { hasMoved, objectIfDestroyed, readUnit, readUnits, unchanged, type Unit } from '../units';
import { acting } from './testing';

const BOARDING_REACH = 1;

function cannot(message: string, path: string, referee: Referee): void {
  referee.object({ code: 'CANNOT_ACT', message, path });
}

/** The order that the action is part of: the unit's own, or the first that serves. Its test is taken as passed. */
function orderFor(unit: Unit, serving: readonly [Order, ...Order[]], referee: Referee): Order {
  const { order = serving[0] } = unit.given;
  if (serving.includes(order)) objectToOrder(unit, order, 'CANNOT_ACT', referee);
  else cannot(`This takes the order ${serving.join(' or ')}, not ${order}.`, 'unit.order', referee);
  return order;
}

export function planDismount(input: Konflikt47UnitActionInput, referee: Referee): Plan | undefined {
  const unit = acting(input.unit, referee);
  const mounts = referee.ask('mounted', undefined, { asUnit: unit.keywords }).map(({ rule }) => rule);
  if (mounts.length === 0) cannot('The unit is not mounted.', 'unit.rules', referee);
  const order = orderFor(unit, ['ADVANCE'], referee);
  if (!referee.legal) return undefined;
  const summary = 'The unit dismounts, and is infantry for the rest of the game.';
  const after = { ...unit.given, order, rules: unit.rulesWithout(...mounts) };
  return withoutDice('dismount', { summary, units: [{ path: 'unit', unit: after }] });
}

/** Objects to whatever keeps a unit out of any transport. */
export function weighBoarding(unit: Unit, referee: Referee): void {
  if (unit.given.type !== 'INFANTRY') cannot('Only infantry can board.', 'unit.type', referee);
  if (unit.given.embarked) cannot('The unit is already aboard a transport.', 'unit.embarked', referee);
  for (const { rule } of referee.ask('mounted', undefined, { asUnit: unit.keywords })) {
    referee.object({ code: 'CANNOT_ACT', message: 'The unit must dismount first.', path: 'unit.rules', rule });
  }
  orderFor(unit, ['RUN'], referee);
}

export function planBoard(input: Konflikt47BoardInput, referee: Referee): Plan | undefined {
  const unit = acting(input.unit, referee);
  const transport = readUnit(input.target, 'target', referee);
  const passengers = readUnits(input.passengers, 'passengers', referee);
  objectIfDestroyed(transport, referee);
  weighBoarding(unit, referee);
  if (!transport.vehicle) cannot('Only a vehicle can be boarded.', 'target.type', referee);
  if (!referee.legal) return undefined;
  if (hasMoved(transport) && !referee.choose(boarding))
    cannot('The transport has moved this turn.', 'target.order', referee);
  const reach = input.distance === undefined ? Infinity : paceOf(unit, referee).run + BOARDING_REACH;
  if ((input.distance ?? 0) > reach) {
    referee.object({
      code: 'OUT_OF_RANGE',
      message: `The unit can board from ${referee.length(reach)}.`,
      path: 'distance',
    });
  }
  const capacity = needed(input.target.transportCapacity, 'target.transportCapacity', 'how many men it holds');
  checkCapacity([unit, ...passengers], capacity, 'target', referee);
  const summary = 'The unit boards. Until it gets out it can neither shoot nor be shot at.';
  const aboard = { ...unit.given, order: 'RUN', embarked: true, rangedIn: undefined };
  const units = [{ path: 'unit', unit: aboard }, ...unchanged([transport, ...passengers])];
  return withoutDice('board', { summary, units });
}

export function planDisembark(input: Konflikt47UnitActionInput, referee: Referee): Plan | undefined {
  const unit = acting(input.unit, referee);
  if (!unit.given.embarked) cannot('The unit is not aboard a transport.', 'unit.embarked', referee);
  const order = orderFor(unit, ['ADVANCE', 'RUN'], referee);
  if (!referee.legal) return undefined;
  const { advance, run } = paceOf(unit, referee);
  const summary = 'The unit gets out, and measures its move from the transport.';
  return withoutDice('disembark', {
    summary,
    moves: [
      {
        path: 'unit',
        forced: true,
        direction: 'ANY',
        distance: order === 'RUN' ? run : advance,
        reason: 'It gets out.',
      },
    ],
    units: [{ path: 'unit', unit: { ...unit.given, order, embarked: false } }],
  });
}

export function planBailOut(input: Konflikt47UnitActionInput, referee: Referee): Plan | undefined {
  const unit = acting(input.unit, referee);
  if (unit.vehicle) cannot('A vehicle is not a passenger.', 'unit.type', referee);
  if (!referee.legal) return undefined;
  const counters = new Counters();
  const fortunes = new Fortunes(unit, counters);
  const [hits, distance] = [new Total(), new Total()];
  const damage = damageToTroops(
    { striker: unit, target: unit, facing: 'FRONT', printedPen: 0, bonuses: [] },
    fortunes,
    referee,
  );
  const thrown = { roller: 'unit', sides: 6 };
  const wreck = roll({ ...thrown, key: 'hits', text: 'Roll a D6: the passengers take that many hits.' }, (count) =>
    all(effect(undefined, hits.plus(count)), times(count, damage)),
  );
  const text = 'Roll for how many inches from the wreck the survivors may be placed. They go Down.';
  const placing = roll({ ...thrown, key: 'distance', text, dice: referee.choose(bailingOut) }, (inches) =>
    effect((state) => fortunes.down.set(state, 1), distance.plus(inches)),
  );
  return {
    counters,
    steps: [once(wreck), ...fortunes.afterCasualties(referee), when('any survive', fortunes.alive, once(placing))],
    measures: measures({ HITS: hits, CASUALTIES: fortunes.lost.of, DESTROYED: fortunes.destroyed, DISTANCE: distance }),
    conclude: (outcome) => ({
      summary: fortunes.told(outcome, 'The unit').join(' '),
      moves: fortunes.alive(outcome.state)
        ? [{ path: 'unit', forced: true, direction: 'ANY', distance: outcome.read(distance), reason: 'It bails out.' }]
        : [],
      units: [{ path: 'unit', unit: fortunes.after(outcome, { ...unit.given, embarked: false }) }],
    }),
  };
}
