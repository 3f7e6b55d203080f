import { coverInMelee, coverStacking, stealthyCover } from '../conventions';
import type { Referee } from '../hooks';
import type { CoverSource, Unit } from '../types';
import type { UsedWeapon } from './weapons';

/** `heavy` is set only for a passenger, and nothing takes it away. */
export type Cover = Readonly<Partial<Record<CoverSource | 'heavy', number>>>;

/** The defender's cover bonus against one weapon. */
export function coverAgainst(referee: Referee, used: UsedWeapon, target: Unit, cover: Cover): number {
  const [{ melee }, shot, holders] = [used, { ...used, target }, { ...used.holders, asTarget: target.keywords }];
  const from = (source: CoverSource): number => {
    const bonus = cover[source] ?? 0;
    return bonus > 0 && referee.one('ignoresCover', { ...shot, source }, holders) ? 0 : bonus;
  };
  const own = referee.one('cover', shot, holders) ?? 0;
  const terrain = [from('occupied'), melee ? 0 : from('intervening'), cover.heavy ?? 0];
  const inTerrain = terrain.some((bonus) => bonus > 0);
  if (melee && (inTerrain || own > 0) && !referee.choose(coverInMelee)) return 0;
  const factor = inTerrain || own > 0 ? (referee.one('coverMultiplier', shot, holders) ?? 1) : 1;
  const carried = referee.chooseIfItMatters(stealthyCover, (isTerrain) => own * (isTerrain ? factor : 1));
  const bonuses = [carried, melee ? 0 : from('units'), ...terrain.map((bonus) => bonus * factor)];
  return referee.chooseIfItMatters(coverStacking, (stack) => stack(bonuses));
}
