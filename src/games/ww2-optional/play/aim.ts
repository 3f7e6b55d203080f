// What lies between a shooter and its target, and what its templates cover.
import type { Base } from '../../../engine/board/plane';
import type { GivenTerrain } from '../../../engine/movement/table';
import { about, askCount, askFact, choose, distanceBetween, knownDistance, knownFact } from '../../../engine/play';
import { resolve, sight } from '../../../engine/play';
import { coverOnTable, templatePlacing } from '../conventions';
import { TemplateSize } from '../inputs/actions';
import type { Shelter } from '../inputs/attack';
import type { Weapon } from '../types';
import { coverPenalty, known, LENGTH, weaponNote } from './figures';
import { fieldworkOf, gapToPiece, shelterOf } from './ground';
import type { Match, Played } from './types';

export interface Aim {
  readonly distance: number;
  readonly shelter: Shelter;
  readonly shelterDistance?: number;
  readonly outOfSight: boolean;
  readonly inCover: boolean;
}

const SIGHTS = { OPEN: 'In the open', COVER: 'In cover', UNSEEN: 'Out of sight' };
export type Sighting = keyof typeof SIGHTS;

function givesCover({ kind, cover }: GivenTerrain): boolean {
  return cover ? cover !== 'NONE' : kind === 'ROUGH' || kind === 'BUILDING' || kind === 'OBSTACLE';
}

function measuredSighting(match: Match, unit: Played, target: Played): Sighting {
  const view = sight(match, unit, target)?.view;
  if (!view?.visible || !('gap' in view)) return 'UNSEEN';
  const isCovered = view.halfHidden || [...view.targetIn, ...view.between].some(givesCover);
  if (isCovered) match.referee.choose(coverOnTable);
  return isCovered ? 'COVER' : 'OPEN';
}

function sightFact(unit: Played, target: Played) {
  return {
    ...about(unit, 'sight', `How does ${unit.name} see ${target.name}?`),
    about: [unit, target],
    answers: SIGHTS,
  };
}

export function withSighting(aim: Omit<Aim, 'outOfSight' | 'inCover'>, target: Played, sighting: Sighting): Aim {
  // A fieldwork's protection is all in its own rules.
  const inCover = aim.shelter === 'NONE' && (sighting === 'COVER' || target.notes.flag('dug in'));
  return { ...aim, outOfSight: sighting === 'UNSEEN', inCover };
}

/** The aim as far as it is known, and as favourable as it could be where it is not. Never asks. */
export function knownAim(match: Match, unit: Played, target: Played): Aim {
  const [distance, shelter] = [knownDistance(match, unit, target) ?? 0, shelterOf(match, target, false)];
  const piece = shelter === 'NONE' ? undefined : fieldworkOf(match, target);
  const isInReach = unit.input.weapons.some(({ range = Infinity }) => range >= distance);
  const sighting = match.measured
    ? isInReach && measuredSighting(match, unit, target)
    : knownFact(match, sightFact(unit, target));
  return withSighting(
    { distance, shelter, shelterDistance: piece && gapToPiece(unit, piece) },
    target,
    sighting || 'OPEN',
  );
}

/** Asks a real table one thing at a time, for as long as the shot `isOn`. `differ` says whether some aims are ruled apart. */
export function askAim(
  match: Match,
  unit: Played,
  target: Played,
  isOn: (aim: Aim) => boolean,
  differ: (aims: Aim[]) => boolean,
): Aim {
  const now = (): Aim => knownAim(match, unit, target);
  if (match.measured) return now();
  shelterOf(match, target, true);
  if (!isOn(now())) return now();
  if (differ([now(), { ...now(), distance: LENGTH.most }])) distanceBetween(match, unit, target);
  const sightings: Sighting[] =
    known(match, coverPenalty(unit)) === 0 ? ['OPEN', 'UNSEEN'] : ['OPEN', 'COVER', 'UNSEEN'];
  if (isOn(now()) && differ(sightings.map((each) => withSighting(now(), target, each))))
    askFact(match, sightFact(unit, target));
  return now();
}

/** Each template's sides, in inches. */
const TEMPLATES: Readonly<Record<TemplateSize, readonly [number, number]>> = {
  TWO_BY_TWO: [2, 2],
  THREE_BY_THREE: [3, 3],
  FOUR_BY_FOUR: [4, 4],
  TWO_BY_FOUR: [4, 2],
  FLAME: [2, 2],
};

function templateOf(match: Match, unit: Played, weapon: Weapon): TemplateSize {
  const note = `template ${weaponNote(match, unit, weapon)}`;
  const options = TemplateSize.values.map((name) => {
    const label = `${TEMPLATES[name].join('x')}${name === 'FLAME' ? ' flame' : ''}`;
    return { key: 'answer', name, label, value: name };
  });
  const asked = about(unit, 'template', `Which template does ${weapon.name} use?`);
  const size = match.notes.oneOf(note, TemplateSize.values) ?? choose(match, asked, options) ?? 'TWO_BY_TWO';
  match.notes.set(note, size);
  return size;
}

function mostUnder(bases: readonly Base[], long: number, wide: number): number {
  const under = (centre: Base, [across, along]: readonly [number, number]): number =>
    bases.filter(({ x, y }) => Math.abs(x - centre.x) <= across / 2 && Math.abs(y - centre.y) <= along / 2).length;
  return Math.max(...bases.flatMap((centre) => [under(centre, [long, wide]), under(centre, [wide, long])]));
}

/** How many of the target's models each h-class hit covers. A real table is told which templates to lay, and asked. */
export function modelsUnder(match: Match, unit: Played, weapon: Weapon, target: Played): number {
  const { models, type } = target.input;
  if (models === 1) return 1;
  const [size, atCavalry] = [templateOf(match, unit, weapon), type === 'CAVALRY'];
  if (!match.measured) {
    resolve(match, { action: 'templateSize', input: { size, atCavalry, range: weapon.range ?? 0 } }, unit.player);
    return askCount(match, about(unit, 'models-hit', `How many models of ${target.name} does that cover?`), 1, models);
  }
  match.referee.choose(templatePlacing);
  const [long, wide] = TEMPLATES[size];
  return mostUnder(target.bases, long, atCavalry ? 2 * wide : wide);
}
