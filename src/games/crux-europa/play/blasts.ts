import type { Hex } from '../../../engine/board/hexes';
import { LIMITS } from '../../../engine/core/limits';
import { counted, itemAt } from '../../../engine/core/lists';
import { capitalised } from '../../../engine/core/names';
import {
  askNumber,
  choose,
  measure,
  type Option,
  pass,
  type Request,
  resolve,
  type Resolved,
} from '../../../engine/play';
import type { UnitInput } from '../types';
import { forgetTerrain, isUrban, kindsIn, sighting } from './board';
import { askShelter, type Exposed, exposedOnBoard, withExposure } from './exposure';
import { addMarker, noteOn } from './markers';
import { carryOut, completed } from './rulings';
import type { Match, Party, Played, Types } from './types';
import { isPresent } from './units';

/** The part of an attack's request that says who attacks, and with what. */
export interface Wielding {
  readonly attacker: object;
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
    const { health, status } = itemAt(struck.members, index);
    return { ...member, health, status };
  });
  match.update(unit, { members });
}

/** Makes the attack, and marks each fortification that stopped some of it. */
export function strike(party: Party, given: Wielding, targets: readonly Exposed[]): Resolved<Types> | undefined {
  const { match } = party;
  if (!completed(party, attackRequest(given, targets))) return undefined;
  const apart = targets.map((each) => (each.unit === given.attacker ? { ...each, unit: each.unit.input } : each));
  const resolved = resolve(match, attackRequest(given, apart));
  targets.forEach(({ unit, wall }, index) => {
    const at = index === 0 ? '' : `others.${index - 1}.`;
    const after = resolved?.details.fortifications?.find(({ path }) => path === `${at}fortification`);
    if (wall && after?.fortification.struck) noteOn(match, wall, { struck: true });
    const itself = unit === given.attacker && resolved?.returned(at ? `${at}unit` : 'target');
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

function askCaught(
  match: Match,
  { player, label, radius, firer, centre }: Blast,
  candidates: readonly Played[],
): Exposed[] {
  const caught: Exposed[] = [];
  while (caught.length < LIMITS.units) {
    const text = `Which ${centre || caught.length > 0 ? 'other ' : ''}unit is within ${counted(radius, 'hex', 'hexes')} of ${label}?`;
    const left = candidates.filter((unit) => !caught.some((each) => each.unit === unit));
    const unit = choose(match, { player, key: 'in-blast', text }, [pass('None'), ...left.map(unitOption)]);
    if (!unit) break;
    const asked = { player, unit, key: 'from-impact', text: `How many hexes is ${unit.name} from ${label}?` };
    const fromImpact = askNumber(match, asked, { least: 0, most: radius, whole: true });
    caught.push(withExposure(askShelter(match, unit, unit === firer ? undefined : firer), { fromImpact }));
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
  return [...(centre ? [centre] : []), ...caught].slice(0, LIMITS.units + 1);
}

/** Under Urban Combat the referee says whether a building falls, and whether the rubble harms those inside. */
export function offerCollapse(
  match: Match,
  player: string,
  hex: Hex | undefined,
  inside: readonly Played[],
  wasHit: (unit: Played) => boolean = () => false,
): void {
  const asked = { player, key: 'collapse', text: 'Does the referee say that the building collapses?' };
  const outcome = choose<Types, string | undefined>(match, asked, [
    pass('It stands'),
    { key: 'answer', name: 'RUBBLE', label: 'It collapses, and harms nobody', value: 'RUBBLE' },
    inside.length > 0 && {
      key: 'answer',
      name: 'FALLING_RUBBLE',
      label: 'It collapses on those inside',
      value: 'FALLING_RUBBLE',
    },
  ]);
  if (!outcome) return;
  if (hex) addMarker(match, 'RUBBLE', { hexes: [hex] });
  forgetTerrain(match);
  match.tell('collapsed', 'The building collapses into rubble.', { player });
  for (const unit of outcome === 'FALLING_RUBBLE' ? inside : []) {
    if (unit.onTable)
      carryOut({ match, unit }, { action: 'buildingCollapse', input: { unit, alreadyHit: wasHit(unit) } });
  }
}

/** Rolls a blast against those that it has caught, and asks whether it brings down the building where it lands. */
export function explode(match: Match, blast: Blast, given: () => Wielding, caught: readonly Exposed[]): void {
  const { player, hex, label, firer } = blast;
  const resolved = caught.length > 0 ? strike({ match, unit: firer }, given(), caught) : undefined;
  if (caught.length === 0) match.tell('exploded', `${capitalised(label)} catches nobody.`, { player });
  else if (!resolved) return;
  const inside = caught
    .filter(({ exposure }) => exposure.cover === 'BUILDING' && !exposure.fromImpact)
    .map(({ unit }) => unit);
  const isBuilding = hex ? kindsIn(match, hex).includes('BUILDING') : inside.length > 0;
  const wasHit = (unit: Played): boolean =>
    (resolved?.measure('HITS', caught.length > 1 ? unit.id : undefined) ?? 0) > 0;
  if (isUrban(match) && isBuilding) offerCollapse(match, player, hex, inside, wasHit);
}
