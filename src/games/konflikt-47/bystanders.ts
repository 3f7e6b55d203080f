import type { State } from '../../engine/dice';
import type { Conclusion } from '../../engine/kit';
import { passengerPins } from './conventions';
import type { Engagement } from './engagement';
import type { Fortunes } from './fortunes';
import type { Konflikt47Details } from './inputs/details';
import type { Referee } from './hooks';
import { unchanged } from './units';

interface Bystanders {
  readonly units: Conclusion['units'];
  readonly details: Konflikt47Details;
}

/** What an attack leaves of the units that take no part in it, and what they must do about it. */
export function bystanders(engagement: Engagement, target: Fortunes, referee: Referee): (state: State) => Bystanders {
  const { passengers, nearby } = engagement;
  const pinned = passengers.length > 0 && referee.choose(passengerPins);
  return (state) => ({
    units: [
      ...unchanged(nearby),
      ...passengers.map(({ path, given, morale, unshakeable, models }) => {
        const pins = given.pins + (pinned && !unshakeable ? target.pins(state) : 0);
        return { path, unit: { ...given, pins, embarked: true, models: !unshakeable && pins >= morale ? 0 : models } };
      }),
    ],
    details: {
      routed: target.routed.of(state) === 1,
      passengersBailOut: passengers.length > 0 ? !target.alive(state) : undefined,
    },
  });
}
