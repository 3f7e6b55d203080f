// What shooting and melee have in common: the choice of weapons, and the last questions before the dice.
import { about, choose, type Resolved, tellRefused } from '../../../engine/play';
import { nameInPool } from '../attack/weapons';
import { isUsedFor } from '../weapons';
import { askCover, type Seen } from './cover';
import { askFigures, judged, leadingTo, ruleOn } from './figures';
import { askNearAttacker, askNearTarget, paysAt } from './friends';
import type { Attack, Match, Types } from './types';
import { parsed } from './units';

/** Whether an attack can go on after what the players have said. If not, they are told why. */
export function isStillLegal(match: Match, attack: Attack): boolean {
  const objections = judged(match, { input: attack });
  if (objections.length > 0) tellRefused(match, objections, attack.attacker, attack.target);
  return objections.length === 0;
}

function askPaint(match: Match, attack: Attack): Attack {
  const { attacker, target } = attack;
  const way = (name: string, label: string, value: Attack) => ({
    ...{ key: attack.kind === 'MELEE' ? 'fight' : 'shoot', name, label, target, value },
    ...leadingTo(match, () => ({ input: value })),
  });
  const ways = [way('DAMAGE', 'Do damage', attack), way('PAINT', 'Place Paint tokens', { ...attack, paint: true })];
  return (
    choose(match, about(attacker, 'paint', `Does ${attacker.name} harm ${target.name}, or paint it?`), ways) ?? attack
  );
}

/** The names of the weapons that could take part. */
function readyWeapons(match: Match, attack: Attack): string[] {
  const { attacker, passengers = [], kind } = attack;
  const names = [attacker, ...passengers].flatMap((unit, place) =>
    parsed(match, unit)
      .weapons.filter((weapon) => isUsedFor(weapon, kind === 'MELEE'))
      .map((weapon) => nameInPool(weapon, place > 0 ? `passengers.${place - 1}` : undefined)),
  );
  const distinct = [...new Set(names)];
  return distinct.filter(
    (name) => distinct.length === 1 || judged(match, { input: { ...attack, using: [name] } }).length === 0,
  );
}

/** All weapons, or some, picked one at a time. Holding a weapon back in a melee is offered only where it has a price. */
function askWeapons(match: Match, attack: Attack): Attack {
  const { attacker, target, kind } = attack;
  const isFree = (): boolean =>
    !paysAt(match, 'woundsToUser', [attacker], true) && !paysAt(match, 'woundsToFriend', [attacker], true);
  const ready = kind === 'MELEE' && isFree() ? [] : readyWeapons(match, attack);
  const option = (name: string | undefined, label: string, using: readonly string[] | undefined) => ({
    ...{
      key: name === undefined ? (kind === 'MELEE' ? 'fight' : 'shoot') : 'weapon',
      name,
      label,
      target,
      value: using,
    },
    ...leadingTo(match, () => ({ input: { ...attack, using } })),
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
 * Asks what is still open about an attack, and has it ruled on. `isPartial` says that the unit's other weapons may still
 * take the same target: these only painted it, or could not be ruled on together with them.
 */
export function strike(
  match: Match,
  planned: Attack,
  seen: Seen,
): (Resolved<Types> & { readonly isPartial: boolean }) | undefined {
  askFigures(match, { input: planned });
  const backed = askNearAttacker(match, planned);
  if (!isStillLegal(match, backed)) return undefined;
  const meant = askPaint(match, backed);
  const whole = askNearTarget(match, askWeapons(match, meant));
  // A bodyguard may be able to take the hits of only some weapons, and then each kind is fired by itself.
  const isDivided = judged(match, { input: whole }).length > 0;
  const aimed = isDivided ? askNearTarget(match, askWeapons(match, { ...whole, using: undefined })) : whole;
  askFigures(match, { input: aimed });
  const result = ruleOn(match, { input: askCover(match, aimed, seen) });
  return result && { ...result, isPartial: isDivided || meant.paint === true };
}
