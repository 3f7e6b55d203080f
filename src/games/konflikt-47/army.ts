import { groupBy, sum } from '../../engine/core/lists';
import { badInput } from '../../engine/core/refusal';
import { type ArmyCheck, checkPoints, checkQuota, eachOnce, type Keywords } from '../../engine/kit';
import { checkTowsWeight } from './actions/towing';
import { checkCapacity, checkMayRide } from './actions/transport';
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
  OTHER: { what: 'other entries', most: Infinity, infantry: true },
};

/** An armoured platoon counts its fighting vehicles together, and needs no infantry. */
const ARMOURED_QUOTAS: typeof QUOTAS = {
  ...QUOTAS,
  LIEUTENANT: { ...QUOTAS.LIEUTENANT, least: 0 },
  INFANTRY_SQUAD: { ...QUOTAS.INFANTRY_SQUAD, least: 0, most: 3 },
  ANTI_TANK_TEAM: { ...QUOTAS.ANTI_TANK_TEAM, most: 1 },
  ARMOURED_CAR: { what: 'armoured cars', most: Infinity },
  TANK: { what: 'tanks', most: Infinity },
};

function mostOf(
  slot: string,
  most: number | undefined,
  actual: number,
  entries: readonly Entry[],
  referee: Referee,
): number {
  if (most !== undefined) return most;
  if (slot === 'ANTI_TANK_TEAM' && actual > 1) return referee.choose(open.antiTankTeams);
  if (slot !== 'TRANSPORT' && slot !== 'TOW') return 1;
  const loads = entries.filter((entry) => (slot === 'TOW' ? entry.slot === 'ARTILLERY' : QUOTAS[entry.slot].infantry));
  return actual > loads.length && !referee.choose(open.transportSlots) ? Infinity : loads.length;
}

function checkSlots(entries: readonly Entry[], quotas: typeof QUOTAS, platoon: string, referee: Referee): void {
  for (const [slot, quota] of Object.entries(quotas)) {
    const filling = entries.filter((entry) => entry.slot === slot);
    const { least = 0 } = quota;
    const actual = filling.length;
    const most = mostOf(slot, quota.most, actual, entries, referee);
    const code = actual < least ? 'TOO_FEW' : 'TOO_MANY';
    const path = filling[most]?.path ?? platoon;
    checkQuota(referee, { code, path, what: `${quota.what} in this platoon`, actual, least, most });
  }
}

/** Gives back what it could not check. */
function checkArmoured(entries: readonly Entry[], path: string, referee: Referee): string[] {
  const inSlots = (...slots: Slot[]): Entry[] => entries.filter(({ slot }) => slots.includes(slot));
  const actual = inSlots('TANK', 'ARMOURED_CAR').length;
  const what = 'fighting vehicles in this armoured platoon';
  checkQuota(referee, { code: actual < 3 ? 'TOO_FEW' : 'TOO_MANY', path, what, actual, least: 3, most: 5 });
  const unchecked = ["That an armoured platoon's vehicles are not all anti-aircraft or self-propelled artillery."];
  const onFoot = entries.filter(({ slot }) => QUOTAS[slot].infantry && slot !== 'OTHER');
  const guns = inSlots('ARTILLERY').length;
  if (onFoot.length + guns === 0 || !referee.choose(open.armouredTransport)) return unchecked;

  const [transports, movers] = [inSlots('TRANSPORT'), inSlots('TRANSPORT', 'TOW').length];
  const least = guns + Math.min(1, onFoot.length);
  checkQuota(referee, {
    code: 'TOO_FEW',
    path,
    what: 'transports and tows for its men and guns',
    actual: movers,
    least,
  });
  const riders = onFoot.flatMap(({ unit }) => unit ?? []);
  const seats = sum(transports, ({ unit }) => unit?.input.transportCapacity ?? NaN);
  if (riders.length < onFoot.length || Number.isNaN(seats)) {
    return [
      ...unchecked,
      'That its transports hold all its men: each needs a `transportCapacity`, and each passenger a `unit`.',
    ];
  }
  if (movers >= least) checkCapacity(riders, seats, path, referee);
  return unchecked;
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
    const most =
      QUOTAS[transport.slot].infantry && transport.slot !== 'OTHER' ? 0 : transport.unit?.input.transportCapacity;
    const units = riders.flatMap(({ unit }) => unit ?? []);
    for (const { path, slot } of riders.filter(({ slot }) => !QUOTAS[slot].infantry && slot !== 'ARTILLERY')) {
      referee.object({ code: 'CANNOT_CARRY', message: `An entry in the ${slot} slot cannot ride in another.`, path });
    }
    if (most === undefined || units.length < riders.length) {
      unchecked.push(
        `The load of ${transport.name ?? transport.path}: it needs a \`transportCapacity\`, and each passenger a \`unit\`.`,
      );
    }
    for (const unit of units) {
      if (unit.input.type === 'INFANTRY') checkMayRide(unit, 'CANNOT_BE_CARRIED', referee);
      else if (!unit.vehicle && transport.unit?.input.tows) checkTowsWeight(transport.unit, unit, referee);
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

interface Platoon {
  readonly path: string;
  readonly isArmoured: boolean;
  readonly entries: readonly Entry[];
}

/** Objects to whatever the units' own rules forbid in a list. */
function checkRules(platoons: readonly Platoon[], referee: Referee): void {
  let before: Keywords = [];
  for (const { isArmoured: armouredPlatoon, entries } of platoons) {
    const vehicles = entries.filter(({ slot }) => slot === 'TANK' || slot === 'ARMOURED_CAR').map(({ name }) => name);
    for (const { unit, path } of entries) {
      if (!unit) continue;
      const faults = referee.ask('listFault', { unit, armouredPlatoon, vehicles, before }, { asUnit: unit.keywords });
      referee.forbid(faults, 'NOT_OFFERED', path);
      before = eachOnce(before, unit.keywords);
    }
  }
}

function checkFreeUnits(entries: readonly Entry[], referee: Referee): void {
  const free = entries.flatMap(({ free, unit, path }) => {
    if (!free) return [];
    const [grant] = unit ? referee.ask('freeUnit', { unit }, { asUnit: unit.keywords }) : [];
    const message = 'A free entry needs a `unit` that has the national rule which gives it, and is of the kind given.';
    if (!grant) referee.object({ code: 'NOT_OFFERED', message, path });
    return grant ? [{ path, rule: grant.rule }] : [];
  });
  for (const [rule, taken] of groupBy(free, ({ rule }) => rule)) {
    const { path } = taken[1] ?? taken[0];
    checkQuota(referee, {
      code: 'TOO_MANY',
      path,
      rule,
      what: 'free units of this kind',
      actual: taken.length,
      most: 1,
    });
  }
}

export function checkArmy({ platoons, pointsLimit }: Konflikt47ArmyInput, referee: Referee): ArmyCheck {
  checkQuota(referee, { code: 'TOO_FEW', path: 'platoons', what: 'platoons', actual: platoons.length, least: 1 });
  const read = platoons.map(({ kind, entries }, number): Platoon => ({
    path: `platoons.${number}`,
    isArmoured: kind === 'ARMOURED',
    entries: entries.map((entry, index) => {
      const path = `platoons.${number}.entries.${index}`;
      return { ...entry, path, unit: entry.unit && readUnit(entry.unit, `${path}.unit`, referee) };
    }),
  }));
  const unchecked = read.flatMap(({ path, isArmoured, entries }) => {
    checkSlots(entries, isArmoured ? ARMOURED_QUOTAS : QUOTAS, path, referee);
    return [
      ...(isArmoured ? checkArmoured(entries, path, referee) : []),
      ...checkLoads(entries, referee),
      ...(entries.some(({ slot, free }) => slot === 'OTHER' && !free)
        ? ['Whether the army may have its entries in the OTHER slot.']
        : []),
    ];
  });
  const everyEntry = read.flatMap(({ entries }) => entries);
  checkRules(read, referee);
  checkFreeUnits(everyEntry, referee);
  return {
    points: checkPoints(referee, everyEntry, pointsLimit),
    unchecked: [
      ...new Set(unchecked),
      ...(pointsLimit === undefined ? ['The points total: no `pointsLimit` was given.'] : []),
      "Each entry's cost, size and options, and whether its army list allows it in that slot.",
    ],
  };
}
