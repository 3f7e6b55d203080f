import { sum } from '../../../engine/core/lists';
import { needed } from '../../../engine/core/refusal';
import { all, Counters, effect, once, roll, times, Total, when } from '../../../engine/dice';
import { checkQuota, measures, type Plan, type SpecialRule, withoutDice } from '../../../engine/kit';
import type { Blow } from '../attack/damage';
import { damageToTroops } from '../attack/damage/troops';
import { Harm } from '../attack/harm';
import { open } from '../conventions';
import type { Referee } from '../hooks';
import type { Konflikt47BoardInput } from '../inputs/actions';
import type { Order } from '../inputs/unit';
import { speedsOf } from '../movement/speeds';
import type { Unit } from '../types';
import { checkStanding, hasMoved, readUnit, readUnits, unchanged } from '../unit';
import { cannot } from './action';
import { checkOrder } from './orders';

const BOARDING_REACH = 1;

/** The action is part of the unit's own order, or of the first that serves. That order's test is taken as passed. */
function checkOrderServes(unit: Unit, serving: readonly [Order, ...Order[]], referee: Referee): void {
  const { order = serving[0] } = unit.input;
  if (serving.includes(order)) checkOrder(unit, order, 'CANNOT_ACT', referee);
  else cannot(`This takes the order ${serving.join(' or ')}, not ${order}.`, 'unit.order', referee);
}

function mountsOf({ keywords }: Unit, referee: Referee): SpecialRule[] {
  return referee.ask('mounted', undefined, { asUnit: keywords }).map(({ rule }) => rule);
}

export function checkDismount(unit: Unit, referee: Referee): void {
  checkStanding(unit, referee);
  if (mountsOf(unit, referee).length === 0) cannot('The unit is not mounted.', 'unit.rules', referee);
  checkOrderServes(unit, ['ADVANCE'], referee);
}

export function planDismount(unit: Unit, referee: Referee): Plan {
  const summary = 'The unit dismounts, and is infantry for the rest of the game.';
  const after = { ...unit.input, order: 'ADVANCE', rules: unit.rulesWithout(...mountsOf(unit, referee)) };
  return withoutDice('dismount', { summary, units: [{ path: 'unit', unit: after }] });
}

/** Objects to whatever keeps a unit out of any transport. */
export function checkBoard(unit: Unit, referee: Referee): void {
  checkStanding(unit, referee);
  if (unit.input.type !== 'INFANTRY') cannot('Only infantry can board.', 'unit.type', referee);
  if (unit.input.embarked) cannot('The unit is already aboard a transport.', 'unit.embarked', referee);
  for (const rule of mountsOf(unit, referee)) {
    referee.object({ code: 'CANNOT_ACT', message: 'The unit must dismount first.', path: 'unit.rules', rule });
  }
  checkOrderServes(unit, ['RUN'], referee);
}

export function planBoard(unit: Unit, referee: Referee, input: Konflikt47BoardInput): Plan | undefined {
  const transport = readUnit(input.target, 'target', referee);
  const passengers = readUnits(input.passengers, 'passengers', referee);
  checkStanding(transport, referee);

  if (!transport.vehicle) cannot('Only a vehicle can be boarded.', 'target.type', referee);
  if (!referee.legal) return undefined;
  if (hasMoved(transport) && !referee.choose(open.boarding))
    cannot('The transport has moved this turn.', 'target.order', referee);
  const reach = input.distance === undefined ? Infinity : speedsOf(unit, referee).run + BOARDING_REACH;
  const message = `The unit can board from ${referee.length(reach)}.`;
  if ((input.distance ?? 0) > reach) referee.object({ code: 'OUT_OF_RANGE', message, path: 'distance' });
  const capacity = needed(input.target.transportCapacity, 'target.transportCapacity', 'how many men it holds');
  checkCapacity([unit, ...passengers], capacity, 'target', referee);
  const summary = 'The unit boards. Until it gets out it can neither shoot nor be shot at.';
  const aboard = { ...unit.input, order: 'RUN', embarked: true, rangedIn: undefined };
  const units = [{ path: 'unit', unit: aboard }, ...unchanged([transport, ...passengers])];
  return withoutDice('board', { summary, units });
}

export function checkDisembark(unit: Unit, referee: Referee): void {
  checkStanding(unit, referee);
  if (!unit.input.embarked) cannot('The unit is not aboard a transport.', 'unit.embarked', referee);
  checkOrderServes(unit, ['ADVANCE', 'RUN'], referee);
}

export function planDisembark(unit: Unit, referee: Referee): Plan | undefined {
  const { order = 'ADVANCE' } = unit.input;
  if (!referee.legal) return undefined;
  const distance = speedsOf(unit, referee)[order === 'RUN' ? 'run' : 'advance'];
  const summary = 'The unit gets out, and measures its move from the transport.';
  return withoutDice('disembark', {
    summary,
    moves: [{ path: 'unit', forced: true, direction: 'ANY', distance, reason: 'It gets out.' }],
    units: [{ path: 'unit', unit: { ...unit.input, order, embarked: false } }],
  });
}

export function planBailOut(unit: Unit, referee: Referee): Plan | undefined {
  if (unit.vehicle) cannot('A vehicle is not a passenger.', 'unit.type', referee);
  if (!referee.legal) return undefined;
  const counters = new Counters();
  const harm = new Harm(unit, counters);
  const [hits, distance] = [new Total(), new Total()];
  const blow: Blow = { striker: unit, target: unit, facing: 'FRONT', printedPen: 0, bonuses: [] };
  const damage = damageToTroops(blow, harm, referee);
  const thrown = { roller: 'unit', sides: 6 };
  const wreck = roll({ ...thrown, key: 'hits', text: 'Roll a D6: the passengers take that many hits.' }, (count) =>
    all(effect(undefined, hits.plus(count)), times(count, damage)),
  );
  const text = 'Roll for how many inches from the wreck the survivors may be placed. They go Down.';
  const placing = roll({ ...thrown, key: 'distance', text, dice: referee.choose(open.bailingOut) }, (inches) =>
    effect((state) => harm.down.set(state, 1), distance.plus(inches)),
  );
  return {
    counters,
    steps: [once(wreck), ...harm.afterCasualties(referee), when('any survive', harm.alive, once(placing))],
    measures: measures({ HITS: hits, CASUALTIES: harm.lost.of, DESTROYED: harm.destroyed, DISTANCE: distance }),
    conclude: (outcome) => ({
      summary: harm.summary(outcome, 'The unit').join(' '),
      moves: harm.alive(outcome.state)
        ? [{ path: 'unit', forced: true, direction: 'ANY', distance: outcome.read(distance), reason: 'It bails out.' }]
        : [],
      units: [{ path: 'unit', unit: harm.after(outcome, { ...unit.input, embarked: false }) }],
    }),
  };
}

/** Objects if these units do not fit in a transport of this capacity. */
export function checkCapacity(passengers: readonly Unit[], most: number, path: string, referee: Referee): void {
  const sizes = passengers.map(({ models, keywords }) => ({
    models,
    size: referee.ask('bulk', undefined, { asUnit: keywords })[0],
  }));
  const actual = sum(sizes, ({ models, size }) => models * (size?.value ?? 1));
  const rule = sizes.find(({ size }) => size)?.size?.rule;
  checkQuota(referee, { code: 'OVER_CAPACITY', path, rule, what: 'places filled in this transport', actual, most });
}
