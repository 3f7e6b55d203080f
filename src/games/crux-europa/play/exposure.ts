import { type Hex, HEX_SIDES, type HexSide } from '../../../engine/board/hexes';
import { itemAt } from '../../../engine/core/lists';
import {
  about,
  askFact,
  distanceBetween,
  knownDistance,
  knownFact,
  type Marker,
  matters,
  rememberFact,
  type Request,
  type TableFact,
  yesOrNo,
} from '../../../engine/play';
import { sightBlockers } from '../conventions';
import type { Exposure } from '../inputs/attack';
import type { Sighting } from '../movement/sight';
import { FULL_STRENGTH } from '../rules/fortifications';
import { withoutEffects } from '../unit';
import { isUrban, sighting } from './board';
import { askGround, isShelterKnown, knownGround, knownWall, mayBeIndoors, rememberGround } from './ground';
import { fortificationOf, liesIn, markersOf, pieceOf } from './markers';
import { completed } from './rulings';
import type { Actor, Match, Played, Types } from './types';
import { hiddenBy } from './units';

/** A unit as an attack finds it. */
export interface Exposed {
  readonly unit: Played;
  readonly exposure: Partial<Sighting> & Partial<Pick<Exposure, 'fromImpact' | 'shots'>>;
  /** The fortification that shelters it, whose wear is followed. */
  readonly wall?: Marker;
}

export function exposedOnBoard(match: Match, unit: Played, exposure: Exposed['exposure']): Exposed {
  const guards = (wall: Marker): boolean => {
    const { strength, facings } = fortificationOf(match, wall);
    return liesIn(wall, unit.hex) && strength > 0 && (facings?.some((side) => side === exposure.direction) ?? true);
  };
  // An attack from within the hex comes through no side, and so past any shields.
  const direction = exposure.direction ?? notFacing(unit);
  return {
    unit,
    exposure: { ...exposure, direction },
    wall: exposure.fortification && markersOf(match, 'fortification').find(guards),
  };
}

export function withExposure(exposed: Exposed, more: Exposed['exposure']): Exposed {
  return { ...exposed, exposure: { ...exposed.exposure, ...more } };
}

const notFacing = ({ input }: Played): HexSide | undefined =>
  input.blockFacing && HEX_SIDES.find((side) => side !== input.blockFacing);

export const sideInWords = (side: HexSide): string => side.toLowerCase().replace('_', '-');

/** A yes or no about a real table, and what a yes adds to the attack. */
interface Question extends TableFact<Types, 'NO' | 'YES'> {
  readonly ifSo: Exposed['exposure'];
}

type Questions = readonly (Question | false | undefined)[];

function question(key: string, units: readonly Played[], text: string, ifSo: Question['ifSo']): Question {
  return { player: itemAt(units, 0).player, key, text, about: units, answers: { NO: 'No', YES: 'Yes' }, ifSo };
}

/** Nothing comes between neighbouring hexes, or blocks sight to or from an aircraft. */
function sightQuestion(match: Match, attacker: Played, target: Played): Question | false {
  const units = [attacker, target];
  return (
    (knownDistance(match, attacker, target) ?? Infinity) > 1 &&
    units.every(({ input }) => input.type !== 'AIRCRAFT') &&
    match.referee.choose(sightBlockers).length > 0 &&
    question('sight', units, `Is ${target.name} out of the sight of ${attacker.name}?`, { outOfSight: true })
  );
}

/** What depends on where the attack comes from. A charge has no attacker. */
function shelterQuestions(match: Match, target: Played, attacker?: Played): Questions {
  const units = attacker ? [attacker, target] : [target];
  const comes = `Does ${attacker ? `the attack of ${attacker.name}` : 'the blast'} reach ${target.name} through`;
  const [wall, { blockFacing: direction }] = [knownWall(match, target), target.input];
  return [
    wall &&
      question('guarded', units, `${comes} a side that ${wall.label} guards?`, {
        fortification: { ...fortificationOf(match, wall), facings: undefined },
      }),
    direction &&
      question('facing', units, `${comes} the side that its shields face (${sideInWords(direction)})?`, { direction }),
    attacker &&
      knownGround(match, target) === 'BUILDING' &&
      isUrban(match) &&
      mayBeIndoors(match, attacker) &&
      question('same-building', units, `Is ${attacker.name} in the same building as ${target.name}?`, {
        sameBuilding: true,
      }),
  ];
}

function lineQuestions(match: Match, attacker: Played, target: Played): Questions {
  const { name } = attacker;
  return [
    match.markers.some((marker) => pieceOf(match, marker, '')?.kind === 'SMOKE') &&
      question('smoke', [attacker, target], `Does the line of fire from ${name} to ${target.name} touch smoke?`, {
        throughSmoke: true,
      }),
    isUrban(match) &&
      mayBeIndoors(match, attacker) &&
      question('elevated', [attacker], `Is ${name} in an intact building of two storeys or more?`, { elevated: true }),
  ];
}

/** Asks each question, unless it has been answered or the request shows that it would not change the ruling. */
function answering(
  match: Match,
  start: Exposed,
  questions: Questions,
  request?: (exposed: Exposed) => Request,
): Exposed {
  return questions.reduce((exposed, asked) => {
    if (!asked) return exposed;
    const given = (answer: string): Exposed => (answer === 'YES' ? withExposure(exposed, asked.ifSo) : exposed);
    return given(askFact(match, { ...asked, request: request && ((answer) => request(given(answer))) }));
  }, start);
}

/** The target in what the players have said that it stands in. */
function inKnownGround(match: Match, unit: Played, distance?: number): Exposed {
  const exposure = { cover: knownGround(match, unit), distance, direction: notFacing(unit), urban: isUrban(match) };
  return { unit, wall: knownWall(match, unit), exposure };
}

/** How the target stands, as far as is known without asking. What is not known is taken to be no. */
export function knownExposure(match: Match, attacker: Played, target: Played, to?: Hex): Exposed {
  const seen = sighting(match, attacker, target, { to });
  if (seen) return exposedOnBoard(match, target, seen);
  return [
    sightQuestion(match, attacker, target),
    ...shelterQuestions(match, target, attacker),
    ...lineQuestions(match, attacker, target),
  ].reduce(
    (exposed, asked) => (asked && knownFact(match, asked) === 'YES' ? withExposure(exposed, asked.ifSo) : exposed),
    inKnownGround(match, target, knownDistance(match, attacker, target) ?? 0),
  );
}

/** On a real table: what shelters a unit that a blast has caught. A charge in its own hex comes through no side. */
export function askShelter(match: Match, target: Played, fromImpact: number, attacker?: Played): Exposed {
  askGround(match, target);
  const questions = (attacker ?? fromImpact > 0) ? shelterQuestions(match, target, attacker) : [];
  const exposed = answering(match, withExposure(inKnownGround(match, target), { fromImpact }), questions);
  // The next charge will lie somewhere else.
  if (!attacker) match.known.forget((key) => /^(guarded|facing)\|\d+\|$/.test(key));
  return exposed;
}

/** On a real table: smoke in the way, and the attacker's height. */
export function askLineOfFire({ match, unit }: Actor, start: Exposed, request: (exposed: Exposed) => Request): Exposed {
  const exposed = answering(match, start, lineQuestions(match, unit, start.unit), request);
  if (exposed.exposure.elevated) rememberGround(match, unit, 'BUILDING');
  return exposed;
}

/** Asks whether the target can be seen and what it stands in, as one question where both are open and both matter. */
function askSightAndGround({ match, unit }: Actor, bare: Exposed, request: (exposed: Exposed) => Request): void {
  const target = bare.unit;
  const counts = (more: Exposed['exposure']): boolean =>
    matters(match, request(bare), request(withExposure(bare, more)));
  const sight = sightQuestion(match, unit, target);
  const looks = sight && knownFact(match, sight) === undefined && counts(sight.ifSo);
  const asksGround =
    target.input.type !== 'AIRCRAFT' &&
    !isShelterKnown(match, target) &&
    counts({ cover: 'NORMAL', fortification: { strength: FULL_STRENGTH, struck: false } });
  const isSeen = asksGround && askGround(match, target, looks ? unit : undefined);
  if (!looks) return;
  const answer = asksGround ? (isSeen ? 'NO' : 'YES') : askFact(match, sight);
  for (const fact of [sight, { ...sight, about: [target, unit] }]) rememberFact(match, fact, answer);
}

/** How the target stands, asking what must be asked. Undefined, and the players told, if the attack proves not to be allowed. */
export function askExposure(actor: Actor, target: Played, request: (exposed: Exposed) => Request): Exposed | undefined {
  const { match, unit } = actor;
  distanceBetween(match, unit, target);
  const known = (): Exposed => knownExposure(match, unit, target);
  if (!completed(actor, request(known()))) return undefined;
  if (match.board) return known();
  askSightAndGround(actor, known(), request);
  if (!completed(actor, request(known()))) return undefined;
  return askLineOfFire(actor, answering(match, known(), shelterQuestions(match, target, unit), request), request);
}

/** The manual leaves it to the referee whether a hidden unit has been found. One that has is hidden no longer. */
export function isFound({ match, unit }: Actor, target: Played): boolean {
  const hiding = hiddenBy(match, target);
  if (hiding.length === 0) return true;
  const text = `${target.name} is hidden. Does the referee say that ${unit.name} has found it?`;
  if (!yesOrNo(match, about(unit, 'found', text))) return false;
  match.replace(target, withoutEffects(target.input, hiding, match.referee));
  match.tell('found', `${unit.name} finds ${target.name}.`, { unit, target });
  return true;
}
