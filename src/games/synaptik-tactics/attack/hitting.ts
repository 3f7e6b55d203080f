import { groupBy, sum } from '../../../core/lists';
import { all, change, type Counter, fate, nothing, once, type Path, pool, roll, type Roll } from '../../../dice';
import { type State, type Step, times } from '../../../dice';
import type { Aim, Aimed } from './aim';
import type { Rerolls } from './rerolls';
import { namesOf } from './weapons';

/** Weapons whose attack dice are thrown together. */
export type Lot = readonly [Aimed, ...Aimed[]];

/** Who rolls. In a reply the dice depend on the models left, which `strikers` then holds. */
export interface Thrower {
  readonly roller: string;
  readonly reply?: { readonly strikers: Counter; readonly charged: Counter };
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
  /** A miss, rolled again. */
  readonly secondTry: Path;

  /** `hit` is what each hit leads to. `shared` rerolls go only to dice that have none of their own. */
  constructor(
    private readonly lot: Lot,
    private readonly thrower: Thrower,
    hit: Path,
    shared?: Rerolls,
  ) {
    const [{ aim }] = lot;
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
    const miss = repeats ? this.secondTry : fate(shared?.claim);
    this.die = dieOf(
      { ...thrown, key: 'to-hit', text: `Roll a D${sides} for each attack${this.poolInWords()}. ${readingOf(aim)}` },
      aim,
      hit,
      miss,
    );
  }

  /** Lots of a fixed size go in one step, so that players roll every attack before any save. */
  static steps(hittings: readonly Hitting[]): Step[] {
    if (hittings.some(({ thrower }) => thrower.reply)) return hittings.flatMap((each) => each.replying());
    return [once(all(...hittings.map((each) => each.atFullStrength())))];
  }

  private dice(rolled: number, models?: number): number {
    return sum(
      this.lot,
      ({ owner, weapon, dice }) => owner.carries(weapon, models ?? owner.unit.card.models) * dice(rolled),
    );
  }

  private poolInWords(): string {
    const { lot, thrower } = this;
    if (!thrower.reply || lot[0].charge) return '';
    return ` of the weapons still in hand (${lot.map(({ name, dice }) => `${dice(0)} for each ${name}`).join(', ')})`;
  }

  private chargeRoll(sides: number): Roll {
    const [{ dice }] = this.lot;
    const perPip = dice(1) - dice(0);
    const attacks = `${perPip === 1 ? 'the result' : `${perPip} times the result`}${dice(0) > 0 ? `, plus ${dice(0)},` : ''}`;
    const text = `Roll one D${sides} for all of these weapons. Each has ${attacks} as its attacks.`;
    return { key: 'charge', text, roller: this.thrower.roller, weapon: namesOf(this.lot), sides };
  }

  private atFullStrength(): Path {
    const [{ charge }] = this.lot;
    const attacks = (rolled: number): Path => times(this.dice(rolled), this.die);
    return charge ? roll(this.chargeRoll(charge.sides), attacks) : attacks(0);
  }

  private replying(): Step[] {
    const {
      lot: [{ charge }],
      thrower: { reply },
      die,
    } = this;
    if (!reply) return [];
    const { strikers, charged } = reply;
    const dice = (state: State): number => this.dice(charged.of(state), strikers.of(state));
    if (!charge) return [pool(dice, die)];
    const forget = (state: State): State => charged.set(state, 0);
    return [
      once(roll(this.chargeRoll(charge.sides), (rolled) => fate((state) => charged.set(state, rolled)))),
      // Forgotten with the first die, so that pools of every size share the rest of the work.
      pool(dice, all(fate(forget), die)),
      change(forget),
    ];
  }
}
