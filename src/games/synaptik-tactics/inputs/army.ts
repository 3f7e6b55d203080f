import { input, list, nested, optional, points, required, text, upTo } from '../../../engine/inputs';
import { Role } from './kinds';
import { type SynaptikTacticsUnitInput, unit } from './unit';

@input('One unit of a Synaptik Tactics army.')
class SynaptikTacticsEntryInput {
  @required(Role, 'Its type.')
  readonly role!: Role;

  @required(points, 'What it costs.')
  readonly points!: number;

  @optional(text(), "The caller's own name for it.")
  readonly name?: string;

  @optional(unit, 'Its card. Needed for Command, Transport and Bulky to count.')
  readonly unit?: SynaptikTacticsUnitInput;

  @optional(upTo('entries'), 'The transport that it starts the game in, by its place in `entries`, from 0.')
  readonly carriedBy?: number;
}

const entries = list(
  nested(() => SynaptikTacticsEntryInput),
  'entries',
);

@input('A Synaptik Tactics army.')
export class SynaptikTacticsArmyInput {
  @optional(points, 'The most that it may cost, from the Battle Size.')
  readonly pointsLimit?: number;

  @required(entries, 'Its units.')
  readonly entries!: readonly SynaptikTacticsEntryInput[];
}
