// Fire at a minefield, or at a pillbox or bunker itself.
import { encloses } from '../../../engine/board/plane';
import { LIMITS } from '../../../engine/core/limits';
import { clamp, sum } from '../../../engine/core/lists';
import type { GivenTerrain } from '../../../engine/movement/table';
import {
  about,
  askCount,
  askNumber,
  type Choice,
  distanceBetween,
  forgetPlaceOf,
  knownDistance,
} from '../../../engine/play';
import { matters, objectionsTo, pickUnits, type Request, resolve, type Resolved, sight } from '../../../engine/play';
import { CANNOT_WOUND } from '../inputs/unit';
import type { Weapon } from '../types';
import { ANY_ROLL, ask, askWoundOn, type Figure, known, LENGTH, toDamage, toHit } from './figures';
import { toWoundByMine, weaponNote } from './figures';
import { fieldworkOf, gapToPiece, piecesNear, removePiece, shelterOf, sheltersFor } from './ground';
import { makeMoves, testCourage } from './moving';
import { cannotWound, loadedWeapons } from './shooting';
import type { Match, Played, Types } from './types';
import { foundEnemies, isOfClass, refuses } from './units';

/** So many of the nearest minefields are offered as targets. */
const MINEFIELDS_OFFERED = 3;

interface Aim {
  readonly distance: number;
  readonly outOfSight?: boolean;
}

function aimAt(match: Match, unit: Played, piece: GivenTerrain): Aim {
  const { outline } = piece;
  const { width = 0, height = 0 } = match.table ?? {};
  const middle = (axis: 'x' | 'y', most: number): number =>
    clamp(sum(outline, (corner) => corner[axis]) / outline.length, 0, most);
  const to = { x: middle('x', width), y: middle('y', height), radius: 0 };
  return { distance: gapToPiece(unit, piece), outOfSight: !sight(match, unit, unit, { to })?.view.visible };
}

function firing(unit: Played, weapon: Weapon, aim: Aim, rolls: object = { hitOn: ANY_ROLL }): Request {
  return { action: 'fireAtFieldwork', input: { unit, using: [weapon.name], ...aim, ...rolls } };
}

/** Asks a real table for the range, unless the weapon would reach at any. Undefined, with the reason told, if it does not. */
function ranged(match: Match, unit: Played, weapon: Weapon, askRange: () => number): Aim | undefined {
  const [near, far] = [firing(unit, weapon, { distance: 0 }), firing(unit, weapon, { distance: LENGTH.most })];
  const aim = { distance: matters(match, near, far) ? askRange() : 0 };
  return refuses(match, objectionsTo(match, firing(unit, weapon, aim)), unit) ? undefined : aim;
}

/** `at` names what is fired at. */
function fire(
  match: Match,
  unit: Played,
  weapon: Weapon,
  aim: Aim,
  at: string,
  damageOn?: number,
): Resolved<Types> | undefined {
  const request = firing(unit, weapon, aim, { hitOn: ask(match, toHit(match, unit, weapon)), damageOn });
  return resolve(match, { ...request, opening: `${unit.name} fires ${weapon.name} at the ${at}:` });
}

function strengthOf(match: Match, unit: Played, weapon: Weapon): Figure {
  const asked = about(unit, 'figure', `What is the strength of ${weapon.name}?`);
  return { note: `strength ${weaponNote(match, unit, weapon)}`, asked, range: { least: 1, most: 30, whole: true } };
}

/** The units with models in a minefield, and how many of each. */
function caughtIn(match: Match, player: string, piece: GivenTerrain | undefined): { unit: Played; models: number }[] {
  const standing = match.units.filter(({ onTable }) => onTable);
  const modelsOf = (unit: Played): number =>
    piece
      ? unit.bases.filter((at) => encloses(piece.outline, at)).length
      : askCount(match, about(unit, 'caught', `How many models of ${unit.name} are in it?`), 1, unit.input.models);
  const asked = { player, key: 'caught', text: 'Who stands in that minefield?' };
  return (piece ? standing : pickUnits(match, asked, standing, 'Nobody else'))
    .map((unit) => ({ unit, models: modelsOf(unit) }))
    .filter(({ models }) => models > 0);
}

function minefieldOption(match: Match, unit: Played, weapon: Weapon, piece?: GivenTerrain): Choice {
  const strength = strengthOf(match, unit, weapon);
  const detonating = (input: object): Request => ({ action: 'detonateMinefield', input });
  const shell = (): void => {
    if (refuses(match, objectionsTo(match, detonating({ strength: ask(match, strength) })), unit)) return;
    const asked = about(unit, 'distance', `How far is the minefield from ${unit.name}?`);
    const aim = piece
      ? aimAt(match, unit, piece)
      : ranged(match, unit, weapon, () => askNumber(match, asked, { ...LENGTH, least: 0 }));
    const hits = aim && fire(match, unit, weapon, aim, 'minefield')?.measure('HITS');
    if (!hits) return;
    const caught = caughtIn(match, unit.player, piece)
      .map((each) => ({ ...each, woundOn: askWoundOn(match, toWoundByMine(match, each.unit, '5h')) }))
      .filter(({ woundOn }) => woundOn)
      .slice(0, LIMITS.units);
    const blast = resolve(match, detonating({ strength: ask(match, strength), hits, caught }), unit.player)?.details;
    if (piece && blast?.detonated) removePiece(match, piece);
    caught.forEach((each, index) => {
      if (blast?.courageTestsFor?.includes(`caught.${index}.unit`)) testCourage(match, each.unit);
    });
  };
  const away = piece ? ` ${match.referee.length(gapToPiece(unit, piece))} away` : ' that it can see';
  const figure = known(match, strength);
  return {
    key: 'act',
    name: `SHELL_MINEFIELD ${weapon.name}`,
    label: `Fire ${weapon.name} at a minefield${away}`,
    value: shell,
    objections: () => [
      ...(figure === undefined ? [] : objectionsTo(match, detonating({ strength: figure }))),
      ...objectionsTo(match, firing(unit, weapon, piece ? aimAt(match, unit, piece) : { distance: 0 })),
    ],
  };
}

/** Everybody in the target's pillbox or bunker gets out or is lost, and it is left a ruin. */
function ruin(match: Match, target: Played, shelter: 'PILLBOX' | 'BUNKER'): void {
  const piece = fieldworkOf(match, target);
  const isGun = ({ input }: Played): boolean => input.type === 'HEAVY_SUPPORT';
  const mayShare = (other: Played): boolean =>
    shelter === 'BUNKER' && isGun(other) !== isGun(target) && sheltersFor(match, other).includes(shelter);
  const others = piece
    ? match.friendsOf(target).filter((other) => fieldworkOf(match, other)?.outline === piece.outline)
    : pickUnits(
        match,
        about(target, 'shelter', `Who shares the bunker with ${target.name}?`),
        match.friendsOf(target).filter(mayShare),
        'Nobody else',
      );
  const ruined = (each: GivenTerrain): GivenTerrain =>
    each.outline === piece?.outline ? { ...each, fortification: undefined } : each;
  match.table &&= { ...match.table, terrain: match.table.terrain.map(ruined) };
  for (const unit of [target, ...others]) {
    makeMoves(match, resolve(match, { action: 'escapePillbox', input: { unit, shelter } }));
    forgetPlaceOf(match, unit);
  }
}

function pillboxOption(match: Match, unit: Played, weapon: Weapon, target: Played): Choice {
  const shelter = shelterOf(match, target, false);
  if (shelter !== 'PILLBOX' && shelter !== 'BUNKER') return undefined;
  const [name, piece] = [shelter.toLowerCase(), fieldworkOf(match, target)];
  const figure = toDamage(match, unit, weapon, name);
  const aim = (): Aim => (piece ? aimAt(match, unit, piece) : { distance: knownDistance(match, unit, target) ?? 0 });
  const batter = (): void => {
    const taken = piece ? aim() : ranged(match, unit, weapon, () => distanceBetween(match, unit, target));
    if (!taken) return;
    const damageOn = askWoundOn(match, figure);
    if (refuses(match, damageOn ? [] : cannotWound(weapon.name, `a ${name}`), unit, target)) return;
    if (fire(match, unit, weapon, taken, name, damageOn)?.measure('SUCCESS')) ruin(match, target, shelter);
  };
  return {
    key: 'act',
    name: `SHELL_${shelter} ${weapon.name}`,
    label: `Fire ${weapon.name} at the ${name} of ${target.name}${piece ? '' : ', which it can see'}`,
    target,
    value: batter,
    objections: () =>
      known(match, figure) === CANNOT_WOUND
        ? cannotWound(weapon.name, `a ${name}`)
        : objectionsTo(match, firing(unit, weapon, aim())),
  };
}

export function bombardingOptions(match: Match, unit: Played): Choice[] {
  const minefields = piecesNear(match, unit, ({ kind }) => kind === 'MINEFIELD').slice(0, MINEFIELDS_OFFERED);
  const sites = match.notes.flag('mines') ? [undefined] : minefields;
  return loadedWeapons(match, unit).flatMap((weapon) => [
    ...(isOfClass(match, weapon, 'h-class weapons') ? sites : []).map((piece) =>
      minefieldOption(match, unit, weapon, piece),
    ),
    ...foundEnemies(match, unit).map((target) => pillboxOption(match, unit, weapon, target)),
  ]);
}
