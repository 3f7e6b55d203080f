import { clamp, counted, groupBy, itemAt, sum } from '../../../engine/core/lists';
import { needed } from '../../../engine/core/refusal';
import type { Answered, Bonus } from '../../../engine/kit';
import { areaRolls, chargeCover, criticalRating, meleeCover } from '../conventions';
import type { Referee } from '../hooks';
import { bounded, hitRoll } from '../rules/hit-rating';
import type { HitProfile, Shot, Unit } from '../types';
import { labelOf, standing } from '../unit';
import { damageInWords, reductionOf, type Volley } from './damage';
import { holdersOf, inBlast, rangePenalty } from './engagement';
import type { Firing } from './weapons';

/** The dice that a weapon rolls against each target. */
export function diceOf({ weapon, hands, shots }: Firing, referee: Referee): number[] {
  const main = itemAt(shots, 0);
  const holders = holdersOf(main);
  const usual = hands.length * (referee.one('attacks', main, holders) ?? weapon.attacks);
  const [multiplier] = referee.ask('attackMultiplier', main, holders);
  const dice = usual * (multiplier?.value ?? 1);
  if (weapon.area) return shots.map((shot) => (inBlast(shot) ? dice : 0));
  if (shots.length === 1) return [dice];
  const shares = shots.map(({ exposure, at }) =>
    needed(exposure.shots, `${at}shots`, `its share of the ${dice} dice of ${weapon.name}`),
  );
  const actual = sum(shares, (shots) => shots) + sum(main.attack.emptyHexes, ({ shots }) => shots);
  if (actual !== dice) {
    const message = `${weapon.name} has ${counted(dice, 'shot')} to divide, and ${actual} were declared.`;
    referee.object({ code: actual > dice ? 'TOO_MANY' : 'TOO_FEW', message, path: 'shots', limit: dice, actual });
  }
  const [first = 0, limit] = [shares[0], dice - usual];
  if (first < limit) {
    const message = `The ${counted(limit, 'extra shot')} of ${weapon.name} must go at the target that set it off.`;
    referee.object({ code: 'TOO_FEW', message, path: `${main.at}shots`, rule: multiplier?.rule, limit, actual: first });
  }
  return shares;
}

function coverOf(shot: Shot, referee: Referee): readonly Answered<number>[] {
  const { cover, fortification } = shot.exposure;
  const isSheltered = cover !== 'NONE' || fortification !== undefined;
  if (shot.weapon.tool) return [];
  if (isSheltered && shot.melee && !referee.choose(meleeCover)) return [];
  if (isSheltered && shot.weapon.planted && shot.fromImpact === 0 && !referee.choose(chargeCover)) return [];
  return referee.ask('cover', shot, holdersOf(shot));
}

/** The modifiers to the rating, given the cover. */
function bonusesOf(shot: Shot, cover: readonly Answered<number>[], referee: Referee): Bonus[] {
  const holders = holdersOf(shot);
  return [
    ...cover,
    ...rangePenalty(shot, referee),
    ...referee.ask('toHit', { ...shot, cover: cover[0]?.value ?? 0 }, holders),
    ...referee.ask('ownRolls', shot.attacker, { asUnit: holders.asAttacker }),
  ];
}

/** How much higher the rating would be if the target's hex were not fortified. */
function worthOfFortification(shot: Shot, bonuses: readonly Bonus[], referee: Referee): number {
  const { cover } = shot.exposure;
  const exposure = {
    ...shot.exposure,
    fortification: undefined,
    cover: cover === 'FORTIFICATION' ? 'NONE' : cover,
  } as const;
  const bare = { ...shot, exposure };
  return (
    sum(bonusesOf(bare, coverOf(bare, referee), referee), ({ value }) => value) - sum(bonuses, ({ value }) => value)
  );
}

function hitProfilesOf(shot: Shot, dice: number, referee: Referee): readonly HitProfile[] {
  const { weapon, target } = shot;
  const plain = {
    dice,
    rating: needed(weapon.rating, `${weapon.path}.rating`, 'its Hit Rating, from 1 to 9'),
    damage: needed(weapon.damage, `${weapon.path}.damage`, 'what one hit deals, from the unit card'),
  };
  const special = referee.one('hitProfiles', { ...shot, plain }, holdersOf(shot));
  if (special ?? !weapon.area) return special ?? [plain];
  return [
    { ...plain, dice: dice * referee.chooseIfItMatters(areaRolls, (rolls) => rolls(standing(target.input).length)) },
  ];
}

/** What one weapon throws at one target. */
export function volleysOf(shot: Shot, dice: number, referee: Referee): Volley[] {
  const { weapon, target, exposure, attack } = shot;
  const bonuses = bonusesOf(shot, coverOf(shot, referee), referee);
  const reduction = reductionOf(target, referee, shot);
  const fortified = exposure.fortification ? worthOfFortification(shot, bonuses, referee) : 0;
  const [repeats] = referee.ask('rerollMisses', shot, holdersOf(shot));
  const against = attack.others.length > 0 ? ` against ${labelOf(target)}` : '';

  return hitProfilesOf(shot, dice, referee).map(({ dice: count, rating, damage, part = 'each attack', critical }) => {
    const about = { key: 'to-hit', roller: 'attacker', weapon: weapon.name };
    const { thrown, total } = hitRoll(about, rating, bonuses, referee);
    const { needs } = thrown;
    const blow = { damage: 2 * damage, reduction };
    // A critical hit is a better kind of hit, so a die that misses is never one.
    const criticalHit = critical && {
      needs: referee.chooseIfItMatters(criticalRating, (moved) =>
        clamp(critical.rating + (moved ? total : 0), 0, needs),
      ),
      blow: { damage: 2 * critical.damage, reduction },
    };
    const unfortified = fortified > 0 ? bounded(rating + total + fortified, referee) : undefined;
    const sentences = [
      `Roll a D10 for ${part}${against}: ${needs === 0 ? 'none can hit' : `${needs} or under hits for ${damageInWords(blow)}`}.`,
      criticalHit?.needs &&
        `${criticalHit.needs} or under is instead a critical hit, for ${damageInWords(criticalHit.blow)}.`,
      unfortified && unfortified > needs && `A miss on ${unfortified} or under was stopped by the fortification.`,
    ];
    return {
      dice: count,
      tool: weapon.tool,
      roll: { ...thrown, text: sentences.filter(Boolean).join(' ') },
      reroll: repeats && { ...thrown, key: 'to-hit-reroll', text: `${repeats.rule.name}: roll each miss again.` },
      blow,
      critical: criticalHit,
      unfortified,
    };
  });
}

/** Like weapons that are listed apart, under one name or none, roll together. */
export function merged(volleys: readonly Volley[], { weapons }: Unit): Volley[] {
  if (volleys.length < 2) return [...volleys];
  const likeness = ({ roll: { weapon, text, modifiers = [] }, reroll }: Volley): string =>
    JSON.stringify([
      weapons.find(({ name }) => name === weapon)?.input.name,
      text,
      reroll?.text,
      modifiers.map(({ reason }) => reason),
    ]);
  return [...groupBy(volleys, likeness).values()].map((like) => ({ ...like[0], dice: sum(like, ({ dice }) => dice) }));
}
