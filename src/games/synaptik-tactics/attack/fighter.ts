import { LIMITS } from '../../../engine/core/limits';
import type { Counter, Counters, State } from '../../../engine/dice';
import { weaponLosses } from '../conventions';
import type { Referee } from '../hooks';
import type { Remains } from '../inputs/details';
import type { Unit, UnitInput, Weapon } from '../types';
import { isOnTheTable } from '../unit';

/** What one unsaved hit does. */
export interface Blow {
  readonly impact: number;
  readonly cleaves: boolean;
}

export const ONE_WOUND: Blow = { impact: 1, cleaves: false };

function evenly(count: number, before: number, now: number): number {
  return (count / before) * now;
}

/** A unit in an attack. It gets each counter only once something can change it, which keeps the state small. */
export class Fighter {
  /** Shield tokens that it has left. */
  shields?: Counter;
  /** Suppression markers that have yet to cancel a hit. */
  markers?: Counter;
  /** What it becomes if it is destroyed. */
  remains?: Remains;
  /** Wounds missing from its models, the wounded one's included. */
  private lost?: Counter;
  private losing = evenly;

  constructor(
    readonly unit: Unit,
    private readonly counters: Counters,
    private readonly referee: Referee,
  ) {}

  get exposed(): boolean {
    return this.lost !== undefined;
  }

  /** To be called while planning, before `struck` can be. Gives the counter that `struck` changes. */
  expose(): Counter {
    const { unit, referee } = this;
    const { models, wounds, woundsTaken, weapons } = unit.input;
    if (this.lost) return this.lost;
    this.lost = this.counters.add(models * wounds, woundsTaken);
    this.remains = referee.one('remains', unit, { asTarget: unit.keywords });
    if (weapons.some(({ count }) => count % models !== 0)) this.losing = referee.choose(weaponLosses);
    return this.lost;
  }

  readonly damage = (state: State): number => this.missing(state) - this.unit.input.woundsTaken;
  readonly casualties = (state: State): number => Math.floor(this.missing(state) / this.unit.input.wounds);
  readonly standing = (state: State): number => this.unit.input.models - this.casualties(state);
  readonly destroyed = (state: State): number => Number(this.standing(state) === 0);
  readonly woundsTaken = (state: State): number => this.missing(state) % this.unit.input.wounds;

  /** The wounded model takes hits until it dies. Unless they cleave, what is left of the last one is wasted. */
  struck(state: State, hits: number, { impact, cleaves }: Blow): State {
    const { lost } = this;
    const { wounds } = this.unit.input;
    if (!lost) throw new Error('A unit must be exposed before it is struck');
    const left = wounds - this.woundsTaken(state);
    const spareHits = hits - Math.ceil(left / impact);
    if (cleaves || spareHits < 0) return lost.add(state, hits * impact);
    const perModel = Math.ceil(wounds / impact);
    return lost.add(state, left + Math.floor(spareHits / perModel) * wounds + (spareHits % perModel) * impact);
  }

  /** How many of a weapon it has with that many models. New models carry what every model carries. */
  carries({ input: { count } }: Weapon, now: number): number {
    const { models } = this.unit.input;
    if (now === models) return count;
    if (now < models) return this.losing(count, models, now);
    return count % models === 0 ? Math.min(evenly(count, models, now), LIMITS.dice) : count;
  }

  /** Its card as the attack leaves it. */
  after(state: State, models = this.standing(state)): UnitInput {
    const { input, weapons } = this.unit;
    return {
      ...input,
      models,
      startingModels: models === input.models ? input.startingModels : (input.startingModels ?? input.models),
      woundsTaken: this.woundsTaken(state),
      weapons: weapons.map((weapon) => ({ ...weapon.input, count: this.carries(weapon, models) })),
      shieldTokens: this.shields?.of(state) ?? input.shieldTokens,
    };
  }

  private missing(state: State): number {
    return this.lost?.of(state) ?? this.unit.input.woundsTaken;
  }
}

export function anyOnTheTable(fighters: readonly Fighter[]): boolean {
  return fighters.some(({ unit }) => isOnTheTable(unit));
}
