import { sum } from '../../../engine/core/lists';
import { needed } from '../../../engine/core/refusal';
import { all, Counters, effect, once, roll, times, Total, when } from '../../../engine/dice';
import { checkQuota, measures, withoutDice } from '../../../engine/kit';
import type { ObjectionCode, Plan, SpecialRule } from '../../../engine/kit';
import type { Blow } from '../attack/damage';
import { damageToTroops } from '../attack/damage/troops';
import { Harm } from '../attack/harm';
import { open } from '../conventions';
import type { Referee } from '../hooks';
import type { Konflikt47BoardInput } from '../inputs/actions';
import type { Order } from '../inputs/unit';
import { speedsOf } from '../movement/speeds';
import type { Owed, Unit } from '../types';
import { checkStanding, hasMoved, owing, readUnit, readUnits, unchanged } from '../unit';
import { cannot } from './action';
import { checkHasNotFired, checkOrder, weightOf } from './orders';

export const BOARDING_REACH = 1;

/** The action is part of the unit's own order, or of the first that serves. That order's test is taken as passed. */
export function checkOrderServes(
  unit: Unit,
  serving: readonly [Order, ...Order[]],
  referee: Referee,
  toTow = false,
): void {
  checkHasNotFired(unit, referee);
  const { order = serving[0] } = unit.input;
  if (serving.includes(order)) checkOrder(unit, order, 'CANNOT_ACT', referee, toTow);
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

/** Objects to whatever keeps a unit out of any transport, in a game or in a list. */
export function checkMayRide(unit: Unit, code: ObjectionCode, referee: Referee): void {
  const { input, path } = unit;
  if (input.type !== 'INFANTRY') referee.object({ code, message: 'Only infantry can board.', path: `${path}.type` });
  for (const rule of mountsOf(unit, referee))
    referee.object({ code, message: 'The unit must dismount first.', path: `${path}.rules`, rule });
}

export function checkBoard(unit: Unit, referee: Referee): void {
  checkStanding(unit, referee);
  checkMayRide(unit, 'CANNOT_ACT', referee);
  if (unit.input.embarked) cannot('The unit is already aboard a transport.', 'unit.embarked', referee);
  checkOrderServes(unit, ['RUN'], referee);
}

export function planBoard(unit: Unit, referee: Referee, input: Konflikt47BoardInput): Plan | undefined {
  const transport = readUnit(input.target, 'target', referee);
  const passengers = readUnits(input.passengers, 'passengers', referee);
  checkStanding(transport, referee);

  if (transport.input.towing) cannot('A vehicle that tows a gun carries nobody else.', 'target.towing', referee);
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
  const aboard = { ...unit.input, order: 'RUN', embarked: true, rangedIn: undefined, hidden: undefined };
  const units = [{ path: 'unit', unit: aboard }, ...unchanged([transport, ...passengers])];
  return withoutDice('board', { summary, units });
}

export function checkDisembark(unit: Unit, referee: Referee): void {
  checkStanding(unit, referee);
  if (unit.input.type === 'ARTILLERY' && weightOf(unit, referee) === 'HEAVY')
    cannot('A heavy gun is set down by `unlimber`.', 'unit.type', referee);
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
    moves: [
      {
        path: 'unit',
        kind: order === 'RUN' ? 'RUN' : 'ADVANCE',
        forced: true,
        direction: 'ANY',
        distance,
        reason: 'It gets out.',
      },
    ],
    units: [{ path: 'unit', unit: { ...unit.input, order, embarked: false } }],
  });
}

export function planBailOut(unit: Unit, referee: Referee): Plan | undefined {
  if (unit.vehicle) cannot('A vehicle is not a passenger.', 'unit.type', referee);
  if (!referee.legal) return undefined;
  if (unit.input.type === 'ARTILLERY' && unit.input.embarked && referee.choose(open.towing)) {
    const lost = [{ path: 'unit', unit: { ...unit.input, models: 0, embarked: false } }];
    return withoutDice(
      'bail-out',
      { summary: 'The gun is lost with its tow.', units: lost },
      { SUCCESS: () => 0, DESTROYED: () => 1 },
    );
  }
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
    conclude: (outcome) => {
      const out: Owed = { path: 'unit', kind: 'BAIL_OUT', forced: true, direction: 'ANY', reason: 'It bails out.' };
      const move = harm.alive(outcome.state) ? { ...out, distance: outcome.read(distance) } : undefined;
      const after = owing(harm.after(outcome, { ...unit.input, embarked: false }), move);
      return {
        summary: harm.summary(outcome, 'The unit').join(' '),
        moves: move ? [move] : [],
        units: [{ path: 'unit', unit: after }],
      };
    },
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
