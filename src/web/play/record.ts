import type { Play } from '../../client';
import { fieldsIn, isFields, listIn, numberIn, parsed, textIn } from '../json';
import type { Request } from '../requests';

/** One line of the log. It keeps a ruling's request, which gives the ruling again, and not the ruling itself. */
export interface Line {
  readonly key: string;
  readonly text: string;
  readonly turn: number;
  readonly player: string;
  readonly request?: Request;
  readonly rulesVersion: string;
}

/** A state that the game has been in, and how long the log was then. */
export interface Moment {
  readonly state: string;
  readonly lines: number;
}

/** A game as the browser keeps it and as a file holds it. The last moment is the present. */
export interface GameRecord {
  readonly moments: readonly Moment[];
  readonly log: readonly Line[];
  /** An answer that has been given and has had no reply yet. */
  readonly pending?: object;
}

export const NO_GAME: GameRecord = { moments: [], log: [] };

/** With this many states, a long game still fits in a browser's storage. */
const MOST_UNDONE = 100;

export function extended({ moments, log }: GameRecord, { state, events, rulesVersion }: Play): GameRecord {
  const lines = events.map(({ key, text, turn, player, request }) => ({
    ...{ key, text, turn, player: player ?? '', rulesVersion },
    request: request ? { query: request.query, args: fieldsIn(request.arguments) } : undefined,
  }));
  return {
    moments: [...moments.slice(-MOST_UNDONE), { state, lines: log.length + lines.length }],
    log: [...log, ...lines],
  };
}

export const canUndo = ({ moments, pending }: GameRecord): boolean => pending !== undefined || moments.length > 1;

/** Takes back the answer that is on its way, or else the last one. */
export function undone({ moments, log, pending }: GameRecord): GameRecord {
  const kept = pending ? moments : moments.slice(0, -1);
  return { moments: kept, log: log.slice(0, kept.at(-1)?.lines) };
}

/** What the last answer that made anything happen did. */
export function latestLines({ moments, log }: GameRecord): readonly Line[] {
  return log.slice(moments.findLast(({ lines }) => lines < log.length)?.lines ?? 0);
}

function lineIn(value: unknown): Line {
  const { key, text, turn, player, request, rulesVersion } = fieldsIn(value);
  const { query, args } = fieldsIn(request);
  return {
    ...{ key: textIn(key), text: textIn(text), turn: numberIn(turn) ?? 0, player: textIn(player) },
    request: query === 'resolveAttack' || query === 'resolveAction' ? { query, args: fieldsIn(args) } : undefined,
    rulesVersion: textIn(rulesVersion),
  };
}

/** A record out of storage or a file. The service judges its states and its answer. */
export function recordIn(value: unknown): GameRecord {
  const { moments, log, pending } = fieldsIn(value);
  return {
    moments: listIn(moments)
      .map(fieldsIn)
      .map(({ state, lines }) => ({ state: textIn(state), lines: numberIn(lines) ?? 0 })),
    log: listIn(log).map(lineIn),
    pending: isFields(pending) ? pending : undefined,
  };
}

/** A saved game, or the bare `state` that another app has stored. */
export function recordInFile(text: string): GameRecord {
  const record = recordIn(parsed(text));
  return record.moments.length > 0 ? record : { moments: [{ state: text.trim(), lines: 0 }], log: [] };
}

/** Asks how the game stands, after the pending answer if there is one. */
export function requestFor({ moments, pending }: GameRecord): Request | undefined {
  const now = moments.at(-1);
  return now && { query: 'play', args: { state: now.state, answers: pending ? [pending] : [] }, oddsOptional: true };
}
