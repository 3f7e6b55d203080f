import { AttackFields, input, length, nested, optional, required } from '../../../inputs';
import { Konflikt47UnitInput } from './unit';

@input("A Konflikt '47 attack.")
export class Konflikt47AttackInput extends AttackFields {
  @required(nested(() => Konflikt47UnitInput), 'The unit that attacks.')
  readonly attacker!: Konflikt47UnitInput;

  @required(nested(() => Konflikt47UnitInput), 'The unit that is attacked.')
  readonly target!: Konflikt47UnitInput;

  @optional(length, 'From the attacker to the target.')
  readonly distance?: number;
}
