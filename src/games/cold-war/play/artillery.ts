import { along, directionAt, directionTo, distance } from '../../../engine/board/plane';
import { remembered } from '../../../engine/core/lists';
import {
  about,
  askAbout,
  boxRound,
  type Choice,
  type Marker,
  pickUnits,
  type Request,
  type Resolved,
} from '../../../engine/play';
import { ORDINALS } from '../attack/bombardment/ranging-in';
import type { FireMode } from '../types';
import {
  type Aim,
  aimAt,
  askUnder,
  basesUnder,
  type Guns,
  gunsOf,
  known,
  type Laid,
  markerOf,
  settled,
  under,
} from './aiming';
import { isAllowed, judged, leadingTo, ruleOn } from './figures';
import { layMinefield } from './minefields';
import { isOpeningFire } from './state';
import { strike } from './strike';
import type { Attack, Match, Played, Types } from './types';
import { changeSmoke } from './view';

const SCREEN_DEPTH = 2;
const SHELTER = { NO: ['No', {}], YES: ['Yes', { bulletproofCover: true }] } as const;

function noteFire(match: Match, unit: Played, spotting: Played | undefined, result: Resolved<Types> | undefined): void {
  if (!result) unit.notes.add('refusals');
  else spotting?.notes.set('attempts', result.details.rangedInOn ?? ORDINALS.length);
}

/** The same shells fall on every other enemy unit under the template. */
function onOthers(match: Match, unit: Played, first: Played, attack: Attack, aim: Aim | undefined): void {
  const others = match.enemiesOf(unit).filter((other) => other !== first && other.input.type !== 'AIRCRAFT');
  const asked = about(unit, 'under-template', 'Is another unit under the template?');
  const caught = aim
    ? others.filter((other) => basesUnder(aim, other).length > 0)
    : pickUnits(match, asked, others, 'No other');
  for (const target of caught) {
    const cover = {
      key: 'under-template',
      text: `Is ${target.name} in bulletproof cover from above?`,
      answers: SHELTER,
    };
    const lying: Attack = {
      ...attack,
      target,
      bulletproofCover: false,
      ...(aim ? under(match, unit, target, aim) : askUnder(match, unit, target)),
    };
    const shelled = aim ? lying : askAbout(match, unit, target, cover, lying);
    if (target.onTable) strike(match, unit, target, shelled, aim && [{ ...aim.at, radius: 0 }]);
  }
}

function bombard(match: Match, guns: Guns, target: Played, repeat: boolean): void {
  const { unit } = guns;
  const { attack, spotting, aim } = settled(match, guns, target, repeat);
  const isLegal = isAllowed(match, attack);
  const fire = { ...attack, ...(isLegal && !aim && askUnder(match, unit, target)) };
  const result = strike(match, unit, target, fire, aim && [{ ...aim.at, radius: 0 }]);
  noteFire(match, unit, repeat ? undefined : spotting, result);
  if (!result) return;
  match.notes.set('fire opened', true);
  const { rangedInOn } = result.details;
  const id = `ranged-in-${unit.index}`;
  const marker = {
    id,
    key: 'ranged-in',
    label: `${unit.name} is ranged in at ${target.name}`,
    player: unit.player,
    at: aim?.at,
  };
  match.markers = [...match.markers.filter((old) => old.id !== id), ...(rangedInOn ? [marker] : [])];
  if (rangedInOn) onOthers(match, unit, target, repeat ? fire : { ...fire, rangedInOn }, aim);
}

function specialFire({ attack }: Laid): Request['input'] {
  const { attacker: unit, using, distance, outOfArc, outOfSight, spotter, attemptsUsed, overTerrain, night } = attack;
  return { unit, using, distance, outOfArc, outOfSight, spotter, attemptsUsed, overTerrain, night };
}

function smokeRequest(match: Match, laid: Laid): Request {
  return {
    action: 'smokeBombardment',
    input: { ...specialFire(laid), afterOtherFire: match.notes.flag('fire opened') },
  };
}

const minesRequest = (laid: Laid): Request => ({ action: 'layMines', input: specialFire(laid) });

function layMines(match: Match, guns: Guns, target: Played): void {
  const aiming = settled(match, guns, target, false);
  const result = ruleOn(match, minesRequest(aiming));
  noteFire(match, guns.unit, aiming.spotting, result);
  if (result) match.notes.set('fire opened', true);
  if (result?.details.rangedInOn) layMinefield(match, guns.unit, target, aiming.aim?.at);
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

/** A bombardment, a repeat, a smoke screen and a minefield, with each kind of weapon at each enemy on the ground. */
export function artilleryOptions(match: Match, unit: Played): Choice[] {
  if (isOpeningFire(match, unit)) return [];
  const marker = unit.input.rangedIn ? markerOf(match, unit) : undefined;
  const targets = match.enemiesOf(unit).filter(({ input }) => input.type !== 'AIRCRAFT');
  const leading = (request: () => Request): ReturnType<typeof leadingTo> =>
    match.measured ? leadingTo(match, request) : { objections: () => judged(match, request()) };
  return gunsOf(match, unit).flatMap((guns) => {
    const mayFire = (mode: FireMode): boolean =>
      match.referee.peek('fireMode', mode, { asWeapon: guns.weapon.keywords }).length > 0;
    const hasSmoke = !unit.input.smokeBombardmentUsed && mayFire('SMOKE_SCREEN');
    const hasMines = !unit.input.mineletsUsed && mayFire('MINES');
    return targets.flatMap((target): Choice[] => {
      const what = `${target.name} with ${guns.weapon.name}`;
      const laid = new Map<boolean, Laid>();
      const laying = (repeat: boolean): Laid => remembered(laid, repeat, () => known(match, guns, target, repeat));
      const firing = (name: string, label: string, repeat: boolean): Choice => ({
        key: 'shoot',
        name,
        label,
        target,
        value: () => bombard(match, guns, target, repeat),
        ...leading(() => ({ input: laying(repeat).attack })),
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
          ...leading(() => smokeRequest(match, laying(false))),
        },
        hasMines && {
          key: 'act',
          name: 'LAY_MINES',
          label: `Lay mines at ${what}`,
          target,
          value: () => layMines(match, guns, target),
          ...leading(() => minesRequest(known(match, guns, target, false))),
        },
      ];
    });
  });
}
