import type { Area, Table } from '../movement';
import type { RulingLog } from '../rules/ruling-log';

type Outline = NonNullable<Table['deploymentZone']>;

/** The outline of the table's deployment zone, with an objection if it has none. */
export function deploymentZoneOf({ deploymentZone }: Table, log: RulingLog, message: string): Outline | undefined {
  if (!deploymentZone) log.object({ code: 'NO_DEPLOYMENT_ZONE', message, path: 'table.deploymentZone' });
  return deploymentZone;
}

/** The area of a unit that must be set down with every base wholly inside its zone. */
export function whollyInZone(outline: Outline): Area {
  return { name: 'its deployment zone', wholly: true, shapes: [{ outline, grow: 0 }] };
}
