import { args, nested, required } from '../../inputs';
import { perGame } from '../per-game';
import { WithOptions } from './options';

export const armies = perGame('ArmyInput', 'An army list.', (game) => game.army);

@args()
export class ValidateArmyArgs extends WithOptions {
  @required(nested(() => armies.input), 'The army.')
  readonly army!: object;
}
