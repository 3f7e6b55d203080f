import { clamp } from '../../../engine/core/lists';
import { fold } from '../../../engine/core/names';
import { needed } from '../../../engine/core/refusal';
import type { Modifier } from '../../../engine/dice';
import type { Bonus } from '../../../engine/kit';
import { meleeDie, rangeDice } from '../conventions';
import type { Referee } from '../hooks';
import type { Band } from '../inputs/kinds';
import type { Unit } from '../types';
import { saveAgainst, total } from '../unit';
import type { Circumstances, UsedWeapon } from './weapons';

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
export interface PooledWeapon extends UsedWeapon {
  readonly aim: Aim;
  /** The die that sets its attacks, and what tells the weapons that share the roll. */
  readonly charge?: { readonly sides: number; readonly profile: string };
  /** Dice for each weapon, given that roll. */
  readonly dice: (rolled: number) => number;
}

type Roll = Parameters<Referee['modified']>[0];

export function testOf(
  referee: Referee,
  roll: Roll,
  sides: number,
  needs = SUCCESS,
  bonuses: readonly Bonus[] = [],
): Test {
  const { total, modifiers } = referee.modified(roll, bonuses);
  return { sides, needs: clamp(needs - total, 1, sides + 1), modifiers };
}

export function saveDieOf(referee: Referee, used: UsedWeapon, target: Unit): number {
  const against = (damageType?: string): number => saveAgainst(target, damageType);
  const usual = against(used.weapon.input.damageType);
  return referee.one('saveDie', { ...used, target, usual, against }, used.holders) ?? usual;
}

function bandOf({ weapon }: UsedWeapon, { band, distance }: Circumstances): Band {
  const { bands } = weapon.input;
  if (!bands || distance === undefined)
    return needed(band, 'band', `HOT, STANDARD or COLD, or else \`distance\` and ${weapon.path}.bands`);
  if (distance <= bands.hot) return 'HOT';
  return distance <= bands.standard ? 'STANDARD' : 'COLD';
}

function sidesOf(referee: Referee, used: UsedWeapon, circumstances: Circumstances, target: Unit): number {
  if (circumstances.melee) return referee.choose(meleeDie);
  const band = bandOf(used, circumstances);
  const holders = { ...used.holders, asTarget: target.keywords };
  return referee.one('attackDie', { ...used, band }, holders) ?? referee.choose(rangeDice)[band];
}

function profileOf({ owner, weapon: { input, keywords } }: UsedWeapon): string {
  const rules = keywords.map(({ rule, value }) => [rule.id, value]);
  return JSON.stringify([owner.unit.path, fold(input.name ?? ''), fold(input.damageType ?? ''), rules]);
}

/** The pool is sized in this order: Blast or Charge, then added attacks, then doubling. */
export function pooled(
  referee: Referee,
  used: UsedWeapon,
  circumstances: Circumstances,
  target: Unit,
  roller: string,
): PooledWeapon {
  const { weapon, holders } = used;
  const accepted = 'the attacks on its card, unless it has Blast or Charge';
  const { fixed, die } = referee.one('attacks', { ...used, target }, holders) ?? {
    fixed: needed(weapon.input.attacks, `${weapon.path}.attacks`, accepted),
  };
  const saveDie = (): number => saveDieOf(referee, used, target);
  const extra = total(referee.ask('extraAttacks', { ...used, saveDie }, holders));
  const multiplier = (referee.one('attackMultiplier', used, holders) ?? 1) * (1 + (used.extraTimes ?? 0));
  const sides = sidesOf(referee, used, circumstances, target);
  const bonuses = referee.ask('toHit', { ...used, sides }, { ...holders, asTarget: target.keywords });
  return {
    ...used,
    charge: die === undefined ? undefined : { sides: die, profile: profileOf(used) },
    dice: (rolled) => ((fixed ?? rolled) + extra) * multiplier,
    aim: {
      ...testOf(referee, { key: 'to-hit', roller, weapon: used.name }, sides, SUCCESS, bonuses),
      doubleOn: referee.one('doubleHitOn', { ...used, sides }, holders),
      repeats: referee.one('rerollMisses', used, holders) ?? false,
      marks: referee.one('marks', used, holders) ?? false,
    },
  };
}

export function mostDice({ weapon, dice, charge }: PooledWeapon): number {
  return weapon.input.count * dice(charge?.sides ?? 0);
}
