import { deploymentZoneOf, whollyInZone } from '../../../engine/kit';
import type { Area, TableMove } from '../../../engine/movement';
import type { Referee } from '../hooks';
import type { Mover } from '../types';
import { checkStanding } from '../unit';
import { hasFreeMove, moveOf, ordinaryMove } from './speeds';

export function deployment(mover: Mover, referee: Referee): TableMove | undefined {
  const { unit, table } = mover;
  checkStanding(unit, referee);
  const holders = { asUnit: unit.keywords };
  const endIn: Area[] = referee.ask('deploysIn', mover, holders).map(({ value, rule }) => ({ ...value, rule }));
  if (!referee.one('deploysAnywhere', unit, holders)) {
    // With no zone to be set down in, all that is left of its deployment is the free move from where it stands.
    if (!table.deploymentZone && hasFreeMove(mover, referee)) return ordinaryMove(mover, referee);
    const zone = deploymentZoneOf(
      table,
      referee,
      'The scenario sets the deployment zone: give `table.deploymentZone`.',
    );
    if (!zone) return undefined;
    endIn.push(whollyInZone(zone));
  }
  const { terrain, keepTo, cohesion } = moveOf(mover, Infinity, { rough: Infinity }, referee);
  const shapes = keepTo && table.terrain.filter(keepTo).map(({ outline }) => ({ outline, grow: 0 }));
  return {
    allowance: Infinity,
    cohesion,
    endIn: shapes ? [...endIn, { name: 'the water', shapes }] : endIn,
    terrain: (piece) => {
      const { barred, noEnding, except, rule } = terrain?.(piece) ?? {};
      return { barred, noEnding, except, rule };
    },
  };
}
