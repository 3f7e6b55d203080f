import { args, nested, required } from '../../inputs';
import { perGame } from '../per-game';
import { WithOptions } from './options';

export const situations = perGame(
  'SituationInput',
  'A unit, and what is going on around it.',
  (game) => game.situation,
);

@args()
export class LegalActionsArgs extends WithOptions {
  @required(nested(() => situations.input), 'The unit and its situation.')
  readonly situation!: object;
}
