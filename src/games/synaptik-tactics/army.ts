import { groupBy, sum } from '../../engine/core/lists';
import { badInput } from '../../engine/core/refusal';
import { type ArmyCheck, checkPoints, checkQuota } from '../../engine/kit';
import { checkRoom } from './actions/room';
import type { SynaptikTacticsArmyInput } from './inputs/army';
import type { Role } from './inputs/kinds';
import type { Referee } from './hooks';
import { command } from './rules/command';
import { readUnit, type Unit } from './units';

interface Entry {
  readonly role: Role;
  readonly path: string;
  readonly unit?: Unit;
  readonly carriedBy?: number;
}

const TROOPS_PER_COMMANDER = 2;
const UNITS_PER_SCOUT = 5;

/** Gives what could not be checked. */
function checkCommand(referee: Referee, entries: readonly Entry[]): string[] {
  const actual = entries.filter(({ role }) => role !== 'TROOP' && role !== 'COMMANDER').length;
  if (actual === 0) return [];
  const most = sum(entries, ({ unit }) => (unit && referee.one('armyPlaces', unit, { asUnit: unit.keywords })) ?? 0);
  const unknown = entries.filter(({ role, unit }) => role === 'COMMANDER' && !unit).map(({ path }) => path);
  if (actual > most && unknown.length > 0) {
    const doubt = `Whether Command allows the units that are neither Troops nor Commanders: give a \`unit\` for ${unknown.join(', ')}.`;
    referee.warn(`Not checked. ${doubt}`);
    return [doubt];
  }
  const what = 'units that are neither Troops nor Commanders';
  checkQuota(referee, { code: 'TOO_MANY', path: 'entries', rule: command, what, actual, most });
  return [];
}

function checkTransports(referee: Referee, entries: readonly Entry[]): string[] {
  return [...groupBy(entries, ({ carriedBy }) => carriedBy)].flatMap(([index, aboard]) => {
    if (index === undefined) return [];
    const transport = entries[index];
    const astray = transport ? aboard.find((entry) => entry === transport) : aboard[0];
    if (!transport || astray)
      throw badInput(
        `${(astray ?? aboard[0]).path}.carriedBy`,
        `give another entry's place, from 0 to ${entries.length - 1}`,
      );
    if (transport.unit)
      checkRoom(
        referee,
        transport.unit,
        aboard.flatMap(({ unit }) => unit ?? []),
      );
    return [transport, ...aboard]
      .filter(({ unit }) => !unit)
      .map(({ path }) => `Room in ${transport.path}: ${path} has no \`unit\`.`);
  });
}

export function checkArmy(army: SynaptikTacticsArmyInput, referee: Referee): ArmyCheck {
  const entries = army.entries.map(({ role, unit, carriedBy }, index) => {
    const path = `entries.${index}`;
    if ((unit?.role ?? role) !== role)
      throw badInput(`${path}.unit.role`, `differs from the entry's: give ${role}, or leave it out`);
    return { role, carriedBy, path, unit: unit && readUnit(unit, `${path}.unit`, referee) };
  });
  const count = (wanted: Role): number => entries.filter(({ role }) => role === wanted).length;
  const points = checkPoints(referee, army.entries, army.pointsLimit);
  const [path, troops] = ['entries', count('TROOP')];
  checkQuota(referee, {
    code: 'TOO_FEW',
    path,
    what: 'Troops, at two for each Commander',
    actual: troops,
    least: TROOPS_PER_COMMANDER * count('COMMANDER'),
  });
  checkQuota(referee, {
    code: 'TOO_MANY',
    path,
    what: 'Elites, at one for each Troop',
    actual: count('ELITE'),
    most: troops,
  });
  checkQuota(referee, {
    code: 'TOO_MANY',
    path,
    what: 'Scouts, at one unit in five',
    actual: count('SCOUT'),
    most: Math.floor(entries.length / UNITS_PER_SCOUT),
  });
  const unchecked = [...checkCommand(referee, entries), ...checkTransports(referee, entries)];
  return {
    points,
    unchecked: [...unchecked, "Points and profiles are taken as given: Umpire does not have the units' cards."],
  };
}
