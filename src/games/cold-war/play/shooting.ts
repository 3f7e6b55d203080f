import { directionAt, gapTo } from '../../../engine/board/plane';
import { itemAt, sum } from '../../../engine/core/lists';
import type { Objection } from '../../../engine/kit';
import type { Base } from '../../../engine/movement';
import {
  about,
  askAbout,
  askCount,
  askFact,
  boxRound,
  choose,
  distanceBetween,
  knownDistance,
  type Marker,
  matters,
  type Option,
  pass,
  type Request,
  sight,
  tellRefused,
} from '../../../engine/play';
import { isMachineGun, teamsToShoot } from '../attack/weapons';
import type { Team, Weapon } from '../types';
import { hasMoved } from '../unit';
import { teamsInCommand } from './command';
import { askFigures, judged, leadingTo } from './figures';
import { activePlayer } from './state';
import type { Attack, Match, Played } from './types';
import { activeBases, parsed } from './units';
import { changeSmoke, knownView, strike, viewQuestions } from './view';

/** Hits are shared among the teams that are this near to the one aimed at. */
const HIT_SPREAD = 6;
const SMOKE_MARKER = 2;

/** One way for a unit to fire. */
interface Volley {
  readonly label: string;
  readonly using?: readonly string[];
}

export interface Firing {
  readonly unit: Played;
  readonly firingSmoke?: boolean;
  /** The most teams that fire, where the player divides the unit's fire. */
  readonly most?: number;
}

export function directWeapons(match: Match, unit: Played): Weapon[] {
  return parsed(match, unit).weapons.filter(
    ({ count, haltedRof, movingRof }) => count > 0 && (haltedRof ?? 0) + (movingRof ?? 0) > 0,
  );
}

/** Everything at once, then the machine-guns together, then each weapon alone. */
function volleysOf(match: Match, unit: Played): Volley[] {
  const weapons = directWeapons(match, unit);
  const namesOf = (some: readonly Weapon[]): string[] => [...new Set(some.map(({ name }) => name))];
  const [names, guns] = [
    namesOf(weapons),
    namesOf(weapons.filter((weapon) => isMachineGun(weapon, match.newReferee()))),
  ];
  return [
    { label: 'All weapons' },
    ...(guns.length > 1 && guns.length < names.length ? [{ label: 'Machine-guns', using: guns }] : []),
    ...(names.length > 1 ? names.map((name) => ({ label: name, using: [name] })) : []),
  ];
}

/** In a mission, the first player's first shots count as made on the move. */
export function isOpeningFire(match: Match, { player }: Played): boolean {
  return match.turn === 1 && match.notes.text('opens') === player && activePlayer(match) === player;
}

function weaponsOf(match: Match, unit: Played, { using }: Volley): Weapon[] {
  return directWeapons(match, unit).filter(({ name }) => using?.includes(name) ?? true);
}

/** The teams that are yet to fire and carry one of the volley's weapons. */
function readyTeams(match: Match, unit: Played, target: Played, volley: Volley): number {
  const weapons = weaponsOf(match, unit, volley);
  const ready = teamsToShoot(parsed(match, unit), parsed(match, target), match.newReferee());
  return ready.filter(({ kind }) => kind.weapons.some((weapon) => weapons.includes(weapon))).length;
}

function shotOf(
  match: Match,
  { unit, firingSmoke, most }: Firing,
  target: Played,
  volley: Volley,
  view: Attack,
): Attack {
  const teamsFiring = most !== undefined && most < readyTeams(match, unit, target, volley) ? most : undefined;
  const attacker = isOpeningFire(match, unit) ? unit.with({ moved: true }) : unit;
  return { attacker, target, night: match.notes.flag('night'), firingSmoke, using: volley.using, teamsFiring, ...view };
}

/** The shot with the first volley that the rules allow, or else with the one whose objections say most. */
function bestShot(match: Match, firing: Firing, target: Played, view: Attack): Attack {
  const shots = volleysOf(match, firing.unit).map((volley) => {
    // Until the players give the distance, each volley is judged at a range that suits it.
    const least = Math.max(
      0,
      ...weaponsOf(match, firing.unit, volley).map(({ minimumRange = 0 }) => (volley.using ? minimumRange : 0)),
    );
    return shotOf(match, firing, target, volley, { ...view, distance: view.distance ?? least });
  });
  const longest = directWeapons(match, firing.unit).reduce(
    (top, { minimumRange = 0 }) => Math.max(top, minimumRange),
    0,
  );
  const tried = view.distance === undefined && longest > 0 ? [...shots, { ...shots[0], distance: longest }] : shots;
  return (
    (tried.length > 1 ? tried.find((input) => judged(match, { input }).length === 0) : undefined) ?? itemAt(shots, 0)
  );
}

/** Which kind of team takes the first hit, and whether its owner tries Mistaken Target. */
function aimed(match: Match, unit: Played, target: Played, shot: Attack): Attack {
  const { teams } = parsed(match, target);
  const nameOf = ({ kind }: Team): string[] =>
    [kind.type ?? kind.weapons.find(({ count }) => count < teams.length) ?? []].flat().map(({ name }) => name);
  const names = [...new Set(teams.flatMap(nameOf))];
  if (shot.firingSmoke === true || names.length === 0 || teams.every(({ kind }) => kind === teams[0]?.kind))
    return shot;
  const option = (name: string, attack: Attack): Option<Attack> => ({
    key: 'answer',
    name,
    label: name,
    value: attack,
    ...leadingTo(match, () => ({ input: attack })),
  });
  const others = teams.some((team) => nameOf(team).length === 0) && pass('Any team');
  const asked = about(unit, 'aim-at', `Which team of ${target.name} is aimed at?`);
  const chosen = choose(match, asked, [...names.map((aimAt) => option(aimAt, { ...shot, aimAt })), others]) ?? shot;
  const swaps = names
    .filter((name) => name !== chosen.aimAt)
    .map((mistakenFor) => option(mistakenFor, { ...chosen, mistakenFor }));
  const useful = swaps.filter(({ value }) => matters(match, { input: chosen }, { input: value }));
  const swap = about(target, 'mistaken-target', `Does ${target.name} try to swap that team's hits with another's?`);
  return choose(match, swap, [...useful, pass('No')]) ?? chosen;
}

/** How many teams of each side take part: those of the shooter that can reach and see the target, and those at risk. */
function teamsInvolved(
  match: Match,
  unit: Played,
  target: Played,
  range: number,
): { able: number; validTargets: number } {
  if (!match.measured) {
    const [own, theirs] = [unit.input.teams - unit.input.bailedOut, target.input.teams];
    const fact = {
      player: unit.player,
      key: 'valid-targets',
      about: [unit, target],
      answers: { YES: 'Yes', NO: 'No' },
    };
    const text = `Can every team of ${unit.name} reach and see every team of ${target.name}, all within ${match.referee.length(HIT_SPREAD)} of the one aimed at?`;
    if (own + theirs <= 2 || askFact(match, { ...fact, text }) === 'YES') return { able: own, validTargets: theirs };
    const able = askCount(
      match,
      about(unit, 'teams-firing', `How many teams of ${unit.name} have range and sight?`),
      1,
      own,
    );
    return {
      able,
      validTargets: askCount(
        match,
        about(unit, 'valid-targets', `How many teams of ${target.name} can be hit?`),
        1,
        theirs,
      ),
    };
  }
  const sees = (from: Base): boolean => sight(match, unit, target, { from })?.visible === true;
  const able = activeBases(unit).filter((base) => gapTo(base, target.bases) <= range && sees(base));
  const isSeen = (to: Base): boolean => sight(match, unit, target, { to })?.visible === true;
  const open = target.bases.filter((base) => gapTo(base, unit.bases) <= range && isSeen(base));
  const first = open.toSorted((a, b) => gapTo(a, unit.bases) - gapTo(b, unit.bases)).slice(0, 1);
  const atRisk = open.filter((base) => gapTo(base, first) <= HIT_SPREAD);
  return { able: Math.max(1, able.length), validTargets: Math.max(1, atRisk.length) };
}

function placeSmoke(match: Match, unit: Played, target: Played, count: number): void {
  const places = match.measured
    ? target.bases.toSorted((a, b) => gapTo(a, unit.bases) - gapTo(b, unit.bases))
    : [undefined];
  const markers = places.slice(0, count).map((at, index): Marker => ({
    id: `smoke-${unit.index}-${target.index}-${index}`,
    key: 'smoke',
    label: `Smoke on ${target.name}`,
    player: unit.player,
    terrain: 'SMOKE',
    outline: at && boxRound(at, directionAt(0), SMOKE_MARKER, SMOKE_MARKER),
  }));
  changeSmoke(match, [...match.markers.filter((old) => !markers.some(({ id }) => id === old.id)), ...markers]);
}

/** Asks what a real table must tell, and gives undefined once the shot proves impossible. */
function askView(match: Match, firing: Firing, target: Played): Attack | undefined {
  const { unit } = firing;
  distanceBetween(match, unit, target);
  for (const question of [...(match.measured ? [] : viewQuestions(match, unit, target)), undefined]) {
    const shot = bestShot(match, firing, target, knownView(match, unit, target));
    const objections = judged(match, { input: shot });
    if (objections.length > 0) {
      tellRefused(match, objections, unit, target);
      return undefined;
    }
    if (!question) break;
    askFigures(match, { input: shot });
    // A question that bears on any one of the unit's weapons is asked, since the player has yet to choose among them.
    for (const volley of volleysOf(match, unit))
      askAbout(match, unit, target, question, shotOf(match, firing, target, volley, knownView(match, unit, target)));
  }
  return knownView(match, unit, target);
}

function chooseVolley(match: Match, firing: Firing, target: Played, view: Attack): Volley | undefined {
  const options = volleysOf(match, firing.unit).map((volley) => ({
    key: 'shoot',
    name: volley.label,
    label: volley.label,
    target,
    value: volley,
    ...leadingTo(match, () => ({ input: shotOf(match, firing, target, volley, view) })),
  }));
  const [all] = options;
  const together = all && judged(match, { input: shotOf(match, firing, target, all.value, view) }).length === 0;
  if (together && firing.most === undefined) return all.value;
  return choose(
    match,
    about(firing.unit, 'weapon', `What does ${firing.unit.name} fire?`),
    together ? options : options.slice(1),
  );
}

function shoot(match: Match, firing: Firing, target: Played): void {
  const { unit } = firing;
  const view = askView(match, firing, target);
  const volley = view && chooseVolley(match, firing, target, view);
  if (!view || !volley || !unit.onTable || !target.onTable) return;
  const range = Math.max(...weaponsOf(match, unit, volley).map((weapon) => weapon.range));
  const { able, validTargets } = teamsInvolved(match, unit, target, range);
  // Teams that are In Command fire first, and those that are not as a volley of their own.
  const { moved, outOfCommand, teams, bailedOut, fired } = unit.input;
  const commanded = hasMoved(unit.input) ? teamsInCommand(match, unit) - sum(fired, (each) => each.teams) : Infinity;
  const most = Math.min(firing.most ?? Infinity, able, commanded > 0 ? commanded : Infinity);
  const shot = {
    ...shotOf(match, { ...firing, most }, target, volley, view),
    validTargets: validTargets < target.input.teams ? validTargets : undefined,
  };
  const attacker = unit.with({
    moved: moved || isOpeningFire(match, unit),
    outOfCommand: outOfCommand || commanded <= 0,
  });
  const result = strike(match, unit, target, aimed(match, unit, target, { ...shot, attacker }));
  if (result) match.update(unit, { moved, outOfCommand });
  if (!result || (able < teams - bailedOut && most === able))
    unit.notes.set('engaged', [...unit.notes.list('engaged'), target.id]);
  if (result?.details.smokeMarkers) placeSmoke(match, unit, target, result.details.smokeMarkers);
  if (result && unit.player === activePlayer(match)) match.notes.set('fire opened', true);
}

/** Direct fire at one enemy. Its odds are those of the first volley that the rules allow. */
export function shootOption(match: Match, firing: Firing, target: Played): Option<() => void> {
  const { unit, firingSmoke } = firing;
  const [distance, range] = [
    knownDistance(match, unit, target),
    Math.max(0, ...directWeapons(match, unit).map((weapon) => weapon.range)),
  ];
  const view = (): Attack => ((distance ?? 0) > range ? { distance } : knownView(match, unit, target));
  const request = (): Request => ({ input: bestShot(match, firing, target, view()) });
  const { objections, leadsTo } =
    distance === undefined
      ? { objections: () => judged(match, request()), leadsTo: undefined }
      : leadingTo(match, request);
  const engaged: Objection = { code: 'ALREADY_USED', message: 'Every team that has range and sight of it has fired.' };
  return {
    key: 'shoot',
    name: firingSmoke ? 'SMOKE' : undefined,
    target,
    leadsTo,
    label: `${firingSmoke ? 'Fire smoke' : 'Shoot'} at ${target.name}`,
    value: () => shoot(match, firing, target),
    objections: () => (unit.notes.list('engaged').includes(target.id) ? [engaged] : (objections?.() ?? [])),
  };
}
