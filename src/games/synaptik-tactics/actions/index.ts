import { oneOf } from '../../../engine/inputs';
import { type Plan, question } from '../../../engine/kit';
import {
  SynaptikTacticsActivateInput,
  SynaptikTacticsCommandInput,
  SynaptikTacticsDisgorgeInput,
  SynaptikTacticsLoadInput,
  SynaptikTacticsUnitActionInput,
  SynaptikTacticsWreckInput,
} from '../inputs/actions';
import type { Referee } from '../hooks';
import { handOut } from './command';
import { activate } from './orders';
import { disgorge, load } from './transport';
import { endOfTurn, startOfTurn } from './turn';
import { transportDestroyed } from './wreck';

export const action = oneOf<Plan | undefined, Referee>(
  'SynaptikTacticsActionInput',
  'A Synaptik Tactics order, ability or piece of upkeep.',
  {
    activate: question(SynaptikTacticsActivateInput, ({ unit, order }, referee) => activate(unit, order, referee)),
    emplace: question(
      SynaptikTacticsUnitActionInput,
      ({ unit }, referee) => activate(unit, 'EMPLACE', referee),
      'Activates a unit with the Emplace order.',
    ),
    command: question(
      SynaptikTacticsCommandInput,
      (input, referee) => handOut(input, 'command', referee),
      'Activates friends with Command, and with Rally and Encourage if the unit has them.',
    ),
    tactical: question(
      SynaptikTacticsCommandInput,
      (input, referee) => handOut(input, 'tactical', referee),
      'Activates friends with Tactical.',
    ),
    load: question(SynaptikTacticsLoadInput, load),
    disgorge: question(SynaptikTacticsDisgorgeInput, disgorge),
    transportDestroyed: question(SynaptikTacticsWreckInput, transportDestroyed),
    startOfTurn: question(
      SynaptikTacticsUnitActionInput,
      startOfTurn,
      'Gives Shield tokens, and does all that `endOfTurn` does.',
    ),
    endOfTurn: question(
      SynaptikTacticsUnitActionInput,
      endOfTurn,
      "Clears a unit's order, its activation, its Paint and whatever it has spent.",
    ),
  },
);
