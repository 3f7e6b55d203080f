import { needed } from '../../../engine/core/refusal';
import { coverEffect, disruptorTrigger, saveDice, woundAllocation } from '../conventions';
import type { Referee } from '../hooks';
import type { Unit } from '../units';
import { saveDieOf, type Test, testOf } from './aim';
import { type Cover, coverAgainst } from './cover';
import type { Blow } from './fighter';
import type { Arm } from './weapons';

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
export function disruptionOf(
  referee: Referee,
  arm: Arm,
  { shieldTokens }: Defender,
): { perWeapon: number; perHit: number } {
  if (shieldTokens === 0 || !referee.one('stripsShields', arm, arm.holders)) return { perWeapon: 0, perHit: 0 };
  const impact = referee.one('woundsPerHit', arm, arm.holders) ?? 1;
  return referee.choose(disruptorTrigger).perHit ? { perWeapon: 0, perHit: impact } : { perWeapon: impact, perHit: 0 };
}

function blowOf(referee: Referee, arm: Arm, { unit: { card }, tended }: Defender): Blow {
  const impact = referee.one('woundsPerHit', arm, arm.holders) ?? 1;
  if (card.models > 1 && Math.max(card.wounds, impact) > 1) referee.choose(woundAllocation);
  const cleaves = impact > 1 && card.models > 1 && (referee.one('carriesWoundsOn', arm, arm.holders) ?? false);
  // Wounds past a model's last only matter if they can be carried on or cancelled: without them, more hits are alike.
  return { impact: cleaves || tended ? impact : Math.min(impact, card.wounds), cleaves };
}

function diceOnTheCard(referee: Referee, { card, path }: Unit): number | undefined {
  if (!referee.choose(saveDice).perHit)
    return needed(card.saveDice, `${path}.saveDice`, 'the number of save dice on its card');
  if (card.saveDice !== undefined)
    referee.warn(`${path}.saveDice counts only where the convention save-dice is on-the-card.`);
  return undefined;
}

export function defenceAgainst(referee: Referee, arm: Arm, defender: Defender): Defence {
  const { unit } = defender;
  const holders = { ...arm.holders, asTarget: unit.keywords };
  const sides = saveDieOf(referee, arm, unit);
  const onTheCard = diceOnTheCard(referee, unit);
  const cover = coverAgainst(referee, arm, unit, defender.cover);
  const blocked = cover > 0 && !referee.choose(coverEffect).addsDice ? cover : 0;
  return {
    ...testOf(referee, { key: 'save', roller: unit.path, weapon: arm.name }, sides),
    ...blowOf(referee, arm, defender),
    perHit: onTheCard === undefined,
    extraDice: (onTheCard ?? 0) + cover - blocked + (referee.one('extraSaves', arm, holders) ?? 0),
    blocked,
    doubleOn: referee.one('doubleSaveOn', { sides }, holders),
    rerolls: referee.one('saveRerolls', unit, holders) ?? 0,
    strips: disruptionOf(referee, arm, defender).perHit,
  };
}

/** Whether each hit's fate hangs on its own save die alone. */
export function isDieByDie({ perHit, extraDice, blocked, doubleOn, rerolls }: Defence): boolean {
  return perHit && extraDice + blocked + rerolls === 0 && doubleOn === undefined;
}
