// What lies between two units: worked out on a measured table, and asked of the players on a real one.
import { gapBetween } from '../../../engine/board/plane';
import { recordOf } from '../../../engine/core/lists';
import type { Base, Sight } from '../../../engine/movement';
import {
  askAbout,
  askFact,
  knownAbout,
  knownDistance,
  knownFact,
  matters,
  measure,
  type Request,
  sees,
  sight,
  type TableFact,
  type TableQuestion,
} from '../../../engine/play';
import { SPOTTING, spottingRange } from '../attack/to-hit';
import { open } from '../conventions';
import { Cover } from '../inputs/attack';
import type { Attack, Match, Played, Types } from './types';
import { isVehicle, parsed } from './units';

type Question = TableQuestion<Attack>;

/** A squad's cover is judged by so many of its men. */
const MEN_LOOKED_AT = 5;

const COVER: Question['answers'] = {
  OPEN: ['In the open', {}],
  SOFT: ['In soft cover', { cover: 'SOFT' }],
  HARD: ['In hard cover', { cover: 'HARD' }],
  BUILDING: ['In a building', { inBuilding: true }],
};

/** The side that is struck is asked with the cover, so that a shot at a vehicle takes no more answers than any other. */
function coverQuestion(unit: Played, target: Played, facing: 'WITH' | 'WITHOUT' | 'EITHER'): Question {
  const plain = Object.entries(COVER).filter(([name]) => name !== 'BUILDING' || !isVehicle(target));
  const faced = (['FRONT', 'SIDE', 'REAR'] as const).flatMap((side) =>
    plain.map(
      ([name, [label, fields]]) =>
        [`${name}_${side}`, [`${label}, from the ${side.toLowerCase()}`, { ...fields, facing: side }]] as const,
    ),
  );
  const answers = Object.fromEntries([...(facing === 'WITH' ? [] : plain), ...(facing === 'WITHOUT' ? [] : faced)]);
  const text = `How does ${unit.name} see ${target.name}?`;
  return { key: 'cover', text, answers: { ...answers, OUT_OF_SIGHT: ['Out of sight', { outOfSight: true }] } };
}

function otherQuestions(match: Match, unit: Played, target: Played): Question[] {
  const smoke: Question = {
    key: 'through-smoke',
    text: `Does smoke lie between ${unit.name} and ${target.name}?`,
    answers: { NO: ['No', {}], YES: ['Yes', { throughSmoke: true }] },
  };
  const arc: Question = {
    key: 'in-arc',
    text: `Is ${target.name} in the front arc of ${unit.name}?`,
    answers: { YES: ['Yes', { outOfArc: false }], NO: ['No', { outOfArc: true }] },
  };
  return match.markers.some(({ terrain }) => terrain === 'SMOKE') ? [arc, smoke] : [arc];
}

/** Asks how a target is covered, if that would change the shot, and gives the shot with the answer in it. */
export function askCover(match: Match, unit: Played, target: Played, shot: Attack, needsSight = true): Attack {
  const told = knownAbout(match, unit, target, coverQuestion(unit, target, 'EITHER'));
  const isSettled = told?.facing !== undefined || told?.outOfSight === true;
  const needsFacing = !isSettled && matters(match, { input: shot }, { input: { ...shot, facing: 'REAR' } });
  if (told && !needsFacing) return shot;
  const question = coverQuestion(unit, target, needsFacing ? 'WITH' : 'WITHOUT');
  const answers = Object.entries(question.answers).filter(([, [, { outOfSight }]]) => needsSight || !outOfSight);
  return askAbout(match, unit, target, { ...question, answers: Object.fromEntries(answers) }, shot);
}

/** A hidden unit may have been given away by any enemy, and not only by the one that shoots. */
function askIfGivenAway(match: Match, target: Played, shot: Attack): void {
  const { length } = match.referee;
  const text = `Are enemy troops or a Recce vehicle within ${length(SPOTTING.troops)} of ${target.name}, or another enemy vehicle within ${length(SPOTTING.vehicles)}?`;
  const request = (seen: string): Request => ({ input: { ...shot, target: target.with({ hidden: seen === 'NO' }) } });
  const fact = { player: match.opponentOf(target.player), key: 'given-away', text, about: [target], request };
  if (askFact(match, { ...fact, answers: { NO: 'No', YES: 'Yes' } }) === 'YES') reveal(match, target);
}

/** Asks whatever about a real table would change this shot. */
export function askView(match: Match, unit: Played, target: Played, shot: Attack): void {
  // What could bar the shot outright comes first, and then its cover no longer matters.
  const clear = otherQuestions(match, unit, target).reduce(
    (soFar, question) => askAbout(match, unit, target, question, soFar),
    shot,
  );
  const seen = askCover(match, unit, target, clear);
  if (target.input.hidden && match.enemiesOf(target).length > 1) askIfGivenAway(match, target, seen);
}

/** How well covered a sighting is, from 0 for the open. A man who cannot be seen counts as in hard cover. */
function shelterOf(seen: Sight | undefined): number {
  const { cover, inBuilding, outOfSight } = recordOf(seen?.attack);
  return inBuilding ? Cover.values.length : Cover.values.findIndex((each) => each === (outOfSight ? 'HARD' : cover));
}

/**
 * On a measured table. The target has the cover that at least half of its men have. Unless it is looked at
 * `closely`, or where `to` puts it somewhere else, one man stands for all.
 */
export function measuredView(match: Match, unit: Played, target: Played, closely: boolean, to?: Base): Attack {
  const seen = sight(match, unit, target, { to });
  if (!seen || !('table' in seen.view)) return { outOfSight: true, distance: 0 };
  const { from } = seen.view;
  if (to || !closely || !seen.visible || target.bases.length < 2) return { ...seen.attack };
  const stride = Math.ceil(target.bases.length / MEN_LOOKED_AT);
  const shelters = target.bases
    .toSorted((a, b) => gapBetween(a, from) - gapBetween(b, from))
    .filter((_, index) => index % stride === 0)
    .map((man) => shelterOf(sight(match, unit, target, { from, to: man })))
    .sort();
  const cover = Cover.values[shelters[shelters.length >> 1] ?? 0];
  return { ...seen.attack, cover: cover ?? 'HARD', inBuilding: cover === undefined };
}

/** The fields of a shot that are settled already. It never asks, and on a real table may lack the distance. */
export function knownView(match: Match, unit: Played, target: Played, closely = true): Attack {
  if (match.measured) return measuredView(match, unit, target, closely);
  return [coverQuestion(unit, target, 'EITHER'), ...otherQuestions(match, unit, target)].reduce<Attack>(
    (view, question) => ({ ...view, ...knownAbout(match, unit, target, question) }),
    { distance: knownDistance(match, unit, target) },
  );
}

function spotting(unit: Played, target: Played): TableFact<Types, 'YES' | 'NO'> {
  const text = `Does a friend of ${unit.name} see ${target.name}, to spot for it?`;
  return { player: unit.player, key: 'spotted', text, about: [unit, target], answers: { YES: 'Yes', NO: 'No' } };
}

/** Whether somebody spots for indirect fire at a target that the firer cannot see. Until a real table is asked, yes. */
export function isSpotted(match: Match, unit: Played, target: Played, asks = false): boolean {
  const friends = match.friendsOf(unit);
  if (friends.length === 0 || !match.referee.choose(open.spotters)) return false;
  if (!match.measured) return (asks ? askFact : knownFact)(match, spotting(unit, target)) !== 'NO';
  // The nearest friends are the likeliest to see it.
  const gaps = new Map(friends.map((friend) => [friend, measure(match, friend, target) ?? 0]));
  friends.sort((a, b) => (gaps.get(a) ?? 0) - (gaps.get(b) ?? 0));
  return friends.some((friend) => sees(match, friend, target));
}

function reveal(match: Match, unit: Played): void {
  match.update(unit, { hidden: undefined });
  match.tell('revealed', `${unit.name} is no longer hidden.`, { unit });
}

/** Gives away each hidden unit that an enemy is known to have come near. */
export function revealHidden(match: Match): void {
  for (const unit of match.units.filter(({ onTable, input }) => onTable && input.hidden)) {
    const isNear = (enemy: Played): boolean =>
      (knownDistance(match, unit, enemy) ?? Infinity) <= spottingRange(parsed(match, enemy), match.referee);
    if (match.enemiesOf(unit).some(isNear)) reveal(match, unit);
  }
}
