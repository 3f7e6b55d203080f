import { along, type Point, type Ring, turned } from '../../../engine/board/plane';
import {
  askFact,
  knownDistance,
  knownFact,
  type Marker,
  type Request,
  type Resolved,
  rounded,
  sight,
  type TableFact,
} from '../../../engine/play';
import { ruleOn } from './figures';
import { bailOut } from './transport';
import type { Attack, Match, Played, Types } from './types';
import { activeBases, gapTo } from './units';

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

/** A question about a real table: each answer's label, and what it puts in the attack. */
export interface TableQuestion {
  readonly key: string;
  readonly text: string;
  readonly answers: Readonly<Record<string, readonly [string, Attack]>>;
}

function factOf({ key, text, answers }: TableQuestion, unit: Played, target: Played): TableFact<Types, string> {
  const labels = Object.fromEntries(Object.entries(answers).map(([name, [label]]) => [name, label]));
  return { player: unit.player, key, text, about: [unit, target], answers: labels };
}

/** Asks a question unless no answer would change the attack, and gives the attack with that answer in it. */
export function askAbout(match: Match, unit: Played, target: Played, question: TableQuestion, attack: Attack): Attack {
  const answered = (name: string): Attack => ({ ...attack, ...question.answers[name]?.[1] });
  const request = (name: string): Request => ({ input: answered(name) });
  return answered(askFact(match, { ...factOf(question, unit, target), request }));
}

export function arcQuestion(unit: Played, target: Played): TableQuestion {
  return { key: 'arc', text: `Is ${target.name} wholly in front of ${unit.name}?`, answers: ARC };
}

export function facingQuestion(unit: Played, target: Played): TableQuestion {
  return { key: 'facing', text: `Which side of ${target.name} is towards ${unit.name}?`, answers: FACING };
}

export function viewQuestions(match: Match, unit: Played, target: Played): TableQuestion[] {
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
    const told = viewQuestions(match, unit, target).map(
      (question) => question.answers[knownFact(match, factOf(question, unit, target)) ?? '']?.[1],
    );
    return told.reduce<Attack>((view, part) => ({ ...view, ...part }), {
      distance: knownDistance(match, unit, target),
    });
  }
  const { between, attackerIn, targetIn } = seen.view;
  const screens = match.markers.filter(({ key }) => key === 'smoke-screen').map(({ id }) => id);
  const throughSmokeScreen = [...between, ...attackerIn, ...targetIn].some(({ id = '' }) => screens.includes(id));
  return { ...seen.attack, throughSmokeScreen };
}

/** A rectangle about a point, with its length along `direction`. */
export function boxRound(centre: Point, direction: Point, length: number, width: number): Ring {
  const across = turned(direction, Math.PI / 2);
  const corner = (ahead: number, aside: number): Point =>
    rounded(along(along(centre, direction, (ahead * length) / 2), across, (aside * width) / 2));
  return [corner(1, 1), corner(-1, 1), corner(-1, -1), corner(1, -1)];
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
