// What shooting and melee have in common: the choice of weapons, and the last questions before the dice.
import type { Objection } from '../../../engine/kit';
import {
  about,
  choose,
  objectionsOf,
  objectionsTo,
  type Option,
  type Request,
  type Resolved,
  resolve,
  tellRefused,
} from '../../../engine/play';
import { checkAttacker, orderOf } from '../attack/engagement';
import { checkWeapon, nameInPool } from '../attack/weapons';
import { isUsedFor } from '../weapons';
import { askCover, knownView, type Seen, withView } from './cover';
import { askFigures, judged } from './figures';
import { askNearAttacker, askNearTarget, knownMedics, paysAt } from './friends';
import type { Attack, Match, Types } from './types';
import { parsed } from './units';

const NO_WEAPON: Objection = { code: 'NO_WEAPON', message: 'It has no weapon for this attack.' };

/** Each weapon of the kind that the attack takes, with whatever the single ruling's check holds against it. */
function weaponsFor(match: Match, attack: Attack): { name: string; objections: readonly Objection[] }[] {
  const { attacker, passengers = [], nearAttacker = [], kind = 'SHOOTING', distance, outOfSight, paint } = attack;
  const melee = kind === 'MELEE';
  const [order, target] = [orderOf(parsed(match, attacker), melee), parsed(match, attack.target)];
  const how = { melee, order, target, distance, outOfSight, paint, hasFriend: nearAttacker.length > 0 };
  return [attacker, ...passengers].flatMap((unit, place) => {
    const user = parsed(match, unit);
    return user.weapons
      .filter((weapon) => weapon.input.count > 0 && isUsedFor(weapon, melee))
      .map((weapon) => ({
        name: nameInPool(weapon, place > 0 ? `passengers.${place - 1}` : undefined),
        objections: objectionsOf(match, (referee) => {
          for (const topic of ['attack', kind]) referee.turnTo(topic);
          checkWeapon(referee, user, weapon, how);
        }),
      }));
  });
}

/** The names of the weapons that could take part. */
export function readyWeapons(match: Match, attack: Attack): string[] {
  return [...new Set(weaponsFor(match, attack).flatMap(({ name, objections }) => (objections.length > 0 ? [] : name)))];
}

/** Why an attack could not be made. No dice are planned, so it is quick enough to ask of every enemy. */
export function objectionsToAttack(match: Match, attack: Attack): readonly Objection[] {
  const attacker = parsed(match, attack.attacker);
  const barred = objectionsOf(match, (referee) => checkAttacker(referee, attacker, attack.kind === 'MELEE'));
  if (barred.length > 0) return barred;
  const reasons = weaponsFor(match, attack).map(({ objections }) => objections);
  if (reasons.length === 0) return [NO_WEAPON];
  return reasons.some(({ length }) => length === 0) ? [] : reasons.flat();
}

/** Whether an attack can go on after what the players have said. If not, they are told why. */
export function isStillLegal(match: Match, attack: Attack): boolean {
  const objections = objectionsToAttack(match, attack);
  if (objections.length > 0) tellRefused(match, objections, attack.attacker, attack.target);
  return objections.length === 0;
}

/** The attack as far as it is known, for its odds. An unknown range is Standard, and a missing figure leaves no odds. */
export function forOdds(match: Match, attack: Attack): Request | undefined {
  const known = withView(match, attack, knownView(match, attack, match.newReferee()));
  const band = attack.kind === 'MELEE' ? undefined : 'STANDARD';
  const request = { input: { ...known, band, nearTarget: knownMedics(match, attack.target) } };
  return objectionsTo(match, request).length > 0 ? undefined : request;
}

const keyOf = ({ kind }: Attack): string => (kind === 'MELEE' ? 'fight' : 'shoot');

function askPaint(match: Match, attack: Attack): Attack {
  const { attacker, target } = attack;
  const way = (name: string, label: string, value: Attack): Option<Attack> => ({
    ...{ key: keyOf(attack), name, label, target, value },
    objections: () => objectionsToAttack(match, value),
    oddsFrom: () => forOdds(match, value),
  });
  const ways = [way('DAMAGE', 'Do damage', attack), way('PAINT', 'Place Paint tokens', { ...attack, paint: true })];
  const asked = about(attacker, 'paint', `Does ${attacker.name} harm ${target.name}, or paint it?`);
  return choose(match, asked, ways) ?? attack;
}

/** All weapons, or some, picked one at a time. Holding a weapon back in a melee is offered only where it has a price. */
function askWeapons(match: Match, attack: Attack): Attack {
  const { attacker, target, kind } = attack;
  const isFree = (): boolean =>
    !paysAt(match, 'woundsToUser', [attacker], true) && !paysAt(match, 'woundsToFriend', [attacker], true);
  const ready = kind === 'MELEE' && isFree() ? [] : readyWeapons(match, attack);
  const option = (name: string | undefined, label: string, using: Attack['using']): Option<Attack['using']> => ({
    ...{ key: name === undefined ? keyOf(attack) : 'weapon', name, label, target, value: using },
    objections: () => judged(match, { input: { ...attack, using } }),
    oddsFrom: () => forOdds(match, { ...attack, using }),
  });
  const asked = about(attacker, 'weapon', `Which weapons does ${attacker.name} use on ${target.name}?`);
  const pick = (using?: readonly string[]): readonly string[] | undefined => {
    const others = ready.filter((name) => !using?.includes(name));
    if (others.length < 2) return using;
    const picked = choose(match, asked, [
      option(undefined, using ? `Only ${using.join(' and ')}` : 'All of them', using),
      ...others.map((name) => option(name, using ? `${name} as well` : name, [...(using ?? []), name])),
    ]);
    return picked && picked !== using ? pick(picked) : using;
  };
  return { ...attack, using: pick() };
}

/**
 * Asks what is still open about an attack whose figures are known, and has it ruled on. `isPartial` says that the unit's
 * other weapons may still take the same target: these only painted it, or could not be ruled on together with them.
 */
export function strike(
  match: Match,
  planned: Attack,
  seen: Seen,
): (Resolved<Types> & { readonly isPartial: boolean }) | undefined {
  const backed = askNearAttacker(match, planned);
  if (!isStillLegal(match, backed)) return undefined;
  const meant = askPaint(match, backed);
  const whole = askNearTarget(match, askWeapons(match, meant));
  const hasFriends = whole.nearTarget?.length !== 0;
  // A bodyguard may be able to take the hits of only some weapons, and then each kind is fired by itself.
  const isDivided = hasFriends && judged(match, { input: whole }).length > 0;
  const aimed = isDivided ? askNearTarget(match, askWeapons(match, { ...whole, using: undefined })) : whole;
  if (hasFriends) askFigures(match, { input: aimed });
  const result = resolve(match, { input: askCover(match, aimed, seen) });
  return result && { ...result, isPartial: isDivided || meant.paint === true };
}
