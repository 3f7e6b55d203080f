import { fold } from '../engine/core/names';
import { quoted } from '../engine/core/refusal';
import type { Warn } from './notices';
import type { Profile } from './selections';

/** Gives undefined for what it cannot read. The text that it gets is trimmed, and never blank. */
export type ValueReader<T> = (written: string) => T | undefined;

const LONGEST_VALUE = 200;

export function isBlank(written: string): boolean {
  return /^(|[-–—]+|n\/a|none)$/i.test(written.trim());
}

/** A profile's characteristics, found by name however a catalogue spells or spaces it. */
export class Stats {
  /** Some value has been asked for that could not be read. */
  unread = false;
  private readonly cells: ReadonlyMap<string, string>;

  constructor(
    readonly profile: Profile,
    private readonly warn: Warn,
  ) {
    this.cells = new Map(profile.characteristics.map(({ name, value }) => [fold(name), value]));
  }

  /** The first of these that the profile has, as it is written. */
  written(...names: string[]): string | undefined {
    return names.map((name) => this.cells.get(fold(name))).find((value) => value !== undefined);
  }

  /** Undefined for a value that is absent or a dash, and, with a warning, for one that cannot be read. */
  read<T>(reader: ValueReader<T>, name: string, ...otherNames: string[]): T | undefined {
    const written = this.written(name, ...otherNames) ?? '';
    if (isBlank(written)) return undefined;
    const value = written.length > LONGEST_VALUE ? undefined : reader(written.replace(/\s+/g, ' ').trim());
    this.unread ||= value === undefined;
    if (value === undefined)
      this.warn(
        'FIGURE_MISSING',
        `The ${name} of ${quoted(this.profile.name)}, ${quoted(written)}, could not be read.`,
      );
    return value;
  }
}

export const wholeNumber: ValueReader<number> = (written) => (/^\d{1,3}$/.test(written) ? Number(written) : undefined);
