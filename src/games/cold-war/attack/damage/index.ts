import { counted, remembered, sum } from '../../../../engine/core/lists';
import {
  chanceOf,
  change,
  type Counter,
  type Counters,
  type Effect,
  effect,
  note,
  nothing,
  type Outcome,
  type Path,
  pool,
  type Recipient,
  type State,
  type Step,
  type Target,
} from '../../../../engine/dice';
import { type Conclusion, type Measured, measures, type MoveOwed } from '../../../../engine/kit';
import type { Referee } from '../../hooks';
import type { Blow, Team, TeamKind, Unit, UnitInput } from '../../types';
import { ratingOf, withTeams } from '../../unit';
import { moraleRoll, moraleTest } from '../rolls';
import { escapeOf, type Passengers, seat } from './passengers';
import { Saves } from './saves';

export type Gives = Target['gives'];

const MOST_BAILS = 601;

export interface Losses {
  readonly input: UnitInput;
  readonly passengers: Conclusion['units'];
  /** Those of passengers who have lost their transport. */
  readonly moves: readonly MoveOwed[];
  /** `1 team is destroyed and 2 are newly bailed out.` */
  readonly summary: string;
}

/** What becomes of one unit's teams. Each team is a target with a state of its own, which these counters belong to. */
export class Damage {
  readonly isLost: (team: State) => number;
  readonly isBailed: (team: State) => number;
  readonly passengers: readonly Passengers[];
  /** Times that it has been bailed out, the last turn's included. Each beyond the first calls for a Remount test. */
  private readonly bails: Counter;
  private readonly wrecked: Counter;
  /** The blow that counts was one against which passengers reroll their saves. */
  private readonly brutal: Counter;
  private readonly ends = new Map<boolean, { destroyed: Effect; bailed: Effect }>();
  private readonly saves: Saves;
  private readonly teams = new Map<Target, Team>();

  constructor(
    readonly unit: Unit,
    riders: readonly Unit[],
    private readonly counters: Counters,
    private readonly referee: Referee,
  ) {
    this.bails = counters.add(unit.input.type === 'TANK' ? MOST_BAILS : 0);
    this.wrecked = counters.add(1);
    this.brutal = counters.add(Math.min(1, riders.length));
    this.isLost = this.wrecked.of;
    this.isBailed = (team) => Math.min(1, this.bails.of(team));
    this.saves = new Saves(unit, referee);
    this.passengers = seat(riders, unit, counters, referee);
  }

  /** `nothing` where the blow cannot harm such a team. */
  effectOf(blow: Blow, kind: TeamKind): Path {
    const { bails, wrecked, brutal } = this;
    const rerolled = this.passengers.some((riders) => riders.rerollAgainst(blow));
    const marked = (state: State): State => (rerolled ? brutal.set(state, 1) : state);
    const ends = remembered(this.ends, rerolled, () => ({
      destroyed: effect((state) => marked(wrecked.of(state) ? state : brutal.set(this.wreck(state), 0))),
      bailed: effect((state) => (wrecked.of(state) ? state : marked(bails.add(state)))),
    }));
    return this.saves.of(blow, kind, ends);
  }

  /** A kill outweighs any chance of a bail-out. */
  deadliness(effect: Path): number {
    return this.chance(effect, 'destroyed') + this.chance(effect, 'bailed') / 1000;
  }

  /** What follows once a team has taken its hits, of which it can take `most`. */
  steps(effects: readonly Path[], teams: readonly Team[], most: number): Pick<Recipient, 'steps' | 'settling'> {
    const { unit, referee, bails, wrecked, brutal } = this;
    const steps: Step[] = [];
    if (unit.input.type === 'TANK' && effects.some((effect) => this.chance(effect, 'destroyed') === 1))
      steps.push(note('no-save', 'A hit with Firepower AUTO that no armour roll could match destroys its tank.'));
    const bailsTwice = most + Number(teams.some(({ bailed }) => bailed)) > 1;
    if (bailsTwice && effects.some((effect) => this.chance(effect, 'bailed') > 0)) {
      const text =
        'Test to remount for each bail-out of a tank that is bailed out already. A failure destroys it; a pass leaves it bailed out.';
      const roll = moraleRoll(unit, ratingOf(unit, 'remount', referee), 'remount', text, referee);
      const abandoned = effect((state) => this.wreck(state));
      const remount = moraleTest(unit, roll, nothing, abandoned, referee);
      steps.push(
        pool((state) => bails.of(state) - 1, remount),
        change((state) => bails.set(state, this.isBailed(state))),
      );
    }
    // Where only some blows make passengers reroll, the Remount tests must come last, to tell which blow counts.
    const settling = this.ends.has(true) ? undefined : [...steps];
    for (const riders of this.passengers) {
      for (const rerolled of this.ends.keys()) {
        const condition = `a transport is destroyed${rerolled ? ' by a Brutal weapon' : ''}`;
        const lost = (state: State): boolean => wrecked.of(state) === 1 && brutal.of(state) === Number(rerolled);
        steps.push(riders.escape(condition, lost, Number(rerolled)));
      }
    }
    return { steps, settling };
  }

  /** `given`, and what the passengers lose. Make it once for like teams. */
  gives(...given: Gives): Gives {
    return [...given, ...this.passengers.map(({ lost, killed }) => [lost, killed.of] as const)];
  }

  /** `keep` carries whatever the team's steps need from the outer state. */
  target<T extends Pick<Target, 'steps' | 'gives'>>(team: Team, rest: T, keep?: Counter): T & Target {
    const enter = (outer: State): State => {
      const fresh = this.bails.set(this.counters.start, Number(team.bailed));
      const start = this.passengers.reduce((state, riders) => riders.aboard.set(state, riders.in(team).length), fresh);
      return keep?.set(start, keep.of(outer)) ?? start;
    };
    const target = { ...rest, name: team.name, kind: team.kind, enter };
    this.teams.set(target, team);
    return target;
  }

  /** The target's id in the measures, which is needed only beside passengers. */
  get unitId(): string | undefined {
    return this.passengers.length > 0 ? (this.unit.input.id ?? this.unit.path) : undefined;
  }

  get passengerMeasures(): Measured[] {
    return this.passengers.flatMap(({ unit, lost }) =>
      measures(
        { CASUALTIES: lost, DESTROYED: lost.as((teams) => Number(teams === unit.teams.length)) },
        unit.input.id ?? unit.path,
      ),
    );
  }

  after(outcome: Outcome): Losses {
    const wrecks = new Map<Team, State>();
    const bailed = new Set<Team>();
    for (const [target, state] of outcome.targets) {
      const team = this.teams.get(target);
      if (team && this.isLost(state)) wrecks.set(team, state);
      else if (team && !team.bailed && this.isBailed(state)) bailed.add(team);
    }
    const left = this.unit.teams.filter((team) => !wrecks.has(team));
    const losses = [
      wrecks.size > 0 && `${counted(wrecks.size, 'team is', 'teams are')} destroyed`,
      bailed.size > 0 && `${counted(bailed.size, 'crew bails', 'crews bail')} out`,
    ].filter(Boolean);
    const teams = left.map((team) => (bailed.has(team) ? { ...team, bailed: true } : team));
    const passengers = this.passengers.map((riders) => ({ path: riders.unit.path, unit: riders.after(wrecks) }));
    return {
      input: withTeams(this.unit, teams),
      passengers,
      moves: passengers.flatMap(({ path, unit }) => escapeOf(path, unit)),
      summary: `${losses.join(' and ') || 'no team is harmed'}.${this.passengers.map((riders) => riders.summary(outcome)).join('')}`,
    };
  }

  private wreck(state: State): State {
    return this.bails.set(this.wrecked.set(state, 1), 0);
  }

  private chance(effect: Path, end: 'destroyed' | 'bailed'): number {
    return sum([...this.ends.values()], (ends) => chanceOf(effect, ends[end]));
  }
}
