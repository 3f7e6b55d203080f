import { gapTo } from '../../../engine/board/plane';
import type { Request, Resolved } from '../../../engine/play';
import { findCommander } from './command';
import { askFigures, ruleOn } from './figures';
import { bailOut } from './terrain';
import type { Attack, Match, Played, Types } from './types';
import { activeBases } from './units';

/** Runs an attack. The teams that it destroys or bails out are those whose bases are nearest to `from`. */
export function strike(
  match: Match,
  unit: Played,
  target: Played,
  attack: Attack,
  from = unit.bases,
): Resolved<Types> | undefined {
  const input = { ...attack, passengers: match.passengersOf(target) };
  // A tank that is bailed out a second time tests at once, and its commander helps with that.
  for (const [side, tanks] of [
    ['target', target],
    ['attacker', unit],
  ] as const) {
    if (tanks.input.type !== 'TANK' || (side === 'attacker' && attack.kind !== 'MELEE')) continue;
    askFigures(match, { input });
    const request = (nearCommander: boolean): Request => ({
      input: { ...input, [side]: tanks.with({ nearCommander }) },
    });
    findCommander(match, tanks, { forRemount: true, request });
  }
  const [before, active] = [target.bases, activeBases(target)];
  const result = ruleOn(match, { input });
  const struck = active.length - (target.input.teams - target.input.bailedOut);
  if (struck > 0 && !target.destroyed && target.bases[0] === before[0]) {
    const hit = active.toSorted((a, b) => gapTo(a, from) - gapTo(b, from)).slice(0, struck);
    const bases = [...active.filter((base) => !hit.includes(base)), ...before.slice(active.length), ...hit];
    target.bases = bases.slice(0, target.input.teams);
  }
  for (const { kind, unit: rider } of result?.moves ?? []) if (kind === 'BAIL_OUT') bailOut(match, rider);
  return result;
}
