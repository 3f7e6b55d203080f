// The friends that stand near enough to have a part in a ruling.
import { LIMITS } from '../../../engine/core/limits';
import { knownDistance, nearby, type Request } from '../../../engine/play';
import { NEAR } from '../unit';
import { isUsedFor } from '../weapons';
import type { Attack, Match, Played } from './types';
import { parsed } from './units';

/** Whether a weapon of one of these units is paid for with wounds. */
export function paysAt(
  match: Match,
  point: 'woundsToUser' | 'woundsToFriend',
  users: readonly Played[],
  melee: boolean,
): boolean {
  return users.some((each) => {
    const user = parsed(match, each);
    return user.weapons.some((weapon) => {
      const { keywords } = weapon;
      const shot = { user, keywords, melee, hasFriend: true };
      return isUsedFor(weapon, melee) && match.referee.peek(point, shot, { asWeapon: keywords }).length > 0;
    });
  });
}

/** A unit's friends, less those that are known to be too far off. */
function maybeNear(match: Match, unit: Played): Played[] {
  return match.friendsOf(unit).filter((friend) => (knownDistance(match, unit, friend) ?? 0) <= NEAR);
}

/** Those near a unit that would change the ruling. Unless any friend may have a part, only those who tend it are weighed. */
export function friendsNear(
  match: Match,
  unit: Played,
  anyFriend: boolean,
  request: (near: readonly object[]) => Request,
): Played[] {
  const tends = (friend: Played): boolean =>
    match.referee.peek('cancelsWound', parsed(match, unit), { asNearby: parsed(match, friend).keywords }).length > 0;
  const candidates = maybeNear(match, unit).filter((friend) => anyFriend || tends(friend));
  // Whether a friend has a part never hangs on the size of its save die, so any will do for one that lacks it.
  const supposed = (near: readonly Played[]): Request =>
    request(near.map((friend) => friend.with({ saveDie: friend.input.saveDie ?? 6 })));
  return nearby(match, unit, candidates, () => NEAR, supposed).slice(0, LIMITS.units);
}

function woundsFriends(match: Match, { attacker, passengers = [], kind }: Attack): boolean {
  return paysAt(match, 'woundsToFriend', [attacker, ...passengers], kind === 'MELEE');
}

/** The attack as it would be if the friends that it needs proved to be near. It never asks. */
export function withLikelyFriends(match: Match, attack: Attack): Attack {
  if (!woundsFriends(match, attack)) return attack;
  return { ...attack, nearAttacker: maybeNear(match, attack.attacker).slice(0, LIMITS.units) };
}

export function askNearAttacker(match: Match, attack: Attack): Attack {
  const request = (nearAttacker: readonly object[]): Request => ({ input: { ...attack, nearAttacker } });
  return { ...attack, nearAttacker: friendsNear(match, attack.attacker, woundsFriends(match, attack), request) };
}

function isGuarded(match: Match, { attacker, target }: Attack): boolean {
  const [user, guarded] = [parsed(match, attacker), parsed(match, target)];
  const shot = { user, target: guarded, keywords: [], melee: false, hasFriend: false };
  return (
    match.referee.peek('passesHitsOn', shot, { asAttacker: [], asWeapon: [], asTarget: guarded.keywords }).length > 0
  );
}

export function askNearTarget(match: Match, attack: Attack): Attack {
  const { target, kind } = attack;
  const anyFriend = kind === 'MELEE' ? paysAt(match, 'woundsToFriend', [target], true) : isGuarded(match, attack);
  const request = (nearTarget: readonly object[]): Request => ({ input: { ...attack, nearTarget } });
  return { ...attack, nearTarget: friendsNear(match, target, anyFriend, request) };
}
