import { allNeeded } from '../../../../engine/core/refusal';
import type { ObjectionCode } from '../../../../engine/kit';
import { checkAssault, lacksAntiTank } from '../../actions/orders';
import { open } from '../../conventions';
import type { Referee } from '../../hooks';
import { speedsOf } from '../../movement/speeds';
import { barsBuildings, groundEffect, type Moving } from '../../movement/terrain';
import { damageValuesOf } from '../../unit';
import type { Engagement } from '../engagement';

export function checkCharge({ attack, attacker, target }: Engagement, referee: Referee): void {
  const { distance, throughRough, inBuilding } = attack;
  const { order = 'RUN' } = attacker.input;
  const object = (code: ObjectionCode, path: string, message: string): void => referee.object({ code, message, path });
  if (order !== 'RUN') object('CANNOT_ATTACK', 'attacker.order', `An assault takes a RUN order, not ${order}.`);
  // A tank may assault only by its damage value, so a request without one is refused, not objected to.
  if (attacker.vehicle && attacker.input.type !== 'WALKER' && attacker.input.damageValue === undefined)
    allNeeded(damageValuesOf(attacker, target));
  checkAssault(attacker, 'CANNOT_ATTACK', referee);
  if (!referee.legal) return;
  const moving = (): Moving => ({ unit: attacker, speeds: speedsOf(attacker, referee), manner: 'CHARGE' });
  const rough = throughRough ? groundEffect('ROUGH', moving(), referee) : undefined;
  if (rough?.barred) object('CANNOT_MOVE', 'throughRough', 'This vehicle cannot Run through rough ground.');
  const walls = inBuilding ? barsBuildings(moving(), referee) : undefined;
  if (walls)
    referee.object({
      code: 'CANNOT_MOVE',
      path: 'inBuilding',
      message: walls.reason ?? 'It cannot enter a building.',
      rule: walls.rule,
    });
  if (distance !== undefined) {
    const limit = Math.min(moving().speeds.run, rough?.limit ?? Infinity);
    if (distance > limit) object('OUT_OF_RANGE', 'distance', `The assault reaches ${referee.length(limit)}.`);
  }
  if (lacksAntiTank(attacker, target, referee)) {
    referee.warn(
      'With no anti-tank weapons, this assault takes an order test at -3. It is taken as passed: `orderTest` with a `target` rolls it.',
    );
  }
}

export function checkFollowOn({ attack }: Engagement, referee: Referee): void {
  const firing = (['attackerFights', 'targetFights'] as const).filter((field) => attack[field] === 'POINT_BLANK_FIRE');
  for (const path of firing.length > 0 && !referee.choose(open.followOnRounds) ? firing : []) {
    referee.object({ code: 'CANNOT_FIRE', message: 'A follow-on round is fought hand-to-hand.', path });
  }
}
