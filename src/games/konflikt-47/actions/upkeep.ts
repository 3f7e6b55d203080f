import { effect, once, roll, Total } from '../../../engine/dice';
import { type Plan, simplePlan, withoutDice } from '../../../engine/kit';
import { open } from '../conventions';
import type { Referee } from '../hooks';
import type { Konflikt47EndOfTurnInput } from '../inputs/actions';
import type { Konflikt47UnitInput } from '../inputs/unit';
import type { Owed, Unit } from '../types';
import { owing } from '../unit';
import { cannot } from './action';

export function planConsolidate(unit: Unit, referee: Referee): Plan | undefined {
  const { input: given } = unit;
  if (given.immobilised)
    referee.object({ code: 'CANNOT_MOVE', message: 'It is immobilised.', path: 'unit.immobilised' });
  if (!referee.legal) return undefined;
  const rolled = new Total();
  const text = 'Roll for how many inches the unit may move. Nothing can react to it.';
  const thrown = { key: 'distance', text, roller: 'unit', sides: 6, dice: referee.choose(open.consolidation) };
  return simplePlan(
    [once(roll(thrown, (inches) => effect(undefined, rolled.plus(inches))))],
    (outcome) => {
      const distance = outcome.read(rolled);
      const move: Owed = {
        path: 'unit',
        kind: 'CONSOLIDATE',
        forced: false,
        direction: 'ANY',
        distance,
        reason: 'It consolidates.',
      };
      return {
        summary: `The unit may move ${referee.length(distance)}.`,
        moves: [move],
        units: [{ path: 'unit', unit: owing(given, move) }],
      };
    },
    { DISTANCE: rolled },
  );
}

/** The unit without its order, or anything else that lasts one turn. */
export function refreshed(unit: Konflikt47UnitInput): Konflikt47UnitInput {
  const spent = { order: undefined, fired: undefined, recceUsed: false, secondOrderUsed: undefined };
  return { ...owing(unit, undefined), ...spent, powerFailed: unit.powerFailed === 2 ? 1 : undefined };
}

/** A destroyed unit is accepted, so that an app can send its whole army through. */
export function planEndOfTurn(unit: Unit, referee: Referee, input: Konflikt47EndOfTurnInput): Plan | undefined {
  const { unit: given, keepOrder, abandoned } = input;
  if (keepOrder && given.order !== 'AMBUSH' && given.order !== 'DOWN')
    cannot('Only Ambush and Down can be carried into the next turn.', 'keepOrder', referee);
  if (abandoned && !unit.vehicle) cannot('Only a transport is removed for being empty.', 'abandoned', referee);
  if (!referee.legal) return undefined;
  const order = keepOrder ? given.order : undefined;
  const shed = order === 'DOWN' && unit.pins > 0 ? referee.choose(open.stayingDown) : 0;
  const kept = order
    ? `The unit keeps its ${order} order${shed > 0 ? ', and sheds a pin' : ''}.`
    : 'Its order die goes back in the bag.';
  const summary = abandoned ? 'The empty transport is removed.' : kept;
  const after = { ...refreshed(given), order, pins: given.pins - shed, models: abandoned ? 0 : given.models };
  const gauges = { RECOVERED: () => shed, DESTROYED: () => Number(after.models === 0) };
  return withoutDice('end-of-turn', { summary, units: [{ path: 'unit', unit: after }] }, gauges);
}
