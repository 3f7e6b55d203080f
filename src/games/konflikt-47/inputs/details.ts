import { flag, optional, output } from '../../../inputs';

@output("Outcomes of a Konflikt '47 ruling that an app must act on.")
export class Konflikt47Details {
  @optional(flag, 'Whether the target failed a morale check and is gone.')
  readonly routed?: boolean;
}
