import { LIMITS } from '../engine/core/limits';
import { listOf } from '../engine/core/lists';
import { overLimit, quoted } from '../engine/core/refusal';
import type { GameId } from '../engine/rules/game-id';
import type { EntryNotes } from './entry-notes';
import { type Force, oneCopy, type Selection } from './selections';

/** A top-level selection, and the units that have been made of it. */
export interface Entry {
  readonly force: Force;
  readonly selection: Selection;
  readonly notes: EntryNotes;
  readonly units: { readonly unit: object; readonly points: number }[];
}

/** What one game makes of its army builders' rosters. */
export interface GameReader {
  readonly game: GameId;
  readonly systemIds: readonly string[];
  /** For a catalogue under another id. */
  readonly systemName: RegExp;
  /** For a list that does not name its game: what its forces, categories or builder are called in this one. */
  readonly signs: RegExp;
  /** The characteristic in which a profile lists its keywords. */
  readonly keywordsUnder: string;
  /** Turns a catalogue's own way of writing a rule's name into the usual one. */
  readonly respell: (written: string) => string;
  /** Names that a catalogue prints as rules, but that only say what the unit's figures already do. */
  readonly inFigures: RegExp;
  /** Said of every roster. */
  readonly caveat?: string;
  /** Fills in the entries' units, and gives the army as a caller would write it. */
  read(entries: readonly Entry[], roster: EntryNotes): object;
}

/** A unit that was taken several times over is so many units. */
export function copiesOf(selection: Selection, notes: EntryNotes): Selection[] {
  const { number, name, id } = selection;
  if (number <= 1) return [selection];
  if (number > LIMITS.entries) {
    throw overLimit('entries', `${quoted(name)} is taken ${number} times, and the limit is ${LIMITS.entries}`, 'file');
  }
  notes.warn('SEVERAL_UNITS', `${quoted(name)} is taken ${number} times, and was read as ${number} equal units.`);
  const one = oneCopy(selection);
  return listOf(number, (index) => ({ ...one, id: id && `${id}/${index + 1}` }));
}
