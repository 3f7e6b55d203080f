// Engineering, bridges and recovery.
import { along, boxOf, headingOf, signedArea } from '../../../engine/board/plane';
import { LIMITS } from '../../../engine/core/limits';
import type { Objection } from '../../../engine/kit';
import type { GivenTerrain } from '../../../engine/movement/table';
import {
  about,
  askNumber,
  boxRound,
  type Choice,
  forgetPlaceOf,
  knownDistance,
  type Marker,
} from '../../../engine/play';
import { type Request, resolve, terrainOf } from '../../../engine/play';
import { CARRIED_SPANS, VEHICLE_SPANS } from '../actions/bridges';
import { worksOnTable } from '../conventions';
import type { Gap } from '../inputs/actions';
import { Job } from '../inputs/unit';
import { bridgeLayers, carriedBridges } from '../rules/bridges';
import { engineerWorks } from '../rules/engineers';
import { recoveryVehicle } from '../rules/trenches';
import { ask, figureOf, known, LENGTH } from './figures';
import { gapToPiece, piecesNear, removePiece, TOUCHING, wayAcross } from './ground';
import type { Match, Played } from './types';
import { actOption, has, isNearVehicle } from './units';

/** The length and depth of what one job clears, and how wide Umpire draws what is built, in inches. */
const [SECTION, DEPTH, WALL, TRENCH, DECK] = [7, 2, 0.5, 1.5, 3];

type Wanted = (piece: GivenTerrain) => boolean;

const ofKind =
  (wanted: GivenTerrain['kind']): Wanted =>
  ({ kind }) =>
    kind === wanted;

const JOBS: Readonly<Record<Job, { readonly label: string; readonly clears?: Wanted }>> = {
  CLEAR_MINEFIELD: { label: 'Clear a minefield', clears: ofKind('MINEFIELD') },
  CLEAR_WALL: { label: 'Take down a wall', clears: ofKind('OBSTACLE') },
  CLEAR_WIRE: { label: 'Cut barbed wire', clears: ofKind('OBSTACLE') },
  CLEAR_BEACH_OBSTACLE: { label: 'Remove a beach obstacle', clears: ofKind('OBSTACLE') },
  BUILD_WALL: { label: 'Build a wall' },
  DIG_TRENCH: { label: 'Dig a trench' },
};

const GAPS: Readonly<Record<Gap, Wanted>> = {
  RIVER: ofKind('WATER'),
  TRENCH: ofKind('TRENCH'),
  ANTI_TANK_DITCH: ({ kind, tankProof = false }) => kind === 'OBSTACLE' && tankProof,
  BARBED_WIRE: ({ kind, tankProof = false }) => kind === 'OBSTACLE' && !tankProof,
  SWAMP: ofKind('ROUGH'),
  GAP: ofKind('IMPASSABLE'),
};

function touched(match: Match, unit: Played, wanted: Wanted): GivenTerrain | undefined {
  return piecesNear(match, unit, wanted).find((piece) => gapToPiece(unit, piece) === 0);
}

function mark(match: Match, unit: Played, marker: Omit<Marker, 'id'>): void {
  if (terrainOf(match).length >= LIMITS.terrain) match.referee.warn(`The table has no room for ${marker.label}.`);
  else
    match.markers = [
      ...match.markers,
      { id: `${marker.key}-${unit.index}-${match.turn}`, player: unit.player, ...marker },
    ];
}

/** A piece no larger than a section is taken away. A larger one has a gap made in it, which counts as open ground. */
function clear(match: Match, unit: Played, piece: GivenTerrain): void {
  const box = boxOf([piece.outline]);
  const isSmall =
    Math.max(box.right - box.left, box.top - box.bottom) <= SECTION &&
    Math.abs(signedArea(piece.outline)) <= SECTION * DEPTH;
  if (isSmall) {
    removePiece(match, piece);
    return;
  }
  const { from, direction } = wayAcross(unit, piece);
  const [deep, wide] = piece.kind === 'MINEFIELD' ? [SECTION, DEPTH] : [DEPTH, SECTION];
  const outline = boxRound(along(from, direction, deep / 2), direction, deep + 2 * TOUCHING, wide);
  mark(match, unit, { key: 'gap', label: 'Cleared ground', outline, terrain: 'BRIDGE' });
}

function finish(match: Match, unit: Played, job: Job): void {
  const [base] = unit.bases;
  if (!base) {
    if (job === 'DIG_TRENCH') match.notes.set('shelters', true);
    forgetPlaceOf(match, unit);
    return;
  }
  match.referee.choose(worksOnTable);
  const [{ clears }, ahead] = [JOBS[job], headingOf(base)];
  const piece = clears && touched(match, unit, clears);
  if (piece) clear(match, unit, piece);
  if (job === 'DIG_TRENCH') {
    mark(match, unit, {
      key: 'trench',
      label: 'Trench',
      terrain: 'TRENCH',
      outline: boxRound(base, ahead, TRENCH, SECTION),
    });
  } else if (job === 'BUILD_WALL') {
    const outline = boxRound(along(base, ahead, base.radius + WALL / 2), ahead, WALL, SECTION);
    mark(match, unit, { key: 'wall', label: 'Wall', terrain: 'OBSTACLE', outline });
  }
}

function workOptions(match: Match, unit: Played): Choice[] {
  const inHand = unit.input.work?.job;
  const isAtHand = (job: Job): boolean => {
    const { clears } = JOBS[job];
    if (match.measured) return !clears || touched(match, unit, clears) !== undefined;
    return job !== 'CLEAR_MINEFIELD' || match.notes.flag('mines');
  };
  const request = (job: Job, asking: boolean): Request => ({
    action: 'engineerWorks',
    input: { unit: unit.with({ nearVehicle: isNearVehicle(match, unit, asking) }), job },
  });
  const work = (job: Job): void => {
    if (resolve(match, request(job, true))?.details.turnsLeft === 0) finish(match, unit, job);
  };
  const giveUp = (): void => {
    match.update(unit, { work: undefined });
    match.tell('work-abandoned', `${unit.name} gives its job up.`, { unit });
  };
  return [
    ...(inHand ? [inHand] : Job.values.filter(isAtHand)).map((job) => ({
      key: 'act',
      name: job,
      label: inHand ? `Go on working: ${JOBS[job].label.toLowerCase()}` : JOBS[job].label,
      value: () => work(job),
      leadsTo: () => request(job, false),
    })),
    inHand && !unit.input.spentOn && { key: 'act', name: 'GIVE_UP_WORK', label: 'Give the job up', value: giveUp },
  ];
}

function bridgingOption(match: Match, unit: Played, action: 'layBridge' | 'throwBridge', over: Gap): Choice {
  const piece = touched(match, unit, GAPS[over]);
  if (match.measured && !piece) return undefined;
  const [way, length] = [piece && wayAcross(unit, piece), figureOf(unit, 'bridge length', LENGTH)];
  const what = over.toLowerCase().replaceAll('_', ' ');
  const request = (width?: number, bridgeLength?: number): Request => ({
    action,
    input: { unit, over, distance: 0, width, bridgeLength },
  });
  const bridge = (): void => {
    const width =
      way?.width ?? askNumber(match, about(unit, 'bridge', `How wide is the ${what}?`), { ...LENGTH, least: 0 });
    const laid = resolve(match, request(width, ask(match, length)));
    if (!laid || !way) return;
    const outline = boxRound(along(way.from, way.direction, width / 2), way.direction, width + 2 * TOUCHING, DECK);
    const key = action === 'layBridge' ? 'bridge' : 'footbridge';
    mark(match, unit, {
      key,
      label: `Bridge of ${unit.name}`,
      outline,
      terrain: laid.details.bridgeOpen ? 'BRIDGE' : undefined,
    });
  };
  const label = `Bridge the ${what} that it touches`;
  return {
    key: 'act',
    name: `BRIDGE_${over}`,
    label,
    value: bridge,
    leadsTo: () => request(way?.width, known(match, length)),
  };
}

function liftOption(match: Match, unit: Played): Choice {
  const marker = match.markers.find(({ id }) => id.startsWith(`bridge-${unit.index}-`));
  const distance = marker?.outline ? gapToPiece(unit, { outline: marker.outline }) : 0;
  const request = { action: 'liftBridge', input: { unit, distance } };
  const lift = (): void => {
    if (resolve(match, request)) match.markers = match.markers.filter((each) => each !== marker);
  };
  return {
    key: 'act',
    name: 'LIFT_BRIDGE',
    label: 'Pick up the bridge that it touches',
    value: lift,
    leadsTo: () => request,
  };
}

/** A bridge that a vehicle laid last turn can now be crossed. */
export function openBridges(match: Match): void {
  match.markers = match.markers.map((marker) => (marker.key === 'bridge' ? { ...marker, terrain: 'BRIDGE' } : marker));
}

function recoveryOptions(match: Match, unit: Played): Choice[] {
  return match
    .friendsOf(unit)
    .filter(({ input }) => input.stuck)
    .map((target) => {
      const isApart = (knownDistance(match, unit, target) ?? 0) > TOUCHING;
      const objections: Objection[] = isApart
        ? [{ code: 'OUT_OF_RANGE', message: `It does not touch ${target.name}.` }]
        : [];
      const option = actOption(
        match,
        'RECOVER',
        `Pull out ${target.name}, which it touches`,
        { action: 'recoverVehicle', input: { unit, target } },
        target,
      );
      return { ...option, objections: () => objections };
    });
}

export function fieldworkOptions(match: Match, unit: Played): Choice[] {
  const isLayer = has(match, unit, bridgeLayers);
  const { bridgeLaid } = unit.input;
  return [
    ...(has(match, unit, engineerWorks) ? workOptions(match, unit) : []),
    ...(isLayer && !bridgeLaid ? VEHICLE_SPANS : []).map((over) => bridgingOption(match, unit, 'layBridge', over)),
    isLayer && bridgeLaid && liftOption(match, unit),
    ...(has(match, unit, carriedBridges) ? CARRIED_SPANS : []).map((over) =>
      bridgingOption(match, unit, 'throwBridge', over),
    ),
    ...(has(match, unit, recoveryVehicle) ? recoveryOptions(match, unit) : []),
  ];
}
