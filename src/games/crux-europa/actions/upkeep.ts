import type { Referee } from '../hooks';
import { CruxEuropaUnitActionInput } from '../inputs/actions';
import type { ActionResult, Moment, Unit, UnitInput } from '../types';
import { withoutEffects } from '../unit';
import { action, sentence } from './action';

/** What is remembered only for the sake of an effect that ends at that moment. */
const FORGOTTEN: Record<Moment, Partial<UnitInput>> = {
  START: { blockFacing: undefined, hexesMoved: undefined, spotted: false, spottedFor: undefined, brokeDown: false },
  END: { spotted: false, spottedFor: undefined, brokeDown: false, fearLingers: false },
};

export function upkeepAt(moment: Moment): (unit: Unit, referee: Referee) => ActionResult {
  return (unit, referee) => {
    const ended = referee.ask('expires', { unit, moment }, { asUnit: unit.effects }).map(({ rule }) => rule);
    const events = referee.ask('upkeep', { unit, moment }, { asUnit: unit.keywords }).map(({ value }) => value);
    const input = withoutEffects(events.find((event) => event.unit)?.unit ?? unit.input, ended, referee);
    const expired =
      ended.length > 0 ? [sentence(`No longer in effect: ${ended.map(({ name }) => name).join(', ')}`)] : [];
    const moves = events.flatMap((event) => event.moves ?? []);
    const opening = moment === 'START' ? 'The turn begins.' : 'The turn ends.';
    const members = input.members.map((member) => ({ ...member, actionsSpent: 0 }));
    return {
      summary: [opening, ...expired, ...events.map(({ summary }) => summary)].join(' '),
      unit: {
        ...input,
        ...FORGOTTEN[moment],
        members,
        moveOwed: moves.some(({ kind }) => kind === 'VANISH') ? 'VANISH' : undefined,
      },
      moves,
    };
  };
}

export const startOfTurn = action({
  input: CruxEuropaUnitActionInput,
  description:
    "The unit's own side begins a turn: what guarded it through the enemy's turn ends, a vanished unit comes back, and leaderless golems crumble.",
  plan: upkeepAt('START'),
});

export const endOfTurn = action({
  input: CruxEuropaUnitActionInput,
  description: "The unit's own side ends a turn: its actions come back, and Fear!, Flank! and Spotter end.",
  plan: upkeepAt('END'),
});
