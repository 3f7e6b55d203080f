import { enumeration, flag, optional, output, type ValueOf } from '../../../engine/inputs';

const Fubar = enumeration('Konflikt47Fubar', 'What a double 6 on an order test leads to.', {
  FRIENDLY_FIRE: 'The unit fires on a friend that the opponent picks, among those with an enemy within 12 inches.',
  PANIC: 'The unit runs from the nearest enemy that it can see.',
  DOWN: 'It can do neither, and goes Down.',
});
export type Fubar = ValueOf<typeof Fubar>;

@output("Outcomes of a Konflikt '47 ruling that an app must act on. One that the ruling cannot have is null.")
export class Konflikt47Details {
  @optional(flag, 'The target, or the unit that checked, broke and is gone.')
  readonly routed?: boolean;

  @optional(flag, 'The transport is destroyed: resolve `bailOut` for each of its passengers.')
  readonly passengersBailOut?: boolean;

  @optional(flag, 'Both sides are still there, and fight a follow-on round if both accept it.')
  readonly followOnOpen?: boolean;

  @optional(flag, 'The attacker may not decline the follow-on round.')
  readonly attackerMustFollowOn?: boolean;

  @optional(flag, 'The target may not decline the follow-on round.')
  readonly targetMustFollowOn?: boolean;

  @optional(flag, 'After a check for Horror: the unit may react to the assault.')
  readonly mayReact?: boolean;

  @optional(flag, 'The unit now shoots: resolve that as an attack with `reaction` set.')
  readonly shoots?: boolean;

  @optional(Fubar, 'Set where an order test came up double 6.')
  readonly fubar?: Fubar;
}
