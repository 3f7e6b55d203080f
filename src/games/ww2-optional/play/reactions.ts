import { about, offer, pass } from '../../../engine/play';
import { askRanges } from './figures';
import { loadedWeapons, shotOptions } from './shooting';
import { emptyWrecks } from './transport';
import type { Match, Played } from './types';
import { foundEnemies, parsed } from './units';

function mayFireOutOfTurn(match: Match, unit: Played): boolean {
  if (!unit.onTable || unit.notes.flag('spent')) return false;
  const own = parsed(match, unit);
  const holders = { asAttacker: own.keywords, asWeapon: own.weapons.flatMap(({ keywords }) => keywords) };
  return match.referee.peek('firesOutOfTurn', own, holders).length > 0 && loadedWeapons(match, unit).length > 0;
}

export function snipersOf(match: Match, player: string): Played[] {
  return match.unitsOf(player).filter((unit) => mayFireOutOfTurn(match, unit));
}

/** A sniper who has not fired this turn may do so after any enemy activation. */
export function snipe(match: Match, unit: Played): void {
  askRanges(match, unit);
  offer(match, about(unit, 'react', `Does ${unit.name} fire now?`), () => [
    ...shotOptions(match, unit, foundEnemies(match, unit), { enemyPhase: true }),
    pass('Not now'),
  ]);
  emptyWrecks(match);
}
