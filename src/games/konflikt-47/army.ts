import { groupBy } from '../../engine/core/lists';
import { badInput } from '../../engine/core/refusal';
import { type ArmyCheck, checkPoints, checkQuota } from '../../engine/kit';
import { checkCapacity } from './actions/transport';
import { open } from './conventions';
import type { Referee } from './hooks';
import type { Konflikt47ArmyInput, Konflikt47EntryInput, Slot } from './inputs/army';
import type { Unit } from './types';
import { readUnit } from './unit';

interface Entry extends Omit<Konflikt47EntryInput, 'unit'> {
  readonly path: string;
  readonly unit?: Unit;
}

interface Quota {
  readonly what: string;
  readonly least?: number;
  readonly most?: number;
  readonly infantry?: true;
}

const QUOTAS: Readonly<Record<Slot, Quota>> = {
  LIEUTENANT: { what: 'lieutenants', least: 1, infantry: true },
  INFANTRY_SQUAD: { what: 'infantry squads', least: 2, most: 5, infantry: true },
  SENIOR_OFFICER: { what: 'captains and majors', infantry: true },
  MEDIC: { what: 'medics', infantry: true },
  FORWARD_OBSERVER: { what: 'forward observers', infantry: true },
  MACHINE_GUN_TEAM: { what: 'machine gun teams', infantry: true },
  MORTAR_TEAM: { what: 'mortar teams', infantry: true },
  SNIPER_TEAM: { what: 'sniper teams', infantry: true },
  FLAMETHROWER_TEAM: { what: 'flamethrower teams', infantry: true },
  ANTI_TANK_TEAM: { what: 'anti-tank teams', infantry: true },
  ARTILLERY: { what: 'guns' },
  ARMOURED_CAR: { what: 'armoured cars and light walkers' },
  TANK: { what: 'tanks and heavier walkers' },
  TRANSPORT: { what: 'transports' },
  TOW: { what: 'tows' },
};

function mostOf(slot: string, most: number, actual: number, entries: readonly Entry[], referee: Referee): number {
  if (slot === 'ANTI_TANK_TEAM') return actual > 1 ? referee.choose(open.antiTankTeams) : most;
  if (slot !== 'TRANSPORT' && slot !== 'TOW') return most;
  const loads = entries.filter((entry) => (slot === 'TOW' ? entry.slot === 'ARTILLERY' : QUOTAS[entry.slot].infantry));
  return actual > loads.length && !referee.choose(open.transportSlots) ? Infinity : loads.length;
}

function checkSlots(entries: readonly Entry[], platoon: string, referee: Referee): void {
  for (const [slot, quota] of Object.entries(QUOTAS)) {
    const filling = entries.filter((entry) => entry.slot === slot);
    const { least = 0 } = quota;
    const actual = filling.length;
    const most = mostOf(slot, quota.most ?? 1, actual, entries, referee);
    const code = actual < least ? 'TOO_FEW' : 'TOO_MANY';
    const path = filling[most]?.path ?? platoon;
    checkQuota(referee, { code, path, what: `${quota.what} in this platoon`, actual, least, most });
  }
}

/** Gives back what it could not check. */
function checkLoads(entries: readonly Entry[], referee: Referee): string[] {
  const riding = entries.filter(({ carriedBy }) => carriedBy !== undefined);
  const unchecked: string[] = [];
  const byTransport = groupBy(riding, ({ carriedBy = 0 }) => carriedBy);
  for (const [index, riders] of byTransport) {
    const transport = entries[index];
    if (!transport || riders.includes(transport)) {
      const accepted = `give the place of another entry of this platoon, from 0 to ${entries.length - 1}`;
      throw badInput(`${riders[0].path}.carriedBy`, accepted);
    }
    const most = QUOTAS[transport.slot].infantry ? 0 : transport.unit?.input.transportCapacity;
    const units = riders.flatMap(({ unit }) => unit ?? []);
    for (const { path, slot } of riders.filter(({ slot }) => !QUOTAS[slot].infantry && slot !== 'ARTILLERY')) {
      referee.object({ code: 'CANNOT_CARRY', message: `An entry in the ${slot} slot cannot ride in another.`, path });
    }
    if (most === undefined || units.length < riders.length) {
      unchecked.push(
        `The load of ${transport.name ?? transport.path}: it needs a \`transportCapacity\`, and each passenger a \`unit\`.`,
      );
    }
    // A gun is towed, and its crew takes no places.
    const seated = units.filter(({ input }) => input.type === 'INFANTRY');
    if (most !== undefined) checkCapacity(seated, most, transport.path, referee);
  }
  if (entries.some(({ slot }, index) => slot === 'TRANSPORT' && !byTransport.has(index))) {
    unchecked.push('The capacity of a transport that no entry names in `carriedBy`.');
  }
  return unchecked;
}

export function checkArmy({ platoons, pointsLimit }: Konflikt47ArmyInput, referee: Referee): ArmyCheck {
  checkQuota(referee, { code: 'TOO_FEW', path: 'platoons', what: 'platoons', actual: platoons.length, least: 1 });
  const unchecked = platoons.flatMap((platoon, number) => {
    const entries = platoon.entries.map((entry, index): Entry => {
      const path = `platoons.${number}.entries.${index}`;
      return { ...entry, path, unit: entry.unit && readUnit(entry.unit, `${path}.unit`, referee) };
    });
    checkSlots(entries, `platoons.${number}`, referee);
    return checkLoads(entries, referee);
  });
  const everyEntry = platoons.flatMap(({ entries }) => entries);
  return {
    points: checkPoints(referee, everyEntry, pointsLimit),
    unchecked: [
      ...new Set(unchecked),
      ...(pointsLimit === undefined ? ['The points total: no `pointsLimit` was given.'] : []),
      "Each entry's cost, size and options, and whether its army list allows it in that slot.",
    ],
  };
}
