import { counted, listOf, sum } from '../../engine/core/lists';
import { type Counter, type Counters, effect, type Effect, type State } from '../../engine/dice';
import { woundAllocation } from './conventions';
import type { Referee, Unit } from './hooks';

/** The wounds that each model has left, the most wounded first. */
export function healthOf({ models, wounds, woundsLost }: Unit): number[] {
  const lost = woundsLost.toSorted((a, b) => b - a);
  return listOf(models, (index) => wounds - (lost[index] ?? 0));
}

/**
 * The weapons that are left when `gone` of `models` are out of action. What every model has shrinks with the unit;
 * of the rest, those who remain keep the rarer weapons and let the commonest go.
 */
export function weaponsLeft<W extends { readonly count: number }>(
  weapons: readonly W[],
  models: number,
  gone: number,
): readonly W[] {
  if (gone === 0) return weapons;
  const left = models - gone;
  const shared = weapons.filter(({ count }) => count < models).sort((a, b) => b.count - a.count);
  let toDrop = Math.min(gone, Math.max(0, sum(shared, ({ count }) => count) - left));
  const kept = new Map<W, number>();
  for (const weapon of shared) {
    const dropped = Math.min(weapon.count, toDrop);
    toDrop -= dropped;
    kept.set(weapon, Math.min(weapon.count - dropped, left));
  }
  return weapons.map((weapon) => ({ ...weapon, count: kept.get(weapon) ?? Math.ceil((weapon.count * left) / models) }));
}

/** The unit once its models have this many wounds left. */
export function withHealth(unit: Unit, health: readonly number[]): Unit {
  const standing = health.filter((left) => left > 0);
  return {
    ...unit,
    models: standing.length,
    woundsLost: standing.map((left) => unit.wounds - left).filter((lost) => lost > 0),
    weapons: weaponsLeft(unit.weapons, unit.models, unit.models - standing.length),
  };
}

export function lossesInWords(before: Unit, after: Unit): string {
  const wounds = sum(healthOf(before), Number) - sum(healthOf(after), Number);
  const models = counted(before.models - after.models, 'model');
  if (wounds === 0) return 'is unharmed';
  if (after.models === 0) return 'is destroyed';
  if (after.models === before.models) return `loses ${counted(wounds, 'wound')}`;
  return before.wounds === 1 ? `loses ${models}` : `loses ${counted(wounds, 'wound')} and ${models}`;
}

/** Wounds that fall on a unit as a whole, finishing one model before they start on the next. */
export class Losses {
  readonly damage: Counter;
  readonly slay: Readonly<Record<'MODEL' | 'UNIT', Effect>>;
  private readonly wounded: Effect;
  /** The damage at which each model falls. */
  private readonly falls: readonly number[];

  constructor(
    private readonly unit: Unit,
    counters: Counters,
  ) {
    let total = 0;
    this.falls = healthOf(unit).map((left) => (total += left));
    const damage = (this.damage = counters.add(total));
    this.wounded = effect((state) => damage.add(state));
    this.slay = {
      MODEL: effect((state) => damage.set(state, this.falls[this.casualties(state)] ?? total)),
      UNIT: effect((state) => damage.set(state, total)),
    };
  }

  readonly casualties = (state: State): number => this.falls.findLastIndex((at) => at <= this.damage.of(state)) + 1;

  readonly destroyed = (state: State): number => Number(this.damage.of(state) === this.damage.ceiling);

  wound(referee: Referee): Effect {
    if (this.unit.wounds > 1 && this.unit.models > 1) referee.choose(woundAllocation);
    return this.wounded;
  }

  after(state: State): Unit {
    const damage = this.damage.of(state);
    return withHealth(
      this.unit,
      healthOf(this.unit).map((left, model) => Math.min(left, (this.falls[model] ?? 0) - damage)),
    );
  }
}
