import { counted, groupBy } from '../../../engine/core/lists';
import { change, type Gauge, isolated, note, nothing, type State, type Step } from '../../../engine/dice';
import { mixedHits } from '../conventions';
import { namesOf } from '../weapons';
import { type AttackDice, type Attacking, mostHits } from './attack-dice';
import { Attackers } from './attackers';
import type { Cover } from './cover';
import { Wounding } from './damage';
import { type Defence, defenceAgainst, type Defender, disruptionOf, isDieByDie } from './defence';
import type { Fighter } from './fighter';
import { type Batch, savedAlone, Saving } from './saving';
import type { Scene } from './scene';
import type { PooledWeapon } from './to-hit';

interface Striking extends Attacking {
  /** The victim's friends within 3 inches. */
  readonly friends: readonly Fighter[];
  readonly cover: Cover;
  /** The hits are only counted. */
  readonly harmless?: boolean;
}

/** Weapons whose hits need not be told apart. */
interface Volley {
  readonly weapons: readonly [PooledWeapon, ...PooledWeapon[]];
  readonly weapon: string;
  readonly defence?: Defence;
}

const isBatch = (volley: Volley): volley is Volley & Batch => volley.defence !== undefined;

/** One side's dice, from the attack rolls to the wounds. */
export class Strike {
  readonly steps: readonly Step[];
  readonly hits: Gauge;
  readonly markers?: Gauge;
  readonly dice: Attackers;
  private readonly wounding?: Wounding;

  constructor(
    private readonly scene: Scene,
    private readonly striking: Striking,
  ) {
    const { victim, friends, harmless } = striking;
    this.dice = new Attackers(scene, striking, harmless);
    this.hits = this.dice.hits;
    this.markers = this.dice.markers;
    if (!harmless) this.wounding = new Wounding(scene, victim, friends);
    const defender = this.defender();
    const volleys = this.volleys(defender);
    const isSimple = !victim.shields && volleys.every(({ defence }) => !defence || isDieByDie(defence));
    const plain = isSimple && this.dice.plain;
    // Hits with a save die each can fall in any order, unless one may be wasted on a model that another has wounded.
    const { models, wounds } = victim.unit.input;
    const ordered = plain && Math.min(models, wounds) === 1 ? volleys : this.inOrder(volleys);
    this.steps = plain ? this.dieByDie(plain, ordered) : [...this.disrupting(defender), ...this.pooled(ordered)];
  }

  private defender(): Defender | undefined {
    const { referee, counters } = this.scene;
    const { victim, cover } = this.striking;
    const { unit } = victim;
    if (!this.wounding) return undefined;
    const shieldTokens = referee.one('shieldTokens', { unit }, { asUnit: unit.keywords }) ?? 0;
    if (shieldTokens > 0) victim.shields = counters.add(shieldTokens, shieldTokens);
    else if (unit.input.shieldTokens) referee.warn(`${unit.path}.shieldTokens does nothing for a unit without Shield.`);
    return { unit, cover, shieldTokens, tended: this.wounding.tended };
  }

  private volleys(defender?: Defender): Volley[] {
    const { referee } = this.scene;
    const defended = this.striking.weapons.map((used) => ({
      used,
      defence: defender && defenceAgainst(referee, used, defender),
    }));
    // Markers cancel Suppressing hits first, so among several batches those need batches of their own.
    const isSplit = this.dice.isSuppressed && groupBy(defended, ({ defence }) => JSON.stringify(defence)).size > 1;
    const alike = groupBy(defended, ({ used, defence }) => JSON.stringify([defence, isSplit && used.aim.marks]));
    return [...alike.values()].map(([{ used, defence }, ...others]) => {
      const weapons = [used, ...others.map((other) => other.used)] as const;
      return { weapons, weapon: namesOf(weapons), defence };
    });
  }

  private inOrder(volleys: readonly Volley[]): readonly Volley[] {
    if (volleys.length === 1) return volleys;
    const { byImpact } = this.scene.referee.choose(mixedHits);
    const marks = ({ weapons: [{ aim }] }: Volley): number => Number(this.dice.isSuppressed && aim.marks);
    const weight = ({ defence }: Volley): number => (byImpact && defence ? defence.impact : 0);
    return volleys.toSorted((a, b) => marks(b) - marks(a) || weight(b) - weight(a));
  }

  private dieByDie(dice: AttackDice, volleys: readonly Volley[]): Step[] {
    const { wounding } = this;
    const step = dice.dieByDie(
      volleys.map((volley) => ({
        weapons: volley.weapons,
        then: wounding && isBatch(volley) ? savedAlone(volley, wounding) : nothing,
      })),
    );
    return [...dice.countStrikers, isolated([...dice.counters, ...(wounding?.counters ?? [])], [step])];
  }

  private pooled(volleys: readonly Volley[]): Step[] {
    const { scene, striking, dice, wounding } = this;
    const { shields } = striking.victim;
    const countStrikers = dice.each.flatMap((each) => each.countStrikers);
    const hits = scene.counters.add(mostHits(striking.weapons));
    const saving = wounding && new Saving(scene.counters, volleys.filter(isBatch), hits, wounding);
    return volleys.flatMap((volley, index) => {
      const later = volleys.slice(index + 1).flatMap(({ weapons }) => weapons);
      const steps = dice.counted(volley.weapons, hits, later);
      if (!saving || !isBatch(volley)) return [...countStrikers, ...steps, change((state) => hits.set(state, 0))];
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
        ...countStrikers,
        ...(dice.each.some(({ hasFreshMarkers }) => hasFreshMarkers)
          ? [...steps, isolated(own, saves, then)]
          : [isolated([...own, ...dice.counters], [...steps, ...saves], then)]),
      ]);
    });
  }

  private disrupting(defender?: Defender): Step[] {
    const { weapons, strikers, victim } = this.striking;
    const { shields } = victim;
    if (!defender || !shields) return [];
    return weapons.flatMap((used) => {
      const { perWeapon } = disruptionOf(this.scene.referee, used, defender);
      const uses = (state: State): number =>
        used.owner.carries(used.weapon, strikers?.(state) ?? used.user.input.models);
      const text = `Strip ${counted(perWeapon, 'Shield token')} for each use of ${used.name}.`;
      return perWeapon > 0
        ? [note('disruptor', text), change((state) => shields.add(state, -perWeapon * uses(state)))]
        : [];
    });
  }
}
