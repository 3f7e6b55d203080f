// What lies between two units: worked out on a measured table, and asked of the players on a real one.
import {
  askFact,
  distanceBetween,
  figure,
  knownDistance,
  knownFact,
  matters,
  sight,
  type TableFact,
} from '../../../engine/play';
import { MOST_COVER } from '../inputs/kinds';
import { type CoverKind, coverSeen, type Shelter } from '../movement/sight';
import { foesOf } from './contact';
import type { Attack, Match, Types } from './types';

export interface Seen extends Shelter {
  readonly outOfSight?: boolean;
}

/** Each answer's label, and what it says of the view. */
type Answers = Readonly<Record<string, readonly [string, Seen]>>;

const LINE_OF_FIRE: Answers = {
  CLEAR: ['Nothing', {}],
  LIGHT: ['Cover', { intervening: 'LIGHT' }],
  HEAVY: ['Heavy Cover', { intervening: 'HEAVY' }],
  UNITS: ['Another unit', { units: 'UNITS' }],
  LIGHT_AND_UNITS: ['Cover and another unit', { intervening: 'LIGHT', units: 'UNITS' }],
  HEAVY_AND_UNITS: ['Heavy Cover and another unit', { intervening: 'HEAVY', units: 'UNITS' }],
  HIDDEN: ['Something that puts it out of sight', { outOfSight: true }],
};

const GROUND: Answers = {
  OPEN: ['In the open', {}],
  LIGHT: ['In cover', { occupied: 'LIGHT' }],
  HEAVY: ['In Heavy Cover', { occupied: 'HEAVY' }],
};

const BONUSES: Readonly<Record<CoverKind, { readonly key: string; readonly text: string }>> = {
  LIGHT: { key: 'cover-bonus', text: 'What bonus does ordinary cover give?' },
  HEAVY: { key: 'heavy-cover-bonus', text: 'What bonus does Heavy Cover give?' },
  UNITS: { key: 'unit-cover-bonus', text: 'What cover bonus does a unit in the way give?' },
};

interface Question extends TableFact<Types, string> {
  readonly meanings: Answers;
}

function questionOf(asked: Omit<Question, 'answers'>): Question {
  return {
    ...asked,
    answers: Object.fromEntries(Object.entries(asked.meanings).map(([name, [label]]) => [name, label])),
  };
}

function lineOfFire({ attacker, target }: Attack): Question {
  const text = `What lies between ${attacker.name} and ${target.name}?`;
  return questionOf({
    player: attacker.player,
    key: 'line-of-fire',
    text,
    about: [attacker, target],
    meanings: LINE_OF_FIRE,
  });
}

function groundUnder({ attacker, target }: Attack): Question {
  const text = `Where does ${target.name} stand?`;
  return questionOf({ player: attacker.player, key: 'cover', text, about: [target], meanings: GROUND });
}

/** Any unit that moves or falls may open or close a line between two others. */
export function forgetLinesOfFire(match: Match): void {
  match.known.forget((key) => key.startsWith('line-of-fire'));
}

/** The view as far as it is settled already. It never asks. In a melee only the ground under the target counts. */
export function knownView(match: Match, attack: Attack, referee = match.referee): Seen {
  const seen = sight(match, attack.attacker, attack.target);
  const told = (question: Question): Seen | undefined => question.meanings[knownFact(match, question) ?? '']?.[1];
  const view =
    seen && 'table' in seen.view
      ? { ...coverSeen(seen.view, referee), outOfSight: !seen.visible }
      : { ...told(lineOfFire(attack)), ...told(groundUnder(attack)) };
  return attack.kind === 'MELEE' ? { occupied: view.occupied } : view;
}

/** The attack with that view in it. `unknown` stands for any bonus that the players have yet to give. */
export function withView(
  match: Match,
  attack: Attack,
  seen: Seen,
  unknown: (kind: CoverKind) => number = () => 0,
): Attack {
  const worth = (kind?: CoverKind): number | undefined =>
    kind && (match.notes.number(BONUSES[kind].key) ?? unknown(kind));
  return {
    ...attack,
    distance:
      attack.kind === 'MELEE' ? undefined : (knownDistance(match, attack.attacker, attack.target) ?? attack.distance),
    outOfSight: seen.outOfSight,
    occupiedCover: worth(seen.occupied),
    interveningCover: worth(seen.intervening),
    unitCover: worth(seen.units),
    transportCover: worth(attack.targetTransport && 'HEAVY'),
  };
}

/** Asks, once a game, what each kind of cover is worth that would change this attack. */
function askBonuses(match: Match, attack: Attack, seen: Seen): void {
  for (const kind of new Set([
    seen.occupied,
    seen.intervening,
    seen.units,
    attack.targetTransport && ('HEAVY' as const),
  ])) {
    if (!kind || match.notes.has(BONUSES[kind].key)) continue;
    const tried = [0, MOST_COVER].map((bonus) => withView(match, attack, seen, (each) => (each === kind ? bonus : 0)));
    if (matters(match, ...tried.map((input) => ({ input }))))
      figure(match, { player: attack.target.player, ...BONUSES[kind] }, { least: 0, most: MOST_COVER, whole: true });
  }
}

/** Unless it is sure to matter, the question is asked only if its answers would be ruled differently. */
function answered(match: Match, attack: Attack, seen: Seen, question: Question, isSureToMatter = false): Seen {
  if (match.measured) return seen;
  const given = (name: string): Seen => ({ ...seen, ...question.meanings[name]?.[1] });
  // Ordinary cover is worth no more than Heavy Cover.
  const most = (kind: CoverKind): number =>
    (kind === 'LIGHT' ? match.notes.number(BONUSES.HEAVY.key) : undefined) ?? MOST_COVER;
  const request = (name: string): { input: Attack } => ({ input: withView(match, attack, given(name), most) });
  return given(askFact(match, isSureToMatter ? question : { ...question, request }));
}

/** Nothing lies between two units that are in melee. */
export function askLineOfFire(match: Match, attack: Attack, needsSight: boolean): Seen {
  const seen = knownView(match, attack);
  if (foesOf(match, attack.attacker).includes(attack.target)) return seen;
  return answered(match, attack, seen, lineOfFire(attack), needsSight);
}

/** The attack with all of the target's cover in it. */
export function askCover(match: Match, attack: Attack, seen: Seen): Attack {
  askBonuses(match, attack, seen);
  const whole = answered(match, attack, seen, groundUnder(attack));
  askBonuses(match, attack, whole);
  // An amendment since the range was given takes it back.
  if (attack.kind !== 'MELEE') distanceBetween(match, attack.attacker, attack.target);
  return withView(match, attack, whole);
}
