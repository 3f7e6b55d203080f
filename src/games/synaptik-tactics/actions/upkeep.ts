import { counted } from '../../../engine/core/lists';
import type { Plan } from '../../../engine/kit';
import type { Referee } from '../hooks';
import { SynaptikTacticsUnitActionInput } from '../inputs/actions';
import { MOST_TOKENS } from '../inputs/kinds';
import type { Unit, UnitInput } from '../types';
import { isOnTheTable, permits } from '../unit';
import { action, after, instantPlan } from './action';

const UNORDERED = { order: undefined, activated: undefined, activatedByTactical: false, deepDeployed: false };
const UNSPENT = { attacked: false, fired: [], fought: false, spent: [] };
const CLEARED = { ...UNORDERED, ...UNSPENT, disgorged: false, paintTokens: 0, paintedBy: [] };

/** What lasts for one turn is cleared; being emplaced outlasts the order that caused it. */
export function refreshed(referee: Referee, unit: Unit): Partial<UnitInput> {
  const { emplaced, order } = unit.input;
  return { ...CLEARED, emplaced: emplaced || (order === 'EMPLACE' && permits(referee, unit, 'EMPLACE')) };
}

function readied(referee: Referee, unit: Unit, key: string, words: string, changes?: Partial<UnitInput>): Plan {
  const { input } = unit;
  const summary = `${words}${input.paintTokens > 0 ? ' Its Paint tokens are removed.' : ''}`;
  return instantPlan(key, { summary, units: [after(unit, { ...refreshed(referee, unit), ...changes })] });
}

export const endOfTurn = action({
  input: SynaptikTacticsUnitActionInput,
  description: "Clears a unit's order, its activation, its Paint and whatever it has spent.",
  plan: (unit, referee) => readied(referee, unit, 'end-of-turn', 'Its order and its activation are cleared.'),
});

export const startOfTurn = action({
  input: SynaptikTacticsUnitActionInput,
  description: 'Gives Shield tokens, and does all that `endOfTurn` does.',
  plan(unit, referee) {
    const token = isOnTheTable(unit) ? 'Its token goes into the bag.' : 'It puts no token in the bag.';
    const held = !unit.destroyed && referee.one('shieldTokens', { unit, turnStarts: true }, { asUnit: unit.keywords });
    if (!held) return readied(referee, unit, 'start-of-turn', token);
    const words = `${token} It has ${counted(held, 'Shield token')}.`;
    return readied(referee, unit, 'start-of-turn', words, { shieldTokens: Math.min(held, MOST_TOKENS) });
  },
});
