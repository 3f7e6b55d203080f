import { withinDiceLimit } from '../../../core/limits';
import { counted, groupBy, sum } from '../../../core/lists';
import {
  all,
  apart,
  change,
  type Counter,
  fate,
  type Gauge,
  note,
  nothing,
  type Path,
  type State,
} from '../../../dice';
import { type Step, Total } from '../../../dice';
import { mixedHits } from '../conventions';
import { nameOf, type Unit } from '../units';
import { type Aimed, mostDice } from './aim';
import type { Cover } from './cover';
import { type Defence, type Defender, defenceAgainst, disruptionOf, isDieByDie } from './defence';
import type { Fighter } from './fighter';
import { Hitting, lotsOf, type Thrower } from './hitting';
import { Rerolls } from './rerolls';
import { type Batch, savedAlone, Saving } from './saving';
import type { Scene } from './scene';
import { namesOf } from './weapons';
import { Wounding } from './wounds';

/** One side's dice, from the attack rolls to the wounds. */
export interface Striking {
  readonly striker: Fighter;
  readonly arms: readonly Aimed[];
  readonly victim: Fighter;
  /** The victim's friends within 3 inches. */
  readonly friends: readonly Fighter[];
  readonly cover: Cover;
  /** The unit aimed at, where another takes its hits. */
  readonly aimedAt?: Unit;
  /** The hits are only counted. */
  readonly harmless?: boolean;
  /** The victim may strike back, and needs its new markers to do so. */
  readonly answered?: boolean;
  /** In a reply: the models that strike. */
  readonly strikers?: (state: State) => number;
}

interface Volley {
  readonly arms: readonly [Aimed, ...Aimed[]];
  readonly weapon: string;
  readonly defence?: Defence;
}

const mostHits = (arms: readonly Aimed[]): number => sum(arms, (arm) => mostDice(arm) * (arm.aim.doubleOn ? 2 : 1));
const isBatch = (volley: Volley): volley is Volley & Batch => volley.defence !== undefined;

export class Strike {
  readonly steps: readonly Step[];
  /** After Suppression. */
  readonly hits: Gauge;
  private readonly scored: Total;
  private readonly markers: Total;
  private readonly thrower: Thrower;
  private readonly paint?: Rerolls;
  private readonly wounding?: Wounding;

  constructor(
    private readonly scene: Scene,
    private readonly striking: Striking,
  ) {
    const { referee, counters } = scene;
    const { striker, victim, arms, friends, strikers, harmless, answered, aimedAt = victim.unit } = striking;
    const { path, card } = striker.unit;
    withinDiceLimit(sum(arms, mostDice), `${path}.weapons`);

    const rerollable = sum(arms, (arm) => (arm.aim.repeats ? 0 : mostDice(arm)));
    const rerolls =
      rerollable > 0 ? referee.one('sharedRerolls', { attacker: striker.unit, target: aimedAt }) : undefined;
    if (rerolls) this.paint = new Rerolls(counters, Math.min(rerolls, rerollable));
    if (referee.one('losesHits', { mayHaveMarkers: card.suppression > 0 || striker.marked !== undefined }))
      striker.unmarked ??= counters.add(mostHits(arms));
    this.scored = new Total(this.paint?.counters);
    this.markers = new Total(this.paint?.counters);
    this.hits = this.scored.as((hits) => Math.max(0, hits - card.suppression));
    if (arms.some(({ aim }) => aim.marks)) {
      if (answered || striker.unmarked) victim.marked = counters.add(mostHits(arms));
      scene.markers.set(victim, victim.marked?.of ?? this.markers);
    }
    const charged = Math.max(0, ...arms.map(({ charge }) => charge?.sides ?? 0));
    this.thrower = {
      roller: path,
      reply: strikers && { strikers: counters.add(card.models), charged: counters.add(charged) },
    };
    if (!harmless) this.wounding = new Wounding(scene, victim, friends);

    const defender = this.defender();
    const volleys = this.volleys(defender);
    const isPlain =
      !this.paint &&
      !striker.unmarked &&
      !victim.shields &&
      volleys.every(({ defence }) => !defence || isDieByDie(defence));
    this.steps = isPlain
      ? this.dieByDie(volleys)
      : [...this.disrupting(defender), ...this.pooled(this.inOrder(volleys))];
  }

  private defender(): Defender | undefined {
    const {
      scene: { referee, counters },
      striking: { victim, cover },
      wounding,
    } = this;
    if (!wounding) return undefined;
    const { unit } = victim;
    const shieldTokens = referee.one('shieldTokens', unit, { asTarget: unit.keywords }) ?? 0;
    if (shieldTokens > 0) victim.shields = counters.add(shieldTokens, shieldTokens);
    else if (unit.card.shieldTokens) referee.warn(`${unit.path}.shieldTokens does nothing for a unit without Shield.`);
    return { unit, cover, shieldTokens, tended: wounding.tended };
  }

  /** Weapons whose hits need not be told apart. */
  private volleys(defender?: Defender): Volley[] {
    const { arms, striker } = this.striking;
    const weighed = arms.map((arm) => ({
      arm,
      defence: defender && defenceAgainst(this.scene.referee, arm, defender),
    }));
    const alike = groupBy(weighed, ({ arm, defence }) => JSON.stringify([defence, striker.unmarked && arm.aim.marks]));
    return [...alike.values()].map(([{ arm, defence }, ...others]) => {
      const together = [arm, ...others.map((other) => other.arm)] as const;
      return { arms: together, weapon: namesOf(together), defence };
    });
  }

  private inOrder(volleys: readonly Volley[]): readonly Volley[] {
    if (volleys.length === 1 || !this.scene.referee.choose(mixedHits).byImpact) return volleys;
    return volleys.toSorted((a, b) => (b.defence?.impact ?? 0) - (a.defence?.impact ?? 0));
  }

  /** One hit: it is scored, it may leave a marker, and `then` follows. */
  private hit({ aim }: Aimed, then: Path): Path {
    const {
      striker,
      victim: { marked },
    } = this.striking;
    const scored = this.scored.plus(1);
    if (!aim.marks || striker.unmarked) return all(fate(undefined, scored), then);
    return all(
      marked ? fate((state) => marked.add(state), scored) : fate(undefined, scored, this.markers.plus(1)),
      then,
    );
  }

  /** In a reply, the attack rolls read the number of strikers from a counter of their own. */
  private mustered(steps: readonly Step[]): { before: Step[]; steps: readonly Step[] } {
    const {
      thrower: { reply },
      striking: { strikers },
    } = this;
    if (!reply || !strikers) return { before: [], steps };
    const muster = change((state) => reply.strikers.set(state, strikers(state)));
    return { before: [muster], steps: [...steps, change((state) => reply.strikers.set(state, 0))] };
  }

  private dieByDie(volleys: readonly Volley[]): Step[] {
    const { wounding, thrower } = this;
    const hittings = volleys.flatMap((volley) => {
      const save = wounding && isBatch(volley) ? savedAlone(volley, wounding) : nothing;
      return lotsOf(volley.arms).map((lot) => new Hitting(lot, thrower, this.hit(lot[0], save)));
    });
    return [...this.mustered([]).before, ...Hitting.steps(hittings)];
  }

  private pooled(volleys: readonly Volley[]): Step[] {
    const {
      scene: { counters },
      striking: { striker, victim, arms },
      wounding,
      paint,
      thrower: { reply },
    } = this;
    const hits = counters.add(mostHits(arms));
    const saving = wounding && new Saving(counters, volleys.filter(isBatch), hits, wounding);
    return volleys.flatMap((volley, index) => {
      const later = volleys.slice(index + 1).flatMap((each) => each.arms);
      const { before, steps } = this.mustered(this.hitting(volley, hits, later));
      const rolls = [...steps, ...this.suppressing(volley, hits)];
      if (!saving || !isBatch(volley)) return [...before, ...rolls, change((state) => hits.set(state, 0))];
      const { shields } = victim;
      const { strips } = volley.defence;
      const stripping =
        shields && strips > 0
          ? [
              note('disruptor', `Each of these hits strips ${counted(strips, 'Shield token')}.`),
              change((state) => shields.add(state, -strips * hits.of(state))),
            ]
          : [];
      const own = [
        hits,
        reply?.strikers,
        reply?.charged,
        striker.marked,
        striker.unmarked,
        strips > 0 ? shields : undefined,
        volley.arms.some(({ aim }) => aim.marks) ? victim.marked : undefined,
      ];
      const touched = [
        ...own.filter((counter) => counter !== undefined),
        ...(paint?.counters ?? []),
        ...saving.counters,
      ];
      return [
        ...before,
        apart(touched, ...rolls, ...stripping, ...saving.rolls(volley)),
        ...saving.settling(volley, mostHits(later)),
      ];
    });
  }

  private hitting({ arms }: Volley, hits: Counter, later: readonly Aimed[]): Step[] {
    const { paint, thrower } = this;
    const counting = fate((state) => hits.add(state));
    const lots = lotsOf(arms);
    // Shared rerolls go first to the dice that can make two hits.
    const sharing = paint
      ? lots.filter(([{ aim }]) => !aim.repeats).sort(([a], [b]) => (b.aim.doubleOn ?? 0) - (a.aim.doubleOn ?? 0))
      : [];
    const others = lots
      .filter((lot) => !sharing.includes(lot))
      .map((lot) => new Hitting(lot, thrower, this.hit(lot[0], counting)));
    const rerolled = sharing.flatMap((lot) => {
      const hitting = new Hitting(lot, thrower, this.hit(lot[0], counting), paint);
      const isLast = lot === sharing.at(-1) && later.every(({ aim }) => aim.repeats);
      return [...Hitting.steps([hitting]), ...(paint?.roll(hitting.secondTry, isLast) ?? [])];
    });
    return [...rerolled, ...Hitting.steps(others)];
  }

  private suppressing({ arms: [{ aim }] }: Volley, hits: Counter): Step[] {
    const {
      striker: { unit, marked, unmarked },
      victim,
    } = this.striking;
    if (!unmarked) return [];
    const cancel = (before: State): State => {
      const markers = unit.card.suppression + (marked?.of(before) ?? 0) - unmarked.of(before);
      const lost = Math.min(markers, hits.of(before));
      const state = unmarked.add(hits.add(before, -lost), lost);
      return aim.marks && victim.marked ? victim.marked.add(state, hits.of(state)) : state;
    };
    return [
      note('suppression', `Each suppression marker on ${nameOf(unit)} cancels one of these hits, and is then removed.`),
      change(cancel),
    ];
  }

  private disrupting(defender?: Defender): Step[] {
    const {
      arms,
      strikers,
      victim: { shields },
    } = this.striking;
    if (!defender || !shields) return [];
    return arms.flatMap((arm) => {
      const { perWeapon } = disruptionOf(this.scene.referee, arm, defender);
      const used = (state: State): number => arm.owner.carries(arm.weapon, strikers?.(state) ?? arm.user.card.models);
      const text = `Each ${arm.name} that is used strips ${counted(perWeapon, 'Shield token')}.`;
      return perWeapon > 0
        ? [note('disruptor', text), change((state) => shields.add(state, -perWeapon * used(state)))]
        : [];
    });
  }
}
