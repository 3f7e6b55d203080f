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

function tends(match: Match, friend: Played, unit: Played): boolean {
  const holders = { asNearby: parsed(match, friend).keywords };
  return match.newReferee().peek('cancelsWound', parsed(match, unit), holders).length > 0;
}

/** The Medics and Engineers that are known to be near a unit. It never asks. */
export function knownMedics(match: Match, unit: Played): Played[] {
  const isNear = (friend: Played): boolean => (knownDistance(match, unit, friend) ?? Infinity) <= NEAR;
  return match
    .friendsOf(unit)
    .filter((friend) => isNear(friend) && tends(match, friend, unit))
    .slice(0, LIMITS.units);
}

/** Those near a unit that would change the ruling. Unless any friend may have a part, only those who tend it are weighed. */
export function friendsNear(
  match: Match,
  unit: Played,
  anyFriend: boolean,
  request: (near: readonly object[]) => Request,
): Played[] {
  const candidates = maybeNear(match, unit).filter((friend) => anyFriend || tends(match, friend, unit));
  // Whether a friend has a part never hangs on the size of its save die, so any will do for one that lacks it.
  const supposed = (near: readonly Played[]): Request =>
    request(near.map((friend) => friend.with({ saveDie: friend.input.saveDie ?? 6 })));
  return nearby(match, unit, candidates, () => NEAR, supposed).slice(0, LIMITS.units);
}

/** The friends that might pay for these users' weapons, if any need paying for. It never asks. */
export function likelyFriends(match: Match, unit: Played, users: readonly Played[], melee: boolean): Played[] {
  return paysAt(match, 'woundsToFriend', users, melee) ? maybeNear(match, unit).slice(0, LIMITS.units) : [];
}

/** Only a unit whose weapons wound its own side, or that is struck back at, has need of its friends. */
export function askNearAttacker(match: Match, attack: Attack): Attack {
  const { attacker, passengers = [], kind } = attack;
  const [users, melee] = [[attacker, ...passengers], kind === 'MELEE'];
  const woundsFriends = paysAt(match, 'woundsToFriend', users, melee);
  if (!melee && !woundsFriends && !paysAt(match, 'woundsToUser', users, melee)) return attack;
  const request = (nearAttacker: readonly object[]): Request => ({ input: { ...attack, nearAttacker } });
  return { ...attack, nearAttacker: friendsNear(match, attacker, woundsFriends, request) };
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
