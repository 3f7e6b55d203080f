import { along, directionTo, distance, lengthOf, type Point } from '../../../engine/board/plane';
import { itemAt, listOf } from '../../../engine/core/lists';
import {
  about,
  type Choice,
  choose,
  forgetPlaceOf,
  type Moved,
  type MoveOrder,
  offer,
  overlaps,
  pass,
  rounded,
} from '../../../engine/play';
import { Cover } from '../inputs/attack';
import { type Aim, chooseFire, leadingTo, objectionsToAim } from './fire';
import { go } from './moving';
import { shootAt } from './shooting';
import type { Attack, Match, Played, Types } from './types';
import { isVehicle, parsed } from './units';
import { measuredView } from './view';
import { firingWeapons, hasTwoRounds, volleysAt } from './volleys';

const ROUNDS = { ANTI_TANK: 'Solid shot', HIGH_EXPLOSIVE: 'HE' } as const;
const ROUND_NAMES = ['ANTI_TANK', 'HIGH_EXPLOSIVE'] as const;

/** On a measured table a moving unit is looked at where it ends, and at so many places on its way. */
const PLACES = 6;

/** A gun that goes on Ambush names its round. */
export function loadRound(match: Match, unit: Played): void {
  if (!firingWeapons(parsed(match, unit)).some((weapon) => hasTwoRounds(match, weapon))) return;
  const options = ROUND_NAMES.map((name) => ({ key: 'answer', name, label: ROUNDS[name], value: name }));
  unit.notes.set('round', choose(match, about(unit, 'round', `Which round does ${unit.name} load?`), options));
}

function placeAfter(route: readonly Point[], length: number): Point {
  const [from, to] = [itemAt(route, 0), route[1]];
  if (!to || length <= 0) return rounded(from);
  const leg = distance(from, to);
  return leg > length ? rounded(along(from, directionTo(from, to), length)) : placeAfter(route.slice(1), length - leg);
}

type AimOnTheWay = Aim & { readonly at?: Point };

/** The shot at the place on the route where the target has least cover, and then is nearest. */
function bestAim(match: Match, unit: Played, target: Played, moved: Moved<Types>): AimOnTheWay {
  const round = unit.notes.oneOf('round', ROUND_NAMES);
  const aim = { unit, target, more: round && { round } };
  const [route, base] = [moved.journeys?.[0]?.route, target.bases[0]];
  if (!route || !base) return aim;
  const onTheWay = listOf(PLACES, (step) => placeAfter(route, (lengthOf(route) * step) / PLACES));
  const rank = ({ cover = 'NONE', distance: apart = 0 }: Attack): number => 1000 * Cover.values.indexOf(cover) + apart;
  const aims = [undefined, ...onTheWay]
    .map((at) => ({ at, seen: measuredView(match, unit, target, true, at && { ...base, ...at }) }))
    .sort((a, b) => rank(a.seen) - rank(b.seen))
    .map(({ at, seen }) => ({ ...aim, at, view: () => seen }));
  return aims.find((each) => objectionsToAim(match, each).length === 0) ?? itemAt(aims, 0);
}

/** A vehicle that is stopped by an ambush stays where it was hit. */
function halt(match: Match, unit: Played, at: Point | undefined): void {
  const [base] = unit.bases;
  const others = match.units.flatMap((other) => (other.onTable && other !== unit ? other.bases : []));
  if (at && base && isVehicle(unit) && !overlaps({ ...base, ...at }, others)) unit.bases = [{ ...base, ...at }];
}

function ambush(match: Match, target: Played, moved: Moved<Types>, done: readonly Played[] = []): void {
  const waiting = match.enemiesOf(target).filter((unit) => unit.input.order === 'AMBUSH' && !done.includes(unit));
  if (waiting.length === 0 || !target.onTable) return;
  const option = (unit: Played): Choice => {
    let best: AimOnTheWay | undefined;
    const aimed = (): AimOnTheWay => (best ??= bestAim(match, unit, target, moved));
    const spring = (): void => {
      const aim = aimed();
      const fire = chooseFire(match, aim);
      const [{ order }, { bases }] = [target.input, target];
      if (fire) shootAt(match, fire);
      if (target.bases === bases && target.input.order !== order) halt(match, target, aim.at);
      // What the players said was of a place on its way.
      forgetPlaceOf(match, target);
      ambush(match, target, moved, [...done, unit]);
    };
    const [volley] = volleysAt(match, unit, target);
    const label = `${unit.name} opens fire`;
    return {
      key: 'react',
      name: 'AMBUSH',
      label,
      unit,
      target,
      value: spring,
      objections: () => objectionsToAim(match, aimed()),
      oddsFrom: () => volley && leadingTo(match, { ...aimed(), volley }).oddsFrom?.(),
    };
  };
  const text = `${target.name} moves. Does a unit on Ambush fire at it, at any point of that move?`;
  const asked = { player: match.opponentOf(target.player), key: 'ambush', text };
  offer(match, asked, () => [...waiting.map(option), pass('Hold fire')]);
}

/** A move on an order, which enemies on Ambush may fire on. It gives false if the unit did not move. */
export function orderedMove(match: Match, unit: Played, order: MoveOrder<Types>): boolean {
  const moved = go(match, unit, order);
  if (moved) ambush(match, unit, moved);
  return moved !== undefined;
}
