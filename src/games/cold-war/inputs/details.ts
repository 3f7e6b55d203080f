import { anyText, anyWhole, flag, length, list, optional, output } from '../../../engine/inputs';

@output('Outcomes of a Cold War ruling that an app must act on.')
export class ColdWarDetails {
  @optional(
    anyWhole,
    'The attempt on which a battery ranged in. Send it as `rangedInOn` for other units under the template.',
  )
  readonly rangedInOn?: number;

  @optional(anyWhole, 'Smoke markers to place on the target.')
  readonly smokeMarkers?: number;

  @optional(length, 'The length of the smoke screen to lay from the aiming point.')
  readonly smokeScreen?: number;

  @optional(flag, 'Whether defensive fire stopped the charge.')
  readonly chargeStopped?: boolean;

  @optional(list(anyText), 'The paths of the defenders that fight back. Each now attacks with `counterattacking`.')
  readonly counterattacking?: readonly string[];

  @optional(anyWhole, 'Teams that failed their Cross check, and end their move.')
  readonly teamsStopped?: number;

  @optional(flag, 'Whether the minefield is to be taken off the table.')
  readonly minefieldCleared?: boolean;

  @optional(anyWhole, 'Units that arrive from reserve.')
  readonly unitsArriving?: number;
}
