import { enumeration, flag, length, optional, output, type ValueOf, whole } from '../../../engine/inputs';

const Fubar = enumeration('Konflikt47Fubar', 'What a double 6 on an order test leads to.', {
  FRIENDLY_FIRE: 'The unit fires on a friend that the opponent picks, among those with an enemy within 12 inches.',
  PANIC: 'The unit runs from the nearest enemy that it can see.',
  DOWN: 'It can do neither, and goes Down.',
});
export type Fubar = ValueOf<typeof Fubar>;

const Arrival = enumeration('Konflikt47Arrival', 'What becomes of fire support, a smoke round or a cloud.', {
  ON_TARGET: 'It lands where it was aimed. A cloud stays where it is.',
  ASTRAY:
    'It lands `distance` off, towards `bearing`. With no bearing the opponent moves it, or picks the target of an air strike.',
  DELAYED: 'Roll again next turn. Its owner may first move the point by `distance`, or name another target.',
  GONE: 'It never comes. A cloud blows away.',
});
export type Arrival = ValueOf<typeof Arrival>;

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

  @optional(whole(1, 4), 'How many order dice its player may now take from the bag, for friends that have none.')
  readonly extraOrders?: number;

  @optional(length, 'How near those friends must be.')
  readonly extraOrdersWithin?: number;

  @optional(Arrival, 'After `fireSmoke`, `supportArrives` or `smokeDrifts`.')
  readonly arrival?: Arrival;

  @optional(length, 'How far the barrage or cloud reaches from its centre.')
  readonly radius?: number;

  @optional(length, 'How far its centre moves, or may be moved.')
  readonly distance?: number;

  @optional(whole(0, 359), 'The way it moves, in degrees: 0 points along +x, and 90 along +y.')
  readonly bearing?: number;
}
