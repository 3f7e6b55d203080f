import { clamp, counted, groupBy, itemAt, sum } from '../../../engine/core/lists';
import { needed } from '../../../engine/core/refusal';
import type { Answered, Bonus } from '../../../engine/kit';
import { areaRolls, criticalRating, meleeCover } from '../conventions';
import type { Aim, Referee, Throw } from '../hooks';
import { bounded, hitRoll } from '../rules/hit-rating';
import { labelOf, type Squad, standing } from '../squad';
import { holdersOf, inBlast, rangePenalty } from './aim';
import type { Firing } from './firing';
import { damageInWords, reductionOf, type Volley } from './harm';

/** The dice that a weapon rolls against each target. */
export function diceOf({ weapon, hands, aims }: Firing, referee: Referee): number[] {
  const main = itemAt(aims, 0);
  const holders = holdersOf(main);
  const dice =
    hands.length *
    (referee.one('dice', main, holders) ?? weapon.attacks) *
    (referee.one('repeats', main, holders) ?? 1);
  if (weapon.area) return aims.map((aim) => (inBlast(aim) ? dice : 0));
  if (aims.length === 1) return [dice];
  const shares = aims.map(({ exposure, at }) =>
    needed(exposure.shots, `${at}shots`, `its share of the ${dice} dice of ${weapon.name}`),
  );
  const actual = sum(shares, (shots) => shots) + sum(main.attack.emptyHexes, ({ shots }) => shots);
  if (actual !== dice) {
    const message = `${weapon.name} has ${counted(dice, 'shot')} to divide, and ${actual} were declared.`;
    referee.object({ code: actual > dice ? 'TOO_MANY' : 'TOO_FEW', message, path: 'shots', limit: dice, actual });
  }
  return shares;
}

function coverOf(aim: Aim, referee: Referee): readonly Answered<number>[] {
  const { cover, fortification } = aim.exposure;
  if (aim.melee && (cover !== 'NONE' || fortification) && !referee.choose(meleeCover)) return [];
  return referee.ask('cover', aim, holdersOf(aim));
}

/** The modifiers to the rating, given the cover. */
function bonusesOf(aim: Aim, cover: readonly Answered<number>[], referee: Referee): Bonus[] {
  const holders = holdersOf(aim);
  return [
    ...cover,
    ...rangePenalty(aim, referee),
    ...referee.ask('toHit', { ...aim, cover: cover[0]?.value ?? 0 }, holders),
    ...referee.ask('ownRolls', aim.attacker, { asUnit: holders.asAttacker }),
  ];
}

/** How much higher the rating would be if the target's hex were not fortified. */
function worthOfFortification(aim: Aim, bonuses: readonly Bonus[], referee: Referee): number {
  const { cover } = aim.exposure;
  const exposure = {
    ...aim.exposure,
    fortification: undefined,
    cover: cover === 'FORTIFICATION' ? 'NONE' : cover,
  } as const;
  const bare = { ...aim, exposure };
  return (
    sum(bonusesOf(bare, coverOf(bare, referee), referee), ({ value }) => value) - sum(bonuses, ({ value }) => value)
  );
}

function throwsOf(aim: Aim, dice: number, referee: Referee): readonly Throw[] {
  const { weapon, squad } = aim;
  const plain = {
    dice,
    rating: needed(weapon.rating, `${weapon.path}.rating`, 'its Hit Rating, from 1 to 9'),
    damage: needed(weapon.damage, `${weapon.path}.damage`, 'what one hit deals, from the unit card'),
  };
  const special = referee.one('throws', { ...aim, plain }, holdersOf(aim));
  if (special ?? !weapon.area) return special ?? [plain];
  return [
    { ...plain, dice: dice * referee.chooseIfItMatters(areaRolls, (rolls) => rolls(standing(squad.unit).length)) },
  ];
}

/** What one weapon throws at one target. */
export function volleysOf(aim: Aim, dice: number, referee: Referee): Volley[] {
  const { weapon, squad, exposure, marks } = aim;
  const bonuses = bonusesOf(aim, coverOf(aim, referee), referee);
  const reduction = reductionOf(squad, referee, aim);
  const fortified = exposure.fortification ? worthOfFortification(aim, bonuses, referee) : 0;
  const against = marks.length > 1 ? ` against ${labelOf(squad)}` : '';

  return throwsOf(aim, dice, referee).map(({ dice: count, rating, damage, part = 'each attack', critical }) => {
    const { thrown, total } = hitRoll(
      { key: 'to-hit', roller: 'attacker', weapon: weapon.name },
      rating,
      bonuses,
      referee,
    );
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
      roll: { ...thrown, text: sentences.filter(Boolean).join(' ') },
      blow,
      critical: criticalHit,
      unfortified,
    };
  });
}

/** Like weapons that are listed apart, under one name or none, roll together. */
export function merged(volleys: readonly Volley[], { weapons }: Squad): Volley[] {
  if (volleys.length < 2) return [...volleys];
  const likeness = ({ roll: { weapon, text, modifiers = [] } }: Volley): string =>
    JSON.stringify([
      weapons.find(({ name }) => name === weapon)?.given.name,
      text,
      modifiers.map(({ reason }) => reason),
    ]);
  return [...groupBy(volleys, likeness).values()].map((like) => ({ ...like[0], dice: sum(like, ({ dice }) => dice) }));
}
