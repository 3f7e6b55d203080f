import { SLACK } from '../board/course';
import { type Base, distance, gapBetween } from '../board/plane';
import { CURVE, grown, type Region, shared, united } from '../board/regions';
import { LIMITS } from '../core/limits';
import { counted, listOf } from '../core/lists';
import type { RulingLog } from '../rules/ruling-log';
import type { Cohesion, TableMove } from './description';
import type { Table } from './table';

/** One of the unit's bases, where the move leaves it. */
interface Member extends Base {
  readonly path: string;
  readonly moved: boolean;
  readonly leader?: boolean;
}

/** The unit's bases that stay where they are. */
export function standingBy({ others }: Table): Member[] {
  return others.filter(({ ownUnit }) => ownUnit).map(({ at, path, leader }) => ({ ...at, path, leader, moved: false }));
}

interface Bonds {
  readonly neighboursOf: (member: Member) => Member[];
  readonly groups: readonly (readonly Member[])[];
  /** A base that is further from another than the unit may stretch. */
  readonly outlier?: Member;
}

function bondsOf(
  members: readonly Member[],
  { within, byCentre, span = Infinity }: Cohesion,
  { work }: RulingLog,
): Bonds {
  work.spend(12 * members.length ** 2, 'checking cohesion');
  const apart = (a: Base, b: Base): number => (byCentre ? distance(a, b) : gapBetween(a, b)) - 3 * SLACK;
  const neighboursOf = (member: Member): Member[] =>
    members.filter((other) => other !== member && apart(member, other) <= within);
  const groups: Member[][] = [];
  for (const first of members) {
    if (groups.some((group) => group.includes(first))) continue;
    const group = new Set([first]);
    for (const member of group) for (const other of neighboursOf(member)) group.add(other);
    groups.push([...group]);
  }
  return {
    neighboursOf,
    groups,
    outlier: members.find((member) => members.some((other) => apart(member, other) > span)),
  };
}

function checkCohesion(members: readonly Member[], cohesion: Cohesion, log: RulingLog): void {
  const { within, neighbours = 1, span = Infinity, rule } = cohesion;
  const { neighboursOf, groups, outlier } = bondsOf(members, cohesion, log);
  const object = (message: string, path?: string): void => log.object({ code: 'OUT_OF_COHESION', message, path, rule });
  const needed = Math.min(neighbours, members.length - 1);
  const stragglers = members.filter((member) => neighboursOf(member).length < needed);
  for (const { path } of stragglers.slice(0, LIMITS.models)) {
    object(`The base must end within ${log.length(within)} of ${counted(needed, 'other')} of its unit.`, path);
  }
  if (stragglers.length === 0 && groups.length > 1) {
    object(`The unit must end as one group, with no gap of more than ${log.length(within)}.`);
  }
  if (outlier) object(`No two of the unit's bases may end more than ${log.length(span)} apart.`, outlier.path);
}

/** Judges where a unit's bases end, and says of each whether it is in command, in a game that asks. */
export function checkFormation(members: readonly Member[], move: TableMove, log: RulingLog): (boolean | undefined)[] {
  const [first, second] = members;
  if (!first || !second) return [];
  const moved = members.filter((member) => member.moved);
  moved.forEach((member, index) => {
    const under = moved.slice(0, index).find((other) => gapBetween(member, other) < -3 * SLACK);
    if (under)
      log.object({
        code: 'BLOCKED_BY_BASE',
        message: `The base ends on the one from ${under.path}.`,
        path: member.path,
      });
  });
  if (move.cohesion) checkCohesion(members, move.cohesion, log);
  if (!move.command) return [];
  const { within, compulsory, reason = '', rule } = move.command;
  const leader = members.find((member) => member.leader) ?? first;
  return members.map((member) => {
    const inCommand = gapBetween(member, leader) <= within + 3 * SLACK;
    if (!inCommand && compulsory && member.moved) {
      const message = `The base must end within ${log.length(within)} of its leader. ${reason}`.trim();
      log.object({ code: 'OUT_OF_COMMAND', message, path: member.path, rule });
    }
    return inCommand;
  });
}

/** The part of a region where one moving base would pass `checkFormation` with those that stand by. It objects if none. */
export function inFormation(
  region: Region,
  { cohesion, command }: TableMove,
  table: Table,
  at: Base,
  log: RulingLog,
): Region {
  const { work } = log;
  const mates = standingBy(table);
  if (mates.length === 0 || region.length === 0) return region;
  const round = (mate: Member, within: number, byCentre = false): Region =>
    grown({ outline: [mate], grow: within + (byCentre ? 0 : mate.radius + at.radius) }, work, CURVE / 5);
  let allowed = region;
  const leader = mates.find((mate) => mate.leader);
  if (command?.compulsory && leader) {
    allowed = shared(allowed, round(leader, command.within), work);
    const message = `It cannot get within ${log.length(command.within)} of its leader.`;
    if (allowed.length === 0) log.object({ code: 'OUT_OF_COMMAND', message, rule: command.rule });
  }
  if (!cohesion || allowed.length === 0) return allowed;

  const { within, byCentre, neighbours = 1, span, rule } = cohesion;
  const { neighboursOf, groups, outlier } = bondsOf(mates, cohesion, log);
  const beside = (mate: Member): Region => round(mate, within, byCentre);
  const needed = Math.min(neighbours, mates.length);
  // Each layer is the ground that is beside one more of the bases so far than the layer before.
  let layers = listOf(needed + 1, (count): Region => (count === 0 ? allowed : []));
  for (const mate of mates) {
    layers = layers.map((layer, count, all) =>
      count === 0 ? layer : united([...layer, ...shared(all[count - 1] ?? [], beside(mate), work)], work),
    );
  }
  const short = mates.filter((mate) => neighboursOf(mate).length < needed);
  const isPastHelp = outlier !== undefined || short.some((mate) => neighboursOf(mate).length < needed - 1);
  const demands = [
    ...short.map(beside),
    ...(groups.length > 1 ? groups.map((group) => group.flatMap(beside)) : []),
    ...(span === undefined ? [] : mates.map((mate) => round(mate, span, byCentre))),
  ];
  allowed = isPastHelp ? [] : demands.reduce((left, demand) => shared(left, demand, work), layers.at(-1) ?? []);
  const message = 'Nowhere in reach would leave the unit in cohesion.';
  if (allowed.length === 0) log.object({ code: 'OUT_OF_COHESION', message, rule });
  return allowed;
}
