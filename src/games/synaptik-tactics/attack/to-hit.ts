import { clamp } from '../../../engine/core/lists';
import { fold } from '../../../engine/core/names';
import { type Need, needed } from '../../../engine/core/refusal';
import type { Modifier } from '../../../engine/dice';
import type { Bonus } from '../../../engine/kit';
import { meleeDie, rangeDice, saveDice } from '../conventions';
import type { Referee } from '../hooks';
import type { Band } from '../inputs/kinds';
import type { Figure, Unit } from '../types';
import { saveNeed, total } from '../unit';
import type { Circumstances, UsedWeapon } from './weapons';

export const SUCCESS = 5;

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
  const against = (damageType?: string): number => needed(...saveNeed(target, damageType));
  const usual = against(used.weapon.input.damageType);
  return referee.one('saveDie', { ...used, target, usual, against }, used.holders) ?? usual;
}

function bandNeed({ weapon }: UsedWeapon, { band, distance }: Circumstances): Figure<Band> {
  const { bands } = weapon.input;
  const measured =
    bands &&
    distance !== undefined &&
    (distance <= bands.hot ? 'HOT' : distance <= bands.standard ? 'STANDARD' : 'COLD');
  return [measured || band, 'band', `HOT, STANDARD or COLD, or else \`distance\` and ${weapon.path}.bands`];
}

function attacksNeed({ weapon: { input, path } }: UsedWeapon): Figure<number> {
  return [input.attacks, `${path}.attacks`, 'the attacks on its card, unless it has Blast or Charge'];
}

/** Every figure that these weapons' dice will ask for, so that a request hears of all the missing ones at once. */
export function needsOf(
  referee: Referee,
  weapons: readonly UsedWeapon[],
  how: Circumstances,
  target: Unit,
): (Need | false)[] {
  const toHit = weapons.flatMap((used) => [
    referee.peek('attacks', { ...used, target }, used.holders).length === 0 && attacksNeed(used),
    !how.melee && bandNeed(used, how),
  ]);
  if (how.paint || weapons.length === 0) return toHit;
  const saves = weapons.map(({ weapon }) => saveNeed(target, weapon.input.damageType));
  return [...toHit, ...saves, !referee.choose(saveDice).perHit && saveDiceNeed(target)];
}

export function saveDiceNeed({ input, path }: Unit): Figure<number> {
  return [input.saveDice, `${path}.saveDice`, 'the number of save dice on its card'];
}

function sidesOf(referee: Referee, used: UsedWeapon, circumstances: Circumstances, target: Unit): number {
  if (circumstances.melee) return referee.choose(meleeDie);
  const band = needed(...bandNeed(used, circumstances));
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
  const { holders } = used;

  const { fixed, die } = referee.one('attacks', { ...used, target }, holders) ?? {
    fixed: needed(...attacksNeed(used)),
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

/** Finishes the reading of a die. A roll that fails is never two successes, however high it is. */
export function doubledInWords({ sides, needs, doubleOn }: Test & { doubleOn?: number }, two: string): string {
  return doubleOn === undefined || needs > sides ? '' : `, and a natural ${Math.max(needs, doubleOn)} or more ${two}`;
}

export function mostDice({ weapon, dice, charge }: PooledWeapon): number {
  return weapon.input.count * dice(charge?.sides ?? 0);
}
