import { itemAt, sum } from '../../../engine/core/lists';
import type { Objection } from '../../../engine/kit';
import {
  about,
  type Choice,
  choose,
  leader,
  type Marker,
  measure,
  objectionsTo,
  rollDice,
  type Scenario,
  skirmish,
} from '../../../engine/play';
import { SUCCESS } from '../attack/to-hit';
import { wipedOut } from '../conventions';
import { FLAG, placeFlags } from './flags';
import { centreOf, changeMarker, MARKER_RADIUS, markersOf, placeMarkers, score, victoryPoints } from './markers';
import type { Match, Played, Types } from './types';

/** The known rules give no game length. */
export const TURNS = 5;
export const HILL = { reach: 4, points: 3 };
export const SECTOR = { reach: 3, points: 1 };
export const INTEL = { sides: 8, points: 2 };

/** The player who alone has a unit within reach of a marker. */
function aloneAt(match: Match, { at, label }: Marker, reach: number): string | undefined {
  const { players } = match;
  if (at) {
    const isNear = (unit: Played): boolean => unit.onTable && (measure(match, unit, at) ?? Infinity) <= reach;
    const [holder, rival] = players.filter((player) => match.unitsOf(player).some(isNear));
    return rival === undefined ? holder : undefined;
  }
  const present = players.filter((player) => match.unitsOf(player).some(({ onTable }) => onTable));
  const text = `Who has a unit within ${match.referee.length(reach)} of ${label}?`;
  return choose(match, { player: players[0], key: 'holding', text }, [
    { key: 'answer', label: 'Neither player, or both', value: undefined },
    ...present.map((player) => ({ key: 'answer', name: player, label: `Only ${player}`, value: player })),
  ]);
}

/** A D3 is half a D6, rounded up. */
function rollMarkers(match: Match, dice: number, plus: number): number {
  const text = `Roll for the markers: half of each die, rounded up, and ${plus} more in all.`;
  return (
    plus + sum(rollDice(match, { player: match.players[0], key: 'markers', text }, dice), (face) => Math.ceil(face / 2))
  );
}

function placeHill(match: Match): void {
  const at = match.table?.objectives[0] ?? centreOf(match);
  match.markers = [{ id: 'hill', key: 'objective', label: 'the hill', at }];
  if (!at) match.tell('placed', 'Place a marker for the hill at the centre of the table.');
}

function scoreHill(match: Match): void {
  for (const hill of markersOf(match, 'objective')) {
    const player = aloneAt(match, hill, HILL.reach);
    changeMarker(match, hill, { player });
    if (player !== undefined) score(match, player, HILL.points, `holds ${hill.label}`);
  }
}

function scoreSectors(match: Match): void {
  for (const sector of markersOf(match, 'objective')) {
    const player = aloneAt(match, sector, SECTOR.reach) ?? sector.player;
    changeMarker(match, sector, { player });
    if (player !== undefined) score(match, player, SECTOR.points, `holds ${sector.label}`);
  }
}

function download(match: Match, unit: Played, marker: Marker): void {
  const text = `${unit.name} downloads ${marker.label} on ${SUCCESS} or more.`;
  const [face = 0] = rollDice(match, about(unit, 'download', text), 1, INTEL.sides);
  if (face < SUCCESS) return;
  changeMarker(match, marker);
  score(match, unit.player, INTEL.points, `downloads ${marker.label}`);
}

/** What a unit may spend its order on. One that could not take a Standard order has none to spend. */
export function downloadChoices(match: Match, unit: Played): Choice[] {
  return markersOf(match, 'intel').map((marker) => {
    const { id, at, label } = marker;
    const objections = (): readonly Objection[] =>
      at && (measure(match, unit, at) ?? Infinity) > unit.radius + MARKER_RADIUS
        ? [{ code: 'OUT_OF_RANGE', message: `No base of the unit touches ${label}.` }]
        : objectionsTo(match, { action: 'activate', input: { unit, order: 'STANDARD' } });
    const value = (): void => download(match, unit, marker);
    return {
      key: 'act',
      name: id,
      label: `Download ${label}${at ? '' : ', if it is in base contact'}`,
      value,
      objections,
    };
  });
}

function winner(match: Match): string | undefined {
  const [survivor, other] = match.players.filter((player) => match.unitsOf(player).length > 0);
  return survivor !== undefined && other === undefined && match.referee.choose(wipedOut) ? survivor : leader(match);
}

function primary(scenario: Pick<Scenario<Types>, 'key' | 'name' | 'text' | 'setUp' | 'endOfTurn'>): Scenario<Types> {
  const text = `${scenario.text} Most VP wins after ${TURNS} turns, unless the set-up gives another number.`;
  return { ...scenario, text, turns: TURNS, points: victoryPoints, winner };
}

const PRIMARIES = [
  primary({
    key: 'king-of-the-hill',
    name: 'King of the Hill',
    text: `One marker stands at the centre. As each turn ends, a player who alone has a unit within ${HILL.reach}" of it gains ${HILL.points} VP.`,
    setUp: placeHill,
    endOfTurn: scoreHill,
  }),
  primary({
    key: 'sector-control',
    name: 'Sector Control',
    text: `There are D3+2 markers. As each turn ends, a player who alone has a unit within ${SECTOR.reach}" of one takes it, and keeps it until the other does the same. Each is worth ${SECTOR.points} VP a turn.`,
    setUp: (match) => placeMarkers(match, 'objective', 'Sector', () => rollMarkers(match, 1, 2)),
    endOfTurn: scoreSectors,
  }),
  primary({
    key: 'capture-the-flag',
    name: 'Capture the Flag',
    text: `Each deployment zone has a flag. A unit picks up the enemy's from within ${FLAG.reach}", and gains ${FLAG.points} VP by carrying it to its own zone. A carrier that is destroyed or disordered drops it within ${FLAG.dropped}".`,
    setUp: placeFlags,
  }),
  primary({
    key: 'intel-download',
    name: 'Intel Download',
    text: `There are 2D3+1 markers. A unit in base contact with one may spend its order on a D${INTEL.sides}: ${SUCCESS} or more gains ${INTEL.points} VP, and removes the marker.`,
    setUp: (match) => placeMarkers(match, 'intel', 'Intel', () => rollMarkers(match, 2, 1)),
  }),
];

function rollObjective(match: Match): void {
  const asked = { player: match.players[0], key: 'objective', text: 'Roll for the primary objective.' };
  const [face = 1] = rollDice(match, asked, 1, 2 * PRIMARIES.length);
  const rolled = itemAt(PRIMARIES, Math.ceil(face / 2) - 1);
  match.notes.set('objective', rolled.key);
  match.tell('objective-rolled', `The objective is ${rolled.name}. ${rolled.text}`);
  rolled.setUp?.(match);
}

export const scenarios = [
  skirmish<Types>(TURNS),
  ...PRIMARIES,
  primary({
    key: 'random-objective',
    name: 'Random Objective',
    text: `Half a D8, rounded up, picks the objective from ${PRIMARIES.map(({ name }) => name).join(', ')}. That order is Umpire's own.`,
    setUp: rollObjective,
    endOfTurn: (match) => PRIMARIES.find(({ key }) => key === match.notes.text('objective'))?.endOfTurn?.(match),
  }),
];
