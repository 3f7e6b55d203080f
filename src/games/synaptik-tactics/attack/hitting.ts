import { groupBy, sum } from '../../../engine/core/lists';
import { effect, nothing, type Path, roll, type Roll, times } from '../../../engine/dice';
import type { Aim, Aimed } from './aim';
import type { Rerolls } from './rerolls';
import { namesOf } from './weapons';

/** Weapons whose attack dice are thrown together. */
export type Lot = readonly [Aimed, ...Aimed[]];

interface Thrower {
  readonly roller: string;
  /** The dice depend on the models that are left. */
  readonly isReply: boolean;
}

export function lotsOf(arms: readonly Aimed[]): Lot[] {
  return [...groupBy(arms, ({ aim, charge }) => JSON.stringify([aim, charge])).values()];
}

function readingOf({ needs, doubleOn, marks }: Aim): string {
  const doubled = doubleOn === undefined ? '' : `, and a natural ${doubleOn} or more is two`;
  return `${needs} or more is a hit${doubled}.${marks ? ' Each hit leaves a suppression marker.' : ''}`;
}

function dieOf(thrown: Roll, { needs, doubleOn = Infinity }: Aim, hit: Path, miss: Path): Path {
  const twoHits = times(2, hit);
  return roll(thrown, (face) => (face < needs ? miss : face < doubleOn ? hit : twoHits));
}

/** The attack dice of one lot. */
export class Hitting {
  private readonly die: Path;
  private readonly chargeRoll?: Roll;
  /** A miss, rolled again. */
  readonly secondTry: Path;

  /** `hit` is what each hit leads to. `shared` rerolls go only to dice that have none of their own. */
  constructor(
    private readonly lot: Lot,
    private readonly thrower: Thrower,
    hit: Path,
    shared?: Rerolls,
  ) {
    const [{ aim, charge }] = lot;
    this.chargeRoll = charge && this.describeCharge(charge.sides);
    const { sides, needs, modifiers, repeats } = aim;
    const thrown = { roller: thrower.roller, weapon: namesOf(lot), sides, needs, modifiers };
    const which = repeats
      ? 'every miss once more'
      : `misses once more, one for each Paint token (${shared?.limit ?? 0} in the whole attack)`;
    this.secondTry = dieOf(
      { ...thrown, key: 'reroll-hit', text: `Roll ${which}. ${readingOf(aim)}` },
      aim,
      hit,
      nothing,
    );
    const miss = repeats ? this.secondTry : effect(shared?.claim);
    this.die = dieOf(
      { ...thrown, key: 'to-hit', text: `Roll a D${sides} for each attack${this.poolInWords()}. ${readingOf(aim)}` },
      aim,
      hit,
      miss,
    );
  }

  /** All its dice, for a unit of that many models; for a full one if left out. */
  path(models?: number): Path {
    const attacks = (rolled: number): Path => times(this.dice(rolled, models), this.die);
    return this.chargeRoll ? roll(this.chargeRoll, attacks) : attacks(0);
  }

  private dice(rolled: number, models?: number): number {
    return sum(
      this.lot,
      ({ owner, weapon, dice }) => owner.carries(weapon, models ?? owner.unit.card.models) * dice(rolled),
    );
  }

  private poolInWords(): string {
    const { lot, thrower } = this;
    if (!thrower.isReply || lot[0].charge) return '';
    return ` of the weapons still in hand (${lot.map(({ name, dice }) => `${name}: ${dice(0)} each`).join(', ')})`;
  }

  private describeCharge(sides: number): Roll {
    const [{ dice }] = this.lot;
    const perPip = dice(1) - dice(0);
    const attacks = `${perPip === 1 ? 'the result' : `${perPip} times the result`}${dice(0) > 0 ? `, plus ${dice(0)},` : ''}`;
    const die = sides === 3 ? 'D3 (half a D6, rounded up)' : `D${sides}`;
    const text = `Roll one ${die} for all of these weapons. Each has ${attacks} as its attacks.`;
    return { key: 'charge', text, roller: this.thrower.roller, weapon: namesOf(this.lot), sides };
  }
}
