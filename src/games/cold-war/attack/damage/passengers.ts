import { counted, sum } from '../../../../engine/core/lists';
import { badInput } from '../../../../engine/core/refusal';
import {
  type Counter,
  type Counters,
  effect,
  type Outcome,
  type Path,
  pool,
  type State,
  type Step,
  Total,
  when,
} from '../../../../engine/dice';
import type { MoveOwed } from '../../../../engine/kit';
import { passengerSaves } from '../../conventions';
import type { Referee } from '../../hooks';
import type { Blow, Team, Unit, UnitInput } from '../../types';
import { onFoot, without } from '../../unit';
import { against } from '../rolls';
import { Saves } from './saves';

export const THROWN_OUT = { pinned: true, mounted: false, moveOwed: 'BAIL_OUT' } as const;

export function escapeOf(path: string, { moveOwed, speeds }: UnitInput): MoveOwed[] {
  const reason = 'The survivors dismount from the wreck.';
  const distance = speeds && dismountingSpeed(speeds);
  return moveOwed === 'BAIL_OUT' ? [{ path, kind: 'BAIL_OUT', forced: true, direction: 'ANY', distance, reason }] : [];
}

/** A gun with no Tactical speed is manhandled out at its Terrain Dash. */
export function dismountingSpeed({ tactical, terrainDash }: NonNullable<UnitInput['speeds']>): number {
  return tactical || terrainDash;
}

/** One unit that rides in the target. Its counters belong to each transport's own state. */
export class Passengers {
  readonly lost = new Total();
  readonly aboard: Counter;
  readonly killed: Counter;
  private readonly saves: Saves;

  /** `seated` is how many teams of other units have taken their seats already. */
  constructor(
    readonly unit: Unit,
    private readonly transport: Unit,
    private readonly seated: number,
    counters: Counters,
    private readonly referee: Referee,
  ) {
    this.aboard = counters.add(unit.teams.length);
    this.killed = counters.add(unit.teams.length);
    this.saves = new Saves(unit, referee);
  }

  in(vehicle: Team): Team[] {
    const { teams } = this.transport;
    return this.unit.teams.filter((_, index) => teams[(this.seated + index) % teams.length] === vehicle);
  }

  /** Whether they would reroll their saves if this blow destroyed their transport. */
  rerollAgainst(blow: Blow): boolean {
    return this.saves.rerolls({ ...blow, by: 'SHOT', target: this.unit.input }) > 0;
  }

  escape(condition: string, wrecked: (state: State) => boolean, rerolls: number): Step {
    const killed = effect((state) => this.killed.add(state));
    const die = passengerSave(this.unit, this.transport, this.saves, rerolls, killed, this.referee);
    return when(condition, wrecked, pool(this.aboard.of, die));
  }

  /** `wrecks` holds the last state of each transport that was destroyed. */
  after(wrecks: ReadonlyMap<Team, State>): UnitInput {
    const dead = [...wrecks].flatMap(([vehicle, state]) => this.in(vehicle).slice(0, this.killed.of(state)));
    const thrownOut = sum([...wrecks.values()], this.aboard.of) > dead.length;
    return { ...without(this.unit, dead), moveOwed: undefined, ...(thrownOut && THROWN_OUT) };
  }

  summary(outcome: Outcome): string {
    const lost = outcome.read(this.lost);
    return lost > 0
      ? ` ${counted(lost, 'passenger team is', 'passenger teams are')} lost from ${this.unit.input.name ?? this.unit.path}.`
      : '';
  }
}

export function seat(riders: readonly Unit[], transport: Unit, counters: Counters, referee: Referee): Passengers[] {
  if (riders.length === 0) return [];
  if (onFoot(transport.input))
    throw badInput('passengers', 'only vehicles and aircraft carry passengers: leave it out');
  const tooBig = riders.find(({ input }) => !canRide(input));
  if (tooBig) throw badInput(`${tooBig.path}.type`, 'give INFANTRY, GUN or UNARMOURED_TANK for passengers');
  checkSeats(riders, transport, referee);
  return riders.map(
    (unit, index) => new Passengers(unit, transport, teamsIn(riders.slice(0, index)), counters, referee),
  );
}

export function canRide(unit: UnitInput): boolean {
  return onFoot(unit) || unit.type === 'UNARMOURED_TANK';
}

const teamsIn = (units: readonly Unit[]): number => sum(units, ({ teams }) => teams.length);

/** Vehicles with no stated capacity take any number. */
export function checkSeats(riders: readonly Unit[], transport: Unit, referee: Referee): void {
  const seats = ({ kind }: Team): number => referee.one('capacity', undefined, { asUnit: kind.keywords }) ?? Infinity;
  const limit = sum(transport.teams, seats);
  const actual = teamsIn(riders);
  if (actual > limit) {
    const message = `The transports have room for ${counted(limit, 'team')}, not ${actual}.`;
    referee.object({ code: 'OVER_CAPACITY', message, path: 'passengers', limit, actual });
  }
}

export function passengerSave(
  unit: Unit,
  transport: Unit,
  saves: Saves,
  rerolls: number,
  killed: Path,
  referee: Referee,
): Path {
  if (!referee.chooseIfItMatters(passengerSaves, (allowed) => allowed(transport.input))) return killed;
  const text = 'Roll a save for each passenger team of a destroyed transport. Survivors dismount, pinned down.';
  return saves.save(
    against(saves.rating(), { key: 'passenger-save', text, roller: unit.path }, referee),
    rerolls,
    killed,
  );
}
