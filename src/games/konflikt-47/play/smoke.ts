import { along, directionAt, distance, type Point } from '../../../engine/board/plane';
import { listOf } from '../../../engine/core/lists';
import {
  about,
  type Choice,
  type Marker,
  matters,
  measure,
  objectionsOf,
  pickPoint,
  type Request,
  resolve,
  rounded,
  yesOrNo,
} from '../../../engine/play';
import { checkSmoke } from '../actions/smoke';
import type { Weapon } from '../types';
import { ring, shifted, SLACK } from './places';
import type { Match, Played } from './types';
import { parsed } from './units';

const CORNERS = 12;

/** A round that is aimed this near to the last is aimed at the same point. */
const SAME_POINT = 1;

function replaceCloud(match: Match, id: string, cloud?: Marker): void {
  match.markers = [...match.markers.filter((marker) => marker.id !== id), ...(cloud ? [cloud] : [])];
  match.known.forget((key) => key.startsWith('through-smoke'));
}

function lyingAt(at: Point | undefined, radius: number): Pick<Marker, 'at' | 'outline'> {
  const corner = (centre: Point, index: number): Point =>
    rounded(along(centre, directionAt((2 * Math.PI * index) / CORNERS), radius));
  return { at, outline: at && listOf(CORNERS, (index) => corner(at, index)) };
}

/** `at` is left out on a real table. */
export function makeCloud(match: Match, unit: Played, at: Point | undefined, radius: number): void {
  const id = `smoke-${match.turn}-${unit.index}`;
  const label = `Smoke of ${unit.name}, turn ${match.turn}`;
  replaceCloud(match, id, { id, key: 'smoke', label, player: unit.player, terrain: 'SMOKE', ...lyingAt(at, radius) });
}

export function driftCloud(match: Match, cloud: Marker): void {
  const { id, label, at, outline, player = match.players[0] } = cloud;
  const { details = {} } =
    resolve(match, { action: 'smokeDrifts', input: { cloud: label.slice(0, 100) } }, player) ?? {};
  if (details.arrival === 'GONE') replaceCloud(match, id);
  if (details.arrival !== 'ASTRAY') return;
  const radius = at && outline?.[0] ? distance(at, outline[0]) : 0;
  replaceCloud(match, id, { ...cloud, ...lyingAt(at && shifted(match, at, details, player), radius) });
}

function fireSmoke(match: Match, unit: Played, { name, range, minimumRange }: Weapon): void {
  const [from] = unit.bases;
  const least = minimumRange + unit.radius + SLACK;
  const asked = about(unit, 'smoke-point', `Where does ${unit.name} aim its smoke?`);
  const at = from && pickPoint(match, asked, () => ring(match, from, range, least, unit.bases), 'Hold fire');
  if (from && !at) return;
  const request = (samePoint: boolean): Request => ({
    action: 'fireSmoke',
    input: { unit, weapon: name, samePoint, distance: at && measure(match, unit, at) },
  });
  const last = { x: unit.notes.number('smoke x') ?? Infinity, y: unit.notes.number('smoke y') ?? 0 };
  const isSame = at
    ? distance(at, last) <= SAME_POINT
    : matters(match, request(false), request(true)) &&
      yesOrNo(match, about(unit, 'same-point', `Does ${unit.name} aim at the same point as last time?`));
  const { details = {} } = resolve(match, request(isSame)) ?? {};
  unit.notes.set('smoke x', at?.x);
  unit.notes.set('smoke y', at?.y);
  if (details.radius === undefined) return;
  makeCloud(match, unit, at && shifted(match, at, details, match.opponentOf(unit.player)), details.radius);
}

export function smokeOptions(match: Match, unit: Played): Choice[] {
  const own = parsed(match, unit);
  return own.weapons
    .filter(({ smoke }) => smoke)
    .map((weapon) => {
      const [least, most] = [weapon.minimumRange, weapon.range].map(match.referee.length);
      return {
        key: 'act',
        name: 'SMOKE',
        label: `Fire smoke with ${weapon.name}, at a point ${least} to ${most} away`,
        value: () => fireSmoke(match, unit, weapon),
        objections: () =>
          objectionsOf(match, (referee) => checkSmoke(own, referee, { unit: unit.input, weapon: weapon.name })),
      };
    });
}
