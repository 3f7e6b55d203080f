import { useLayoutEffect, useState } from 'preact/hooks';
import type { Objection, Play } from '../../client';
import { remember, useAnswer } from '../api';
import type { Failure } from '../requests';
import { useStored } from '../storage';
import { extended, type GameRecord, recordIn, requestFor, undone } from './record';

interface Refused {
  readonly failure?: Failure;
  readonly objections: readonly Objection[];
}

export interface Match extends Refused {
  readonly record: GameRecord;
  readonly play?: Play;
  /** What is shown is not yet the present, so it may not be answered. */
  readonly waiting: boolean;
  /** Whether the game would outlast a reload. */
  readonly isKept: boolean;
  /** Changes with every prompt. */
  readonly step: number;
  /** It may come from a form, so the service is left to judge its shape. */
  readonly answer: (answer: object) => void;
  readonly undo: () => void;
  /** Makes `play` the present of this record. */
  readonly goOn: (record: GameRecord, play: Play) => void;
}

const NONE: Refused = { objections: [] };

/**
 * The game in this browser. An answer is stored before it is sent and stays until it has a reply, so neither a reload
 * nor a lost connection drops it or gives it twice.
 */
export function useMatch(): Match {
  const [record, keep, isKept] = useStored('umpire-game', recordIn);
  const [refused, setRefused] = useState(NONE);
  const [step, setStep] = useState(0);
  const { answer: reply, latest, failure, waiting } = useAnswer<Play>(requestFor(record));

  const moveTo = (next: GameRecord): void => {
    keep(next);
    setRefused(NONE);
    setStep(step + 1);
  };
  const goOn = (next: GameRecord, play: Play): void => {
    for (const [index, { request }] of next.log.slice(next.log.length - play.events.length).entries())
      if (request) remember(request, play.events[index]?.ruling);
    const present = requestFor(next);
    if (present) remember(present, play);
    moveTo(next);
  };

  useLayoutEffect(() => {
    if (!record.pending || waiting) return;
    if (reply?.legal) goOn(extended(record, reply), reply);
    else {
      keep({ ...record, pending: undefined });
      setRefused({ failure, objections: reply?.objections ?? [] });
    }
  }, [record, waiting]);

  const isBusy = waiting || record.pending !== undefined;
  return {
    ...{ record, isKept, step, goOn },
    play: isBusy ? latest : reply,
    waiting: isBusy,
    failure: failure ?? refused.failure,
    objections: refused.objections,
    answer: (pending) => {
      if (isBusy) return;
      setRefused(NONE);
      keep({ ...record, pending });
    },
    undo: () => moveTo(undone(record)),
  };
}
