import { counted, groupBy } from '../../../engine/core/lists';
import { isolated, change, type Gauge, note, nothing, type State, type Step } from '../../../engine/dice';
import { mixedHits } from '../conventions';
import type { Aimed } from './aim';
import { AttackDice, type Attacking, mostHits } from './attack-dice';
import type { Cover } from './cover';
import { type Defence, type Defender, defenceAgainst, disruptionOf, isDieByDie } from './defence';
import type { Fighter } from './fighter';
import { type Batch, savedAlone, Saving } from './saving';
import type { Scene } from './scene';
import { namesOf } from './weapons';
import { Wounding } from './wounds';

interface Striking extends Attacking {
  /** The victim's friends within 3 inches. */
  readonly friends: readonly Fighter[];
  readonly cover: Cover;
  /** The hits are only counted. */
  readonly harmless?: boolean;
}

/** Weapons whose hits need not be told apart. */
interface Volley {
  readonly arms: readonly [Aimed, ...Aimed[]];
  readonly weapon: string;
  readonly defence?: Defence;
}

const isBatch = (volley: Volley): volley is Volley & Batch => volley.defence !== undefined;

/** One side's dice, from the attack rolls to the wounds. */
export class Strike {
  readonly steps: readonly Step[];
  readonly hits: Gauge;
  readonly markers?: Gauge;
  private readonly dice: AttackDice;
  private readonly wounding?: Wounding;

  constructor(
    private readonly scene: Scene,
    private readonly striking: Striking,
  ) {
    const { victim, friends, harmless } = striking;
    this.dice = new AttackDice(scene, striking);
    this.hits = this.dice.hits;
    this.markers = this.dice.markers;
    if (!harmless) this.wounding = new Wounding(scene, victim, friends);
    const defender = this.defender();
    const volleys = this.volleys(defender);
    const isPlain =
      this.dice.isPlain && !victim.shields && volleys.every(({ defence }) => !defence || isDieByDie(defence));
    // Hits with a save die each can fall in any order, unless one may be wasted on a model that another has wounded.
    const { models, wounds } = victim.unit.card;
    const ordered = isPlain && Math.min(models, wounds) === 1 ? volleys : this.inOrder(volleys);
    this.steps = isPlain ? this.dieByDie(ordered) : [...this.disrupting(defender), ...this.pooled(ordered)];
  }

  private defender(): Defender | undefined {
    const { referee, counters } = this.scene;
    const { victim, cover } = this.striking;
    const { unit } = victim;
    if (!this.wounding) return undefined;
    const shieldTokens = referee.one('shieldTokens', unit, { asTarget: unit.keywords }) ?? 0;
    if (shieldTokens > 0) victim.shields = counters.add(shieldTokens, shieldTokens);
    else if (unit.card.shieldTokens) referee.warn(`${unit.path}.shieldTokens does nothing for a unit without Shield.`);
    return { unit, cover, shieldTokens, tended: this.wounding.tended };
  }

  private volleys(defender?: Defender): Volley[] {
    const { referee } = this.scene;
    const weighed = this.striking.arms.map((arm) => ({
      arm,
      defence: defender && defenceAgainst(referee, arm, defender),
    }));
    // Markers cancel Suppressing hits first, so among several batches those need batches of their own.
    const isSplit = this.dice.isSuppressed && groupBy(weighed, ({ defence }) => JSON.stringify(defence)).size > 1;
    const alike = groupBy(weighed, ({ arm, defence }) => JSON.stringify([defence, isSplit && arm.aim.marks]));
    return [...alike.values()].map(([{ arm, defence }, ...others]) => {
      const arms = [arm, ...others.map((other) => other.arm)] as const;
      return { arms, weapon: namesOf(arms), defence };
    });
  }

  private inOrder(volleys: readonly Volley[]): readonly Volley[] {
    if (volleys.length === 1) return volleys;
    const { byImpact } = this.scene.referee.choose(mixedHits);
    const marks = ({ arms: [{ aim }] }: Volley): number => Number(this.dice.isSuppressed && aim.marks);
    const weight = ({ defence }: Volley): number => (byImpact && defence ? defence.impact : 0);
    return volleys.toSorted((a, b) => marks(b) - marks(a) || weight(b) - weight(a));
  }

  private dieByDie(volleys: readonly Volley[]): Step[] {
    const { dice, wounding } = this;
    const step = dice.dieByDie(
      volleys.map((volley) => ({
        arms: volley.arms,
        then: wounding && isBatch(volley) ? savedAlone(volley, wounding) : nothing,
      })),
    );
    return [...dice.muster, isolated([...dice.counters, ...(wounding?.counters ?? [])], [step])];
  }

  private pooled(volleys: readonly Volley[]): Step[] {
    const { scene, striking, dice, wounding } = this;
    const { shields } = striking.victim;
    const hits = scene.counters.add(mostHits(striking.arms));
    const saving = wounding && new Saving(scene.counters, volleys.filter(isBatch), hits, wounding);
    return volleys.flatMap((volley, index) => {
      const later = volleys.slice(index + 1).flatMap(({ arms }) => arms);
      const steps = dice.counted(volley.arms, hits, later);
      if (!saving || !isBatch(volley)) return [...dice.muster, ...steps, change((state) => hits.set(state, 0))];
      const own = [hits, ...saving.counters];
      const saves: Step[] = [];
      const { strips } = volley.defence;
      if (shields && strips > 0) {
        own.push(shields);
        saves.push(
          note('disruptor', `Each of these hits strips ${counted(strips, 'Shield token')}.`),
          change((state) => shields.add(state, -strips * hits.of(state))),
        );
      }
      saves.push(...saving.rolls(volley));
      return saving.settling(volley, mostHits(later), (then) => [
        ...dice.muster,
        ...(dice.isEntangled
          ? [...steps, isolated(own, saves, then)]
          : [isolated([...own, ...dice.counters], [...steps, ...saves], then)]),
      ]);
    });
  }

  private disrupting(defender?: Defender): Step[] {
    const { arms, strikers, victim } = this.striking;
    const { shields } = victim;
    if (!defender || !shields) return [];
    return arms.flatMap((arm) => {
      const { perWeapon } = disruptionOf(this.scene.referee, arm, defender);
      const used = (state: State): number => arm.owner.carries(arm.weapon, strikers?.(state) ?? arm.user.card.models);
      const text = `Strip ${counted(perWeapon, 'Shield token')} for each use of ${arm.name}.`;
      return perWeapon > 0
        ? [note('disruptor', text), change((state) => shields.add(state, -perWeapon * used(state)))]
        : [];
    });
  }
}
