// What lies between a shooter and its target.
import type { GivenTerrain } from '../../../engine/movement/table';
import { about, askFact, distanceBetween, knownDistance, knownFact, sight, type TableFact } from '../../../engine/play';

import type { Shelter } from '../inputs/attack';
import { CLOSE } from '../rules/pillboxes';
import { conceals } from '../rules/set-up';
import { coverPenalty, known, LENGTH } from './figures';
import { fieldworkOf, gapToPiece, shelterOf, sheltersFor } from './ground';
import type { Match, Played, Types } from './types';

export interface Aim {
  readonly distance: number;
  readonly shelter: Shelter;
  readonly shelterDistance?: number;
  readonly outOfSight: boolean;
  readonly inCover: boolean;
}

const SIGHTS = { OPEN: 'In the open', COVER: 'In cover', UNSEEN: 'Out of sight' };
type Sighting = keyof typeof SIGHTS;

/** A distance for each thing that a real table may say of a fieldwork. Any other in the same band is ruled alike. */
const TO_SHELTER = { CONTACT: 0, CLOSE, FAR: CLOSE + 1 };

function givesCover(piece: GivenTerrain): boolean {
  return conceals(piece) || (piece.kind === 'OBSTACLE' && !piece.cover);
}

function measuredSighting(match: Match, unit: Played, target: Played): Sighting {
  const view = sight(match, unit, target)?.view;
  if (!view?.visible || !('gap' in view)) return 'UNSEEN';
  const isCovered = view.halfHidden || [...view.targetIn, ...view.between].some(givesCover);

  return isCovered ? 'COVER' : 'OPEN';
}

function sightFact(unit: Played, target: Played): TableFact<Types, Sighting> {
  return {
    ...about(unit, 'sight', `How does ${unit.name} see ${target.name}?`),
    about: [unit, target],
    answers: SIGHTS,
  };
}

function shelterFact(
  { referee }: Match,
  unit: Played,
  target: Played,
  shelter: Shelter,
): TableFact<Types, keyof typeof TO_SHELTER> {
  const text = `How near is ${unit.name} to the ${shelter.toLowerCase()} of ${target.name}?`;
  const close = referee.length(CLOSE);
  const answers = {
    FAR: `More than ${close} away`,
    CLOSE: `Within ${close}`,
    CONTACT: shelter === 'TRENCH' ? 'At its edge' : 'Touching a firing slit',
  };
  return { ...about(unit, 'shelter-distance', text), about: [unit, target], answers };
}

function withSighting(aim: Omit<Aim, 'outOfSight' | 'inCover'>, target: Played, sighting: Sighting): Aim {
  // A fieldwork's protection is all in its own rules.
  const inCover = aim.shelter === 'NONE' && (sighting === 'COVER' || target.notes.flag('dug in'));
  return { ...aim, outOfSight: sighting === 'UNSEEN', inCover };
}

/** The aim as far as it is known, and as favourable as it could be where it is not. Never asks. */
export function knownAim(match: Match, unit: Played, target: Played): Aim {
  const [distance, shelter] = [knownDistance(match, unit, target) ?? 0, shelterOf(match, target, false)];
  const toShelter = (): number => {
    const piece = fieldworkOf(match, target);
    return piece
      ? gapToPiece(unit, piece)
      : TO_SHELTER[knownFact(match, shelterFact(match, unit, target, shelter)) ?? 'CONTACT'];
  };
  const isInReach = unit.input.weapons.some(({ range = Infinity }) => range >= distance);
  const sighting = match.measured
    ? isInReach && measuredSighting(match, unit, target)
    : knownFact(match, sightFact(unit, target));
  return withSighting(
    { distance, shelter, shelterDistance: shelter === 'NONE' ? undefined : toShelter() },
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
  const askIf = (aims: Aim[], ask: () => unknown): unknown =>
    isOn(now()) && (!aims.every(isOn) || differ(aims)) && ask();
  const protects = (shelter: Shelter): boolean =>
    shelter === 'TRENCH' ? !isOn({ ...now(), shelter, shelterDistance: TO_SHELTER.FAR }) : shelter !== 'NONE';
  const shelter = shelterOf(match, target, match.notes.flag('shelters') && sheltersFor(match, target).some(protects));
  if (shelter !== 'NONE') {
    // The fieldwork is no farther off than the men in it.
    const furthest = knownDistance(match, unit, target) ?? Infinity;
    const aims = Object.values(TO_SHELTER).map((each) => ({ ...now(), shelterDistance: Math.min(each, furthest) }));
    askIf(aims, () => askFact(match, shelterFact(match, unit, target, shelter)));
  }
  if (knownDistance(match, unit, target) === undefined) {
    askIf([{ ...now(), distance: LENGTH.most }, now()], () => distanceBetween(match, unit, target));
  }
  const sightings: Sighting[] =
    known(match, coverPenalty(unit)) === 0 ? ['UNSEEN', 'OPEN'] : ['UNSEEN', 'COVER', 'OPEN'];
  askIf(
    sightings.map((each) => withSighting(now(), target, each)),
    () => askFact(match, sightFact(unit, target)),
  );
  return now();
}
