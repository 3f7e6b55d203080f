import { groupBy } from '../../../../engine/core/lists';
import { weaponsInUse } from '../../../../engine/kit';
import type { Referee } from '../../hooks';
import type { Blow, Team, TeamKind, Weapon } from '../../types';
import { ratingOf } from '../../unit';
import { templateOf } from '../../weapons';
import type { Damage } from '../damage';
import type { Engagement } from '../engagement';
import { against, type Test } from '../rolls';

/** Assaulting teams that strike alike. */
export interface Strikers {
  readonly teams: readonly Team[];
  readonly toHit: Test;
  /** Against a tank: its own weapon on the side, where that is better than grenades or is named in `using`. */
  readonly armed?: Blow;
}

export const GRENADES: Blow = {
  weapon: { name: 'grenades', antiTank: 2, firepower: 1, keywords: [] },
  from: 'attacker',
  by: 'ASSAULT',
  armour: 'top',
};

function armedBlow(
  kind: TeamKind,
  { attack, attacker, target }: Engagement,
  victim: TeamKind,
  damage: Damage,
  referee: Referee,
): Blow | undefined {
  if (target.input.type !== 'TANK') return undefined;
  const usable = (weapon: Weapon): boolean =>
    kind.weapons.includes(weapon) &&
    !weapon.minimumRange &&
    (Boolean(weapon.haltedRof ?? weapon.movingRof) || !templateOf(weapon, referee)) &&
    referee.ask('cannotFire', { target: target.input }, { asWeapon: weapon.keywords }).length === 0;
  const own = weaponsInUse(attacker.weapons, attack.using)
    .filter(usable)
    .map((weapon): Blow => ({ ...GRENADES, weapon, armour: 'side' }));
  if (attack.using && own.length === 0)
    referee.warn('Teams that cannot strike with a weapon named in `using` attack the Top armour.');
  if (own.length === 0) return undefined;
  const merit = (blow: Blow): number => damage.deadliness(damage.effectOf(blow, victim));
  const [best] = (attack.using ? own : [GRENADES, ...own]).toSorted((a, b) => merit(b) - merit(a));
  return best === GRENADES ? undefined : best;
}

export function strikersOf(
  teams: readonly Team[],
  engagement: Engagement,
  victim: TeamKind,
  damage: Damage,
  referee: Referee,
): Strikers[] {
  const { attack, attacker, target } = engagement;
  if (attack.using && target.input.type !== 'TANK')
    referee.warn('In an assault, `using` matters only against armoured tanks.');
  const kinds = [...groupBy(teams, ({ kind }) => kind)].map(([kind, its]) => ({
    teams: its,
    rating:
      referee.one('fixedToHit', undefined, { asUnit: kind.keywords }) ??
      kind.type?.assault ??
      ratingOf(attacker, 'assault', referee),
    armed: armedBlow(kind, engagement, victim, damage, referee),
  }));
  const result = target.input.type === 'TANK' ? '' : ' Each hit destroys a team, with no save.';
  const described = { key: 'to-hit', text: `Roll to hit for each assaulting team.${result}`, roller: 'attacker' };
  const pathOf = (blow?: Blow): string | undefined => attacker.weapons.find((weapon) => weapon === blow?.weapon)?.path;
  return [...groupBy(kinds, ({ rating, armed }) => [rating, pathOf(armed)].join()).values()].map((like) => ({
    teams: like.flatMap((each) => each.teams),
    toHit: against(like[0].rating, { ...described, weapon: like[0].armed?.weapon.name }, referee),
    armed: like[0].armed,
  }));
}
