// What the table is like where a unit stands: worked out where it is measured, and else asked.
import { along, type Base, clearance, directionAt, encloses, type Point } from '../../../engine/board/plane';
import { groupBy, listOf } from '../../../engine/core/lists';
import type { Objection } from '../../../engine/kit';
import type { GivenTerrain } from '../../../engine/movement/table';
import { about, askFact, askNumber, choose, knownFact, objectionsOf, terrainOf } from '../../../engine/play';
import { checkShelter } from '../attack/engagement';
import { beachedCraft } from '../conventions';
import { Shelter } from '../inputs/attack';
import { shelterIn } from '../movement/terrain';
import { amphibiousWarfare, landingCraft, SHALLOWS } from '../rules/amphibious-warfare';
import { LENGTH } from './figures';
import type { Match, Played } from './types';
import { has, parsed } from './units';

/** A base this near to a piece is taken to touch it, since nobody places one more finely by eye. */
export const TOUCHING = 0.25;
const STEP = 0.25;
const DIRECTIONS = listOf(24, (index) => directionAt((index * Math.PI) / 12));

/** One question before a game on a real table spares it every later one about what it does not have. */
export function surveyTable(match: Match): void {
  if (match.measured) return;
  const asked = { player: match.players[0], key: 'fieldworks', text: 'Are there any fieldworks on the table?' };
  const answer = (name: string, label: string, ...value: string[]) => ({ key: 'answer', name, label, value }) as const;
  const found = choose(match, asked, [
    answer('NONE', 'None'),
    answer('SHELTERS', 'Trenches, pillboxes or bunkers', 'shelters'),
    answer('MINES', 'Minefields, hidden ones included', 'mines'),
    answer('BOTH', 'Both of those', 'shelters', 'mines'),
  ]);
  for (const note of found ?? []) match.notes.set(note, true);
}

/** The fieldwork on a measured table that at least half of the unit's bases stand in. */
export function fieldworkOf(match: Match, { bases }: Played): GivenTerrain | undefined {
  const works = terrainOf(match).filter((piece) => shelterIn(piece) !== 'NONE');
  const held = bases.flatMap((base) => works.find(({ outline }) => encloses(outline, base)) ?? []);

  return [...groupBy(held, shelterIn).values()].find(({ length }) => 2 * length >= bases.length)?.[0];
}

const SHELTERS = { NONE: 'In none of these', TRENCH: 'In a trench', PILLBOX: 'In a pillbox', BUNKER: 'In a bunker' };

/** The fieldworks that a unit of this kind could be in, and none. */
export function sheltersFor(match: Match, unit: Played): Shelter[] {
  const objections = (shelter: Shelter): readonly Objection[] =>
    objectionsOf(match, (referee) => checkShelter(parsed(match, unit), shelter, 'shelter', referee));
  return Shelter.values.filter((shelter) => objections(shelter).length === 0);
}

/** Unless it is `asking`, a unit on a real table is taken to be in the open until the players say otherwise. */
export function shelterOf(match: Match, unit: Played, asking: boolean): Shelter {
  if (match.measured) {
    const piece = fieldworkOf(match, unit);
    return piece && sheltersFor(match, unit).includes(shelterIn(piece)) ? shelterIn(piece) : 'NONE';
  }
  if (!match.notes.flag('shelters')) return 'NONE';
  const question = { ...about(unit, 'shelter', `Is ${unit.name} in a fieldwork?`), about: [unit] };
  if (!asking) return knownFact(match, { ...question, answers: SHELTERS }) ?? 'NONE';
  const answers = Object.fromEntries(sheltersFor(match, unit).map((shelter) => [shelter, SHELTERS[shelter]]));
  const given = askFact(match, { ...question, answers });
  return Shelter.values.find((shelter) => shelter === given) ?? 'NONE';
}

/** From the nearest of the unit's bases to a piece, and 0 in contact. */
export function gapToPiece({ bases }: Played, { outline }: Pick<GivenTerrain, 'outline'>): number {
  const gap = Math.min(...bases.map((base) => clearance(outline, base) - base.radius));
  return gap <= TOUCHING ? 0 : Math.round(gap * 100) / 100;
}

export function piecesNear(match: Match, unit: Played, wanted: (piece: GivenTerrain) => boolean): GivenTerrain[] {
  return terrainOf(match)
    .filter(wanted)
    .sort((a, b) => gapToPiece(unit, a) - gapToPiece(unit, b));
}

export function removePiece(match: Match, { outline }: GivenTerrain): void {
  match.table &&= { ...match.table, terrain: match.table.terrain.filter((piece) => piece.outline !== outline) };
  match.markers = match.markers.filter((marker) => marker.outline !== outline);
}

function least<T>(items: readonly T[], measure: (item: T) => number): T {
  return items.reduce((best, item) => (measure(item) < measure(best) ? item : best));
}

/** The way straight into a piece from the unit's nearest base: where it begins, and how far it is to the other side. */
export function wayAcross(unit: Played, piece: GivenTerrain): { from: Point; direction: Point; width: number } {
  const { outline } = piece;
  const base = least(unit.bases, (each) => clearance(outline, each));
  const direction = least(DIRECTIONS, (each) => clearance(outline, along(base, each, STEP)));
  const from = along(base, direction, Math.max(0, clearance(outline, base)));
  let width = STEP;
  while (width < LENGTH.most && clearance(outline, along(from, direction, width)) < -0.01) width += STEP;
  return { from, direction, width };
}

function isWater(terrain: readonly GivenTerrain[], at: Point): boolean {
  const kinds = terrain.filter(({ outline }) => encloses(outline, at)).map(({ kind }) => kind);
  return kinds.includes('WATER') && !kinds.includes('BRIDGE');
}

/** How far dry land is from a hull, as far as that can matter. The table's edge is no shore. */
function shoreFrom(match: Match, hull: Base): number {
  const { width = 0, height = 0 } = match.table ?? {};
  const terrain = terrainOf(match).filter(({ kind }) => kind === 'WATER' || kind === 'BRIDGE');
  const isLand = (at: Point): boolean => Math.min(at.x, at.y, width - at.x, height - at.y) > 0 && !isWater(terrain, at);
  const reaches = (gap: number): boolean =>
    DIRECTIONS.some((each) => isLand(along(hull, each, hull.radius + gap + STEP)));
  return listOf(SHALLOWS / STEP, (steps) => steps * STEP).find(reaches) ?? SHALLOWS;
}

/** Unless it is `asking`, a vehicle on a real table is taken to be at the shore. */
export function shoreDistance(match: Match, vehicle: Played, asking: boolean): number {
  const [hull] = vehicle.bases;
  if (hull) return shoreFrom(match, hull);
  const asked = about(vehicle, 'shore', `How far is ${vehicle.name} from the shore?`);
  return asking ? askNumber(match, asked, { ...LENGTH, least: 0 }) : 0;
}

/** Settles whether an amphibian is in the water, where it now stands, or a landing craft that may fire there is at the shore. */
export function settleAfloat(match: Match, unit: Played): void {
  if (!unit.onTable || !has(match, unit, amphibiousWarfare)) return;
  const [hull] = unit.bases;
  const isBoat = has(match, unit, landingCraft);
  if (isBoat && !match.referee.choose(beachedCraft)) return;
  const answers = { YES: 'In the water', NO: isBoat ? 'At the shoreline' : 'On land' };
  const afloat = hull
    ? isWater(terrainOf(match), hull) && !(isBoat && shoreFrom(match, hull) === 0)
    : askFact(match, { ...about(unit, 'afloat', `Where is ${unit.name}?`), about: [unit], answers }) === 'YES';
  if (afloat !== unit.input.afloat) match.update(unit, { afloat });
}
