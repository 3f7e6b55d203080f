import { needed } from '../../../engine/core/refusal';
import { coverEffect, disruptorAlone, disruptorTrigger, saveDice, woundAllocation } from '../conventions';
import type { Referee } from '../hooks';
import type { Unit } from '../types';
import { total } from '../unit';
import { type Cover, coverAgainst } from './cover';
import type { Blow } from './fighter';
import { saveDiceNeed, saveDieOf, SUCCESS, type Test, testOf } from './to-hit';
import type { UsedWeapon } from './weapons';

/** All that happens to one weapon's hits. Weapons that agree on it are saved against together. */
export interface Defence extends Test, Blow {
  /** Each hit brings a save die. */
  readonly perHit: boolean;
  /** Save dice that come once for the whole attack. */
  readonly extraDice: number;
  /** Hits that cover cancels outright. */
  readonly blocked: number;
  readonly doubleOn?: number;
  readonly rerolls: number;
  /** Shield tokens that each hit strips. */
  readonly strips: number;
}

/** A unit under attack. */
export interface Defender {
  readonly unit: Unit;
  readonly cover: Cover;
  readonly shieldTokens: number;
  /** A friend may cancel its wounds. */
  readonly tended: boolean;
}

/** Shield tokens that a weapon strips: for being used, or for each hit. */
type Disruption = Record<'perWeapon' | 'perHit', number>;

export function disruptionOf(referee: Referee, used: UsedWeapon, { shieldTokens }: Defender): Disruption {
  if (shieldTokens === 0 || !referee.one('stripsShields', used, used.holders)) return { perWeapon: 0, perHit: 0 };
  const impact = referee.one('woundsPerHit', used, used.holders) ?? referee.choose(disruptorAlone);
  return referee.choose(disruptorTrigger).perHit ? { perWeapon: 0, perHit: impact } : { perWeapon: impact, perHit: 0 };
}

function blowOf(referee: Referee, used: UsedWeapon, { unit: { input }, tended }: Defender): Blow {
  const impact = referee.one('woundsPerHit', used, used.holders) ?? 1;
  if (input.models > 1 && Math.max(input.wounds, impact) > 1) referee.choose(woundAllocation);
  const cleaves = impact > 1 && input.models > 1 && (referee.one('carriesWoundsOn', used, used.holders) ?? false);
  // Wounds past a model's last only matter if they can be carried on or cancelled: without them, more hits are alike.
  return { impact: cleaves || tended ? impact : Math.min(impact, input.wounds), cleaves };
}

function diceOnTheCard(referee: Referee, unit: Unit): number | undefined {
  const { input, path } = unit;
  if (!referee.choose(saveDice).perHit) return needed(...saveDiceNeed(unit));
  if (input.saveDice !== undefined)
    referee.warn(`${path}.saveDice counts only where the convention save-dice is on-the-card.`);
  return undefined;
}

export function defenceAgainst(referee: Referee, used: UsedWeapon, defender: Defender): Defence {
  const { unit } = defender;
  const holders = { ...used.holders, asTarget: unit.keywords };
  const sides = saveDieOf(referee, used, unit);
  const shot = { ...used, target: unit, sides };
  const onTheCard = diceOnTheCard(referee, unit);
  const cover = coverAgainst(referee, used, unit, defender.cover);
  const blocked = cover > 0 && !referee.choose(coverEffect).addsDice ? cover : 0;
  return {
    ...testOf(
      referee,
      { key: 'save', roller: unit.path, weapon: used.name },
      sides,
      SUCCESS,
      referee.ask('save', shot, holders),
    ),
    ...blowOf(referee, used, defender),
    perHit: onTheCard === undefined,
    extraDice: (onTheCard ?? 0) + cover - blocked + total(referee.ask('extraSaves', shot, holders)),
    blocked,
    doubleOn: referee.one('doubleSaveOn', shot, holders),
    rerolls: total(referee.ask('rerollSaves', shot, holders)),
    strips: disruptionOf(referee, used, defender).perHit,
  };
}

/** Whether each hit is settled by its own save die alone. */
export function isDieByDie({ perHit, extraDice, blocked, doubleOn, rerolls }: Defence): boolean {
  return perHit && extraDice + blocked + rerolls === 0 && doubleOn === undefined;
}
