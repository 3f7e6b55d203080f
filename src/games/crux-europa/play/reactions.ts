import type { Hex } from '../../../engine/board/hexes';
import { about, choose, measure, type Option, pass } from '../../../engine/play';
import type { Weapon } from '../types';
import { knownExposure } from './exposure';
import { armsOf, attackOn, attackUnit, mightReach } from './shooting';
import type { Match, Played } from './types';
import { isOnOverwatch, read } from './units';

/** An attack that a unit on Overwatch is to make as the mover enters one hex of its route. */
export interface Reaction {
  readonly watcher: Played;
  readonly weapon: Weapon;
  readonly step: number;
}

export function watchersOf(match: Match, mover: Played): Played[] {
  return match.enemiesOf(mover).filter((enemy) => isOnOverwatch(match, enemy));
}

/** Asks whether, with what and where a unit on Overwatch attacks. A real table has no route, and one step. */
export function declareReaction(
  match: Match,
  watcher: Played,
  mover: Played,
  route: readonly (Hex | undefined)[],
): Reaction | undefined {
  const actor = { match, unit: watcher };
  const text = `${mover.name} moves. Does ${watcher.name} attack it from Overwatch?`;
  const options = (): Option<Reaction>[] => {
    const parsed = read(match, watcher);
    return armsOf(match, watcher).flatMap((weapon) =>
      route.flatMap((hex, step) => {
        if (hex && !mightReach(match, parsed, weapon, measure(match, watcher, hex) ?? Infinity)) return [];
        const label = `Attack with ${weapon.name}${hex ? ` as it enters column ${hex.column}, row ${hex.row}` : ''}`;
        return {
          key: 'react',
          name: 'OVERWATCH',
          label,
          target: mover,
          value: { watcher, weapon, step },
          ...attackOn(actor, weapon, () => knownExposure(match, watcher, mover, hex)),
        };
      }),
    );
  };
  return choose(match, about(watcher, 'overwatch', text), () => [pass('Hold fire'), ...options()]);
}

export function react(match: Match, { watcher, weapon }: Reaction, mover: Played): void {
  if (mover.onTable && watcher.onTable) attackUnit({ match, unit: watcher }, weapon, mover);
  watcher.notes.set('attacked', undefined);
}
