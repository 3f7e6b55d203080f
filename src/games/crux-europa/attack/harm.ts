import { counted, itemAt, sum } from '../../../engine/core/lists';
import {
  Counters,
  type Effect,
  effect,
  type Gauge,
  note,
  nothing,
  type Outcome,
  pool,
  type Roll,
  roll,
  perTarget,
  type State,
  type Target,
  Total,
} from '../../../engine/dice';
import { type Measured, measures, type Plan } from '../../../engine/kit';
import type { Aim, Referee } from '../hooks';
import { labelOf, type Squad, type Unit } from '../squad';
import { type Blow, type Victim, Wounds } from './wounds';

/** Dice that are thrown together at one target. */
export interface Volley {
  readonly dice: number;
  readonly roll: Roll & { readonly needs: number };
  readonly blow: Blow;
  readonly critical?: { readonly needs: number; readonly blow: Blow };
  /** What the dice would have needed without the fortification, where its wear is followed. */
  readonly unfortified?: number;
}

interface Struck extends Victim {
  readonly volleys: readonly Volley[];
}

/** What the dice did to one target. */
export interface Toll {
  readonly unit: Unit;
  readonly summary: string;
  /** The volley of each hit. */
  readonly hits: readonly Volley[];
  readonly stoppedByFortification: boolean;
}

interface Harm extends Omit<Plan, 'conclude'> {
  /** The hits on the first target. */
  readonly hits: Total;
  tolls(outcome: Outcome): Toll[];
}

/** One target's share of the plan. */
interface Share {
  readonly target: Target;
  readonly hits: Total;
  readonly measures: readonly Measured[];
  toll(outcome: Outcome): Toll;
}

function summaryOf({ type }: Unit, hits: number, damage: number, down: number, killed: number): string {
  if (hits === 0) return 'No hits.';
  const fallen = [
    down > killed && `${counted(down - killed, 'member')} incapacitated`,
    killed > 0 && `${counted(killed, 'member')} killed`,
  ];
  const losses =
    type === 'INFANTRY'
      ? fallen.filter(Boolean).join(' and ')
      : down > 0 && `the vehicle is ${killed ? 'wrecked' : 'knocked out'}`;
  return `${counted(hits, 'hit')} for ${damage || 'no'} damage${losses ? `: ${losses}` : ''}.`;
}

/** A lone target is measured from the state. One of several has a state of its own, and hands its measures out as totals. */
function shareOf(struck: Struck, alone: boolean, counters: Counters, referee: Referee): Share {
  const { squad, volleys } = struck;
  const blows = volleys.flatMap(({ blow, critical }) => (critical ? [blow, critical.blow] : [blow]));
  const most = sum(volleys, ({ dice, blow, critical }) => dice * Math.max(blow.damage, critical?.blow.damage ?? 0));
  const wounds = new Wounds(struck, blows, most, counters, referee);
  const hits = new Total();
  const ownHits = alone ? undefined : counters.add(sum(volleys, ({ dice }) => dice));
  const landed = new Map<Effect, { volley: Volley; blow: Blow }>();
  const stopped = effect();

  const pools = volleys.map((volley) => {
    const landing = (blow: Blow): Effect => {
      const hit = ownHits
        ? effect((state) => ownHits.add(wounds.strike(state, blow)))
        : effect((state) => wounds.strike(state, blow), hits.plus());
      landed.set(hit, { volley, blow });
      return hit;
    };
    const { critical, unfortified = 0 } = volley;
    const hit = landing(volley.blow);
    const criticalHit = critical ? landing(critical.blow) : hit;
    const die = roll(volley.roll, (face) => {
      if (face > volley.roll.needs) return face > unfortified ? nothing : stopped;
      return face > (critical?.needs ?? 0) ? hit : criticalHit;
    });
    return pool(volley.dice, die);
  });

  const marking = note('damage', alone ? wounds.text : `${labelOf(squad)}: ${wounds.text}`);
  const steps = pools.length > 0 ? [...pools, marking] : [];

  const gives: [Total, (state: State) => number][] = ownHits ? [[hits, ownHits.of]] : [];
  const gauge = (read: (state: State) => number, scale = 1): Gauge => {
    if (alone) return (state) => read(state) * scale;
    const total = new Total();
    gives.push([total, read]);
    return total.as((amount) => amount * scale);
  };
  const name = squad.unit.id ?? squad.path;
  const target: Target = { name, enter: () => counters.start, steps, gives };
  return {
    target,
    hits,
    measures: measures(
      {
        HITS: hits,
        DAMAGE: gauge(wounds.damage, 0.5),
        CASUALTIES: gauge(wounds.casualties),
        DESTROYED: gauge(wounds.destroyed),
        KILLED: wounds.killed && gauge(wounds.killed.of),
      },
      alone ? undefined : name,
    ),
    toll({ state: whole, targets, trail }) {
      const state = targets.get(target) ?? whole;
      const slain = new Set<number>();
      const scored = trail.flatMap((fallen) => {
        const hit = landed.get(fallen.fate);
        if (hit) wounds.strike(fallen.before, hit.blow, slain);
        return hit?.volley ?? [];
      });
      return {
        unit: wounds.unitAfter(state, slain),
        summary: summaryOf(squad.unit, scored.length, wounds.damage(state) / 2, wounds.casualties(state), slain.size),
        hits: scored,
        stoppedByFortification: trail.some((fallen) => fallen.fate === stopped),
      };
    },
  };
}

/** Plans volleys against one or more targets. */
export function planHarm(struck: readonly Struck[], referee: Referee): Harm {
  const counters = new Counters();
  const shares = struck.map((each) => shareOf(each, struck.length === 1, counters, referee));
  const { target, hits } = itemAt(shares, 0);
  return {
    counters,
    hits,
    steps: shares.length === 1 ? target.steps : [perTarget(shares.map((share) => share.target))],
    measures: shares.flatMap((share) => share.measures),
    tolls: (outcome) => shares.map((share) => share.toll(outcome)),
  };
}

/** The Damage Reduction that a unit has against an attack, in halves. */
export function reductionOf(squad: Squad, referee: Referee, aim?: Aim): number {
  return (
    2 *
    sum(
      referee.ask('reduction', { aim }, { asTarget: squad.inPlay, asWeapon: aim?.weapon.keywords }),
      ({ value }) => value,
    )
  );
}

/** What a hit does, as a step says it. */
export function damageInWords({ damage, reduction }: Blow): string {
  return `${damage / 2} damage${reduction > 0 ? `, less ${reduction / 2} Damage Reduction` : ''}`;
}
