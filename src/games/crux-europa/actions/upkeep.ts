import { withoutEffects } from '../effects';
import { CruxEuropaUnitActionInput } from '../inputs/actions';
import type { Moment, Referee } from '../hooks';
import { readSquad, type Unit } from '../squad';
import { type Done, happening, sentence } from './action';

/** What is remembered only for the sake of an effect that ends at that moment. */
const FORGOTTEN: Record<Moment, Partial<Unit>> = {
  START: { blockFacing: undefined, hexesMoved: undefined, spotted: false, spottedFor: undefined, brokeDown: false },
  END: { spotted: false, spottedFor: undefined, brokeDown: false, fearLingers: false },
};

function upkeepAt(moment: Moment): (given: CruxEuropaUnitActionInput, referee: Referee) => Done {
  return (given, referee) => {
    const squad = readSquad(given.unit, 'unit', referee);
    const ended = referee.ask('expires', { squad, moment }, { asUnit: squad.effects }).map(({ rule }) => rule);
    const events = referee.ask('upkeep', { squad, moment }, { asUnit: squad.inPlay }).map(({ value }) => value);
    const unit = withoutEffects(events.find((event) => event.unit)?.unit ?? squad.unit, ended, referee);
    const expired =
      ended.length > 0 ? [sentence(`No longer in effect: ${ended.map(({ name }) => name).join(', ')}`)] : [];
    return {
      summary: [
        moment === 'START' ? 'The turn begins.' : 'The turn ends.',
        ...expired,
        ...events.map(({ summary }) => summary),
      ].join(' '),
      unit: { ...unit, ...FORGOTTEN[moment], members: unit.members.map((member) => ({ ...member, actionsSpent: 0 })) },
      moves: events.flatMap(({ moves = [] }) => moves),
    };
  };
}

export const startOfTurn = happening(
  'startOfTurn',
  CruxEuropaUnitActionInput,
  "The unit's own side begins a turn: what guarded it through the enemy's turn ends, a vanished unit comes back, and leaderless golems crumble.",
  upkeepAt('START'),
);

export const endOfTurn = happening(
  'endOfTurn',
  CruxEuropaUnitActionInput,
  "The unit's own side ends a turn: its actions come back, and Fear!, Flank! and Spotter end.",
  upkeepAt('END'),
);
