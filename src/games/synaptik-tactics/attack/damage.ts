import { counted, listOf } from '../../../engine/core/lists';
import { all, check, type Counter, effect, nothing, type Path, type Roll, times } from '../../../engine/dice';
import { severalMedics } from '../conventions';
import { isOnTheTable, nameOf } from '../unit';
import type { Blow, Fighter } from './fighter';
import type { Scene } from './scene';
import { testOf } from './to-hit';

export function blowInWords({ impact, cleaves }: Blow): string {
  if (impact === 1) return '1 wound';
  return `${counted(impact, 'wound')}${cleaves ? ', carried on from model to model' : ' to one model'}`;
}

/** How wounds fall on a unit, past the Medics and Engineers among its friends. */
export class Wounding {
  private readonly rolls: readonly (Roll & { readonly needs: number })[];
  /** Wounds of the hit in hand that were not cancelled. */
  private through?: Counter;
  private readonly lost: Counter;

  constructor(
    private readonly scene: Scene,
    readonly victim: Fighter,
    friends: readonly Fighter[],
  ) {
    const { referee } = scene;
    const helpers = friends
      .filter((friend) => friend !== victim && isOnTheTable(friend.unit))
      .flatMap(({ unit }) => referee.ask('cancelsWound', victim.unit, { asNearby: unit.keywords }))
      .sort((a, b) => a.value - b.value);
    const rolling = helpers.length > 1 ? helpers.slice(0, referee.choose(severalMedics)) : helpers;
    this.rolls = rolling.map(({ value, rule, keyword }) => {
      const roll = { key: 'cancel-wound', roller: keyword.owner };
      const test = testOf(referee, roll, 6, value);
      const text = `${rule.name}: roll a D6 for each wound that ${nameOf(victim.unit)} would suffer, hit by hit. On ${test.needs === 6 ? 'a 6' : `${test.needs} or more`} that wound is cancelled.`;
      return { ...roll, ...test, text };
    });
    this.lost = victim.expose();
  }

  /** Those that its paths change, once they have been made. */
  get counters(): Counter[] {
    return this.through ? [this.lost, this.through] : [this.lost];
  }

  get tended(): boolean {
    return this.rolls.length > 0;
  }

  /** One unsaved hit. */
  path(blow: Blow): Path {
    const { victim, scene } = this;
    if (!this.tended) return effect((state) => victim.struck(state, 1, blow));
    if (blow.cleaves || blow.impact === 1 || victim.unit.input.models === 1)
      return times(
        blow.impact,
        this.unlessCancelled(effect((state) => victim.struck(state, 1, { ...blow, impact: 1 }))),
      );
    const through = (this.through ??= scene.counters.add(victim.unit.input.wounds));
    const wound = effect((state) => through.add(state));
    const land = effect((state) =>
      through.of(state) === 0 ? state : through.set(victim.struck(state, 1, { ...blow, impact: through.of(state) }), 0),
    );
    // A stage for each wound, since it matters which hit a cancelled wound came from: players must give the faces.
    return all(...listOf(blow.impact, () => this.unlessCancelled(wound)), land);
  }

  private unlessCancelled(wound: Path): Path {
    return this.rolls.reduceRight((next, roll) => check(roll, nothing, next), wound);
  }
}
