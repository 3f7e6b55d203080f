import { gapTo } from '../../../engine/board/plane';
import { knownAbout, knownDistance, type Marker, type Resolved, sight, type TableQuestion } from '../../../engine/play';
import { ruleOn } from './figures';
import { bailOut } from './transport';
import type { Attack, Match, Played, Types } from './types';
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

/** The fields of a shot that are settled already. It never asks, and on a real table may lack the distance. */
export function knownView(match: Match, unit: Played, target: Played): Attack {
  const seen = sight(match, unit, target);
  if (!seen || !('table' in seen.view)) {
    const told = viewQuestions(match, unit, target).map((question) => knownAbout(match, unit, target, question));
    return told.reduce<Attack>((view, part) => ({ ...view, ...part }), {
      distance: knownDistance(match, unit, target),
    });
  }
  const { between, attackerIn, targetIn } = seen.view;
  const screens = match.markers.filter(({ key }) => key === 'smoke-screen').map(({ id }) => id);
  const throughSmokeScreen = [...between, ...attackerIn, ...targetIn].some(({ id = '' }) => screens.includes(id));
  return { ...seen.attack, throughSmokeScreen };
}

/** Changes the smoke on the table, and forgets what the players have said of it. */
export function changeSmoke(match: Match, markers: readonly Marker[]): void {
  match.markers = markers;
  match.known.forget((key) => key.startsWith('smoke-between'));
}

/** Runs an attack. The teams that it destroys or bails out are those whose bases are nearest to the attacker. */
export function strike(
  match: Match,
  unit: Played,
  target: Played,
  attack: Attack,
  atRisk = unit.bases,
): Resolved<Types> | undefined {
  const [before, active] = [target.bases, activeBases(target)];
  const passengers = match.passengersOf(target);
  const result = ruleOn(match, { input: { ...attack, passengers } });
  const struck = active.length - (target.input.teams - target.input.bailedOut);
  if (struck > 0 && !target.destroyed && target.bases[0] === before[0]) {
    const hit = active.toSorted((a, b) => gapTo(a, atRisk) - gapTo(b, atRisk)).slice(0, struck);
    const bases = [...active.filter((base) => !hit.includes(base)), ...before.slice(active.length), ...hit];
    target.bases = bases.slice(0, target.input.teams);
  }
  for (const { kind, unit: rider } of result?.moves ?? []) if (kind === 'BAIL_OUT') bailOut(match, rider);
  return result;
}
