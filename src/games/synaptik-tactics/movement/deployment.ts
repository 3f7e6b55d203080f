import { deploymentZoneOf } from '../../../engine/kit';
import type { Area, Table, TableMove, Way } from '../../../engine/movement';
import { deepDeployDistance } from '../conventions';
import type { Referee } from '../hooks';
import type { Unit } from '../types';
import { permits } from '../unit';
import type { Spacing } from './spacing';
import { terrainEffectOf } from './terrain';

/** Its own zone, pushed out for Advanced Deploy, and the zones that its friends make, which are not. */
function zonesOf(unit: Unit, { deploymentZone, others }: Table, referee: Referee): Area['shapes'] {
  const grow = deploymentZone && referee.one('deploysIn', unit, { asUnit: unit.keywords, asNearby: [] });
  const made = others
    .filter(({ side, ownUnit }) => side === 'FRIEND' && !ownUnit)
    .flatMap(({ at, rules, path }) =>
      referee
        .ask('deploysIn', unit, { asUnit: [], asNearby: referee.keywords(rules, 'UNIT', path) })
        .map(({ value }) => ({ outline: [at], grow: value })),
    );
  return [...(deploymentZone ? [{ outline: deploymentZone, grow: grow ?? 0 }] : []), ...made];
}

function anywhere(unit: Unit, turn: number | undefined, spacing: Spacing, referee: Referee): Partial<Way> | undefined {
  const [deep] = referee.ask('deploysAnywhere', { unit, turn }, { asUnit: unit.keywords });
  if (!deep) return undefined;
  const { value: distance, rule } = deep;
  if (turn === undefined && permits(referee, unit, 'DEPLOY_LATE'))
    referee.warn('With no `turn`, the unit is taken to have delayed, as it must to arrive outside its zone.');
  if (referee.choose(deepDeployDistance).keepsAway) {
    const clearance = { endAway: distance, atLeast: true, byCentre: true, rule };
    return { endIn: [], others: (piece) => (piece.side === 'ENEMY' ? clearance : spacing.keepAway(piece)) };
  }
  const shapes = spacing.enemies.map(({ at }) => ({ outline: [at], grow: distance }));
  return shapes.length > 0
    ? { endIn: [{ name: `the ground within ${referee.length(distance)} of an enemy`, shapes, rule }] }
    : undefined;
}

export function deployment(
  unit: Unit,
  turn: number | undefined,
  table: Table,
  spacing: Spacing,
  referee: Referee,
): TableMove | undefined {
  const message = 'Only a unit with Delayed Deploy arrives after the first turn.';
  if ((turn ?? 1) > 1 && !permits(referee, unit, 'DEPLOY_LATE'))
    referee.object({ code: 'CANNOT_MOVE', message, path: 'turn' });
  const shapes = zonesOf(unit, table, referee);
  const zoned =
    shapes.length > 0 ? { endIn: [{ name: 'its deployment zone', shapes }], others: spacing.keepAway } : undefined;
  const [way, ...or] = [anywhere(unit, turn, spacing, referee), zoned].filter((each) => each !== undefined);
  if (!way) {
    deploymentZoneOf(table, referee, 'The table has no `deploymentZone`.');
    return undefined;
  }
  return {
    allowance: Infinity,
    terrain: (piece) => terrainEffectOf(piece, unit, Infinity, referee),
    others: spacing.keepAway,
    cohesion: spacing.cohesion(unit),
    ...way,
    or,
  };
}
