import {
  along,
  clearance,
  directionAt,
  directionTo,
  distance,
  type Point,
  type Ring,
} from '../../../engine/board/plane';
import { clamp, groupBy, itemAt, recordOf } from '../../../engine/core/lists';
import type { Base } from '../../../engine/movement';
import {
  about,
  askAbout,
  askCount,
  boxRound,
  type Choice,
  choose,
  distanceBetween,
  knownDistance,
  type Marker,
  measure,
  pass,
  type Request,
  type Resolved,
  sight,
  terrainOf,
} from '../../../engine/play';
import { ORDINALS } from '../attack/bombardment/ranging-in';
import type { Weapon } from '../types';
import { templateOf } from '../weapons';
import { askFigures, judged, leadingTo, ruleOn } from './figures';
import { isOpeningFire } from './shooting';
import type { Attack, Match, Played, Types } from './types';
import { parsed } from './units';
import { arcQuestion, changeSmoke, strike } from './view';

const SCREEN_DEPTH = 2;

const GROUND = {
  OPEN: ['Open ground', {}],
  TERRAIN: ['Terrain or smoke', { overTerrain: true }],
  BULLETPROOF: ['Terrain, with the target in bulletproof cover', { overTerrain: true, bulletproofCover: true }],
  FRIENDS: ['Ground that is too near to a friendly team', { nearestFriend: 0 }],
} as const;

/** One kind of weapon that a battery bombards with. */
interface Guns {
  readonly unit: Played;
  readonly weapon: Weapon;
  readonly side: number;
}

/** Where a template lies on a measured table. */
interface Aim {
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

function aimAt({ unit, side }: Guns, { x, y }: Point): Aim {
  const from = itemAt(unit.bases, 0);
  const direction = distance(from, { x, y }) > 0 ? directionTo(from, { x, y }) : directionAt(0);
  return { at: { x, y }, outline: boxRound({ x, y }, direction, side, side) };
}

function basesUnder({ outline }: Aim, { bases, input }: Played): Base[] {
  return input.type === 'AIRCRAFT' ? [] : bases.filter((base) => clearance(outline, base) < base.radius);
}

/** The template is centred on whichever of the target's teams puts most of them under it. */
function bestAim(guns: Guns, target: Played): Aim | undefined {
  const aims = target.bases.map((base) => aimAt(guns, base));
  return aims.toSorted((a, b) => basesUnder(b, target).length - basesUnder(a, target).length)[0];
}

/** The battery itself, then the friends who may spot for it: commanders, and those with a rule for ranging in. */
function spottersFor(match: Match, unit: Played): Played[] {
  const maySpot = (friend: Played): boolean =>
    friend.input.commander ||
    match.referee.peek('test', { unit: friend.input, test: 'RANGE_IN' }, { asUnit: parsed(match, friend).keywords })
      .length > 0;
  return [unit, ...match.friendsOf(unit).filter(maySpot)];
}

function spottedBy(spotter: Played | undefined, unit: Played): Attack {
  if (!spotter) return { outOfSight: true };
  return {
    spotter: spotter === unit ? undefined : spotter,
    attemptsUsed: clamp(spotter.notes.number('attempts') ?? 0, 0, ORDINALS.length),
  };
}

/** All that a measured table settles of a bombardment. */
function measured(match: Match, { unit }: Guns, target: Played, aim: Aim): Attack & { spotting?: Played } {
  const to = { ...aim.at, radius: 0 };
  const seeing = spottersFor(match, unit).filter((spotter) => sight(match, spotter, target, { to })?.visible);
  const [spotting] = seeing.toSorted((a, b) => (a.notes.number('attempts') ?? 0) - (b.notes.number('attempts') ?? 0));
  const meets = (outline: Ring): boolean =>
    [aim.at, ...aim.outline].some((point) => clearance(outline, point) <= 0) ||
    outline.some((point) => clearance(aim.outline, point) <= 0);
  const friends = [unit, ...match.friendsOf(unit)].flatMap(({ bases, input }) =>
    input.type === 'AIRCRAFT' ? [] : bases,
  );
  const gaps = friends.map((base) => Math.max(0, clearance(aim.outline, base) - base.radius));
  return {
    ...spottedBy(spotting, unit),
    ...under(match, unit, target, aim),
    spotting,
    distance: measure(match, unit, aim.at),
    outOfArc: sight(match, unit, target, { to })?.inArc === false,
    overTerrain: terrainOf(match).some(({ kind, outline }) => kind !== 'ROAD' && meets(outline)),
    nearestFriend: gaps.length > 0 ? Math.floor(Math.min(...gaps) * 100) / 100 : undefined,
  };
}

/** Only cover that a team stands in counts against a bombardment, so it is looked at from right beside it. */
function under(match: Match, unit: Played, target: Played, aim: Aim): Attack {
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

function askUnder(match: Match, unit: Played, target: Played): Attack {
  const asked = about(unit, 'teams-under-template', `How many teams of ${target.name} are under the template?`);
  return { teamsUnderTemplate: askCount(match, asked, 1, target.input.teams) };
}

/** What is settled of a bombardment without asking. */
function known(
  match: Match,
  guns: Guns,
  target: Played,
  repeat: boolean,
): { attack: Attack; spotting?: Played; aim?: Aim } {
  const { unit, weapon } = guns;
  const marker = repeat ? markerOf(match, unit)?.at : undefined;
  const aim = marker ? aimAt(guns, marker) : bestAim(guns, target);
  const { spotting, ...table } = aim
    ? measured(match, guns, target, aim)
    : { distance: knownDistance(match, unit, target), teamsUnderTemplate: 1, spotting: undefined };
  const attack = {
    kind: 'BOMBARDMENT',
    attacker: unit,
    target,
    using: [weapon.name],
    night: match.notes.flag('night'),
    repeat,
    ...table,
  } as const;
  return { attack, spotting, aim };
}

/** Asks what a real table must tell. Nothing more is asked once the bombardment has proved impossible. */
function settled(match: Match, guns: Guns, target: Played, repeat: boolean): ReturnType<typeof known> {
  const { unit } = guns;
  if (!repeat) distanceBetween(match, unit, target);
  const first = known(match, guns, target, repeat);
  if (match.measured || judged(match, { input: first.attack }).length > 0) return first;
  const spotting = askSpotter(match, unit, target);
  let attack = { ...first.attack, ...spottedBy(spotting, unit) };
  if (judged(match, { input: attack }).length > 0) return { attack };
  askFigures(match, { input: attack });
  const ground = { key: 'template', text: `What does the template on ${target.name} lie over?`, answers: GROUND };
  attack = askAbout(match, unit, target, ground, askAbout(match, unit, target, arcQuestion(unit, target), attack));
  return { attack, spotting };
}

function markerOf(match: Match, unit: Played): Marker | undefined {
  return match.markers.find(({ id }) => id === `ranged-in-${unit.index}`);
}

function noteFire(match: Match, unit: Played, spotting: Played | undefined, result: Resolved<Types> | undefined): void {
  if (!result) unit.notes.add('refusals');
  else spotting?.notes.set('attempts', result.details.rangedInOn ?? ORDINALS.length);
}

/** The same shells fall on every other enemy unit under the template. */
function onOthers(match: Match, unit: Played, first: Played, attack: Attack, aim: Aim | undefined): void {
  let others = match.enemiesOf(unit).filter((other) => other !== first && other.input.type !== 'AIRCRAFT');
  if (aim) others = others.filter((other) => basesUnder(aim, other).length > 0);
  const asked = about(unit, 'under-template', 'Is another unit under the template?');
  while (others.length > 0) {
    const options = others.map((other) => ({ key: 'answer', target: other, label: other.name, value: other }));
    const target = aim ? others[0] : choose<Types, Played | undefined>(match, asked, [pass('No'), ...options]);
    if (!target) return;
    others = others.filter((other) => other !== target);
    const cover = { key: 'cover', text: `Is ${target.name} in bulletproof cover from above?`, answers: SHELTER };
    const lying: Attack = {
      ...attack,
      target,
      bulletproofCover: false,
      ...(aim ? under(match, unit, target, aim) : askUnder(match, unit, target)),
    };
    const shelled = aim ? lying : askAbout(match, unit, target, { ...cover, key: 'under-template' }, lying);
    if (target.onTable) strike(match, unit, target, shelled, aim && [{ ...aim.at, radius: 0 }]);
  }
}

const SHELTER = { NO: ['No', {}], YES: ['Yes', { bulletproofCover: true }] } as const;

function bombard(match: Match, guns: Guns, target: Played, repeat: boolean): void {
  const { unit } = guns;
  const { attack, spotting, aim } = settled(match, guns, target, repeat);
  const isLegal = judged(match, { input: attack }).length === 0;
  const fire = { ...attack, ...(isLegal && !aim && askUnder(match, unit, target)) };
  const result = strike(match, unit, target, fire, aim && [{ ...aim.at, radius: 0 }]);
  noteFire(match, unit, repeat ? undefined : spotting, result);
  if (!result) return;
  match.notes.set('fire opened', true);
  const { rangedInOn } = result.details;
  const id = `ranged-in-${unit.index}`;
  const marker = { id, key: 'ranged-in', label: `${unit.name} is ranged in`, player: unit.player, at: aim?.at };
  match.markers = [...match.markers.filter((old) => old.id !== id), ...(rangedInOn ? [marker] : [])];
  if (rangedInOn) onOthers(match, unit, target, repeat ? fire : { ...fire, rangedInOn }, aim);
}

function smokeRequest(match: Match, { attack }: ReturnType<typeof known>): Request {
  const { attacker: unit, using, distance, outOfArc, outOfSight, spotter, attemptsUsed, overTerrain, night } = attack;
  const afterOtherFire = match.notes.flag('fire opened');
  return {
    action: 'smokeBombardment',
    input: { unit, using, distance, outOfArc, outOfSight, spotter, attemptsUsed, overTerrain, night, afterOtherFire },
  };
}

/** The screen is laid across the target's front, as the battery sees it. */
function laySmoke(match: Match, guns: Guns, target: Played): void {
  const { unit } = guns;
  const aiming = settled(match, guns, target, false);
  const result = ruleOn(match, smokeRequest(match, aiming));
  noteFire(match, unit, aiming.spotting, result);
  const length = result?.details.smokeScreen;
  if (!length) return;
  const [at, from] = [aiming.aim?.at, unit.bases[0]];
  const towards = at && from && (distance(at, from) > 0 ? directionTo(at, from) : directionAt(0));
  const outline =
    at && towards && boxRound(along(at, towards, target.radius + SCREEN_DEPTH / 2), towards, SCREEN_DEPTH, length);
  const screen: Marker = {
    id: `smoke-screen-${unit.index}`,
    key: 'smoke-screen',
    label: `Smoke screen before ${target.name}`,
    player: unit.player,
    terrain: 'SMOKE',
    outline,
  };
  changeSmoke(match, [...match.markers.filter(({ id }) => id !== screen.id), screen]);
}

/** A bombardment, a repeat and a smoke screen, with each kind of weapon at each enemy on the ground. */
export function artilleryOptions(match: Match, unit: Played): Choice[] {
  if (isOpeningFire(match, unit)) return [];
  const marker = unit.input.rangedIn ? markerOf(match, unit) : undefined;
  const targets = match.enemiesOf(unit).filter(({ input }) => input.type !== 'AIRCRAFT');
  const leading = (request: () => Request): ReturnType<typeof leadingTo> =>
    match.measured ? leadingTo(match, request) : { objections: () => judged(match, request()) };
  return gunsOf(match, unit).flatMap((guns) => {
    const hasSmoke =
      !unit.input.smokeBombardmentUsed &&
      match.referee.peek('fireMode', 'SMOKE_SCREEN', { asWeapon: guns.weapon.keywords }).length > 0;
    return targets.flatMap((target): Choice[] => {
      const what = `${target.name} with ${guns.weapon.name}`;
      const firing = (name: string, label: string, repeat: boolean): Choice => ({
        key: 'shoot',
        name,
        label,
        target,
        value: () => bombard(match, guns, target, repeat),
        ...leading(() => ({ input: known(match, guns, target, repeat).attack })),
      });
      const isMarked = marker && (!marker.at || basesUnder(aimAt(guns, marker.at), target).length > 0);
      return [
        firing('BOMBARD', `Bombard ${what}`, false),
        isMarked && firing('REPEAT', `Repeat the bombardment on ${what}`, true),
        hasSmoke && {
          key: 'act',
          name: 'SMOKE_BOMBARDMENT',
          label: `Screen ${what}`,
          target,
          value: () => laySmoke(match, guns, target),
          ...leading(() => smokeRequest(match, known(match, guns, target, false))),
        },
      ];
    });
  });
}
