import { input, nested, required } from '../../../inputs';
import { Konflikt47UnitInput } from './unit';

@input('A test to obey an order.')
export class Konflikt47OrderTestInput {
  @required(nested(() => Konflikt47UnitInput), 'The unit that is given the order.')
  readonly unit!: Konflikt47UnitInput;
}

@input("A Konflikt '47 unit, and what is going on around it.")
export class Konflikt47SituationInput {
  @required(nested(() => Konflikt47UnitInput), 'The unit.')
  readonly unit!: Konflikt47UnitInput;
}
