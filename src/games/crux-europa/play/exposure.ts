import { type Hex, HEX_SIDES, type HexSide } from '../../../engine/board/hexes';
import { itemAt } from '../../../engine/core/lists';
import {
  about,
  askFact,
  distanceBetween,
  knownDistance,
  knownFact,
  type Marker,
  type Request,
  type TableFact,
  yesOrNo,
} from '../../../engine/play';
import { Cover, type Exposure } from '../inputs/attack';
import type { Sighting } from '../movement/sight';
import { withoutEffects } from '../unit';
import { isUrban, sighting } from './board';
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

const UNSEEN = 'OUT_OF_SIGHT';

/** The question of a real table: what shelters the target, from an attacker or from a charge. */
function shelterFact(match: Match, target: Played, attacker?: Played, withSight = false): TableFact<Types, string> {
  const walls = markersOf(match, 'fortification').filter((wall) => fortificationOf(match, wall).strength > 0);
  return {
    player: (attacker ?? target).player,
    key: withSight ? 'sight' : 'cover',
    text: `What shelters ${target.name}${attacker ? ` from ${attacker.name}` : ''}?`,
    about: attacker ? [attacker, target] : [target],
    answers: {
      NONE: 'Nothing',
      NORMAL: 'Cover or rubble',
      BUILDING: 'An intact building',
      ...(attacker && isUrban(match) && { SAME_BUILDING: 'A building that both are in' }),
      FORTIFICATION: 'A fortification of the scenery, facing the attack',
      ...Object.fromEntries(walls.map(({ id, label }) => [id, `${label}, facing the attack`])),
      ...(withSight && { [UNSEEN]: 'It is out of sight' }),
    },
  };
}

function sheltered(match: Match, unit: Played, answer: string): Exposed {
  const wall = match.markers.find(({ id }) => id === answer);
  const sameBuilding = answer === 'SAME_BUILDING';
  const cover = sameBuilding ? 'BUILDING' : Cover.values.find((each) => each === answer);
  const fortification = wall && { ...fortificationOf(match, wall), facings: undefined };
  return {
    unit,
    wall,
    exposure: { cover, fortification, sameBuilding, outOfSight: answer === UNSEEN, urban: isUrban(match) },
  };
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

/** How the target stands, as far as is known without asking. What is not known is taken to favour the attacker. */
export function knownExposure(match: Match, attacker: Played, target: Played, to?: Hex): Exposed {
  const seen = sighting(match, attacker, target, { to });
  if (seen) return exposedOnBoard(match, target, seen);
  const answer = knownFact(match, shelterFact(match, target, attacker, true)) ?? 'NONE';
  return withExposure(sheltered(match, target, answer), {
    distance: knownDistance(match, attacker, target) ?? 0,
    direction: notFacing(target),
  });
}

function askFlag(
  match: Match,
  key: string,
  text: string,
  units: readonly Played[],
  request?: (holds: boolean) => Request,
): boolean {
  const answers = { NO: 'No', YES: 'Yes' };
  const fact = { player: itemAt(units, 0).player, key, text, about: units, answers };
  return askFact(match, { ...fact, request: request && ((answer) => request(answer === 'YES')) }) === 'YES';
}

function askDirection(match: Match, target: Played, attacker?: Played): HexSide | undefined {
  const { blockFacing } = target.input;
  if (!blockFacing) return undefined;
  const text = `Does the attack come through the side that the shields of ${target.name} face (${sideInWords(blockFacing)})?`;
  return askFlag(match, 'facing', text, attacker ? [attacker, target] : [target]) ? blockFacing : notFacing(target);
}

export const sideInWords = (side: HexSide): string => side.toLowerCase().replace('_', '-');

/** On a real table: what shelters a unit that a blast has caught. */
export function askShelter(match: Match, target: Played, attacker?: Played): Exposed {
  const seen = attacker && knownFact(match, shelterFact(match, target, attacker, true));
  const answer = seen !== undefined && seen !== UNSEEN ? seen : askFact(match, shelterFact(match, target, attacker));
  return withExposure(sheltered(match, target, answer), { direction: askDirection(match, target, attacker) });
}

/** On a real table: smoke in the way, and the attacker's height, each asked only if it would change the ruling. */
export function askLineOfFire(
  { match, unit }: Actor,
  exposed: Exposed,
  request: (exposed: Exposed) => Request,
): Exposed {
  const isSmoky = match.markers.some((marker) => pieceOf(match, marker, '')?.kind === 'SMOKE');
  const smoke = `Does the line of fire from ${unit.name} to ${exposed.unit.name} touch smoke?`;
  const throughSmoke =
    isSmoky &&
    askFlag(match, 'smoke', smoke, [unit, exposed.unit], (holds) =>
      request(withExposure(exposed, { throughSmoke: holds })),
    );
  const height = `Is ${unit.name} in an intact building of two storeys or more?`;
  const elevated =
    isUrban(match) &&
    askFlag(match, 'elevated', height, [unit], (holds) => request(withExposure(exposed, { elevated: holds })));
  return withExposure(exposed, { throughSmoke, elevated });
}

/** How the target stands, asking what must be asked. Undefined, and the players told, if the attack proves not to be allowed. */
export function askExposure(actor: Actor, target: Played, request: (exposed: Exposed) => Request): Exposed | undefined {
  const { match, unit } = actor;
  const distance = distanceBetween(match, unit, target);
  const known = knownExposure(match, unit, target);
  if (!completed(actor, request(known))) return undefined;
  if (match.board) return knownExposure(match, unit, target);
  const supposing = (answer: string): Exposed =>
    withExposure(sheltered(match, target, answer), { distance, direction: notFacing(target) });
  const answer = askFact(match, {
    ...shelterFact(match, target, unit, true),
    request: (each) => request(supposing(each)),
  });
  if (!completed(actor, request(supposing(answer)))) return undefined;
  const shelter =
    answer === UNSEEN
      ? askShelter(match, target, unit)
      : withExposure(supposing(answer), { direction: askDirection(match, target, unit) });
  return askLineOfFire(actor, withExposure(shelter, { distance, outOfSight: answer === UNSEEN }), request);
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
