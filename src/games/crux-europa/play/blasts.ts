import type { Hex } from '../../../engine/board/hexes';
import { LIMITS } from '../../../engine/core/limits';
import { counted } from '../../../engine/core/lists';
import {
  askNumber,
  choose,
  knownDistance,
  measure,
  type Option,
  pass,
  pickUnits,
  rememberDistance,
  type Request,
  resolve,
  type Resolved,
} from '../../../engine/play';
import type { UnitInput } from '../types';
import { forgetTerrain, isUrban, kindsIn, sighting } from './board';
import { askShelter, type Exposed, exposedOnBoard } from './exposure';
import { knownGround, mayBeIndoors } from './ground';
import { addMarker, noteOn } from './markers';
import { carryOut, completed } from './rulings';
import type { Match, Party, Played, Types } from './types';
import { isPresent } from './units';

/** The part of an attack's request that says who attacks, and with what. */
export interface Wielding {
  readonly attacker: object;
  readonly using?: readonly string[];
  readonly [field: string]: unknown;
}

/** An attack on one unit and perhaps others. */
export function attackRequest(
  given: Wielding,
  [first, ...others]: readonly { readonly unit: object; readonly exposure: object }[],
): Request {
  return {
    input: {
      ...given,
      target: first?.unit,
      ...first?.exposure,
      others: others.map(({ unit, exposure }) => ({ unit, ...exposure })),
    },
  };
}

/** A unit in its own blast is both attacker and target. It keeps its costs as the one, and its wounds as the other. */
function markWounds(match: Match, unit: Played, struck: UnitInput): void {
  const members = unit.input.members.map((member, index) => {
    const { health, status } = struck.members[index] ?? member;
    return { ...member, health, status };
  });
  match.update(unit, { members });
}

const pathOf = (target: number): string => (target === 0 ? 'target' : `others.${target - 1}.unit`);

/** The summary of an attack on several units names each of them. */
function openingOf({ unit, charge }: Party, { using = [] }: Wielding, [first, second]: readonly Exposed[]): string {
  const [target, stop] = second ? ['', '.'] : [` ${first?.unit.name ?? ''}`, ':'];
  if (charge) return `${charge.label} goes off${target && `, and catches${target}`}${stop}`;
  return `${unit?.name ?? ''} attacks${target} with ${using.join(' and ')}${stop}`;
}

/** Makes the attack, and marks each fortification that stopped some of it. */
export function strike(party: Party, given: Wielding, targets: readonly Exposed[]): Resolved<Types> | undefined {
  const { match } = party;
  if (!completed(party, attackRequest(given, targets))) return undefined;
  const double = ({ input, name }: Played): object => ({ ...input, id: undefined, name });
  const apart = targets.map((each) => (each.unit === given.attacker ? { ...each, unit: double(each.unit) } : each));
  const opening = openingOf(party, given, targets);
  const resolved = resolve(match, { ...attackRequest(given, apart), opening }, party.charge?.player);
  targets.forEach(({ unit, wall }, index) => {
    const at = index === 0 ? '' : `others.${index - 1}.`;
    const after = resolved?.details.fortifications?.find(({ path }) => path === `${at}fortification`);
    if (wall && after?.fortification.struck) noteOn(match, wall, { struck: true });
    const itself = unit === given.attacker && resolved?.returned(pathOf(index));
    if (itself) markWounds(match, unit, itself);
  });
  return resolved;
}

export interface Blast {
  /** Who says what it catches on a real table. */
  readonly player: string;
  readonly label: string;
  readonly radius: number;
  readonly hex?: Hex;
  /** The unit that fired it. A charge has none. */
  readonly firer?: Played;
  /** The unit that it was aimed at. */
  readonly centre?: Exposed;
}

/** On a real table: who is in the blast. Distances from the unit that it was aimed at are asked only once. */
function askCaught(
  match: Match,
  { player, label, radius, firer, centre }: Blast,
  candidates: readonly Played[],
): Exposed[] {
  const known = (unit: Played): number | undefined => centre && knownDistance(match, centre.unit, unit);
  const shelterOf = (unit: Played, fromImpact: number): Exposed =>
    askShelter(match, unit, fromImpact, unit === firer ? undefined : firer);
  // Only a building holds more than one unit.
  const least = centre && knownGround(match, centre.unit) !== 'BUILDING' ? 1 : 0;
  let left = least > radius ? [] : candidates.filter((unit) => known(unit) === undefined);
  const caught = candidates
    .map((unit) => ({ unit, fromImpact: known(unit) ?? Infinity }))
    .flatMap(({ unit, fromImpact }) => (fromImpact <= radius ? shelterOf(unit, fromImpact) : []));
  while (caught.length < LIMITS.units) {
    const where = radius === 0 ? 'in the hex' : `within ${counted(radius, 'hex', 'hexes')}`;
    const text = `Which ${centre || caught.length > 0 ? 'other ' : ''}unit is ${where} of ${label}?`;
    const unit = choose(match, { player, key: 'in-blast', text }, [pass('None'), ...left.map(unitOption)]);
    if (!unit) break;
    left = left.filter((each) => each !== unit);
    const asked = { player, unit, key: 'from-impact', text: `How many hexes is ${unit.name} from ${label}?` };
    const fromImpact = askNumber(match, asked, { least, most: radius, whole: true });
    if (centre) rememberDistance(match, centre.unit, unit, fromImpact);
    caught.push(shelterOf(unit, fromImpact));
  }
  return caught;
}

export function unitOption(unit: Played): Option<Played> {
  return { key: 'target', label: unit.name, target: unit, value: unit };
}

/** The units of either side that a blast catches, the nearest first. */
export function caughtIn(match: Match, blast: Blast): Exposed[] {
  const { hex, radius, firer, centre } = blast;
  const isSpared = (unit: Played): boolean => unit === centre?.unit || unit.input.type === 'AIRCRAFT';
  const candidates = match.units.filter((unit) => !isSpared(unit) && isPresent(match, unit));
  const onBoard = (unit: Played): Exposed[] => {
    const fromImpact = (hex && measure(match, unit, hex)) ?? Infinity;
    if (fromImpact > radius) return [];
    const source = unit === firer ? undefined : firer;
    const { cover, fortification, direction, sameBuilding, urban } =
      sighting(match, source ?? unit, unit, source ? {} : { from: hex }) ?? {};
    const shelter = { cover, fortification, direction, urban, sameBuilding: source && sameBuilding };
    return [exposedOnBoard(match, unit, { ...shelter, fromImpact })];
  };
  const caught = match.board ? candidates.flatMap(onBoard) : askCaught(match, blast, candidates);
  caught.sort((a, b) => (a.exposure.fromImpact ?? 0) - (b.exposure.fromImpact ?? 0));
  const all = [...(centre ? [centre] : []), ...caught];
  const beyond = all.splice(LIMITS.units + 1).map(({ unit }) => unit.name);
  if (beyond.length > 0)
    match.referee.warn(
      `One ruling covers ${all.length} units. Roll for these too, and \`amend\` them: ${beyond.join(', ')}.`,
    );
  return all;
}

/**
 * Under Urban Combat the referee says whether a building falls, and whether the rubble harms those inside. Where
 * those are not known, the players are asked.
 */
export function offerCollapse(
  match: Match,
  player: string,
  hex: Hex | undefined,
  inside: readonly Played[] | undefined,
  wasHit: (unit: Played) => boolean = () => false,
): void {
  const asked = { player, key: 'collapse', text: 'Does the referee say that the building collapses?' };
  const outcome = choose<Types, string | undefined>(match, asked, [
    pass('It stands'),
    { key: 'answer', name: 'RUBBLE', label: 'It collapses, and harms nobody', value: 'RUBBLE' },
    inside?.length !== 0 && {
      key: 'answer',
      name: 'FALLING_RUBBLE',
      label: 'It collapses on those inside',
      value: 'FALLING_RUBBLE',
    },
  ]);
  if (!outcome) return;
  const occupants = (): Played[] =>
    pickUnits(
      match,
      { ...asked, text: 'Which unit is inside it?' },
      match.units.filter((unit) => isPresent(match, unit) && mayBeIndoors(match, unit)),
      'No more',
    );
  const buried = outcome === 'FALLING_RUBBLE' ? (inside ?? occupants()) : [];
  if (hex) addMarker(match, 'RUBBLE', { hexes: [hex] });
  forgetTerrain(match);
  match.tell('collapsed', 'The building collapses into rubble.', { player });
  for (const unit of buried) {
    if (unit.onTable)
      carryOut({ match, unit }, { action: 'buildingCollapse', input: { unit, alreadyHit: wasHit(unit) } });
  }
}

/** Rolls a blast against those that it has caught, and asks whether it brings down the building where it lands. */
export function explode(match: Match, blast: Blast, given: () => Wielding, caught: readonly Exposed[]): void {
  const { player, hex, label, firer } = blast;
  const party = firer ? { match, unit: firer } : { match, charge: blast };
  const resolved = caught.length > 0 ? strike(party, given(), caught) : undefined;
  if (caught.length === 0) match.tell('exploded', `${label} goes off, and catches nobody.`, { player });
  else if (!resolved) return;
  const inside = caught
    .filter(({ exposure }) => exposure.cover === 'BUILDING' && !exposure.fromImpact)
    .map(({ unit }) => unit);
  const isBuilding = hex ? kindsIn(match, hex).includes('BUILDING') : inside.length > 0;
  // A unit in its own blast is measured under its path, since its id is the attacker's.
  const namesOf = (unit: Played): (string | undefined)[] =>
    caught.length > 1 ? [unit.id, pathOf(caught.findIndex((each) => each.unit === unit))] : [undefined];
  const wasHit = (unit: Played): boolean => namesOf(unit).some((name) => resolved?.measure('HITS', name));
  if (isUrban(match) && isBuilding) offerCollapse(match, player, hex, inside, wasHit);
}
