import { clamp } from '../../../engine/core/lists';
import { fold } from '../../../engine/core/names';
import { needed } from '../../../engine/core/refusal';
import type { Modifier } from '../../../engine/dice';
import { meleeDie, rangeDice } from '../conventions';
import type { Band } from '../inputs/kinds';
import type { Referee } from '../hooks';
import { saveAgainst, type Unit } from '../units';
import type { Arm, Manner } from './weapons';

const SUCCESS = 5;

/** A die and what it needs. */
export interface Test {
  readonly sides: number;
  readonly needs: number;
  readonly modifiers: readonly Modifier[];
}

/** How one attack die is rolled and read. */
export interface Aim extends Test {
  readonly doubleOn?: number;
  readonly repeats: boolean;
  readonly marks: boolean;
}

/** A weapon's share of the pool. */
export interface Aimed extends Arm {
  readonly aim: Aim;
  /** The die that sets its attacks, and what tells the weapons that share the roll. */
  readonly charge?: { readonly sides: number; readonly profile: string };
  /** Dice for each weapon, given that roll. */
  readonly dice: (rolled: number) => number;
}

export function testOf(
  referee: Referee,
  roll: Parameters<Referee['modified']>[0],
  sides: number,
  needs = SUCCESS,
): Test {
  const { total, modifiers } = referee.modified(roll, []);
  return { sides, needs: clamp(needs - total, 1, sides + 1), modifiers };
}

export function saveDieOf(referee: Referee, { weapon, holders }: Arm, defender: Unit): number {
  const usual = saveAgainst(defender, weapon.card.damageType);
  return referee.one('saveDie', { usual, against: (type) => saveAgainst(defender, type) }, holders) ?? usual;
}

function bandOf({ weapon }: Arm, { band, distance }: Manner): Band {
  const { bands } = weapon.card;
  if (!bands || distance === undefined)
    return needed(band, 'band', `HOT, STANDARD or COLD, or else \`distance\` and ${weapon.path}.bands`);
  if (distance <= bands.hot) return 'HOT';
  return distance <= bands.standard ? 'STANDARD' : 'COLD';
}

function sidesOf(referee: Referee, arm: Arm, manner: Manner, target: Unit): number {
  if (manner.melee) return referee.choose(meleeDie);
  const band = bandOf(arm, manner);
  return referee.one('attackDie', { band }, { asTarget: target.keywords }) ?? referee.choose(rangeDice)[band];
}

function profileOf({ owner, weapon: { card, keywords } }: Arm): string {
  const rules = keywords.map(({ rule, value }) => [rule.id, value]);
  return JSON.stringify([owner.unit.path, fold(card.name ?? ''), fold(card.damageType ?? ''), rules]);
}

/** The pool is sized in this order: Blast or Charge, then added attacks, then doubling. */
export function aimed(referee: Referee, arm: Arm, manner: Manner, target: Unit, roller: string): Aimed {
  const { weapon, holders } = arm;
  const { fixed, die } = referee.one('attacks', { use: arm, models: target.card.models }, holders) ?? {
    fixed: needed(
      weapon.card.attacks,
      `${weapon.path}.attacks`,
      'the attacks on its card, unless it has Blast or Charge',
    ),
  };
  const extra = referee.one('extraAttacks', { saveDie: () => saveDieOf(referee, arm, target) }, holders) ?? 0;
  const multiplier = (referee.one('multiplier', arm, holders) ?? 1) * (1 + arm.extraTimes);
  const sides = sidesOf(referee, arm, manner, target);
  return {
    ...arm,
    charge: die === undefined ? undefined : { sides: die, profile: profileOf(arm) },
    dice: (rolled) => ((fixed ?? rolled) + extra) * multiplier,
    aim: {
      ...testOf(referee, { key: 'to-hit', roller, weapon: arm.name }, sides),
      doubleOn: referee.one('doubleHitOn', { sides }, holders),
      repeats: referee.one('rerollsMisses', arm, holders) ?? false,
      marks: referee.one('marks', arm, holders) ?? false,
    },
  };
}

export function mostDice({ weapon, dice, charge }: Aimed): number {
  return weapon.card.count * dice(charge?.sides ?? 0);
}
