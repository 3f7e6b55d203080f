import { counted, itemAt, sum } from '../../../engine/core/lists';
import {
  Counters,
  type Effect,
  effect,
  type Gauge,
  note,
  nothing,
  type Outcome,
  perTarget,
  pool,
  type Roll,
  roll,
  type State,
  type Target,
  Total,
} from '../../../engine/dice';
import { type Measured, measures, type Plan } from '../../../engine/kit';
import type { Referee } from '../hooks';
import type { Shot, Unit, UnitInput } from '../types';
import { labelOf } from '../unit';
import { type Hit, type Victim, Wounds } from './wounds';

/** Dice that are thrown together at one target. */
export interface Volley {
  readonly dice: number;
  readonly roll: Roll & { readonly needs: number };
  readonly blow: Hit;
  readonly critical?: { readonly needs: number; readonly blow: Hit };
  /** What the dice would have needed without the fortification, where its wear is followed. */
  readonly unfortified?: number;
  /** The second throw of each die that misses, where a rule allows one. */
  readonly reroll?: Roll;
  /** The dice are a tool's, so it matters which of them hit. */
  readonly tool?: boolean;
}

interface Struck extends Victim {
  readonly volleys: readonly Volley[];
}

/** What the dice did to one target. */
export interface Losses {
  readonly unit: UnitInput;
  readonly summary: string;
  /** Whether each die of a tool hit, in the order of the dice. */
  readonly toolHits: readonly boolean[];
  readonly stoppedByFortification: boolean;
}

interface DamagePlan extends Omit<Plan, 'conclude'> {
  /** The hits on the first target. */
  readonly hits: Total;
  losses(outcome: Outcome): Losses[];
}

/** One target's share of the plan. */
interface Share {
  readonly target: Target;
  readonly hits: Total;
  readonly measures: readonly Measured[];
  lossesOf(outcome: Outcome): Losses;
}

function summaryOf({ type }: UnitInput, hits: number, damage: number, down: number, killed: number): string {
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
  const { target: unit, volleys } = struck;
  const blows = volleys.flatMap(({ blow, critical }) => (critical ? [blow, critical.blow] : [blow]));
  const most = sum(volleys, ({ dice, blow, critical }) => dice * Math.max(blow.damage, critical?.blow.damage ?? 0));
  const wounds = new Wounds(struck, blows, most, counters, referee);
  const hits = new Total();
  const ownHits = alone ? undefined : counters.add(sum(volleys, ({ dice }) => dice));
  const landed = new Map<Effect, { volley: Volley; blow: Hit }>();
  const [stopped, failed] = [effect(), effect()];

  const pools = volleys.map((volley) => {
    const landing = (blow: Hit): Effect => {
      const hit = ownHits
        ? effect((state) => ownHits.add(wounds.strike(state, blow)))
        : effect((state) => wounds.strike(state, blow), hits.plus());
      landed.set(hit, { volley, blow });
      return hit;
    };
    const { critical, unfortified = 0 } = volley;
    const hit = landing(volley.blow);
    const criticalHit = critical ? landing(critical.blow) : hit;
    const outcomeOf = (face: number): Effect => {
      if (face > volley.roll.needs) return volley.tool ? failed : face > unfortified ? nothing : stopped;
      return face > (critical?.needs ?? 0) ? hit : criticalHit;
    };
    const again = volley.reroll && roll(volley.reroll, outcomeOf);
    return pool(
      volley.dice,
      roll(volley.roll, (face) => (again && face > volley.roll.needs ? again : outcomeOf(face))),
    );
  });

  const marking = note('damage', alone ? wounds.text : `${labelOf(unit)}: ${wounds.text}`);
  const steps = pools.length > 0 ? [...pools, marking] : [];

  const gives: [Total, (state: State) => number][] = ownHits ? [[hits, ownHits.of]] : [];
  const gauge = (read: (state: State) => number, scale = 1): Gauge => {
    if (alone) return (state) => read(state) * scale;
    const total = new Total();
    gives.push([total, read]);
    return total.as((amount) => amount * scale);
  };
  const name = unit.input.id ?? unit.path;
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
    lossesOf({ state: whole, targets, trail }) {
      const state = targets.get(target) ?? whole;
      const slain = new Set<number>();
      const scored = trail.flatMap((fallen) => {
        const hit = landed.get(fallen.effect);
        if (hit) wounds.strike(fallen.before, hit.blow, slain);
        return hit?.volley ?? [];
      });
      return {
        unit: wounds.unitAfter(state, slain),
        summary: summaryOf(unit.input, scored.length, wounds.damage(state) / 2, wounds.casualties(state), slain.size),
        toolHits: trail.flatMap(({ effect: end }) =>
          end === failed || landed.get(end)?.volley.tool ? [end !== failed] : [],
        ),
        stoppedByFortification: trail.some((fallen) => fallen.effect === stopped),
      };
    },
  };
}

/** Plans volleys against one or more targets. */
export function planDamage(struck: readonly Struck[], referee: Referee): DamagePlan {
  const counters = new Counters();
  const shares = struck.map((each) => shareOf(each, struck.length === 1, counters, referee));
  const { target, hits } = itemAt(shares, 0);
  return {
    counters,
    hits,
    steps: shares.length === 1 ? target.steps : [perTarget(shares.map((share) => share.target))],
    measures: shares.flatMap((share) => share.measures),
    losses: (outcome) => shares.map((share) => share.lossesOf(outcome)),
  };
}

/** The Damage Reduction that a unit has against an attack, in halves. */
export function reductionOf(unit: Unit, referee: Referee, shot?: Shot): number {
  const holders = { asTarget: unit.keywords, asWeapon: shot?.weapon.keywords ?? [] };
  return Math.round(2 * sum(referee.ask('reduction', { shot }, holders), ({ value }) => value));
}

/** What a hit does, as a step says it. */
export function damageInWords({ damage, reduction }: Hit): string {
  return `${damage / 2} damage${reduction > 0 ? `, less ${reduction / 2} Damage Reduction` : ''}`;
}
