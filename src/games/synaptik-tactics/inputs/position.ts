import { input, optional, required, whole } from '../../../engine/inputs';
import { placement, type PlacementInput, TablePositionFields, TableSightFields } from '../../../engine/inputs/table';
import { coverBonus } from './kinds';
import { type SynaptikTacticsUnitInput, unit } from './unit';

@input('A Synaptik Tactics unit on the table.')
export class SynaptikTacticsPositionInput extends TablePositionFields {
  @required(unit, 'The unit that moves or deploys.')
  readonly unit!: SynaptikTacticsUnitInput;

  @optional(whole(1, 99), 'For deploying: the turn. Setting up counts as turn 1.')
  readonly turn?: number;

  @optional(placement, 'For getting out of a transport: where that stands. Left out, it is at `at`.')
  readonly transportAt?: PlacementInput;
}

@input('Two Synaptik Tactics units on the table, and what cover is worth, which the known rules do not say.')
export class SynaptikTacticsSightInput extends TableSightFields {
  @optional(unit, 'The unit that looks. Its rules count when it attacks, not here.')
  readonly attacker?: SynaptikTacticsUnitInput;

  @optional(unit, 'The unit that is looked at.')
  readonly target?: SynaptikTacticsUnitInput;

  @optional(coverBonus, 'The bonus for ordinary cover.')
  readonly lightCoverBonus?: number;

  @optional(coverBonus, 'The bonus for Heavy Cover.')
  readonly heavyCoverBonus?: number;

  @optional(coverBonus, 'The bonus for a unit in the way.')
  readonly unitCoverBonus?: number;
}
