import { counted } from '../../../engine/core/lists';
import { badInput } from '../../../engine/core/refusal';
import { Counters, effect, pool, Total } from '../../../engine/dice';
import { measures, type ObjectionCode, type Plan, withoutDice } from '../../../engine/kit';
import {
  canRide,
  checkSeats,
  dismountingSpeed,
  escapeOf,
  passengerSave,
  THROWN_OUT,
} from '../attack/damage/passengers';
import { Saves } from '../attack/damage/saves';
import { dismountMoves, mountAndDismount, mountTiming } from '../conventions';
import type { Referee } from '../hooks';
import type { ColdWarEscapeInput, ColdWarMountInput, ColdWarTransportInput } from '../inputs/actions';
import { passengers } from '../rules/armour';
import { mounting } from '../rules/moving';
import type { Unit } from '../types';
import {
  checkStanding,
  hasMoved,
  onFoot,
  readUnit,
  readUnits,
  speedsOf,
  teamsAbleTo,
  unchanged,
  without,
} from '../unit';
import { cannotAct } from './action';

const LOADING = 'The unit has mounted or dismounted this turn.';

export function checkMount(
  unit: Unit,
  transport: Unit,
  others: readonly Unit[],
  distance: number | undefined,
  referee: Referee,
): void {
  const object = (code: ObjectionCode, path: string, message: string): void =>
    referee.object({ code, path, message, rule: mounting });
  const { input } = unit;
  teamsAbleTo(unit, ['MOVE', 'SET_OFF', 'MOUNT'], 'CANNOT_ACT', referee);
  if (!canRide(input)) object('CANNOT_BE_CARRIED', unit.path, 'Armoured tanks and aircraft are never passengers.');
  if (input.shot || input.assaulted || input.order === 'SHOOT_AND_SCOOT')
    object('CANNOT_ACT', unit.path, 'A unit mounts in its Movement Step.');
  if (input.transferred && !referee.choose(mountAndDismount)) object('ALREADY_USED', unit.path, LOADING);
  if (!checkStanding(transport, referee)) return;
  const carriers = transport.teams.filter(({ kind }) => referee.one('capacity', undefined, { asUnit: kind.keywords }));
  if (carriers.length === 0 || onFoot(transport.input) || transport.input.mounted)
    object('NOT_A_TRANSPORT', transport.path, 'Only vehicles on the table that have Passengers carry any.');
  else checkSeats([...others, unit], { ...transport, teams: carriers }, referee);
  if (hasMoved(transport.input) && !referee.choose(mountTiming))
    object('CANNOT_ACT', transport.path, 'Passengers mount before their vehicle moves.');
  if (!distance) return;

  // A failed Blitz counts as a move, but leaves the unit its Tactical move.
  const reach = hasMoved({ ...input, orderFailed: false }) ? 0 : dismountingSpeed(speedsOf(unit));
  if (distance > reach)
    object('OUT_OF_RANGE', 'distance', `The teams can go only ${referee.length(reach)} to reach a vehicle.`);
}

export function planMount(input: ColdWarMountInput, referee: Referee): Plan | undefined {
  const [unit, transport] = [readUnit(input.unit, 'unit', referee), readUnit(input.transport, 'transport', referee)];
  const others = readUnits(input.passengers, 'passengers', referee);
  checkMount(unit, transport, others, input.distance, referee);
  if (!referee.legal) return undefined;
  referee.cite(mounting);
  const aboard = { ...unit.input, ...TRANSFERRED, mounted: true, moved: true };
  const units = [{ path: 'unit', unit: aboard }, atRest(transport), ...unchanged(others)];
  return withoutDice('mount', { summary: 'The unit mounts its transport.', units });
}

/** An aircraft lands for its passengers. */
function atRest({ path, input }: Unit): { path: string; unit: Unit['input'] } {
  return { path, unit: input.type === 'AIRCRAFT' ? { ...input, landed: true } : input };
}

const TRANSFERRED = { transferred: true, dugIn: false, goneToGround: false, moveOwed: undefined };

export function checkDismount(unit: Unit, transport: Unit, referee: Referee): void {
  const object = (code: ObjectionCode, path: string, message: string): void =>
    referee.object({ code, path, message, rule: mounting });
  if (checkStanding(unit, referee) && !unit.input.mounted) object('CANNOT_ACT', unit.path, 'The unit is not mounted.');
  if (unit.input.transferred && !referee.choose(mountAndDismount)) object('ALREADY_USED', unit.path, LOADING);
  if (checkStanding(transport, referee) && hasMoved(transport.input))
    object('CANNOT_ACT', transport.path, 'Passengers dismount before their vehicle moves.');
}

export function planDismount(input: ColdWarTransportInput, referee: Referee): Plan | undefined {
  const [unit, transport] = [readUnit(input.unit, 'unit', referee), readUnit(input.transport, 'transport', referee)];
  checkDismount(unit, transport, referee);
  if (!referee.legal) return undefined;
  referee.cite(mounting);
  const { speeds, moved } = unit.input;
  const out = {
    ...unit.input,
    ...TRANSFERRED,
    mounted: false,
    moved: moved || referee.choose(dismountMoves),
    moveOwed: 'DISEMBARK',
  };
  const reason = 'Make a full move from the vehicle: this one, or a dash.';
  return withoutDice('dismount', {
    summary: 'The unit dismounts.',
    units: [{ path: 'unit', unit: out }, atRest(transport)],
    moves: [
      {
        path: 'unit',
        kind: 'DISEMBARK',
        forced: true,
        direction: 'ANY',
        distance: speeds && dismountingSpeed(speeds),
        reason,
      },
    ],
  });
}

export function planEscape(input: ColdWarEscapeInput, referee: Referee): Plan | undefined {
  const [unit, transport] = [readUnit(input.unit, 'unit', referee), readUnit(input.transport, 'transport', referee)];
  if (checkStanding(unit, referee) && !unit.input.mounted) cannotAct(unit, 'The unit is not mounted.', referee);
  if (!referee.legal) return undefined;
  const { teams = unit.teams.length } = input;
  if (teams > unit.teams.length) throw badInput('teams', `the unit has fewer teams: give ${unit.teams.length} at most`);
  referee.cite(passengers);
  const lost = new Total();
  const die = passengerSave(unit, transport, new Saves(unit, referee), 0, effect(undefined, lost.plus()), referee);
  return {
    counters: new Counters(),
    steps: [pool(teams, die)],
    measures: measures({ CASUALTIES: lost, DESTROYED: lost.as((count) => Number(count === unit.teams.length)) }),
    conclude(outcome) {
      const left = without(unit, unit.teams.slice(0, outcome.read(lost)));
      const after = outcome.read(lost) < teams ? { ...left, ...THROWN_OUT } : left;
      return {
        summary: `${counted(outcome.read(lost), 'passenger team is', 'passenger teams are')} lost.`,
        units: [{ path: 'unit', unit: after }, ...unchanged([transport])],
        moves: escapeOf('unit', after),
      };
    },
  };
}
