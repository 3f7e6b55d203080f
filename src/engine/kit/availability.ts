import type { RulingLog } from '../rules/ruling-log';
import type { Objection } from '../rules/objections';

export const AVAILABILITY_KINDS = {
  ORDER: 'An order that the unit could be given.',
  REACTION: "An answer to an enemy's action.",
  WEAPON: 'A weapon that it could use.',
  ACTION: "A test or ability: `name` is the field of the game's action input.",
} as const;

/** Something that a unit might do now. */
export interface Availability {
  readonly kind: keyof typeof AVAILABILITY_KINDS;
  readonly name: string;
  readonly legal: boolean;
  readonly objections: readonly Objection[];
  /** What doing it would take or cost. */
  readonly note?: string;
}

/** `weigh` is the very check that the ruling itself makes; it may return a note. */
export function availability(
  log: RulingLog,
  kind: Availability['kind'],
  name: string,
  weigh: () => unknown,
): Availability {
  const { value, objections } = log.dryRun(() => {
    log.turnTo(kind);
    // A weapon's name is the caller's own text, which decides nothing.
    if (kind !== 'WEAPON') log.turnTo(name);
    return weigh();
  });
  const legal = objections.length === 0;
  return { kind, name, legal, objections, note: legal && typeof value === 'string' ? value : undefined };
}
