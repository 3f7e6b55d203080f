// The moves that end an assault.
import { gapTo } from '../../../engine/board/plane';
import { about, askCount, knownDistance, offer, pass } from '../../../engine/play';
import { CLEAR } from '../attack/melee/counterattack';
import { APPROACH_LIMIT } from '../movement/terrain';
import { LEEWAY } from './command';
import { askSpeeds, ruleOn } from './figures';
import { go } from './terrain';
import { losingVehicles } from './transport';
import type { Match, Played } from './types';

export function breakOff(match: Match, unit: Played, from: Played): void {
  if (!unit.onTable) return;
  askSpeeds(match, unit);
  match.update(unit, { moveOwed: 'BREAK_OFF' });
  const clear = `over ${match.referee.length(CLEAR)} from ${from.name}`;
  const canMove = unit.input.teams > unit.input.bailedOut;
  if (canMove) go(match, unit, { kind: 'BREAK_OFF', text: `${unit.name} breaks off, to ${clear}.` });
  const caught = unit.bases.filter((base) => from.onTable && gapTo(base, from.bases) < CLEAR - LEEWAY);
  const asked = about(unit, 'teams-caught', `How many teams of ${unit.name} could not get ${clear}?`);
  const least = Number(!canMove && (knownDistance(match, unit, from) ?? Infinity) <= CLEAR);
  const teamsCaught = match.measured ? caught.length : askCount(match, asked, least, unit.input.teams);
  unit.bases = [...unit.bases.filter((base) => !caught.includes(base)), ...caught];
  losingVehicles(match, unit, () => ruleOn(match, { action: 'breakOff', input: { unit, teamsCaught } }));
}

/** Falling back from a stopped charge, or consolidating after a win. */
export function drawClear(match: Match, unit: Played, kind: 'FALL_BACK' | 'CONSOLIDATE'): void {
  if (!unit.onTable || unit.input.teams === unit.input.bailedOut) return;
  const make = (): void => {
    match.update(unit, { moveOwed: kind });
    const deed = kind === 'FALL_BACK' ? 'falls back' : 'consolidates';
    const text = `${unit.name} ${deed}, to at least ${match.referee.length(APPROACH_LIMIT)} from enemies.`;
    const moved = go(match, unit, { kind, optional: kind === 'CONSOLIDATE', text });
    match.update(unit, { moveOwed: undefined, dugIn: unit.input.dugIn && !moved });
  };
  if (match.measured || kind === 'FALL_BACK') make();
  else
    offer(match, about(unit, 'consolidate', `Does ${unit.name} consolidate?`), () => [
      { key: 'move', name: kind, label: 'Consolidate', value: make },
      pass('Stay where it is'),
    ]);
}
