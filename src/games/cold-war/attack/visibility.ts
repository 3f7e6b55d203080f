import type { Referee } from '../hooks';
import { mounting } from '../rules/moving';
import { night, throughSmoke } from '../rules/visibility';
import type { Unit, View } from '../types';
import { checkStanding, hasFired } from '../unit';

export const SIGHT_A_PIP = 4;

function checkNightSight(view: View, { input: { nightSight } }: Unit, target: Unit, referee: Referee): void {
  if (
    !view.night ||
    view.distance <= (nightSight ?? SIGHT_A_PIP) ||
    hasFired(target.input) ||
    target.input.shotLastTurn
  )
    return;
  if (referee.one('seenAtNight', undefined, { asTarget: target.keywords })) return;
  if (nightSight === undefined) {
    const pips = Math.ceil(view.distance / SIGHT_A_PIP);
    const or = pips > 6 ? 'no nightVisibility roll sees so far' : `otherwise nightVisibility must roll ${pips} or more`;
    referee.warn(`The target is taken to be in sight. It is if it has fired; ${or}.`);
  } else {
    const message = `The attacker sees only ${referee.length(nightSight)} tonight.`;
    referee.object({ code: 'CANNOT_TARGET', message, path: 'distance', rule: night });
  }
}

const SIGHT_IN_A_SCREEN = 6;

function checkSmokeScreen({ throughSmokeScreen, distance }: View, referee: Referee): void {
  if (!throughSmokeScreen || distance <= SIGHT_IN_A_SCREEN) return;
  const message = `A smoke screen hides whatever is more than ${referee.length(SIGHT_IN_A_SCREEN)} away.`;
  referee.object({ code: 'CANNOT_TARGET', message, path: 'throughSmokeScreen', rule: throughSmoke });
}

/** Objects if terrain, darkness or smoke hides the target from direct fire. */
export function checkSight(view: View, attacker: Unit, target: Unit, referee: Referee): void {
  if (view.outOfSight)
    referee.object({ code: 'NO_LINE_OF_SIGHT', message: 'The target cannot be seen.', path: 'outOfSight' });
  checkNightSight(view, attacker, target, referee);
  checkSmokeScreen(view, referee);
}

/** Objects if there is nobody on the table to attack. */
export function checkTarget(target: Unit, referee: Referee): boolean {
  const message = 'Passengers cannot be attacked: attack their transport.';
  if (target.input.mounted) referee.object({ code: 'CANNOT_TARGET', message, path: target.path, rule: mounting });
  return checkStanding(target, referee);
}
