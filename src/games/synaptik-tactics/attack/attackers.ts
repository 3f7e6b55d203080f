import { withinDiceLimit } from '../../../engine/core/limits';
import { groupBy, sum } from '../../../engine/core/lists';
import { type Counter, effect, type Gauge, spending, type Step, Total } from '../../../engine/dice';
import { AttackDice, type Attacking, mostHits } from './attack-dice';
import type { Scene } from './scene';
import { mostDice, type PooledWeapon } from './to-hit';
/**
 * The attack dice of every unit in one pool. Suppression and Paint belong to a unit, so where either is in play a
 * transport and its passengers each throw their own dice, and the hits are put together before the saves.
 */
export class Attackers {
  readonly each: readonly AttackDice[];
  readonly hits: Gauge;
  readonly markers?: Gauge;
  readonly counters: readonly Counter[];
  private readonly joined?: { readonly part: Counter; readonly hits: Total; readonly markers: Total };

  constructor(scene: Scene, attacking: Attacking, painting = false) {
    const { striker, weapons, victim, aimedAt = victim.unit } = attacking;
    const roller = striker.unit.path;
    withinDiceLimit(sum(weapons, mostDice), `${roller}.weapons`);
    const owners = [...groupBy(weapons, ({ owner }) => owner)];
    const isSuppressed = [striker, ...owners.map(([owner]) => owner)].some(({ unit }) => unit.input.suppression > 0);
    const apart = painting || isSuppressed || aimedAt.input.paintTokens > 0 ? owners : [[striker, weapons] as const];
    this.each = apart.map(
      ([owner, own]) => new AttackDice(scene, { ...attacking, striker: owner, weapons: own }, roller),
    );
    if (apart.length > 1)
      this.joined = { part: scene.counters.add(mostHits(weapons)), hits: new Total(), markers: new Total() };
    this.hits = (this.joined ?? this.each[0])?.hits ?? new Total();
    if (weapons.some(({ aim }) => aim.marks)) this.markers = (this.joined ?? this.each[0])?.markers;
    this.counters = [...this.each.flatMap(({ counters }) => counters), ...(this.joined ? [this.joined.part] : [])];
  }

  /** The only unit's dice, if nothing looks at them as a whole. */
  get plain(): AttackDice | undefined {
    return this.joined ? undefined : this.each.find(({ isPlain }) => isPlain);
  }

  get isSuppressed(): boolean {
    return this.each.some(({ isSuppressed }) => isSuppressed);
  }

  /** Leaves the hits of these weapons in `hits`. */
  counted(weapons: readonly PooledWeapon[], hits: Counter, later: readonly PooledWeapon[]): Step[] {
    const { joined } = this;
    return this.each.flatMap((dice) => {
      if (!joined) return dice.counted(weapons, hits, later);
      const isOwn = ({ owner }: PooledWeapon): boolean => owner === dice.striker;
      const [marking = [], others = []] = [true, false].map((marks) =>
        weapons.filter((each) => isOwn(each) && each.aim.marks === marks),
      );
      const thrown = (own: PooledWeapon[], rest: PooledWeapon[], ...scores: Total[]): Step[] => {
        const pooling = effect((state) => hits.add(state), ...scores.map((score) => score.plus(1)));
        return own.length > 0
          ? [...dice.counted(own, joined.part, [...rest, ...later.filter(isOwn)]), spending(joined.part, pooling)]
          : [];
      };
      return [...thrown(marking, others, joined.hits, joined.markers), ...thrown(others, [], joined.hits)];
    });
  }
}
