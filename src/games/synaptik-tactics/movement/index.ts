import { needed } from '../../../engine/core/refusal';
import { type Movement, type TableMove, tableOf } from '../../../engine/movement';
import { chargeDistance } from '../conventions';
import type { Referee } from '../hooks';
import type { SynaptikTacticsPositionInput } from '../inputs/position';
import { checkAlive, ORDER_NAMES, readUnit, total } from '../unit';
import { deployment } from './deployment';
import { Spacing } from './spacing';
import { terrainEffectOf } from './terrain';

export function movement(position: SynaptikTacticsPositionInput, referee: Referee): Movement {
  const { at, turn } = position;
  const table = tableOf(position.table, referee);
  const unit = readUnit(position.unit, 'unit', referee);
  const [{ input }, holders] = [unit, { asUnit: unit.keywords }];
  const spacing = new Spacing(at, table, referee);
  const object = (message: string, path = 'unit'): void => referee.object({ code: 'CANNOT_MOVE', message, path });
  for (const { rules, path } of table.others) referee.keywords(rules, 'UNIT', path);
  checkAlive(unit, referee);
  if (input.embarked) object('It is inside a transport, and goes where that goes.');

  const moving = (allowance: number): TableMove => ({
    allowance,
    terrain: (piece) => terrainEffectOf(piece, unit, allowance, referee),
    others: spacing.keepAway,
    cohesion: spacing.cohesion(unit),
  });
  /** The figure from its card is asked for only if no rule takes its place. */
  const speed = (onTheCard: () => number): number =>
    referee.one('speeds', unit, holders) ?? Math.max(0, onTheCard() + total(referee.ask('move', unit, holders)));
  /** A request that is about deploying needs no Movement value. */
  const move = (): number => {
    const isDeploying = table.deploymentZone !== undefined || turn !== undefined;
    if (input.move !== undefined || !isDeploying)
      return needed(input.move, 'unit.move', 'the Movement value on its card');
    object('Its `move` is not given.', 'unit.move');
    return 0;
  };

  return {
    table,
    at,
    moves: {
      MOVE: () => {
        if (input.order === 'FIRING_LINE')
          referee.warn('The known rules do not say whether a Firing Line order allows a move.');
        return moving(speed(move));
      },
      CHARGE: () => {
        if (input.order && input.order !== 'CHARGE')
          object(`Its order is ${ORDER_NAMES[input.order]}, not Charge.`, 'unit.order');
        const factor = (): number => (spacing.enemies.length > 0 ? referee.choose(chargeDistance) : 1);
        return { ...moving(speed(() => input.chargeMove ?? move() * factor())), charge: spacing.charge };
      },
      HIT_AND_RUN: () => {
        const allowance = referee.one('freeMove', unit, holders);
        if (allowance === undefined) object('Only a unit with Hit and Run moves after shooting.');
        return allowance === undefined ? undefined : moving(allowance);
      },
      DEPLOY: () => deployment(unit, turn, table, spacing, referee),
    },
  };
}
