import { needed } from '../../../engine/core/refusal';
import { type Area, type Movement, type Table, type TableMove, tableOf } from '../../../engine/movement';
import { checkOrder } from '../actions/orders';
import { LANDING_ZONE } from '../actions/transport';
import { checkAttacker } from '../attack/engagement';
import { chargeDistance, firingLineMove, separatingMove } from '../conventions';
import type { Referee } from '../hooks';
import type { SynaptikTacticsPositionInput } from '../inputs/position';
import type { Unit } from '../types';
import { checkAlive, hasAttacked, ORDER_NAMES, permits, readUnit } from '../unit';
import { deployment } from './deployment';
import { Spacing } from './spacing';
import { moveAfterShooting, speedOf } from './speeds';
import { terrainEffectOf } from './terrain';

/** The Command range of each friend that may draw the unit into it. */
function rallyingGround(unit: Unit, { others, width, height }: Table, referee: Referee): Area['shapes'] {
  return others.flatMap(({ side, ownUnit, rules, path, at }) => {
    const keywords = side === 'FRIEND' && !ownUnit ? referee.keywords(rules, 'UNIT', path) : [];
    const reach =
      permits(referee, { ...unit, keywords }, 'RALLY') && referee.one('activations', 'command', { asUnit: keywords });
    return reach ? [{ outline: [at], grow: Math.min(reach.range, width + height) }] : [];
  });
}

export function movement(position: SynaptikTacticsPositionInput, referee: Referee): Movement {
  const { at, turn, transportAt = at } = position;
  const table = tableOf(position.table, referee);
  const unit = readUnit(position.unit, 'unit', referee);
  const { input } = unit;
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
  const underOrder = (order = input.order): void => {
    if (order && !input.embarked) checkOrder(referee, unit, order, 'CANNOT_MOVE');
  };
  const placedIn = (area: Area): TableMove => ({ ...moving(Infinity), endIn: [area] });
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
    unlisted: ['BREAK_OFF', 'RALLY', ...(input.disgorged ? [] : ['DISEMBARK' as const])],
    moves: {
      MOVE: () => {
        underOrder();
        if (input.order === 'FIRING_LINE') {
          if (referee.choose(firingLineMove))
            referee.warn('The known rules do not say whether a Firing Line order allows a move.');
          else object('It does not move under a Firing Line order.', 'unit.order');
        }
        return moving(speedOf(referee, unit, move));
      },
      CHARGE: () => {
        if (input.order && input.order !== 'CHARGE')
          object(`Its order is ${ORDER_NAMES[input.order]}, not Charge.`, 'unit.order');
        else underOrder('CHARGE');
        const factor = (): number => (spacing.enemies.length > 0 ? referee.choose(chargeDistance) : 1);
        return {
          ...moving(speedOf(referee, unit, () => input.chargeMove ?? move() * factor())),
          charge: spacing.charge,
        };
      },
      HIT_AND_RUN: () => {
        const allowance = moveAfterShooting(referee, unit);
        if (allowance === undefined) {
          object('Only a unit with Hit and Run moves after shooting.');
          return undefined;
        }
        underOrder();
        if (input.fought) object('Hit and Run follows a ranged attack, and its attack was a melee.');
        if (hasAttacked(input)) return moving(allowance);
        for (const { message, rule } of referee.dryRun(() => checkAttacker(referee, unit, false)).objections)
          referee.object({
            code: 'CANNOT_MOVE',
            message: `Hit and Run follows a ranged attack. ${message}`,
            path: 'unit',
            rule,
          });
        return moving(allowance);
      },
      DEPLOY: () => deployment(unit, turn, table, spacing, referee),
      DISEMBARK: () => {
        if (!input.disgorged) {
          object('It has not been disgorged this turn.');
          return undefined;
        }
        const name = `the ground within ${referee.length(LANDING_ZONE)} of the transport`;
        return placedIn({ name, wholly: true, shapes: [{ outline: [transportAt], grow: LANDING_ZONE }] });
      },
      BREAK_OFF: () => {
        if (!input.fought) {
          object('It has not fought this turn.');
          return undefined;
        }
        const others: TableMove['others'] = (piece) => {
          const usual = spacing.keepAway(piece);
          return { ...usual, endAway: usual.keepAway };
        };
        return { ...moving(referee.choose(separatingMove)), others };
      },
      RALLY: () => {
        const shapes = rallyingGround(unit, table, referee);
        if (referee.legal)
          needed(shapes[0], 'table.others', "the commander's base, as a FRIEND with Rally and Command in its `rules`");
        return placedIn({ name: "its commander's range", shapes });
      },
    },
  };
}
