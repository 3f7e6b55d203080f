import { groupBy, sum } from '../../../engine/core/lists';
import { effect, nothing, type Path, roll, type Roll, times } from '../../../engine/dice';
import { namesOf } from '../weapons';
import type { Rerolls } from './rerolls';
import { type Aim, doubledInWords, type PooledWeapon } from './to-hit';

/** Weapons whose attack dice are thrown together. */
export type Handful = readonly [PooledWeapon, ...PooledWeapon[]];

interface Thrower {
  readonly roller: string;
  /** The dice depend on the models that are left. */
  readonly isReply: boolean;
}

export function handfulsOf(weapons: readonly PooledWeapon[]): Handful[] {
  return [...groupBy(weapons, ({ aim, charge }) => JSON.stringify([aim, charge])).values()];
}

function readingOf(aim: Aim): string {
  const [{ needs, marks }, doubled] = [aim, doubledInWords(aim, 'is two')];
  return `${needs} or more is a hit${doubled}.${marks ? ' Each hit leaves a suppression marker.' : ''}`;
}

function dieOf(thrown: Roll, { needs, doubleOn = Infinity }: Aim, hit: Path, miss: Path): Path {
  const twoHits = times(2, hit);
  return roll(thrown, (face) => (face < needs ? miss : face < doubleOn ? hit : twoHits));
}

/** The attack dice of one handful. */
export class Hitting {
  private readonly die: Path;
  private readonly chargeRoll?: Roll;
  /** A miss, rolled again. */
  readonly secondTry: Path;

  /** `hit` is what each hit leads to. `shared` rerolls go only to dice that have none of their own. */
  constructor(
    private readonly handful: Handful,
    private readonly thrower: Thrower,
    hit: Path,
    shared?: Rerolls,
  ) {
    const [{ aim, charge }] = handful;
    this.chargeRoll = charge && this.describeCharge(charge.sides);
    const { sides, needs, modifiers, repeats } = aim;
    const thrown = { roller: thrower.roller, weapon: namesOf(handful), sides, needs, modifiers };
    const which = repeats
      ? 'every miss once more'
      : `misses once more, one for each Paint token (${shared?.limit ?? 0} in the whole attack)`;
    const again = { ...thrown, key: 'reroll-hit', text: `Roll ${which}. ${readingOf(aim)}` };
    this.secondTry = dieOf(again, aim, hit, nothing);
    const miss = repeats ? this.secondTry : effect(shared?.claim);
    const text = `Roll a D${sides} for each attack${this.poolInWords()}. ${readingOf(aim)}`;
    this.die = dieOf({ ...thrown, key: 'to-hit', text }, aim, hit, miss);
  }

  /** All its dice, for a unit of that many models; for a full one if left out. */
  path(models?: number): Path {
    const attacks = (rolled: number): Path => times(this.dice(rolled, models), this.die);
    return this.chargeRoll ? roll(this.chargeRoll, attacks) : attacks(0);
  }

  private dice(rolled: number, models?: number): number {
    return sum(
      this.handful,
      ({ owner, weapon, dice }) => owner.carries(weapon, models ?? owner.unit.input.models) * dice(rolled),
    );
  }

  private poolInWords(): string {
    const { handful, thrower } = this;
    if (!thrower.isReply || handful[0].charge) return '';
    return ` of the weapons still in hand (${handful.map(({ name, dice }) => `${name}: ${dice(0)} each`).join(', ')})`;
  }

  private describeCharge(sides: number): Roll {
    const [{ dice }] = this.handful;
    const perPip = dice(1) - dice(0);
    const attacks = `${perPip === 1 ? 'the result' : `${perPip} times the result`}${dice(0) > 0 ? `, plus ${dice(0)},` : ''}`;
    const die = sides === 3 ? 'D3 (half a D6, rounded up)' : `D${sides}`;
    const text = `Roll one ${die} for all of these weapons. Each has ${attacks} as its attacks.`;
    return { key: 'charge', text, roller: this.thrower.roller, weapon: namesOf(this.handful), sides };
  }
}
