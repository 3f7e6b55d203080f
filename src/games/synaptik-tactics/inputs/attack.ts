import { AttackFields, defaulted, flag, input, length, list, nested, optional, required } from '../../../engine/inputs';
import { text, whole } from '../../../engine/inputs';
import { Band, coverBonus, MOST_EXTRA_TIMES } from './kinds';
import { type SynaptikTacticsUnitInput, unit, units } from './unit';

@input('A weapon chosen for a Firing Line.')
class SynaptikTacticsFiringLineInput {
  @required(text(), 'Its name, as `using` would give it.')
  readonly weapon!: string;

  @required(whole(0, MOST_EXTRA_TIMES), 'How many more times the order adds it to the pool.')
  readonly extraTimes!: number;
}

const chosenWeapons = list(
  nested(() => SynaptikTacticsFiringLineInput),
  'weapons',
  1,
);

@input('A Synaptik Tactics attack: shooting, or a round of melee with its reply.')
export class SynaptikTacticsAttackInput extends AttackFields {
  @required(unit, 'The unit that attacks.')
  readonly attacker!: SynaptikTacticsUnitInput;

  @required(unit, 'The unit that is attacked.')
  readonly target!: SynaptikTacticsUnitInput;

  @optional(Band, 'The range band, for every weapon whose own `bands` and the `distance` do not settle it.')
  readonly band?: Band;

  @optional(length, 'From centre to centre, for weapons that have `bands`.')
  readonly distance?: number;

  @defaulted(flag, false, 'The attacker cannot see the target.')
  readonly outOfSight!: boolean;

  @optional(coverBonus, "The target's cover bonus from terrain that it is in. The known rules give no values.")
  readonly occupiedCover?: number;

  @optional(coverBonus, 'Its cover bonus from terrain between it and the attacker.')
  readonly interveningCover?: number;

  @optional(coverBonus, 'Its cover bonus from other units in the way.')
  readonly unitCover?: number;

  @optional(coverBonus, 'With `targetTransport`: what Heavy Cover is worth.')
  readonly transportCover?: number;

  @optional(chosenWeapons, 'Under a Firing Line order: the chosen weapons. Left out, all are chosen.')
  readonly firingLine?: readonly SynaptikTacticsFiringLineInput[];

  @defaulted(flag, false, 'The attacker places Paint tokens in place of doing damage.')
  readonly paint!: boolean;

  @optional(flag, 'The melee was already going on. Left out, it was if the attacker has an order other than Charge.')
  readonly engaged?: boolean;

  @defaulted(units, [], 'Friends within 3 inches of the target: medics, engineers, bodyguards.')
  readonly nearTarget!: readonly SynaptikTacticsUnitInput[];

  @defaulted(units, [], 'Friends within 3 inches of the attacker: medics, engineers, those whom Mortal may wound.')
  readonly nearAttacker!: readonly SynaptikTacticsUnitInput[];

  @defaulted(units, [], 'Units inside the attacker that add their ranged attacks to its own.')
  readonly passengers!: readonly SynaptikTacticsUnitInput[];

  @optional(unit, 'The transport that the target is inside.')
  readonly targetTransport?: SynaptikTacticsUnitInput;
}
