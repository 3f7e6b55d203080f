import { groupBy, sum } from '../../engine/core/lists';
import { badInput } from '../../engine/core/refusal';
import { type ArmyCheck, checkPoints, checkQuota } from '../../engine/kit';
import { checkRoom } from './actions/transport';
import { coreRule, type Referee } from './hooks';
import type { SynaptikTacticsArmyInput } from './inputs/army';
import type { Role } from './inputs/kinds';
import { command } from './rules/command';
import type { Unit } from './types';
import { readUnit, total } from './unit';

interface Entry {
  readonly role: Role;
  readonly path: string;
  readonly unit?: Unit;
  readonly carriedBy?: number;
}

const TROOPS_PER_COMMANDER = 2;
const UNITS_PER_SCOUT = 5;

export const armyList = coreRule({
  name: 'Army List',
  aliases: ['Unit Types', 'Army Building', 'Battle Size'],
  searchTerms: [
    'points limit',
    'troops',
    'commanders',
    'elites',
    'scouts',
    'vanguard',
    'support',
    'force organisation',
  ],
  text: `An army keeps to the points of its Battle Size. It needs ${TROOPS_PER_COMMANDER} Troops for each Commander, and its units of other types may not outnumber its total Command. Elites may not outnumber Troops, and one unit in ${UNITS_PER_SCOUT} at most is a Scout.`,
  certainty: 'STATED',
  explains: { topics: ['army'] },
});

/** Each of these checks returns what it could not check. */
function checkCommand(referee: Referee, entries: readonly Entry[]): string[] {
  const actual = entries.filter(({ role }) => role !== 'TROOP' && role !== 'COMMANDER').length;
  if (actual === 0) return [];
  const most = sum(entries, ({ unit }) =>
    unit ? total(referee.ask('armyPlaces', unit, { asUnit: unit.keywords })) : 0,
  );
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
    const accepted = `give another entry's place, from 0 to ${entries.length - 1}`;
    if (!transport || astray) throw badInput(`${(astray ?? aboard[0]).path}.carriedBy`, accepted);
    const passengers = aboard.flatMap(({ unit }) => unit ?? []);
    if (transport.unit) checkRoom(referee, transport.unit, passengers);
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
  const atMost = (role: Role, most: number, what: string): void =>
    checkQuota(referee, { code: 'TOO_MANY', path, what, actual: count(role), most });
  const least = TROOPS_PER_COMMANDER * count('COMMANDER');
  checkQuota(referee, { code: 'TOO_FEW', path, what: 'Troops, at two for each Commander', actual: troops, least });
  atMost('ELITE', troops, 'Elites, at one for each Troop');
  atMost('SCOUT', Math.floor(entries.length / UNITS_PER_SCOUT), 'Scouts, at one unit in five');
  const unchecked = [...checkCommand(referee, entries), ...checkTransports(referee, entries)];
  return {
    points,
    unchecked: [...unchecked, "Points and profiles are taken as given: Umpire does not have the units' cards."],
  };
}
