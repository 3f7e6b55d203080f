import { isRecord } from '../core/lists';
import { quoted } from '../core/refusal';
import type { Shape } from '../rules/question';
import type { RulingLog } from '../rules/ruling-log';

/** Warns where two units of a checked input have one id, since an app that stores units by id would lose one's changes. */
export function warnOfSharedIds(input: object, unit: Shape, log: RulingLog): void {
  const seen = new Set<string>();
  const visit = (value: unknown): void => {
    if (Array.isArray(value)) value.forEach(visit);
    if (!isRecord(value)) return;
    const { id, passengers } = value;
    if (!(value instanceof unit)) {
      for (const field in value) if (typeof value[field] === 'object') visit(value[field]);
      return;
    }
    if (typeof id === 'string' && seen.has(id)) {
      log.warn(`Two units have the id ${quoted(id)}. They are ruled on as two units, so tell them apart by \`path\`.`);
    }
    if (typeof id === 'string') seen.add(id);
    visit(passengers);
  };
  visit(input);
}
