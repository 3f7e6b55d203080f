// What the players of a real table have said about a unit's hex. It holds against every attacker, until the unit moves.
import { askFact, choose, knownFact, type Marker, rememberFact, type TableFact } from '../../../engine/play';
import { addMarker, fortificationOf, markersOf, MOST_MARKERS } from './markers';
import type { Match, Played, Types } from './types';

const GROUNDS = { NONE: 'Open ground', NORMAL: 'Cover or rubble', BUILDING: 'An intact building' };
type Ground = keyof typeof GROUNDS;

const isGround = (answer: string): answer is Ground => Object.hasOwn(GROUNDS, answer);

export function groundFact(unit: Played): TableFact<Types, Ground> {
  const text = `What terrain is ${unit.name} in, fortifications aside?`;
  return { player: unit.player, key: 'terrain', text, about: [unit], answers: GROUNDS };
}

export const knownGround = (match: Match, unit: Played): Ground | undefined => knownFact(match, groundFact(unit));

export const mayBeIndoors = (match: Match, unit: Played): boolean =>
  unit.input.type !== 'AIRCRAFT' && (knownGround(match, unit) ?? 'BUILDING') === 'BUILDING';

const standingWalls = (match: Match): Marker[] =>
  markersOf(match, 'fortification').filter((wall) => fortificationOf(match, wall).strength > 0);

/** Its answer is a fortification's id, or else the terrain. */
function shelterFact(match: Match, unit: Played): TableFact<Types, string> {
  const answers = { ...GROUNDS, ...Object.fromEntries(standingWalls(match).map(({ id, label }) => [id, label])) };
  return { player: unit.player, key: 'cover', text: `What does ${unit.name} stand in?`, about: [unit], answers };
}

export const isShelterKnown = (match: Match, unit: Played): boolean =>
  knownFact(match, shelterFact(match, unit)) !== undefined;

export function knownWall(match: Match, unit: Played): Marker | undefined {
  const answer = knownFact(match, shelterFact(match, unit));
  return match.markers.find(({ id }) => id === answer);
}

export function rememberGround(match: Match, unit: Played, ground: Ground): void {
  rememberFact(match, groundFact(unit), ground);
  if (!knownWall(match, unit)) rememberFact(match, shelterFact(match, unit), ground);
}

/**
 * Asks what a unit stands in, unless that is known. If `looker` must see it, that player is asked, and may answer instead
 * that it cannot, which gives false. A fortification of the scenery becomes a marker, so that it wears down like any other.
 */
export function askGround(match: Match, unit: Played, looker?: Played): boolean {
  if (isShelterKnown(match, unit)) return true;
  const fact = shelterFact(match, unit);
  const answers = {
    ...fact.answers,
    ...(match.markers.length < MOST_MARKERS && { FORTIFICATION: 'A fortification of the scenery' }),
    ...(looker && { OUT_OF_SIGHT: `${looker.name} cannot see it` }),
  };
  const options = Object.entries(answers).map(([name, label]) => ({ key: 'answer', name, label, value: name }));
  const { player } = looker ?? unit;
  const answer = choose(match, { ...fact, player, unit: looker ?? unit }, options) ?? 'NONE';
  if (answer === 'OUT_OF_SIGHT') return false;
  if (isGround(answer)) {
    rememberGround(match, unit, answer);
  } else {
    rememberFact(match, fact, answer === 'FORTIFICATION' ? addMarker(match, answer, {}).id : answer);
    askFact(match, { ...groundFact(unit), player });
  }
  return true;
}
