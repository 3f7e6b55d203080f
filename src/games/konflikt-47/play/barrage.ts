// What is rolled for as a turn starts: smoke, and fire from off the table. Each job is one step, and may add further jobs.
import type { Point } from '../../../engine/board/plane';
import { recordOf } from '../../../engine/core/lists';
import {
  about,
  askNumber,
  choose,
  measure,
  objectionsTo,
  pickPoint,
  pickUnits,
  resolve,
  rollDice,
  sight,
  yesOrNo,
} from '../../../engine/play';
import { APPROACH, FLAK_HITS, FLYOVER_REACH } from '../actions/support';
import { Support } from '../inputs/support';
import type { Quality } from '../inputs/unit';
import { withAuras } from './auras';
import { harming } from './harm';
import { ring, shifted } from './places';
import { driftCloud, makeCloud } from './smoke';
import { aimSupport, markerIdOf, nameTarget } from './support';
import type { Attack, Match, Played } from './types';
import { parsed } from './units';
import { firingWeapons } from './volleys';

/** The score on which flak knows an aircraft for its own, and holds its fire. */
const RECOGNISES: Readonly<Record<Quality, number>> = { INEXPERIENCED: 5, REGULAR: 4, VETERAN: 3 };

const KINDS = ['drift', 'await', 'prepare', 'shell', 'flyover', 'flak', 'strike'] as const;

/** `subject` is the id of a cloud or a unit. */
function job(kind: (typeof KINDS)[number], subject: { readonly id: string }): string {
  return `${kind} ${subject.id}`;
}

function doFirst(match: Match, jobs: readonly string[]): void {
  const all = [...jobs, ...match.notes.list('jobs')];
  match.notes.set('jobs', all.length > 0 ? all : undefined);
}

export function planStartOfTurn(match: Match): void {
  doFirst(match, [
    ...match.markers.filter(({ key }) => key === 'smoke').map((cloud) => job('drift', cloud)),
    ...match.units.filter(({ notes }) => notes.has('support')).map((observer) => job('await', observer)),
  ]);
}

export function planBombardment(match: Match, player: string): void {
  const isTrained = (unit: Played): boolean =>
    match.referee.peek('betterOfTwo', 'PREPARATORY', { asUnit: parsed(match, unit).keywords, asNearby: [] }).length > 0;
  const caller = match.unitsOf(player).find(isTrained) ?? match.unitsOf(player)[0];
  if (caller) doFirst(match, [job('prepare', caller)]);
}

/** What is falling, and who called it, for the jobs that follow. */
function falls(match: Match, caller: Played, support: Support, jobs: readonly string[]): void {
  match.notes.set('falling', support);
  match.notes.set('caller', caller.id);
  doFirst(match, jobs);
}

function prepare(match: Match, caller: Played): void {
  const result = resolve(match, { action: 'supportArrives', input: { support: 'PREPARATORY' } }, caller.player);
  const targets = result?.measure('SUCCESS') ? match.enemiesOf(caller) : [];
  falls(
    match,
    caller,
    'PREPARATORY',
    targets.map((unit) => job('shell', unit)),
  );
}

function unitsWithin(
  match: Match,
  player: string,
  centre: Point | Played | undefined,
  reach: number,
  words: string,
): Played[] {
  const all = match.units.filter((unit) => unit.onTable && unit !== centre);
  if (centre && match.measured) return all.filter((unit) => (measure(match, unit, centre) ?? Infinity) <= reach);
  const text = `Which units, of either side, are within ${match.referee.length(reach)} of ${words}?`;
  return pickUnits(match, { player, key: 'under-barrage', text }, all, 'No more');
}

function flakShot(unit: Played, more: Attack): { input: Attack } {
  return { input: { attacker: unit, target: { name: 'Aircraft', models: 1 }, aircraft: true, ...more } };
}

function airStrike(match: Match, observer: Played, target: Played): void {
  const { player } = observer;
  const pinned = [target, ...unitsWithin(match, player, target, FLYOVER_REACH, target.name)];
  const hasFlak = (unit: Played): boolean =>
    unit.onTable && objectionsTo(match, flakShot(unit, { distance: 0 })).length === 0;
  const guns = match.units.filter(hasFlak);
  const [base] = guns.length > 0 ? target.bases : [];
  const text = `Place the aircraft ${match.referee.length(APPROACH)} from ${target.name}.`;
  const at =
    base && (pickPoint(match, { player, key: 'flak', text }, () => ring(match, base, APPROACH + 1, APPROACH)) ?? base);
  const label = `Aircraft attacking ${target.name}`;
  match.markers = [
    ...match.markers,
    { id: 'aircraft', key: 'aircraft', label, player, at: at && { x: at.x, y: at.y } },
  ];
  const jobs = [...pinned.map((unit) => job('flyover', unit)), ...guns.map((unit) => job('flak', unit))];
  falls(match, observer, 'AIR_STRIKE', [...jobs, job('strike', target)]);
}

function aircraftArrives(match: Match, observer: Played, named: Played | undefined, isAstray: boolean): void {
  const options = match.units.flatMap((unit) =>
    unit.onTable ? [{ key: 'shoot', label: unit.name, target: unit, value: unit }] : [],
  );
  const text = 'Which unit does the stray aircraft attack?';
  const target = isAstray
    ? choose(match, { player: match.opponentOf(observer.player), key: 'support-target', text }, options)
    : named;
  if (target?.onTable) airStrike(match, observer, target);
  else match.tell('driven-off', 'The aircraft finds its target gone.', { player: observer.player });
}

function awaitSupport(match: Match, observer: Played): void {
  const { player, notes } = observer;
  const support = notes.oneOf('support', Support.values);
  const at = match.markers.find(({ id }) => id === markerIdOf(observer))?.at;
  const named = match.find(notes.text('support target'));
  const { details } =
    (support && resolve(match, { action: 'supportArrives', input: { support, caller: observer } }, player)) ?? {};
  if (!support || !details) return;
  const isLate = details.arrival === 'DELAYED';
  const centre = at && shifted(match, at, details, isLate ? player : match.opponentOf(player));
  const { radius = 0 } = details;
  if (!isLate) aimSupport(match, observer);
  if (isLate) {
    const renamed = named && observer.onTable ? nameTarget(match, observer, `Still ${named.name}`) : undefined;
    aimSupport(match, observer, support, centre, renamed ?? named);
  } else if (support === 'AIR_STRIKE') aircraftArrives(match, observer, named, details.arrival === 'ASTRAY');
  else if (support === 'SMOKE_BARRAGE') makeCloud(match, observer, centre, radius);
  else {
    const under = unitsWithin(match, player, centre, radius, 'where the barrage lands');
    falls(
      match,
      observer,
      support,
      under.map((unit) => job('shell', unit)),
    );
  }
}

function bombard(match: Match, unit: Played, flyover = false): void {
  const support = match.notes.oneOf('falling', Support.values);
  const caller = match.find(match.notes.text('caller'));
  if (support && unit.onTable)
    harming(match, unit, withAuras(match, unit, 'bombard', { support, flyover, caller: caller?.input }));
}

function askAboutAircraft(match: Match, unit: Played): Attack | undefined {
  const most = Math.max(...firingWeapons(parsed(match, unit)).map(({ range }) => range));
  const text = `Is the aircraft, ${match.referee.length(APPROACH)} from its target, in the range and arc of ${unit.name}?`;
  if (!yesOrNo(match, about(unit, 'flak', text))) return undefined;
  const asked = about(unit, 'distance', `How far is the aircraft from ${unit.name}?`);
  return { distance: askNumber(match, asked, { least: 0, most, length: true }) };
}

/** Flak that can fire must, even at its own side's aircraft unless it knows them in time. */
function fireFlak(match: Match, unit: Played): void {
  const { at, player } = match.markers.find(({ key }) => key === 'aircraft') ?? {};
  if (!unit.onTable || objectionsTo(match, flakShot(unit, { distance: 0 })).length > 0) return;
  const seen = at && recordOf(sight(match, unit, unit, { to: { ...at, radius: 0 } })?.attack);
  const view = at
    ? { distance: measure(match, unit, at), outOfArc: seen?.outOfArc === true }
    : askAboutAircraft(match, unit);
  if (!view || objectionsTo(match, flakShot(unit, view)).length > 0) return;
  if (unit.player === player) {
    const needs = RECOGNISES[parsed(match, unit).quality];
    const text = `${unit.name} knows the aircraft for its own on ${needs} or more.`;
    if (rollDice(match, about(unit, 'flak-holds-fire', text)).some((face) => face >= needs)) return;
  }
  match.notes.add('flak hits', resolve(match, flakShot(unit, view))?.measure('HITS') ?? 0);
}

function strike(match: Match, target: Played): void {
  if ((match.notes.number('flak hits') ?? 0) < FLAK_HITS) bombard(match, target);
  else match.tell('driven-off', 'The flak drives the aircraft off.', { target });
  match.notes.set('flak hits', undefined);
  match.markers = match.markers.filter(({ key }) => key !== 'aircraft');
}

const FOR_A_UNIT = {
  await: awaitSupport,
  prepare,
  shell: (match: Match, unit: Played) => bombard(match, unit),
  flyover: (match: Match, unit: Played) => bombard(match, unit, true),
  flak: fireFlak,
  strike,
};

/** Does the next job, and gives false once there is none. */
export function doNextJob(match: Match): boolean {
  const [next, ...rest] = match.notes.list('jobs');
  match.notes.set('jobs', rest.length > 0 ? rest : undefined);
  if (next === undefined) {
    match.notes.forget((key) => key === 'falling' || key === 'caller');
    return false;
  }
  const kind = KINDS.find((each) => next.startsWith(`${each} `));
  const id = next.slice(next.indexOf(' ') + 1);
  const [cloud, unit] = [match.markers.find((marker) => marker.id === id), match.find(id)];
  if (kind === 'drift' && cloud) driftCloud(match, cloud);
  if (kind && kind !== 'drift' && unit) FOR_A_UNIT[kind](match, unit);
  return true;
}
