// The terms of the scenario that is being played, as the notes of a game keep them.
import type { Match } from './types';

export interface Mission {
  /** The players whose units come on as a first wave, and do not deploy. */
  readonly firstWave: readonly string[];
  /** The players whose units may start hidden. */
  readonly hiding: readonly string[];
  /** The players who have a preparatory bombardment. */
  readonly bombarding: readonly string[];
  /** Units deploy as their dice are drawn, and not by turns. */
  readonly byDraw: boolean;
}

export function setMission({ notes }: Match, terms: Partial<Mission>): void {
  notes.set('mission', true);
  for (const [key, value] of Object.entries(terms)) notes.set(key, value);
}

/** Undefined in a skirmish, where every unit deploys in its zone. */
export function missionOf({ notes }: Match): Mission | undefined {
  if (!notes.flag('mission')) return undefined;
  return {
    firstWave: notes.list('firstWave'),
    hiding: notes.list('hiding'),
    bombarding: notes.list('bombarding'),
    byDraw: notes.flag('byDraw'),
  };
}
