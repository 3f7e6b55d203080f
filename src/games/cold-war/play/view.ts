import { gapTo } from '../../../engine/board/plane';
import type { Base } from '../../../engine/movement';
import { knownAbout, knownDistance, type Marker, sight, type TableQuestion } from '../../../engine/play';
import type { Attack, Match, Played } from './types';
import { activeBases } from './units';

// What lies between two units: worked out on a measured table, and asked of the players on a real one.

const COVER = {
  OPEN: ['In the open', {}],
  CONCEALED: ['Concealed', { concealed: true }],
  BULLETPROOF: ['Concealed, in bulletproof cover', { concealed: true, bulletproofCover: true }],
  FRIENDS: ['Behind friendly teams', { overFriends: true }],
  HIDDEN: ['Out of sight', { outOfSight: true }],
} as const;
const FACING = { FRONT: ['The front', {}], SIDE: ['The side or rear', { facing: 'SIDE' }] } as const;
const ARC = { AHEAD: ['Yes', {}], OUT_OF_ARC: ['No', { outOfArc: true }] } as const;
const SMOKE = {
  CLEAR: ['None', {}],
  MARKER: ['A smoke marker', { throughSmoke: true }],
  SCREEN: ['A smoke screen', { throughSmokeScreen: true }],
} as const;

export function arcQuestion(unit: Played, target: Played): TableQuestion<Attack> {
  return { key: 'arc', text: `Is ${target.name} wholly in front of ${unit.name}?`, answers: ARC };
}

export function facingQuestion(unit: Played, target: Played): TableQuestion<Attack> {
  return { key: 'facing', text: `Which side of ${target.name} is towards ${unit.name}?`, answers: FACING };
}

export function viewQuestions(match: Match, unit: Played, target: Played): TableQuestion<Attack>[] {
  const { FRIENDS, ...fromTheAir } = COVER;
  const onGround = unit.input.type === 'AIRCRAFT' ? fromTheAir : { ...fromTheAir, FRIENDS };
  const answers = target.input.type === 'AIRCRAFT' ? { OPEN: COVER.OPEN, HIDDEN: COVER.HIDDEN } : onGround;
  const cover = { key: 'cover', text: `How does ${unit.name} see ${target.name}?`, answers };
  const smoke = {
    key: 'smoke-between',
    text: `What smoke lies between ${unit.name} and ${target.name}?`,
    answers: SMOKE,
  };
  const isSmoky = match.markers.some(({ terrain }) => terrain === 'SMOKE');
  return [cover, ...(isSmoky ? [smoke] : []), arcQuestion(unit, target), facingQuestion(unit, target)];
}

/** The bases of the teams that can act and have not fired in this step, nearest to the target first. */
export function basesYetToFire(unit: Played, target: Played): Base[] {
  return activeBases(unit)
    .filter((_, index) => !unit.notes.list('spent').includes(String(index)))
    .sort((a, b) => gapTo(a, target.bases) - gapTo(b, target.bases));
}

/** On a measured table: the fields of a shot by one of the unit's teams or, with none given, by the nearest that sees. */
export function viewFrom(match: Match, unit: Played, target: Played, from?: Base): Attack {
  const seen = sight(match, unit, target, from && { from });
  if (!seen || !('table' in seen.view)) return { outOfSight: true, distance: 0 };
  const { between, attackerIn, targetIn } = seen.view;
  const screens = match.markers.filter(({ key }) => key === 'smoke-screen').map(({ id }) => id);
  const throughSmokeScreen = [...between, ...attackerIn, ...targetIn].some(({ id = '' }) => screens.includes(id));
  return { ...seen.attack, throughSmokeScreen };
}

/** The view of the nearest team that has yet to fire and has a clear shot, if any has. */
function measuredView(match: Match, unit: Played, target: Played): Attack {
  const isHindered = ({ outOfSight, overFriends, throughSmokeScreen }: Attack): boolean =>
    [outOfSight, overFriends, throughSmokeScreen].includes(true);
  const bases = basesYetToFire(unit, target);
  let best = bases.length === unit.bases.length ? viewFrom(match, unit, target) : undefined;
  if (best && (best.outOfSight === true || !isHindered(best))) return best;
  for (const base of bases) {
    const view = viewFrom(match, unit, target, base);
    if (!isHindered(view)) return view;
    if (!best || best.outOfSight) best = view;
  }
  return best ?? viewFrom(match, unit, target);
}

/** The fields of a shot that are settled already. It never asks, and on a real table may lack the distance. */
export function knownView(match: Match, unit: Played, target: Played): Attack {
  if (match.measured) return measuredView(match, unit, target);
  const told = viewQuestions(match, unit, target).map((question) => knownAbout(match, unit, target, question));
  return told.reduce<Attack>((view, part) => ({ ...view, ...part }), { distance: knownDistance(match, unit, target) });
}

/** Changes the smoke on the table, and forgets what the players have said of it. */
export function changeSmoke(match: Match, markers: readonly Marker[]): void {
  match.markers = markers;
  match.known.forget((key) => key.startsWith('smoke-between'));
}
