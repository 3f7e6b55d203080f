// Where a battery's template lies, who spots for it, and what is under it.
import { clearance, directionAt, directionTo, distance, type Point, type Ring } from '../../../engine/board/plane';
import { clamp, groupBy, itemAt, recordOf } from '../../../engine/core/lists';
import type { Base } from '../../../engine/movement';
import {
  about,
  askAbout,
  askCount,
  boxRound,
  choose,
  distanceBetween,
  knownDistance,
  type Marker,
  measure,
  pass,
  sees,
  sight,
  terrainOf,
} from '../../../engine/play';
import { ORDINALS } from '../attack/bombardment/ranging-in';
import type { Weapon } from '../types';
import { templateOf } from '../weapons';
import { askFigures, isAllowed } from './figures';
import type { Attack, Match, Played, Types } from './types';
import { parsed } from './units';
import { arcQuestion } from './view';

const GROUND = {
  OPEN: ['Open ground', {}],
  TERRAIN: ['Terrain or smoke', { overTerrain: true }],
  BULLETPROOF: ['Terrain, with the target in bulletproof cover', { overTerrain: true, bulletproofCover: true }],
  FRIENDS: ['Ground that is too near to a friendly team', { nearestFriend: 0 }],
} as const;

/** One kind of weapon that a battery bombards with. */
export interface Guns {
  readonly unit: Played;
  readonly weapon: Weapon;
  readonly side: number;
}

/** Where a template lies on a measured table. */
export interface Aim {
  readonly at: Point;
  readonly outline: Ring;
}

export function gunsOf(match: Match, unit: Played): Guns[] {
  const guns = parsed(match, unit).weapons.flatMap((weapon) => {
    const template = weapon.count > 0 && templateOf(weapon, match.newReferee());
    return template ? [{ unit, weapon, side: template.side }] : [];
  });
  return [...groupBy(guns, ({ weapon }) => weapon.name).values()].map(([first]) => first);
}

export function aimAt({ unit, side }: Guns, { x, y }: Point): Aim {
  const from = itemAt(unit.bases, 0);
  const direction = distance(from, { x, y }) > 0 ? directionTo(from, { x, y }) : directionAt(0);
  return { at: { x, y }, outline: boxRound({ x, y }, direction, side, side) };
}

export function basesUnder({ outline }: Aim, { bases, input }: Played): Base[] {
  return input.type === 'AIRCRAFT' ? [] : bases.filter((base) => clearance(outline, base) < base.radius);
}

/** Templates centred on each of the target's teams, those that cover most of them first. */
function aimsAt(guns: Guns, target: Played): Aim[] {
  const aims = target.bases.map((base) => aimAt(guns, base));
  return aims.sort((a, b) => basesUnder(b, target).length - basesUnder(a, target).length);
}

/** The battery itself, then the friends who may spot for it: commanders, and those with a rule for ranging in. Aircraft spot for themselves. */
function spottersFor(match: Match, unit: Played): Played[] {
  const maySpot = (friend: Played): boolean =>
    friend.input.commander ||
    match.referee.peek('test', { unit: friend.input, test: 'RANGE_IN' }, { asUnit: parsed(match, friend).keywords })
      .length > 0;
  return unit.input.type === 'AIRCRAFT' ? [unit] : [unit, ...match.friendsOf(unit).filter(maySpot)];
}

function spottedBy(spotter: Played | undefined, unit: Played): Attack {
  if (!spotter) return { outOfSight: true };
  return {
    spotter: spotter === unit ? undefined : spotter,
    attemptsUsed: clamp(spotter.notes.number('attempts') ?? 0, 0, ORDINALS.length),
  };
}

/** Of those who see the aiming point, the one with most attempts left. */
function spotterOf(match: Match, unit: Played, target: Played, aim: Aim): Played | undefined {
  const to = { ...aim.at, radius: 0 };
  return spottersFor(match, unit)
    .toSorted((a, b) => (a.notes.number('attempts') ?? 0) - (b.notes.number('attempts') ?? 0))
    .find((spotter) => sees(match, spotter, target, { to }));
}

/** What a measured table settles of where a template lies. */
function lying(match: Match, unit: Played, target: Played, aim: Aim): Attack {
  const to = { ...aim.at, radius: 0 };
  const meets = (outline: Ring): boolean =>
    [aim.at, ...aim.outline].some((point) => clearance(outline, point) <= 0) ||
    outline.some((point) => clearance(aim.outline, point) <= 0);
  const friends = [unit, ...match.friendsOf(unit)].flatMap(({ bases, input }) =>
    input.type === 'AIRCRAFT' ? [] : bases,
  );
  const gaps = friends.map((base) => Math.max(0, clearance(aim.outline, base) - base.radius));
  return {
    distance: measure(match, unit, aim.at),
    outOfArc: sight(match, unit, target, { to })?.inArc === false,
    overTerrain: terrainOf(match).some(({ kind, outline }) => kind !== 'ROAD' && meets(outline)),
    nearestFriend: gaps.length > 0 ? Math.floor(Math.min(...gaps) * 100) / 100 : undefined,
  };
}

/** Only cover that a team stands in counts against a bombardment, so it is looked at from right beside it. */
export function under(match: Match, unit: Played, target: Played, aim: Aim): Attack {
  const bases = basesUnder(aim, target);
  const sheltered = bases.filter(
    (base) => recordOf(sight(match, unit, target, { from: base, to: base })?.attack).bulletproofCover,
  );
  return { teamsUnderTemplate: bases.length, bulletproofCover: 2 * sheltered.length > bases.length };
}

function askSpotter(match: Match, unit: Played, target: Played): Played | undefined {
  const options = spottersFor(match, unit).map((spotter) => ({
    key: 'answer',
    unit: spotter,
    label: spotter.name,
    value: spotter,
  }));
  return choose<Types, Played | undefined>(
    match,
    about(unit, 'spotter', `Who sees the aiming point at ${target.name}, and spots?`),
    [...options, pass('Nobody sees it')],
  );
}

export function askUnder(match: Match, unit: Played, target: Played): Attack {
  const asked = about(unit, 'teams-under-template', `How many teams of ${target.name} are under the template?`);
  return { teamsUnderTemplate: askCount(match, asked, 1, target.input.teams) };
}

/** A bombardment as far as it is settled. */
export interface Laid {
  readonly attack: Attack;
  readonly spotting?: Played;
  readonly aim?: Aim;
}

/** What is settled without asking. On a measured table the aiming point is the best one that the rules allow. */
export function known(match: Match, guns: Guns, target: Played, repeat: boolean): Laid {
  const { unit, weapon } = guns;
  const night = match.notes.flag('night');
  const fire = { kind: 'BOMBARDMENT', attacker: unit, target, using: [weapon.name], night, repeat } as const;
  const unaimed = { attack: { ...fire, distance: knownDistance(match, unit, target), teamsUnderTemplate: 1 } };
  if (!match.measured || !isAllowed(match, { ...unaimed.attack, distance: undefined })) return unaimed;
  const marker = repeat ? markerOf(match, unit)?.at : undefined;
  let barred: Laid | undefined;
  for (const aim of marker ? [aimAt(guns, marker)] : aimsAt(guns, target)) {
    const spotting = spotterOf(match, unit, target, aim);
    // One aiming point that nobody sees is enough to say why there is no bombardment.
    if (!spotting && barred) continue;
    const attack = { ...unaimed.attack, ...spottedBy(spotting, unit), ...lying(match, unit, target, aim) };
    if (isAllowed(match, attack)) return { attack: { ...attack, ...under(match, unit, target, aim) }, spotting, aim };
    barred ??= { attack, spotting, aim };
  }
  return barred ?? unaimed;
}

/** Asks what a real table must tell. Nothing more is asked once the bombardment has proved impossible. */
export function settled(match: Match, guns: Guns, target: Played, repeat: boolean): Laid {
  const { unit } = guns;
  if (!repeat) distanceBetween(match, unit, target);
  const first = known(match, guns, target, repeat);
  if (match.measured || !isAllowed(match, first.attack)) return first;
  const spotting = askSpotter(match, unit, target);
  let attack = { ...first.attack, ...spottedBy(spotting, unit) };
  if (!isAllowed(match, attack)) return { attack };
  askFigures(match, { input: attack });
  const ground = { key: 'template', text: `What does the template on ${target.name} lie over?`, answers: GROUND };
  attack = askAbout(match, unit, target, ground, askAbout(match, unit, target, arcQuestion(unit, target), attack));
  return { attack, spotting };
}

export function markerOf(match: Match, unit: Played): Marker | undefined {
  return match.markers.find(({ id }) => id === `ranged-in-${unit.index}`);
}
