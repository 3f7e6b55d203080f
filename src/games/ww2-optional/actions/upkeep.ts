import { withoutDice } from '../../../engine/kit';
import { Ww2OptionalUnitActionInput } from '../inputs/actions';
import { changed } from '../unit';
import { action } from './action';

/** The fields that last for a turn, as a new turn has them. */
export const FRESH = {
  moved: false,
  shot: false,
  shotHalted: false,
  spentOn: undefined,
  fired: undefined,
  volleyBegun: undefined,
  movesOwed: undefined,
};

export const endOfTurn = action({
  input: Ww2OptionalUnitActionInput,
  description: 'Clears what lasts for a turn, and counts down a disruption.',
  plan: (unit) => {
    const disruptedTurns = Math.max(0, unit.input.disruptedTurns - 1);
    return withoutDice('end-of-turn', {
      summary:
        disruptedTurns > 0 ? 'The unit may stand up next turn, but not fight.' : 'The unit is ready for the next turn.',
      units: changed(unit, { ...FRESH, disruptedTurns }),
    });
  },
});
