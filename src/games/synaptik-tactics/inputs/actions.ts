import { defaulted, input, length, list, nested, optional, required, text } from '../../../engine/inputs';
import { Order } from './kinds';
import { type SynaptikTacticsUnitInput, unit, units } from './unit';

@input('One Synaptik Tactics unit.')
export class SynaptikTacticsUnitActionInput {
  @required(unit, 'The unit.')
  readonly unit!: SynaptikTacticsUnitInput;
}

@input('Activates a unit and gives it its order.')
export class SynaptikTacticsActivateInput extends SynaptikTacticsUnitActionInput {
  @required(Order, 'The order.')
  readonly order!: Order;
}

@input('A friend that might be activated out of turn.')
export class SynaptikTacticsRecipientInput {
  @required(unit, 'The friend.')
  readonly unit!: SynaptikTacticsUnitInput;

  @optional(length, 'From the unit that activates it, centre to centre. A Swarm commander needs none.')
  readonly distance?: number;
}

const recipients = list(
  nested(() => SynaptikTacticsRecipientInput),
  'units',
);

@input('A unit hands out activations.')
export class SynaptikTacticsCommandInput extends SynaptikTacticsUnitActionInput {
  @required(recipients, 'The friends that it activates.')
  readonly recipients!: readonly SynaptikTacticsRecipientInput[];
}

@input('A unit spends its attack to get into a transport.')
export class SynaptikTacticsLoadInput extends SynaptikTacticsUnitActionInput {
  @required(unit, 'The transport.')
  readonly target!: SynaptikTacticsUnitInput;

  @defaulted(units, [], 'Units that are inside it already.')
  readonly passengers!: readonly SynaptikTacticsUnitInput[];
}

@input('A transport puts its passengers on the table.')
export class SynaptikTacticsDisgorgeInput extends SynaptikTacticsUnitActionInput {
  @required(list(unit, 'units', 1), 'The units that get out.')
  readonly passengers!: readonly SynaptikTacticsUnitInput[];

  @optional(Order, "Their order: Charge or Firing Line. Left out, each one's own `order` serves.")
  readonly order?: Order;
}

@input('A transport has been destroyed with a unit inside. Ask once for each such unit.')
export class SynaptikTacticsWreckInput extends SynaptikTacticsUnitActionInput {
  @required(unit, 'The unit that was inside.')
  readonly target!: SynaptikTacticsUnitInput;

  @optional(Order, 'The order for its survivors, Charge or Firing Line, if their player has already chosen.')
  readonly order?: Order;

  @optional(
    text(),
    'The damage type of the attack on it, which the known rules do not give. Left out, `saveDie` serves.',
  )
  readonly damageType?: string;

  @defaulted(units, [], 'Friends within 3 inches: medics and engineers.')
  readonly nearTarget!: readonly SynaptikTacticsUnitInput[];
}

@input('A Synaptik Tactics unit, and what is going on around it.')
export class SynaptikTacticsSituationInput extends SynaptikTacticsUnitActionInput {
  @defaulted(units, [], 'Friends within 3 inches of it.')
  readonly nearby!: readonly SynaptikTacticsUnitInput[];

  @defaulted(units, [], 'Units inside it, or else inside `transport`.')
  readonly passengers!: readonly SynaptikTacticsUnitInput[];

  @optional(unit, 'A transport that it might get into.')
  readonly transport?: SynaptikTacticsUnitInput;

  @defaulted(recipients, [], 'Friends that it might activate. The notes of `command` and `tactical` say which it can.')
  readonly recipients!: readonly SynaptikTacticsRecipientInput[];
}
