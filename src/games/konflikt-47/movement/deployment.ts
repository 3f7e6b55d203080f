import { deploymentZoneOf, whollyInZone } from '../../../engine/kit';
import type { Table, TableMove } from '../../../engine/movement';
import type { Referee } from '../hooks';
import type { Speeds, Unit } from '../types';
import { APART, keepAway, terrainEffects } from './terrain';

export function deployment(
  mover: { unit: Unit; speeds: Speeds; table: Table },
  referee: Referee,
): TableMove | undefined {
  const zone = deploymentZoneOf(mover.table, referee, "Give the outline of the unit's deployment zone.");
  if (!zone) return undefined;
  const terrain = terrainEffects({ ...mover, manner: 'DEPLOY' }, referee);
  return {
    allowance: Infinity,
    endIn: [whollyInZone(zone)],
    terrain,
    others: keepAway(mover),
    cohesion: { within: APART },
  };
}
