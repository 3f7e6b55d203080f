import { type Gauge, Total } from '../../../../engine/dice';
import { type Measured, measures } from '../../../../engine/kit';
import type { Team, UnitInput } from '../../types';
import { canBePinned } from '../../unit';
import type { Damage, Gives } from './index';

/** The totals of shooting or a bombardment. Nothing is rolled after them, so none needs a place in the state. */
export class Tally {
  readonly hits = new Total();
  readonly gives: Gives;
  private readonly lost = new Total();
  private readonly bailed = new Total();

  constructor(
    private readonly damage: Damage,
    private readonly hitsToPin: number,
    ...more: ((hits: Total) => Gives[number])[]
  ) {
    const bails: Gives = damage.unit.input.type === 'TANK' ? [[this.bailed, damage.isBailed]] : [];
    this.gives = damage.gives([this.lost, damage.isLost], ...bails, ...more.map((give) => give(this.hits)));
  }

  /** `atRisk` are the teams that the plan has a state for. */
  measures(atRisk: readonly Team[], success?: Gauge): Measured[] {
    const { unit, unitId, passengerMeasures } = this.damage;
    const bailedElsewhere = unit.teams.filter((team) => team.bailed && !atRisk.includes(team)).length;
    const gauges = {
      HITS: this.hits,
      CASUALTIES: this.lost,
      BAILED_OUT: this.bailed.as((bailed) => bailed + bailedElsewhere),
      PINNED: this.hits.as((hits) => Number(this.pinnedBy(hits))),
      DESTROYED: this.lost.as((lost) => Number(lost === unit.teams.length)),
      SUCCESS: success,
    };
    return [...measures(gauges, unitId), ...passengerMeasures];
  }

  /** The target as the damage left it, with the pinning added, and a sentence on that. */
  pinning(left: UnitInput, hits: number): { readonly unit: UnitInput; readonly remark: string } {
    const { input } = this.damage.unit;
    const unit = {
      ...left,
      pinned: this.pinnedBy(hits),
      hitsThisStep: Math.min(99, input.hitsThisStep + hits),
      lostThisStep: Math.min(50, input.lostThisStep + input.teams - left.teams),
    };
    if (left.teams === 0) return { unit, remark: ' The unit is wiped out.' };
    return { unit, remark: unit.pinned && !input.pinned ? ' The unit is pinned down.' : '' };
  }

  private pinnedBy(hits: number): boolean {
    const { input } = this.damage.unit;
    return canBePinned(input) && (input.pinned || (hits > 0 && hits >= this.hitsToPin));
  }
}
