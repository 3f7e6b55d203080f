import { needed } from '../../../engine/core/refusal';
import { type Movement, type TableMove, tableOf } from '../../../engine/movement';
import { chargeDistance } from '../conventions';
import type { SynaptikTacticsPositionInput } from '../inputs/position';
import type { Referee } from '../hooks';
import { mustBeAlive, ORDER_NAMES, readUnit } from '../units';
import { deployment } from './deployment';
import { goingOf } from './ground';
import { Spacing } from './spacing';

export function movement(position: SynaptikTacticsPositionInput, referee: Referee): Movement {
  const { at, turn } = position;
  const table = tableOf(position.table, referee);
  const unit = readUnit(position.unit, 'unit', referee);
  const { card, keywords } = unit;
  const spacing = new Spacing(at, table, referee);
  const object = (message: string, path = 'unit'): void => referee.object({ code: 'CANNOT_MOVE', message, path });
  for (const { rules, path } of table.others) referee.keywords(rules, 'UNIT', path);
  mustBeAlive(unit, referee);
  if (card.embarked) object('It is inside a transport, and goes where that goes.');

  const moving = (allowance: number): TableMove => ({
    allowance,
    terrain: (piece) => goingOf(piece, unit, allowance, referee),
    others: spacing.berth,
    cohesion: spacing.cohesion(unit),
  });
  const isStill = (): boolean => referee.one('cannotMove', unit, { asUnit: keywords }) ?? false;
  /** A request that is about deploying needs no Movement value. */
  const move = (): number => {
    const isDeploying = table.deploymentZone !== undefined || turn !== undefined;
    if (card.move !== undefined || !isDeploying)
      return needed(card.move, 'unit.move', 'the Movement value on its card');
    object('Its `move` is not given.', 'unit.move');
    return 0;
  };

  return {
    table,
    at,
    moves: {
      MOVE: () => {
        if (card.order === 'FIRING_LINE')
          referee.warn('The known rules do not say whether a Firing Line order allows a move.');
        return moving(isStill() ? 0 : move());
      },
      CHARGE: () => {
        if (card.order && card.order !== 'CHARGE')
          object(`Its order is ${ORDER_NAMES[card.order]}, not Charge.`, 'unit.order');
        const factor = (): number => (spacing.enemies.length > 0 ? referee.choose(chargeDistance) : 1);
        return { ...moving(isStill() ? 0 : (card.chargeMove ?? move() * factor())), charge: spacing.charge };
      },
      HIT_AND_RUN: () => {
        const allowance = referee.one('moveAfterShooting', unit, { asAttacker: keywords });
        if (allowance === undefined) object('Only a unit with Hit and Run moves after shooting.');
        return allowance === undefined ? undefined : moving(allowance);
      },
      DEPLOY: () => deployment(unit, turn, table, spacing, referee),
    },
  };
}
