import { followOnRounds } from '../conventions';
import type { Engagement } from '../engagement';
import { paceOf, ROUGH_ASSAULT } from '../movement/pace';
import { isDaunted, objectToAssault } from '../orders';
import type { Referee } from '../hooks';
import { damageValueOf } from '../units';

export function objectToCharge({ attack, attacker, target }: Engagement, referee: Referee): void {
  const { distance, throughRough } = attack;
  const { order = 'RUN' } = attacker.given;
  if (order !== 'RUN') {
    referee.object({
      code: 'CANNOT_ATTACK',
      message: `An assault takes a RUN order, not ${order}.`,
      path: 'attacker.order',
    });
  }
  // The ruling hangs on it, so it is asked for and not objected to.
  if (attacker.vehicle && attacker.given.type !== 'WALKER') damageValueOf(attacker);
  objectToAssault(attacker, 'CANNOT_ATTACK', referee);
  if (!referee.legal) return;
  if (throughRough && attacker.vehicle && attacker.given.type !== 'WALKER') {
    referee.object({
      code: 'CANNOT_MOVE',
      message: 'This vehicle cannot Run through rough ground.',
      path: 'throughRough',
    });
  }
  if (distance !== undefined) {
    const { run, ground } = paceOf(attacker, referee);
    const limit = throughRough && ground !== 'AIR' ? Math.min(run, ROUGH_ASSAULT) : run;
    const message = `The assault reaches ${referee.length(limit)}.`;
    if (distance > limit) referee.object({ code: 'OUT_OF_RANGE', message, path: 'distance' });
  }
  if (isDaunted(attacker, target, referee)) {
    referee.warn(
      'With no anti-tank weapons, this assault takes an order test at -3. It is taken as passed: `orderTest` with a `target` rolls it.',
    );
  }
}

export function objectToFollowOn({ attack }: Engagement, referee: Referee): void {
  const firing = (['attackerFights', 'targetFights'] as const).filter((field) => attack[field] === 'POINT_BLANK_FIRE');
  for (const path of firing.length > 0 && !referee.choose(followOnRounds) ? firing : []) {
    referee.object({ code: 'CANNOT_FIRE', message: 'A follow-on round is fought hand-to-hand.', path });
  }
}
