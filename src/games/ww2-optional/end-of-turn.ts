import { withoutDice } from '../../engine/kit';
import { changed, unitAction } from './actions';
import { Ww2OptionalUnitActionInput } from './inputs/actions';

export const endOfTurn = unitAction(
  Ww2OptionalUnitActionInput,
  { description: 'Clears what lasts for a turn, and counts down a disruption.' },
  (troop) => {
    const disruptedTurns = Math.max(0, troop.unit.disruptedTurns - 1);
    return withoutDice('end-of-turn', {
      summary:
        disruptedTurns > 0 ? 'The unit may stand up next turn, but not fight.' : 'The unit is ready for the next turn.',
      units: changed(troop, { moved: false, shot: false, shotHalted: false, spentOn: undefined, disruptedTurns }),
    });
  },
);
