import { counted, listOf, sum } from '../../../engine/core/lists';
import { type Counter, type Counters, effect, type Effect, type Gauge, type State } from '../../../engine/dice';
import { woundAllocation } from '../conventions';
import type { Referee } from '../hooks';
import type { UnitInput } from '../types';
import { weaponsLeft } from '../weapons';

/** The wounds that each model has left, the most wounded first. */
export function healthOf({ models, wounds, woundsLost }: UnitInput): number[] {
  const lost = woundsLost.toSorted((a, b) => b - a);
  return listOf(models, (index) => wounds - (lost[index] ?? 0));
}

/** The unit once its models have this many wounds left. */
export function withHealth(input: UnitInput, health: readonly number[]): UnitInput {
  const standing = health.filter((left) => left > 0);
  return {
    ...input,
    models: standing.length,
    woundsLost: standing.map((left) => input.wounds - left).filter((lost) => lost > 0),
    weapons: weaponsLeft(input.weapons, input.models, input.models - standing.length),
  };
}

export function lossesInWords(before: UnitInput, after: UnitInput): string {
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
    private readonly input: UnitInput,
    counters: Counters,
  ) {
    let total = 0;
    this.falls = healthOf(input).map((left) => (total += left));
    const damage = (this.damage = counters.add(total));
    this.wounded = effect((state) => damage.add(state));
    this.slay = {
      MODEL: effect((state) => damage.set(state, this.falls[this.casualties(state)] ?? total)),
      UNIT: effect((state) => damage.set(state, total)),
    };
  }

  readonly casualties = (state: State): number => this.falls.findLastIndex((at) => at <= this.damage.of(state)) + 1;

  readonly destroyed = (state: State): number => Number(this.damage.of(state) === this.damage.ceiling);

  get gauges(): Readonly<Record<'DAMAGE' | 'CASUALTIES' | 'DESTROYED', Gauge>> {
    return { DAMAGE: this.damage.of, CASUALTIES: this.casualties, DESTROYED: this.destroyed };
  }

  wound(referee: Referee): Effect {
    if (this.input.wounds > 1 && this.input.models > 1) referee.choose(woundAllocation);
    return this.wounded;
  }

  after(state: State): UnitInput {
    const damage = this.damage.of(state);
    const health = healthOf(this.input).map((left, model) => Math.min(left, (this.falls[model] ?? 0) - damage));
    return withHealth(this.input, health);
  }
}
