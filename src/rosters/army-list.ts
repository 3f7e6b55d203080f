import { quoted } from '../engine/core/refusal';
import type { Work } from '../engine/core/work';
import { openRoster, type RosterFile } from './file';
import { ACCEPTED, unreadable } from './file/limits';
import { type Part, placeOf } from './file/outline';
import type { Warn } from './notices';
import { attribute, costOf, type Force, forcesOf, nameOf, partsOf, textOf, totalPoints } from './selections';

/** A roster as its builder wrote it, before any game's meaning is put on it. */
export interface ArmyList {
  readonly name: string;
  readonly systemId: string;
  readonly systemName: string;
  readonly points: number;
  readonly pointsLimit?: number;
  readonly forces: readonly Force[];
  readonly notes?: string;
  /** Set for a builder whose lists never name their game. */
  readonly builder?: string;
}

const NEWEST_VERSION = 2.03;

function costNames(part: Part, names = new Set<string>()): Set<string> {
  if (part.tag === 'cost') names.add(nameOf(part));
  for (const child of part.parts) costNames(child, names);
  return names;
}

/** A game may price things in several ways at once (power level, command points); one of them is the points. */
function currencyOf(roster: Part, warn: Warn): string | undefined {
  const names = [...costNames(roster)];
  const points = names.find((name) => /^(pt|point)(s|\(s\))?\.?$/i.test(name));
  const [first] = names;
  if (points !== undefined || first === undefined) return points;
  warn(
    'POINTS_ASSUMED',
    `No cost in the file is called points, so the cost ${quoted(first)} was counted as the points.`,
  );
  return first;
}

export async function readArmyList(file: RosterFile, work: Work, warn: Warn): Promise<ArmyList> {
  const roster = await openRoster(file, work, warn);
  const currency = currencyOf(roster, warn);
  const forces = forcesOf(roster, currency);
  const systemId = attribute(roster, 'gameSystemId') ?? '';
  const systemName = attribute(roster, 'gameSystemName') ?? '';

  const strays = partsOf(roster, 'selection')[0];
  if (strays) throw unreadable(placeOf(strays), `the selection ${quoted(nameOf(strays))} is in no force`);
  if (forces.length === 0) {
    if (!systemId && !systemName)
      throw unreadable(placeOf(roster), `this roster has no game system and no force; ${ACCEPTED}`);
    warn('EMPTY_ROSTER', 'The roster has no forces.');
  }
  const version = attribute(roster, 'battleScribeVersion') ?? '';
  if (parseFloat(version) > NEWEST_VERSION) {
    warn(
      'FORMAT_ASSUMED',
      `The file is of version ${quoted(version)}, and was read as ${NEWEST_VERSION}, the newest that Umpire knows.`,
    );
  }
  const points = totalPoints(
    forces.flatMap((force) => [force.ownPoints, ...force.selections.map((each) => each.points)]),
  );
  const printed = costOf(roster, currency) ?? points;
  if (totalPoints([printed]) !== points) {
    warn(
      'POINTS_ASSUMED',
      `The file gives a total of ${printed} points, but its entries add up to ${points}, which is what was used.`,
    );
  }
  // Builders write "no limit" as -1 or 0.
  const limit = costOf(roster, currency, 'costLimit') ?? 0;
  return {
    name: nameOf(roster),
    systemId,
    systemName,
    points,
    pointsLimit: limit > 0 ? limit : undefined,
    forces,
    notes: textOf(roster, 'customNotes'),
    builder: attribute(roster, 'builder'),
  };
}
