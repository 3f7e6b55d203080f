// Who takes part in a round of an assault: worked out on a measured table, and asked of the players on a real one.
import { gapTo } from '../../../engine/board/plane';
import { LIMITS } from '../../../engine/core/limits';
import { clamp, itemAt, recordOf } from '../../../engine/core/lists';
import { TOUCHING } from '../../../engine/movement/profiles';
import {
  about,
  askAbout,
  askCount,
  choose,
  isWithin,
  knownDistance,
  matters,
  objectionsOf,
  type Option,
  pickUnits,
  sees,
  sight,
} from '../../../engine/play';
import { assaultingTeams, checkCharge } from '../attack/melee';
import { CHARGE } from '../attack/melee/counterattack';
import { DEFENSIVE_RANGE } from '../attack/melee/defensive-fire';
import { LEEWAY } from './command';
import { askFigures, isAllowed, leadingTo } from './figures';
import type { Attack, Match, Played } from './types';
import { activeBases, parsed } from './units';
import { facingQuestion } from './view';
import { volleysOf } from './volleys';

/** Any place that a charge may end in is in contact. */
export const IN_CONTACT = TOUCHING + LEEWAY;
/** Bases that Umpire has gathered round a leader stand this near, and count as touching. */
const BESIDE = 0.15;

const SETTING_OFF = {
  OPEN: ['From open ground', {}],
  TERRAIN: ['Out of terrain that conceals it', { fromTerrain: true }],
} as const;

/** The round, with what the ground that the attacker sets off from adds to it. */
export function approach(match: Match, unit: Played, target: Played, round: Attack): Attack {
  if (match.measured) {
    const [seenBy, seen] = [recordOf(sight(match, target, unit)?.attack), recordOf(sight(match, unit, target)?.attack)];
    const facing = seen.facing === 'SIDE' ? 'SIDE' : 'FRONT';
    return { ...round, fromTerrain: seenBy.concealed === true, throughSmoke: seen.throughSmoke === true, facing };
  }
  const from = { key: 'charge-from', text: `Where does ${unit.name} charge from?`, answers: SETTING_OFF };
  return askAbout(match, unit, target, facingQuestion(unit, target), askAbout(match, unit, target, from, round));
}

/** The target's friends that are near enough to fire at the attacker, and to share the test to counterattack. */
export function otherDefenders(match: Match, unit: Played, target: Played): Played[] {
  const friends = match.friendsOf(target).filter(({ input }) => input.type !== 'AIRCRAFT');
  const apart = (friend: Played): number | undefined => knownDistance(match, unit, friend);
  const asked = about(
    target,
    'defenders',
    `Is another unit of yours within ${match.referee.length(DEFENSIVE_RANGE)} of ${unit.name}?`,
  );
  const named = pickUnits(
    match,
    asked,
    friends.filter((friend) => apart(friend) === undefined),
    'No other',
  );
  return [...friends.filter((friend) => (apart(friend) ?? Infinity) <= DEFENSIVE_RANGE), ...named].slice(
    0,
    LIMITS.units,
  );
}

/** How many teams of each defender are near enough to fire at the charge, and see it. */
function teamsDefending(match: Match, unit: Played, defenders: readonly Played[], round: Attack): number[] {
  const counts = defenders.map(({ input }) => input.teams - input.bailedOut);
  const fires = (index: number): boolean =>
    matters(match, ...[counts, counts.with(index, 0)].map((each) => ({ input: { ...round, teamsDefending: each } })));
  return defenders.map((defender, index) => {
    const most = itemAt(counts, index);
    if (match.measured) {
      const near = activeBases(defender).filter((base) => gapTo(base, unit.bases) <= DEFENSIVE_RANGE);
      return near.filter((from) => sees(match, defender, unit, { from })).length;
    }
    // The teams that a charge could reach next are near enough for certain.
    const least = index === 0 ? Math.min(most, round.teamsInReach ?? 1) : 0;
    const text = `How many teams of ${defender.name} are within ${match.referee.length(DEFENSIVE_RANGE)} of ${unit.name}, and see it?`;
    const isAsked = least < most && fires(index);
    return isAsked ? askCount(match, about(defender, 'teams-defending', text), least, most) : most;
  });
}

/** Whether a friend of the target keeps the assault going. That is settled only if the round could otherwise win it. */
function isFriendInReach(match: Match, unit: Played, [target, ...friends]: readonly Played[], round: Attack): boolean {
  const { teamsInContact = 0, validTargets = 0, teamsInReach = 0 } = round;
  if (Math.min(teamsInContact, validTargets) < teamsInReach - (target?.input.bailedOut ?? 0)) return false;
  const isOpen = (friend: Played): boolean =>
    friend.input.teams > friend.input.bailedOut &&
    objectionsOf(match, (referee) => checkCharge(parsed(match, unit), parsed(match, friend), 0, referee)).length === 0;
  const isNear = (friend: Played): boolean =>
    match.measured
      ? activeBases(friend).some((base) => gapTo(base, activeBases(unit)) <= CHARGE)
      : isWithin(match, unit, friend, CHARGE);
  return friends.filter(isOpen).some(isNear);
}

/** The round, with the part that the defenders take in it. The target is the first of them. */
export function withDefenders(match: Match, unit: Played, defenders: readonly Played[], fought: Attack): Attack {
  const round = { ...fought, nearTarget: defenders.slice(1) };
  askFigures(match, { input: round });
  return withDefensiveFire(match, itemAt(defenders, 0), {
    ...round,
    teamsDefending: teamsDefending(match, unit, defenders, round),
    nearTargetInReach: isFriendInReach(match, unit, defenders, round),
  });
}

/** Where the target cannot fire everything at the charge, its player says what it fires. */
function withDefensiveFire(match: Match, target: Played, round: Attack): Attack {
  const [, ...volleys] = volleysOf(match, target);
  const firing = (defendingWith?: readonly string[]): Attack => ({ ...round, defendingWith });
  const others = volleys.filter(({ using }) => isAllowed(match, firing(using)));
  const together = firing([...new Set(others.flatMap(({ using = [] }) => using))]);
  if (others.length < 2 || isAllowed(match, together) || !matters(match, { input: round }, { input: firing([]) }))
    return round;
  const options = [{ label: 'Its most dangerous weapons', using: undefined }, ...others].map(
    ({ label, using }): Option<Attack> => ({
      key: 'react',
      name: using ? label : 'DEFENSIVE_FIRE',
      label,
      value: firing(using),
      ...leadingTo(match, () => ({ input: firing(using) })),
    }),
  );
  return (
    choose(match, about(target, 'defending-with', `What does ${target.name} fire at the charge?`), options) ?? round
  );
}

/** How many teams strike, how many they touch, and how many are near enough to fight on. */
export function teamsFighting(match: Match, unit: Played, target: Played, round: Attack): Attack {
  const inContact = round.distance === 0;
  const able = assaultingTeams(
    parsed(match, unit),
    { counterattacking: round.counterattacking, inContact },
    match.newReferee(),
  ).length;
  const theirs = target.input.teams;
  if (!match.measured) {
    const ask = (key: string, text: string, least: number, most: number): number =>
      askCount(match, about(unit, key, text), least, most);
    const teamsInContact = ask(
      'teams-in-contact',
      `How many teams of ${unit.name} get into the fight?`,
      1,
      Math.max(1, able),
    );
    const validTargets = ask('defenders-in-contact', `How many teams of ${target.name} do they touch?`, 1, theirs);
    const reach = `How many teams of ${target.name} are within ${match.referee.length(CHARGE)} of them, those included?`;
    return { teamsInContact, validTargets, teamsInReach: ask('teams-in-reach', reach, validTargets, theirs) };
  }
  const own = activeBases(unit);
  const touching = own.filter((base) => gapTo(base, target.bases) <= IN_CONTACT);
  // Infantry fight through a friend who is in contact.
  const fighting = unit.input.type === 'INFANTRY' ? own.filter((base) => gapTo(base, touching) <= BESIDE) : touching;
  const within = (gap: number): number => Math.max(1, target.bases.filter((base) => gapTo(base, own) <= gap).length);
  return {
    teamsInContact: clamp(fighting.length, 1, Math.max(1, able)),
    validTargets: within(IN_CONTACT),
    teamsInReach: within(CHARGE),
  };
}
